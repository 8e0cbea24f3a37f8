//! The table of scores.

use brass_client::game::Character;
use brass_client::mode::ViewIntent;
use brass_client::scene::Control;
use brass_client::scene::scoring::{Item, Row, Sheet};
use brass_client::t;
use brass_client::text::names;
use leptos::prelude::*;

use crate::components::Sender;
use crate::components::controls::Tap;
use crate::components::counter::Counter;
use crate::components::icons::{Emblem, Icon, colour_class};

#[component]
pub fn Standings(sheet: Sheet, send: Sender) -> impl IntoView {
    let heads = sheet.columns.iter().map(|(name, class)| {
        view! {
            <th scope="col">
                <span class=format!("part {class}")></span>
                {name.clone()}
            </th>
        }
    });
    view! {
        <table>
            <thead>
                <tr>
                    <th scope="col">{t!("scores-player")}</th>
                    {heads.collect_view()}
                    <th scope="col">{t!("scores-total")}</th>
                </tr>
            </thead>
            {sheet.rows.iter().map(|row| standing(&sheet, row.clone(), send)).collect_view()}
        </table>
    }
}

fn standing(sheet: &Sheet, row: Row, send: Sender) -> impl IntoView + use<> {
    let most =
        sheet.rows.iter().map(|row| row.parts.iter().map(|&vp| vp.max(0)).sum::<i16>()).max().unwrap_or(0).max(1);
    let shares = sheet.columns.iter().zip(&row.parts).filter(|&(_, &vp)| vp > 0).map(|((_, class), &vp)| {
        view! { <span class=format!("part {class}") style:width=format!("{}%", i32::from(vp) * 100 / i32::from(most))></span> }
    });
    let items = row.items.into_iter().map(|Item { target, icon, vp, label }| {
        let control = Control::chosen_if(sheet.item == Some(target), ViewIntent::Explain(target));
        view! {
            <Tap control send class="item" label>
                <Icon id=icon />
                {vp}
            </Tap>
        }
    });
    let portrait = Character::of(row.player).map(|it| view! { <Icon id=it.id class="portrait" /> });
    let level = row
        .player
        .is_bot()
        .then(|| view! { <span class="bot-level">" " {portrait} {names::player(row.player)}</span> });
    view! {
        <tbody class=colour_class(row.colour) data-about=row.seat.to_string()>
            <tr>
                <th scope="row">
                    <span class="who">
                        <Emblem colour=row.colour />
                        <b>{row.name} {level}</b>
                        <small>{row.standing}</small>
                    </span>
                </th>
                {row.parts.iter().map(|&vp| view! { <td>{names::number(vp)}</td> }).collect_view()}
                <td class="total"><Counter now=row.total was=Some((row.earlier, 0)) is_money=false /></td>
            </tr>
            <tr>
                <td colspan=sheet.columns.len() + 2>
                    <div class="split">{shares.collect_view()}</div>
                    <div class="items">
                        {items.collect_view()}
                        {row.notes.into_iter().map(|note| view! { <small>{note}</small> }).collect_view()}
                    </div>
                </td>
            </tr>
        </tbody>
    }
}
