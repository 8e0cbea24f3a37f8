//! Storage as earlier releases wrote it.

use std::collections::BTreeMap;
use std::sync::Arc;

use brass_bots::Level;
use brass_rules::Set;

use super::device::Tab;
use crate::command::Command;
use crate::game::{Colour, Player};
use crate::route::Route;
use crate::scene::home::Home;
use crate::settings::{Entrant, Pace, Progress, Setting, Settings, Theme};
use crate::storage::Storage;
use crate::testing::{Memory, seat};
use crate::turn::TurnIntent;

/// All of a browser's localStorage, after some use of the first release.
fn first_release() -> Arc<Memory> {
    let entries: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../../../tests/golden/storage-1.json")).unwrap();
    let storage = Memory::new();
    entries.iter().for_each(|(key, value)| storage.set(key, value).unwrap());
    storage
}

fn its_settings() -> Settings {
    let entrant = |name: &str, colour, player| Entrant { name: name.into(), colour, player };
    Settings {
        theme: Theme::Dark,
        sounds: true,
        pace: Pace::Fast,
        shortcuts: false,
        table: vec![
            entrant("Ann Lee", Colour::Blue, Player::Person),
            entrant("Émile", Colour::Red, Player::Person),
            entrant("", Colour::Yellow, Player::bot(Level::Medium)),
        ],
        lessons: [("build".into(), Progress::Step(2)), ("overbuild".into(), Progress::Done)].into(),
        tips_seen: ["start".into()].into(),
        ..Settings::default()
    }
}

#[test]
fn the_first_releases_open_turn_and_claimed_seat_open_whole() {
    let mut tab = Tab::open(&first_release(), "");
    let rows = Home::of(tab.app.library(), 0).rows;
    let by_link = rows.iter().find(|row| row.words.head.starts_with("Ann Lee")).unwrap();
    tab.run(Command::Go(Route::game(&by_link.key)));
    assert_eq!(tab.game().as_play().unwrap().claimed(), Set::of(seat(0)));
    tab.run(TurnIntent::Reveal);
    assert_eq!(tab.game().table().player(seat(0)).money, 47);
    tab.run(TurnIntent::Undo);
    assert_eq!((tab.game().table().player(seat(0)).money, rows.len()), (17, 2));
}

#[test]
fn the_first_releases_settings_carry_over_and_its_keys_go_only_once_they_have() {
    let mut tab = Tab::open(&first_release(), "lesson=build");
    assert_eq!((tab.app.settings(), tab.game().as_lesson().unwrap().index()), (&its_settings(), 2));
    let old_keys = |tab: &Tab| tab.storage.keys().iter().filter(|key| key.starts_with("brass.setting.")).count();
    for (is_full, left) in [(true, 8), (false, 0)] {
        tab.storage.fill(is_full);
        tab.run(Command::Set(Setting::Sounds(true)));
        assert_eq!((old_keys(&tab), tab.again().app.settings()), (left, &its_settings()));
    }
}

#[test]
fn settings_of_format_2_open_and_are_written_back_the_same() {
    let json = include_str!("../../../../tests/golden/settings-2.json").trim_end();
    assert_eq!(serde_json::from_str::<Settings>(json).unwrap(), its_settings());
    assert_eq!(serde_json::to_string(&its_settings()).unwrap(), json);
}
