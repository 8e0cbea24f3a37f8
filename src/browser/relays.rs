//! The sockets to a room's relays, and the two things that rooms ask of the site itself.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::time::Duration;

use brass_client::app::Event;
use brass_room::{Action, Heard, SocketId};
use gloo_events::EventListener;
use leptos::prelude::{TimeoutHandle, document, set_timeout_with_handle, window};
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

use super::site;

const LIST: &str = "relays.json";
/// A page that was hidden for fewer milliseconds has kept its sockets.
const GLANCE_AWAY: f64 = 10_000.0;

thread_local! {
    static SOCKETS: RefCell<BTreeMap<SocketId, (WebSocket, [EventListener; 3])>> = RefCell::default();
    static TICK: Cell<Option<TimeoutHandle>> = Cell::default();
    static HIDDEN_AT: Cell<f64> = Cell::default();
}

/// Fetches the site's list, and tells whenever a socket that seems open may be dead.
pub fn start(hear: impl Fn(Event) + Copy + 'static) {
    site::read(LIST, move |text| hear(Event::Relays(text)));
    for name in ["online", "offline"] {
        super::listen(&window(), name, move |_: &web_sys::Event| hear(Event::Reconnect));
    }
    super::listen(&document(), "visibilitychange", move |_: &web_sys::Event| {
        let now = js_sys::Date::now();
        if now - HIDDEN_AT.replace(now) > GLANCE_AWAY && !document().hidden() {
            hear(Event::Reconnect);
        }
    });
}

pub fn perform(action: Action, hear: impl Fn(Event) + Copy + 'static) {
    match action {
        Action::Open(id, url) => open(id, &url, move |heard| hear(Event::Socket(id, heard))),
        Action::Send(id, frame) => SOCKETS.with_borrow(|all| _ = all.get(&id).map(|(it, _)| it.send_with_str(&frame))),
        Action::Close(id) => {
            if let Some((socket, listeners)) = SOCKETS.with_borrow_mut(|all| all.remove(&id)) {
                _ = socket.close();
                // One of them may be running now.
                spawn_local(async { drop(listeners) });
            }
        }
        Action::AskTime => spawn_local(async move {
            let date = site::fetch(LIST, "HEAD").await.and_then(|response| response.headers().get("date").ok()?);
            let millis = date.map(|date| js_sys::Date::parse(&date)).filter(|millis| millis.is_finite());
            millis.into_iter().for_each(|millis| hear(Event::Time((millis / 1000.0) as u64)));
        }),
    }
}

/// In place of any tick that is still to come.
pub fn tick_after(milliseconds: u32, tick: impl FnOnce() + 'static) {
    let handle = set_timeout_with_handle(tick, Duration::from_millis(milliseconds.into())).ok();
    TICK.replace(handle).iter().for_each(TimeoutHandle::clear);
}

fn open(id: SocketId, url: &str, hear: impl Fn(Heard) + Copy + 'static) {
    let Ok(socket) = WebSocket::new(url) else { return spawn_local(async move { hear(Heard::Closed) }) };
    // An error is always followed by a close.
    let listeners = [
        EventListener::new(&socket, "open", move |_| hear(Heard::Opened)),
        EventListener::new(&socket, "close", move |_| hear(Heard::Closed)),
        EventListener::new(&socket, "message", move |event| {
            event.unchecked_ref::<MessageEvent>().data().as_string().map(Heard::Frame).into_iter().for_each(hear);
        }),
    ];
    SOCKETS.with_borrow_mut(|all| all.insert(id, (socket, listeners)));
}
