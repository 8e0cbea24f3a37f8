//! The home screen.

use brass_client::command::Dialog;
use brass_client::room::Relays;
use brass_client::scene::board::Pieces;
use brass_client::scene::board::camera::Detail;
use brass_client::scene::home::{way_to_learn, way_to_room, ways_in};
use brass_client::scene::offline::Readiness;
use brass_client::scene::{self, Control, Look};
use brass_client::setup::Setup;
use brass_client::{message, t};
use leptos::prelude::*;

use crate::browser::{install, storage};
use crate::components::board::PieceLayers;
use crate::components::controls::{Button, Tap};
use crate::components::home::{Continue, DeletedGames, GameList, Lobbies, NewGame};
use crate::components::icons::{Icon, TwoLines};
use crate::components::language::{InLanguage, LanguageChoice};
use crate::components::lists::Rows;
use crate::state::{Commands, Device, Library, Rooms, Settings};

#[component]
pub fn HomePage() -> impl IntoView {
    let (language, chosen, send) =
        (Settings::get().language(), Settings::get().chosen_language(), Commands::get().send);
    // What has been typed outlasts a change of language.
    let setup = RwSignal::new(untrack(|| Settings::get().read(|settings, _| Setup::as_last_time(settings))));
    view! {
        <main class="home">
            <InLanguage language>
                <div class="backdrop">
                    <div class="board">{Pieces::showpiece().map(|pieces| view! { <PieceLayers pieces detail=Detail::Full /> })}</div>
                </div>
            </InLanguage>
            <div class="front">
                <LanguageChoice chosen language send />
                <InLanguage language>
                    <Front setup />
                </InLanguage>
            </div>
        </main>
    }
}

#[component]
fn Front(setup: RwSignal<Setup>) -> impl IntoView {
    let (home, send, has_prompt) = (Library::get().home(), Commands::get().send, Device::get().has_install_prompt);
    let [bots, friends] = untrack(|| Settings::get().read(|settings, _| ways_in(settings)));
    let learn = untrack(|| Settings::get().read(|settings, _| way_to_learn(settings)));
    let way_in = move |class: &'static str, id, (text, command)| {
        view! {
            <Tap control=Control { command, look: Look::Plain } send class>
                <Icon id />
                <TwoLines text />
            </Tap>
        }
    };
    let onwards = Library::get().way_onwards();
    let daily = Library::get().daily();
    let of_the_day = move |(text, control)| {
        view! {
            <Tap control send class="way-in">
                <TwoLines text />
            </Tap>
        }
        .into_any()
    };
    let (relays, lobbies) = (Rooms::get().relays(), Rooms::get().lobbies());
    let readiness = Device::get().offline.readiness;
    if readiness.get_untracked() == Readiness::Ready {
        Device::get().offline.check_again();
    }
    let opens = move |icon, words, dialog: Dialog| view! { <Button button=scene::Button::with_icon(icon, words, dialog) send /> };
    let install = move |_| {
        if has_prompt.try_update(std::mem::take) == Some(true) {
            install::prompt();
        } else {
            send.run(Dialog::News(message!("install-by-hand")).into());
        }
    };
    view! {
        <div class="masthead">
            <img src="icon.svg" alt="" width="76" height="76" />
            <h1>
                <span>{t!("brand")}</span>
                " "
                {t!("edition")}
            </h1>
            <p>{t!("unofficial")}</p>
        </div>
        <div class="leaf">
            <div class="ways-in">
                {move || home.read().latest.clone().map(|latest| view! { <Continue latest send /> })}
                {way_in("way-in", "bot", bots)}
                {move || onwards.get().map(|(character, text, command)| way_in("way-in onwards", character.id, (text, command)))}
                <div class="pair">
                    <Show when=move || *relays.read() != Relays::Off>{way_in("way-in", "friends", way_to_room())}</Show>
                    {way_in("way-in", "order", friends)}
                </div>
                {way_in("way-in learn", "rules", learn)}
                <div class="row">
                    {opens("link", t!("paste-link"), Dialog::Import)} {opens("import", t!("import"), Dialog::Import)}
                </div>
                <div class="pair">
                    <Rows items=daily children=of_the_day />
                </div>
            </div>
            <div class="row">
                {opens("hint", t!("puzzles"), Dialog::Puzzles(None))} {opens("trend", t!("progress"), Dialog::Progress(None))}
            </div>
            <Lobbies rows=lobbies send />
            <GameList home send />
            <Show when=move || storage::is_cleared_when_unused() && !home.read().rows.is_empty()>
                <p class="hint">{t!("games-safari")}</p>
            </Show>
            <NewGame setup send />
            <DeletedGames home send />
            <div class="row">
                {opens("rules", t!("rules"), Dialog::Rules(None))}
                {opens("settings", t!("settings"), Dialog::Settings)}
                <Button button=scene::Button::new(t!("about"), Dialog::About) send />
            </div>
            <Show when=move || has_prompt.get() || install::is_by_hand()>
                <button type="button" class="plain" on:click=install>
                    {t!("install")}
                </button>
            </Show>
            <p class="credits offline">{move || readiness.get().words()}</p>
            <p class="credits">{t!("credits")}</p>
        </div>
    }
}
