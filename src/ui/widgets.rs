//! Small pieces of HTML that many components share.
//!
//! They all give an `AnyView`. Each distinct view type costs download size, so a few shapes are
//! used everywhere.

use brass_rules::{Resource, TileKind};
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::app::App;
use crate::play::{Colour, Intent};
use crate::scene::{Control, Icon, Look, resource_icon};
use crate::text::{Message, names};

/// The class that gives everything inside it a player's colour.
pub fn colour_class(colour: Colour) -> &'static str {
    ["p1", "p2", "p3", "p4"][colour as usize]
}

pub fn emblem_icon(colour: Colour) -> Icon {
    ["emblem-p1", "emblem-p2", "emblem-p3", "emblem-p4"][colour as usize]
}

/// Builds a list of children from views and optional views.
macro_rules! children {
    ($($child:expr),* $(,)?) => {{
        let mut all: Vec<leptos::prelude::AnyView> = Vec::new();
        $($crate::ui::widgets::Child::add_to($child, &mut all);)*
        all
    }};
}
pub(super) use children;

pub trait Child {
    fn add_to(self, all: &mut Vec<AnyView>);
}

impl Child for AnyView {
    fn add_to(self, all: &mut Vec<AnyView>) {
        all.push(self);
    }
}

/// An absent child keeps its place, so that the ones after it keep their elements, and focus.
impl Child for Option<AnyView> {
    fn add_to(self, all: &mut Vec<AnyView>) {
        all.push(self.unwrap_or_else(nothing));
    }
}

impl Child for Vec<AnyView> {
    fn add_to(self, all: &mut Vec<AnyView>) {
        all.push(several(self));
    }
}

impl Child for String {
    fn add_to(self, all: &mut Vec<AnyView>) {
        all.push(self.into_any());
    }
}

impl Child for &str {
    fn add_to(self, all: &mut Vec<AnyView>) {
        self.to_owned().add_to(all);
    }
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn several(views: Vec<AnyView>) -> AnyView {
    views.into_any()
}

pub fn each<T>(items: impl IntoIterator<Item = T>, view: impl FnMut(T) -> AnyView) -> AnyView {
    several(items.into_iter().map(view).collect())
}

/// A part of the page that is drawn again whenever what it reads changes.
pub fn live(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let view: Box<dyn Fn() -> AnyView + Send> = Box::new(view);
    view.into_any()
}

/// The same, for something derived from the open game.
pub fn watch<T: Send + Sync + 'static>(
    memo: Memo<Option<T>>,
    view: impl Fn(&T) -> AnyView + Send + 'static,
) -> AnyView {
    live(move || memo.read().as_ref().map_or_else(nothing, &view))
}

macro_rules! elements {
    ($($tag:ident)*) => {$(
        pub fn $tag(class: &str, children: Vec<AnyView>) -> AnyView {
            leptos::html::$tag().attr("class", (!class.is_empty()).then(|| class.to_owned())).child(children).into_any()
        }
    )*};
}
elements!(b div h1 h2 h3 li ol p small span);

/// A landmark with a name.
pub fn section(class: &str, label: &str, children: Vec<AnyView>) -> AnyView {
    view! { <section class=class.to_owned() aria-label=label.to_owned()>{children}</section> }.into_any()
}

/// Marks with a meaning that a screen reader must be told.
pub fn picture(class: &str, label: String, children: Vec<AnyView>) -> AnyView {
    view! { <span class=class.to_owned() role="img" aria-label=label>{children}</span> }.into_any()
}

pub fn title(text: &str) -> AnyView {
    h2("title", children![text])
}

pub fn bold(text: impl Into<String>) -> AnyView {
    b("", children![text.into()])
}

pub fn fine(text: impl Into<String>) -> AnyView {
    small("", children![text.into()])
}

/// Words for screen readers alone.
pub fn spoken(text: &str) -> AnyView {
    span("spoken", children![format!(" {text} ")])
}

