//! The `brass` command: arguments, files and exit codes.

mod snapshot;
mod standings;

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use brass_rules::{Game, record};
use clap::{Parser, Subcommand};

use snapshot::Snapshot;

/// Checks and inspects records of Brass: Birmingham games (unofficial fan-made edition).
#[derive(Parser)]
#[command(name = "brass", version, after_help = "Exit status: 0 success, 1 a refused record, 2 a wrong call.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check a record and print the standings
    Replay {
        /// The record, or - for standard input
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
        /// The record, or - for standard input
        file: PathBuf,
        /// Use the position after this many moves, not the last
        #[arg(long, value_name = "N")]
        after: Option<usize>,
    },
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Refused(#[from] record::Error),
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("--after {after} is past the end: the record has {moves} moves")]
    PastTheEnd { after: usize, moves: usize },
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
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
            ExitCode::from(2)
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
            let game = position_after(load(&file)?, after)?;
            for mv in game.view().map(|view| view.moves()).unwrap_or_default() {
                writeln!(out, "{mv}")?;
            }
        }
    }
    Ok(())
}

fn position_after(game: Game, after: Option<usize>) -> Result<Game, Failure> {
    let moves = game.history().moves().count();
    match after {
        None => Ok(game),
        Some(after) if after <= moves => Ok(game.rewound(after)),
        Some(after) => Err(Failure::PastTheEnd { after, moves }),
    }
}

fn load(path: &Path) -> Result<Game, Failure> {
    let bytes = read_to_limit(path).map_err(|error| Failure::Unreadable(path.to_owned(), error))?;
    Ok(record::read(&record::decode(&bytes)?)?)
}

/// Reads one byte more than a record may hold, so that an endless input is refused at once.
fn read_to_limit(path: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> = if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(record::SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
