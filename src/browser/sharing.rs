//! The clipboard and the share sheet. Both work only straight from a tap.

use js_sys::{Error, Function};
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Clipboard, ShareData};

/// `done` is told whether it worked.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    let writing = super::feature::<Clipboard>("clipboard").map(|clipboard| JsFuture::from(clipboard.write_text(text)));
    spawn_local(async {
        done(match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        });
    });
}

pub fn has_share_sheet() -> bool {
    super::feature::<Function>("share").is_some()
}

/// `done` is told whether it worked, unless the player closes the sheet.
pub fn share(text: &str, done: impl FnOnce(bool) + 'static) {
    let data = ShareData::new();
    data.set_text(text);
    let sharing = JsFuture::from(window().navigator().share_with_data(&data));
    spawn_local(async {
        match sharing.await {
            Err(error) if error.unchecked_ref::<Error>().name() == "AbortError" => {}
            outcome => done(outcome.is_ok()),
        }
    });
}
