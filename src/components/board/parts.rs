//! Spaces, routes, links, towns and merchants.

use brass_client::game::Colour;
use brass_client::scene::board::camera::Detail;
use brass_client::scene::board::layout::{self, Point, Rect, Shire};
use brass_client::scene::{TileFace, era_icon, industry_icon};
use brass_client::text::names;
use brass_rules::{Bonus, Era, Location, MerchantTile, Set, Space, Stall, Vp};
use leptos::prelude::*;

use super::bold::{BoldLink, BoldName, BoldTile};
use crate::components::icons::{colour_class, emblem_icon};
use crate::components::shapes::{At, Label, Plate, Strokes, Symbol};
use crate::components::tile::{LinkIcons, SQUARE, Tile};

pub const PILL: Rect = Rect { x: -24, y: -14, w: 48, h: 28 };

#[component]
pub fn MapTile(face: TileFace, detail: Detail) -> impl IntoView {
    match detail {
        Detail::Bold => view! { <BoldTile face /> }.into_any(),
        Detail::Full => view! { <Tile face /> }.into_any(),
    }
}

/// What stands on a space, by its top left corner.
#[component]
pub fn SpaceFace(space: Space, tile: Option<TileFace>, detail: Detail) -> impl IntoView {
    let icons = match (tile, space.accepts()) {
        (Some(face), _) => return view! { <MapTile face detail /> }.into_any(),
        (None, &[first, second]) if detail == Detail::Bold => view! {
            <Symbol id=industry_icon(first) x=0 y=0 size=35 />
            <Symbol id=industry_icon(second) x=27 y=27 size=35 />
        }
        .into_any(),
        (None, &[first, second]) => view! {
            <path d="M9 53L53 9" />
            <Symbol id=industry_icon(first) x=2 y=2 size=32 />
            <Symbol id=industry_icon(second) x=28 y=28 size=32 />
        }
        .into_any(),
        (None, only) => only.first().map(|&it| view! { <Symbol id=industry_icon(it) x=10 y=10 size=42 /> }).into_any(),
    };
    view! {
        <g class="space">
            <Plate rect=SQUARE radius=3 />
            {icons}
        </g>
    }
    .into_any()
}

/// A link, showing its points if they are given and otherwise its boat or locomotive.
#[component]
pub fn LinkTile(
    colour: Colour,
    era: Era,
    detail: Detail,
    #[prop(optional_no_strip)] points: Option<Vp>,
) -> impl IntoView {
    if detail == Detail::Bold {
        return view! { <BoldLink colour points /> }.into_any();
    }
    let face = match points {
        Some(vp) => view! { <Label x=6 y=6.5 text=vp.to_string() /> }.into_any(),
        None => view! { <Symbol id=era_icon(era) x=-6.5 y=-13.5 size=26 /> }.into_any(),
    };
    view! {
        <g class=format!("link-tile {} {era}", colour_class(colour))>
            <Plate rect=PILL radius=14 />
            <Symbol id=emblem_icon(colour) x=-19 y=-5.5 size=11 />
            {face}
        </g>
    }
    .into_any()
}

/// Water for a canal and sleepers for a rail, with the other era's faded. A built link paints its whole route, so
/// that networks read as shapes.
#[component]
pub fn Way(
    outline: String,
    eras: Set<Era>,
    era: Era,
    detail: Detail,
    #[prop(optional_no_strip)] link: Option<Colour>,
) -> impl IntoView {
    let classes: &[&str] = match (link, era, eras.sole()) {
        (Some(_), ..) if detail == Detail::Bold => &["casing", "own"],
        (None, Era::Canal, _) if detail == Detail::Bold => {
            if eras.contains(era) {
                &["bank", "water"]
            } else {
                &["track off"]
            }
        }
        (None, Era::Rail, _) if detail == Detail::Bold => {
            if eras.contains(era) {
                &["sleepers", "track"]
            } else {
                &["water off"]
            }
        }
        (Some(_), Era::Canal, _) => &["casing", "own", "spine"],
        (Some(_), Era::Rail, _) => &["casing", "own", "ties", "spine"],
        (None, Era::Canal, Some(Era::Canal)) => &["bank", "water"],
        (None, Era::Canal, Some(Era::Rail)) => &["sleepers off", "track off"],
        (None, Era::Canal, None) => &["bank", "water", "sleepers off", "track off"],
        (None, Era::Rail, Some(Era::Canal)) => &["bank off", "water off"],
        (None, Era::Rail, Some(Era::Rail)) => &["sleepers", "track"],
        (None, Era::Rail, None) => &["bank off", "water off", "sleepers", "track"],
    };
    view! {
        <g class=link.map_or("route".to_owned(), |colour| format!("route built {}", colour_class(colour)))>
            <Strokes classes outline />
        </g>
    }
}

