//! One stored game: a few lines of its own, then the record. `docs/saves.md` describes the format.
//!
//! A record's reader passes over whatever stands above `brass 1`, so a save is a record too.

use brass_rules::record::{self, Cause};
use brass_rules::{Era, Game, Header, Id, Seat, Set};

use super::fingerprint;

const MARKER: &str = "brass-save ";
const VERSION: u32 = 1;

/// Where a game stands: enough to list it without replaying it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Playing { era: Era, round: u8, to_move: Seat },
    Won(Set<Seat>),
}

/// Why a save cannot be opened. It is kept all the same.
#[derive(Clone, Debug, PartialEq)]
pub enum Unreadable {
    /// A later release wrote it.
    Later,
    Damaged(record::Error),
}

impl From<record::Error> for Unreadable {
    fn from(error: record::Error) -> Self {
        if let Cause::LaterVersion(_) = error.cause { Self::Later } else { Self::Damaged(error) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// How many times it has been written. Two tabs that write the same number have collided.
    pub revision: u32,
    /// When it was last played, in seconds since 1970.
    pub played: u32,
    /// How many of the last moves still await End turn.
    open: u32,
    /// In a game by link, the seats played on this device.
    pub seats: Set<Seat>,
    pub progress: Progress,
    record: String,
}

impl Save {
    pub fn of(game: &Game, seats: Set<Seat>, played: u32) -> Self {
        let table = game.table();
        let progress = match table.to_move() {
            Some(to_move) => Progress::Playing { era: table.era(), round: table.round(), to_move },
            None => Progress::Won(table.winners()),
        };
        Self {
            revision: 0,
            played,
            open: game.history().open_moves() as u32,
            seats,
            progress,
            record: record::write(game),
        }
    }

    pub fn write(&self) -> String {
        let seats =
            |seats: Set<Seat>| seats.iter().fold(String::new(), |line, seat| format!("{line} {}", seat.index()));
        let progress = match self.progress {
            Progress::Playing { era, round, to_move } => format!("{era} {round} {}", to_move.index()),
            Progress::Won(winners) => format!("won{}", seats(winners)),
        };
        let Self { revision, played, open, record, .. } = self;
        let (claimed, check) = (seats(self.seats), fingerprint(record));
        format!(
            "{MARKER}{VERSION}\nrevision: {revision}\nplayed: {played}\nopen: {open}\nseats:{claimed}\nprogress: {progress}\ncheck: {check:016x}\n\n{record}"
        )
    }

    pub fn is_one(text: &str) -> bool {
        text.starts_with(MARKER)
    }

    /// Reads a save. One that is not exactly as it was written is replayed, and stands or falls by its record.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let version = text.strip_prefix(MARKER).and_then(|rest| rest.lines().next()?.trim().parse::<u32>().ok());
        if version.is_some_and(|version| version > VERSION) {
            return Err(Unreadable::Later);
        }
        let (head, record) = text.split_once("\n\n").unwrap_or((text, ""));
        let field = |key: &str| {
            head.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(':')).unwrap_or_default().trim()
        };
        let number = |key| field(key).parse().unwrap_or(0);
        let intact = field("check") == format!("{:016x}", fingerprint(record));
        let (progress, record) = match read_progress(field("progress")).filter(|_| intact) {
            Some(progress) => (progress, record.to_owned()),
            None => {
                let replayed = Self::of(&record::read(text)?, Set::EMPTY, 0);
                (replayed.progress, replayed.record)
            }
        };
        let seats = read_seats(field("seats"));
        Ok(Self {
            revision: number("revision"),
            played: number("played"),
            open: number("open"),
            seats,
            progress,
            record,
        })
    }

    /// The record's header alone, which needs no replay.
    pub fn header(&self) -> Result<Header, Unreadable> {
        Ok(record::read(self.record.split("\n\n").next().unwrap_or_default())?.header().clone())
    }

    /// Replays the record, leaving the last turn open if it had not been ended.
    pub fn game(&self) -> Result<Game, Unreadable> {
        let mut game = record::read(&self.record)?;
        if self.open > 0 {
            game.reopen_turn();
        }
        Ok(game)
    }
}

fn read_seats(words: &str) -> Set<Seat> {
    words.split(' ').filter_map(|word| Seat::from_index(word.parse::<u32>().ok()? as usize)).collect()
}

fn read_progress(line: &str) -> Option<Progress> {
    let (first, rest) = line.split_once(' ')?;
    if first == "won" {
        return Some(Progress::Won(read_seats(rest)));
    }
    let (round, to_move) = rest.split_once(' ')?;
    Some(Progress::Playing {
        era: Era::from_id(first)?,
        round: round.parse().ok()?,
        to_move: read_seats(to_move).sole()?,
    })
}
