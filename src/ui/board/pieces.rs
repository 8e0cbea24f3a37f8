//! Tiles, links, routes, towns and merchants.

use brass_rules::{Bonus, Era, Location, MerchantTile, Resource, Set, Space, Stall};

use super::shapes::{at, circle, drawing, group, path, rect, symbol, text};
use crate::play::Colour;
use crate::scene::layout::{self, Point, Rect, Shire};
use crate::scene::{TileFace, era_icon, industry_icon, resource_icon};
use crate::text::{labels, names};
use crate::ui::node::{Node, children, each, nothing, several};
use crate::ui::widgets::{colour_class, emblem_icon};

pub const SQUARE: Rect = Rect { x: 0, y: 0, w: layout::SPACE, h: layout::SPACE };
pub const PILL: Rect = Rect { x: -24, y: -14, w: 48, h: 28 };

fn link_icons(x: f64, y: f64, count: u8) -> Node {
    each(0..count, |index| {
        symbol("link", x - 9.0, y - 9.0 + (f64::from(index) - f64::from(count - 1) / 2.0) * 8.4, 18.0)
    })
}

pub fn space_or_tile(space: Space, face: Option<TileFace>) -> Node {
    face.map_or_else(|| empty_space(space), tile)
}

fn empty_space(space: Space) -> Node {
    let icons = match *space.accepts() {
        [first, second] => children![
            path("", "M9 53L53 9"),
            symbol(industry_icon(first), 2.0, 2.0, 32.0),
            symbol(industry_icon(second), 28.0, 28.0, 32.0),
        ],
        _ => children![each(space.accepts(), |&only| symbol(industry_icon(only), 10.0, 10.0, 42.0))],
    };
    group("space", children![rect("", SQUARE, 3), icons])
}

/// Unflipped: a pale face under the owner's band, showing stock. Flipped: solid, showing points and link icons.
pub fn tile(face: TileFace) -> Node {
    let spec = face.kind.spec();
    let (vp, wide) = (spec.vp.to_string(), spec.vp > 9);
    let side = if face.flipped {
        children![
            link_icons(50.0, 10.4, spec.link_icons),
            path("rule", "M4 20h54"),
            symbol(industry_icon(spec.industry), 2.5, 26.0, 28.0),
            symbol("vp", 27.5, 23.0, 35.0),
            text(if wide { "vp long" } else { "vp" }, 45.0, 46.0, vp),
        ]
    } else {
        children![
            symbol("vp-open", 41.5, 1.0, 19.0),
            text(if wide { "vp-due long" } else { "vp-due" }, 51.0, 14.0, vp),
            at(Point::new(0.5, 0.5), "", children![rect("face", Rect { x: 2, y: 20, w: 57, h: 39 }, 2)]),
            group("on-face", contents(face)),
        ]
    };
    group(
        &format!("tile {}{}", colour_class(face.colour), if face.flipped { " flipped" } else { "" }),
        children![
            rect("body", SQUARE, 4),
            symbol(emblem_icon(face.colour), 4.0, 4.0, 12.0),
            text(if spec.level > 6 { "level long" } else { "level" }, 19.0, 15.5, names::level(face.kind)),
            side,
        ],
    )
}

fn contents(face: TileFace) -> Vec<Node> {
    let spec = face.kind.spec();
    let (icon, stock) = (industry_icon(spec.industry), face.stock.to_string());
    match spec.industry.produces() {
        Some(Resource::Beer) => {
            children![
                symbol(icon, 3.0, 24.5, 31.0),
                symbol("barrel-plain", 32.0, 26.0, 29.0),
                text("count on-beer", 46.5, 46.5, stock)
            ]
        }
        Some(cubes) => children![
            symbol(icon, 3.0, 24.5, 31.0),
            symbol(resource_icon(cubes), 32.0, 25.5, 29.0),
            text(if cubes == Resource::Coal { "count on-coal" } else { "count on-iron" }, 43.8, 49.0, stock),
        ],
        None => children![
            symbol(icon, if spec.beer_to_sell > 0 { 5.0 } else { 13.0 }, 22.0, 36.0),
            group(
                "thirst",
                children![each(0..spec.beer_to_sell, |row| symbol(
                    "barrel-needed",
                    41.0,
                    40.0 - 17.5 * f64::from(row),
                    17.0
                ))]
            ),
        ],
    }
}

/// A tile outside the map.
pub fn tile_icon(face: TileFace) -> Node {
    drawing("tile-icon", "-1 -1 64 64", children![tile(face)])
}

/// A link, showing its points if they are given and otherwise its boat or locomotive.
pub fn link_tile(colour: Colour, era: Era, points: Option<i16>) -> Node {
    let face = points.map_or_else(|| symbol(era_icon(era), -6.5, -13.5, 26.0), |vp| text("", 6.0, 6.5, vp.to_string()));
    group(
        &format!("link-tile {} {era}", colour_class(colour)),
        children![rect("", PILL, 14), symbol(emblem_icon(colour), -19.0, -5.5, 11.0), face],
    )
}

pub fn link_spot() -> Node {
    circle("link-spot", 6)
}

