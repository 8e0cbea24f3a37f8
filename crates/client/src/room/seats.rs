//! Which device holds each seat, and the requests to move one.

use std::collections::BTreeMap;

use brass_room::Device;
use brass_rules::{Id, Seat, Set};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seats {
    holders: BTreeMap<Seat, Device>,
    claims: Vec<Claim>,
    /// The hands that each device has had the right to see.
    seen: BTreeMap<Device, Set<Seat>>,
}

/// A device's request for a seat that another holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Claim {
    pub device: Device,
    pub seat: Seat,
    agreed: Set<Seat>,
}

impl Seats {
    pub(super) fn new(holders: &[Option<Device>], people: Set<Seat>) -> Self {
        let mut seats = Self::default();
        for seat in people {
            holders.get(seat.index()).copied().flatten().into_iter().for_each(|device| seats.give(seat, device));
        }
        seats
    }

    pub fn of(&self, device: Device) -> Set<Seat> {
        self.held().filter(|seat| self.holders[&seat] == device)
    }

    pub fn held(&self) -> Set<Seat> {
        self.holders.keys().copied().collect()
    }

    pub fn holder(&self, seat: Seat) -> Option<Device> {
        self.holders.get(&seat).copied()
    }

    pub fn asked_by(&self, device: Device) -> Set<Seat> {
        self.claims.iter().filter(|claim| claim.device == device).map(|claim| claim.seat).collect()
    }

    /// The first request that it is for a device to answer.
    pub fn put_to(&self, device: Device) -> Option<Claim> {
        self.claims.iter().copied().find(|claim| self.may_answer(claim, device))
    }

    pub(super) fn seen_by(&self, device: Device) -> Set<Seat> {
        self.seen.get(&device).copied().unwrap_or_default()
    }

    /// A free seat is given at once.
    pub(super) fn claim(&mut self, device: Device, wanted: Set<Seat>) {
        self.claims.retain(|claim| claim.device != device);
        self.holders.retain(|&seat, holder| *holder != device || wanted.contains(seat));
        for seat in wanted - self.of(device) {
            match self.holder(seat) {
                None => self.give(seat, device),
                Some(_) => self.claims.push(Claim { device, seat, agreed: Set::EMPTY }),
            }
        }
    }

    /// A seat moves at its holder's word or, since that device may be lost, at the word of all others who are `present`.
    pub(super) fn answer(&mut self, by: Device, asked: (Device, Seat), accept: bool, present: Set<Seat>) -> Option<()> {
        let at = self.claims.iter().position(|it| (it.device, it.seat) == asked && self.may_answer(it, by))?;
        let (own, holder) = (self.of(by), self.holder(asked.1));
        let others = (present & self.held()).filter(|seat| self.holder(seat) != holder);
        self.claims[at].agreed |= own;
        if !accept {
            self.claims.remove(at);
        } else if holder.is_none_or(|it| it == by) || !others.is_empty() && (others - self.claims[at].agreed).is_empty()
        {
            self.give(asked.1, asked.0);
        }
        Some(())
    }

    /// A device that has had one seat gets a second only from its holder.
    fn may_answer(&self, claim: &Claim, device: Device) -> bool {
        let is_newcomer = (self.seen_by(claim.device) - Set::of(claim.seat)).is_empty();
        self.holder(claim.seat) == Some(device) || is_newcomer && !(self.of(device) - claim.agreed).is_empty()
    }

    fn give(&mut self, seat: Seat, device: Device) {
        self.holders.insert(seat, device);
        self.claims.retain(|claim| claim.seat != seat);
        *self.seen.entry(device).or_default() |= Set::of(seat);
    }
}
