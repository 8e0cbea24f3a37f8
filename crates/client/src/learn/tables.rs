//! The reference's tables, from the rules' own figures.

use brass_rules::{
    Bonus, Card, Id, Income, Industry, Location, MerchantTile, Money, PlayerCount, Resource, Stall, TileKind,
};

use crate::t;
use crate::text::names::{self, pounds};
use crate::text::{List, describe, markup};

/// Headings first.
type Rows = Vec<Vec<String>>;
type Figure = fn(TileKind) -> u8;

pub fn html(name: &str) -> Option<String> {
    let rows = match name.split_once(' ').unwrap_or((name, "")) {
        ("tiles", industry) => tiles(Industry::from_id(industry)?),
        ("cards", _) => cards(),
        ("merchants", _) => merchants(),
        ("markets", _) => markets()?,
        ("income", _) => income(),
        _ => return None,
    };
    let (heads, body) = rows.split_first()?;
    let cells = |cells: &[String], open: &str, close: &str| {
        cells.iter().fold(String::new(), |html, cell| format!("{html}<{open}>{cell}</{close}>"))
    };
    let row = |row: &Vec<String>| {
        format!("<tr>{}{}</tr>", cells(&row[..1], "th scope=row", "th"), cells(&row[1..], "td", "td"))
    };
    let (heads, body) = (cells(heads, "th scope=col", "th"), body.iter().map(row).collect::<String>());
    Some(format!("<table><thead><tr>{heads}</tr></thead><tbody>{body}</tbody></table>"))
}

fn tiles(industry: Industry) -> Rows {
    let stock: Option<(String, Figure)> = match industry.produces() {
        Some(Resource::Beer) => None,
        Some(_) => Some((t!("figures-cubes"), |kind| kind.spec().cubes)),
        None => Some((t!("figures-beer"), |kind| kind.spec().beer_to_sell)),
    };
    let heads =
        [t!("figures-level"), t!("figures-price")].into_iter().chain(stock.iter().map(|(head, _)| head.clone()));
    let row = |kind: TileKind| {
        let spec = kind.spec();
        let cubes = |resource: Resource, count: u8| {
            let (icon, name) = (markup::icon(&format!("cube-{resource}")), names::ware(resource.producer()));
            format!(r#"<span role="img" aria-label="{name}">{icon}</span>"#).repeat(count.into())
        };
        let price =
            format!("{} {}{}", pounds(spec.money), cubes(Resource::Coal, spec.coal), cubes(Resource::Iron, spec.iron));
        let price = [price].into_iter().chain(describe::limits(kind)).collect::<Vec<_>>().join("<br>");
        let figures = stock.iter().map(|(_, figure)| figure(kind).into()).chain([
            spec.vp,
            spec.income.into(),
            spec.link_icons.into(),
        ]);
        let level = t!("figures-copies", level = names::level(kind), count = spec.count);
        [level, price].into_iter().chain(figures.map(names::number)).collect()
    };
    let heads = heads.chain([t!("vp"), t!("figures-income"), t!("figures-link")]).collect();
    [heads].into_iter().chain(industry.levels().iter().map(row)).collect()
}

fn cards() -> Rows {
    let row = |name: String, cell: &dyn Fn(PlayerCount) -> String| {
        [name].into_iter().chain(PlayerCount::all().map(cell)).collect()
    };
    let mut rows: Rows = vec![row(t!("cards-card"), &|players| t!("setup-player-count", count = players.get()))];
    let dealt = Card::all().filter(|card| !card.is_wild());
    rows.extend(dealt.map(|card| row(names::card(card), &|players| card.copies(players).to_string())));
    rows.push(row(t!("figures-in-all"), &|players| Card::deck(players).count().to_string()));
    rows
}

fn merchants() -> Rows {
    let row = |town: Location| {
        let bonus = match town.bonus()? {
            Bonus::Vp(vp) => t!("figures-bonus-vp", vp = vp),
            Bonus::Money(money) => t!("figures-bonus-money", money = pounds(money)),
            Bonus::Income(spaces) => t!("figures-bonus-income", spaces = spaces),
            Bonus::Develop => t!("figures-bonus-develop"),
        };
        let is_open = |&players: &PlayerCount| {
            Stall::all().take(MerchantTile::in_play(players).len()).any(|it| it.town() == town)
        };
        Some(vec![
            names::town(town),
            bonus,
            List::Commas.of(PlayerCount::all().filter(is_open).map(|it| it.get().to_string())),
        ])
    };
    [vec![t!("figures-town"), t!("figures-bonus"), t!("setup-players")]]
        .into_iter()
        .chain(Location::all().filter_map(row))
        .collect()
}

fn markets() -> Option<Rows> {
    let table = markup::opening_table()?;
    let row = |resource: Resource| {
        let market = table.market(resource)?;
        let prices: Vec<String> = (0..market.slots()).map(|slot| pounds(market.price_at(slot))).collect();
        Some(vec![names::industry_short(resource.producer()), prices.join(" ")])
    };
    Some(
        [vec![t!("figures-market"), t!("figures-market-prices")]]
            .into_iter()
            .chain(Resource::all().filter_map(row))
            .collect(),
    )
}

fn income() -> Rows {
    let track: Vec<Money> = (0..).map_while(Income::at).map(Income::level).collect();
    let levels: Vec<(Money, usize)> = track.chunk_by(PartialEq::eq).map(|spaces| (spaces[0], spaces.len())).collect();
    let row = |alike: &[(Money, usize)]| {
        let range = match alike {
            [(from, _), .., (to, _)] => t!("figures-range", from = pounds(*from), to = pounds(*to)),
            _ => pounds(alike[0].0),
        };
        vec![range, alike[0].1.to_string()]
    };
    [vec![t!("figures-levels"), t!("figures-spaces")]]
        .into_iter()
        .chain(levels.chunk_by(|a, b| a.1 == b.1).map(row))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_hold_the_printed_figures() {
        assert_eq!(cards().last().unwrap(), &["In all", "40", "54", "64"]);
        assert_eq!(tiles(Industry::Pottery).last().unwrap()[2..], ["2", "20", "5", "1"]);
        let players: Vec<String> = merchants()[1..].iter().map(|row| format!("{}: {}", row[0], row[2])).collect();
        assert_eq!(
            players,
            ["Shrewsbury: 2, 3, 4", "Gloucester: 2, 3, 4", "Oxford: 2, 3, 4", "Warrington: 3, 4", "Nottingham: 4"]
        );
        assert_eq!(markets().unwrap()[2], ["Iron", "£1 £1 £2 £2 £3 £3 £4 £4 £5 £5"]);
        assert_eq!(income()[1..3], [["−\u{2060}£10 to £0", "1"], ["£1 to £10", "2"]]);
    }
}
