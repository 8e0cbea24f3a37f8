//! The log, and the recap at hand-over.

use brass_client::game::Cast;
use brass_client::mode::{Overlay, ViewIntent};
use brass_client::scene::Control;
use brass_client::scene::log::{Item, Line, Recap};
use brass_client::t;
use leptos::html::Ol;
use leptos::prelude::*;

use crate::browser::screen;
use crate::components::Sender;
use crate::components::controls::{MoreBelow, Tap};
use crate::components::icons::Emblem;
use crate::components::review::GradeSign;

#[derive(Clone, Copy)]
pub struct LogScene {
    pub items: Memo<Vec<Item>>,
    pub cast: Memo<Cast>,
    /// The entry that the map is showing.
    pub shown: Memo<Option<usize>>,
}

/// A long log slows every tap, so `in_use` asks for the older lines only once it is used.
#[component]
pub fn LogPanel(log: LogScene, in_use: RwSignal<bool>, send: Sender) -> impl IntoView {
    let used = move || in_use.maybe_update(|in_use| !std::mem::replace(in_use, true));
    view! {
        <section
            class="log"
            aria-label=t!("log")
            on:wheel=move |_| used()
            on:pointerdown=move |_| used()
            on:focusin=move |_| used()
        >
            <h2 class="title">{t!("log")}</h2>
            <Story log send />
        </section>
    }
}

#[component]
pub fn Story(log: LogScene, send: Sender) -> impl IntoView {
    let LogScene { items, cast, shown } = log;
    let list = NodeRef::<Ol>::new();
    // After the lines have been drawn. Scrolling lays the page out, so it waits for there to be something to follow.
    Effect::new(move |was: Option<Option<usize>>| {
        if let Some(list) = list.get().filter(|_| shown.get().or(was.flatten()).is_some()) {
            request_animation_frame(move || screen::scroll_to_current(&list));
        }
        shown.get()
    });
    view! {
        <ol class="story" tabindex="0" aria-label=t!("log") node_ref=list>
            <For each=move || items.get() key=key let(item)>
                <Lines item cast shown send />
            </For>
            <Show when=move || items.read().is_empty()>
                <li class="quiet">{t!("log-empty")}</li>
            </Show>
            <MoreBelow />
        </ol>
    }
}

#[component]
pub fn RecapPanel(recap: Memo<Recap>, cast: Memo<Cast>, send: Sender) -> impl IntoView {
    view! {
        <Show when=move || recap.read().items.iter().any(Item::is_told)>
            <section class="recap" aria-label=t!("recap")>
                <h2 class="title">{t!("recap")}</h2>
                <ol class="story" tabindex="0" aria-label=t!("recap")>
                    <For each=move || recap.read().items.clone() key=key let(item)>
                        <Lines item cast send />
                    </For>
                    <MoreBelow />
                </ol>
                {move || recap.read().note.clone().map(|note| view! { <p class="note">{note}</p> })}
            </section>
        </Show>
    }
}

/// A move that is undone and made otherwise has the same index, and another table.
fn key(item: &Item) -> impl Eq + std::hash::Hash + use<> {
    (
        item.index,
        item.entry.mv.clone(),
        item.entry.table,
        item.hinted,
        item.opened.len(),
        item.changes.len(),
        item.number,
        item.mark,
    )
}

/// An entry's lines. The log, which has `shown`, runs from the newest to the oldest.
#[component]
fn Lines(
    item: Item,
    cast: Memo<Cast>,
    #[prop(optional)] shown: Option<Memo<Option<usize>>>,
    send: Sender,
) -> impl IntoView {
    let (index, number, mark, is_move) = (item.index, item.number, item.mark, item.entry.mv.is_some());
    let mut lines = item.lines(&cast.read_untracked());
    if shown.is_some() {
        lines.reverse();
    }
    let line = move |Line { colour, head: [before, name, after], body }| {
        let parts = view! {
            {number.map(|number| view! { <span class="n">{number}</span> })}
            {colour.map(|colour| view! { <Emblem colour /> })}
            <span class="told">
                <span>{(!before.is_empty()).then_some(before)} <b>{name}</b> {after}</span>
                <small>{body}</small>
            </span>
            {mark.map(|mark| view! { <GradeSign mark /> })}
        };
        let told = if is_move {
            view! {
                <Tap control=Control::plain(ViewIntent::Show(Overlay::Move(index))) send class="line-of">
                    {parts}
                </Tap>
            }
            .into_any()
        } else {
            view! { <span class=if colour.is_some() { "line-of" } else { "line-of interval" }>{parts}</span> }
                .into_any()
        };
        view! { <li aria-current=move || (shown.and_then(|it| it.get()) == Some(index)).then_some("step")>{told}</li> }
    };
    lines.into_iter().map(line).collect_view()
}
