//! A browser's translator swaps each text node for a `<font>`, and Leptos goes on changing the node that has gone.
//! So each such node is watched, and put back as soon as it changes. The translator then takes it up again.

use js_sys::{Array, Reflect};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MutationObserver, MutationObserverInit, MutationRecord, Node, NodeList};

/// A property that joins a `<font>` and the holder of its text, each to the other.
const PARTNER: &str = "brassPartner";

pub fn keep_text_live() {
    let changes = observer(|record| _ = put_back(&record));
    let swaps = observer(move |record| {
        let texts = nodes(record.removed_nodes()).filter(|it| it.node_type() == Node::TEXT_NODE);
        for text in texts.filter(|text| text.parent_node().is_none()) {
            _ = changes.as_ref().and_then(|changes| hold(&text, &record, changes));
        }
    });
    _ = swaps.map(|swaps| swaps.observe_with_options(&document(), &watching(false)));
}

fn hold(text: &Node, swap: &MutationRecord, changes: &MutationObserver) -> Option<()> {
    let mut near = nodes(swap.added_nodes()).chain(swap.previous_sibling()).chain(swap.next_sibling());
    let font = near.find(|node| node.node_name().eq_ignore_ascii_case("font") && partner(node).is_none())?;
    // In a holder, the text can also be seen to be removed, or to have something put beside it.
    let holder = document().create_element("span").ok()?;
    holder.append_child(text).ok()?;
    Reflect::set(&font, &PARTNER.into(), &holder).and(Reflect::set(&holder, &PARTNER.into(), &font)).ok()?;
    changes.observe_with_options(&holder, &watching(true)).ok()
}

fn put_back(change: &MutationRecord) -> Option<()> {
    let holder = change.target()?.get_root_node();
    partner(&holder)?.replace_with_with_node(&nodes(holder.child_nodes()).collect()).ok()
}

fn partner(node: &Node) -> Option<Element> {
    Reflect::get(node, &PARTNER.into()).ok()?.dyn_into().ok()
}

/// It lasts as long as the page, and does no work unless that has been translated.
fn observer(hear: impl Fn(MutationRecord) + 'static) -> Option<MutationObserver> {
    let callback = Closure::<dyn Fn(Array)>::new(move |records: Array| {
        if document().get_elements_by_tag_name("font").length() > 0 {
            records.iter().for_each(|record| hear(record.unchecked_into()));
        }
    });
    MutationObserver::new(callback.into_js_value().unchecked_ref()).ok()
}

fn watching(words: bool) -> MutationObserverInit {
    let options = MutationObserverInit::new();
    options.set_subtree(true);
    options.set_child_list(true);
    options.set_character_data(words);
    options
}

fn nodes(list: NodeList) -> impl Iterator<Item = Node> {
    (0..list.length()).filter_map(move |index| list.get(index))
}
