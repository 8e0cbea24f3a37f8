//! Lasting notices above the screen. They take room of their own, so they never cover a control.

use brass_client::command::Command;
use brass_client::game::tags;
use brass_client::scene::room::Banner;
use brass_client::storage::StorageFault;
use brass_client::{scene, t};
use leptos::prelude::*;

use crate::components::controls::Button;
use crate::components::language::InLanguage;
use crate::state::{Commands, Device, Game, Library, Rooms, Settings};

#[component]
pub fn Banners() -> impl IntoView {
    let (language, put_off) = (Settings::get().language(), RwSignal::new(false));
    view! {
        <InLanguage language>
            <Lines put_off />
        </InLanguage>
    }
}

#[component]
fn Lines(put_off: RwSignal<bool>) -> impl IntoView {
    let (game, fault, offline, send) =
        (Game::get(), Library::get().fault(), Device::get().offline, Commands::get().send);
    let unsaved = move |fault| {
        view! {
            <div class="banner-line warning">
                <p>{if fault == StorageFault::Full { t!("banner-full") } else { t!("banner-blocked") }}</p>
                <Button button=scene::Button::new(t!("games-export-all"), Command::ExportAll) send />
            </div>
        }
    };
    let (about_room, can_reload) = (Rooms::get().banner(), Library::get().can_reload());
    let of_room = move |Banner { words, buttons }| {
        view! {
            <div class="banner-line">
                <p>{words}</p>
                {buttons.into_iter().map(|button| view! { <Button button send /> }).collect_view()}
            </div>
        }
    };
    view! {
        <header aria-live="polite">
            {move || fault.get().map(unsaved)}
            {move || about_room.get().map(of_room)}
            <Show when=move || game.read(|game| tags::is_copy(game.header())) == Some(true)>
                <div class="banner-line">
                    <p>{t!("banner-copy")}</p>
                </div>
            </Show>
            <Show when=move || offline.has_update() && !put_off.get() && can_reload.get()>
                <div class="banner-line">
                    <p>{t!("banner-update")}</p>
                    <button type="button" class="plain" on:click=move |_| put_off.set(true)>
                        {t!("update-later")}
                    </button>
                    <button type="button" class="plain" on:click=move |_| offline.accept_update()>
                        {t!("update")}
                    </button>
                </div>
            </Show>
        </header>
    }
}
