//! The durable copies of saves, in IndexedDB. Where that is blocked there are none, and localStorage stands alone.

use std::cell::OnceCell;

use brass_client::library::Backup;
use js_sys::{Array, Promise};
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const DATABASE: &str = "brass";
/// Under each game's key, that key and its save.
const STORE: &str = "backups";

thread_local! {
    static OPENING: OnceCell<Option<Promise>> = const { OnceCell::new() };
}

/// It must come before any [`write`], so that it finds what the last visit left.
pub fn read(found: impl FnOnce(Vec<(String, String)>) + 'static) {
    let all = async { JsFuture::from(outcome(store().await?.get_all().ok()?)).await.ok()?.dyn_into::<Array>().ok() };
    let backup = |pair: JsValue| {
        let pair = pair.dyn_into::<Array>().ok()?;
        pair.get(0).as_string().zip(pair.get(1).as_string())
    };
    spawn_local(async move { found(all.await.iter().flat_map(Array::iter).filter_map(backup).collect()) });
}

pub fn write((key, text): Backup) {
    spawn_local(async move {
        let (Some(store), key) = (store().await, JsValue::from(key)) else { return };
        _ = match text {
            Some(text) => store.put_with_key(&Array::of2(&key, &text.into()), &key),
            None => store.delete(&key),
        };
    });
}

async fn store() -> Option<IdbObjectStore> {
    let opening = OPENING.with(|opening| opening.get_or_init(open).clone())?;
    let database: IdbDatabase = JsFuture::from(opening).await.ok()?.unchecked_into();
    database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite).ok()?.object_store(STORE).ok()
}

fn open() -> Option<Promise> {
    let request = window().indexed_db().ok()??.open_with_u32(DATABASE, 1).ok()?;
    let upgrading = request.clone();
    super::listen(&request, "upgradeneeded", move |_: &Event| {
        _ = upgrading.result().and_then(|it| it.unchecked_into::<IdbDatabase>().create_object_store(STORE));
    });
    Some(outcome(request.into()))
}

fn outcome(request: IdbRequest) -> Promise {
    Promise::new(&mut |resolve, reject| {
        let done = request.clone();
        super::listen(&request, "success", move |_: &Event| {
            _ = done.result().and_then(|result| resolve.call1(&JsValue::NULL, &result));
        });
        request.set_onerror(Some(&reject));
    })
}
