//! What was wrong with a costly turn. Each flaw is a fact of the game as it went, which the better turn would have changed.

use brass_rules::{
    Action, ActionKind, Card, Entry, Era, Event, History, Industry, Link, Location, Money, Move, Resource, Route, Seat,
    Source, Space, Stall, Table, TileKind, Vp,
};

use super::{Idea, Reviewed};

const MOST_TOLD: usize = 3;
/// A link that scores no more than this was hardly worth an action.
const WEAK_LINK: Vp = 2;
/// Smaller differences between two turns are not worth a sentence.
const NOTABLE_PRICE: Money = 5;
const NOTABLE_POINTS: Vp = 3;
/// Less than this pays for no turn worth having.
const SHORT: Money = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It left the same table, and spent a card that the better turn keeps.
    Card(Card),
    Passed,
    /// After this loan the player never had less than so much.
    SpareLoan(Money),
    /// Nothing of this industry was built afterwards.
    IdleDevelopment(Industry),
    NeverFlipped(Space, TileKind),
    /// These three are what the better turn takes, and a rival took before the player's next turn.
    BeerLeft {
        town: Location,
        rival: Seat,
    },
    LinkLost {
        route: Route,
        rival: Seat,
        vp: Vp,
    },
    SpaceLost {
        space: Space,
        rival: Seat,
    },
    NotSold {
        space: Space,
        kind: TileKind,
        was_sold_later: bool,
    },
    /// What the better turn's new tile would have sold to the market.
    MarketMissed {
        resource: Resource,
        cubes: u8,
        takings: Money,
    },
    NoTwoRails,
    FedRival {
        space: Space,
        kind: TileKind,
        rival: Seat,
    },
    WeakLink(Route, Vp),
    /// The player began their next turn with so little.
    NoLoan(Money),
    /// The same actions with the loan first leave more income. It gives both levels.
    LateLoan([Money; 2]),
    /// It scores in the canal era alone.
    PassingTile(TileKind),
    /// The better turn develops this one away, which the era may forbid building, to reach another.
    NoDevelopment {
        kind: TileKind,
        is_stuck: bool,
        /// It is a brewery, and the player had no beer.
        is_dry: bool,
        reached: Option<TileKind>,
    },
    /// These three give the turn's own figure, and then the better turn's.
    DearCubes([Money; 2]),
    Order {
        spent: [Money; 2],
        place: [usize; 2],
    },
    FewerPoints([Vp; 2]),
}

/// A turn beside a better one, with all that followed it.
struct Case<'a> {
    seat: Seat,
    played: &'a Idea,
    better: &'a Idea,
    /// From the entry that ended the turn.
    later: &'a [Entry],
}

impl Flaw {
    /// The most telling first.
    pub(super) fn all(history: &History, turn: &Reviewed, better: &Idea) -> Vec<Self> {
        let later = &history.entries()[turn.entry + turn.played.steps.len()..];
        let case = Case { seat: better.seat(), played: &turn.played, better, later };
        let tests = [
            Case::card,
            Case::passed,
            Case::spare_loan,
            Case::late_loan,
            Case::never_flipped,
            Case::beer_left,
            Case::link_lost,
            Case::space_lost,
            Case::not_sold,
            Case::idle_development,
            Case::market_missed,
            Case::no_two_rails,
            Case::weak_link,
            Case::no_loan,
            Case::passing_tile,
            Case::no_development,
            Case::fed_rival,
            Case::dear_cubes,
            Case::order,
            Case::fewer_points,
        ];
        tests.iter().filter_map(|test| test(&case)).take(MOST_TOLD).collect()
    }
}

/// What one turn has that another lacks, of the things that `pick` finds in their events.
fn only_in<T: PartialEq>(turn: &Idea, other: &Idea, pick: fn(Event) -> Option<T>) -> Vec<T> {
    turn.events().filter_map(pick).filter(|it| !other.events().filter_map(pick).any(|other| other == *it)).collect()
}

fn built(event: Event) -> Option<(Space, TileKind)> {
    if let Event::Built { space, kind, .. } = event { Some((space, kind)) } else { None }
}

