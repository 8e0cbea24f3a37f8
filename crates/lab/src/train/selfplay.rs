//! Plays one game against itself, and says what each position turned out to be worth.

use brass_bots::lab::inputs::Inputs;
use brass_bots::lab::{Aim, Breadth, Edition, Estimate, Network, OUTPUTS, Outcome, Pursuit, best_move};
use brass_bots::{Bot, Level, Style};
use brass_rules::{Deal, Id, Move, Phase, PlayerCount, Position, Seat, Seed, Table, Variant, View};
use fastrand::Rng;

use super::zeal::Zeals;
use crate::deals::Purpose;

const INTRODUCTORY_SHARE: f32 = 0.05;
/// How often an action is chosen with noise, and the noise's range in VP.
const WHIMS: (f32, f32) = (0.06, 3.0);
/// How often a player has a style.
const STYLED_SHARE: f32 = 0.27;
/// How often a player without one opens as a style would, so that the plain judge knows half-made plans.
const GUIDED_SHARE: f32 = 0.2;
/// How often they open as a newcomer would, so that it also knows the tables that people make.
const NOVICE_SHARE: f32 = 0.06;
/// How often the expert's network plays a whole game for them, since many strong people play its one plan.
const VETERAN_SHARE: f32 = 0.25;

/// How games are played and scored.
#[derive(Clone, Copy)]
pub struct Terms {
    pub breadth: Breadth,
    /// How much a point for the average rival counts against one's own.
    pub rivalry: f32,
    /// How far a target trusts what happened later over the next estimate.
    pub lambda: f32,
    pub zeals: Zeals,
}

/// A position, and the outputs that it should have had, where they matter.
pub struct Sample {
    pub inputs: Box<[u16]>,
    pub stage: usize,
    pub target: [Option<f32>; OUTPUTS],
}

/// A finished game.
pub struct Played {
    pub table: Table,
    pub styles: [Option<Style>; Seat::COUNT],
    pub samples: Vec<Sample>,
}

/// One action: its inputs, their estimate, and the estimate for the action that was thought best.
struct Step {
    inputs: Inputs,
    taken: [f32; OUTPUTS],
    best: [f32; OUTPUTS],
}

/// Who chooses a player's moves.
#[derive(Clone, Copy)]
enum Role {
    Plain,
    Styled(Style),
    /// A style does, for so many moves.
    Guided(Style, usize),
    /// A weak bot does, for so many.
    Novice(Level, usize),
    /// The expert's network does.
    Veteran,
}

impl Role {
    fn draw(rng: &mut Rng, variant: Variant) -> Self {
        let style = Style::ALL[rng.usize(..Style::ALL.len())];
        match variant {
            Variant::Standard if rng.f32() < STYLED_SHARE => Self::Styled(style),
            Variant::Standard if rng.f32() < GUIDED_SHARE => Self::Guided(style, rng.usize(2..=24)),
            _ if rng.f32() < NOVICE_SHARE => {
                Self::Novice(if rng.bool() { Level::Easy } else { Level::Medium }, rng.usize(..32))
            }
            _ if rng.f32() < VETERAN_SHARE => Self::Veteran,
            _ => Self::Plain,
        }
    }

    fn style(self) -> Option<Style> {
        if let Self::Styled(style) = self { Some(style) } else { None }
    }
}

