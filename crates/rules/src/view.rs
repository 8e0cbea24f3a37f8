//! The part of a game that one player may see.

use crate::{ActionKind, Card, Draft, Hand, Move, Phase, Pick, Refusal, Seat, Set, Space, Table};

/// The table and one player's hand. Legality needs no more, so neither the page nor a bot has
/// to see a hidden card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) table: Table,
    pub(crate) seat: Seat,
    pub(crate) hand: Hand,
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
    #[inline]
    pub fn draft(&self) -> Result<Draft, Refusal> {
        if self.table.actor() == self.seat {
            Draft::new(&self.table, self.hand)
        } else {
            Draft::new(&self.table, self.hand).and(Err(Refusal::NotYourTurn))
        }
    }

    /// Whether this player may make a move now, and if not, why not.
    pub fn check(&self, mv: &Move) -> Result<(), Refusal> {
        self.after(mv).map(drop)
    }

    /// What this player sees after making a move, before any card is drawn.
    pub fn after(&self, mv: &Move) -> Result<Self, Refusal> {
        self.draft()?;
        let mut next = *self;
        next.hand = next.table.apply(self.hand, mv, &mut |_, _| {})?;
        Ok(next)
    }

    /// The spaces on which a card of this hand could build, if its holder were to act on the table as it stands.
    pub fn sites(&self, card: Card) -> Set<Space> {
        let turn = self.table.order.iter().position(|&seat| seat == self.seat).unwrap_or_default() as u8;
        let table = Table { turn, phase: Phase::Acting { left: 1 }, ..self.table };
        let picks = [Pick::Action(ActionKind::Build), Pick::Card(card)];
        let draft = Draft::new(&table, self.hand).and_then(|draft| draft.pick_all(&picks, &mut |_, _| {}));
        draft.map_or(Set::EMPTY, |draft| draft.options().spaces)
    }

    /// Every legal move, with sales as single sales only, since their combinations have no bound.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if let Ok(draft) = self.draft() {
            collect_actions(&draft, &mut moves);
        }
        moves.sort_unstable();
        moves.dedup();
        moves
    }
}

fn collect_actions(draft: &Draft, moves: &mut Vec<Move>) {
    draft.each_completion(&mut |whole| {
        collect_payments(whole, moves);
        if whole.kind() != Some(ActionKind::Sell) {
            collect_actions(whole, moves);
        }
    });
}

fn collect_payments(draft: &Draft, moves: &mut Vec<Move>) {
    moves.extend(draft.finish());
    for paid in draft.card_options().iter().filter_map(|card| draft.pick(Pick::Card(card)).ok()) {
        collect_payments(&paid, moves);
    }
}
