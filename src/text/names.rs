//! The names of things, and the way numbers are written.

use brass_rules::{
    ActionKind, Bonus, Card, CardFace, Era, Id, Industry, Location, MerchantTile, Money, Resource, Route, TileKind,
    Variant,
};

use crate::play::Colour;

pub fn town(location: Location) -> &'static str {
    const NAMES: [&str; Location::COUNT] = [
        "Belper",
        "Derby",
        "Leek",
        "Stoke-on-Trent",
        "Stone",
        "Uttoxeter",
        "Stafford",
        "Burton",
        "Cannock",
        "Tamworth",
        "Walsall",
        "Wolverhampton",
        "Coalbrookdale",
        "Dudley",
        "Kidderminster",
        "Worcester",
        "Birmingham",
        "Coventry",
        "Nuneaton",
        "Redditch",
        "North Farm",
        "South Farm",
        "Shrewsbury",
        "Gloucester",
        "Oxford",
        "Warrington",
        "Nottingham",
    ];
    NAMES[location.index()]
}

/// The name on a location's plate, where a farm has little room.
pub fn plate(location: Location) -> &'static str {
    if location.is_farm() { "Farm" } else { town(location) }
}

pub fn route(route: Route) -> String {
    let [a, b] = route.ends().map(town);
    format!("{a} – {b}")
}

pub fn industry(industry: Industry) -> &'static str {
    ["Cotton mill", "Manufacturer", "Pottery", "Coal mine", "Iron works", "Brewery"][industry.index()]
}

pub fn industry_short(industry: Industry) -> &'static str {
    ["Cotton", "Manufacturer", "Pottery", "Coal", "Iron", "Brewery"][industry.index()]
}

/// An industry's tile, within a sentence.
pub fn works(industry: Industry) -> &'static str {
    ["cotton mill", "manufacturer", "pottery", "coal mine", "iron works", "brewery"][industry.index()]
}

pub fn a_works(industry: Industry) -> &'static str {
    ["a cotton mill", "a manufacturer", "a pottery", "a coal mine", "an iron works", "a brewery"][industry.index()]
}

/// What an industry makes, within a sentence.
pub fn ware(industry: Industry) -> &'static str {
    ["cotton", "goods", "pottery", "coal", "iron", "beer"][industry.index()]
}

pub fn resource(resource: Resource) -> &'static str {
    ware(resource.producer())
}

pub fn level(kind: TileKind) -> &'static str {
    ["I", "II", "III", "IV", "V", "VI", "VII", "VIII"][usize::from(kind.spec().level) - 1]
}

pub fn tile(kind: TileKind) -> String {
    format!("{} {}", industry(kind.industry()), level(kind))
}

pub fn tile_short(kind: TileKind) -> String {
    format!("{} {}", industry_short(kind.industry()), level(kind))
}

pub fn card(card: Card) -> &'static str {
    match card.face() {
        CardFace::Location(location) => town(location),
        CardFace::Industry(&[only]) => industry(only),
        CardFace::Industry(_) => "Cotton / Goods",
        CardFace::WildLocation => "Any town",
        CardFace::WildIndustry => "Any industry",
    }
}

pub fn cards(cards: &[Card]) -> String {
    super::list(cards.iter().map(|&held| card(held)), "and")
}

pub fn action(action: ActionKind) -> &'static str {
    ["Build", "Network", "Develop", "Sell", "Loan", "Scout", "Pass"][action.index()]
}

pub fn era(era: Era) -> &'static str {
    ["Canal Era", "Rail Era"][era.index()]
}

/// The kind of link that an era has.
pub fn link(era: Era) -> &'static str {
    ["canal", "rail"][era.index()]
}

pub fn variant(variant: Variant) -> &'static str {
    ["Standard", "Introductory"][variant.index()]
}

pub fn colour(colour: Colour) -> &'static str {
    ["Blue", "Red", "Yellow", "Teal"][colour as usize]
}

pub fn demand(tile: MerchantTile) -> String {
    if tile.buys().is_empty() { "nothing".to_owned() } else { super::list(tile.buys().iter().map(ware), "and") }
}

pub fn bonus(bonus: Bonus) -> String {
    match bonus {
        Bonus::Vp(vp) => format!("+{vp} VP"),
        Bonus::Money(money) => format!("+£{money}"),
        Bonus::Income(spaces) => format!("+{spaces} income spaces"),
        Bonus::Develop => "a free develop".to_owned(),
    }
}

pub fn pounds(money: Money) -> String {
    format!("{}£{}", if money < 0 { "−" } else { "" }, money.unsigned_abs())
}

pub fn number(number: i16) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs())
}

pub fn signed(value: i16) -> String {
    format!("{}{}", if value > 0 { "+" } else { "" }, number(value))
}

/// A place in the order or the result, from 1.
pub fn ordinal(place: usize) -> &'static str {
    ["1st", "2nd", "3rd", "4th"][place.clamp(1, 4) - 1]
}

/// A name cut to fit where it cannot wrap.
pub fn shortened(name: &str, most: usize) -> String {
    if name.chars().count() <= most { name.to_owned() } else { name.chars().take(most - 1).chain(['…']).collect() }
}
