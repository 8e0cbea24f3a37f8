//! The few SVG shapes that every drawing is made of.

use brass_client::scene::Icon;
use brass_client::scene::board::layout::{Point, Rect};
use leptos::prelude::*;

/// A group with its origin moved.
#[component]
pub fn At(point: Point, #[prop(into, optional)] class: Option<String>, children: Children) -> impl IntoView {
    view! {
        <g class=class transform=format!("translate({} {})", point.x, point.y)>
            {children()}
        </g>
    }
}

/// An icon, by its top left corner.
#[component]
pub fn Symbol(id: Icon, #[prop(into)] x: f64, #[prop(into)] y: f64, #[prop(into)] size: f64) -> impl IntoView {
    view! { <use href=format!("#{id}") transform=format!("translate({x} {y}) scale({})", size / 48.0) /> }
}

/// Words, by the middle of their baseline.
#[component]
pub fn Label(
    #[prop(optional)] class: Option<&'static str>,
    #[prop(into)] x: f64,
    #[prop(into)] y: f64,
    #[prop(into)] text: String,
) -> impl IntoView {
    view! {
        <text class=class x=x y=y>
            {text}
        </text>
    }
}

#[component]
pub fn Plate(
    #[prop(optional)] class: Option<&'static str>,
    rect: Rect,
    #[prop(optional)] radius: i16,
) -> impl IntoView {
    view! { <rect class=class x=rect.x y=rect.y width=rect.w height=rect.h rx=radius /> }
}

/// A circle around the origin. It is a `rect`, so that one rule styles round and square marks alike.
#[component]
pub fn Disc(#[prop(optional)] class: Option<&'static str>, radius: i16) -> impl IntoView {
    view! { <rect class=class x=-radius y=-radius width=2 * radius height=2 * radius rx=radius /> }
}

/// One outline, drawn once in each of several classes.
#[component]
pub fn Strokes(classes: &'static [&'static str], #[prop(into)] outline: String) -> impl IntoView {
    classes.iter().map(|&class| view! { <path class=class d=outline.clone() /> }).collect_view()
}
