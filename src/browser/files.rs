//! Files that are chosen or dropped.

use brass_client::library::BUNDLE_LIMIT;
use js_sys::Uint8Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DragEvent, Element, HtmlInputElement};

/// `receive` gets nothing if the file cannot be read. No more is read than shows it to be over the limit.
fn read(file: Blob, receive: impl FnOnce(Option<Vec<u8>>) + 'static) {
    let bytes = async move {
        let start = file.slice_with_i32_and_i32(0, BUNDLE_LIMIT as i32 + 1).ok()?;
        Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
    };
    spawn_local(async { receive(bytes.await) });
}

pub fn read_chosen(input: &HtmlInputElement, receive: impl FnOnce(Option<Vec<u8>>) + 'static) {
    if let Some(file) = input.files().and_then(|files| files.get(0)) {
        read(file.into(), receive);
    }
    // Otherwise choosing the same file again, once mended, would raise no event.
    input.set_value("");
}

/// Takes a file, or text, that is dragged in from outside and dropped anywhere on the page.
pub fn watch_drops(receive: impl Fn(Option<Vec<u8>>) + Copy + 'static) {
    let is_own = StoredValue::new(false);
    super::listen(&window(), "dragstart", move |_: &DragEvent| is_own.set_value(true));
    super::listen(&window(), "dragend", move |_: &DragEvent| is_own.set_value(false));
    super::listen(&window(), "dragover", move |event: &DragEvent| {
        if !is_own.get_value() {
            event.prevent_default();
        }
    });
    super::listen(&window(), "drop", move |event: &DragEvent| {
        let Some(dropped) = event.data_transfer().filter(|_| !is_own.get_value()) else { return };
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        match dropped.files().and_then(|files| files.get(0)) {
            Some(file) => read(file.into(), receive),
            None if target.is_some_and(|it| it.matches("input, textarea") == Ok(true)) => return,
            None => receive(dropped.get_data("text/plain").ok().map(String::into_bytes)),
        }
        event.prevent_default();
    });
}
