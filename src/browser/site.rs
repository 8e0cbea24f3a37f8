//! Requests to the site itself.

use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response};

/// `done` is given the file's text, if it could be fetched.
pub fn read(file: &'static str, done: impl FnOnce(Option<String>) + 'static) {
    let text =
        async { JsFuture::from(fetch(file, "GET").await.filter(Response::ok)?.text().ok()?).await.ok()?.as_string() };
    spawn_local(async move { done(text.await) });
}

pub(super) async fn fetch(file: &str, method: &str) -> Option<Response> {
    let options = RequestInit::new();
    options.set_method(method);
    options.set_cache(RequestCache::NoStore);
    Some(JsFuture::from(window().fetch_with_str_and_init(file, &options)).await.ok()?.unchecked_into())
}