/// A bold line over a small one.
pub fn two_lines(text: &Message) -> AnyView {
    span("lines", children![bold(&text.head), (!text.body.is_empty()).then(|| fine(&text.body))])
}

pub fn icon(id: Icon) -> AnyView {
    icon_as(id, "icon")
}

pub fn icon_as(id: Icon, class: &'static str) -> AnyView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=format!("#{id}") />
        </svg>
    }
    .into_any()
}

pub fn emblem(colour: Colour) -> AnyView {
    span(&format!("emblem {}", colour_class(colour)), children![icon(emblem_icon(colour))])
}

/// A tile's price: money, then cubes.
pub fn cost(kind: TileKind) -> AnyView {
    let spec = kind.spec();
    let cubes = |resource, count: u8| each(0..count, |_| icon(resource_icon(resource)));
    span(
        "cost",
        children![bold(names::pounds(spec.money)), cubes(Resource::Coal, spec.coal), cubes(Resource::Iron, spec.iron)],
    )
}

/// A line that says what went wrong, and is announced when it appears.
pub fn problem(text: RwSignal<String>) -> AnyView {
    view! { <p class="problem" role="alert">{text}</p> }.into_any()
}

pub struct Button {
    class: String,
    label: Option<String>,
    /// What it does and what it stands for, for scripts and the keyboard to find it by.
    name: Option<String>,
    about: Option<String>,
    pressed: Option<bool>,
    unavailable: bool,
    action: Box<dyn Fn(MouseEvent) + Send>,
}

impl Button {
    pub fn new(class: &str, action: impl Fn() + Send + 'static) -> Self {
        Self::on_click(class, Box::new(move |_| action()))
    }

    fn on_click(class: &str, action: Box<dyn Fn(MouseEvent) + Send>) -> Self {
        Self {
            class: class.to_owned(),
            label: None,
            name: None,
            about: None,
            pressed: None,
            unavailable: false,
            action,
        }
    }

    /// A button that sends an intent to the open game.
    pub fn control(class: &str, Control { intent, look }: Control) -> Self {
        let app = App::get();
        // Confirm, End turn and the next player's button follow each other in one place. A double
        // click must not run on into the next, and end a turn or show a hand by accident.
        let guarded = matches!(intent, Intent::EndTurn | Intent::Reveal | Intent::LeaveScoring);
        let action = move |event: MouseEvent| {
            if !(guarded && event.detail() > 1) {
                app.send(intent);
            }
        };
        Self {
            name: Some(intent.to_string()),
            pressed: (look == Look::Chosen).then_some(true),
            unavailable: look == Look::Unavailable,
            ..Self::on_click(&format!("{class}{}", if look == Look::Lit { " lit" } else { "" }), Box::new(action))
        }
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    pub fn named(self, name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..self }
    }

    pub fn about(self, about: String) -> Self {
        Self { about: Some(about), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn with(self, children: Vec<AnyView>) -> AnyView {
        view! {
            <button
                type="button"
                class=self.class
                aria-label=self.label
                aria-pressed=self.pressed.map(|pressed| pressed.to_string())
                aria-disabled=self.unavailable.then(|| true.to_string())
                data-tap=self.name
                data-about=self.about
                on:click=self.action
            >
                {children}
            </button>
        }
        .into_any()
    }
}

/// A button that is only an icon.
pub fn tool(class: &str, id: Icon, label: &str, action: impl Fn() + Send + 'static) -> AnyView {
    Button::new(&format!("tool {class}"), action).label(label).with(children![icon(id)])
}

/// A row of buttons of which one is down.
pub fn toggle(label: &str, options: Vec<AnyView>) -> AnyView {
    view! { <span class="toggle" role="group" aria-label=label.to_owned()>{options}</span> }.into_any()
}

pub fn option(text: &str, chosen: bool, choose: impl Fn() + Send + 'static) -> AnyView {
    Button::new("", choose).pressed(chosen).with(children![text])
}
