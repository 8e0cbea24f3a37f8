//! How two copies of one game stand to each other. `docs/sharing.md` gives the same in words.

use brass_rules::{Era, Game, Id};

use super::take_back::{self, TakeBack};
use super::{Recorded, request, tags};

/// How one copy stands to another. Later variants are closer kin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    /// They go different ways after this many moves, and neither replaces the other.
    Parted(usize),
    /// It has a take-back of the other's moves, and this many in common with it.
    TakenBack(usize),
    /// The other has a take-back of its moves.
    Superseded,
    /// It has all that the other has, and this many moves more. With none, it knows of a take-back more.
    Ahead(usize),
    /// The other has all that it has, and this many moves more.
    Behind(usize),
    Same,
}

impl Relation {
    pub fn of(copy: &Game, other: &Game) -> Self {
        let shared = copy.moves_in_common(other);
        let (ours, theirs) = (Lead::of(copy, other), Lead::of(other, copy));
        let first_requested = |lead: &Lead| lead.take_backs.first().filter(|it| it.was_requested()).cloned();
        // Two agreed take-backs have crossed. Every device must choose the same.
        if let Some((ours, theirs)) = first_requested(&ours).zip(first_requested(&theirs))
            && [copy, other].iter().all(|game| game.table().to_move().is_some())
        {
            return if ours.identity() < theirs.identity() { Self::TakenBack(shared) } else { Self::Superseded };
        }
        let beyond = |game: &Game| game.history().moves().count() - shared;
        match (ours.undoes_other, theirs.undoes_other, beyond(copy), beyond(other)) {
            (true, false, ..) => Self::TakenBack(shared),
            (false, true, ..) => Self::Superseded,
            (.., 0, 0) if ours.has_gone_back && !theirs.has_gone_back => Self::Ahead(0),
            (.., 0, 0) => Self::Same,
            // A copy that has gone back is not merely behind one that went on by itself.
            (.., ahead, 0) if !theirs.has_gone_back => Self::Ahead(ahead),
            // A link leaves out the moves of an open turn, so it is not behind for lack of them.
            (.., 0, behind) if !ours.has_gone_back => match behind.saturating_sub(other.history().open_moves()) {
                0 => Self::Same,
                behind => Self::Behind(behind),
            },
            _ => Self::Parted(shared),
        }
    }

    /// The copy that goes on, with all that the two know between them. Parted copies stay as they are.
    pub fn merge(self, copy: &Game, other: &Game) -> Option<Game> {
        let (newer, older) = match self {
            Self::Parted(_) => return None,
            Self::TakenBack(_) | Self::Ahead(_) => (copy, other),
            Self::Superseded | Self::Behind(_) | Self::Same => (other, copy),
        };
        let mut merged = newer.clone();
        request::merge(&mut merged, older.header(), matches!(self, Self::TakenBack(_) | Self::Superseded));
        tags::merge(&mut merged, older.header());
        Some(merged)
    }
}

/// The take-backs that one copy has and another lacks.
struct Lead {
    take_backs: Vec<TakeBack>,
    has_gone_back: bool,
    undoes_other: bool,
}

impl Lead {
    fn of(game: &Game, other: &Game) -> Self {
        let (mut take_backs, others) = (TakeBack::all(game.header()), TakeBack::all(other.header()));
        take_backs.drain(..take_backs.iter().zip(&others).take_while(|(a, b)| a.identity() == b.identity()).count());
        let unmarked = take_back::count_unmarked(game.header()) > take_back::count_unmarked(other.header());
        // The first release did not say what it undid. By link it needed everyone's leave, so it stands.
        let was_agreed = unmarked && tags::is_by_link(game.header()) && other.table().to_move().is_some();
        Self {
            has_gone_back: unmarked || !take_backs.is_empty(),
            undoes_other: was_agreed || take_backs.iter().any(|take_back| take_back.undoes(other)),
            take_backs,
        }
    }
}

/// The names and the deal, which no two games share unless they are branches of one.
pub fn identity(game: &Game) -> String {
    let names = game.header().players.iter().map(|name| name.as_str());
    let merchants = game.deal().merchants().tiles().iter().map(|tile| tile.id());
    let decks = Era::all().filter_map(|era| game.deal().deck(era)).flat_map(|deck| deck.cards()).map(|card| card.id());
    names.chain(merchants).chain(decks).collect::<Vec<_>>().join("\n")
}
