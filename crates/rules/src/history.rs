//! The public story of a game: its moves, and what came of each.

use crate::{Card, Event, Move, Refusal, Seat, Table};

/// A move, or the ending of a turn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// Whose move or turn it was.
    pub seat: Seat,
    /// The move, or `None` where a turn was ended.
    pub mv: Option<Move>,
    /// What happened, in order.
    pub events: Vec<Event>,
    /// The table afterwards.
    pub table: Table,
    /// If an era ended, the table as it was scored.
    pub scored: Option<Box<Table>>,
}

/// All that an onlooker knows of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    start: Table,
    entries: Vec<Entry>,
}

impl History {
    /// A history that begins at this table.
    pub fn new(start: Table) -> Self {
        Self { start, entries: Vec::new() }
    }

    /// The table now.
    pub fn table(&self) -> &Table {
        self.table_before(self.entries.len())
    }

    /// The table as it stood before the entry with this index.
    pub fn table_before(&self, index: usize) -> &Table {
        self.entries[..index.min(self.entries.len())].last().map_or(&self.start, |entry| &entry.table)
    }

    /// Everything that has happened, oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The moves, oldest first.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.entries.iter().filter_map(|entry| entry.mv.as_ref())
    }

    /// How many of the last moves belong to a turn that has not been ended, and can be undone.
    pub fn open_moves(&self) -> usize {
        self.entries.iter().rev().take_while(|entry| entry.mv.is_some()).count()
    }

    /// The table at each era's end so far, as it was scored.
    pub fn scorings(&self) -> impl Iterator<Item = &Table> {
        self.entries.iter().filter_map(|entry| entry.scored.as_deref())
    }

    /// The face-up cards on a player's discard pile, oldest first (T3).
    pub fn discards(&self, seat: Seat) -> impl Iterator<Item = Card> {
        let era = self.table().era();
        let own = self.entries.iter().filter(move |entry| entry.seat == seat && entry.table.era() == era);
        own.filter_map(|entry| entry.mv.as_ref()).flat_map(Move::cards).copied().filter(|card| !card.is_wild())
    }

    /// Makes a move, taking its cards on trust. A refused move changes nothing.
    pub fn act(&mut self, mv: &Move) -> Result<(), Refusal> {
        let mut events = Vec::new();
        let table = self.table().act(mv, &mut |event, _| events.push(event))?;
        self.entries.push(Entry { seat: self.table().actor(), mv: Some(mv.clone()), events, table, scored: None });
        Ok(())
    }

    /// Ends the turn, if it is complete.
    pub fn end_turn(&mut self) {
        if self.table().is_turn_complete() {
            let (mut events, mut scored) = (Vec::new(), None);
            let table = self.table().end_turn(&mut |event, table| {
                if let Event::EraEnded(_) = event {
                    scored = Some(Box::new(*table));
                }
                events.push(event);
            });
            self.entries.push(Entry { seat: self.table().actor(), mv: None, events, table, scored });
        }
    }

    /// Makes a move as a record does: if it completes the turn, the turn is ended.
    pub fn play(&mut self, mv: &Move) -> Result<(), Refusal> {
        self.act(mv)?;
        self.end_turn();
        Ok(())
    }

    /// As it stood after its first `moves` moves, with every complete turn ended.
    pub fn rewound(&self, moves: usize) -> Self {
        let made = self.entries.iter().enumerate().filter(|(_, entry)| entry.mv.is_some());
        let kept = made.take(moves).last().map_or(0, |(index, _)| index + 1);
        let mut history = Self { start: self.start, entries: self.entries[..kept].to_vec() };
        history.end_turn();
        history
    }

    pub(crate) fn pop(&mut self) -> Option<Entry> {
        self.entries.pop()
    }
}
