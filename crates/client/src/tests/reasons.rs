//! Whatever is refused, the reason that is given is true. The claims are checked against the board, not the rules' verdicts.

use std::collections::BTreeSet;

use brass_rules::{
    ActionKind, Area, Card, Era, Id, Industry, Location, Pick, Refusal, Resource, Route, Seat, Set, Source, Space,
    Table, record,
};

use crate::mode::OpenGame;
use crate::scene::bar::Bar;
use crate::testing::{CASES, case};
use crate::turn::{Composer, Obstacle, Target};

struct Scene<'a> {
    table: &'a Table,
    seat: Seat,
    /// The cards and the industries that the taps so far leave open.
    cards: Vec<Card>,
    industries: Set<Industry>,
}

impl Scene<'_> {
    fn is_in_network(&self, area: Area) -> bool {
        let network = self.table.board().network(self.seat);
        network.is_empty() || network.overlaps(area)
    }

    fn reaches(&self, card: Card, industry: Industry, town: Location) -> bool {
        !(card.named_spaces() & town.spaces()).is_empty()
            || card.shown_industries().contains(industry) && self.is_in_network(Area::of(town))
    }

    fn sites(&self) -> Vec<(Industry, Space)> {
        let all = self.industries.iter().flat_map(|it| Space::accepting(it).iter().map(move |space| (it, space)));
        all.filter(|&(it, space)| self.cards.iter().any(|&card| self.reaches(card, it, space.town()))).collect()
    }

    fn has_tile_in(&self, town: Location) -> bool {
        !(self.table.board().tiles_of(self.seat) & town.spaces()).is_empty()
    }

    /// The vacant sites that lack nothing but coal or money, each with the coal that its tile takes.
    fn open_sites(&self) -> Vec<(Space, u8)> {
        let open = self.sites().into_iter().filter_map(|(industry, space)| {
            let tile = self.table.player(self.seat).mat.next(industry)?.spec();
            let is_barred = self.table.era() == Era::Canal && self.has_tile_in(space.town());
            (tile.eras.contains(self.table.era()) && !is_barred).then_some((space, tile.coal))
        });
        open.filter(|&(space, ..)| self.table.board().tile(space).is_none()).collect()
    }

    fn open_routes(&self) -> Set<Route> {
        (Route::open_in(self.table.era()) - self.table.board().linked())
            .filter(|it| self.is_in_network(Area::touched_by(it)))
    }

    fn coal_at(&self, area: Area) -> u8 {
        let (board, linked) = (self.table.board(), self.table.board().connected(area));
        let mines = (board.stocked(Resource::Coal) & linked.spaces()).iter().filter_map(|it| board.tile(it));
        if linked.stalls().is_empty() { mines.map(|mine| mine.stock).sum() } else { u8::MAX }
    }

    fn beer_at(&self, area: Area) -> u8 {
        let board = self.table.board();
        let usable = board.stocked(Resource::Beer) & (board.tiles_of(self.seat) | board.connected(area).spaces());
        usable.iter().filter_map(|it| board.tile(it)).map(|tile| tile.stock).sum()
    }

    fn bears_out(&self, obstacle: Obstacle) -> bool {
        use Refusal::*;
        let (board, cash) = (self.table.board(), self.table.player(self.seat).money);
        let refusal = match obstacle {
            Obstacle::Here(refusal) => return self.holds(refusal),
            Obstacle::Everywhere(refusal) => refusal,
            Obstacle::WithBeer(_) => {
                return self
                    .open_routes()
                    .iter()
                    .map(Area::touched_by)
                    .all(|it| self.beer_at(it) == 0 || self.coal_at(it) == 0);
            }
        };
        match refusal {
            NoCard(..) | NotInNetwork(_) => self.sites().is_empty(),
            OffBoardOverbuild
            | OverbuildOtherIndustry(..)
            | OverbuildRival(_)
            | OverbuildNotHigher { .. }
            | OverbuildWhileStocked(_) => self.sites().iter().all(|&(_, space)| board.tile(space).is_some()),
            NoCoal(_) => self.open_sites().iter().all(|&(space, coal)| self.coal_at(Area::of(space.town())) < coal),
            RouteTaken(_) | RouteOutOfNetwork(_) => self.open_routes().is_empty(),
            NoCoalForRail(_) => self.open_routes().iter().all(|it| self.coal_at(Area::touched_by(it)) == 0),
            NoBeerAtRail(_) => self.open_routes().iter().all(|it| self.beer_at(Area::touched_by(it)) == 0),
            TooDear { price, cash: said } => price > said && said == cash,
            other => self.holds(other),
        }
    }

    fn holds(&self, refusal: Refusal) -> bool {
        use Refusal::*;
        let (table, board, me) = (self.table, self.table.board(), self.table.player(self.seat));
        let own = |space| board.tile(space).filter(|tile| tile.owner == self.seat);
        let linked = |town| board.connected(Area::of(town));
        match refusal {
            WrongIndustry(space, industry) => !space.accepts().contains(&industry),
            NoCard(industry, town) => !self.cards.iter().any(|&card| self.reaches(card, industry, town)),
            WrongCard(card, industry, town) => {
                !self.reaches(card, industry, town) || (Space::accepting(industry) & town.spaces()).is_empty()
            }
            NotInNetwork(town) => !self.is_in_network(Area::of(town)),
            OffBoardOverbuild => board.network(self.seat).is_empty(),
            StackEmpty(industry) => me.mat.next(industry).is_none(),
            TileOutOfEra(kind, era) => {
                era == table.era() && me.mat.next(kind.industry()) == Some(kind) && !kind.spec().eras.contains(era)
            }
            Undevelopable(kind) => me.mat.next(kind.industry()) == Some(kind) && kind.industry() == Industry::Pottery,
            OverbuildOtherIndustry(space, kind) => board.tile(space).is_some_and(|tile| tile.kind == kind),
            OverbuildRival(space) => board.tile(space).is_some() && own(space).is_none(),
            OverbuildNotHigher { old, new } => {
                me.mat.next(old.industry()) == Some(new) && new.spec().level <= old.spec().level
            }
            OverbuildWhileStocked(it) => {
                !board.stocked(it).is_empty() || table.market(it).is_some_and(|it| it.cubes() > 0)
            }
            OneTileInTown(town) => table.era() == Era::Canal && self.has_tile_in(town),
            DedicatedSpaceFirst(town, industry) => {
                (town.spaces() - board.occupied()).iter().any(|it| it.accepts() == [industry])
            }
            RouteOutOfEra(route, era) => era == table.era() && !route.eras().contains(era),
            RouteTaken(route) => board.link(route).is_some(),
            RouteOutOfNetwork(route) => !self.is_in_network(Area::touched_by(route)),
            NoLinksLeft => board.links_left(self.seat) == 0,
            NotYourTile(space) => own(space).is_none(),
            NothingToSell => {
                board.tiles(self.seat).all(|(_, it)| it.flipped || it.kind.industry().produces().is_some())
            }
            NotForSale(industry) => industry.produces().is_some(),
            AlreadySold(space) => board.flipped().contains(space),
            NoDemand(industry) => table.merchants().buying(industry).is_empty(),
            DoesNotBuy(stall, industry) => !table.merchants().buying(industry).contains(stall),
            NoBuyerConnected(town, industry) => (table.merchants().buying(industry) & linked(town).stalls()).is_empty(),
            BuyerNotConnected(town, buyer) => !linked(town).contains(buyer),
            NoCoal(town) => self.coal_at(Area::of(town)) < 2,
            NoCoalForRail(route) => self.coal_at(Area::touched_by(route)) == 0,
            NoBeer { space, needed } => self.beer_at(Area::of(space.town())) < needed,
            NoBeerForRails => board.stocked(Resource::Beer).is_empty(),
            NoBeerAtRail(route) => self.beer_at(Area::touched_by(route)) == 0,
            TooDear { price, cash } => price > cash && cash == me.money,
            NothingThere(resource, Source::Tile(space)) => !board.stocked(resource).contains(space),
            NearerMine { nearer, .. } => board.stocked(Resource::Coal).contains(nearer),
            NotConnected(resource, space) => {
                board.stocked(resource).contains(space) && (resource == Resource::Coal || own(space).is_none())
            }
            IncomeTooLow => me.income.level() < -7,
            HoldsWild => self.cards.iter().any(|card| card.is_wild()),
            TooFewCards => me.hand_size < 3,
            // These say nothing of the position.
            OutOfPlace | TooManyLinks | TooManyDevelopments | ShortfallFirst | NotInHand(_) | NoBonus => true,
            other => panic!("{other:?} has no check"),
        }
    }
}

