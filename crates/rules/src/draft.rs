//! A move, put together one pick at a time.

use crate::action::{Building, Developing, Forfeiting, Linking, Plain, Selling, Steps};
use crate::event::Sink;
use crate::{ActionKind, Card, Hand, Move, Need, Options, Phase, Pick, Question, Refusal, Resource, Set, Table};

/// A move in the making. It has no dead ends: whatever it accepts can be finished.
///
/// Get one from [`View::draft`](crate::View::draft).
#[derive(Clone, Debug)]
pub struct Draft {
    /// The table with the picks so far carried out.
    table: Table,
    hand: Hand,
    /// The cards picked, which are still in `hand`.
    cards: Hand,
    work: Option<Work>,
}

#[derive(Clone, Debug)]
enum Work {
    Build(Building),
    Link(Linking),
    Develop(Developing),
    Sell(Selling),
    Plain(Plain),
    Forfeit(Forfeiting),
}

impl Work {
    fn steps(&self) -> &dyn Steps {
        match self {
            Self::Build(steps) => steps,
            Self::Link(steps) => steps,
            Self::Develop(steps) => steps,
            Self::Sell(steps) => steps,
            Self::Plain(steps) => steps,
            Self::Forfeit(steps) => steps,
        }
    }

    fn steps_mut(&mut self) -> &mut dyn Steps {
        match self {
            Self::Build(steps) => steps,
            Self::Link(steps) => steps,
            Self::Develop(steps) => steps,
            Self::Sell(steps) => steps,
            Self::Plain(steps) => steps,
            Self::Forfeit(steps) => steps,
        }
    }
}

impl Draft {
    pub(crate) fn new(table: Table, hand: Hand) -> Result<Self, Refusal> {
        let work = match table.phase {
            Phase::Acting { .. } => None,
            Phase::Shortfall => Some(Work::Forfeit(Forfeiting::default())),
            Phase::Acted | Phase::Settled => return Err(Refusal::TurnComplete),
            Phase::Over => return Err(Refusal::GameOver),
        };
        Ok(Self { table, hand, cards: Hand::default(), work })
    }

    /// The table as it would stand after the picks so far.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The cards picked so far.
    pub fn cards(&self) -> &[Card] {
        self.cards.cards()
    }

    /// What must be picked next, or `None` if the move can be finished as it is.
    pub fn question(&self) -> Option<Question> {
        let Some(work) = &self.work else { return Some(Question::Action) };
        work.steps().question(&self.table).or((self.cards_wanted() > 0).then_some(Question::Card))
    }

    /// Every pick that is accepted now: answers to the question, cards, and, once an action is
    /// whole, a further rail, development or sale.
    pub fn options(&self) -> Options {
        let mut options = self.onward().unwrap_or_default();
        if self.cards_wanted() > 0 {
            let spare = self.spare_cards();
            options.cards = self
                .work
                .as_ref()
                .map_or(Ok(spare), |work| work.steps().payers(&self.table, spare))
                .unwrap_or_default();
        }
        options
    }

    /// The options other than cards, or why there are none. Once an action is whole, this tells
    /// why it cannot be extended.
    pub fn onward(&self) -> Result<Options, Refusal> {
        let Some(work) = &self.work else {
            let actions = Set::ALL.filter(|kind| self.pick(Pick::Action(kind)).is_ok());
            return Ok(Options { actions, ..Options::default() });
        };
        match self.need() {
            Some(need) => Ok(Options { sources: self.table.sources(need), ..Options::default() }),
            None => work.steps().options(&self.table, self.possible_payers()),
        }
    }

    /// The draft with one more pick.
    pub fn pick(&self, pick: Pick) -> Result<Self, Refusal> {
        self.pick_all(&[pick], &mut |_, _| {})
    }

    /// The draft with several more picks. A refusal is about them as a whole: asked to build on a
    /// space, it says what is wrong with that space, not with building in general.
    pub fn pick_all(&self, picks: &[Pick], sink: Sink) -> Result<Self, Refusal> {
        let mut next = self.clone();
        picks.iter().try_for_each(|&pick| next.step(pick, sink))?;
        // Every other question is asked only once it is known to have an answer.
        if let Some(Question::Site | Question::Route | Question::Development | Question::Ware | Question::Buyer(_)) =
            next.question()
        {
            next.onward()?;
        }
        Ok(next)
    }