/// Water for a canal and sleepers for a rail. The other era's fades.
pub fn open_route(outline: &str, eras: Set<Era>, era: Era) -> Node {
    let way = |kind: Era, strokes: [&'static str; 2]| {
        let class = format!("{kind}{}", if kind == era { "" } else { " off" });
        eras.contains(kind).then(|| group(&class, children![each(strokes, |stroke| path(stroke, outline))]))
    };
    group("route", children![way(Era::Canal, ["bank", "water"]), way(Era::Rail, ["sleepers", "track"])])
}

/// A built link paints its whole route, so that networks read as shapes.
pub fn built_route(outline: &str, colour: Colour, era: Era) -> Node {
    let strokes: &[_] =
        if era == Era::Rail { &["casing", "own", "ties", "spine"] } else { &["casing", "own", "spine"] };
    group(&format!("route built {}", colour_class(colour)), children![each(strokes, |stroke| path(stroke, outline))])
}

pub fn town_plate(town: Location) -> Node {
    let plate = layout::plate(town);
    let cast = at(Point::new(2.5, 2.5), "", children![rect("cast", plate, 4)]);
    several(children![cast, rect("plate", plate, 4), town_name(town)])
}

pub fn town_name(town: Location) -> Node {
    let plate = layout::plate(town);
    let (middle, bottom) = (plate.centre().x, plate.y + plate.h);
    let rule = Rect { x: plate.x + 1, y: bottom - 3, w: plate.w - 2, h: 3 };
    group(
        Shire::of(town).map_or("", Shire::id),
        children![text("town-name", middle, f64::from(bottom) - 7.5, names::plate(town)), rect("banner", rule, 0),],
    )
}

/// A merchant town, without its stalls.
pub fn merchant_hall(town: Location) -> Node {
    let Rect { x, y, w, h } = layout::plate(town);
    let outline = format!("M{} {y}h{}l7 7v{}l-7 7h{}l-7-7v{}z", x + 7, w - 14, h - 14, 14 - w, 14 - h);
    let stalls_end = town.stalls().iter().map(layout::stall).map(|stall| stall.x + stall.w).max().unwrap_or(x);
    let column = f64::from(stalls_end + x + w) / 2.0;
    group(
        "merchant",
        children![
            at(Point::new(2.5, 2.5), "", children![path("cast", &outline)]),
            path("hall", &outline),
            text("merchant-name", layout::plate(town).centre().x, f64::from(y + h) - 6.5, names::plate(town)),
            link_icons(column, f64::from(y + 15), town.printed_link_icons()),
            at(Point::new(column, y + 44), "bonus", town.bonus().map(prize).unwrap_or_default()),
        ],
    )
}

fn prize(bonus: Bonus) -> Vec<Node> {
    match bonus {
        Bonus::Vp(vp) => children![symbol("vp", -16.0, -16.0, 32.0), text("prize", 0.0, 5.0, vp.to_string())],
        Bonus::Money(money) => {
            children![symbol("money", -16.5, -16.5, 33.0), text("prize coin", 0.0, 5.0, names::pounds(money))]
        }
        Bonus::Income(spaces) => {
            children![symbol("income", -20.0, -11.0, 22.0), text("prize plain-text", 8.0, 7.0, spaces.to_string())]
        }
        Bonus::Develop => children![symbol("develop", -15.0, -15.0, 30.0)],
    }
}

pub fn stall(stall: Stall, tile: Option<MerchantTile>, barrel: bool) -> Node {
    let place = layout::stall(stall);
    let (frame, width) = (rect("", Rect { x: 0, y: 0, ..place }, 4), f64::from(place.w));
    let buys = tile.map_or(Set::EMPTY, MerchantTile::buys);
    if buys.is_empty() {
        let dash = if tile.is_some() { path("", format!("M{} 30h16", place.w / 2 - 8)) } else { nothing() };
        return at(place.corner(), "stall shut", children![frame, dash]);
    }
    let size = if buys.len() == 1 { 37.0 } else { 26.0 };
    let corners = [(2.0, 3.0), (width - 28.0, 3.0), (2.0, 30.0)];
    let beer = symbol(if barrel { "barrel" } else { "barrel-needed" }, width - 26.0, 32.0, 25.0);
    at(
        place.corner(),
        "stall",
        children![
            frame,
            each(buys.iter().zip(corners), |(industry, (x, y))| symbol(industry_icon(industry), x, y, size)),
            group(if barrel { "" } else { "drunk" }, children![beer]),
        ],
    )
}

pub fn key(era: Era) -> Node {
    let rows = [Set::of(Era::Canal), Set::of(Era::Rail), Set::ALL].into_iter().zip(labels::MAP_KEY).zip(0..);
    at(
        layout::KEY.corner(),
        "key",
        children![
            rect("", Rect { x: 0, y: 0, ..layout::KEY }, 0),
            each(rows, |((eras, name), row): (_, i16)| {
                several(children![
                    open_route(&format!("M10 {}h44", 16 + row * 22), eras, era),
                    text("", 63.0, f64::from(21 + row * 22), name)
                ])
            }),
        ],
    )
}
