//! Whole games played at random, with enough purpose to reach the rarer rules.

use std::sync::LazyLock;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::*;

pub(super) struct Dice(ChaCha8Rng);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub(super) fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub(super) fn one_of<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub(super) fn any<T: Id>(&mut self) -> T {
        T::from_index(self.below(T::COUNT)).unwrap()
    }

    /// One of `likely` most of the time, and otherwise anything.
    pub(super) fn mostly<T: Id>(&mut self, likely: Set<T>) -> T {
        if likely.is_empty() || self.one_in(5) {
            self.any()
        } else {
            likely.iter().nth(self.below(likely.len())).unwrap()
        }
    }

    fn weighted(&mut self, options: Options, weight: impl Fn(Pick) -> usize) -> Option<Pick> {
        let total: usize = options.iter().map(&weight).sum();
        let mut left = self.below(total.max(1));
        options.iter().find(|&pick| left.checked_sub(weight(pick)).map(|rest| left = rest).is_none())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Fills the map.
    Builder,
    /// Builds wares and beer near merchants, and sells them.
    Trader,
    /// Borrows and spends until income cannot be paid.
    Debtor,
}

impl Style {
    fn weight(self, pick: Pick, table: &Table) -> usize {
        let (me, board) = (table.me(), table.board());
        let when = |wanted: bool, weight| if wanted { weight } else { 1 };
        match pick {
            Pick::Action(ActionKind::Build) => 60,
            Pick::Action(ActionKind::Link) => 35,
            Pick::Action(ActionKind::Develop) => when(table.era() == Era::Rail && table.round() < 3, 40) + 6,
            Pick::Action(ActionKind::Sell) => when(self != Self::Debtor, 60),
            Pick::Action(ActionKind::Loan) if self == Self::Debtor => when(me.income.level() > -6, 100),
            Pick::Action(ActionKind::Loan) => when(me.money < 18 && me.income.level() > -4, 200),
            Pick::Action(ActionKind::Scout) => 4,
            Pick::Industry(industry) if self == Self::Trader => {
                when(Industry::SOLD.contains(industry) || industry == Industry::Brewery, 4)
            }
            Pick::Industry(industry) if self == Self::Builder => when(!Industry::SOLD.contains(industry), 3),
            Pick::Space(space) => when(board.market_access().contains(space.town()), 6),
            Pick::Route(route) => when(board.market_access().overlaps(Area::touched_by(route)), 6),
            _ => 1,
        }
    }

    fn choose(self, view: &View, dice: &mut Dice) -> Move {
        let mut draft = view.draft().unwrap();
        loop {
            // The card comes last, so that it does not narrow the choice of action.
            let options = match draft.onward() {
                Ok(onward) if draft.question() != Some(Question::Card) || !dice.one_in(4) => onward,
                _ => Options { cards: draft.options().cards, ..Options::default() },
            };
            let pick = dice.weighted(options, |pick| self.weight(pick, draft.table())).expect("a draft has a way on");
            draft = draft.pick(pick).unwrap();
            if let Some(mv) = draft.finish() {
                return mv;
            }
        }
    }
}

fn play(seed: u64, players: usize, variant: Variant) -> Game {
    let mut dice = Dice::new(seed);
    let header = Header {
        players: ["Ada", "Ben #2", "Zoë", "李"][..players].iter().map(|name| Name::new(name).unwrap()).collect(),
        seed: Some(Seed(seed.into())),
        tags: Tag::new("title", "A random game").into_iter().collect(),
    };
    let deal = Deal::from_seed(Seed(seed.into()), PlayerCount::new(players).unwrap(), variant);
    let styles =
        [(); 4].map(|()| dice.one_of(&[Style::Builder, Style::Builder, Style::Trader, Style::Trader, Style::Debtor]));
    let mut game = Game::new(header, &deal).unwrap();
    while let Some(view) = game.view() {
        game.play(&styles[view.seat().index()].choose(&view, &mut dice)).unwrap();
    }
    game
}

/// Finished games for two, three and four in turn. One in four is introductory.
pub(super) static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let variant = |seed| if seed % 4 == 3 { Variant::Introductory } else { Variant::Standard };
    (0..240).map(|seed| play(seed, 2 + seed as usize % 3, variant(seed))).collect()
});

/// Each move of a game, with the position in which it was made.
pub(super) fn steps(game: &Game) -> impl Iterator<Item = (Position, &Move)> {
    game.history().moves().scan(Position::new(game.deal()), |position, mv| {
        let next = position.act(mv, &mut |_, _| {}).unwrap().end_turn(&mut |_, _| {});
        Some((std::mem::replace(position, next), mv))
    })
}

/// One in every `stride` of all the positions with a move to make, and the move that was made.
pub(super) fn sample(stride: usize) -> impl Iterator<Item = (Position, &'static Move)> {
    GAMES.iter().flat_map(steps).step_by(stride)
}

pub(super) fn view_of(position: &Position) -> View {
    position.view(position.table().actor())
}

#[test]
fn the_games_reach_the_rare_rules() {
    let entries = || GAMES.iter().flat_map(|game| game.history().entries());
    let actions = |test: fn(&Action) -> bool| {
        entries().filter(|entry| matches!(&entry.mv, Some(Move::Act(action, _)) if test(action))).count()
    };
    let events =
        |test: fn(&Event) -> bool| entries().flat_map(|entry| &entry.events).filter(|event| test(event)).count();
    let tables = |test: fn(&Table) -> bool| entries().filter(|entry| test(&entry.table)).count();
    let counts = [
        ("sales", events(|event| matches!(event, Event::Sold { .. }))),
        ("several sales at once", actions(|action| matches!(action, Action::Sell(sales) if sales.len() > 1))),
        ("Gloucester's bonus", events(|event| matches!(event, Event::Developed { free: true, .. }))),
        ("two rails", actions(|action| matches!(action, Action::Link(Link::TwoRails(..))))),
        ("two coal", actions(|action| matches!(action, Action::Build(build) if build.coal.len() == 2))),
        ("overbuilds", events(|event| matches!(event, Event::Built { replaced: Some(_), .. }))),
        ("shortfalls", events(|event| matches!(event, Event::Liquidated { .. }))),
        ("defaults", events(|event| matches!(event, Event::Defaulted { .. }))),
        ("an empty market", tables(|table| table.coal.cubes() == 0 || table.iron.cubes() == 0)),
        ("25 tiles on the map", tables(|table| table.board.occupied().len() >= 25)),
        ("20 links on the map", tables(|table| table.board.linked().len() >= 20)),
    ];
    assert!(counts.iter().all(|&(_, count)| count >= 20), "{counts:?}");
}

#[test]
fn every_game_has_the_same_number_of_actions() {
    for game in GAMES.iter() {
        let expected = match game.deal().variant() {
            Variant::Standard => [78, 105, 124],
            Variant::Introductory => [38, 51, 60],
        };
        let actions = game.history().moves().filter_map(Move::kind).count();
        assert_eq!(actions, expected[game.header().players.len() - 2]);
    }
}
