//! How one game went for the one person who played it on this device.

use brass_rules::{Game, Header, Id, Seat, Set, Variant, Vp};
use brass_worker::protocol::Tenths;
use serde::{Deserialize, Serialize};

use crate::game::{Cast, Player, proposal, tags, take_back};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outcome {
    /// In seconds since 1970.
    pub finished: u32,
    pub introductory: bool,
    pub vp: Vp,
    pub won: bool,
    pub rivals: Vec<(Player, Vp)>,
    pub hints: bool,
    pub take_backs: bool,
    /// The mean loss of a turn, once it has been reviewed.
    pub loss: Option<Tenths>,
    /// The date whose deal it was.
    pub daily: Option<String>,
}

impl Outcome {
    /// The seat whose result a game is, given those `claimed` on this device. A branch, a copy and a game in which a
    /// bot stood in are nobody's, and so is one that several people played here.
    pub fn seat_in(header: &Header, claimed: Set<Seat>) -> Option<Seat> {
        let counts =
            !(tags::is_copy(header) || tags::branched_at(header).is_some() || proposal::has_had_stand_in(header));
        let people = Cast::of(header).people();
        if claimed.is_empty() { people } else { claimed & people }.sole().filter(|_| counts)
    }

    /// The game must be over.
    pub fn of(game: &Game, seat: Seat, finished: u32) -> Self {
        let (table, header, cast) = (game.table(), game.header(), Cast::of(game.header()));
        let movers: Vec<Seat> =
            game.history().entries().iter().filter(|it| it.mv.is_some()).map(|it| it.seat).collect();
        let rivals = table.seats() - Set::of(seat);
        Self {
            finished,
            introductory: table.variant() == Variant::Introductory,
            vp: table.player(seat).vp,
            won: table.winners().contains(seat),
            rivals: rivals.iter().map(|rival| (cast.players()[rival.index()], table.player(rival).vp)).collect(),
            hints: tags::hinted_at(header).iter().any(|&at| movers.get(at) == Some(&seat)),
            take_backs: take_back::count(header) > 0,
            loss: None,
            daily: tags::daily_date(header).map(str::to_owned),
        }
    }

    pub fn players(&self) -> usize {
        self.rivals.len() + 1
    }

    pub fn had_help(&self) -> bool {
        self.hints || self.take_backs
    }

    pub(super) fn is_same_result(&self, other: &Self) -> bool {
        *self == Self { finished: self.finished, loss: self.loss, ..other.clone() }
    }
}
