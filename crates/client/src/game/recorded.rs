//! What a whole game and an onlooker's view of one have in common.

use brass_rules::share::Shared;
use brass_rules::{Game, Header, History, Move, Tag};

pub trait Recorded {
    fn header(&self) -> &Header;
    fn history(&self) -> &History;
    fn set_tag(&mut self, tag: Tag);
    fn rewound(&self, moves: usize) -> Self;

    /// How many moves were made in turns that have ended.
    fn settled_moves(&self) -> usize {
        self.history().moves().count() - self.history().open_moves()
    }

    /// How many of their first moves two games share.
    fn moves_in_common(&self, other: &impl Recorded) -> usize {
        self.history().moves().zip(other.history().moves()).take_while(|(a, b)| a == b).count()
    }

    /// The rest of the turn that follows so many moves, if it has ended.
    fn turn_after(&self, moves: usize) -> Option<Vec<Move>> {
        let entries = self.history().entries();
        let (first, _) = entries.iter().enumerate().filter(|(_, entry)| entry.mv.is_some()).nth(moves)?;
        let turn: Vec<Move> = entries[first..].iter().map_while(|entry| entry.mv.clone()).collect();
        (first + turn.len() < entries.len()).then_some(turn)
    }
}

macro_rules! recorded {
    ($($kind:ty),*) => {$(
        impl Recorded for $kind {
            fn header(&self) -> &Header {
                self.header()
            }

            fn history(&self) -> &History {
                self.history()
            }

            fn set_tag(&mut self, tag: Tag) {
                self.set_tag(tag);
            }

            fn rewound(&self, moves: usize) -> Self {
                self.rewound(moves)
            }
        }
    )*};
}

recorded!(Game, Shared);
