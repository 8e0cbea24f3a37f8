//! An industry tile.

use brass_client::scene::board::layout::{self, Rect};
use brass_client::scene::{TileFace, industry_icon, resource_icon};
use brass_client::text::names;
use brass_rules::Resource;
use leptos::prelude::*;

use super::icons::{colour_class, emblem_icon};
use super::shapes::{Label, Plate, Symbol};

pub const SQUARE: Rect = Rect { x: 0, y: 0, w: layout::SPACE, h: layout::SPACE };

/// Unflipped: a pale face under the owner's band, showing stock. Flipped: solid, showing points and link icons.
#[component]
pub fn Tile(face: TileFace) -> impl IntoView {
    let spec = face.kind.spec();
    let (vp, wide) = (spec.vp.to_string(), spec.vp > 9);
    let level_class = if spec.level > 6 { "level long" } else { "level" };
    let side = if face.flipped {
        view! {
            <LinkIcons x=50.0 y=10.4 count=spec.link_icons />
            <path class="rule" d="M4 20h54" />
            <Symbol id=industry_icon(spec.industry) x=2.5 y=26 size=28 />
            <Symbol id="vp" x=27.5 y=23 size=35 />
            <Label class=if wide { "vp long" } else { "vp" } x=45 y=46 text=vp />
        }
        .into_any()
    } else {
        view! {
            <Symbol id="vp-open" x=41.5 y=1 size=19 />
            <Label class=if wide { "vp-due long" } else { "vp-due" } x=51 y=14 text=vp />
            <rect class="face" x="2.5" y="20.5" width="57" height="39" rx="2" />
            <g class="on-face">
                <Contents face />
            </g>
        }
        .into_any()
    };
    view! {
        <g class=format!("tile {}{}", colour_class(face.colour), if face.flipped { " flipped" } else { "" })>
            <Plate class="body" rect=SQUARE radius=4 />
            <Symbol id=emblem_icon(face.colour) x=4 y=4 size=12 />
            <Label class=level_class x=19 y=15.5 text=names::level(face.kind) />
            {side}
        </g>
    }
}

#[component]
fn Contents(face: TileFace) -> impl IntoView {
    let spec = face.kind.spec();
    let icon = industry_icon(spec.industry);
    let Some(resource) = spec.industry.produces() else {
        let barrel = |row: u8| view! { <Symbol id="barrel-needed" x=41 y=40.0 - 17.5 * f64::from(row) size=17 /> };
        return view! {
            <Symbol id=icon x=if spec.beer_to_sell != 0 { 5 } else { 13 } y=22 size=36 />
            <g class="thirst">{(0..spec.beer_to_sell).map(barrel).collect_view()}</g>
        }
        .into_any();
    };
    let (stock, class, x, y) = match resource {
        Resource::Beer => ("barrel-plain", "count on-beer", 46.5, 46.5),
        Resource::Coal => (resource_icon(resource), "count on-coal", 43.8, 49.0),
        Resource::Iron => (resource_icon(resource), "count on-iron", 43.8, 49.0),
    };
    view! {
        <Symbol id=icon x=3 y=24.5 size=31 />
        <Symbol id=stock x=32 y=25.75 size=29 />
        <Label class x y text=face.stock.to_string() />
    }
    .into_any()
}

/// A column of link icons, by its middle.
#[component]
pub fn LinkIcons(x: f64, y: f64, count: u8) -> impl IntoView {
    let top = move |index: u8| y - 9.0 + (f64::from(index) - f64::from(count - 1) / 2.0) * 8.4;
    (0..count).map(|index| view! { <Symbol id="link" x=x - 9.0 y=top(index) size=18 /> }).collect_view()
}

/// A tile outside the map.
#[component]
pub fn TileIcon(face: TileFace) -> impl IntoView {
    view! {
        <svg class="tile-icon" viewBox="-1 -1 64 64" aria-hidden="true">
            <Tile face />
        </svg>
    }
}
