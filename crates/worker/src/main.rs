//! The worker's entry point.

use brass_worker::answer;
use brass_worker::protocol::{FromWorker, ToWorker};
use js_sys::Date;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &FromWorker) {
    if let Ok(json) = serde_json::to_string(message) {
        _ = scope().post_message(&json.into());
    }
}

/// An error thrown from here reaches the page as the worker's failure.
fn serve(event: MessageEvent) -> Result<(), JsError> {
    let ToWorker { id, request } = serde_json::from_str(&event.data().as_string().unwrap_or_default())?;
    let send = |reply| post(&FromWorker::Reply(id, reply));
    send(answer(&request, Date::now, send));
    Ok(())
}

fn main() {
    let listener = Closure::<dyn Fn(MessageEvent) -> Result<(), JsError>>::new(serve).into_js_value();
    scope().set_onmessage(Some(listener.unchecked_ref()));
    post(&FromWorker::Ready);
}
