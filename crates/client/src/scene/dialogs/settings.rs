//! The rows of the settings.

use crate::command::Command;
use crate::mode::{OpenGame, PlayIntent};
use crate::scene::control::Button;
use crate::settings::{HandOrder, Pace, Setting, Settings, Theme};
use crate::t;
use crate::turn::TurnIntent;

#[derive(Clone, Debug, PartialEq)]
pub struct SettingRow {
    pub name: String,
    pub options: Vec<Button>,
    pub about: Option<String>,
}

fn switch(is_on: bool, set: &dyn Fn(bool) -> Command) -> Vec<Button> {
    vec![Button::option(t!("on"), is_on, set(true)), Button::option(t!("off"), !is_on, set(false))]
}

pub fn notify_row(settings: &Settings) -> SettingRow {
    let options = switch(settings.notify, &|on| Command::Set(Setting::Notify(on)));
    SettingRow { name: t!("settings-notify"), options, about: Some(t!("settings-about-notify")) }
}

/// The settings of this device, and those that belong to the game.
pub fn settings(settings: &Settings, game: Option<&OpenGame>) -> Vec<SettingRow> {
    let option = |words, setting| Button::option(words, settings.has(setting), Command::Set(setting));
    let row = |name, options, about| Some(SettingRow { name, options, about });
    let themes =
        [(t!("settings-system"), Theme::System), (t!("settings-day"), Theme::Day), (t!("settings-night"), Theme::Dark)];
    let paces = [
        (t!("settings-slow"), Pace::Slow),
        (t!("settings-normal"), Pace::Normal),
        (t!("settings-fast"), Pace::Fast),
        (t!("settings-instant"), Pace::Instant),
    ];
    let orders = [
        (t!("settings-by-kind"), HandOrder::Kind),
        (t!("settings-by-map"), HandOrder::Map),
        (t!("settings-by-use"), HandOrder::Use),
    ];
    let game =
        game.filter(|game| game.turn().game().is_some() && game.as_analysis().is_none() && game.as_drill().is_none());
    let game = game.filter(|game| game.room().is_none_or(|room| !room.seats.is_empty()));
    let chime = switch(!settings.no_chime, &|on| Command::Set(Setting::Chime(on)));
    let rows = [
        row(t!("settings-board"), themes.map(|(words, it)| option(words, Setting::Theme(it))).into(), None),
        row(t!("settings-hand"), orders.map(|(words, it)| option(words, Setting::HandOrder(it))).into(), None),
        row(t!("settings-sounds"), switch(settings.sounds, &|on| Command::Set(Setting::Sounds(on))), None),
        row(t!("settings-chime"), chime, None).filter(|_| settings.agreed_to_rooms),
        settings.agreed_to_rooms.then(|| notify_row(settings)),
        row(t!("settings-pace"), paces.map(|(words, it)| option(words, Setting::Pace(it))).into(), None),
        game.and_then(|game| {
            let options = switch(game.shows_projection(), &|on| TurnIntent::ShowProjection(on).into());
            row(t!("settings-projection"), options, Some(t!("settings-about-projection")))
        }),
        game.and_then(OpenGame::as_play).and_then(|play| {
            let options = switch(play.allows_hints(), &|on| PlayIntent::AllowHints(on).into());
            row(t!("settings-hints"), options, Some(t!("settings-about-hints")))
        }),
        row(
            t!("settings-shortcuts"),
            switch(settings.shortcuts, &|on| Command::Set(Setting::Shortcuts(on))),
            Some(t!("settings-about-keys")),
        ),
    ];
    rows.into_iter().flatten().collect()
}
