//! The few SVG shapes that every piece is drawn from.

use leptos::prelude::*;

use crate::scene::Icon;
use crate::scene::layout::{Point, Rect};
use crate::ui::node::{Node, node, views};

/// A length to a tenth of a unit. Printing whole numbers keeps float formatting out of the download.
pub fn tenths(length: f64) -> String {
    let tenths = (length * 10.0).round() as i32;
    format!("{}{}.{}", if tenths < 0 { "-" } else { "" }, tenths.abs() / 10, tenths.abs() % 10)
}

pub fn group(class: &str, children: Vec<Node>) -> Node {
    placed(None, class, children)
}

pub fn at(point: Point, class: &str, children: Vec<Node>) -> Node {
    placed(Some(format!("translate({} {})", tenths(point.x), tenths(point.y))), class, children)
}

pub fn placed(transform: Option<String>, class: &str, children: Vec<Node>) -> Node {
    node(leptos::svg::g().attr("transform", transform).attr("class", class.to_owned()).child(views(children)))
}

pub fn symbol(id: Icon, x: f64, y: f64, size: f64) -> Node {
    node(view! { <use href=format!("#{id}") x=tenths(x) y=tenths(y) width=tenths(size) height=tenths(size) /> })
}

pub fn text(class: &'static str, x: f64, y: f64, words: impl Into<String>) -> Node {
    node(view! { <text class=class x=tenths(x) y=tenths(y)>{words.into()}</text> })
}

pub fn rect(class: &'static str, Rect { x, y, w, h }: Rect, radius: i16) -> Node {
    node(view! { <rect class=class x=x y=y width=w height=h rx=radius /> })
}

pub fn circle(class: &'static str, radius: i16) -> Node {
    rect(class, Rect { x: -radius, y: -radius, w: 2 * radius, h: 2 * radius }, radius)
}

pub fn path(class: &'static str, outline: impl Into<String>) -> Node {
    node(view! { <path class=class d=outline.into() /> })
}

/// A drawing that screen readers pass over.
pub fn drawing(class: &'static str, view_box: impl Into<String>, children: Vec<Node>) -> Node {
    node(view! { <svg class=class viewBox=view_box.into() aria-hidden="true">{views(children)}</svg> })
}
