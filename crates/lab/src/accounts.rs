//! Checks the review against results: the weaker seat's losses, less the stronger's, should come to the margin.

use anyhow::{Result, ensure};
use brass_bots::{Grade, Level, review};
use brass_rules::{Id, Seat};
use rayon::prelude::*;

use crate::deals::{Purpose, bots_game};
use crate::statistics::{Measured, mean};

#[derive(clap::Args)]
pub struct Args {
    #[arg(default_value = "medium")]
    weaker: Level,
    #[arg(default_value = "expert")]
    stronger: Level,
    /// Two-player games. Each deal is played in both seatings
    #[arg(long, value_name = "N", default_value_t = 40)]
    games: usize,
    /// Which deals to play
    #[arg(long, value_enum, default_value_t = Purpose::Selection)]
    deals: Purpose,
    /// How many of those deals to skip
    #[arg(long, value_name = "N", default_value_t = 0)]
    first_deal: u64,
}

/// One seat's game.
struct Account {
    vp: f64,
    loss: f64,
    grades: Vec<Grade>,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(args.games >= 4 && args.games.is_multiple_of(2), "--games must be two or more deals of 2 seatings each");
    let games: Vec<[Account; 2]> = (0..args.games).into_par_iter().map(|it| play(args, it)).collect::<Result<_>>()?;
    let over_deals =
        |figure: fn(&[Account; 2]) -> f64| Measured::of(games.chunks(2).map(|it| mean(it.iter().map(figure))));
    let margin = over_deals(|[weaker, stronger]| stronger.vp - weaker.vp);
    let explained = over_deals(|[weaker, stronger]| weaker.loss - stronger.loss);
    let share = 100.0 * explained.mean / margin.mean;
    println!("{} games: margin {margin} VP; the losses differ by {explained}, which is {share:.0}%", args.games);
    for (side, level) in [args.weaker, args.stronger].into_iter().enumerate() {
        let each_game = |figure: &dyn Fn(&Account) -> f64| mean(games.iter().map(|game| figure(&game[side])));
        let turns =
            |grade: Grade| each_game(&|account| account.grades.iter().filter(|&&it| it == grade).count() as f64);
        let grades = Grade::ALL.map(|grade| format!("{} {:.1}", grade.id(), turns(grade))).join(", ");
        println!("{level} loses {:.1} VP a game; turns: {grades}", each_game(&|account| account.loss));
    }
    Ok(())
}

/// The weaker's account first.
fn play(args: &Args, number: usize) -> Result<[Account; 2]> {
    let mut levels = [args.weaker, args.stronger];
    levels.rotate_left(number % 2);
    let game = bots_game(&levels, args.deals.seed(args.first_deal + number as u64 / 2))?;
    let turns = review(&game, |_, _| {}).turns;
    Ok([number, number + 1].map(|place| {
        let seat = Seat::from_index(place % 2).unwrap_or_default();
        let own = || turns.iter().filter(|turn| turn.seat == seat);
        Account {
            vp: game.table().player(seat).vp.into(),
            loss: own().map(|turn| f64::from(turn.loss)).sum(),
            grades: own().map(|turn| turn.grade).collect(),
        }
    }))
}
