//! Tries the most promising turns against the rivals' replies.

use brass_rules::{Id, Knowledge, Move, PlayerCount, Position, Seat, View};
use fastrand::Rng;

use super::aim::{Aim, Pursuit, Worth};
use crate::judge::Outcome;
use crate::search::{Breadth, Line, best_turns_while, quick_move, without_idle_actions};
use crate::{Level, Opponent, Style};

/// How hard a bot thinks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// How widely its own turn is searched.
    pub breadth: Breadth,
    /// How many turns are tried against replies.
    pub candidates: usize,
    /// How many evaluations those trials may take in all.
    pub evaluations: u64,
    /// How many more of its own turns each trial plays.
    pub turns_ahead: u8,
    /// How many trials the network's first impression counts as.
    pub trust: f32,
}

impl Effort {
    /// What the level `expert` uses.
    pub const EXPERT: Self = Self {
        breadth: Breadth { firsts: 16, extensions: 6 },
        candidates: 8,
        evaluations: 60_000,
        turns_ahead: 1,
        trust: 2.0,
    };
    /// What the level `master` uses.
    pub const MASTER: Self =
        Self { breadth: Breadth { firsts: 24, extensions: 8 }, candidates: 16, evaluations: 180_000, ..Self::EXPERT };

    /// What an expert or a master uses, with any style.
    pub fn of(opponent: Opponent, players: PlayerCount) -> Self {
        match (opponent.level(), opponent.style(), players.get()) {
            (Level::Master, ..) => Self::MASTER,
            // Cotton is the best plan at two players, where looking ahead would make it as strong as the master.
            (_, Some(Style::Cotton), 2) => Self { candidates: 1, ..Self::EXPERT },
            _ => Self::EXPERT,
        }
    }
}

/// A turn this far behind at first sight is not tried, in VP.
const HOPELESS: f32 = 4.0;
/// The last round's trials are short, so there is time for this many times the candidates.
const FINAL_WIDENING: usize = 4;
/// Trials with no evaluation in them, at the very end, must stop too.
const MOST_DEALS: usize = 256;
/// An action that scores nothing is tried against a pass on so many.
const IDLE_DEALS: usize = 8;

/// A candidate turn, and how it fared.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The turn, and its worth at first sight.
    pub line: Line,
    /// Its worth on each imagined deal. Every candidate meets the same deals in the same order.
    pub results: Vec<Worth>,
}

/// How far one turn is ahead of another, in VP.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gap {
    /// The mean over the deals.
    pub mean: f32,
    /// Its standard error.
    pub error: f32,
}

impl Gap {
    /// Whether it is too large to be chance.
    pub fn is_clear(self) -> bool {
        self.mean >= 3.0 * self.error
    }
}

impl Trial {
    /// A turn that has not been tried.
    pub fn new(line: Line) -> Self {
        Self { line, results: Vec::new() }
    }

    /// Its first impression and its results together.
    pub fn worth(&self, trust: f32) -> f32 {
        (trust * self.line.worth + self.results.iter().map(|result| result.total()).sum::<f32>())
            / (trust + self.results.len() as f32)
    }

    /// Its lead over another that has met the same deals, of which there must be two or more.
    pub fn lead(&self, other: &Self, measure: fn(Worth) -> f32) -> Gap {
        let gaps = self.results.iter().zip(&other.results).map(|(&a, &b)| measure(a) - measure(b));
        let deals = gaps.len() as f32;
        let mean = gaps.clone().sum::<f32>() / deals;
        let variance = gaps.map(|gap| (gap - mean).powi(2)).sum::<f32>() / (deals - 1.0);
        Gap { mean, error: (variance / deals).sqrt() }
    }

    /// The mean of its results in points alone, whoever wins.
    pub fn points(&self) -> f32 {
        self.results.iter().map(|result| result.points).sum::<f32>() / self.results.len() as f32
    }
}

/// Thinks about one player's turn, from what they know.
pub struct Lookahead<'a> {
    /// What every player is taken to play for.
    pub aim: Aim<'a>,
    /// How hard to think.
    pub effort: Effort,
    /// It decides the imagined deals.
    pub rng: Rng,
}

impl Lookahead<'static> {
    /// The frozen expert.
    pub fn expert(rng: Rng) -> Self {
        Self { aim: Aim::expert(), effort: Effort::EXPERT, rng }
    }

    /// The master.
    pub fn master(rng: Rng) -> Self {
        Self { aim: Aim::master(), effort: Effort::MASTER, rng }
    }

    /// The master at the expert's pace, which is what a whole game's review has time for.
    pub fn judge(rng: Rng) -> Self {
        Self { effort: Effort::EXPERT, ..Self::master(rng) }
    }
}

