//! Mines puzzles from bots' games. docs/puzzles.md gives the method and the file's format.

mod proof;
mod theme;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use brass_bots::{Level, whole_turns};
use brass_rules::share::game_code;
use brass_rules::{Era, Set};
use rayon::prelude::*;

use self::theme::Theme;
use crate::deals::{Purpose, bots_game};

/// The themes that are full are looked for no more after each batch of games, so any number of threads finds the same.
const BATCH: u64 = 24;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write them, after each batch of games
    #[arg(long, value_name = "FILE")]
    file: PathBuf,
    /// How many of each theme to find
    #[arg(long, value_name = "N", default_value_t = 56)]
    each: usize,
    /// The most games to search
    #[arg(long, value_name = "N", default_value_t = 3000)]
    games: u64,
}

struct Puzzle {
    theme: Theme,
    difficulty: &'static str,
    /// The game, with the answer as its last turn.
    code: String,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut lines, mut counts) = (Vec::new(), BTreeMap::from(Theme::ALL.map(|theme| (theme, 0))));
    for first in (0..args.games).step_by(BATCH as usize) {
        let mut wanted: Vec<Theme> = Theme::ALL.into_iter().filter(|theme| counts[theme] < args.each).collect();
        // A puzzle takes the first theme that fits it.
        wanted.sort_by_key(|theme| counts[theme]);
        if wanted.is_empty() {
            break;
        }
        let found = (first..first + BATCH).into_par_iter().map(|number| mine(number, &wanted));
        for Puzzle { theme, difficulty, code } in found.collect::<Result<Vec<_>>>()?.into_iter().flatten() {
            if let Some(count) = counts.get_mut(&theme).filter(|count| **count < args.each) {
                *count += 1;
                lines.push(format!("{} {} {difficulty} {code}\n", lines.len() + 1, theme.id()));
            }
        }
        std::fs::write(&args.file, lines.concat()).with_context(|| format!("writing {}", args.file.display()))?;
        println!("{} games, {} puzzles: {counts:?}", first + BATCH, lines.len());
    }
    Ok(())
}

/// The tables mix two levels, so that they look like people's. A seat gives one puzzle at most, since a chance that is
/// missed often comes again.
fn mine(number: u64, wanted: &[Theme]) -> Result<Vec<Puzzle>> {
    let levels = [Level::Hard, Level::Medium].into_iter().cycle();
    let levels: Vec<Level> = levels.skip(number as usize % 2).take(2 + number as usize % 3).collect();
    let game = bots_game(&levels, Purpose::Puzzles.seed(number))?;
    let (mut puzzles, mut seats) = (Vec::new(), Set::EMPTY);
    for (seat, turn) in whole_turns(game.history()) {
        let position = game.position_after(turn.start);
        // An opening is judged by its plan, which no one turn can show.
        let is_opening = position.table().era() == Era::Canal && position.table().round() < 4;
        let Some(proof) = (!is_opening && !seats.contains(seat)).then(|| proof::find(&position, wanted)).flatten()
        else {
            continue;
        };
        let mut answered = game.rewound(turn.start);
        proof.answer.iter().try_for_each(|mv| answered.play(mv))?;
        puzzles.push(Puzzle { theme: proof.theme, difficulty: proof.difficulty, code: game_code(&answered)? });
        seats |= Set::of(seat);
    }
    Ok(puzzles)
}
