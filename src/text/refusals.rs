//! Why something cannot be done, in a sentence about this position.

use brass_rules::{Board, Card, CardFace, Era, Income, Industry, Location, Refusal, Resource, Source, TileKind};

use super::names::{self, pounds, route, tile, town, ware, works};
use super::{Message, count};

pub fn refusal(refusal: Refusal) -> Message {
    let say = |head: String, body: &str| Message::new(head, body);
    let plain = |head: &str, body: &str| Message::new(head, body);
    match refusal {
        Refusal::OutOfPlace => {
            plain("That is no part of this move", "Choose something lit, or cancel and start again.")
        }
        Refusal::GameOver => plain("The game is over", ""),
        Refusal::TurnComplete => plain("You have no move left", "End your turn, or undo."),
        Refusal::NotYourTurn => plain("It is not your turn", ""),
        Refusal::ShortfallFirst => plain("The shortfall comes first", "Give up a tile on the map to cover it."),
        Refusal::NoShortfall => plain("There is no shortfall", "A tile is given up only to cover one."),
        Refusal::NotInHand(card) => say(format!("There is no {} card in hand to use", names::card(card)), ""),
        Refusal::TooFewCards => plain("You have too few cards to scout", "Scouting discards three."),
        Refusal::HoldsWild => plain("You already hold a wild card", "Use your wild cards before you scout again."),
        Refusal::IncomeTooLow => plain(
            "Your income is too low for a loan",
            &format!("It would fall below {}, where the track ends.", pounds(Income::LOWEST.level())),
        ),
        Refusal::TooManyLinks => plain("No more links in this action", "It lays one canal, or up to two rails."),
        Refusal::TooManyDevelopments => plain("No more tiles in this action", "It develops up to two."),

        Refusal::WrongIndustry(space, industry) => say(
            format!("That space in {} takes no {}", town(space.town()), works(industry)),
            &format!("It is for {}.", super::list(space.accepts().iter().map(|&other| ware(other)), "or")),
        ),
        Refusal::NoCard(industry, place) => say(
            format!("You have no card for that {}", works(industry)),
            &if place.is_farm() {
                "A farm takes a Brewery or Any industry card, and must be in your network.".to_owned()
            } else {
                format!("It takes the town’s card, or a card for {} if the town is in your network.", ware(industry))
            },
        ),
        Refusal::WrongCard(card, industry, _) => wrong_card(card, industry),
        Refusal::NotInNetwork(place) => say(
            format!("{} is not in your network", town(place)),
            "An industry card builds only where you have a tile or a link.",
        ),
        Refusal::OffBoardOverbuild => {
            plain("That space is taken", "With nothing on the map, an industry card builds only on an empty space.")
        }
        Refusal::StackEmpty(industry) => say(format!("No {} is left on your mat", works(industry)), ""),
        Refusal::TileOutOfEra(kind, Era::Rail) => {
            say(format!("{} is for the Canal Era only", tile(kind)), "Develop it to reach the next level.")
        }
        Refusal::TileOutOfEra(kind, Era::Canal) => say(format!("{} must wait for the Rail Era", tile(kind)), ""),
        Refusal::Undevelopable(kind) => {
            say(format!("{} cannot be developed", tile(kind)), "It leaves your mat only by being built.")
        }
        Refusal::OverbuildOtherIndustry(space, kind) => say(
            format!("{} stands on that space in {}", tile(kind), town(space.town())),
            "Only a higher level of the same industry can replace it.",
        ),
        Refusal::OverbuildRival(space) => say(
            format!("That space in {} is a rival’s", town(space.town())),
            "Of a rival’s tiles, only coal mines and iron works can be overbuilt.",
        ),
        Refusal::OverbuildNotHigher { old, new } => not_higher(old, new),
        Refusal::OverbuildWhileStocked(resource) => say(
            format!("There is still {} to be had", names::resource(resource)),
            "A rival’s tile can be overbuilt only when none is left on the map or in the market.",
        ),
        Refusal::OneTileInTown(place) => say(
            format!("You already have a tile in {}", town(place)),
            "In the Canal Era you may have only one in a town.",
        ),
        Refusal::DedicatedSpaceFirst(place, industry) => say(
            format!("{} has a free space for {} alone", town(place), ware(industry)),
            "That one must be used before a shared space.",
        ),

        Refusal::RouteOutOfEra(way, era) => say(
            format!("{} takes no {}", route(way), names::link(era)),
            match era {
                Era::Canal => "It opens in the Rail Era.",
                Era::Rail => "It is for canals only.",
            },
        ),
        Refusal::RouteTaken(way) => say(format!("{} already has a link", route(way)), ""),
        Refusal::RouteOutOfNetwork(way) => say(
            format!("{} does not touch your network", route(way)),
            "A link must start where you have a tile or another link.",
        ),
        Refusal::NoLinksLeft => plain("You have no links left", &format!("All {} are on the map.", Board::LINKS_EACH)),

        Refusal::NotYourTile(space) => say(format!("You have no tile on that space in {}", town(space.town())), ""),
        Refusal::NothingToSell => {
            plain("You have nothing to sell", "Selling flips a cotton mill, manufacturer or pottery of yours.")
        }
        Refusal::NotForSale(industry) => say(
            format!("Your {} is not sold", works(industry)),
            &format!("It flips when its last {} is used.", ware(industry)),
        ),
        Refusal::AlreadySold(space) => say(format!("That tile in {} has already flipped", town(space.town())), ""),
        Refusal::NoDemand(industry) => say(format!("No merchant buys {}", ware(industry)), ""),
        Refusal::DoesNotBuy(stall, industry) => {
            say(format!("That merchant in {} does not buy {}", town(stall.town()), ware(industry)), "")
        }
        Refusal::NoBuyerConnected(place, industry) => say(
            format!("No buyer of {} is connected to {}", ware(industry), town(place)),
            "Anyone’s links will do, to a merchant that shows it.",
        ),
        Refusal::BuyerNotConnected(from, to) => not_connected(from, to),

        Refusal::NoCoal(place) => say(
            format!("Not enough coal reaches {}", town(place)),
            "The town needs a link to a mine with coal, or to a merchant.",
        ),
        Refusal::NoCoalForRail(way) => say(
            format!("No coal reaches {}", route(way)),
            "A rail burns one coal: it must connect to a mine with coal, or to a merchant.",
        ),
        Refusal::NoBeer { space, needed } => say(
            format!(
                "The sale in {} needs {}",
                town(space.town()),
                count(needed.into(), "barrel of beer", "barrels of beer")
            ),
            "Beer comes from your breweries, a connected rival’s, or the buyer’s own barrel.",
        ),
        Refusal::NoBeerForRails => plain("No brewery has beer", "Two rails take one barrel, and never a merchant’s."),
        Refusal::NoBeerAtRail(way) => say(
            format!("No beer reaches {}", route(way)),
            "Two rails take a barrel of yours, or a rival’s that is connected to the second rail.",
        ),
        Refusal::TooDear { price, cash } => say(
            format!("That costs {}, and you have {}", pounds(price), pounds(cash)),
            "The price includes any cubes from the market.",
        ),

        Refusal::WrongCount { resource, needed, named } => {
            say(format!("This takes {needed} {}, not {named}", names::resource(resource)), "")
        }
        Refusal::NothingThere(resource, source) => nothing_there(resource, source),
        Refusal::NotConnected(resource, space) => say(
            format!("The {} in {} is not connected", names::resource(resource), town(space.town())),
            "It must travel along links, anyone’s, to where it is needed.",
        ),
        Refusal::NearerMine { named, nearer } => say(
            format!("The mine in {} is nearer than the one in {}", town(nearer.town()), town(named.town())),
            "Coal comes from the nearest mine, whoever owns it.",
        ),
        Refusal::TilesBeforeMarket(resource, space) => say(
            format!("There is {} in {}", names::resource(resource), town(space.town())),
            "The market is used only when no tile can supply it.",
        ),
        Refusal::NoBonus => plain("This sale earns no free develop", "Only Gloucester’s barrels give one."),
        Refusal::Incomplete => plain("The move is not complete", "Every action uses up a card from your hand."),
    }
}

