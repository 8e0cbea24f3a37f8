//! What a puzzle is about.

use brass_rules::{Action, ActionKind, Event, History, Link, Move, Resource, Source, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    LastRound,
    Overbuilding,
    Order,
    Selling,
    Beer,
    Markets,
    TwoRails,
}

/// A whole turn, and what came of it.
pub struct Played(History);

impl Played {
    pub fn of(table: &Table, moves: &[Move]) -> Option<Self> {
        let mut history = History::new(*table);
        moves.iter().try_for_each(|mv| history.act(mv)).ok().map(|()| Self(history))
    }

    /// Whether both take the same actions and place the same pieces, wherever their cubes came from.
    pub fn is_like(&self, other: &Self) -> bool {
        let pieces = |turn: &Self| {
            let (table, seat) = (turn.0.table(), turn.0.entries()[0].seat);
            let sold = turn.count(|event| matches!(event, Event::Sold { .. }));
            let kinds: Vec<_> = table.board().tiles(seat).map(|(space, tile)| (space, tile.kind)).collect();
            (kinds, table.board().linked(), table.player(seat).mat, sold, turn.takes(ActionKind::Loan))
        };
        pieces(self) == pieces(other)
    }

    fn count(&self, is_it: impl Fn(Event) -> bool) -> usize {
        self.0.entries().iter().flat_map(|entry| &entry.events).filter(|&&event| is_it(event)).count()
    }

    fn takes(&self, action: ActionKind) -> bool {
        self.0.moves().any(|mv| mv.kind() == Some(action))
    }

    /// Whether each action has a point that a player can see on the board.
    fn is_concrete(&self) -> bool {
        ![ActionKind::Pass, ActionKind::Scout, ActionKind::Develop].iter().any(|&it| self.takes(it))
            && !self.is_early_choice_of_links()
    }

    /// Early in an era, which link is best depends on tiles that nobody has built yet.
    fn is_early_choice_of_links(&self) -> bool {
        let only_links =
            self.takes(ActionKind::Link) && !self.takes(ActionKind::Build) && !self.takes(ActionKind::Sell);
        only_links && self.0.table_before(0).actions_after_round() >= 8
    }

    /// Whether it takes a loan that its other action does not need.
    fn has_spare_loan(&self) -> bool {
        self.takes(ActionKind::Loan) && self.0.moves().all(|mv| self.0.table_before(0).act(mv, &mut |_, _| {}).is_ok())
    }
}

impl Theme {
    pub const ALL: [Self; 7] =
        [Self::LastRound, Self::Overbuilding, Self::Order, Self::Selling, Self::Beer, Self::Markets, Self::TwoRails];

    pub fn id(self) -> &'static str {
        ["last-round", "overbuilding", "order", "selling", "beer", "markets", "two-rails"][self as usize]
    }

    pub fn may_arise(self, table: &Table) -> bool {
        // Only the last to move can be sure of their place.
        table.is_final_round() == (self == Self::LastRound) && (self != Self::Order || table.yet_to_move().is_empty())
    }

    /// `others` are the simple bot's turn and the next best.
    pub fn fits(self, answer: &Played, others: &[Played]) -> bool {
        let (seat, before) = (answer.0.entries()[0].seat, answer.0.table_before(0));
        let has = |is_it: &dyn Fn(Event) -> bool| answer.count(is_it) > 0;
        let place = |turn: &Played| *turn.0.table().next_places().start();
        let is_in_answer = match self {
            Self::LastRound => true,
            Self::Overbuilding => has(&|event| matches!(event, Event::Built { replaced: Some(_), .. })),
            Self::Order => place(answer) == 1 && others.iter().all(|other| place(other) > 1),
            Self::Selling => has(&|event| matches!(event, Event::Sold { .. })),
            // A rival's beer, or some that has only just been brewed.
            Self::Beer => has(&|event| match event {
                Event::Consumed { resource: Resource::Beer, source: Source::Tile(space), owner, .. } => {
                    owner != Some(seat) || !before.board().stocked(Resource::Beer).contains(space)
                }
                _ => false,
            }),
            Self::Markets => has(&|event| matches!(event, Event::Supplied { cubes: 3.., .. })),
            Self::TwoRails => answer.0.moves().any(|mv| matches!(mv, Move::Act(Action::Link(Link::TwoRails(..)), _))),
        };
        // A loan spends nothing, which is its point in a puzzle about the order.
        let has_point = answer.is_concrete() && (self == Self::Order || !answer.has_spare_loan());
        self.may_arise(before) && has_point && is_in_answer
    }
}

#[cfg(test)]
mod tests {
    use brass_bots::whole_turns;
    use brass_rules::share;

    use super::*;

    #[test]
    fn every_shipped_answer_has_its_theme() {
        for line in include_str!("../../../../public/puzzles.txt").lines() {
            let [_, theme, _, code] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
            let history = share::open(&format!("link#{code}")).unwrap().history().clone();
            let (_, turn) = whole_turns(&history).pop().unwrap();
            let answer: Vec<Move> = history.moves().skip(turn.start).cloned().collect();
            let answer = Played::of(history.rewound(turn.start).table(), &answer).unwrap();
            assert!(Theme::ALL.iter().any(|it| it.id() == theme && it.fits(&answer, &[])), "{line}");
        }
    }
}
