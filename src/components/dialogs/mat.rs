//! A player's mat.

use brass_client::scene::dialogs::mat::{Mat, Slot};
use brass_client::scene::industry_icon;
use brass_client::t;
use brass_client::text::{describe, names};
use brass_rules::Industry;
use leptos::prelude::*;

use super::frame::Frame;
use crate::components::Sender;
use crate::components::controls::{Scroller, Tap};
use crate::components::icons::{Cost, Emblem, Icon};
use crate::components::tile::TileIcon;

#[component]
pub fn MatDialog(mat: Mat, send: Sender) -> impl IntoView {
    let tabs = mat.tabs.into_iter().map(|(colour, tab)| {
        view! {
            <Tap control=tab.control send class="chip" option=true>
                <Emblem colour />
                <b>{tab.words}</b>
            </Tap>
        }
    });
    let beside = view! { <div class="tabs">{tabs.collect_view()}</div> }.into_any();
    let stack = move |(industry, slots): (Industry, Vec<Slot>)| {
        view! {
            <div class=format!("line span-{}", industry.levels().len())>
                <h3>
                    <Icon id=industry_icon(industry) />
                    {names::industry(industry)}
                </h3>
                <ol>{slots.into_iter().map(|slot| view! { <Level level=slot send /> }).collect_view()}</ol>
            </div>
        }
    };
    let key = [
        ("vp", t!("mat-key-vp")),
        ("income", t!("mat-key-income")),
        ("link", t!("mat-key-link")),
        ("barrel-needed", t!("mat-key-beer")),
    ];
    view! {
        <Frame class="mat" title=mat.title beside send>
            <Scroller class="stacks" label=t!("mats")>
                <div class="facts">{mat.facts.into_iter().map(|fact| view! { <p>{fact}</p> }).collect_view()}</div>
                {mat.stacks.into_iter().map(stack).collect_view()}
                <div class="line legend span-3">
                    <h3>{t!("mat-key")}</h3>
                    <ol>
                        {key
                            .map(|(id, words)| {
                                view! {
                                    <li>
                                        <Icon id />
                                        {words}
                                    </li>
                                }
                            })}
                    </ol>
                </div>
            </Scroller>
        </Frame>
    }
}

#[component]
fn Level(level: Slot, send: Sender) -> impl IntoView {
    let Slot { face, copies, is_next, note, choose, .. } = level;
    let spec = face.kind.spec();
    let figures = [("vp", spec.vp), ("income", spec.income.into()), ("link", spec.link_icons.into())];
    view! {
        <li class="slot" class:next=is_next class:gone=copies == 0>
            <span class=format!("pile of-{copies}") role="img" aria-label=describe::mat_tile(face.kind)>
                <TileIcon face />
            </span>
            <span class="yield" role="img" aria-label=describe::yields(face.kind)>
                {figures
                    .map(|(id, figure)| {
                        view! {
                            <span>
                                <Icon id />
                                <b>{figure}</b>
                            </span>
                        }
                    })}
            </span>
            <Cost kind=face.kind />
            <small class="n">{t!("mat-copies", count = copies)}</small>
            <small class="note">{note}</small>
            {choose.map(|it| view! { <Tap control=it.control send class="choose" label=it.words /> })}
        </li>
    }
}
