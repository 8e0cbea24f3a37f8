//! Whether a position has one clearly best turn that a simple bot misses, by what its player can see.

use brass_bots::lab::{Aim, Breadth, Effort, Line, Lookahead, Trial, best_turns, chance};
use brass_bots::{Bot, Level, grade_turn};
use brass_rules::{Knowledge, Move, Position, Seed, View};

use super::theme::{Played, Theme};

/// In VP: how far the answer must be ahead of every other idea.
const LEAD: f32 = 2.0;
/// With this lead, an answer that `hard` finds is an easy one.
const WIDE_LEAD: f32 = 4.0;
/// The deep search weighs every pair of actions, keeps so many turns, and tries so many different ideas among them.
const TURNS: usize = 96;
const IDEAS: usize = 16;
/// After each number of deals, an idea that is this far behind is tried no more.
const ROUNDS: [(usize, f32); 3] = [(8, 8.0), (32, 4.5), (96, 0.0)];

pub struct Proof {
    pub answer: Vec<Move>,
    pub theme: Theme,
    pub difficulty: &'static str,
}

pub fn find(position: &Position, wanted: &[Theme]) -> Option<Proof> {
    let knowledge = position.knowledge(position.table().to_move()?);
    let (view, effort) = (knowledge.view(), Effort { turns_ahead: 2, ..Effort::EXPERT });
    wanted.iter().find(|theme| theme.may_arise(view.table()))?;
    let mut master = Lookahead { aim: Aim::master(), effort, rng: chance(Seed(1), view) };
    let played = |moves: &[Move]| Played::of(view.table(), moves);
    let turn_of = |level| Bot::new(level, Seed(0)).turn(position);

    let glance = ideas(view, best_turns(view, &mut master.aim, Breadth { firsts: 8, extensions: 4 }, 12));
    let (best, simple) = (glance.first()?, turn_of(Level::Medium));
    let others: Vec<Played> =
        [&simple, &glance.get(1)?.moves].into_iter().map(|it| played(it)).collect::<Option<_>>()?;
    let answer =
        played(&best.moves).filter(|it| best.worth - glance[1].worth >= LEAD - 0.5 && !it.is_like(&others[0]))?;
    let theme = *wanted.iter().find(|theme| theme.fits(&answer, &others))?;

    let hard = turn_of(Level::Hard);
    let wide = best_turns(view, &mut master.aim, Breadth::EXACT, TURNS);
    let bots = [&simple, &hard].map(|moves| Line { moves: moves.clone(), worth: 0.0 });
    let lines = ideas(view, [best.clone()].into_iter().chain(wide)).into_iter().take(IDEAS).chain(bots);
    let (lead, next_best) = lead(&mut master, &knowledge, ideas(view, lines))?;

    // The page's own judge must agree, or it would accept a wrong answer.
    let grade = |moves: &[Move]| grade_turn(position, moves, Some(&best.moves)).map(|it| it.grade);
    let difficulty = match played(&hard)?.is_like(&answer) {
        true if lead >= WIDE_LEAD => "easy",
        true => "medium",
        false => "hard",
    };
    (grade(&next_best)?.is_costly() && grade(&simple)?.is_costly()).then(|| Proof {
        answer: best.moves.clone(),
        theme,
        difficulty,
    })
}

/// The first of each run of turns that place the same pieces.
fn ideas(view: &View, lines: impl IntoIterator<Item = Line>) -> Vec<Line> {
    let mut ideas: Vec<(Line, Played)> = Vec::new();
    for line in lines {
        let new = Played::of(view.table(), &line.moves).filter(|it| !ideas.iter().any(|(_, other)| other.is_like(it)));
        ideas.extend(new.map(|played| (line, played)));
    }
    ideas.into_iter().map(|(line, _)| line).collect()
}

/// The first turn's lead over the best of the rest, and that turn, if it clearly leads them all.
fn lead(master: &mut Lookahead, knowledge: &Knowledge, lines: Vec<Line>) -> Option<(f32, Vec<Move>)> {
    let mut trials: Vec<Trial> = lines.into_iter().map(Trial::new).collect();
    for (deals, safe) in ROUNDS {
        (trials[0].results.len()..deals).for_each(|_| master.try_on_one_deal(knowledge, &mut trials));
        let answer = trials[0].clone();
        let gap = |other: &Trial| answer.lead(other, |worth| worth.points);
        trials[1..].sort_by(|a, b| gap(a).mean.total_cmp(&gap(b).mean));
        let nearest = gap(trials.get(1)?);
        if nearest.mean + nearest.error < LEAD {
            return None;
        }
        let open = trials[2..].iter().take_while(|other| gap(other).mean < safe).count();
        trials.truncate(2 + open);
    }
    let gap = trials[0].lead(&trials[1], |worth| worth.points);
    (gap.mean >= LEAD && gap.is_clear()).then(|| (gap.mean, trials.swap_remove(1).line.moves))
}
