//! Going back to an earlier turn. In a game by link, the request travels in the header until all have agreed.

use brass_rules::{Game, Header, Id, Seat, Set, Tag};

use super::tags;

const REQUEST: &str = "take-back";
const COUNT: &str = "taken-back";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// It is the game's first request, or its second, and so on.
    serial: u32,
    /// How many moves would be left.
    pub to: usize,
    pub agreed: Set<Seat>,
    /// It was declined, withdrawn or carried out.
    pub closed: bool,
}

impl Request {
    pub fn new(game: &Game, to: usize, agreed: Set<Seat>) -> Self {
        let serial = Self::last(game.header()).map_or(1, |last| last.serial.saturating_add(1));
        Self { serial, to, agreed, closed: false }
    }

    /// The request that awaits an answer, if there is one. It outlasts any move that crosses with it.
    pub fn pending(game: &Game) -> Option<Self> {
        Self::last(game.header()).filter(|request| !request.closed && request.to < settled_moves(game))
    }

    /// What two copies of one game know between them. Players may answer the same link side by side.
    pub fn merged(a: &Header, b: &Header) -> Option<Self> {
        match (Self::last(a), Self::last(b)) {
            (Some(a), Some(b)) if (a.serial, a.to) == (b.serial, b.to) => {
                Some(Self { agreed: a.agreed | b.agreed, closed: a.closed || b.closed, ..a })
            }
            (a, b) => a.into_iter().chain(b).max_by_key(|request| (request.serial, request.to)),
        }
    }

    pub fn tag(self) -> Option<Tag> {
        let agreed: String = self.agreed.iter().map(|seat| format!(" {}", seat.index())).collect();
        let state = if self.closed { "closed" } else { "open" };
        Tag::new(REQUEST, &format!("{state} {} {}{agreed}", self.serial, self.to))
    }

    pub fn write_to(self, game: &mut Game) {
        self.tag().into_iter().for_each(|tag| game.set_tag(tag));
    }

    fn last(header: &Header) -> Option<Self> {
        let (state, numbers) = header.tag(REQUEST)?.split_once(' ')?;
        let mut numbers = numbers.split(' ').map_while(|word| word.parse::<u32>().ok());
        let (serial, to) = (numbers.next()?, numbers.next()? as usize);
        Some(Self {
            serial,
            to,
            agreed: numbers.filter_map(|seat| Seat::from_index(seat as usize)).collect(),
            closed: state != "open",
        })
    }
}

/// How often the game has been taken back. A copy with a higher count supersedes one with more moves.
pub fn count(header: &Header) -> u32 {
    header.tag(COUNT).and_then(|count| count.parse().ok()).unwrap_or(0)
}

/// The game with only its first `moves` moves.
pub fn carried_out(game: &Game, moves: usize) -> Game {
    let mut earlier = game.rewound(moves);
    set(&mut earlier, COUNT, &count(game.header()).saturating_add(1).to_string());
    close(&mut earlier);
    // A hint for the turn that is played again has still been seen.
    let hinted = tags::hinted_at(game.header());
    if hinted.iter().any(|&at| at > moves) {
        tags::hinted(hinted.into_iter().filter(|&at| at <= moves)).into_iter().for_each(|tag| earlier.set_tag(tag));
    }
    earlier
}

pub fn close(game: &mut Game) {
    if let Some(request) = Request::last(game.header()) {
        Request { closed: true, ..request }.write_to(game);
    }
}

fn settled_moves(game: &Game) -> usize {
    game.history().moves().count() - game.history().open_moves()
}

fn set(game: &mut Game, key: &str, value: &str) {
    if let Some(tag) = Tag::new(key, value) {
        game.set_tag(tag);
    }
}
