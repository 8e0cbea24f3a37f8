//! The page's address. Only its fragment is used, which no host ever sees.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

/// The fragment, without its `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// Goes to a fragment as a new step for the Back button, without telling [`on_change`].
pub fn push(fragment: &str) {
    _ = window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&with(fragment))));
}

fn with(fragment: &str) -> String {
    let location = window().location();
    let page = location.pathname().unwrap_or_default() + &location.search().unwrap_or_default();
    if fragment.is_empty() { page } else { format!("{page}#{fragment}") }
}

/// Calls back after Back, Forward, or a change to the address by hand.
pub fn on_change(callback: impl Fn() + 'static) {
    _ = window_event_listener(leptos::ev::popstate, move |_| callback());
}
