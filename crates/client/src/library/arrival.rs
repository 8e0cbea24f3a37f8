//! What becomes of a game that arrives by link or by file. No stored move is ever overwritten.

use brass_rules::Game;
use brass_rules::share::Shared;

use super::{Library, Notes, Save, id_in};
use crate::game::agreement::{self, Poll, Topic};
use crate::game::proposal::carried;
use crate::game::{Relation, fingerprint, identity, request, tags, take_back};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    New,
    /// How it stands to the closest stored copy. What a take-back has undone is kept as a game of its own.
    Kin(Relation),
    /// What was being asked here is off.
    Declined(Topic),
}

impl Library {
    /// Files a game, and gives the key under which it, or its newer self, is stored.
    pub fn receive(&mut self, mut game: Game, notes: Notes) -> (String, Arrival) {
        if tags::id_of(game.header()).is_none()
            && let Some(id) = tags::id(fingerprint(&identity(&game)))
        {
            game.set_tag(id);
        }
        let id = tags::id_of(game.header()).unwrap_or_default().to_owned();
        let kin = self.keys().into_iter().filter(|key| id_in(key) == id).filter_map(|key| {
            let save = self.get(&key)?.ok()?;
            let stored = save.game().ok().filter(|stored| identity(stored) == identity(&game))?;
            Some((Relation::of(&game, &stored), key, save.notes, stored))
        });
        let Some((relation, key, held, stored)) = kin.max_by_key(|(relation, ..)| closeness(*relation)) else {
            // Deleting a game is no way to take a rival's seat unseen.
            let seats = self.last_deleted(&id).map_or(notes.seats, |deleted| deleted.notes.seats | notes.seats);
            return (self.add(&id, &game, Notes { seats, ..notes }), Arrival::New);
        };

        let seats = if held.seats.is_empty() { notes.seats } else { held.seats };
        let Some(merged) = relation.merge(&game, &stored) else {
            tags::merge(&mut game, stored.header());
            return (self.add(&id, &game, Notes { seats, ..notes }), Arrival::Kin(relation));
        };
        let notes = Notes { seats, played_here: held.played_here || notes.played_here, ..notes };
        match relation {
            Relation::TakenBack(_) => self.keep_copy(&stored, notes),
            Relation::Superseded => self.keep_copy(&game, notes),
            _ => {}
        }
        if merged != stored || notes.played_here != held.played_here {
            self.put(&key, Save::of(&merged, notes));
        }
        let declined = agreement::declined(&stored, merged.header()).map(Arrival::Declined);
        let has_news = Poll::of(&stored) != Poll::of(&merged) || !carried(stored.header()).eq(carried(merged.header()));
        let arrival = match relation {
            Relation::TakenBack(_) | Relation::Superseded => Arrival::Kin(relation),
            // It crossed with a move, but what it says of the table's questions is new.
            Relation::Behind(_) if has_news => declined.unwrap_or(Arrival::Kin(Relation::Same)),
            _ => declined.unwrap_or(Arrival::Kin(relation)),
        };
        (key, arrival)
    }

    /// Stores what a take-back is about to undo, as a game of its own.
    pub fn keep_copy(&mut self, game: &Game, notes: Notes) {
        let mut copy = game.clone();
        request::close_all(&mut copy);
        // Whatever arrives from before one take-back gets one id, so it extends the copy or forks from it.
        let parent = tags::id_of(game.header()).unwrap_or_default();
        let id = tags::id(fingerprint(&format!("{parent} {}", take_back::count(game.header()))));
        id.into_iter().chain(tags::copy()).for_each(|tag| copy.set_tag(tag));
        // A second earlier, so that Continue leads to the game that goes on.
        self.receive(copy, Notes { played: notes.played.saturating_sub(1), ..notes });
    }

    fn add(&mut self, id: &str, game: &Game, notes: Notes) -> String {
        let key = self.free_key(id);
        self.put(&key, Save::of(game, notes));
        key
    }
}

/// Of two branches that a link extends, it belongs to the one that it adds least to.
fn closeness(relation: Relation) -> Relation {
    if let Relation::Ahead(moves) = relation { Relation::Ahead(usize::MAX - moves) } else { relation }
}

/// Of two links in one text, the further. A game link is further than a watch link, and of two games the first counts.
pub fn further(first: Shared, second: Shared) -> Shared {
    let moves = |link: &Shared| link.history().moves().count();
    let is_same_table = first.header().players == second.header().players
        && first.history().table().merchants() == second.history().table().merchants();
    let is_second = match (first.game(), second.game()) {
        _ if !is_same_table => false,
        (Some(a), Some(b)) if identity(a) != identity(b) || tags::id_of(a.header()) != tags::id_of(b.header()) => false,
        (Some(a), Some(b)) => match Relation::of(b, a).merge(b, a) {
            Some(merged) => return merged.into(),
            None => moves(&second) > moves(&first),
        },
        (None, None) => moves(&second) > moves(&first),
        (_, game) => game.is_some(),
    };
    if is_second { second } else { first }
}
