//! What a moment of the game sounds like.

use brass_rules::{ActionKind, Entry, Era, Event, Industry, Move, Resource};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Any move without a sound of its own.
    Move,
    Hammer,
    Coal,
    Coins,
    Water,
    Whistle,
    Flip,
    Turn,
    Era,
    /// In a room, it has come to this device.
    Chime,
}

impl Sound {
    pub(super) fn of(entry: &Entry) -> Self {
        let flips = entry.events.iter().any(|event| matches!(event, Event::Flipped { .. }));
        let moves_coal = entry.events.iter().any(|event| match event {
            Event::Built { kind, .. } => kind.industry() == Industry::Coal,
            event => matches!(event, Event::Consumed { resource: Resource::Coal, .. }),
        });
        match entry.mv.as_ref().and_then(Move::kind) {
            Some(ActionKind::Loan | ActionKind::Sell) => Self::Coins,
            Some(ActionKind::Link) if entry.table.era() == Era::Rail => Self::Whistle,
            Some(ActionKind::Link) => Self::Water,
            _ if flips => Self::Flip,
            _ if moves_coal => Self::Coal,
            Some(ActionKind::Build | ActionKind::Develop) => Self::Hammer,
            _ => Self::Move,
        }
    }
}
