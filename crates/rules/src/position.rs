//! The whole state of a game, and the part of it that one player may see.

use std::collections::BTreeSet;

use crate::components::PerSeat;
use crate::event::Sink;
use crate::{Deal, Draft, Hand, Id, Move, Options, Pick, Refusal, Seat, Set, Table};

/// The table, with the hands and decks. It is small and `Copy`, so a search can keep many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) table: Table,
    pub(crate) hands: PerSeat<Hand>,
    pub(crate) deal: Deal,
}

impl Position {
    /// The position after setup.
    pub fn new(deal: &Deal) -> Self {
        let table = Table::new(deal.variant(), *deal.merchants());
        let mut position = Self { table, hands: PerSeat::default(), deal: *deal };
        position.deal_hands();
        position
    }

    /// What everyone can see.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// A player's cards.
    pub fn hand(&self, seat: Seat) -> &Hand {
        &self.hands[seat]
    }

    /// What one player can see.
    pub fn view(&self, seat: Seat) -> View {
        View { table: self.table, seat, hand: self.hands[seat] }
    }

    /// The position after a move. It reveals nothing hidden: cards are drawn by [`Self::end_turn`].
    ///
    /// After a refusal, any events that reached `sink` did not happen.
    pub fn act(&self, mv: &Move, sink: Sink) -> Result<Self, Refusal> {
        let seat = self.table.actor();
        let mut next = *self;
        (next.table, next.hands[seat]) = self.table.act_holding(self.hands[seat], mv, sink)?;
        Ok(next)
    }

    /// The position after a complete turn is ended. See [`Table::end_turn`].
    pub fn end_turn(&self, sink: Sink) -> Self {
        let mut next = Self { table: self.table.end_turn(sink), ..*self };
        if next.table.era == self.table.era {
            let deck = self.deal.cards(self.table.era);
            let top = |table: &Table| deck.len() - usize::from(table.deck);
            next.hands[self.table.actor()].add(&deck[top(&self.table)..top(&next.table)]);
        } else {
            next.deal_hands();
        }
        next
    }

    /// S4, E5.
    fn deal_hands(&mut self) {
        for seat in self.table.seats() {
            self.hands[seat] = Hand::of(&self.deal.cards(self.table.era)[seat.index() * Hand::FULL..][..Hand::FULL]);
        }
    }
}

/// The table and one player's hand. Legality needs no more, so neither the page nor a bot has
/// to see a hidden card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    table: Table,
    seat: Seat,
    hand: Hand,
}

impl View {
    /// What everyone can see.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Whose view it is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Their cards.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// An empty draft of this player's next move.
    pub fn draft(&self) -> Result<Draft, Refusal> {
        let draft = Draft::new(self.table, self.hand)?;
        if self.table.actor() == self.seat { Ok(draft) } else { Err(Refusal::NotYourTurn) }
    }

    /// Whether this player may make a move now, and if not, why not.
    pub fn check(&self, mv: &Move) -> Result<(), Refusal> {
        self.draft()?;
        self.table.act_holding(self.hand, mv, &mut |_, _| {}).map(drop)
    }

    /// Every legal move, with sales as single sales only, since their combinations have no bound.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = BTreeSet::new();
        if let Ok(draft) = self.draft() {
            collect_moves(&draft, &mut moves);
        }
        moves.into_iter().collect()
    }
}

/// Takes the picks in one fixed order (industry, space, sources, cards), to reach each move about once.
fn collect_moves(draft: &Draft, moves: &mut BTreeSet<Move>) {
    use crate::Question::{Card, Forfeit, Site, Ware};

    let question = draft.question();
    let mut options = draft.options();
    if question != Some(Card) {
        options.cards = Set::EMPTY;
    }
    if !draft.cards().is_empty() {
        options = Options { cards: options.cards, ..Options::default() };
    }
    let building = question == Some(Site) && options.industries.is_empty();
    if !building && !matches!(question, Some(Ware | Forfeit)) {
        options.spaces = Set::EMPTY;
    }
    moves.extend(draft.finish());
    for next in options.iter().filter_map(|pick: Pick| draft.pick(pick).ok()) {
        collect_moves(&next, moves);
    }
}
