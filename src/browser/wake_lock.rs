//! Keeps the screen awake.

use js_sys::Promise;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;

// web-sys has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    type WakeLock;
    #[wasm_bindgen(method)]
    fn request(this: &WakeLock, kind: &str) -> Promise;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Held(Sentinel);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.release();
    }
}

pub fn hold_while(wanted: Memo<bool>) {
    let (held, again) = (StoredValue::new_local(None::<Held>), Trigger::new());
    // The browser drops the lock whenever the page is hidden, so it is taken afresh on each return.
    super::listen(&document(), "visibilitychange", move |_: &Event| again.notify());
    // Safari refuses it until there is a tap, and a game that was reloaded or opened by link has had none.
    let refused = StoredValue::new(false);
    super::listen(&window(), "click", move |_: &Event| _ = refused.get_value().then(|| again.notify()));
    Effect::new(move || {
        again.track();
        held.set_value(None);
        refused.set_value(false);
        if let Some(lock) = super::feature::<WakeLock>("wakeLock").filter(|_| wanted.get() && !document().hidden()) {
            spawn_local(async move {
                let granted = JsFuture::from(lock.request("screen")).await.ok().map(|it| Held(it.unchecked_into()));
                refused.set_value(granted.is_none());
                held.set_value(granted.filter(|_| wanted.get_untracked()));
            });
        }
    });
}