/// Plays the game with this number.
pub fn play(network: &Network, terms: Terms, players: PlayerCount, number: u64) -> Played {
    let mut rng = Rng::with_seed(number);
    let variant = if rng.f32() < INTRODUCTORY_SHARE { Variant::Introductory } else { Variant::Standard };
    let mut position = Position::new(&Deal::from_seed(Purpose::Learning.seed(number), players, variant));
    let roles = [(); Seat::COUNT].map(|()| Role::draw(&mut rng, variant));
    let mut player = Player { aim: Aim::new(network, terms.rivalry), terms, rng };
    let mut veteran = Aim::expert();
    let mut steps: [Vec<Step>; Seat::COUNT] = Default::default();

    while let Some(seat) = position.table().to_move() {
        let (view, role, made) = (position.view(seat), roles[seat.index()], steps[seat.index()].len());
        let other = match role {
            Role::Guided(style, moves) if made < moves => Some(player.choose(&view, Some(style), 0.0)),
            Role::Novice(level, moves) if made < moves => {
                Some(Bot::new(level, Seed(number.into())).turn(&position).swap_remove(0))
            }
            Role::Veteran => best_move(&view, &mut veteran, Breadth::GREEDY),
            _ => (player.rng.f32() < WHIMS.0).then(|| player.choose(&view, role.style(), WHIMS.1)),
        };
        let (mv, step) = player.act(&view, role.style(), other);
        if view.table().phase() != Phase::Shortfall {
            steps[seat.index()].push(step);
        }
        position.play(&mv).expect("the search gives legal moves");
    }

    let (table, styles) = (*position.table(), roles.map(Role::style));
    let result = |seat: Seat| outputs(Estimate::of_result(&table, seat, styles[seat.index()]));
    let samples = table.seats().iter().flat_map(|seat| samples(&steps[seat.index()], result(seat), terms.lambda));
    Played { table, styles, samples: samples.collect() }
}

struct Player<'a> {
    aim: Aim<'a>,
    terms: Terms,
    rng: Rng,
}

impl Player<'_> {
    /// It makes the `other` move if there is one, and else its best.
    fn act(&mut self, view: &View, style: Option<Style>, other: Option<Move>) -> (Move, Step) {
        let best = self.choose(view, style, 0.0);
        let (inputs, estimate) = self.estimate(view, style, &best);
        let Some(mv) = other else { return (best, Step { inputs, taken: estimate, best: estimate }) };
        let (inputs, taken) = self.estimate(view, style, &mv);
        (mv, Step { inputs, taken, best: estimate })
    }

    fn choose(&mut self, view: &View, style: Option<Style>, noise: f32) -> Move {
        let (seat, players) = (view.seat(), view.table().player_count());
        self.aim.pursuit = style.map(|style| Pursuit { seat, style, zeal: self.terms.zeals.of(style, players) });
        let mut judge = |outcome: &Outcome| {
            let estimate = self.aim.estimate(outcome);
            self.aim.of_points(estimate) + noise * self.rng.f32()
        };
        best_move(view, &mut judge, self.terms.breadth).expect("the player to move has a move")
    }

    fn estimate(&mut self, view: &View, style: Option<Style>, mv: &Move) -> (Inputs, [f32; OUTPUTS]) {
        let after = view.after(mv).expect("the search gives legal moves");
        let inputs = Inputs::new(&Outcome::of(&after), Edition::Second, style);
        let estimate = self.aim.estimator.estimate_inputs(view.seat(), &inputs);
        (inputs, outputs(estimate))
    }
}

fn outputs(Estimate { own, rivals, style }: Estimate) -> [f32; OUTPUTS] {
    [own, rivals, style]
}

/// TD(λ) targets. What an exploring action gave away is handed back, so they describe the best play.
fn samples(steps: &[Step], result: [f32; OUTPUTS], lambda: f32) -> impl Iterator<Item = Sample> {
    steps.iter().rev().scan(result, move |outlook, step| {
        let [own, rivals, style] =
            std::array::from_fn(|at| (outlook[at] - step.inputs.baseline[at]) / Network::SCALES[at]);
        *outlook = std::array::from_fn(|at| step.best[at] + lambda * (outlook[at] - step.taken[at]));
        let inputs = step.inputs.slots.into_iter().filter(|&input| input != 0).collect();
        let target = [Some(own), Some(rivals), step.inputs.is_pursuing.then_some(style)];
        Some(Sample { inputs, stage: step.inputs.stage, target })
    })
}