#[component]
pub fn Town(town: Location, detail: Detail) -> impl IntoView {
    let plate = layout::plate(town);
    let (x, y) = (f64::from(plate.x) + 2.5, f64::from(plate.y) + 2.5);
    view! {
        {(detail == Detail::Full).then(|| view! { <rect class="cast" x=x y=y width=plate.w height=plate.h rx="4" /> })}
        <Plate class="plate" rect=plate radius=4 />
        <TownName town detail />
    }
}

#[component]
pub fn TownName(town: Location, detail: Detail) -> impl IntoView {
    if detail == Detail::Bold {
        return view! { <BoldName town /> }.into_any();
    }
    let (plate, name) = (layout::plate(town), names::plate(town));
    let squeezed =
        (layout::name_band(town, name.chars().count()).w > plate.w + 24 && plate.w < 150).then_some(plate.w - 5);
    let bottom = plate.y + plate.h;
    let rule = Rect { x: plate.x + 1, y: bottom - 3, w: plate.w - 2, h: 3 };
    view! {
        <g class=Shire::of(town).map(Shire::id)>
            <text class="town-name" x=plate.centre().x y=bottom - 7 textLength=squeezed lengthAdjust="spacingAndGlyphs">
                {name}
            </text>
            <Plate class="banner" rect=rule />
        </g>
    }
    .into_any()
}

/// A merchant town, without its stalls.
#[component]
pub fn Hall(town: Location, detail: Detail) -> impl IntoView {
    let Rect { x, y, w, h } = layout::plate(town);
    let outline = |shift: f64| {
        let (x, y) = (f64::from(x + 7) + shift, f64::from(y) + shift);
        format!("M{x} {y}h{}l7 7v{}l-7 7h{}l-7-7v{}z", w - 14, h - 14, 14 - w, 14 - h)
    };
    let stalls_end = town.stalls().iter().map(layout::stall).map(|stall| stall.x + stall.w).max().unwrap_or(x);
    let column = f64::from(stalls_end + x + w) / 2.0;
    let name = match detail {
        Detail::Bold => view! { <BoldName town /> }.into_any(),
        Detail::Full => {
            let x = layout::plate(town).centre().x;
            view! { <Label class="merchant-name" x y=f64::from(y + h) - 6.5 text=names::plate(town) /> }.into_any()
        }
    };
    view! {
        <g class="merchant">
            {(detail == Detail::Full).then(|| view! { <path class="cast" d=outline(2.5) /> })}
            <path class="hall" d=outline(0.0) />
            {name}
            <LinkIcons x=column y=f64::from(y + 15) count=town.printed_link_icons() />
            <At point=Point::new(column, y + 44)>{town.bonus().map(|bonus| view! { <Prize bonus /> })}</At>
        </g>
    }
}

#[component]
fn Prize(bonus: Bonus) -> impl IntoView {
    let ((id, x, y, size), figure) = match bonus {
        Bonus::Vp(vp) => (("vp", -16.0, -16.0, 32), Some(("prize", 0, 5, vp.to_string()))),
        Bonus::Money(money) => (("money", -16.5, -16.5, 33), Some(("prize coin", 0, 5, names::pounds(money)))),
        Bonus::Income(spaces) => (("income", -20.0, -11.0, 22), Some(("prize plain-text", 8, 7, spaces.to_string()))),
        Bonus::Develop => (("develop", -15.0, -15.0, 30), None),
    };
    view! {
        <Symbol id x y size />
        {figure.map(|(class, x, y, text)| view! { <Label class x y text /> })}
    }
}

#[component]
pub fn StallFace(stall: Stall, tile: Option<MerchantTile>, barrel: bool) -> impl IntoView {
    let place = layout::stall(stall);
    let buys = tile.map_or(Set::EMPTY, MerchantTile::buys);
    let size = if buys.len() == 1 { 37 } else { 26 };
    let wares = buys.iter().zip([(2, 3), (place.w - 28, 3), (2, 30)]);
    let wares = wares.map(|(industry, (x, y))| view! { <Symbol id=industry_icon(industry) x y size /> }).collect_view();
    let rest = if buys.is_empty() {
        tile.map(|_| view! { <path d=format!("M{} 30h16", place.w / 2 - 8) /> }).into_any()
    } else {
        view! {
            <g class=(!barrel).then_some("drunk")>
                <Symbol id=if barrel { "barrel" } else { "barrel-needed" } x=place.w - 26 y=32 size=25 />
            </g>
        }
        .into_any()
    };
    let frame = Rect { x: 0, y: 0, ..place };
    view! {
        <At point=place.corner() class=if buys.is_empty() { "stall shut" } else { "stall" }>
            <Plate rect=frame radius=4 />
            {wares}
            {rest}
        </At>
    }
}
