//! Moves that may or may not be legal, made without asking the rules.

use super::games::Dice;
use crate::*;

pub(super) struct Candidates<'a> {
    pub(super) view: &'a View,
    pub(super) dice: &'a mut Dice,
}

impl Candidates<'_> {
    /// A move made of plausible parts.
    pub(super) fn random(&mut self) -> Move {
        let action = match self.dice.below(10) {
            0 => return Move::Scout([self.card(), self.card(), self.card()].into()),
            1 => return Move::Liquidate(self.own_tile()),
            2 => self.dice.one_of(&[Action::Loan, Action::Pass]),
            3 => Action::Link(Link::Canal(self.route())),
            4 => Action::Link(Link::Rail(self.rail())),
            5 => Action::Link(Link::TwoRails(self.rail(), self.rail(), self.source(Resource::Beer))),
            6 => Action::Develop(self.development(), self.dice.one_in(2).then(|| self.development())),
            7 => Action::Sell((0..self.dice.below(3)).map(|_| self.sale()).collect()),
            _ => {
                let industry = self.dice.any();
                let space = self.dice.mostly(Space::accepting(industry));
                let (coal, iron) = (self.sources(Resource::Coal), self.sources(Resource::Iron));
                Action::Build(Build { industry, space, coal, iron })
            }
        };
        Move::Act(action, self.card())
    }

    /// A move with one part changed, added or dropped.
    pub(super) fn near(&mut self, mv: &Move) -> Move {
        let Move::Act(mut action, card) = mv.clone() else { return self.random() };
        match (&mut action, self.dice.below(6)) {
            (_, 0) | (Action::Loan | Action::Pass, _) => return Move::Act(action, self.card()),
            (Action::Build(build), 1) => build.industry = self.dice.any(),
            (Action::Build(build), 2) => build.space = self.dice.mostly(build.space.town().spaces()),
            (Action::Build(build), 3) => build.space = self.dice.mostly(Space::accepting(build.industry)),
            (Action::Build(build), 4) => build.coal = self.sources(Resource::Coal),
            (Action::Build(build), _) => build.iron = self.sources(Resource::Iron),
            (Action::Link(link), part) => *link = self.near_link(*link, part),
            (Action::Develop(first, Some(second)), 1) => std::mem::swap(first, second),
            (Action::Develop(first, _), 2) => *first = self.development(),
            (Action::Develop(_, second), _) => *second = Some(self.development()),
            (Action::Sell(sales), 1) => sales[0].to = self.stall(),
            (Action::Sell(sales), 2) => sales[0].beer = self.sources(Resource::Beer),
            (Action::Sell(sales), 3) => sales[0].bonus = self.dice.one_in(2).then(|| self.dice.any()),
            (Action::Sell(sales), 4) => sales.reverse(),
            (Action::Sell(sales), _) => sales.push(self.sale()),
        }
        Move::Act(action, card)
    }

    fn near_link(&mut self, link: Link, part: usize) -> Link {
        match (link, part) {
            (Link::Canal(route), 1) => Link::Rail(Rail { route, ..self.rail() }),
            (Link::Canal(_), _) => Link::Canal(self.route()),
            (Link::Rail(rail), 1) => Link::Canal(rail.route),
            (Link::Rail(rail), 2) => Link::Rail(Rail { route: self.route(), ..rail }),
            (Link::Rail(rail), 3) => Link::Rail(Rail { coal: self.source(Resource::Coal), ..rail }),
            (Link::Rail(rail), _) => Link::TwoRails(rail, self.rail(), self.source(Resource::Beer)),
            (Link::TwoRails(first, second, beer), 1 | 2) => Link::TwoRails(second, first, beer),
            (Link::TwoRails(first, _, beer), 3) => Link::TwoRails(first, self.rail(), beer),
            (Link::TwoRails(first, second, _), _) => Link::TwoRails(first, second, self.source(Resource::Beer)),
        }
    }

    fn card(&mut self) -> Card {
        self.dice.mostly(self.view.hand().kinds())
    }

    fn own_tile(&mut self) -> Space {
        self.dice.mostly(self.view.table().board().tiles_of(self.view.seat()))
    }

    fn route(&mut self) -> Route {
        self.dice.mostly(self.view.table().board().network(self.view.seat()).routes())
    }

    fn stall(&mut self) -> Stall {
        self.dice.mostly(self.view.table().merchants().trading())
    }

    fn source(&mut self, resource: Resource) -> Source {
        let other = if resource == Resource::Beer { Source::Merchant } else { Source::Market };
        self.dice.mostly(Source::tiles(self.view.table().board().stocked(resource)) | Set::of(other))
    }

    fn sources(&mut self, resource: Resource) -> Sources {
        let list: Vec<Source> = (0..self.dice.below(3)).map(|_| self.source(resource)).collect();
        Sources::new(&list).unwrap()
    }

    fn rail(&mut self) -> Rail {
        Rail { route: self.route(), coal: self.source(Resource::Coal) }
    }

    fn development(&mut self) -> Development {
        Development { industry: self.dice.any(), iron: self.source(Resource::Iron) }
    }

    fn sale(&mut self) -> Sale {
        let bonus = self.dice.one_in(5).then(|| self.dice.any());
        Sale { space: self.own_tile(), to: self.stall(), beer: self.sources(Resource::Beer), bonus }
    }
}
