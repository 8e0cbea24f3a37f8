//! One stored game: a few lines of its own, then the record. `docs/saves.md` describes the format.
//!
//! A record's reader passes over whatever stands above `brass 1`, so a save is a record too.

use brass_rules::{Era, Game, Id, Seat, Set, record};

use crate::play::Cast;

const FIRST_LINE: &str = "brass-save 1";

/// Where a game stands: enough to list it without replaying it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Playing { era: Era, round: u8, to_move: Seat },
    Won(Set<Seat>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// When it was last played, in seconds since 1970.
    pub played: u32,
    /// How many of the last moves still await End turn.
    open: usize,
    pub progress: Progress,
    pub record: String,
}

impl Save {
    pub fn of(game: &Game, played: u32) -> Self {
        let table = game.table();
        let progress = match table.to_move() {
            Some(to_move) => Progress::Playing { era: table.era(), round: table.round(), to_move },
            None => Progress::Won(table.winners()),
        };
        Self { played, open: game.history().open_moves(), progress, record: record::write(game) }
    }

    pub fn write(&self) -> String {
        let progress = match self.progress {
            Progress::Playing { era, round, to_move } => format!("{era} {round} {}", to_move.index()),
            Progress::Won(winners) => {
                winners.iter().fold("won".to_owned(), |line, seat| format!("{line} {}", seat.index()))
            }
        };
        format!("{FIRST_LINE}\nplayed: {}\nopen: {}\nprogress: {progress}\n\n{}", self.played, self.open, self.record)
    }

    pub fn read(text: &str) -> Option<Self> {
        let (head, record) = text.strip_prefix(FIRST_LINE)?.split_once("\n\n")?;
        let field = |key: &str| head.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": "));
        let seat = |word: &str| Seat::from_index(word.parse().ok()?);
        let progress = match field("progress")?.split(' ').collect::<Vec<_>>()[..] {
            ["won", ref winners @ ..] => Progress::Won(winners.iter().map(|word| seat(word)).collect::<Option<_>>()?),
            [era, round, to_move] => {
                Progress::Playing { era: Era::from_id(era)?, round: round.parse().ok()?, to_move: seat(to_move)? }
            }
            _ => return None,
        };
        Some(Self {
            played: field("played")?.parse().ok()?,
            open: field("open")?.parse().ok()?,
            progress,
            record: record.to_owned(),
        })
    }

    /// The players, from the record's header alone.
    pub fn cast(&self) -> Option<Cast> {
        let (header, _) = self.record.split_once("\n\n")?;
        Some(Cast::of(record::read(header).ok()?.header()))
    }

    /// Replays the record, leaving the last turn open if it had not been ended.
    pub fn game(&self) -> Result<Game, record::Error> {
        let mut game = record::read(&self.record)?;
        if self.open > 0 {
            game.reopen_turn();
        }
        Ok(game)
    }
}
