//! Tunes the hand-written evaluation by an evolution strategy.
//!
//! Each seat plays a deal twice, with its weights nudged at random one way and then the opposite way.
//! The weights then move towards the nudges that scored better.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use brass_bots::lab::{Breadth, Estimate, Terms, Tuning, Weights, best_turns};
use brass_rules::{Deal, Id, PlayerCount, Position, Variant};
use fastrand::Rng;
use rayon::prelude::*;

use crate::deals::{Purpose, player_count};
use crate::statistics::mean;

/// How much a point for the average rival counts against a seat's result.
const RIVALRY: f32 = 0.3;
const NUDGES_PER_GENERATION: usize = 384;

#[derive(clap::Args)]
pub struct Args {
    /// The number of players to tune for
    #[arg(long, value_parser = player_count)]
    players: PlayerCount,
    /// Start from the weights for this number of players instead
    #[arg(long, value_parser = player_count, value_name = "PLAYERS")]
    from: Option<PlayerCount>,
    /// The table of weights, which is rewritten after each generation. Give a copy, since `hard` is frozen
    #[arg(long, value_name = "FILE")]
    file: PathBuf,
    /// How many times to move the weights
    #[arg(long, value_name = "N", default_value_t = 200)]
    generations: usize,
    /// How far the weights move in the first generation, and in the last
    #[arg(long, num_args = 2, value_names = ["FROM", "TO"], default_values_t = [0.3, 0.03])]
    rate: Vec<f32>,
    /// How many first actions of a turn are tried with every second one
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..))]
    firsts: u8,
    /// Which deals and nudges to use
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let file = args.file.display();
    let text = fs::read_to_string(&args.file).with_context(|| format!("cannot read {file}"))?;
    let mut tuning = Tuning::parse(&text).with_context(|| format!("{file} is no table of weights"))?;
    let mut weights = *tuning.weights(args.from.unwrap_or(args.players));
    let breadth = Breadth { firsts: args.firsts.into(), ..Breadth::GREEDY };
    let mut rng = Rng::with_seed(args.seed);

    for generation in 0..args.generations {
        let deals: Vec<u64> = (0..NUDGES_PER_GENERATION / args.players.get()).map(|_| rng.u64(..)).collect();
        let tests: Vec<Test> =
            deals.par_iter().flat_map_iter(|&deal| test(&weights, args.players, breadth, deal)).collect();
        let rate = args.rate[0] + (args.rate[1] - args.rate[0]) * generation as f32 / args.generations as f32;
        for test in &tests {
            weights = nudged(weights, &test.nudge, rate * test.gain / tests.len() as f32);
        }
        tuning.0[args.players.get() - 2] = weights;
        fs::write(&args.file, tuning.to_string()).with_context(|| format!("cannot write {file}"))?;
        let vp = mean(tests.iter().map(|test| test.vp.into()));
        eprintln!("generation {} of {}: mean VP {vp:.1}", generation + 1, args.generations);
    }
    Ok(())
}

struct Test {
    nudge: Weights,
    /// What the nudge gained over no nudge, judging by it and its opposite.
    gain: f32,
    vp: f32,
}

fn test(weights: &Weights, players: PlayerCount, breadth: Breadth, number: u64) -> Vec<Test> {
    let mut rng = Rng::with_seed(number);
    let mut nudges = vec![Weights::steps(); players.get()];
    for step in nudges.iter_mut().flat_map(|nudge| nudge.0.as_flattened_mut()) {
        *step *= if rng.bool() { 1.0 } else { -1.0 };
    }
    let deal = Deal::from_seed(Purpose::Learning.seed(number), players, Variant::Standard);
    let [with, against] = [1.0, -1.0].map(|sign| {
        play(&deal, nudges.iter().map(|nudge| Terms::new(nudged(*weights, nudge, sign))).collect(), breadth)
    });
    let merit = |result: Estimate| result.own - RIVALRY * result.rivals;
    let results = with.into_iter().zip(against);
    let test = |(nudge, (with, against)): (Weights, (Estimate, Estimate))| Test {
        nudge,
        gain: (merit(with) - merit(against)) / 2.0,
        vp: (with.own + against.own) / 2.0,
    };
    nudges.into_iter().zip(results).map(test).collect()
}

fn nudged(mut weights: Weights, nudge: &Weights, by: f32) -> Weights {
    weights.0.as_flattened_mut().iter_mut().zip(nudge.0.as_flattened()).for_each(|(weight, step)| *weight += by * step);
    weights
}

fn play(deal: &Deal, mut judges: Vec<Terms>, breadth: Breadth) -> Vec<Estimate> {
    let mut position = Position::new(deal);
    while let Some(seat) = position.table().to_move() {
        let best = best_turns(&position.view(seat), &mut judges[seat.index()], breadth, 1).pop();
        for mv in best.expect("the player to move has a move").moves {
            position.play(&mv).expect("the search gives legal moves");
        }
    }
    position.table().seats().iter().map(|seat| Estimate::of_result(position.table(), seat, None)).collect()
}
