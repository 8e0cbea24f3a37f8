//! The service worker, which keeps the site for use offline, and the new releases that it finds.

use brass_client::scene::offline::Readiness;
use gloo_events::EventListener;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Event, MessageEvent, ServiceWorker, ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState,
};

use super::{boot, listen};

#[derive(Clone, Copy)]
pub struct Offline {
    pub readiness: RwSignal<Readiness>,
    /// The worker of a later release than this page's.
    newer: RwSignal<Option<ServiceWorker>, LocalStorage>,
    /// Another worker has taken this page over since it loaded.
    taken_over: StoredValue<bool>,
    /// This tab has asked for that.
    switching: StoredValue<bool>,
    listeners: StoredValue<Vec<EventListener>, LocalStorage>,
    before_reload: Callback<()>,
}

impl Offline {
    /// Without a secure origin there is no service worker, and the page simply needs the network.
    pub fn start(before_reload: Callback<()>) -> Self {
        let offline = Self {
            readiness: RwSignal::new(Readiness::Unavailable),
            newer: RwSignal::new_local(None),
            taken_over: StoredValue::new(false),
            switching: StoredValue::new(false),
            listeners: StoredValue::new_local(Vec::new()),
            before_reload,
        };
        let Some(workers) = workers() else { return offline };
        offline.readiness.set(Readiness::Fetching);
        listen(&workers, "message", move |event| _ = offline.hear(event));
        listen(&workers, "controllerchange", move |_: &Event| {
            offline.taken_over.set_value(true);
            if offline.switching.get_value() { _ = location().reload() } else { offline.check(false) }
        });
        // An installed app may stay open for weeks.
        super::on_return(move || offline.check(true));
        listen(&window(), "online", move |_: &Event| offline.check(true));
        offline.check(false);
        offline
    }

    /// The cache may have gone while the page was open.
    pub fn check_again(self) {
        self.check(false);
    }

    pub fn has_update(self) -> bool {
        self.newer.read().is_some()
    }

    /// Switches to the new release, and reloads.
    pub fn accept_update(self) {
        self.before_reload.run(());
        match self.newer.get_untracked().filter(is_waiting) {
            Some(waiting) => self.switching.set_value(waiting.post_message(&"switch".into()).is_ok()),
            None => _ = location().reload(),
        }
    }

    /// Registers each time, since the last attempt may have failed, or the site's data been cleared.
    fn check(self, look_for_release: bool) {
        spawn_local(async move {
            let Some(workers) = workers() else { return };
            let registered = JsFuture::from(workers.register("sw.js")).await;
            match registered.map(JsCast::dyn_into::<ServiceWorkerRegistration>) {
                Ok(Ok(registration)) => {
                    self.follow(&registration);
                    if let Some(Ok(looking)) = look_for_release.then(|| registration.update()) {
                        _ = JsFuture::from(looking).await;
                    }
                }
                // Where service workers are blocked, there may be no error and no registration.
                Ok(Err(_)) => self.readiness.set(Readiness::Unavailable),
                Err(_) => self.readiness.set(Readiness::Failed),
            }
        });
    }

    /// Asks the newest worker how it stands, now and whenever that may have changed.
    fn follow(self, registration: &ServiceWorkerRegistration) {
        let again = || {
            let registration = registration.clone();
            move |_: &Event| {
                let registration = registration.clone();
                spawn_local(async move { self.follow(&registration) });
            }
        };
        let installing = registration.installing().filter(|it| it.state() != ServiceWorkerState::Redundant);
        let mut listeners = vec![EventListener::new(registration, "updatefound", again())];
        listeners.extend(installing.iter().map(|worker| EventListener::new(worker, "statechange", again())));
        self.listeners.set_value(listeners);
        match (registration.waiting().or(registration.active()), installing) {
            (Some(worker), _) => _ = worker.post_message(&"check".into()),
            (None, Some(_)) => self.readiness.set(Readiness::Fetching),
            (None, None) => self.readiness.set(Readiness::Failed),
        }
    }

    /// A worker answers with its release, and whether it has every file of it.
    fn hear(self, event: &MessageEvent) -> Option<()> {
        let (release, is_whole): (String, bool) = serde_json::from_str(&event.data().as_string()?).ok()?;
        let (worker, is_ours) = (event.source()?.unchecked_into::<ServiceWorker>(), Some(release) == boot::release());
        self.readiness.set(if is_whole { Readiness::Ready } else { Readiness::Failed });
        // After a hard reload the page is already of the release that waits.
        if is_ours && is_waiting(&worker) {
            worker.post_message(&"switch".into()).ok()?;
        }
        self.newer.set(Some(worker).filter(|it| !is_ours && (is_waiting(it) || self.taken_over.get_value())));
        Some(())
    }
}

fn workers() -> Option<ServiceWorkerContainer> {
    super::feature("serviceWorker").filter(|_| boot::release().is_some())
}

fn is_waiting(worker: &ServiceWorker) -> bool {
    worker.state() == ServiceWorkerState::Installed
}