fn linked(event: Event) -> Option<Route> {
    if let Event::Linked(route) = event { Some(route) } else { None }
}

fn developed(event: Event) -> Option<TileKind> {
    if let Event::Developed { kind, free: false } = event { Some(kind) } else { None }
}

/// The town of a barrel that is drunk, and where in it the barrel was.
fn drunk(event: Event) -> Option<(Location, Barrel)> {
    match event {
        Event::Consumed { resource: Resource::Beer, source: Source::Tile(space), .. } => {
            Some((space.town(), Barrel::Brewery(space)))
        }
        Event::Rewarded { stall, .. } => Some((stall.town(), Barrel::Merchant(stall))),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Barrel {
    Brewery(Space),
    Merchant(Stall),
}

impl Case<'_> {
    fn both<T>(&self, figure: impl Fn(&Idea) -> T) -> [T; 2] {
        [self.played, self.better].map(figure)
    }

    fn is_own_action(&self, entry: &Entry) -> bool {
        entry.seat == self.seat && entry.mv.as_ref().and_then(Move::kind).is_some()
    }

    /// The rival who did such a thing in this era, before the player's next turn.
    fn rival_who(&self, does: impl Fn(Event) -> bool) -> Option<Seat> {
        let mut replies = self.later.iter().take_while(|it| !self.is_own_action(it) && it.scored.is_none());
        replies.find(|entry| entry.events.iter().copied().any(&does)).map(|entry| entry.seat)
    }

    fn scored(&self) -> Option<&Table> {
        self.later.iter().find_map(|entry| entry.scored.as_deref())
    }

    /// Whether a tile that the turn leaves on the map has flipped, or ever does.
    fn flips(&self, space: Space, kind: TileKind) -> bool {
        let tables = [self.played.after()].into_iter().chain(self.later.iter().map(|entry| &entry.table));
        let is_it = |table: &Table| table.board().tile(space).filter(|it| (it.owner, it.kind) == (self.seat, kind));
        let mut life = tables.map_while(is_it);
        // The move that takes its last cube may also build over it.
        let flipped = |event: &Event| matches!(*event, Event::Flipped { space: at, tile, .. } if (at, tile.owner, tile.kind) == (space, self.seat, kind));
        life.any(|tile| tile.flipped) || self.later.iter().flat_map(|entry| &entry.events).any(flipped)
    }

    fn card(&self) -> Option<Flaw> {
        let [spent, other] = self.both(|turn| Vec::from_iter(turn.moves().flat_map(Move::cards).copied()));
        let card = spent.into_iter().find(|card| !other.contains(card))?;
        (self.played.after() == self.better.after()).then_some(Flaw::Card(card))
    }

    fn passed(&self) -> Option<Flaw> {
        (self.played.count(ActionKind::Pass) > self.better.count(ActionKind::Pass)).then_some(Flaw::Passed)
    }

    fn spare_loan(&self) -> Option<Flaw> {
        let loan = self
            .played
            .events()
            .find_map(|it| if let Event::Borrowed { money, .. } = it { Some(money) } else { None })?;
        let since =
            self.played.steps.iter().skip_while(|it| it.mv.as_ref().and_then(Move::kind) != Some(ActionKind::Loan));
        // A mine or a works is paid for before the market pays for its cubes.
        let takings = |&event: &Event| if let Event::Supplied { takings, .. } = event { takings } else { 0 };
        let lowest = |entry: &Entry| {
            let earned: Money = entry.events.iter().filter(|_| entry.seat == self.seat).map(takings).sum();
            entry.table.player(self.seat).money - earned
        };
        let least = since.chain(self.later).map(lowest).min()?;
        (self.better.count(ActionKind::Loan) == 0 && least >= loan).then_some(Flaw::SpareLoan(least))
    }

    fn idle_development(&self) -> Option<Flaw> {
        let own = self.played.steps.iter().chain(self.later).filter(|entry| entry.seat == self.seat);
        let builds: Vec<_> = own.flat_map(|entry| &entry.events).filter_map(|&event| built(event)).collect();
        let stack = |event| developed(event).map(TileKind::industry);
        let is_of_use = |event: Event| match event {
            Event::Flipped { tile, .. } => tile.owner == self.seat,
            _ => stack(event).is_some_and(|it| builds.iter().any(|(_, kind)| kind.industry() == it)),
        };
        let mut idle = self.played.steps.iter().filter(|step| !step.events.iter().copied().any(is_of_use));
        let stacks = only_in(self.played, self.better, |event| developed(event).map(TileKind::industry));
        idle.find_map(|step| step.events.iter().find_map(|&it| stack(it).filter(|it| stacks.contains(it))))
            .map(Flaw::IdleDevelopment)
    }

    fn late_loan(&self) -> Option<Flaw> {
        let loans = self.both(|turn| turn.moves().position(|mv| mv.kind() == Some(ActionKind::Loan)));
        let income = self.both(|turn| turn.after().player(self.seat).income.level());
        let is_alike = self.played.after().board() == self.better.after().board();
        (loans == [Some(1), Some(0)] && is_alike && income[0] < income[1]).then_some(Flaw::LateLoan(income))
    }

    fn never_flipped(&self) -> Option<Flaw> {
        let mut tiles = only_in(self.played, self.better, built).into_iter();
        let has_flipped =
            |space| self.played.events().any(|it| matches!(it, Event::Flipped { space: at, .. } if at == space));
        let (space, kind) = tiles.find(|&(space, kind)| !has_flipped(space) && !self.flips(space, kind))?;
        Some(Flaw::NeverFlipped(space, kind))
    }

    fn beer_left(&self) -> Option<Flaw> {
        let stocked = self.played.before.board().stocked(Resource::Beer);
        only_in(self.better, self.played, drunk).into_iter().find_map(|(town, barrel)| {
            let takes_the_last = |event| match barrel {
                Barrel::Brewery(at) => {
                    stocked.contains(at) && matches!(event, Event::Flipped { space, .. } if space == at)
                }
                Barrel::Merchant(_) => drunk(event) == Some((town, barrel)),
            };
            Some(Flaw::BeerLeft { town, rival: self.rival_who(takes_the_last)? })
        })
    }

    fn link_lost(&self) -> Option<Flaw> {
        only_in(self.better, self.played, linked).into_iter().find_map(|route| {
            let rival = self.rival_who(|event| event == Event::Linked(route))?;
            Some(Flaw::LinkLost { route, rival, vp: self.scored()?.board().link_value(route) })
        })
    }

    fn space_lost(&self) -> Option<Flaw> {
        only_in(self.better, self.played, |event| Some(built(event)?.0)).into_iter().find_map(|space| {
            let rival = self.rival_who(|event| built(event).is_some_and(|(taken, _)| taken == space))?;
            Some(Flaw::SpaceLost { space, rival })
        })
    }

    fn not_sold(&self) -> Option<Flaw> {
        let sold = |event| if let Event::Sold { space, kind, .. } = event { Some((space, kind)) } else { None };
        let stands = |&(space, kind): &_| self.played.after().board().tile(space).is_some_and(|it| it.kind == kind);
        let (space, kind) = only_in(self.better, self.played, sold).into_iter().find(stands)?;
        Some(Flaw::NotSold { space, kind, was_sold_later: self.flips(space, kind) })
    }

    fn market_missed(&self) -> Option<Flaw> {
        let supplied =
            |event| if let Event::Supplied { resource, cubes: 1.., .. } = event { Some(resource) } else { None };
        let markets = only_in(self.better, self.played, supplied);
        let room = |resource| self.played.before.market(resource).map_or(0, |market| market.slots() - market.cubes());
        self.better.events().find_map(|event| match event {
            Event::Supplied { resource, cubes: cubes @ 2.., takings }
                if markets.contains(&resource) && room(resource) >= cubes =>
            {
                Some(Flaw::MarketMissed { resource, cubes, takings })
            }
            _ => None,
        })
    }

    fn no_two_rails(&self) -> Option<Flaw> {
        let doubles =
            self.both(|turn| turn.moves().any(|mv| matches!(mv, Move::Act(Action::Link(Link::TwoRails(..)), _))));
        (doubles == [false, true]).then_some(Flaw::NoTwoRails)
    }

    fn weak_link(&self) -> Option<Flaw> {
        let board = self.scored()?.board();
        let route =
            only_in(self.played, self.better, linked).into_iter().find(|&it| board.link_value(it) <= WEAK_LINK)?;
        Some(Flaw::WeakLink(route, board.link_value(route)))
    }

    fn no_loan(&self) -> Option<Flaw> {
        let waiting = self.later.windows(2).find(|pair| self.is_own_action(&pair[1]))?;
        let money = waiting[0].table.player(self.seat).money;
        (self.both(|turn| turn.count(ActionKind::Loan) > 0) == [false, true] && money < SHORT)
            .then_some(Flaw::NoLoan(money))
    }

    fn passing_tile(&self) -> Option<Flaw> {
        let [own, other] = self.both(|turn| turn.events().filter_map(built).find(|(_, kind)| !kind.outlasts_canals()));
        own.filter(|_| other.is_none() && !self.played.before.is_last_era()).map(|(_, kind)| Flaw::PassingTile(kind))
    }

    fn no_development(&self) -> Option<Flaw> {
        let develops = self.played.events().any(|event| matches!(event, Event::Developed { .. }));
        let kind = self.better.events().find_map(developed).filter(|_| !develops)?;
        let develops_it = |&event: &Event| developed(event).is_some_and(|it| it.industry() == kind.industry());
        let last = self.better.steps.iter().rfind(|step| step.events.iter().any(develops_it))?;
        let reached = last.table.player(self.seat).mat.next(kind.industry()).filter(|&next| next != kind);
        let board = self.played.before.board();
        let is_dry = kind.industry() == Industry::Brewery
            && (board.stocked(Resource::Beer) & board.tiles_of(self.seat)).is_empty();
        let is_stuck = self.played.before.era() == Era::Rail && !kind.spec().eras.contains(Era::Rail);
        Some(Flaw::NoDevelopment { kind, is_stuck, is_dry, reached })
    }

    fn fed_rival(&self) -> Option<Flaw> {
        let flipped = |event| {
            if let Event::Flipped { space, tile, .. } = event { Some((space, tile.kind, tile.owner)) } else { None }
        };
        let (space, kind, rival) =
            only_in(self.played, self.better, flipped).into_iter().find(|it| it.2 != self.seat)?;
        Some(Flaw::FedRival { space, kind, rival })
    }

    fn dear_cubes(&self) -> Option<Flaw> {
        let price = |event| if let Event::Consumed { price, .. } = event { price } else { 0 };
        let paid: [Money; 2] = self.both(|turn| turn.events().map(price).sum());
        (paid[0] >= paid[1] + NOTABLE_PRICE).then_some(Flaw::DearCubes(paid))
    }

    /// The rivals are taken to spend what they did.
    fn order(&self) -> Option<Flaw> {
        let ends_round = |entry: &Entry| entry.events.iter().any(|event| matches!(event, Event::RoundEnded { .. }));
        let last = self.later.iter().take_while(|entry| !ends_round(entry)).last();
        let table = Some(last.map_or(self.played.after(), |it| &it.table)).filter(|table| !table.is_final_round())?;
        let spent = self.both(|turn| turn.after().player(self.seat).spent);
        let place = spent.map(|spent| table.next_place_at(self.seat, spent));
        (place[1] == 1 && place[0] > 1 || place[0] > place[1] + 1).then_some(Flaw::Order { spent, place })
    }

    fn fewer_points(&self) -> Option<Flaw> {
        let gain = self.both(|turn| turn.after().projected_vp(self.seat) - turn.before.projected_vp(self.seat));
        (gain[0] >= 0 && gain[1] >= gain[0] + NOTABLE_POINTS).then_some(Flaw::FewerPoints(gain))
    }
}
