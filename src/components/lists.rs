//! Lists whose rows keep their elements.

use leptos::prelude::*;

/// A list keyed by position. A row is redrawn in place, and only when its own item changes, so a control keeps
/// the focus as the list changes around it.
#[component]
pub fn Rows<T>(
    #[prop(into)] items: Signal<Vec<T>>,
    children: impl Fn(T) -> AnyView + Copy + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let count = Memo::new(move |_| items.read().len());
    let row = move |index: usize| {
        let item = Memo::new(move |_| items.read().get(index).cloned());
        move || item.get().map(children)
    };
    view! { <For each=move || 0..count.get() key=|&index| index children=row /> }
}
