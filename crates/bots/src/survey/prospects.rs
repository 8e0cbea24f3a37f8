//! What one player could do next.

use brass_rules::{Area, Card, Id, Industry, Set, Space};

use super::Survey;
use crate::judge::Outcome;

/// The best empty space that a hand reaches for an industry, money aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Site {
    #[default]
    None,
    WithoutCoal,
    Buildable,
    /// It is also connected to where its produce sells.
    WithOutlet,
}

/// A player's openings.
pub(crate) struct Prospects {
    pub(crate) network: Area,
    pub(crate) sites: [Site; Industry::COUNT],
    /// How many cards in hand reach an empty space for each industry.
    pub(crate) cards: [u8; Industry::COUNT],
    /// The cards that reach any.
    pub(crate) useful: Set<Card>,
    /// The two most promising routes open to them, in half icons.
    pub(crate) best_routes: [u16; 2],
    pub(crate) open_routes: usize,
    /// Whether coal reaches any of those routes from a mine.
    pub(crate) routes_have_coal: bool,
}

impl Prospects {
    pub(crate) fn new(outcome: &Outcome, survey: &Survey) -> Self {
        let (table, seat) = (outcome.table, outcome.seat);
        let network = table.board().network(seat);
        let near = network.or_everywhere().spaces();
        let routes = network.or_everywhere().routes() & survey.free_routes;
        let mut prospects = Self {
            network,
            sites: Default::default(),
            cards: Default::default(),
            useful: Set::EMPTY,
            best_routes: [0; 2],
            open_routes: routes.len(),
            routes_have_coal: Area::along(routes).overlaps(survey.mined),
        };
        for route in routes {
            let (promise, [best, second]) = (survey.beside(route).promise(), prospects.best_routes);
            prospects.best_routes = [best.max(promise), second.max(best.min(promise))];
        }

        let vacancies = table.vacancies_for(seat);
        let mut open = [Set::EMPTY; Industry::COUNT];
        let mut reached = open;
        Industry::all().for_each(|industry| open[industry.index()] = vacancies & Space::accepting(industry));
        for &card in outcome.hand.cards() {
            let mut any = Set::EMPTY;
            for industry in Industry::all() {
                let spaces = open[industry.index()] & card.reach(industry, near);
                reached[industry.index()] |= spaces;
                prospects.cards[industry.index()] += u8::from(!spaces.is_empty());
                any |= spaces;
            }
            prospects.useful |= if any.is_empty() { Set::EMPTY } else { Set::of(card) };
        }
        for industry in Industry::all() {
            let Some(kind) = table.player(seat).mat.next(industry) else { continue };
            let reached = reached[industry.index()];
            let fuelled = if kind.spec().coal == 0 { Set::ALL } else { (survey.mined | survey.market_access).spaces() };
            let outlets = match industry {
                Industry::Coal => survey.market_access.spaces(),
                Industry::Iron | Industry::Brewery => network.spaces(),
                _ => survey.selling(industry),
            };
            let met = [reached, reached & fuelled, reached & fuelled & outlets].map(|set| usize::from(!set.is_empty()));
            prospects.sites[industry.index()] =
                [Site::None, Site::WithoutCoal, Site::Buildable, Site::WithOutlet][met.iter().sum::<usize>()];
        }
        prospects
    }
}
