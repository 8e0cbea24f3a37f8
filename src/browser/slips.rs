//! Shows every press to the client's guard against slips, before its control hears of it.

use std::cell::RefCell;

use brass_client::scene::board::layout::Point;
use brass_client::slips::{Input, Press, Slips};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::{capture, screen};

/// Besides these, a dialog's own element is its backdrop.
const CONTROL: &str = "button, [role=button], a, label, summary, .length";

thread_local! {
    static SLIPS: RefCell<Slips<Element>> = RefCell::default();
    /// The last key to go down. A click that no pointer has made is put down to it.
    static KEY: RefCell<String> = RefCell::default();
}

pub fn watch() {
    capture(&window(), "keydown", |event: &KeyboardEvent| {
        KEY.set(event.key());
        if !matches!(event.key().as_str(), "Enter" | " ") || target(event).is_none_or(|it| it.tag_name() != "BUTTON") {
            interrupt();
        }
    });
    capture(&window(), "click", |event: &MouseEvent| {
        let pressed = target(event).filter(|_| event.is_trusted());
        let Some(control) = pressed.and_then(control_of) else { return };
        let at = Point::new(event.client_x(), event.client_y());
        let input =
            if event.detail() == 0 { last_key() } else { Input::Pointer { at, middle: screen::centre(&control) } };
        let press = press(event, &control, input);
        if SLIPS.with_borrow(|slips| slips.would_slip(&control, &press)) {
            SLIPS.with_borrow_mut(|slips| slips.look_again(control_at));
        }
        if !SLIPS.with_borrow_mut(|slips| slips.admit(control, press)) {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
}

/// Whether the last key, pressed again just after this event, would carry on into this control.
pub(super) fn key_would_slip(event: &Event, control: &Element) -> bool {
    SLIPS.with_borrow(|slips| slips.would_slip(control, &press(event, control, last_key())))
}

pub(super) fn interrupt() {
    SLIPS.with_borrow_mut(Slips::interrupt);
}

fn control_of(element: Element) -> Option<Element> {
    if element.tag_name() == "DIALOG" { Some(element) } else { element.closest(CONTROL).ok()? }
}

fn control_at(point: Point) -> Option<(Element, Option<String>)> {
    let control = control_of(document().element_from_point(point.x as f32, point.y as f32)?)?;
    Some((control.clone(), control.get_attribute("data-tap")))
}

fn last_key() -> Input {
    Input::Key(KEY.with_borrow(String::clone))
}

fn press(event: &Event, control: &Element, input: Input) -> Press {
    Press { time: event.time_stamp(), name: control.get_attribute("data-tap"), input }
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}