impl Lookahead<'_> {
    /// The same, where the player with this view has a style.
    pub fn pursuing(mut self, style: Option<Style>, view: &View) -> Self {
        self.aim.pursuit = style.map(|style| Pursuit::new(style, view));
        self
    }

    /// The turns worth trying, best at first sight first.
    pub fn candidates(&mut self, knowledge: &Knowledge, has_time: &mut dyn FnMut() -> bool) -> Vec<Line> {
        let view = knowledge.view();
        let (breadth, count) = if view.table().is_final_round() {
            (Breadth::EXACT, FINAL_WIDENING * self.effort.candidates)
        } else {
            (self.effort.breadth, self.effort.candidates)
        };
        best_turns_while(view, &mut self.aim, breadth, count, has_time)
    }

    /// The best turn. The worse half of the candidates is dropped as results come in. It settles
    /// early if `has_time` says no.
    pub fn best_turn(&mut self, knowledge: &Knowledge, has_time: &mut dyn FnMut() -> bool) -> Vec<Move> {
        let table = knowledge.view().table();
        let lines = self.candidates(knowledge, has_time);
        let is_exact = table.is_final_round() && table.yet_to_move().is_empty();
        // At the end, a turn that scores less may be the one that wins.
        let floor = lines.first().filter(|_| !table.is_final_round()).map_or(f32::MIN, |best| best.worth - HOPELESS);
        let halvings = lines.len().next_power_of_two().ilog2().max(1);
        let mut trials: Vec<Trial> = lines.into_iter().filter(|line| line.worth >= floor).map(Trial::new).collect();

        let share = self.effort.evaluations / u64::from(halvings);
        while trials.len() > 1 && !is_exact {
            let limit = self.aim.estimator.evaluations() + share;
            while self.aim.estimator.evaluations() < limit && trials[0].results.len() < MOST_DEALS && has_time() {
                self.try_on_one_deal(knowledge, &mut trials);
            }
            trials.sort_by(|a, b| b.worth(self.effort.trust).total_cmp(&a.worth(self.effort.trust)));
            trials.truncate(trials.len().div_ceil(2));
        }
        trials.into_iter().next().map(|best| best.line.moves).unwrap_or_default()
    }

    /// The best turn, with a pass for each action that gains nothing.
    pub fn plain_best_turn(&mut self, knowledge: &Knowledge, has_time: &mut dyn FnMut() -> bool) -> Vec<Move> {
        let moves = self.best_turn(knowledge, has_time);
        self.made_plain(knowledge, moves)
    }

    /// A legal turn, with a pass for each action that neither scores nor hinders a rival.
    pub fn made_plain(&mut self, knowledge: &Knowledge, moves: Vec<Move>) -> Vec<Move> {
        without_idle_actions(knowledge.view(), moves, |plainer, moves| {
            let mut trials = [plainer, moves].map(|moves| Trial::new(Line { moves: moves.to_vec(), worth: 0.0 }));
            (0..IDLE_DEALS).for_each(|_| self.try_on_one_deal(knowledge, &mut trials));
            trials[0].worth(0.0) >= trials[1].worth(0.0)
        })
    }

    /// Adds a result to each trial, all on the same imagined deal. Their turns must be legal.
    pub fn try_on_one_deal(&mut self, knowledge: &Knowledge, trials: &mut [Trial]) {
        let deal = self.imagine(knowledge);
        for trial in trials {
            let mut position = deal;
            trial.line.moves.iter().for_each(|mv| position.play(mv).expect("a legal turn is legal on any deal"));
            trial.results.push(self.play_on(position, knowledge.view().seat()));
        }
    }

    /// Each player's expected points after the next turn of theirs, on one imagined deal.
    pub fn foresee(&mut self, knowledge: &Knowledge) -> [f32; Seat::COUNT] {
        let mut position = self.imagine(knowledge).end_turn(&mut |_, _| {});
        let mut points = [None; Seat::COUNT];
        while position.table().seats().iter().any(|seat| points[seat.index()].is_none())
            && let Some((view, _, mv)) = self.step(&mut position)
        {
            if let (true, Ok(after)) = (ends_a_turn_before_the_last(&view), view.after(&mv)) {
                points[view.seat().index()].get_or_insert(self.aim.estimate(&Outcome::of(&after)).own);
            }
        }
        for seat in position.table().seats() {
            points[seat.index()].get_or_insert(position.table().player(seat).vp.into());
        }
        points.map(Option::unwrap_or_default)
    }

    fn imagine(&mut self, knowledge: &Knowledge) -> Position {
        knowledge.imagine(|cards| shuffle(&mut self.rng, cards))
    }

    /// Plays everyone's moves until a later turn of this seat's is over, and gives its worth then.
    fn play_on(&mut self, mut position: Position, seat: Seat) -> Worth {
        let mut turns = self.effort.turns_ahead;
        while let Some((view, points, _)) = self.step(&mut position) {
            turns -= u8::from(view.seat() == seat && ends_a_turn_before_the_last(&view));
            if turns == 0 {
                return Worth { points, victory: 0.0 };
            }
        }
        self.aim.of_result(position.table(), seat)
    }

    /// Makes a quick move for whoever is to move. It gives what they saw, the move's worth and the move.
    fn step(&mut self, position: &mut Position) -> Option<(View, f32, Move)> {
        let view = position.view(position.table().to_move()?);
        let (worth, mv) = quick_move(&view, &mut self.aim)?;
        position.play(&mv).ok()?;
        Some((view, worth, mv))
    }
}

/// The last round is played out and scored, not estimated.
fn ends_a_turn_before_the_last(view: &View) -> bool {
    view.table().actions_left() == 1 && !view.table().is_final_round()
}

/// `Rng::shuffle` draws differently on 32-bit machines, and a seed must play alike everywhere.
fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, rng.u32(..=last as u32) as usize);
    }
}