fn targets(composer: &Composer) -> Vec<Target> {
    let cards = (0..composer.view().hand().cards().len()).map(Target::Card);
    let others = ActionKind::all().map(Target::Action).chain(Industry::all().map(Target::Stack)).chain([Target::More]);
    cards.chain(others).chain(Target::on_map()).collect()
}

/// Taps everything, and gives the kinds of reason that were met.
fn check(composer: &Composer, taps: &[Target]) -> Vec<String> {
    let view = composer.view();
    let refused =
        targets(composer).into_iter().filter_map(|it| Some((it, composer.obstacle(it, composer.tap(it).err()?))));
    let check = |(target, obstacle): (Target, Obstacle)| {
        let all_taps = || taps.iter().chain([&target]).rev();
        let card =
            all_taps().find_map(|it| if let Target::Card(slot) = *it { Some(view.hand().cards()[slot]) } else { None });
        let card = card.filter(|_| obstacle.refusal() != Refusal::HoldsWild);
        let cards = card.map_or(view.hand().cards().to_vec(), |card| vec![card]);
        let mut stacks = all_taps().take_while(|it| !matches!(it, Target::Action(_)));
        let stack =
            stacks.find_map(|it| if let Target::Stack(industry) = *it { Some(Set::of(industry)) } else { None });
        // A further rail, development or sale is judged with the earlier ones made.
        let is_true = [view.table(), composer.plan().draft.table()].into_iter().any(|table| {
            Scene { table, seat: view.seat(), cards: cards.clone(), industries: stack.unwrap_or(Set::ALL) }
                .bears_out(obstacle)
        });
        assert!(is_true, "{obstacle:?} for {target:?} after {taps:?}, holding {cards:?}");
        format!("{obstacle:?}").split(['(', ' ', ')']).take(2).collect::<Vec<_>>().join(" ")
    };
    refused.map(check).collect()
}

