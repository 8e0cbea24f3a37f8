//! Keys, and the focus: Tab goes between panels, and the arrows within one.

use brass_client::keys::{self, KeyPress};
use brass_client::slips::GESTURE_TIME;
use gloo_events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use super::screen::centre;
use super::{find, find_all, host, listen, slips};

const PANEL: &str = ".targets, .hand, .actions, .next-tiles, .players, .chips, .story, .items, .toggle, .tabs";
const CONTROL: &str = "button, [role=button]";
const TEXT_FIELD: &str = "input:not([type=range]), select, textarea";
/// Where focus goes on entering a panel, best first.
const INVITING: &[&str] = &[".offered", ".lit", "[aria-pressed=true]", CONTROL];
/// Where it goes when the control that had it has gone.
const REFUGES: &[&str] = &[
    ".ways-in button",
    ".replay input",
    ".course input",
    ".chips [data-tap^=hint][aria-pressed]",
    ".primary:not([aria-disabled])",
    ".chips .lit",
    ".offered",
    ".card.lit",
    "button.card",
    "main button",
];

/// Each of these says whether it has used the key. `first` comes before the arrows move the focus, and `last` after.
pub fn watch(first: impl Fn(&KeyPress) -> bool + 'static, last: impl Fn(&KeyPress) -> bool + 'static) {
    let had_focus = StoredValue::new(false);
    listen(&window(), "keydown", move |event: &KeyboardEvent| {
        had_focus.set_value(document().active_element().is_some_and(|it| it.tag_name() != "BODY"));
        let press = KeyPress { key: event.key(), code: event.code(), shift: event.shift_key(), repeat: event.repeat() };
        let is_typing = |focused: &Element| focused.matches(TEXT_FIELD) == Ok(true);
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        if press.key == "Tab" {
            return set_tab_stops();
        }
        let Some(focused) = document().active_element().filter(|focused| !is_typing(focused)) else { return };
        // A key that is held down presses a button once, and not whichever takes its place.
        if press.repeat && press.key == "Enter" || first(&press) || move_focus(&press, &focused) || last(&press) {
            event.prevent_default();
        }
    });
    // The page has been redrawn by the time that a key is let go, bar Space, which presses only then.
    listen(&window(), "keyup", move |event: &KeyboardEvent| match event.key().as_str() {
        "Tab" | "Shift" | "Control" | "Alt" | "Meta" => {}
        // The home screen is a page like any other, which these keys scroll.
        _ if !had_focus.get_value() && find(".home").is_some() => {}
        " " => {
            let event = event.clone();
            host::after(0, move || settle_focus(&event));
        }
        key => {
            // A single key that has made a move whole leads on to Confirm, wherever the focus was.
            if key.chars().count() == 1 && find("dialog[open]").is_none() {
                find("[data-tap=confirm]:not([aria-disabled])").iter().for_each(focus);
            }
            settle_focus(event);
        }
    });
}

fn move_focus(press: &KeyPress, focused: &Element) -> bool {
    let is_for_focus = press.key.starts_with("Arrow") || press.key.starts_with("Page");
    let Some(panel) = focused.closest(PANEL).ok().flatten().filter(|_| is_for_focus) else { return false };
    // On the map the arrows go between the lit choices. With Shift, or with none lit, they go everywhere.
    let lit =
        Some(showing(&panel, ".offered, .target[aria-pressed=true]")).filter(|lit| !lit.is_empty() && !press.shift);
    let among = lit.unwrap_or_else(|| showing(&panel, CONTROL));
    if let Some(next) = keys::neighbour(&press.key, centre(focused), &among.iter().map(centre).collect::<Vec<_>>()) {
        focus(&among[next]);
    }
    !among.is_empty()
}

/// Leaves each panel with one stop: the focused control, or else its most inviting.
fn set_tab_stops() {
    for panel in document().body().iter().flat_map(|body| find_all(body, PANEL)) {
        let controls = showing(&panel, CONTROL);
        let stop = document().active_element().filter(|it| controls.contains(it)).or_else(|| best(&panel, INVITING));
        for control in controls {
            _ = control.set_attribute("tabindex", if Some(&control) == stop.as_ref() { "0" } else { "-1" });
        }
    }
}

fn settle_focus(event: &Event) {
    let Some(body) = document().body() else { return };
    let focused = document().active_element().filter(|focused| *focused != *body && is_showing(focused));
    let Some(control) = focused.or_else(|| best(&body, REFUGES)) else { return };
    match control.parent_element() {
        Some(row) if control.matches(".primary") == Ok(true) && slips::key_would_slip(event, &control) => {
            wait_beside(row, control);
        }
        _ => focus(&control),
    }
}

/// The focus never rests on a button that would not answer. It gets there when the gesture is over, or at once by Tab.
fn wait_beside(row: Element, control: Element) {
    _ = row.set_attribute("tabindex", "-1");
    focus(&row);
    EventListener::once(&row, "blur", |_| slips::interrupt()).forget();
    host::after(GESTURE_TIME, move || {
        if document().active_element() == Some(row) {
            focus(&control);
        }
    });
}

/// An SVG element has the same method.
fn focus(control: &Element) {
    _ = control.unchecked_ref::<HtmlElement>().focus();
}

fn is_showing(element: &Element) -> bool {
    element.get_client_rects().length() > 0
}

fn showing(within: &Element, selector: &str) -> Vec<Element> {
    find_all(within, selector).into_iter().filter(is_showing).collect()
}

fn best(within: &Element, selectors: &[&str]) -> Option<Element> {
    selectors.iter().find_map(|selector| find_all(within, selector).into_iter().find(is_showing))
}
