//! Why something cannot be done, in a sentence about this position.

use brass_rules::{Board, Card, CardFace, Era, Income, Industry, Refusal, Source};

use super::names::{self, pounds, route, tile, town};
use super::{List, Message};
use crate::{message, t};

pub fn refusal(refusal: Refusal) -> Message {
    use Refusal::*;
    match refusal {
        OutOfPlace => message!("no-part"),
        GameOver => message!("no-game-over"),
        TurnComplete => message!("no-move-left"),
        NotYourTurn => message!("no-not-your-turn"),
        ShortfallFirst => message!("no-shortfall-first"),
        NoShortfall => message!("no-shortfall"),
        NotInHand(card) => message!("no-such-card", card = names::card(card)),
        TooFewCards => message!("no-too-few-cards"),
        HoldsWild => message!("no-holds-wild"),
        IncomeTooLow => message!("no-income-too-low", lowest = pounds(Income::LOWEST.level())),
        TooManyLinks => message!("no-more-links"),
        TooManyDevelopments => message!("no-more-developments"),
        WrongIndustry(space, industry) => {
            let accepts = List::Or.of(space.accepts().iter().map(|industry| t!("a-works", industry = industry.id())));
            message!("no-wrong-industry", town = town(space.town()), industry = industry.id(), accepts = accepts)
        }
        NoCard(industry, place) if place.is_farm() => message!("no-card-for-farm", industry = industry.id()),
        NoCard(industry, _) => message!("no-card", industry = industry.id()),
        WrongCard(card, industry, _) => wrong_card(card, industry),
        NotInNetwork(place) => message!("no-not-in-network", town = town(place)),
        OffBoardOverbuild => message!("no-first-overbuild"),
        StackEmpty(industry) => message!("no-stack-empty", industry = industry.id()),
        TileOutOfEra(kind, Era::Rail) => message!("no-canal-tile", tile = tile(kind)),
        TileOutOfEra(kind, Era::Canal) => message!("no-rail-tile", tile = tile(kind)),
        Undevelopable(kind) => message!("no-undevelopable", tile = tile(kind)),
        OverbuildOtherIndustry(space, kind) => {
            message!("no-overbuild-industry", tile = tile(kind), town = town(space.town()))
        }
        OverbuildRival(space) => message!("no-overbuild-rival", town = town(space.town())),
        OverbuildNotHigher { old, new } => message!("no-overbuild-level", old = tile(old), new = tile(new)),
        OverbuildWhileStocked(resource) => message!("no-overbuild-stocked", industry = resource.producer().id()),
        OneTileInTown(place) => message!("no-one-a-town", town = town(place)),
        DedicatedSpaceFirst(place, industry) => {
            message!("no-dedicated-first", town = town(place), industry = industry.id())
        }
        RouteOutOfEra(way, era) => message!("no-route-era", route = route(way), era = era.id()),
        RouteTaken(way) => message!("no-route-taken", route = route(way)),
        RouteOutOfNetwork(way) => message!("no-route-network", route = route(way)),
        NoLinksLeft => message!("no-links-left", count = Board::LINKS_EACH),
        NotYourTile(space) => message!("no-not-your-tile", town = town(space.town())),
        NothingToSell => message!("no-nothing-to-sell"),
        NotForSale(industry) => message!("no-not-for-sale", industry = industry.id()),
        AlreadySold(space) => message!("no-already-sold", town = town(space.town())),
        NoDemand(industry) => message!("no-demand", industry = industry.id()),
        DoesNotBuy(stall, industry) => message!("no-does-not-buy", town = town(stall.town()), industry = industry.id()),
        NoBuyerConnected(place, industry) => message!("no-buyer", town = town(place), industry = industry.id()),
        BuyerNotConnected(from, to) => message!("no-buyer-connected", town = town(from), buyer = town(to)),
        NoCoal(place) => message!("no-coal", town = town(place)),
        NoCoalForRail(way) => message!("no-coal-for-rail", route = route(way)),
        NoBeer { space, needed } => message!("no-beer", town = town(space.town()), count = needed),
        NoBeerForRails => message!("no-beer-for-rails"),
        NoBeerAtRail(way) => message!("no-beer-at-rail", route = route(way)),
        TooDear { price, cash } => message!("no-too-dear", price = pounds(price), cash = pounds(cash)),
        WrongCount { resource, needed, named } => {
            message!("no-wrong-count", industry = resource.producer().id(), needed = needed, named = named)
        }
        NothingThere(resource, Source::Tile(space)) => {
            message!("no-none-on-space", industry = resource.producer().id(), town = town(space.town()))
        }
        NothingThere(resource, Source::Market) => message!("no-none-in-market", industry = resource.producer().id()),
        NothingThere(resource, Source::Merchant) => {
            message!("no-none-from-merchant", industry = resource.producer().id())
        }
        NotConnected(resource, space) => {
            message!("no-not-connected", industry = resource.producer().id(), town = town(space.town()))
        }
        NearerMine { named, nearer } => {
            message!("no-nearer-mine", named = town(named.town()), nearer = town(nearer.town()))
        }
        TilesBeforeMarket(resource, space) => {
            message!("no-tiles-first", industry = resource.producer().id(), town = town(space.town()))
        }
        NoBonus => message!("no-bonus"),
        Incomplete => message!("no-incomplete"),
    }
}