#[test]
fn every_reason_for_a_refusal_is_true_of_the_position() {
    let mut met = BTreeSet::new();
    let files = std::fs::read_dir(CASES).unwrap().map(|entry| entry.unwrap().path());
    for (index, path) in
        files.filter(|it| it.extension().is_some_and(|it| it == "brass")).collect::<BTreeSet<_>>().iter().enumerate()
    {
        let game = record::read(&std::fs::read_to_string(path).unwrap()).unwrap();
        for moves in (index % 7..game.history().moves().count()).step_by(7) {
            println!("{}, after {moves} moves", path.display());
            let idle = Composer::new(game.rewound(moves).view().unwrap()).unwrap();
            met.extend(check(&idle, &[]));
            for (first, composer) in targets(&idle).into_iter().filter_map(|it| Some((it, idle.tap(it).ok()?))) {
                met.extend(check(&composer, &[first]));
            }
        }
    }
    assert!(met.len() >= 35, "{met:#?}");
}

/// Each position of a test game, with the hand of the player to move showing.
fn positions(name: &str) -> impl Iterator<Item = OpenGame> {
    let game = case(name, 999);
    (0..game.history().moves().count()).map(move |moves| OpenGame::revealed(game.rewound(moves)))
}

#[test]
fn a_tile_that_is_out_of_its_era_is_named_before_a_space_that_is_taken() {
    let mut met = 0;
    for open in ["made-03-sound-4p", "made-14-random-3p", "made-21-iron-4p"].into_iter().flat_map(positions) {
        let (table, (seat, hand)) = (open.table(), open.shown_hand().unwrap());
        for (slot, card) in hand.cards().iter().enumerate() {
            let vacant = card.named_spaces() - table.board().occupied();
            let is_stale = |&industry: &Industry| {
                table.player(seat).mat.next(industry).is_some_and(|it| !it.spec().eras.contains(Era::Rail))
            };
            let is_stuck = vacant.iter().all(|space| space.accepts().iter().all(is_stale));
            let mut open = open.clone();
            open.send(Target::Card(slot));
            open.send(Target::Action(ActionKind::Build));
            let said = Bar::of(&open).message.head;
            if table.era() == Era::Rail && !vacant.is_empty() && is_stuck && said.contains("Canal Era only") {
                met += 1;
            }
            assert!(vacant.is_empty() || !said.contains("taken"), "{said}");
        }
    }
    assert!(met > 10, "{met}");
}

#[test]
fn a_tap_on_a_brewery_that_could_supply_the_move_chooses_it() {
    let mut met = BTreeSet::new();
    for open in ["made-03-sound-4p", "made-12-trade-4p", "staged-9-big-sale-4p"].into_iter().flat_map(positions) {
        let idle = open.turn().composer().unwrap();
        let firsts = Target::on_map().filter_map(|target| idle.tap(target).ok());
        let seconds = |it: Composer| {
            Route::all()
                .filter_map(|route| it.tap(Target::Route(route)).ok())
                .take(2)
                .chain([it.clone()])
                .collect::<Vec<_>>()
        };
        for composer in firsts.flat_map(seconds) {
            let offered = composer.plan().steps.iter().flat_map(|step| step.options.iter());
            for pick in offered {
                let Pick::Source(Source::Tile(space)) = pick else { continue };
                if open.table().board().stocked(Resource::Beer).contains(space) {
                    let chosen = composer.tap(Target::Space(space)).unwrap();
                    assert!(chosen.plan().steps.iter().any(|step| step.pick == pick));
                    met.insert(format!("{:?}", chosen.action()));
                }
            }
        }
    }
    assert_eq!(met.len(), 2, "{met:?}");
}

#[test]
fn after_the_last_action_a_tap_on_the_map_says_that_no_move_is_left() {
    let mut open = OpenGame::revealed(case("staged-8-big-sale-2p", 0));
    crate::testing::pass().into_iter().for_each(|intent| _ = open.send(intent));
    for target in Target::on_map() {
        open.send(target);
        assert_eq!(Bar::of(&open).message.head, "You have no move left");
    }
}