    /// The move, if no question is open.
    pub fn finish(&self) -> Option<Move> {
        self.work.as_ref().filter(|_| self.question().is_none())?.steps().finish(self.cards())
    }

    /// Carries out a pick in place, without looking ahead. A refusal spoils the draft.
    pub(crate) fn step(&mut self, pick: Pick, sink: Sink) -> Result<(), Refusal> {
        let payers = self.possible_payers();
        match (pick, &mut self.work) {
            (Pick::Action(_) | Pick::Card(_), Some(Work::Forfeit(_))) => Err(Refusal::ShortfallFirst),
            (Pick::Card(card), _) => self.take_card(card),
            (Pick::Action(kind), None) => self.begin(kind, sink),
            (_, None) => Err(Refusal::OutOfPlace),
            (_, Some(work)) => work.steps_mut().pick(pick, &mut self.table, payers, sink),
        }
    }

    /// The cubes or barrels that must be found next.
    pub(crate) fn need(&self) -> Option<Need> {
        match self.work.as_ref()?.steps().question(&self.table)? {
            Question::Source(need) => Some(need),
            _ => None,
        }
    }

    /// Checks that exactly this many of a resource are needed next.
    pub(crate) fn expect(&self, resource: Resource, named: usize) -> Result<(), Refusal> {
        let needed = self.need().filter(|need| need.resource == resource).map_or(0, |need| usize::from(need.count));
        if needed == named { Ok(()) } else { Err(Refusal::WrongCount { resource, needed, named }) }
    }

    /// Uses up the cards and the action (T3), and gives the table and the hand that result.
    pub(crate) fn conclude(mut self) -> Result<(Table, Hand), Refusal> {
        if self.question().is_some() {
            return Err(Refusal::Incomplete);
        }
        for &card in self.cards.cards() {
            self.hand.remove(card);
            self.table.me_mut().hand_size -= 1;
        }
        if let Some(Work::Plain(Plain::Scout)) = self.work {
            self.hand.add(&[Card::WILD_LOCATION, Card::WILD_INDUSTRY]);
            self.table.me_mut().hand_size += 2;
        }
        self.table.count_move();
        Ok((self.table, self.hand))
    }

    fn begin(&mut self, kind: ActionKind, sink: Sink) -> Result<(), Refusal> {
        self.work = Some(match kind {
            ActionKind::Build => Work::Build(Building::new(&self.table)),
            ActionKind::Link => Work::Link(Linking::First),
            ActionKind::Develop => Work::Develop(Developing::default()),
            ActionKind::Sell => Work::Sell(Selling::default()),
            ActionKind::Loan => Work::Plain(Plain::loan(&mut self.table, sink)?),
            ActionKind::Scout => Work::Plain(Plain::scout(&self.table, &self.hand)?),
            ActionKind::Pass => Work::Plain(Plain::Pass),
        });
        Ok(())
    }

    fn take_card(&mut self, card: Card) -> Result<(), Refusal> {
        if self.cards_wanted() == 0 {
            return Err(Refusal::OutOfPlace);
        }
        let card_alone = Set::of(card).keep(self.spare_cards(), Refusal::NotInHand)?;
        // While a site is open, the look-ahead judges the card together with the later picks.
        if let Some(work) = self.work.as_ref().filter(|_| self.question() != Some(Question::Site)) {
            work.steps().payers(&self.table, card_alone)?;
        }
        self.cards.add(&[card]);
        Ok(())
    }

    /// How many more cards must be picked.
    pub fn cards_wanted(&self) -> usize {
        self.work.as_ref().map_or(1, |work| work.steps().card_count()) - self.cards().len()
    }

    /// The cards of which a copy is in hand and not yet picked.
    fn spare_cards(&self) -> Set<Card> {
        let mut spare = self.hand;
        self.cards().iter().for_each(|&card| _ = spare.remove(card));
        spare.kinds()
    }

    fn possible_payers(&self) -> Set<Card> {
        if self.cards().is_empty() { self.hand.kinds() } else { self.cards.kinds() }
    }
}
