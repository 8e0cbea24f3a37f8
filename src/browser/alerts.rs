//! Telling a player who is not looking: notifications, and the app's badge.

use brass_client::route::Route;
use brass_client::text::Message;
use js_sys::{Function, Promise, Reflect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Notification, NotificationOptions, NotificationPermission, ServiceWorkerContainer, ServiceWorkerRegistration,
};

/// `refused` is told if there will be none.
pub fn ask_to_notify(refused: impl FnOnce() + 'static) {
    let asking = has_notifications().then(Notification::request_permission).and_then(Result::ok);
    spawn_local(async {
        if let Some(asking) = asking {
            _ = JsFuture::from(asking).await;
        }
        (!may_notify()).then(refused);
    });
}

/// Through the service worker, which is the only way on a phone. `sw.js` answers a tap on it.
pub fn notify(words: Message, route: &Route) {
    let is_seen = !document().hidden() && document().has_focus() == Ok(true);
    let Some(workers) = super::feature::<ServiceWorkerContainer>("serviceWorker").filter(|_| may_notify() && !is_seen)
    else {
        return;
    };
    let (options, fragment) = (NotificationOptions::new(), route.to_string());
    options.set_body(&words.body);
    options.set_icon("icon.svg");
    // A game has one at a time.
    options.set_tag(&fragment);
    options.set_renotify(true);
    options.set_data(&fragment.into());
    spawn_local(async move {
        if let Ok(Ok(worker)) =
            JsFuture::from(workers.get_registration()).await.map(JsCast::dyn_into::<ServiceWorkerRegistration>)
            && let Ok(showing) = worker.show_notification_with_options(&words.head, &options)
        {
            _ = JsFuture::from(showing).await;
        }
    });
}

/// With a count of 0 there is none.
pub fn keep_badge(count: Memo<usize>) {
    let Some(set) = super::feature::<Function>("setAppBadge") else { return };
    Effect::new(move || {
        if let Ok(setting) = set.call1(&window().navigator(), &(count.get() as u32).into()) {
            spawn_local(async { _ = JsFuture::from(setting.unchecked_into::<Promise>()).await });
        }
    });
}

fn has_notifications() -> bool {
    Reflect::has(&window(), &"Notification".into()) == Ok(true)
}

fn may_notify() -> bool {
    has_notifications() && Notification::permission() == NotificationPermission::Granted
}