/// The same, where no place was chosen and every place fails.
pub fn everywhere(nearest: Refusal) -> Message {
    use Refusal::*;
    let head = match nearest {
        NoCard(..) => t!("nowhere-card"),
        NotInNetwork(_) => t!("nowhere-network"),
        OffBoardOverbuild
        | OverbuildOtherIndustry(..)
        | OverbuildRival(_)
        | OverbuildNotHigher { .. }
        | OverbuildWhileStocked(_) => {
            t!("nowhere-taken")
        }
        TooDear { price, cash } => t!("nowhere-cheap", price = pounds(price), cash = pounds(cash)),
        NoCoal(_) => t!("nowhere-coal"),
        RouteTaken(_) | RouteOutOfNetwork(_) => t!("nowhere-route"),
        NoCoalForRail(_) => t!("nowhere-coal-for-rail"),
        NoBeerAtRail(_) => t!("nowhere-beer-for-rail"),
        _ => return refusal(nearest),
    };
    Message::new(head, refusal(nearest).body)
}

fn wrong_card(card: Card, industry: Industry) -> Message {
    match card.face() {
        CardFace::Location(place) if !card.can_build(industry) => {
            message!("no-space-in-town", town = town(place), industry = industry.id())
        }
        CardFace::Location(place) => message!("no-other-town", town = town(place)),
        CardFace::WildLocation => message!("no-wild-farm"),
        CardFace::Industry(_) | CardFace::WildIndustry => {
            message!("no-other-industry", card = names::card(card), industry = industry.id())
        }
    }
}

/// The few words that fit under a choice that is unavailable.
pub fn in_brief(refusal: Refusal) -> String {
    use Refusal::*;
    match refusal {
        StackEmpty(_) => t!("brief-none-left"),
        TileOutOfEra(_, Era::Rail) => t!("mat-era-only", era = Era::Canal.id()),
        TileOutOfEra(_, Era::Canal) => t!("mat-era-only", era = Era::Rail.id()),
        Undevelopable(_) => t!("mat-undevelopable"),
        NoCard(..) | WrongCard(..) => t!("brief-no-card"),
        NotInNetwork(_) => t!("brief-out-of-reach"),
        OneTileInTown(_) => t!("brief-one-a-town"),
        RouteOutOfNetwork(_) | RouteTaken(_) | RouteOutOfEra(..) => t!("brief-no-route"),
        NoLinksLeft => t!("brief-no-links"),
        NoCoal(_) | NoCoalForRail(_) => t!("brief-no-coal"),
        NoBeer { .. } | NoBeerForRails | NoBeerAtRail(_) => t!("brief-no-beer"),
        NoBuyerConnected(..) | NoDemand(_) => t!("brief-no-buyer"),
        TooDear { .. } => t!("brief-too-dear"),
        _ => t!("brief-no-space"),
    }
}
