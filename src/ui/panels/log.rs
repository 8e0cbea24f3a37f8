//! The log, and the recap at hand-over.

use leptos::prelude::*;

use crate::app::App;
use crate::scene::log::{self, Line, Recap};
use crate::text::labels;
use crate::ui::widgets::{bold, children, each, emblem, fine, li, live, p, section, span, title, watch};

/// Every line, the newest first.
pub fn log() -> AnyView {
    section("log", labels::LOG, children![title(labels::LOG), all_lines()])
}

pub fn all_lines() -> AnyView {
    let app = App::get();
    // Wording the whole game is too slow for every tap, so it waits for the history to change.
    let version = app.derive(|session| (session.history().entries().len(), *session.table()));
    let lines = move || {
        version.track();
        untrack(|| app.with_session(|session| log::lines(session.history(), session.cast(), 0))).unwrap_or_default()
    };
    scroller(
        labels::LOG,
        live(move || match lines() {
            lines if lines.is_empty() => li("quiet", children![labels::EMPTY_LOG]),
            lines => each(lines.iter().rev(), line),
        }),
    )
}

pub fn recap() -> AnyView {
    watch(App::get().derive(Recap::of), |recap| {
        let lines =
            if recap.lines.is_empty() { li("quiet", children![labels::EMPTY_LOG]) } else { each(&recap.lines, line) };
        section(
            "recap",
            labels::RECAP,
            children![
                title(labels::RECAP),
                scroller(labels::RECAP, lines),
                recap.note.as_deref().map(|note| p("note", children![note])),
            ],
        )
    })
}

fn scroller(label: &'static str, lines: AnyView) -> AnyView {
    view! { <ol class="story" tabindex="0" aria-label=label>{lines}</ol> }.into_any()
}

fn line(line: &Line) -> AnyView {
    let head = line.text.head.as_str();
    let sentence = match line.who.as_ref().and_then(|(name, _)| Some((name, head.strip_prefix(name)?))) {
        Some((name, rest)) => children![bold(name), rest],
        None => children![head],
    };
    li(
        if line.who.is_some() { "" } else { "interval" },
        children![
            line.number.map(|number| span("n", children![number.to_string()])),
            line.who.as_ref().map(|&(_, colour)| emblem(colour)),
            p("", children![span("", sentence), fine(&line.text.body)]),
        ],
    )
}
