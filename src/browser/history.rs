//! The address bar, and the Back button.

use brass_client::route::{HistoryEntry, Route};
use leptos::prelude::{location, window};
use web_sys::Event;

/// The page's address, without the query that some apps add to links.
pub fn site() -> String {
    location().href().unwrap_or_default().split(['?', '#']).next().unwrap_or_default().to_owned()
}

pub fn current() -> HistoryEntry {
    let depth = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_f64());
    let fragment = location().hash().unwrap_or_default();
    HistoryEntry { route: Route::parse(fragment.trim_start_matches('#')), depth: depth.unwrap_or(0.0) as usize }
}

// Safari refuses after a hundred of these in ten seconds. The page works on without them.
pub fn push(entry: &HistoryEntry) {
    _ = window().history().and_then(|it| it.push_state_with_url(&entry.depth.into(), "", Some(&address(entry))));
}

pub fn replace(entry: &HistoryEntry) {
    _ = window().history().and_then(|it| it.replace_state_with_url(&entry.depth.into(), "", Some(&address(entry))));
}

pub fn go_back(entries: usize) {
    _ = window().history().and_then(|history| history.go_with_delta(-(entries as i32)));
}

pub fn watch(navigated: impl Fn(HistoryEntry) + 'static) {
    super::listen(&window(), "popstate", move |_: &Event| navigated(current()));
}

fn address(entry: &HistoryEntry) -> String {
    if entry.route == Route::Home { site() } else { format!("{}#{}", site(), entry.route) }
}
