//! The `brass` command: arguments, files and exit codes.

mod failure;
mod play;
mod review;
mod snapshot;
mod standings;

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use brass_bots::{Bot, Level, Opponent};
use brass_rules::share::{self, Shared};
use brass_rules::{Seed, record};
use clap::{Parser, Subcommand};

use failure::Failure;
use snapshot::Snapshot;

/// Checks, inspects and plays games of Brass: Birmingham (unofficial fan-made edition).
#[derive(Parser)]
#[command(name = "brass", version, after_help = "Exit status: 0 success, 1 a refused record or link, 2 a wrong call.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check a record and print the standings
    Replay {
        /// A record, a file that holds a link, or - for standard input
        file: PathBuf,
        /// Print the last position as JSON instead
        #[arg(long, conflicts_with = "trace")]
        json: bool,
        /// Print a line of JSON for the position after setup, and after each move
        #[arg(long)]
        trace: bool,
    },
    /// Print every legal move, one a line (sales as single sales)
    Moves {
        /// A record, a file that holds a link, or - for standard input
        file: PathBuf,
        /// Use the position after this many moves, not the last
        #[arg(long, value_name = "N")]
        after: Option<usize>,
    },
    /// Print a link that opens the game in the page
    Link {
        /// A record, a file that holds a link, or - for standard input
        file: PathBuf,
        /// Make a watch link, which holds no hidden card
        #[arg(long)]
        watch: bool,
        /// Where the page is served
        #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
        base: String,
    },
    /// Print the strictly spelled record, with its deal written out
    Record {
        /// A record, a file that holds a link, or - for standard input
        file: PathBuf,
    },
    /// Play whole games between bots, and print a line of JSON for each
    Play(play::Args),
    /// Print the move that a bot would make next
    Suggest {
        /// A record, a file that holds a link, or - for standard input
        file: PathBuf,
        /// Use the position after this many moves, not the last
        #[arg(long, value_name = "N")]
        after: Option<usize>,
        /// Any that `play` takes, such as hard, master or expert:cotton
        #[arg(long, default_value_t = Level::Expert.into())]
        level: Opponent,
        /// Decides the bot's chance choices
        #[arg(long, value_name = "HEX", default_value = "0")]
        seed: Seed,
    },
    /// Print each player's costliest turns, as the master sees them
    Review {
        /// A record, a file that holds a link, or - for standard input
        file: PathBuf,
        /// Print the review as JSON instead, with each player's expected points turn by turn
        #[arg(long)]
        json: bool,
    },
}

fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    match run(Cli::parse().command, &mut out).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Refused(error)) => {
            eprintln!("{error}");
            ExitCode::from(1)
        }
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::from(failure.status())
        }
    }
}

fn run(command: Command, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Replay { file, json, trace } => {
            let game = load(&file)?;
            let moves = game.history().moves().count();
            if json || trace {
                for made in if trace { 0 } else { moves }..=moves {
                    serde_json::to_writer(&mut *out, &Snapshot::of(&game.rewound(made))).map_err(io::Error::from)?;
                    writeln!(out)?;
                }
            } else {
                standings::write(&game, out)?;
            }
        }
        Command::Moves { file, after } => {
            let shared = position_after(load(&file)?, after)?;
            let game = shared.game().ok_or(Failure::OnlyWatched("listing moves"))?;
            for mv in game.view().map(|view| view.moves()).unwrap_or_default() {
                writeln!(out, "{mv}")?;
            }
        }
        Command::Link { file, watch, base } => {
            let shared = load(&file)?;
            let code = if watch {
                share::watch_code(shared.header(), shared.history())?
            } else {
                share::game_code(shared.game().ok_or(Failure::OnlyWatched("a game link"))?)?
            };
            writeln!(out, "{}#{code}", base.split('#').next().unwrap_or_default())?;
        }
        Command::Play(args) => play::run(&args, out)?,
        Command::Suggest { file, after, level, seed } => {
            let shared = position_after(load(&file)?, after)?;
            let game = shared.game().ok_or(Failure::OnlyWatched("a suggestion"))?;
            writeln!(out, "{}", Bot::of(level, seed).turn(game.position()).first().ok_or(Failure::GameOver)?)?;
        }
        Command::Review { file, json } => {
            review::run(load(&file)?.game().ok_or(Failure::OnlyWatched("a review"))?, json, out)?;
        }
        Command::Record { file } => {
            write!(out, "{}", record::write(load(&file)?.game().ok_or(Failure::OnlyWatched("a record"))?))?;
        }
    }
    Ok(())
}

fn position_after(game: Shared, after: Option<usize>) -> Result<Shared, Failure> {
    let moves = game.history().moves().count();
    match after {
        None => Ok(game),
        Some(after) if after <= moves => Ok(game.rewound(after)),
        Some(after) => Err(Failure::PastTheEnd { after, moves }),
    }
}

fn load(path: &Path) -> Result<Shared, Failure> {
    let bytes = read_to_limit(path).map_err(|error| Failure::Unreadable(path.to_owned(), error))?;
    Ok(share::open(&record::decode(&bytes)?)?)
}

/// Reads one byte more than a record may hold, so that an endless input is refused at once.
fn read_to_limit(path: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> = if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(record::SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
