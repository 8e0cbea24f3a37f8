//! localStorage.

use gloo_storage::{LocalStorage, Storage};
use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error;

/// Where storage is blocked, merely asking for it throws, and `gloo_storage` would pass that on.
fn is_available() -> bool {
    matches!(leptos::prelude::window().local_storage(), Ok(Some(_)))
}

pub fn get<T: DeserializeOwned>(key: &str) -> Option<T> {
    is_available().then(|| LocalStorage::get(key).ok())?
}

pub fn set(key: &str, value: &impl Serialize) -> Result<(), Error> {
    is_available().then(|| LocalStorage::set(key, value).ok()).flatten().ok_or(Error)
}

pub fn keys() -> Vec<String> {
    let count = if is_available() { LocalStorage::length() } else { 0 };
    (0..count).filter_map(|index| LocalStorage::raw().key(index).ok()?).collect()
}
