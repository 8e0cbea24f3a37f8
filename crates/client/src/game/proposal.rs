//! Changes to who plays, and to whether the game goes on. The header keeps every proposal, and one only gains votes,
//! closes or is carried, so copies merge in any order.

use std::fmt;

use brass_rules::{Header, Id, Seat, Set, Tag};

use super::{Player, Recorded};

const KEY: &str = "proposals";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A bot plays these people's seats.
    StandIn(Set<Seat>, Player),
    /// They play them again.
    Return(Set<Seat>),
    /// In a room, they play on another device.
    Moved(Set<Seat>),
    End,
    Resume,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    Open,
    /// It was declined, withdrawn or replaced.
    Closed,
    /// When so many moves had been made.
    Carried(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub(super) serial: u32,
    pub change: Change,
    pub agreed: Set<Seat>,
    pub state: State,
}

/// A digit for each.
pub fn spell_seats(seats: Set<Seat>) -> String {
    seats.iter().map(|seat| seat.index().to_string()).collect()
}

pub fn read_seats(digits: &str) -> Set<Seat> {
    digits.chars().filter_map(|digit| Seat::from_index(digit.to_digit(10)? as usize)).collect()
}

/// A number above all that its asker knows of, which no other seat could have chosen.
pub(super) fn next_serial(known: impl Iterator<Item = u32>, asker: Seat) -> u32 {
    const SEATS: u32 = Seat::COUNT as u32;
    let round = known.map(|serial| serial / SEATS + 1).max().unwrap_or(1);
    round.saturating_mul(SEATS).saturating_add(asker.index() as u32)
}

impl Change {
    pub fn read(word: &str) -> Option<Self> {
        Some(match word.splitn(3, ':').collect::<Vec<_>>()[..] {
            ["bot", seats, level] => {
                Self::StandIn(read_seats(seats), Some(Player::from_id(level)).filter(|player| player.is_bot())?)
            }
            ["return", seats] => Self::Return(read_seats(seats)),
            ["moved", seats] => Self::Moved(read_seats(seats)),
            ["end"] => Self::End,
            ["resume"] => Self::Resume,
            _ => return None,
        })
    }

    /// The seats that it is about.
    pub fn seats(self) -> Set<Seat> {
        match self {
            Self::StandIn(seats, _) | Self::Return(seats) | Self::Moved(seats) => seats,
            Self::End | Self::Resume => Set::EMPTY,
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seats = spell_seats(self.seats());
        match self {
            Self::StandIn(_, bot) => write!(f, "bot:{seats}:{}", bot.id()),
            Self::Return(_) => write!(f, "return:{seats}"),
            Self::Moved(_) => write!(f, "moved:{seats}"),
            Self::End => f.write_str("end"),
            Self::Resume => f.write_str("resume"),
        }
    }
}

impl Proposal {
    pub fn new(header: &Header, change: Change, by: Set<Seat>) -> Self {
        let serial = next_serial(all(header).iter().map(|known| known.serial), by.first().unwrap_or_default());
        Self { serial, change, agreed: by, state: State::Open }
    }

    /// Of any that have crossed, the earliest is put first.
    pub fn first_open(header: &Header) -> Option<Self> {
        all(header).into_iter().find(|proposal| proposal.state == State::Open)
    }

    pub fn is_closed_in(self, header: &Header) -> bool {
        all(header).iter().any(|other| other.is(&self) && other.state == State::Closed)
    }

    pub fn write_in(self, game: &mut impl Recorded) {
        add(game, vec![self]);
    }

    fn is(&self, other: &Self) -> bool {
        (self.serial, self.change) == (other.serial, other.change)
    }

    fn joined(self, other: Self) -> Self {
        let state = match (self.state, other.state) {
            // A take-back has moved it earlier in one of them.
            (State::Carried(a), State::Carried(b)) => State::Carried(a.min(b)),
            (a, b) => a.max(b),
        };
        Self { agreed: self.agreed | other.agreed, state, ..self }
    }

    fn read(text: &str) -> Option<Self> {
        let [serial, change, agreed, state] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let state = state.parse().map_or(if state == "open" { State::Open } else { State::Closed }, State::Carried);
        Some(Self { serial: serial.parse().ok()?, change: Change::read(change)?, agreed: read_seats(agreed), state })
    }

    fn spelled(&self) -> String {
        let state = match self.state {
            State::Open => "open".to_owned(),
            State::Closed => "closed".to_owned(),
            State::Carried(moves) => moves.to_string(),
        };
        format!("{} {} {} {state}", self.serial, self.change, spell_seats(self.agreed))
    }
}

fn all(header: &Header) -> Vec<Proposal> {
    let is_of_table =
        |it: &Proposal| (it.change.seats() | it.agreed).iter().all(|it| it.index() < header.players.len());
    header.tag(KEY).unwrap_or_default().split(';').filter_map(Proposal::read).filter(is_of_table).collect()
}

/// What has been changed, the oldest first, each with how many moves had been made.
pub fn carried(header: &Header) -> impl DoubleEndedIterator<Item = (usize, Change)> + use<> {
    let carried = |it: Proposal| if let State::Carried(moves) = it.state { Some((moves, it.change)) } else { None };
    all(header).into_iter().filter_map(carried)
}

pub fn has_had_stand_in(header: &Header) -> bool {
    carried(header).any(|(_, change)| matches!(change, Change::StandIn(..)))
}

/// Whether the players have agreed to stop.
pub fn has_ended(header: &Header) -> bool {
    carried(header).map(|(_, change)| change).rfind(|it| matches!(it, Change::End | Change::Resume))
        == Some(Change::End)
}

/// Adds what another copy knows. Nothing is dated later than the game's last move, so a take-back keeps every change.
pub(super) fn merge(game: &mut impl Recorded, other: &Header) {
    add(game, all(other));
}

fn add(game: &mut impl Recorded, more: Vec<Proposal>) {
    let (known, latest) = (all(game.header()), State::Carried(game.settled_moves()));
    let mut both: Vec<Proposal> =
        known.iter().chain(&more).map(|&it| Proposal { state: it.state.min(latest), ..it }).collect();
    both.sort_by_cached_key(|proposal| (proposal.serial, proposal.change.to_string()));
    let joined: Vec<Proposal> =
        both.chunk_by(Proposal::is).filter_map(|alike| alike.iter().copied().reduce(Proposal::joined)).collect();
    let tag = Tag::new(KEY, &joined.iter().map(Proposal::spelled).collect::<Vec<_>>().join(" ; "));
    tag.filter(|_| joined != known).into_iter().for_each(|tag| game.set_tag(tag));
}
