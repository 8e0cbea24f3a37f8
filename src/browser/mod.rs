//! Every use of a browser API, except the events, node references and animation frames that components get from Leptos.

pub mod alerts;
pub mod backups;
pub mod boot;
pub mod files;
pub mod history;
pub mod host;
pub mod install;
pub mod keyboard;
pub mod offline;
pub mod picture;
pub mod relays;
pub mod screen;
pub mod sharing;
pub mod site;
pub mod slips;
pub mod sound;
pub mod storage;
pub mod theme;
pub mod translator;
pub mod wake_lock;
pub mod worker;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget};

/// Listens for as long as the page lasts.
fn listen<E: JsCast>(target: &EventTarget, name: &'static str, hear: impl Fn(&E) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event| hear(event.unchecked_ref())).forget();
}

/// The same, ahead of every other listener.
fn capture<E: JsCast>(target: &EventTarget, name: &'static str, hear: impl Fn(&E) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, name, options, move |event| hear(event.unchecked_ref())).forget();
}

/// Tells when the player comes back from another tab or app.
fn on_return(returned: impl Fn() + 'static) {
    listen(&document(), "visibilitychange", move |_: &Event| _ = (!document().hidden()).then(&returned));
}

/// An optional feature, such as `clipboard`, if this browser's `navigator` has it.
fn feature<T: JsCast>(name: &str) -> Option<T> {
    js_sys::Reflect::get(&window().navigator(), &name.into())
        .ok()
        .filter(|it| !it.is_undefined())
        .map(JsCast::unchecked_into)
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

fn find_all(within: &Element, selector: &str) -> Vec<Element> {
    let Ok(found) = within.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.get(index)).map(JsCast::unchecked_into).collect()
}
