//! Asking the table, and answering: the same on one device, by link and in a room.

use std::fmt;

use brass_rules::{Header, Seat, Set};

use super::proposal::{self, Change, Proposal, State};
use super::request::Request;
use super::{Cast, Recorded};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Going back to when so many moves had been made.
    Back(usize),
    Change(Change),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Ask(Topic),
    Answer(Topic, bool),
}

/// A question that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Poll {
    pub topic: Topic,
    pub agreed: Set<Seat>,
    pub awaited: Set<Seat>,
}

impl Poll {
    pub fn of(game: &impl Recorded) -> Option<Self> {
        let is_under_way = game.history().table().to_move().is_some();
        Self::first(game.header(), Request::pending(game), Proposal::first_open(game.header()).filter(|_| is_under_way))
    }

    /// The same, as far as the header alone tells.
    pub fn in_header(header: &Header, is_under_way: bool) -> Option<Self> {
        Self::first(header, Request::first_open(header), Proposal::first_open(header).filter(|_| is_under_way))
    }

    /// A change comes first, since a take-back may be waiting for the very person whom a bot is to replace.
    fn first(header: &Header, request: Option<Request>, proposal: Option<Proposal>) -> Option<Self> {
        let change = proposal.map(|it| (Topic::Change(it.change), it.agreed));
        let (topic, agreed) = change.or(request.map(|it| (Topic::Back(it.to), it.agreed)))?;
        Some(Self { topic, agreed, awaited: Cast::of(header).present() - topic.subjects() - agreed })
    }

    /// Whether it is for some seats to answer. Where answers that crossed make up the whole, anyone can carry it out.
    pub fn is_for(self, seats: Set<Seat>) -> bool {
        !seats.is_empty() && (self.awaited.is_empty() || !((self.awaited | self.topic.subjects()) & seats).is_empty())
    }
}

impl Topic {
    /// Those whose seats it is about. They can settle it, but are not waited for.
    pub fn subjects(self) -> Set<Seat> {
        if let Self::Change(change) = self { change.seats() } else { Set::EMPTY }
    }
}

impl Word {
    /// Writes it into the header, as said for some people's seats. One that has no place there changes nothing.
    /// If it settles a take-back, it gives how many moves are to be left.
    pub fn say(self, game: &mut impl Recorded, by: Set<Seat>) -> Option<usize> {
        let (asker, header) = (by.first()?, game.header());
        match self {
            Self::Ask(Topic::Back(to)) => return vote_back(game, Request::new(header, to, asker), by, true),
            Self::Answer(Topic::Back(to), accept) => {
                return vote_back(game, Request::pending(game).filter(|request| request.to == to)?, by, accept);
            }
            Self::Ask(Topic::Change(change)) if may_ask(game, change, by) => {
                let (new, old) = (Proposal::new(header, change, by), Proposal::first_open(header));
                // Asking for more takes the place of what was asked. Coming back is nobody else's business.
                if let Some(old) = old.filter(|_| !matches!(change, Change::Return(_))) {
                    Proposal { state: State::Closed, ..old }.write_in(game);
                }
                vote_change(game, new, true);
            }
            Self::Ask(Topic::Change(_)) => {}
            Self::Answer(Topic::Change(change), accept) => {
                let open = Proposal::first_open(header).filter(|open| open.change == change)?;
                vote_change(game, Proposal { agreed: open.agreed | by, ..open }, accept);
            }
        }
        None
    }

    /// The seats that it is in favour of handing to a bot.
    pub fn seats_given_to_bots(self) -> Set<Seat> {
        match self {
            Self::Ask(Topic::Change(Change::StandIn(seats, _)))
            | Self::Answer(Topic::Change(Change::StandIn(seats, _)), true) => seats,
            Self::Ask(_) | Self::Answer(..) => Set::EMPTY,
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        let (kind, topic) = text.split_once(':')?;
        let topic = topic.parse().ok().map(Topic::Back).or(Change::read(topic).map(Topic::Change))?;
        match kind {
            "ask" => Some(Self::Ask(topic)),
            "yes" | "no" => Some(Self::Answer(topic, kind == "yes")),
            _ => None,
        }
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, topic) = match *self {
            Self::Ask(topic) => ("ask", topic),
            Self::Answer(topic, accept) => (if accept { "yes" } else { "no" }, topic),
        };
        match topic {
            Topic::Back(to) => write!(f, "{kind}:{to}"),
            Topic::Change(change) => write!(f, "{kind}:{change}"),
        }
    }
}

/// What was being asked in one copy, if a later header has it called off and nothing else asked in its place.
pub fn declined(before: &impl Recorded, after: &Header) -> Option<Topic> {
    let is_replaced = Proposal::first_open(after).is_some()
        || proposal::carried(after).count() > proposal::carried(before.header()).count();
    let change = Proposal::first_open(before.header()).filter(|it| it.is_closed_in(after) && !is_replaced);
    let request = Request::pending(before).filter(|it| it.is_closed_in(after));
    change.map(|it| Topic::Change(it.change)).or(request.map(|it| Topic::Back(it.to)))
}

pub fn may_ask(game: &impl Recorded, change: Change, by: Set<Seat>) -> bool {
    let (cast, has_ended) = (Cast::of(game.header()), proposal::has_ended(game.header()));
    let is_within = |seats: Set<Seat>| !change.seats().is_empty() && (change.seats() - seats).is_empty();
    // Someone who has left the game to a bot has no say in it, while others still play.
    let has_a_say = !(by & cast.present()).is_empty() || cast.present().is_empty();
    match change {
        _ if by.is_empty() || game.history().table().to_move().is_none() => false,
        _ if has_ended => change == Change::Resume,
        Change::StandIn(..) => has_a_say && is_within(cast.present()),
        Change::Return(_) => is_within(by - cast.present()),
        Change::End => has_a_say,
        Change::Moved(_) | Change::Resume => false,
    }
}

/// Whether so many in favour are enough.
pub fn carries(cast: &Cast, change: Change, agreed: Set<Seat>) -> bool {
    let has_everyone_else = (cast.present() - change.seats() - agreed).is_empty();
    match change {
        Change::StandIn(seats, _) => has_everyone_else || (seats - agreed).is_empty(),
        Change::End => has_everyone_else,
        Change::Return(_) | Change::Moved(_) | Change::Resume => true,
    }
}

fn vote_back(game: &mut impl Recorded, request: Request, by: Set<Seat>, accept: bool) -> Option<usize> {
    let request = Request { closed: !accept, agreed: request.agreed | by, ..request };
    if accept && (Cast::of(game.header()).present() - request.agreed).is_empty() {
        return Some(request.to);
    }
    game.set_tag(request.tag(game.header())?);
    None
}

fn vote_change(game: &mut impl Recorded, mut proposal: Proposal, accept: bool) {
    if !accept {
        proposal.state = State::Closed;
    } else if carries(&Cast::of(game.header()), proposal.change, proposal.agreed) {
        proposal.state = State::Carried(game.settled_moves());
    }
    proposal.write_in(game);
}
