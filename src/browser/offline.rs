//! The service worker, which keeps the site for use offline, and the new releases that it finds.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, ServiceWorkerContainer, ServiceWorkerRegistration};

use super::listen;

#[derive(Clone, Copy)]
pub struct Updates {
    registration: RwSignal<Option<ServiceWorkerRegistration>, LocalStorage>,
    /// Another tab has switched to a new release.
    outdated: RwSignal<bool>,
    /// This tab has asked to.
    switching: StoredValue<bool>,
}

impl Updates {
    /// Without a secure origin there is no service worker, and the page simply needs the network.
    pub fn start() -> Self {
        let updates = Self {
            registration: RwSignal::new_local(None),
            outdated: RwSignal::new(false),
            switching: StoredValue::new(false),
        };
        if let Some(workers) = super::feature("serviceWorker").filter(|_| super::boot::release().is_some()) {
            updates.follow_controller(&workers);
            spawn_local(updates.register(workers));
        }
        updates
    }

    pub fn is_ready(self) -> bool {
        self.outdated.get()
            || self.registration.read().as_ref().is_some_and(|it| it.waiting().and(it.active()).is_some())
    }

    /// Switches to the new release, and reloads.
    pub fn accept(self) {
        match self.registration.read_untracked().as_ref().and_then(ServiceWorkerRegistration::waiting) {
            Some(waiting) => self.switching.set_value(waiting.post_message(&"switch".into()).is_ok()),
            None => _ = location().reload(),
        }
    }

    fn follow_controller(self, workers: &ServiceWorkerContainer) {
        let controlled = std::cell::Cell::new(workers.controller().is_some());
        listen(workers, "controllerchange", move |_: &Event| {
            self.outdated.set(controlled.replace(true));
            if std::mem::take(&mut *self.switching.write_value()) {
                _ = location().reload();
            }
        });
    }

    async fn register(self, workers: ServiceWorkerContainer) {
        let Ok(registered) = JsFuture::from(workers.register("sw.js")).await else { return };
        // Where service workers are blocked, there may be no error and no registration.
        let Ok(registration) = registered.dyn_into::<ServiceWorkerRegistration>() else { return };
        self.registration.set(Some(registration.clone()));
        let watch = move || {
            if let Some(worker) = self.registration.read_untracked().as_ref().and_then(|it| it.installing()) {
                listen(&worker, "statechange", move |_: &Event| self.registration.notify());
            }
        };
        watch();
        listen(&registration, "updatefound", move |_: &Event| watch());
        // An installed app may stay open for weeks.
        listen(&document(), "visibilitychange", move |_: &Event| {
            if let Ok(checking) = registration.update() {
                spawn_local(async { _ = JsFuture::from(checking).await });
            }
        });
    }
}
