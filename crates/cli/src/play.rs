//! `brass play`: whole games between bots.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::{Duration, Instant};

use brass_bots::{Opponent, play_out_between};
use brass_rules::{Deal, Game, Header, Id, Move, Name, PlayerCount, Position, Seed, Variant, Vp, record};
use rayon::prelude::*;
use serde::Serialize;

use crate::failure::Failure;

/// Games are played in batches of about this long, and printed in order after each.
const BATCH_TIME: Duration = Duration::from_millis(250);
const PROGRESS_EVERY: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    /// Two to four levels, in the first round's order: random, easy, casual, medium, steady, keen, hard, strong, expert
    /// or master. The last two may have a style, as in expert:cotton, expert:pottery or master:goods
    #[arg(long, value_name = "LEVEL,LEVEL[,LEVEL[,LEVEL]]")]
    seats: Seats,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1)]
    games: u64,
    /// The first game's seed; each later game has the next [default: a random one]
    #[arg(long, value_name = "HEX")]
    seed: Option<Seed>,
    /// How many games to play at once, up to 1024 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Also write each game into this folder, as a record named after its seed and seats
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(Clone)]
struct Seats {
    levels: Vec<Opponent>,
    players: PlayerCount,
}

impl FromStr for Seats {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let level = |word: &str| word.parse().map_err(|error| format!("\"{}\" is no level: {error}", word.trim()));
        let levels: Vec<Opponent> = text.split(',').map(level).collect::<Result<_, _>>()?;
        let players = PlayerCount::new(levels.len()).ok_or(format!("a game has 2 to 4 seats, not {}", levels.len()))?;
        Ok(Self { levels, players })
    }
}

#[derive(Serialize)]
struct Outcome {
    seed: String,
    vp: Vec<Vp>,
    winners: Vec<usize>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let first = args.seed.map_or_else(random_seed, Ok)?;
    if let Some(folder) = &args.out {
        fs::create_dir_all(folder).map_err(|error| Failure::Unwritable(folder.clone(), error))?;
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build()?;
    let (mut played, mut batch, mut reported) = (0, 2 * pool.current_num_threads() as u64, Instant::now());
    while played < args.games {
        let (numbers, start) = (played..args.games.min(played.saturating_add(batch)), Instant::now());
        played = numbers.end;
        let games = numbers.into_par_iter().map(|number| play(args, Seed(first.0.wrapping_add(number.into()))));
        for outcome in pool.install(|| games.collect::<Vec<_>>()) {
            serde_json::to_writer(&mut *out, &outcome?).map_err(std::io::Error::from)?;
            writeln!(out)?;
        }
        out.flush()?;
        batch *= if start.elapsed() < BATCH_TIME { 2 } else { 1 };
        if reported.elapsed() >= PROGRESS_EVERY {
            eprintln!("{played} of {} games", args.games);
            reported = Instant::now();
        }
    }
    Ok(())
}

fn random_seed() -> Result<Seed, Failure> {
    getrandom::u64().map(|bits| Seed(bits.into())).map_err(Failure::NoChance)
}

fn play(args: &Args, seed: Seed) -> Result<Outcome, Failure> {
    let deal = Deal::from_seed(seed, args.seats.players, Variant::Standard);
    let (mut position, mut moves) = (Position::new(&deal), Vec::new());
    play_out_between(&mut position, &args.seats.levels, seed, |mv| moves.extend(args.out.is_some().then_some(mv)));
    if let Some(folder) = &args.out {
        write_record(folder, &args.seats.levels, seed, &deal, &moves)?;
    }
    let table = position.table();
    Ok(Outcome {
        seed: seed.to_string(),
        vp: table.seats().iter().map(|seat| table.player(seat).vp).collect(),
        winners: table.winners().iter().map(Id::index).collect(),
    })
}

fn write_record(folder: &Path, levels: &[Opponent], seed: Seed, deal: &Deal, moves: &[Move]) -> Result<(), Failure> {
    let names = levels.iter().zip(1..).flat_map(|(level, number)| Name::new(&format!("{level} {number}")));
    let header = Header { players: names.collect(), seed: Some(seed), tags: Vec::new() };
    let mut game = Game::new(header, deal).expect("each seat has a name");
    moves.iter().for_each(|mv| game.play(mv).expect("a game's own moves replay"));
    // The padding lists a run's files in the order of its lines. Windows allows no colon in a name.
    let seats: Vec<String> = levels.iter().map(|level| level.to_string().replace(':', "_")).collect();
    let path = folder.join(format!("{:016x}-{}.brass", seed.0, seats.join("-")));
    fs::write(&path, record::write(&game)).map_err(|error| Failure::Unwritable(path, error))
}
