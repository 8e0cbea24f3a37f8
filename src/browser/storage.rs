//! localStorage.

use brass_client::settings::Settings;
use brass_client::storage::{Storage, StorageFault};
use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{BeforeUnloadEvent, Event, StorageManager};

pub struct Local;

/// Where storage is blocked, merely asking for it throws, and gloo-storage would take the page down.
fn check() -> Result<(), StorageFault> {
    window().local_storage().ok().flatten().map(drop).ok_or(StorageFault::Blocked)
}

/// Saves are text, and not JSON.
fn raw() -> Result<web_sys::Storage, StorageFault> {
    check().map(|()| LocalStorage::raw())
}

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        raw().ok()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageFault> {
        raw()?.set_item(key, value).map_err(|_| StorageFault::Full)
    }

    fn remove(&self, key: &str) {
        _ = check().map(|()| LocalStorage::delete(key));
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = raw() else { return Vec::new() };
        (0..LocalStorage::length()).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get_settings(&self, key: &str) -> Option<Settings> {
        check().ok().and_then(|()| LocalStorage::get(key).ok())
    }

    fn set_settings(&self, key: &str, settings: &Settings) -> Result<(), StorageFault> {
        check().and_then(|()| LocalStorage::set(key, settings).map_err(|_| StorageFault::Full))
    }
}

/// Tells when another tab has written to it, and when the player has been where it could be cleared.
pub fn watch(changed: impl Fn() + Copy + 'static) {
    super::listen(&window(), "storage", move |_: &Event| changed());
    super::on_return(changed);
}

/// Safari clears a site's storage after a week without a visit, unless it is installed.
pub fn is_cleared_when_unused() -> bool {
    let is_apple =
        super::feature::<JsValue>("vendor").and_then(|it| it.as_string()).is_some_and(|it| it.starts_with("Apple"));
    super::feature::<JsValue>("standalone").map_or(is_apple, |standalone| standalone.is_falsy())
}

pub fn persist() {
    if let Some(Ok(asked)) = super::feature::<StorageManager>("storage").map(|storage| storage.persist()) {
        spawn_local(async { _ = JsFuture::from(asked).await });
    }
}

pub fn ask_before_leaving(has_unsaved: impl Fn() -> bool + 'static) {
    super::listen(&window(), "beforeunload", move |event: &BeforeUnloadEvent| {
        if has_unsaved() {
            event.prevent_default();
            // Chrome before 119 asks only if this is set.
            event.set_return_value("unsaved");
        }
    });
}
