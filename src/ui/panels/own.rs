//! The hand, the next tiles and the actions of the player to move.

use brass_rules::{ActionKind, Card, CardFace, Id, Industry, Location};

use crate::app::{App, Dialog};
use crate::play::Colour;
use crate::scene::layout::{self, Shire};
use crate::scene::panels::{Own, StackRow};
use crate::scene::{Control, Icon, Look, industry_icon};
use crate::text::{describe, labels, names};
use crate::ui::board::shapes::{at, circle, drawing, group, symbol};
use crate::ui::board::tile_icon;
use crate::ui::node::{Node, children, each};
use crate::ui::widgets::{
    Button, bold, colour_class, cost, div, emblem_icon, fine, icon, section, span, spoken, title,
};

pub fn hand(own: &Own) -> Node {
    let (app, heading) = (App::get(), labels::hand(&own.name));
    let seat = own.seat;
    let mats =
        Button::new("action mat-cell", move || app.show(Dialog::Mat(seat))).with(children![icon("mat"), labels::MATS]);
    let cards = each(&own.cards, |&(held, control)| card(held, control));
    section("hand", &heading, children![title(&heading), div("", children![cards, mats])])
}

/// Cards are railway tickets: a coloured stub, a name, and what it can build.
fn card(card: Card, control: Control) -> Node {
    let (class, icons, town): (String, Vec<Icon>, _) = match card.face() {
        CardFace::Location(town) => {
            let industries: brass_rules::Set<Industry> =
                Industry::all().filter(|&industry| card.can_build(industry)).collect();
            let shire = Shire::of(town).map_or("", Shire::id);
            (format!("card location {shire}"), industries.iter().map(industry_icon).collect(), Some(town))
        }
        CardFace::Industry(industries) => {
            ("card industry".into(), industries.iter().copied().map(industry_icon).collect(), None)
        }
        CardFace::WildLocation | CardFace::WildIndustry => ("card industry wild".into(), vec![card.id()], None),
    };
    Button::control(&class, control).about(card.to_string()).with(children![
        bold(names::card(card)),
        span("kinds", icons.into_iter().map(icon).collect()),
        town.map(locator),
        (control.look == Look::Chosen).then(|| span("tick", children![icon("check")])),
    ])
}

/// A thumbnail of the map, with the town on it.
fn locator(town: Location) -> Node {
    let shire = |shire: Shire| {
        group(if Shire::of(town) == Some(shire) { "here" } else { "" }, children![symbol(shire.id(), 0.0, 0.0, 1.0)])
    };
    drawing(
        "locator",
        format!("0 0 {} {}", layout::WIDTH, layout::HEIGHT),
        children![each(Shire::ALL, shire), at(layout::plate(town).centre(), "", children![circle("", 85)]),],
    )
}

pub fn card_backs(name: &str, colour: Colour, cards: u8) -> Node {
    let (heading, class) = (labels::hidden_hand(name), format!("card back {}", colour_class(colour)));
    let backs = each(0..cards, |_| span(&class, children![icon(emblem_icon(colour))]));
    section("hand backs", &heading, children![title(&heading), div("", children![backs])])
}

pub fn next_tiles(own: &Own) -> Node {
    div("next-tiles", children![title(labels::NEXT_TILES), div("", own.stacks.iter().map(stack).collect())])
}

fn stack(row: &StackRow) -> Node {
    let button = Button::control("stack", row.control);
    let name = fine(names::industry(row.industry));
    match row.next {
        Some(face) => {
            button.with(children![spoken(&describe::mat_tile(face.kind)), tile_icon(face), name, cost(face.kind)])
        }
        None => button.with(children![
            spoken(&describe::empty_stack(row.industry)),
            span("tile-icon none", children![icon(industry_icon(row.industry))]),
            name,
            span("cost", children![labels::copies_left(0)]),
        ]),
    }
}

pub fn actions(own: &Own) -> Node {
    const ICONS: [Icon; ActionKind::COUNT] =
        ["act-build", "act-network", "act-develop", "act-sell", "act-loan", "act-scout", "act-pass"];
    let action = |&(action, control): &(ActionKind, Control)| {
        Button::control("action", control).with(children![icon(ICONS[action.index()]), names::action(action)])
    };
    let undo = Button::control("action undo", own.undo).with(children![icon("undo"), labels::UNDO]);
    section(
        "actions",
        labels::ACTIONS,
        children![title(labels::ACTIONS), div("", children![each(&own.actions, action), undo])],
    )
}
