//! Starts, watches and stops the Web Worker in which bots think.

use std::cell::RefCell;
use std::rc::Rc;

use brass_client::turn::BotFault;
use brass_worker::protocol::{FromWorker, Id, Reply, ToWorker};
use gloo_events::{EventListener, EventListenerOptions};
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

/// Trunk writes it.
const SCRIPT: &str = "brass-worker_loader.js";
/// A turn takes two seconds at most, but the first may have to wait for a download.
const PATIENCE_SECONDS: u32 = 30;

type Hear = Rc<dyn Fn(Id, Result<Reply, BotFault>)>;

thread_local! {
    static THINKER: RefCell<Option<Thinker>> = const { RefCell::new(None) };
}

struct Thinker {
    worker: Worker,
    _listeners: [EventListener; 2],
    is_ready: bool,
    asked: Option<Asked>,
}

struct Asked {
    message: ToWorker,
    hear: Hear,
    /// Ticks are counted in place of time, so a phone that has slept does not find its worker overdue.
    silent_ticks: u32,
}

/// Starts the worker if need be. After a fault it has been ended.
pub fn ask(message: ToWorker, hear: impl Fn(Id, Result<Reply, BotFault>) + 'static) {
    let Some(mut thinker) = THINKER.take().or_else(Thinker::start) else {
        return spawn_local(async move { hear(message.id, Err(BotFault::Unstarted)) });
    };
    tick_later(message.id);
    thinker.asked = Some(Asked { message, hear: Rc::new(hear), silent_ticks: 0 });
    thinker.post();
    THINKER.set(Some(thinker));
}

pub fn stop() {
    THINKER.take();
}

impl Thinker {
    fn start() -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(SCRIPT, &options).ok()?;
        let failed = |event: &Event| {
            event.prevent_default();
            fail();
        };
        let listeners = [
            EventListener::new(&worker, "message", |event| receive(event.unchecked_ref())),
            EventListener::new_with_options(&worker, "error", EventListenerOptions::enable_prevent_default(), failed),
        ];
        Some(Self { worker, _listeners: listeners, is_ready: false, asked: None })
    }

    fn post(&self) {
        if let Some(Ok(json)) =
            self.asked.as_ref().filter(|_| self.is_ready).map(|it| serde_json::to_string(&it.message))
        {
            _ = self.worker.post_message(&json.into());
        }
    }

    /// Gives whoever is waiting for a reply.
    fn take_in(&mut self, message: FromWorker) -> Option<(Hear, Id, Reply)> {
        let FromWorker::Reply(id, reply) = message else {
            self.is_ready = true;
            self.post();
            return None;
        };
        let asked = self.asked.as_mut().filter(|asked| asked.message.id == id)?;
        asked.silent_ticks = 0;
        let hear = Rc::clone(&asked.hear);
        self.asked.take_if(|_| reply.is_last());
        Some((hear, id, reply))
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn receive(event: &MessageEvent) {
    let Ok(message) = serde_json::from_str(&event.data().as_string().unwrap_or_default()) else { return fail() };
    if let Some((hear, id, reply)) = THINKER.with_borrow_mut(|thinker| thinker.as_mut()?.take_in(message)) {
        hear(id, Ok(reply));
    }
}

fn tick_later(id: Id) {
    super::host::after(1000, move || {
        let silence = THINKER.with_borrow_mut(|thinker| {
            let asked = thinker.as_mut()?.asked.as_mut().filter(|asked| asked.message.id == id)?;
            asked.silent_ticks += 1;
            Some(asked.silent_ticks)
        });
        match silence {
            Some(PATIENCE_SECONDS..) => fail(),
            Some(_) => tick_later(id),
            None => {}
        }
    });
}

fn fail() {
    let Some(mut thinker) = THINKER.take() else { return };
    if let Some(Asked { message, hear, .. }) = thinker.asked.take() {
        hear(message.id, Err(if thinker.is_ready { BotFault::Stopped } else { BotFault::Unstarted }));
    }
}
