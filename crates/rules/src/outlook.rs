//! What the rules imply about the near future, for advising a player.

use std::ops::RangeInclusive;

use crate::{Area, Card, CardFace, Id, Industry, Location, Money, Phase, Resource, Seat, Set, Space, Table};

impl Area {
    /// Where a network lets its owner build and lay links: within itself or, if it is empty, anywhere (B2, L1).
    pub fn or_everywhere(self) -> Self {
        if self.is_empty() { Self::EVERYWHERE } else { self }
    }
}

impl Card {
    /// The spaces that it reaches for an industry, where an industry card reaches `in_network` (B2).
    pub fn reach(self, industry: Industry, in_network: Set<Space>) -> Set<Space> {
        if self.shown_industries().contains(industry) { in_network } else { self.named_spaces() }
    }
}

impl Table {
    /// How many actions a player has in an era whose every turn has two (T1, T7).
    pub fn actions_per_era(&self) -> u8 {
        2 * self.player_count.rounds()
    }

    /// How many actions a player has in the era's later rounds (T1, T7).
    pub fn actions_after_round(&self) -> u8 {
        2 * (self.player_count.rounds() - self.round)
    }

    /// How many actions a player has in the eras still to come.
    pub fn actions_after_era(&self) -> u8 {
        if self.is_last_era() { 0 } else { self.actions_per_era() }
    }

    /// How many more times income is collected, counting this round (R2).
    pub fn paydays_left(&self) -> u8 {
        (self.actions_after_round() + self.actions_after_era()) / 2
    }

    /// What a player has yet to collect, or pay, for this round (R2).
    pub fn income_due(&self, seat: Seat) -> Money {
        let is_paid = matches!(self.phase, Phase::Shortfall | Phase::Settled);
        if is_paid || self.is_final_round() { 0 } else { self.player(seat).income.level() }
    }

    /// Other players' breweries whose beer a player could use in a town (C5).
    pub fn rivals_beer_at(&self, seat: Seat, town: Location) -> Set<Space> {
        (self.board.stocked(Resource::Beer) - self.board.tiles_of(seat)) & self.board.connected(Area::of(town)).spaces()
    }

    /// The empty spaces in towns where a player may still have a tile (B5).
    pub fn vacancies_for(&self, seat: Seat) -> Set<Space> {
        Set::ALL - self.board.occupied() - self.crowded_for(seat)
    }

    /// The link icons that a location shows now (E1).
    pub fn link_icons_at(&self, location: Location) -> u8 {
        let flipped = location.spaces() & self.board.flipped();
        location.printed_link_icons() + flipped.iter().map(|space| self.board.kind(space).spec().link_icons).sum::<u8>()
    }

    /// The places, from 1, that the player to move can have in the next round if they spend no
    /// more. It depends on what the players yet to move will spend (R1).
    pub fn next_places(&self) -> RangeInclusive<usize> {
        let ahead: Set<Seat> = self.next_order().take_while(|&seat| seat != self.actor()).collect();
        let undecided: Set<Seat> = self.yet_to_move().iter().copied().collect();
        (ahead - undecided).len() + 1..=ahead.len() + 1
    }

    /// The place, from 1, that a player would have in the next round if they had spent this much, and nobody spent any
    /// more (R1).
    pub fn next_place_at(&self, seat: Seat, spent: Money) -> usize {
        let mut table = *self;
        table.players[seat].spent = spent;
        table.next_order().take_while(|&other| other != seat).count() + 1
    }

    /// In the last two rounds before the rail era, the tiles that will not see it (E3).
    pub fn tiles_about_to_leave(&self) -> Set<Space> {
        let soon = !self.is_last_era() && self.round + 1 >= self.player_count.rounds();
        if soon { self.board.obsolete_tiles() } else { Set::EMPTY }
    }

    /// How far a player would fall short if the round ended now (R2, R3).
    pub fn coming_shortfall(&self, seat: Seat) -> Option<Money> {
        let player = self.player(seat);
        let balance = player.money + player.income.level();
        (balance < 0 && !self.is_final_round()).then_some(-balance)
    }

    /// Whether a player might yet build with a card in this era: it reaches a space that is empty,
    /// or holds a tile that they could one day overbuild.
    pub fn has_use_for(&self, seat: Seat, card: Card) -> bool {
        let spaces = if let CardFace::Location(town) = card.face() { town.spaces() } else { Set::ALL };
        card.is_wild()
            || Industry::all().filter(|&industry| card.can_build(industry)).any(|industry| {
                let Some(best) = self.player(seat).mat.stack(industry).last() else { return false };
                let traded = industry.produces().and_then(|resource| self.market(resource)).is_some();
                (spaces & Space::accepting(industry)).iter().any(|space| {
                    self.board.tile(space).is_none_or(|tile| {
                        tile.kind.industry() == industry && tile.kind < best && (tile.owner == seat || traded)
                    })
                })
            })
    }
}
