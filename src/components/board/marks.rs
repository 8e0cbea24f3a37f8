//! What is drawn above the veil: only what can be chosen, and what the choice would touch.

use brass_client::scene::Icon;
use brass_client::scene::board::camera::Detail;
use brass_client::scene::board::layout::{self, Point, Rect};
use brass_client::scene::board::{Haul, Mark, Marks, Note, Pieces, RouteMark, SpaceMark};
use brass_client::t;
use brass_client::text::names;
use brass_client::turn::Target;
use brass_rules::{Era, Id, Location, MerchantTile, Set, Space, Stall, Vp};
use leptos::prelude::*;

use super::VIEW_BOX;
use super::bold::{self, BoldOffer};
use super::parts::{Hall, LinkTile, PILL, SpaceFace, StallFace, TownName, Way};
use crate::components::shapes::{At, Disc, Label, Plate, Strokes, Symbol};
use crate::components::tile::SQUARE;

const WHOLE: Rect = Rect { x: 0, y: 0, w: layout::WIDTH, h: layout::HEIGHT };

/// One thing to draw, with all that its look depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Glyph {
    Haul(Haul),
    Way(RouteMark),
    HaulLink(Haul, Era),
    Spot(RouteMark),
    Outline(Location),
    Hall(Location),
    Stall(Stall, (Option<MerchantTile>, bool), Option<Mark>),
    Glow(Space, Mark),
    Space(SpaceMark),
    Name(Location),
    Note(Space, Note),
    Pin(usize, Target),
}

#[component]
pub fn MarkLayers(marks: Memo<Marks>, pieces: Memo<Pieces>, detail: Detail) -> impl IntoView {
    let ways = move || {
        marks.with(|it| {
            it.hauls.iter().copied().map(Glyph::Haul).chain(it.routes.iter().copied().map(Glyph::Way)).collect()
        })
    };
    view! {
        <div class="layer veil" class:down=move || marks.read().veiled></div>
        <svg class="layer marks" viewBox=VIEW_BOX aria-hidden="true">
            <clipPath id="between-towns">
                <path class="holes" d=between_towns() />
            </clipPath>
            <g class="between-towns">
                <Glyphs glyphs=Signal::derive(ways) detail />
            </g>
            <Glyphs glyphs=Signal::derive(move || over_ways(&marks.read(), &pieces.read())) detail />
        </svg>
    }
}

/// In paint order. Every glow lies under every marked tile, or one would spill over its neighbour. Badges and flags
/// stick out, so they come after every ring and name.
fn over_ways(marks: &Marks, pieces: &Pieces) -> Vec<Glyph> {
    let halls = marks.towns().filter(|town| town.bonus().is_some());
    let stall = |stall, mark| Glyph::Stall(stall, pieces.merchant(stall), mark);
    let mut all = Vec::from_iter(marks.hauls.iter().map(|&haul| Glyph::HaulLink(haul, pieces.era())));
    all.extend(marks.routes.iter().copied().map(Glyph::Spot));
    all.extend(marks.outlined.iter().map(Glyph::Outline));
    all.extend(halls.iter().map(Glyph::Hall));
    all.extend(halls.iter().flat_map(Location::stalls).map(|at| stall(at, None)));
    all.extend(marks.stalls.iter().map(|&(at, mark)| stall(at, Some(mark))));
    all.extend(marks.spaces.iter().map(|it| Glyph::Glow(it.space, it.mark)));
    all.extend(marks.spaces.iter().copied().map(Glyph::Space));
    all.extend((marks.towns() - halls).iter().map(Glyph::Name));
    all.extend(marks.notes.iter().map(|&(space, note)| Glyph::Note(space, note)));
    all.extend(marks.pins.iter().map(|&(number, target)| Glyph::Pin(number, target)));
    all
}

#[component]
fn Glyphs(glyphs: Signal<Vec<Glyph>>, detail: Detail) -> impl IntoView {
    view! { <For each=move || glyphs.get() key=|&glyph| glyph children=move |glyph| draw(glyph, detail) /> }
}

