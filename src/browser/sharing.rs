//! The clipboard and the share sheet. Both work only straight from a tap.

use js_sys::{Array, Error, Function};
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Clipboard, File, ShareData};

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

/// By the share sheet on a phone or a tablet that takes files, and otherwise as a download.
pub(super) fn share_file(file: &File) {
    let (data, navigator) = (ShareData::new(), window().navigator());
    data.set_files(&Array::of1(file));
    if super::screen::has_fine_pointer()
        || super::feature::<Function>("canShare").is_none()
        || !navigator.can_share_with_data(&data)
    {
        return super::boot::save_blob(&file.name(), file);
    }
    let (sharing, file) = (JsFuture::from(navigator.share_with_data(&data)), file.clone());
    spawn_local(async move {
        if sharing.await.is_err_and(|error| error.unchecked_ref::<Error>().name() != "AbortError") {
            super::boot::save_blob(&file.name(), &file);
        }
    });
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
