//! localStorage.

use gloo_storage::{LocalStorage, Storage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error;

/// Where storage is blocked, merely asking for it throws, and `gloo_storage` would pass that on.
fn is_available() -> bool {
    matches!(leptos::prelude::window().local_storage(), Ok(Some(_)))
}

pub fn get(key: &str) -> Option<String> {
    is_available().then(|| LocalStorage::raw().get_item(key).ok()?)?
}

pub fn set(key: &str, value: &str) -> Result<(), Error> {
    is_available().then(|| LocalStorage::raw().set_item(key, value).ok()).flatten().ok_or(Error)
}

pub fn keys() -> Vec<String> {
    let count = if is_available() { LocalStorage::length() } else { 0 };
    (0..count).filter_map(|index| LocalStorage::raw().key(index).ok()?).collect()
}
