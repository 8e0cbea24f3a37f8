//! A room before its game.

use brass_client::command::Command;
use brass_client::route::Route;
use brass_client::t;
use leptos::prelude::*;

use crate::browser::sharing;
use crate::components::controls::{Button, Tool};
use crate::components::dialogs::SettingLine;
use crate::components::lists::Rows;
use crate::components::lobby::{Invitation, Places};
use crate::state::{Commands, Dialogs, Rooms, Settings};

#[component]
pub fn LobbyPage() -> impl IntoView {
    let (lobby, status, send) = (Rooms::get().lobby(), Dialogs::get().status(), Commands::get().send);
    let name = untrack(|| Settings::get().read(|settings, _| settings.name.clone()));
    let invitation = Memo::new(move |_| lobby.with(|lobby| lobby.url.clone().zip(lobby.link)));
    let start = Memo::new(move |_| lobby.read().start.clone());
    let has_share_sheet = sharing::has_share_sheet();
    view! {
        <main class="lobby" class:hosting=move || start.read().is_some()>
            <div class="sheet">
                <div class="top">
                    <Tool icon="home" label=t!("home") command=Command::Go(Route::Home) send />
                    <h1>{t!("lobby")}</h1>
                    <p role="status" class=move || if lobby.read().is_cut { "problem" } else { "hint" }>
                        {move || lobby.read().contact.clone()}
                    </p>
                </div>
                <section class="column taking-seats" aria-label=t!("setup-players")>
                    <Places lobby name send />
                    <Rows
                        items=Signal::derive(move || lobby.read().options.clone())
                        children=move |row| view! { <SettingLine row send /> }.into_any()
                    />
                    <p class="hint">{move || lobby.read().note.clone()}</p>
                    {move || start.get().map(|button| view! { <Button button send class="primary" /> })}
                </section>
                {move || invitation.get().map(|(url, link)| view! { <Invitation url link has_share_sheet status send /> })}
            </div>
        </main>
    }
}
