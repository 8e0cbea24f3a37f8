//! Requests to take back. The header keeps every one, and they only gain votes or close, so copies merge in any order.

use brass_rules::{Header, Id, Seat, Set, Tag};

use super::Recorded;
use super::proposal::next_serial;

const KEY: &str = "take-back";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub(super) serial: u32,
    /// How many moves would be left.
    pub to: usize,
    pub agreed: Set<Seat>,
    /// It was declined, withdrawn or carried out.
    pub closed: bool,
}

impl Request {
    pub fn new(header: &Header, to: usize, asker: Seat) -> Self {
        let serial = next_serial(all(header).iter().map(|request| request.serial), asker);
        Self { serial, to, agreed: Set::of(asker), closed: false }
    }

    /// The request that awaits an answer, if there is one. It outlasts any move that crosses with it.
    pub fn pending(game: &impl Recorded) -> Option<Self> {
        Self::first_open(game.header()).filter(|request| request.to < game.settled_moves())
    }

    /// Of requests that have crossed, the one that goes furthest back is put first. To ask for the same is to agree.
    pub fn first_open(header: &Header) -> Option<Self> {
        let open = || all(header).into_iter().filter(|request| !request.closed);
        let first = open().next()?;
        Some(open().filter(|other| other.to == first.to).fold(first, Self::joined))
    }

    /// The header's requests with this one, which answers for any other to the same turn.
    pub fn tag(self, header: &Header) -> Option<Tag> {
        let answered = |other: Self| if other.to == self.to && !other.closed { other.joined(self) } else { other };
        tag(all(header).into_iter().map(answered).chain([self]).collect())
    }

    /// Whether a copy knows it to be over.
    pub fn is_closed_in(self, header: &Header) -> bool {
        all(header).iter().any(|other| other.is(self) && other.closed)
    }

    fn is(self, other: Self) -> bool {
        (self.serial, self.to) == (other.serial, other.to)
    }

    fn joined(self, other: Self) -> Self {
        Self { agreed: self.agreed | other.agreed, closed: self.closed || other.closed, ..self }
    }

    fn read(text: &str) -> Option<Self> {
        let (state, numbers) = text.trim().split_once(' ')?;
        let mut numbers = numbers.split(' ').map_while(|word| word.parse::<u32>().ok());
        let (serial, to) = (numbers.next()?, numbers.next()? as usize);
        let agreed = numbers.filter_map(|seat| Seat::from_index(seat as usize)).collect();
        Some(Self { serial, to, agreed, closed: state != "open" })
    }

    fn spelled(&self) -> String {
        let agreed: String = self.agreed.iter().map(|seat| format!(" {}", seat.index())).collect();
        format!("{} {} {}{agreed}", if self.closed { "closed" } else { "open" }, self.serial, self.to)
    }
}

pub(super) fn all(header: &Header) -> Vec<Request> {
    header.tag(KEY).unwrap_or_default().split(';').filter_map(Request::read).collect()
}

/// Adds what another copy knows. One that has been overtaken by a take-back has no request that still stands.
pub(super) fn merge(game: &mut impl Recorded, other: &Header, is_overtaken: bool) {
    let (own, theirs) = (all(game.header()), all(other));
    let theirs = theirs.into_iter().map(|request| Request { closed: request.closed || is_overtaken, ..request });
    let merged = tag(own.iter().copied().chain(theirs).collect());
    merged.filter(|merged| Some(merged) != tag(own).as_ref()).into_iter().for_each(|tag| game.set_tag(tag));
}

pub fn close_all(game: &mut impl Recorded) {
    merge(game, &game.header().clone(), true);
}

/// The first release reads only the first, so that is the one that is being put, or else the newest.
fn tag(mut requests: Vec<Request>) -> Option<Tag> {
    requests.sort_by_key(|request| (request.to, request.serial));
    let alike = requests.chunk_by(|a, b| a.is(*b));
    let mut requests: Vec<Request> = alike.filter_map(|alike| alike.iter().copied().reduce(Request::joined)).collect();
    requests.sort_by_key(|request| request.closed.then_some(u32::MAX - request.serial));
    let spelled: Vec<String> = requests.iter().map(Request::spelled).collect();
    Tag::new(KEY, &spelled.join(" ; ")).filter(|_| !spelled.is_empty())
}
