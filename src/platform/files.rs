//! Files and the clipboard.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

/// At most the first `limit` bytes of a file.
pub async fn read(file: File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, i32::try_from(limit).ok()?).ok()?;
    Some(js_sys::Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

/// Offers text as a download.
pub fn save(name: &str, text: &str) -> Option<()> {
    // As `text/plain`, some browsers would add `.txt` to the name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options).ok()?;
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.dyn_into().ok()?;
    // The address is not revoked: Safari reads it only after the click has returned.
    anchor.set_href(&Url::create_object_url_with_blob(&blob).ok()?);
    anchor.set_download(name);
    anchor.click();
    Some(())
}

/// Puts text on the clipboard. Call it straight from a tap: browsers refuse it later.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let clipboard = window().navigator().clipboard();
    // A page that is not served securely has no clipboard.
    let writing = (!JsValue::is_undefined(&clipboard)).then(|| JsFuture::from(clipboard.write_text(text)));
    async move {
        match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        }
    }
}