fn draw(glyph: Glyph, detail: Detail) -> AnyView {
    match glyph {
        Glyph::Haul(haul) => view! {
            <g class=if haul.backwards { "haul back" } else { "haul" }>
                <Strokes classes=&["glow", "bed", "load"] outline=layout::route_path(haul.route) />
            </g>
        }
        .into_any(),
        Glyph::Way(route) => view! { <LitWay route detail /> }.into_any(),
        Glyph::HaulLink(haul, era) => view! {
            <At point=layout::link_spot(haul.route)>
                <LinkTile colour=haul.owner era detail />
            </At>
        }
        .into_any(),
        Glyph::Spot(route) => view! { <LitSpot route detail /> }.into_any(),
        Glyph::Outline(town) => view! { <Plate class="outline" rect=layout::plate(town) radius=5 /> }.into_any(),
        Glyph::Hall(town) => view! { <Hall town detail /> }.into_any(),
        Glyph::Stall(stall, (tile, barrel), None) => view! { <StallFace stall tile barrel /> }.into_any(),
        Glyph::Stall(stall, (tile, barrel), Some(mark)) => view! {
            <g class=format!("{} of-merchant", class(mark))>
                <Ring around=layout::stall(stall) radius=4 />
                <StallFace stall tile barrel />
            </g>
        }
        .into_any(),
        Glyph::Glow(space, mark) => view! {
            <g class=class(mark)>
                <Ring around=layout::space(space) radius=4 />
            </g>
        }
        .into_any(),
        Glyph::Space(SpaceMark { space, mark, tile }) => view! {
            <At point=layout::space(space).corner() class=class(mark)>
                <Plate class="ring" rect=SQUARE radius=4 />
                <g transform="translate(2 2) scale(.935)">
                    <SpaceFace space tile detail />
                </g>
            </At>
        }
        .into_any(),
        Glyph::Name(town) => view! { <NamePlate town detail /> }.into_any(),
        Glyph::Note(space, note) => view! { <SpaceNote space note detail /> }.into_any(),
        Glyph::Pin(number, target) => view! { <Pin number target /> }.into_any(),
    }
}

fn class(mark: Mark) -> &'static str {
    match mark {
        Mark::Lit => "lit",
        Mark::Other => "lit other",
        Mark::Chosen => "chosen",
        Mark::Source => "source",
        Mark::Noticed => "noticed",
    }
}

/// The whole map, less the plates.
fn between_towns() -> String {
    let outline = |Rect { x, y, w, h }| format!("M{x} {y}h{w}v{h}h{}z", -w);
    std::iter::once(WHOLE).chain(Location::all().map(layout::plate)).map(outline).collect()
}

#[component]
fn Ring(around: Rect, radius: i16) -> impl IntoView {
    ["halo", "ring-edge", "ring"].map(|class| view! { <Plate class rect=around radius /> })
}

#[component]
fn LitWay(route: RouteMark, detail: Detail) -> impl IntoView {
    let RouteMark { route, mark, era, link, .. } = route;
    (mark != Mark::Noticed || link.is_some()).then(|| {
        view! {
            <Strokes classes=&["lit-route edge", "lit-route"] outline=layout::route_path(route) />
            <Way outline=layout::route_path(route).to_owned() eras=Set::of(era) era link detail />
        }
    })
}

#[component]
fn LitSpot(route: RouteMark, detail: Detail) -> impl IntoView {
    let shape = if detail == Detail::Full { PILL } else { bold::LINK };
    let face = match (route.link, route.worth) {
        (Some(colour), worth) => view! {
            <Ring around=shape radius=shape.h / 2 />
            <LinkTile colour era=route.era points=worth.map(|(now, _)| now) detail />
        }
        .into_any(),
        (None, Some((now, _))) if detail == Detail::Bold => view! { <BoldOffer now /> }.into_any(),
        (None, Some((now, later))) => view! { <Offer now later /> }.into_any(),
        (None, None) => view! { <Disc class="ring-edge hollow" radius=15 /> }.into_any(),
    };
    view! {
        <At point=layout::link_spot(route.route) class=class(route.mark)>
            {face}
        </At>
    }
}