/// The same, where no place was chosen and every place fails.
pub fn everywhere(nearest: Refusal) -> Message {
    let head = match nearest {
        Refusal::NoCard(..) => "No card of yours builds that now",
        Refusal::NotInNetwork(_) => "Your network has no space for that",
        Refusal::OffBoardOverbuild
        | Refusal::OverbuildOtherIndustry(..)
        | Refusal::OverbuildRival(_)
        | Refusal::OverbuildNotHigher { .. } => "Every space in reach is taken",
        Refusal::OneTileInTown(_) => "You already have a tile in each town in reach",
        Refusal::NoCoal(_) => "No coal reaches where you could build that",
        Refusal::RouteTaken(_) | Refusal::RouteOutOfNetwork(_) => "No free route touches your network",
        Refusal::NoCoalForRail(_) => "No coal reaches any route of yours",
        Refusal::NoBeerAtRail(_) => "No beer reaches a second rail",
        _ => return refusal(nearest),
    };
    Message::new(head, refusal(nearest).body)
}

pub fn fourth_card() -> Message {
    Message::new("Scouting discards three cards", "Tap one of them to take it back first.")
}

fn wrong_card(card: Card, industry: Industry) -> Message {
    let name = names::card(card);
    match card.face() {
        CardFace::Location(_) if !card.can_build(industry) => Message::new(
            format!("{name} has no space for {}", ware(industry)),
            "Choose another card, or another industry.",
        ),
        CardFace::Location(_) => {
            Message::new(format!("The {name} card builds only in {name}"), "Choose another card to build elsewhere.")
        }
        CardFace::WildLocation => {
            Message::new("Any town does not include the farms", "A farm takes a Brewery or Any industry card.")
        }
        CardFace::Industry(_) | CardFace::WildIndustry => Message::new(
            format!("The {name} card builds no {}", works(industry)),
            "Choose another card, or another space.",
        ),
    }
}

