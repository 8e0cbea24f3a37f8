//! The page's address. Only its fragment is used, which no host ever sees.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

/// The fragment, without its `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// Goes to a fragment as a new step for the Back button. The page is not told.
pub fn push(fragment: &str) {
    _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&absolute(fragment))));
}

/// The same, in place of the present step.
pub fn replace(fragment: &str) {
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&absolute(fragment))));
}

/// This page's address with another fragment, and without the query that some apps add to links.
pub fn absolute(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split(['?', '#']).next().unwrap_or_default();
    if fragment.is_empty() { page.to_owned() } else { format!("{page}#{fragment}") }
}