/// A solid shield for the points that a link is sure of, and a hollow one for what flips could make it.
#[component]
fn Offer(now: Vp, later: Vp) -> impl IntoView {
    let rect = if later > now { Rect { x: -29, w: 58, ..PILL } } else { PILL };
    let figures = if later > now {
        view! {
            <Symbol id="vp" x=-28 y=-13 size=26 />
            <Label class="sure" x=-15 y=5 text=now.to_string() />
            <Symbol id="vp-open" x=2 y=-13 size=26 />
            <Label class="possible" x=15 y=5 text=later.to_string() />
        }
        .into_any()
    } else {
        view! {
            <Symbol id="vp" x=-18 y=-7.5 size=15 />
            <Label class="worth" x=9 y=6.5 text=now.to_string() />
        }
        .into_any()
    };
    view! {
        <g class="offer">
            <Plate class="halo" rect radius=5 />
            <Plate rect radius=5 />
            {figures}
        </g>
    }
}

/// A town's name again, at full strength and over the glow of its rings.
#[component]
fn NamePlate(town: Location, detail: Detail) -> impl IntoView {
    let plate = layout::plate(town);
    let band = Rect { x: plate.x + 1, y: plate.y + plate.h - 19, w: plate.w - 2, h: 18 };
    view! {
        {(detail == Detail::Full).then(|| view! { <Plate class="name-plate" rect=band /> })}
        <TownName town detail />
    }
}

#[component]
fn SpaceNote(space: Space, note: Note, detail: Detail) -> impl IntoView {
    let Rect { x, y, .. } = layout::space(space);
    let badge = |class: &'static str, point, radius, id: Icon| {
        view! {
            <At point class>
                <g class="token">
                    <Disc radius />
                    <Symbol id x=-7 y=-7 size=14 />
                </g>
            </At>
        }
        .into_any()
    };
    let words = match note {
        Note::Chosen => return badge("badge", Point::new(x + 31, y - 7), 11, "check"),
        Note::Overbuild => return badge("badge", Point::new(x + 31, y - 7), 11, "overbuild"),
        Note::Leaving => return badge("leaving", Point::new(x + 2, y + 60), 10, "close"),
        Note::Raises(money) => names::pounds(money),
        // A small map has no room for the words, which the bar has too.
        Note::LastCube | Note::LastBarrel if detail == Detail::Bold => {
            return badge("badge", Point::new(x + 31, y - 7), 11, "flip");
        }
        Note::LastCube => t!("map-last-cube"),
        Note::LastBarrel => t!("map-last-barrel"),
    };
    let (half, middle) = (words.chars().count() as i16 * 7 / 2 + 8, x + layout::SPACE / 2);
    // It is kept inside the frame of the map.
    let shift = (half + 4 - middle).max(0) + (layout::WIDTH - 4 - half - middle).min(0);
    view! {
        <At point=Point::new(middle, y - 13) class="flag">
            <g class="token">
                <path d=format!("M{}-11h{}v21H6l-6 6-6-6H{}z", shift - half, 2 * half, shift - half) />
                <Label x=shift y=4.5 text=words />
            </g>
        </At>
    }
    .into_any()
}

#[component]
fn Pin(number: usize, target: Target) -> impl IntoView {
    let (dx, dy) = if let Target::Route(_) = target { (27.0, -17.0) } else { (-36.0, -19.0) };
    layout::centre(target).map(|centre| {
        view! {
            <At point=Point::new(centre.x + dx, centre.y + dy) class="pin">
                <g class="token">
                    <Disc radius=13 />
                    <Label x=0 y=6 text=number.to_string() />
                </g>
            </At>
        }
    })
}
