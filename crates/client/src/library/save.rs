//! One stored game: a few lines of its own, then the record. `docs/saves.md` describes the format.
//!
//! A record's reader passes over whatever stands above `brass 1`, so a save is a record too.

use brass_rules::record::{self, Cause};
use brass_rules::{Era, Game, Header, Id, Seat, Set};

use crate::game::fingerprint;

const MARKER: &str = "brass-save ";
const VERSION: u32 = 1;
const MEMO: &str = "notes-";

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
    /// In a file, it holds less than it says that it does.
    CutShort,
}

impl From<record::Error> for Unreadable {
    fn from(error: record::Error) -> Self {
        if let Cause::LaterVersion(_) = error.cause { Self::Later } else { Self::Damaged(error) }
    }
}

/// What a device knows of a game besides its record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Notes {
    /// When it was last played, in seconds since 1970.
    pub played: u32,
    /// In a game by link, the seats played on this device.
    pub seats: Set<Seat>,
    /// It was begun here, or a move of it was made here. Only such games count in the results.
    pub played_here: bool,
}

impl Notes {
    pub fn new(now: u32, played_here: bool) -> Self {
        Self { played: now, seats: Set::EMPTY, played_here }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// How many times it has been written. Two tabs that write the same number have collided.
    pub revision: u32,
    pub notes: Notes,
    /// How many of the last moves still await End turn.
    open: u32,
    pub progress: Progress,
    /// Each seat's private notes.
    pub memos: [String; Seat::COUNT],
    record: String,
}

impl Save {
    pub fn of(game: &Game, notes: Notes) -> Self {
        let table = game.table();
        let progress = match table.to_move() {
            Some(to_move) => Progress::Playing { era: table.era(), round: table.round(), to_move },
            None => Progress::Won(table.winners()),
        };
        let open = game.history().open_moves() as u32;
        Self { revision: 0, notes, open, progress, memos: Default::default(), record: record::write(game) }
    }

    pub fn write(&self) -> String {
        let seats =
            |seats: Set<Seat>| seats.iter().fold(String::new(), |line, seat| format!("{line} {}", seat.index()));
        let progress = match self.progress {
            Progress::Playing { era, round, to_move } => format!("{era} {round} {}", to_move.index()),
            Progress::Won(winners) => format!("won{}", seats(winners)),
        };
        let Self { revision, notes: Notes { played, played_here, .. }, open, record, .. } = self;
        let (claimed, check) = (seats(self.notes.seats), fingerprint(record));
        let origin = if *played_here { "" } else { "origin: elsewhere\n" };
        let memos = self.memos.iter().enumerate().filter(|(_, memo)| !memo.is_empty());
        let memos: String = memos.map(|(seat, memo)| format!("{MEMO}{seat}: {}\n", serde_json::json!(memo))).collect();
        format!(
            "{MARKER}{VERSION}\nrevision: {revision}\nplayed: {played}\nopen: {open}\nseats:{claimed}\n{origin}progress: {progress}\ncheck: {check:016x}\n{memos}\n{record}"
        )
    }

    pub fn is_one(text: &str) -> bool {
        text.trim_start_matches('\u{feff}').trim_start().starts_with(MARKER)
    }

    /// Reads a save that has travelled in a file, which may have been cut short on its way.
    pub fn read_file(text: &str) -> Result<(Game, Self), Unreadable> {
        let text = text.trim_start_matches('\u{feff}').trim_start().replace("\r\n", "\n");
        let (save, game) = match Self::read(&text).and_then(|save| Ok((save.game()?, save))) {
            Ok((game, save)) => (save, game),
            Err(Unreadable::Damaged(error)) if breaks_off(&text, &error) => return Err(Unreadable::CutShort),
            Err(why) => return Err(why),
        };
        let is_whole = field(&text, "check") == format!("{:016x}", fingerprint(&save.record));
        let stated = read_progress(field(&text, "progress")).map(|progress| (progress, save.open));
        let found = Self::of(&game, save.notes);
        // One that was only edited by hand still stands where it says.
        if !is_whole && stated.is_some_and(|stated| stated != (found.progress, found.open)) {
            return Err(Unreadable::CutShort);
        }
        Ok((game, save))
    }

    /// Reads a save. One that is not exactly as it was written is replayed, and stands or falls by its record.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let version = text.strip_prefix(MARKER).and_then(|rest| rest.lines().next()?.trim().parse::<u32>().ok());
        if version.is_some_and(|version| version > VERSION) {
            return Err(Unreadable::Later);
        }
        let (_, record) = text.split_once("\n\n").unwrap_or((text, ""));
        let field = |key| field(text, key);
        let number = |key| field(key).parse().unwrap_or(0);
        let intact = field("check") == format!("{:016x}", fingerprint(record));
        let (progress, record) = match read_progress(field("progress")).filter(|_| intact) {
            Some(progress) => (progress, record.to_owned()),
            None => {
                let replayed = Self::of(&record::read(text)?, Notes::new(0, true));
                (replayed.progress, replayed.record)
            }
        };
        let notes = Notes {
            played: number("played"),
            seats: read_seats(field("seats")),
            played_here: field("origin").is_empty(),
        };
        let memos = std::array::from_fn(|seat| memo(text, seat));
        Ok(Self { revision: number("revision"), notes, open: number("open"), progress, memos, record })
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

/// Whether a save's fault is that it stops too soon: in its own lines, in the record's header or in a move.
fn breaks_off(text: &str, error: &record::Error) -> bool {
    let has_moves = text.trim_end().matches("\n\n").count() > 1;
    MARKER.starts_with(text)
        || Save::is_one(text) && (!has_moves || !text.ends_with('\n') && error.line >= text.lines().count())
}

/// The value of one of the lines above the record.
fn field<'a>(text: &'a str, key: &str) -> &'a str {
    let mut head = text.lines().take_while(|line| !line.is_empty());
    head.find_map(|line| line.strip_prefix(key)?.strip_prefix(':')).unwrap_or_default().trim()
}

fn memo(text: &str, seat: usize) -> String {
    serde_json::from_str(field(text, &format!("{MEMO}{seat}"))).unwrap_or_default()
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