fn not_higher(old: TileKind, new: TileKind) -> Message {
    Message::new(format!("{} cannot replace {}", tile(new), tile(old)), "Overbuilding takes a higher level.")
}

fn not_connected(from: Location, to: Location) -> Message {
    Message::new(format!("{} is not connected to {}", town(from), town(to)), "A sale travels along links, anyone’s.")
}

fn nothing_there(resource: Resource, source: Source) -> Message {
    let resource = names::resource(resource);
    let head = match source {
        Source::Tile(space) => format!("There is no {resource} on that space in {}", town(space.town())),
        Source::Market => format!("No {resource} can be bought for this"),
        Source::Merchant => format!("No {resource} can be had from a merchant for this"),
    };
    Message::new(head, "")
}

/// The few words that fit under a choice that is unavailable.
pub fn in_brief(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::StackEmpty(_) => "none left",
        Refusal::TileOutOfEra(_, Era::Rail) => "canal only",
        Refusal::TileOutOfEra(_, Era::Canal) => "rail only",
        Refusal::Undevelopable(_) => "can’t develop",
        Refusal::NoCard(..) | Refusal::WrongCard(..) => "no card",
        Refusal::NotInNetwork(_) => "out of reach",
        Refusal::OneTileInTown(_) => "one a town",
        Refusal::RouteOutOfNetwork(_) | Refusal::RouteTaken(_) | Refusal::RouteOutOfEra(..) => "no free route",
        Refusal::NoLinksLeft => "no links left",
        Refusal::NoCoal(_) | Refusal::NoCoalForRail(_) => "no coal",
        Refusal::NoBeer { .. } | Refusal::NoBeerForRails | Refusal::NoBeerAtRail(_) => "no beer",
        Refusal::NoBuyerConnected(..) | Refusal::NoDemand(_) => "no buyer",
        Refusal::TooDear { .. } => "too dear",
        _ => "no space",
    }
}
