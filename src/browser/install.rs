//! Installing the app.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Event;

#[wasm_bindgen]
extern "C" {
    type InstallPrompt;
    #[wasm_bindgen(method)]
    fn prompt(this: &InstallPrompt);
}

/// Whether the browser has a prompt to show.
pub fn watch_prompt() -> RwSignal<bool> {
    let has_prompt = RwSignal::new(!super::boot::install_prompt().is_undefined());
    super::listen(&window(), "beforeinstallprompt", move |_: &Event| has_prompt.set(true));
    has_prompt
}

/// A prompt can be shown once.
pub fn prompt() {
    super::boot::install_prompt().unchecked_into::<InstallPrompt>().prompt();
}

/// Only Safari on an iPhone or iPad has `standalone`, and it has no prompt.
pub fn is_by_hand() -> bool {
    super::feature::<JsValue>("standalone") == Some(JsValue::FALSE) && window().navigator().max_touch_points() > 0
}
