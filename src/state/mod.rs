//! The client's state, as one small context for each concern. Only pages read them.

mod contexts;
mod store;

use brass_client::app::{App, Event};
use brass_client::command::Command;
use brass_client::keys;
use brass_client::mode::OpenGame;
use leptos::prelude::*;

pub use self::contexts::{Commands, Device, Dialogs, Game, Library, Rooms, Settings};
use self::store::Store;
use crate::browser::offline::Offline;
use crate::browser::{alerts, files, history, install, keyboard, screen, slips, storage, theme, translator, wake_lock};

/// Starts the client, joins it to the browser, and provides the contexts.
pub fn provide() {
    let store = Store::start();
    let receive_file = move |bytes| match bytes {
        Some(bytes) => store.run(Command::Import(bytes)),
        None => store.hear(Event::UnreadableFile),
    };
    provide_context(Commands {
        send: Callback::new(move |it| store.run(it)),
        receive_file: Callback::new(receive_file),
    });
    provide_context(Game(store));
    provide_context(Library(store));
    provide_context(Rooms(store));
    provide_context(Dialogs(store));
    provide_context(Settings(store));
    let offline = Offline::start(Callback::new(move |()| store.hear(Event::StorageChanged)));
    provide_context(Device { offline, has_install_prompt: install::watch_prompt() });

    history::watch(move |entry| store.hear(Event::Navigated(entry)));
    storage::watch(move || store.hear(Event::StorageChanged));
    storage::ask_before_leaving(move || store.peek(|app| !app.can_reload()));
    files::watch_drops(receive_file);
    slips::watch();
    translator::keep_text_live();
    let title = store.memo(App::title);
    Effect::new(move || screen::set_title(&title.read()));
    alerts::keep_badge(store.memo(App::rooms_awaiting));
    theme::follow(store.memo(|app| app.settings().theme).into());
    wake_lock::hold_while(store.memo(App::keeps_screen_awake));

    let press = move |meaning: &dyn Fn(&App, &OpenGame) -> Option<Command>| {
        let command = store.peek(|app| meaning(app, app.game_with_keys()?));
        command.map(|command| store.run(command)).is_some()
    };
    keyboard::watch(
        move |key| press(&|_, game| keys::replay_step(key, game)),
        move |key| press(&|app, game| keys::shortcut(key, game, app.settings().shortcuts)),
    );
}
