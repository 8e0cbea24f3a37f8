//! Files as they really arrive, and storage that is cleared or left behind.

use brass_rules::{Game, record, share};

use super::device::Tab;
use crate::app::{Effect, Event};
use crate::command::{Command, Dialog};
use crate::route::Route;
use crate::settings::Setting;
use crate::storage::Storage;
use crate::testing::{Memory, case, table, tagged};
use crate::turn::TurnIntent;

fn game(moves: usize) -> Game {
    case("staged-8-big-sale-2p", moves)
}

fn empty() -> Tab {
    Tab::open(&Memory::new(), "")
}

/// "Export all", of one finished game that Zoë played.
fn export() -> String {
    let mut tab = empty();
    tab.import(&record::write(&game(999)).replacen("player: ", "player: Zoë ", 1));
    tab.saved(Command::ExportAll)
}

#[test]
fn a_file_of_games_opens_in_every_encoding_that_a_record_does() {
    let text = export();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    for bytes in [windows.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes), text.trim_end().into()]
    {
        let mut tab = empty();
        assert!(tab.import_file(&bytes).contains("1 game added"));
        assert_eq!(tab.stored(), [game(999).history().moves().count()]);
        assert!(tab.home().rows[0].words.head.starts_with("Zoë"));
    }
}

#[test]
fn a_file_in_an_old_code_page_is_refused_with_its_cause() {
    let mut tab = empty();
    let said = tab.import_file(&export().chars().map(|letter| letter as u8).collect::<Vec<_>>());
    assert!(said.contains("Save the file as UTF-8") && tab.stored().is_empty(), "{said}");
}

#[test]
fn a_file_that_is_cut_short_anywhere_says_so_and_imports_no_part_of_a_game() {
    let text = export();
    let first_releases = text.replacen("games: 1\n", "", 1);
    let save = &text[text.find("brass-save").unwrap()..];
    for (file, from) in [(&*text, 24), (&*first_releases, 60), (save, 12)] {
        for end in (from..file.len() - 2).step_by(7).filter(|&end| file.is_char_boundary(end)) {
            let mut tab = empty();
            let said = tab.import_file(&file.as_bytes()[..end]);
            assert!(
                said.contains("cut short") && tab.storage.keys().iter().all(|key| !key.contains("game")),
                "{end}: {said}"
            );
        }
    }
}

#[test]
fn a_large_import_shows_its_progress_and_counts_only_what_was_stored() {
    let mut source = empty();
    (0..60).for_each(|id| source.import(&record::write(&tagged(game(2), &[("id", &id.to_string())]))));
    let mut tab = empty();
    tab.import(&source.saved(Command::ExportAll));
    assert_eq!((tab.app.dialog(), tab.app.status()), (Some(&Dialog::Importing), "25 of 60"));
    tab.storage.fill(true);
    (0..2).for_each(|_| tab.hear(Event::Resumed));
    let said = tab.news().unwrap();
    assert!(said.contains("25 games added") && said.contains("35 games not imported"), "{said}");
    assert_eq!((tab.stored().len(), tab.home().rows.len()), (25, 25));
}

#[test]
fn a_turn_that_was_exported_before_end_turn_is_still_open() {
    let mut tab = Tab::playing(&game(6));
    (0..2).for_each(|_| tab.pass());
    let mut other = empty();
    other.import(&tab.saved(Command::ExportOpen));
    assert_eq!(other.game().history(), tab.game().history());
    other.run(TurnIntent::Reveal);
    other.run(TurnIntent::Undo);
    assert_eq!(other.stored(), [7]);
}

#[test]
fn an_address_that_is_no_link_gets_its_own_cause() {
    let top = Tab::open(&Memory::new(), "top");
    assert_eq!((top.route(), top.app.dialog()), (&Route::Home, None));
    let lowered = Tab::open(&Memory::new(), &share::game_code(&game(20)).unwrap().to_lowercase());
    assert!(lowered.app.status().contains("lower case"));
    assert!(empty().import_file(b"See https://example.org/#game=abc.").contains("Share"));
}

#[test]
fn moves_that_a_killed_browser_had_not_written_come_back() {
    let mut tab = Tab::playing(&game(6));
    let key = tab.storage.keys().into_iter().find(|key| key.contains("game")).unwrap();
    let written = tab.storage.get(&key).unwrap();
    tab.pass_turn();
    for on_disk in [Some(written), None] {
        tab.storage.remove(&key);
        on_disk.iter().for_each(|text| tab.storage.set(&key, text).unwrap());
        let mut next = tab.again();
        next.hear(Event::Backups(tab.backups.clone().into_iter().collect()));
        assert_eq!((next.game().turn().moves(), next.stored(), next.app.dialog()), (8, vec![8], None));
    }
}

#[test]
fn a_deleted_game_is_not_mended_back() {
    let mut tab = Tab::playing(&game(6));
    let backups = tab.backups.clone();
    tab.run(Command::Go(Route::Home));
    tab.run(Command::Delete(tab.home().rows[0].key.clone()));
    let mut next = tab.again();
    next.hear(Event::Backups(backups.into_iter().collect()));
    assert!(tab.backups.is_empty() && next.stored().is_empty());
}

#[test]
fn a_game_that_came_again_after_it_was_deleted_is_mended() {
    let mut tab = Tab::playing(&game(6));
    let key = tab.home().rows[0].key.clone();
    tab.run(Command::Go(Route::Home));
    tab.run(Command::Delete(key.clone()));
    tab.import(&record::write(&game(8)));
    tab.storage.remove(&format!("brass.game.{key}"));
    let mut next = tab.again();
    assert!(next.stored().is_empty());
    next.hear(Event::Backups(tab.backups.clone().into_iter().collect()));
    assert_eq!(next.stored(), [8]);
}

#[test]
fn when_the_sites_data_is_cleared_the_open_game_is_stored_again_and_the_settings_stay() {
    let mut tab = Tab::playing(&game(6));
    tab.run(Command::Set(Setting::Sounds(true)));
    tab.storage.keys().iter().for_each(|key| tab.storage.remove(key));
    tab.hear(Event::StorageChanged);
    assert!(tab.stored() == [6] && tab.app.settings().sounds);
}

#[test]
fn a_game_under_a_scratch_board_is_stored_again_too() {
    let mut tab = Tab::playing(&game(6));
    tab.run(Command::TryFrom(4));
    tab.storage.keys().iter().for_each(|key| tab.storage.remove(key));
    tab.hear(Event::StorageChanged);
    assert_eq!((tab.stored(), tab.game().turn().moves()), (vec![6], 4));
}

#[test]
fn the_browser_is_asked_to_keep_the_games_only_once() {
    let asked = |tab: &Tab| tab.effects.iter().filter(|&effect| *effect == Effect::Persist).count();
    let tab = Tab::playing(&game(6));
    let mut later = tab.again();
    later.import(&record::write(&table("- -")));
    later.run(Command::StartFirstGame);
    assert_eq!((asked(&tab), asked(&later)), (1, 0));
}
