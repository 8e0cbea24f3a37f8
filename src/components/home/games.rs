//! The stored games.

use brass_client::command::{Command, RoomCommand};
use brass_client::route::Route;
use brass_client::scene::home::{Home, Latest, Row};
use brass_client::scene::room::LobbyRow;
use brass_client::scene::{self, Control};
use brass_client::t;
use leptos::prelude::*;

use crate::components::Sender;
use crate::components::controls::{Button, Tap, Tool};
use crate::components::icons::{Emblem, Icon, TwoLines};
use crate::components::lists::Rows;

#[component]
pub fn Continue(latest: Latest, send: Sender) -> impl IntoView {
    view! {
        <Tap control=Control::plain(Command::Go(Route::game(&latest.key))) send class=if latest.is_due { "resume due" } else { "resume" }>
            <TwoLines text=latest.words />
            <span class="seats">
                {latest.colours.into_iter().map(|colour| view! { <Emblem colour /> }).collect_view()}
            </span>
            <Icon id="chevron" />
        </Tap>
    }
}

#[component]
pub fn GameList(home: Memo<Home>, send: Sender) -> impl IntoView {
    let rows = Memo::new(move |_| home.read().rows.clone());
    view! {
        <Show when=move || !rows.read().is_empty()>
            <section class="games" aria-label=t!("games")>
                <div class="row">
                    <h2>{t!("games")}</h2>
                    <Button
                        button=scene::Button::with_icon("export", t!("games-export-all"), Command::ExportAll)
                        send
                    />
                </div>
                <ol>
                    <Rows
                        items=rows
                        children=move |row| {
                            view! {
                                <li class="row">
                                    <GameRow row send />
                                </li>
                            }
                                .into_any()
                        }
                    />
                </ol>
            </section>
        </Show>
    }
}

/// The rooms that have no game yet.
#[component]
pub fn Lobbies(rows: Memo<Vec<LobbyRow>>, send: Sender) -> impl IntoView {
    let row = move |LobbyRow { id, words }| {
        let label = t!("lobby-dismiss", room = &words.head);
        view! {
            <li class="row">
                <Tap control=Control::plain(Command::Go(Route::Room(id.clone()))) send class="saved">
                    <TwoLines text=words />
                </Tap>
                <Tool icon="bin" label command=RoomCommand::Dismiss(id) send />
            </li>
        }
        .into_any()
    };
    view! {
        <Show when=move || !rows.read().is_empty()>
            <section class="games" aria-label=t!("lobbies")>
                <ol>
                    <Rows items=rows children=row />
                </ol>
            </section>
        </Show>
    }
}

#[component]
fn GameRow(row: Row, send: Sender) -> impl IntoView {
    let (key, game) = (row.key, row.words.head.clone());
    if row.is_deleted {
        return view! {
            <p class="saved quiet">{t!("games-deleted", game = game)}</p>
            <Button button=scene::Button::with_icon("undo", t!("undo"), Command::Restore(key)) send />
        }
        .into_any();
    }
    let score = |(colour, name, vp): (_, String, i16)| {
        view! {
            <span role="img" aria-label=t!("games-score", name = name, vp = vp)>
                <Emblem colour />
                {vp}
            </span>
        }
    };
    view! {
        <Tap control=Control::plain(Command::Go(Route::game(&key))) send class=if row.is_due { "saved due" } else { "saved" }>
            {row.is_unreadable.then(|| view! { <Icon id="warning" /> })}
            <TwoLines text=row.words />
            <span class="scores">{row.scores.into_iter().map(score).collect_view()}</span>
        </Tap>
        <Tool icon="export" label=t!("games-export", game = &game) command=Command::Export(key.clone()) send />
        <Tool icon="bin" label=t!("games-delete", game = &game) command=Command::Delete(key.clone()) send />
    }
    .into_any()
}

#[component]
pub fn DeletedGames(home: Memo<Home>, send: Sender) -> impl IntoView {
    let rows = Memo::new(move |_| home.read().deleted.clone());
    let row = move |Row { key, words, .. }| {
        view! {
            <li class="row">
                <p class="saved">
                    <TwoLines text=words />
                </p>
                <Button button=scene::Button::new(t!("games-restore"), Command::Restore(key)) send />
            </li>
        }
    };
    view! {
        <Show when=move || !rows.read().is_empty()>
            <details class="games deleted">
                <summary>{t!("games-deleted-earlier")}</summary>
                <ol>
                    <For each=move || rows.get() key=|row| row.key.clone() children=row />
                </ol>
            </details>
        </Show>
    }
}
