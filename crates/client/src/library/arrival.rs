//! What becomes of a game that arrives by link or by file. No stored move is ever overwritten.

use std::cmp::Ordering;

use brass_rules::{Era, Game, Id, Seat, Set};

use super::{Library, Save, fingerprint, id_in};
use crate::game::tags;
use crate::game::take_back::{self, Request};

/// How an arriving game stands to the stored ones. Later variants are closer kin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Arrival {
    New,
    /// It parts from a stored game after this many moves. Both are kept.
    Forked(usize),
    /// It has been taken back since, and has this many moves in common. It replaces the stored game,
    /// which is kept as a copy.
    TakenBack(usize),
    /// It is from before a take-back that this device knows of, and is kept as a copy.
    Superseded,
    /// It has this many moves more than the stored game, which it replaces.
    Ahead(usize),
    /// The stored game has this many moves more, and is left as it is.
    Behind(usize),
    Same,
    /// A take-back that was pending here is off.
    Declined,
}

impl Library {
    /// Files a game, and gives the key under which it, or its newer self, is stored.
    pub fn receive(&mut self, mut game: Game, seats: Set<Seat>, played: u32) -> (String, Arrival) {
        if tags::id_of(game.header()).is_none()
            && let Some(id) = tags::id(fingerprint(&identity(&game)))
        {
            game.set_tag(id);
        }
        let id = tags::id_of(game.header()).unwrap_or_default().to_owned();
        let kin = self.keys().into_iter().filter(|key| id_in(key) == id).filter_map(|key| {
            let save = self.get(&key)?.ok()?;
            let stored = save.game().ok().filter(|stored| identity(stored) == identity(&game))?;
            Some((compare(&game, &stored), key, save.seats, stored))
        });
        let Some((arrival, key, claimed, stored)) = kin.max_by_key(|(arrival, ..)| closeness(*arrival)) else {
            let key = self.free_key(&id);
            self.put(&key, Save::of(&game, seats, played));
            return (key, Arrival::New);
        };

        let seats = if claimed.is_empty() { seats } else { claimed };
        let key = if let Arrival::Forked(_) = arrival { self.free_key(&id) } else { key };
        let keep = match arrival {
            Arrival::Forked(_) | Arrival::Ahead(_) | Arrival::New => Some(with_tags_of(game, &stored)),
            Arrival::Superseded => {
                self.keep_copy(&game, seats, played);
                None
            }
            Arrival::TakenBack(_) => {
                self.keep_copy(&stored, seats, played);
                Some(game)
            }
            Arrival::Same | Arrival::Behind(_) | Arrival::Declined => {
                Some(with_tags_of(stored.clone(), &game)).filter(|merged| *merged != stored)
            }
        };
        let Some(game) = keep else { return (key, arrival) };
        self.put(&key, Save::of(&game, seats, played));
        let news = match (arrival, Request::pending(&stored), Request::pending(&game)) {
            (Arrival::Same | Arrival::Ahead(_) | Arrival::Behind(_), Some(_), None) => Arrival::Declined,
            // It crossed with a move, but what it says of the take-back is new.
            (Arrival::Behind(_), before, after) if before != after => Arrival::Same,
            _ => arrival,
        };
        (key, news)
    }

    /// Stores what a take-back is about to undo, as a game of its own.
    pub fn keep_copy(&mut self, game: &Game, seats: Set<Seat>, played: u32) {
        let mut copy = game.clone();
        take_back::close(&mut copy);
        // Whatever arrives from before one take-back gets one id, so it extends the copy or forks from it.
        let parent = tags::id_of(game.header()).unwrap_or_default();
        let id = tags::id(fingerprint(&format!("{parent} {}", take_back::count(game.header()))));
        id.into_iter().chain(tags::copy()).for_each(|tag| copy.set_tag(tag));
        // A second earlier, so that Continue leads to the game that goes on.
        self.receive(copy, seats, played.saturating_sub(1));
    }
}

/// The names and the deal, which no two games share unless they are branches of one.
fn identity(game: &Game) -> String {
    let names = game.header().players.iter().map(|name| name.as_str());
    let merchants = game.deal().merchants().tiles().iter().map(|tile| tile.id());
    let decks = Era::all().filter_map(|era| game.deal().deck(era)).flat_map(|deck| deck.cards()).map(|card| card.id());
    names.chain(merchants).chain(decks).collect::<Vec<_>>().join("\n")
}

fn compare(arriving: &Game, stored: &Game) -> Arrival {
    let shared = arriving.history().moves().zip(stored.history().moves()).take_while(|(a, b)| a == b).count();
    match take_back::count(arriving.header()).cmp(&take_back::count(stored.header())) {
        Ordering::Greater => return Arrival::TakenBack(shared),
        Ordering::Less => return Arrival::Superseded,
        Ordering::Equal => {}
    }
    let (ahead, behind) = (arriving.history().moves().count() - shared, stored.history().moves().count() - shared);
    match (ahead, behind) {
        // A link leaves out the moves of an open turn, so it is not behind for lack of them.
        (0, _) if behind <= stored.history().open_moves() => Arrival::Same,
        (0, _) => Arrival::Behind(behind - stored.history().open_moves()),
        (_, 0) => Arrival::Ahead(ahead),
        _ => Arrival::Forked(shared),
    }
}

/// Of two branches that a link extends, it belongs to the one that it adds least to.
fn closeness(arrival: Arrival) -> Arrival {
    if let Arrival::Ahead(moves) = arrival { Arrival::Ahead(usize::MAX - moves) } else { arrival }
}

/// A game with what the other knows of how it is played: by link, or with a take-back pending.
fn with_tags_of(mut game: Game, other: &Game) -> Game {
    if let Some(tag) = tags::by_link().filter(|_| tags::is_by_link(other.header()) && !tags::is_by_link(game.header()))
    {
        game.set_tag(tag);
    }
    if let Some(request) = Request::merged(game.header(), other.header()) {
        request.write_to(&mut game);
    }
    game
}
