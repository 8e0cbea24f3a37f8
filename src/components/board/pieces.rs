//! The layers that change only with the table. Each piece is keyed by its whole look, so only what changes is drawn.

use brass_client::game::Colour;
use brass_client::scene::TileFace;
use brass_client::scene::board::Pieces;
use brass_client::scene::board::camera::Detail;
use brass_client::scene::board::layout::{self, Rect};
use brass_client::t;
use brass_rules::{Era, Id, Location, MerchantTile, Route, Set, Space, Stall, Vp};
use leptos::prelude::*;

use super::VIEW_BOX;
use super::bold::Calendar;
use super::parts::{Hall, LinkTile, SpaceFace, StallFace, Town, Way};
use crate::components::shapes::{At, Label, Plate};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Key(Era),
    Calendar(Era, (u8, u8)),
    Way(Route, Era, Option<Colour>),
    Town(Location),
    Space(Space, Option<TileFace>),
    Stall(Stall, (Option<MerchantTile>, bool)),
    /// With its points, if they are shown.
    Link(Route, Era, Option<Colour>, Option<Vp>),
}

#[component]
pub fn PieceLayers(#[prop(into)] pieces: Signal<Pieces>, detail: Detail) -> impl IntoView {
    view! {
        <div class="layer terrain"></div>
        <svg class="layer pieces" viewBox=VIEW_BOX aria-hidden="true">
            <For each=move || parts(&pieces.read(), detail) key=|&part| part children=move |part| draw(part, detail) />
        </svg>
    }
}

/// In paint order.
fn parts(pieces: &Pieces, detail: Detail) -> Vec<Part> {
    let era = pieces.era();
    let link = |route| Part::Link(route, era, pieces.link(route), pieces.scored.then(|| pieces.worth(route).0));
    let mut all = vec![if detail == Detail::Full { Part::Key(era) } else { Part::Calendar(era, pieces.round()) }];
    all.extend(Route::all().map(|route| Part::Way(route, era, pieces.link(route))));
    all.extend(Location::all().map(Part::Town));
    all.extend(Space::all().map(|space| Part::Space(space, pieces.tile(space))));
    all.extend(Stall::all().map(|stall| Part::Stall(stall, pieces.merchant(stall))));
    all.extend(Route::open_in(era).iter().map(link));
    all
}

fn draw(part: Part, detail: Detail) -> AnyView {
    match part {
        Part::Key(era) => view! { <Key era /> }.into_any(),
        Part::Calendar(era, (round, rounds)) => view! { <Calendar era round rounds /> }.into_any(),
        Part::Way(route, era, link) => {
            view! { <Way outline=layout::route_path(route).to_owned() eras=route.eras() era link detail /> }.into_any()
        }
        Part::Town(town) if town.bonus().is_some() => view! { <Hall town detail /> }.into_any(),
        Part::Town(town) => view! { <Town town detail /> }.into_any(),
        Part::Space(space, tile) => view! {
            <At point=layout::space(space).corner()>
                <SpaceFace space tile detail />
            </At>
        }
        .into_any(),
        Part::Stall(stall, (tile, barrel)) => view! { <StallFace stall tile barrel /> }.into_any(),
        Part::Link(route, era, Some(colour), points) => view! {
            <At point=layout::link_spot(route)>
                <LinkTile colour era points detail />
            </At>
        }
        .into_any(),
        Part::Link(route, ..) => {
            let spot = layout::link_spot(route);
            view! { <circle class="link-spot" cx=spot.x cy=spot.y r=if detail == Detail::Full { 6 } else { 11 } /> }
                .into_any()
        }
    }
}

#[component]
fn Key(era: Era) -> impl IntoView {
    let rows = [
        (Set::of(Era::Canal), t!("map-key-canal")),
        (Set::of(Era::Rail), t!("map-key-rail")),
        (Set::ALL, t!("map-key-both")),
    ];
    let row = move |((eras, text), row): (_, i16)| {
        view! {
            <Way outline=format!("M10 {}h44", 16 + row * 22) eras era detail=Detail::Full />
            <Label x=63 y=21 + row * 22 text />
        }
    };
    let frame = Rect { x: 0, y: 0, ..layout::KEY };
    view! {
        <At point=layout::KEY.corner() class="key">
            <Plate rect=frame />
            {rows.into_iter().zip(0..).map(row).collect_view()}
        </At>
    }
}
