//! Who moves on this device.

use brass_rules::{Action, Card, History, Id, Move, Seat, Set};

use super::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// All the people, who hand the device from one to the next.
    Together,
    /// These seats. The other people have devices of their own.
    Claimed(Set<Seat>),
    /// These seats, in a room. All other turns, the bots' too, come from it.
    Room(Set<Seat>),
    /// Whoever holds the device moves for every seat, the bots' too.
    Everyone,
}

impl Turn {
    pub fn seating(&self) -> Seating {
        self.seating
    }

    pub(crate) fn reseat(&mut self, seating: Seating) {
        self.seating = seating;
    }

    /// The seats that people move for, on any device.
    pub fn people(&self) -> Set<Seat> {
        if self.seating == Seating::Everyone { self.table().seats() } else { self.cast.present() }
    }

    /// The seats of the people at this device, even while a bot stands in.
    pub fn own_seats(&self) -> Set<Seat> {
        match self.seating {
            _ if self.game().is_none() => Set::EMPTY,
            Seating::Claimed(seats) | Seating::Room(seats) => seats & self.cast.people(),
            Seating::Together => self.cast.people(),
            Seating::Everyone => self.table().seats(),
        }
    }

    /// The seats that people move for on this device.
    pub fn local_seats(&self) -> Set<Seat> {
        self.own_seats() & self.people()
    }

    pub fn is_in_room(&self) -> bool {
        matches!(self.seating, Seating::Room(_))
    }

    /// Those of some seats whose hands this device has had no right to see, once it has a seat of its own.
    pub fn seats_of_others(&self, seats: Set<Seat>) -> Set<Seat> {
        if self.own_seats().is_empty() { Set::EMPTY } else { seats - self.own_seats() }
    }

    /// The only person at a table of bots.
    pub fn lone_person(&self) -> Option<Seat> {
        self.own_seats().sole().filter(|&seat| self.cast.people() == Set::of(seat))
    }

    /// The person who has this device to themselves, and so needs no hand-over.
    pub fn resident(&self) -> Option<Seat> {
        if self.is_in_room() { self.own_seats().sole() } else { self.lone_person() }
    }

    /// The person to move once the bots have. What bots spend cannot reorder the people, so here they all pass.
    /// It is unknown where a bot's shortfall comes first.
    pub fn next_person(&self) -> Option<Seat> {
        let pass = Move::Act(Action::Pass, Card::all().next().filter(|_| !self.people().is_empty())?);
        let mut future = History::new(*self.table());
        future.end_turn();
        while !self.people().contains(future.table().to_move()?) {
            future.play(&pass).ok()?;
        }
        future.table().to_move()
    }

    /// The first entry of the history that these players have not seen through: the one that ended their
    /// last turn, since it may have ended the round too.
    pub fn first_missed(&self, seats: Set<Seat>) -> usize {
        self.history().entries().iter().rposition(|entry| seats.contains(entry.seat) && entry.mv.is_none()).unwrap_or(0)
    }
}
