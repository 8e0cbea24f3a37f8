//! Checks and carries out a whole move, by taking a draft through its picks.

use crate::event::Sink;
use crate::{Action, Development, Draft, Hand, Link, Move, Phase, Pick, Rail, Refusal, Resource, Sale, Source, Table};

impl Table {
    /// The table after a move, for an onlooker: the move's cards are taken to be in hand.
    pub fn act(&self, mv: &Move, sink: Sink) -> Result<Self, Refusal> {
        let mut table = *self;
        table.apply(Hand::of(mv.cards()), mv, sink)?;
        Ok(table)
    }

    /// The picks that take an empty draft to a move: its action, its cards, and then the rest.
    pub fn picks(&self, mv: &Move) -> Result<Vec<Pick>, Refusal> {
        let (mut table, mut picks) = (*self, Vec::new());
        table.run(Hand::of(mv.cards()), mv, &mut |_, _| {}, |pick| picks.push(pick))?;
        Ok(picks)
    }

    /// Makes a move from a hand, and gives the hand that is left. A refused move changes nothing.
    pub(crate) fn apply(&mut self, hand: Hand, mv: &Move, sink: Sink) -> Result<Hand, Refusal> {
        self.run(hand, mv, sink, |_| {})
    }

    fn run(&mut self, hand: Hand, mv: &Move, sink: Sink, note: impl FnMut(Pick)) -> Result<Hand, Refusal> {
        let mut draft = Draft::new(self, hand)?;
        let mut run = Run { draft: &mut draft, sink, note };
        if let Some(kind) = mv.kind() {
            run.pick(Pick::Action(kind))?;
        }
        mv.cards().iter().try_for_each(|&card| run.pick(Pick::Card(card)))?;
        match mv {
            Move::Act(action, _) => run.action(action)?,
            Move::Scout(_) => {}
            Move::Liquidate(_) if self.phase != Phase::Shortfall => return Err(Refusal::NoShortfall),
            Move::Liquidate(space) => run.pick(Pick::Space(*space))?,
        }
        let left = draft.conclude()?;
        *self = *draft.table();
        Ok(left)
    }
}

struct Run<'a, N> {
    draft: &'a mut Draft,
    sink: Sink<'a>,
    note: N,
}

impl<N: FnMut(Pick)> Run<'_, N> {
    fn pick(&mut self, pick: Pick) -> Result<(), Refusal> {
        (self.note)(pick);
        self.draft.step(pick, self.sink)
    }

    fn action(&mut self, action: &Action) -> Result<(), Refusal> {
        match action {
            Action::Build(build) => {
                self.pick(Pick::Industry(build.industry))?;
                self.pick(Pick::Space(build.space))?;
                self.supply(Resource::Coal, &build.coal)?;
                self.supply(Resource::Iron, &build.iron)
            }
            Action::Link(Link::Canal(route)) => {
                self.pick(Pick::Route(*route))?;
                self.supply(Resource::Coal, &[])
            }
            Action::Link(Link::Rail(rail)) => self.rail(*rail),
            Action::Link(Link::TwoRails(first, second, beer)) => {
                self.rail(*first)?;
                self.rail(*second)?;
                self.supply(Resource::Beer, &[*beer])
            }
            Action::Develop(first, second) => {
                std::iter::once(first).chain(second).try_for_each(|&step| self.develop(step))
            }
            Action::Sell(sales) => sales.iter().try_for_each(|&sale| self.sale(sale)),
            Action::Loan | Action::Pass => Ok(()),
        }
    }

    fn rail(&mut self, rail: Rail) -> Result<(), Refusal> {
        self.pick(Pick::Route(rail.route))?;
        self.supply(Resource::Coal, &[rail.coal])
    }

    fn develop(&mut self, development: Development) -> Result<(), Refusal> {
        self.pick(Pick::Industry(development.industry))?;
        self.supply(Resource::Iron, &[development.iron])
    }

    fn sale(&mut self, sale: Sale) -> Result<(), Refusal> {
        self.pick(Pick::Space(sale.space))?;
        self.pick(Pick::Stall(sale.to))?;
        self.supply(Resource::Beer, &sale.beer)?;
        sale.bonus.map_or(Ok(()), |industry| self.pick(Pick::Industry(industry)))
    }

    /// A list of sources has no order, but the nearer mine must be emptied first.
    fn supply(&mut self, resource: Resource, sources: &[Source]) -> Result<(), Refusal> {
        self.draft.expect(resource, sources.len())?;
        if let &[first, second] = sources
            && !self.draft.onward()?.sources.contains(first)
        {
            return [second, first].into_iter().try_for_each(|source| self.pick(Pick::Source(source)));
        }
        sources.iter().try_for_each(|&source| self.pick(Pick::Source(source)))
    }
}
