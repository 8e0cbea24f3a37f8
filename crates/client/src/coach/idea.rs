//! A turn to be drawn on the map and put into words. It is never played.

use brass_rules::{ActionKind, Entry, Event, History, Move, Position, Seat, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Idea {
    pub before: Table,
    /// There is at least one.
    pub steps: Vec<Entry>,
}

impl Idea {
    /// Its cards are taken on trust.
    pub fn of(table: &Table, moves: &[Move]) -> Option<Self> {
        let mut history = History::new(*table);
        moves.iter().try_for_each(|mv| history.act(mv)).ok().filter(|()| !moves.is_empty())?;
        Some(Self { before: *table, steps: history.entries().to_vec() })
    }

    /// The whole turns that some moves make, if the rules and the hands allow them all.
    pub fn line(position: &Position, moves: &[Move]) -> Option<Vec<Self>> {
        let (mut position, mut before, mut first, mut line) = (*position, *position.table(), 0, Vec::new());
        for (at, mv) in moves.iter().enumerate() {
            position = position.act(mv, &mut |_, _| {}).ok()?;
            if position.table().is_turn_complete() {
                line.push(Self::of(&before, &moves[first..=at])?);
                position = position.end_turn(&mut |_, _| {});
                (before, first) = (*position.table(), at + 1);
            }
        }
        Some(line)
    }

    pub fn seat(&self) -> Seat {
        self.steps[0].seat
    }

    pub fn after(&self) -> &Table {
        self.steps.last().map_or(&self.before, |step| &step.table)
    }

    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.steps.iter().flat_map(|step| &step.mv)
    }

    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.steps.iter().flat_map(|step| step.events.iter().copied())
    }

    pub fn count(&self, action: ActionKind) -> usize {
        self.moves().filter(|mv| mv.kind() == Some(action)).count()
    }
}
