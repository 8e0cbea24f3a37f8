//! The pieces of a small map, where a space is some 24 px wide: few parts, each as large as it can be.

use brass_client::game::Colour;
use brass_client::scene::board::layout::{self, Point, Rect, Shire};
use brass_client::scene::{TileFace, era_icon, industry_icon};
use brass_client::t;
use brass_client::text::names;
use brass_rules::{Era, Location, Vp};
use leptos::prelude::*;

use crate::components::icons::{colour_class, emblem_icon};
use crate::components::shapes::{At, Disc, Label, Plate, Symbol};
use crate::components::tile::SQUARE;

pub const LINK: Rect = Rect { x: -20, y: -20, w: 40, h: 40 };

/// The owner's emblem and the level over the industry, which stands on a pale face until the tile flips.
#[component]
pub fn BoldTile(face: TileFace) -> impl IntoView {
    let (industry, level) = (face.kind.industry(), names::level(face.kind));
    let stock = industry.produces().filter(|_| !face.flipped).map(|resource| {
        view! {
            <rect class=format!("stock of-{resource}") x="37" y="25" width="23" height="35" />
            <Label class="count" x=48.5 y=53 text=face.stock.to_string() />
        }
    });
    let icon_x = if stock.is_some() { 2 } else { 13 };
    view! {
        <g class=format!("tile {}{}", colour_class(face.colour), if face.flipped { " flipped" } else { "" })>
            <Plate class="body" rect=SQUARE radius=4 />
            <Symbol id=emblem_icon(face.colour) x=4 y=4.5 size=17 />
            <text class="level" x="58" y="22" textLength=(level.len() > 2 && level != "III").then_some(34) lengthAdjust="spacingAndGlyphs">
                {level}
            </text>
            {(!face.flipped).then(|| view! { <rect class="face" x="2" y="25" width="58" height="35" /> })}
            <g class=(!face.flipped).then_some("on-face")>
                <Symbol id=industry_icon(industry) x=icon_x y=24.5 size=36 />
            </g>
            {stock}
        </g>
    }
}

#[component]
pub fn BoldLink(colour: Colour, points: Option<Vp>) -> impl IntoView {
    let face = match points {
        Some(vp) => view! {
            <Label x=0 y=9 text=vp.to_string() />
            <At point=Point::new(-24, 6)>
                <Disc radius=12 />
                <Symbol id=emblem_icon(colour) x=-8 y=-8.5 size=16 />
            </At>
        }
        .into_any(),
        None => view! { <Symbol id=emblem_icon(colour) x=-12 y=-12.5 size=24 /> }.into_any(),
    };
    view! {
        <g class=format!("link-tile {}", colour_class(colour))>
            <Disc radius=LINK.w / 2 />
            {face}
        </g>
    }
}

/// The points that a link is sure of.
#[component]
pub fn BoldOffer(now: Vp) -> impl IntoView {
    view! {
        <g class="offer">
            <Plate rect=LINK radius=7 />
            <Label class="worth" x=0 y=10 text=now.to_string() />
        </g>
    }
}

/// A name that juts out is squeezed to its band, whatever the system's font.
#[component]
pub fn BoldName(town: Location) -> impl IntoView {
    let name = names::plate(town);
    let band = layout::name_band(town, name.chars().count());
    let length = (band.w > layout::plate(town).w).then_some(band.w - 8);
    let class = if town.bonus().is_some() { Some("merchant") } else { Shire::of(town).map(Shire::id) };
    view! {
        <g class=class>
            <Plate class="name-band" rect=band radius=4 />
            <text
                class=if town.bonus().is_some() { "merchant-name" } else { "town-name" }
                x=band.centre().x
                y=band.y + 21
                textLength=length
                lengthAdjust="spacingAndGlyphs"
            >
                {name}
            </text>
        </g>
    }
}

/// It stands where a large map has its key, since the smallest screens have no other room for it.
#[component]
pub fn Calendar(era: Era, round: u8, rounds: u8) -> impl IntoView {
    view! {
        <At point=layout::KEY.corner() class="calendar">
            <Symbol id=era_icon(era) x=0 y=12 size=46 />
            <Label x=86 y=48 text=t!("map-round", round = round, rounds = rounds) />
        </At>
    }
}
