//! Sizes, scrolling and rings: what a component cannot do by its markup.

use brass_client::scene::board::layout::{self, Point};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{
    CssStyleSheet, Element, HtmlElement, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit,
    MouseEvent, ResizeObserver,
};

/// Reports an element's width and height whenever they change, until the present reactive owner is cleaned up.
pub fn watch_size(element: &Element, report: impl Fn(f64, f64) + 'static) {
    // The observer's first report would come a frame late.
    report(element.client_width().into(), element.client_height().into());
    let watched = element.clone();
    let callback =
        Closure::<dyn Fn()>::new(move || report(watched.client_width().into(), watched.client_height().into()));
    if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
        observer.observe(element);
        StoredValue::new_local(Watch { observer, _callback: callback });
    }
}

struct Watch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Reports whether an element's parent cuts any of it off, until the present reactive owner is cleaned up.
pub fn watch_clipping(element: &Element, report: impl Fn(bool) + 'static) {
    /// Fractions of a pixel can take a little off an element that is wholly in view.
    const WHOLE: f64 = 0.75;
    let callback =
        Closure::<dyn Fn(Vec<IntersectionObserverEntry>)>::new(move |entries: Vec<IntersectionObserverEntry>| {
            entries
                .last()
                .iter()
                .for_each(|it| report(it.bounding_client_rect().height() > 0.0 && it.intersection_ratio() < WHOLE));
        });
    let options = IntersectionObserverInit::new();
    options.set_root(element.parent_element().as_ref());
    // With the lower one, it also reports an element that comes out of hiding already cut off.
    options.set_threshold(&js_sys::Array::of2(&(1.0 - WHOLE).into(), &WHOLE.into()));
    if let Ok(observer) = IntersectionObserver::new_with_options(callback.as_ref().unchecked_ref(), &options) {
        observer.observe(element);
        StoredValue::new_local(ClipWatch { observer, _callback: callback });
    }
}

struct ClipWatch {
    observer: IntersectionObserver,
    _callback: Closure<dyn Fn(Vec<IntersectionObserverEntry>)>,
}

impl Drop for ClipWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// The middle of the first of these that is showing, in the map's own units.
pub fn point_on_map(selectors: &[String]) -> Option<Point> {
    let found = selectors.iter().filter_map(|it| super::find(it)).find(|it| it.get_client_rects().length() > 0)?;
    let (at, board) = (centre(&found), super::find(".map .board")?.get_bounding_client_rect());
    let scale = board.width() / f64::from(layout::WIDTH);
    Some(Point::new((at.x - board.x()) / scale, (at.y - board.y()) / scale))
}

/// Where a pointer is, measured from an element's top left corner.
pub fn point_within(element: &Element, event: &MouseEvent) -> Point {
    let frame = element.get_bounding_client_rect();
    Point::new(f64::from(event.client_x()) - frame.left(), f64::from(event.client_y()) - frame.top())
}

pub(super) fn centre(element: &Element) -> Point {
    let frame = element.get_bounding_client_rect();
    Point::new(frame.x() + frame.width() / 2.0, frame.y() + frame.height() / 2.0)
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// Scrolls a list to its current line, or else to its top.
pub fn scroll_to_current(list: &Element) {
    /// A list fades out over this many pixels at its foot.
    const FADE: f64 = 18.0;
    let Ok(Some(line)) = list.query_selector("[aria-current]") else { return list.set_scroll_top(0) };
    let (frame, line) = (list.get_bounding_client_rect(), line.get_bounding_client_rect());
    if line.top() < frame.top() || line.bottom() > frame.bottom() - FADE {
        list.set_scroll_top(list.scroll_top() + (line.top() - frame.top()) as i32);
    }
}

/// Focuses an element, and brings it to the top of whatever it scrolls in.
pub fn go_to(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        _ = element.unchecked_ref::<HtmlElement>().focus();
        element.scroll_into_view();
    }
}

/// Scrolls what an element is in by most of its height, so that a line cut by its foot stays in view.
pub fn page_parent_on(element: &Element) {
    if let Some(parent) = element.parent_element() {
        parent.scroll_by_with_x_and_y(0.0, 0.7 * f64::from(parent.client_height()));
    }
}

pub fn has_fine_pointer() -> bool {
    window().match_media("(pointer: fine)").ok().flatten().is_some_and(|query| query.matches())
}

/// Rings whatever a selector matches, until the present reactive owner is cleaned up. A rule of the style sheet
/// reaches controls in any panel, and those that have yet to be drawn.
pub fn ring(selector: &str) {
    const RING: &str = "outline: var(--ring); outline-offset: var(--ring-offset, -2px); \
        stroke: var(--ring-stroke); stroke-width: var(--ring-width); stroke-dasharray: var(--ring-dashes)";
    let Some(sheet) = document().style_sheets().get(0).map(JsCast::unchecked_into::<CssStyleSheet>) else { return };
    let end = sheet.css_rules().map_or(0, |rules| rules.length());
    if let Ok(index) = sheet.insert_rule_with_index(&format!(":is({selector}):not(:focus-visible) {{ {RING} }}"), end) {
        StoredValue::new_local(Ring { rule: sheet.css_rules().ok().and_then(|rules| rules.get(index)), sheet });
    }
}

struct Ring {
    sheet: CssStyleSheet,
    rule: Option<web_sys::CssRule>,
}

impl Drop for Ring {
    fn drop(&mut self) {
        let at =
            self.sheet.css_rules().ok().and_then(|rules| (0..rules.length()).rfind(|&at| rules.get(at) == self.rule));
        _ = at.map(|at| self.sheet.delete_rule(at));
    }
}
