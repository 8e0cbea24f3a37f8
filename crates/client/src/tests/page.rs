//! The page's policy: addresses and Back, two tabs, take-backs, bots' jobs, links and lessons.

use brass_rules::{Game, record, share};
use brass_worker::protocol::Reply;

use super::device::Tab;
use crate::app::{Effect, Event};
use crate::command::{Command, Dialog, Link, LinkKind};
use crate::mode::{LessonIntent, PlayIntent, ViewIntent};
use crate::route::Route;
use crate::scene::bar::Bar;
use crate::settings::{Pace, Progress, Setting};
use crate::setup::Setup;
use crate::storage::Storage;
use crate::testing::{Memory, case, seat, table, tagged};
use crate::turn::{Sound, TurnIntent};

fn game(moves: usize) -> Game {
    case("staged-8-big-sale-2p", moves)
}

#[test]
fn a_link_is_stored_and_gives_way_to_the_games_own_address() {
    let tab = Tab::open(&Memory::new(), &format!("{}&move=3", share::game_code(&game(6)).unwrap()));
    assert!(matches!(tab.history[..], [_]) && matches!(tab.route(), Route::Game { moment: None, .. }));
    assert_eq!((tab.game().replayed(), tab.stored()), (Some(3), vec![6]));
    assert_eq!(tab.again().game().turn().moves(), 6);
}

#[test]
fn an_address_that_leads_nowhere_says_why_on_the_home_screen() {
    let missing = Tab::open(&Memory::new(), "game=nothing");
    assert!(missing.app.game().is_none() && missing.news().unwrap().contains("not on this device"));
    let cut = Tab::open(&Memory::new(), &share::game_code(&game(6)).unwrap()[..30]);
    assert!(cut.app.dialog() == Some(&Dialog::Import) && cut.app.status().contains("cut short"));
    assert_eq!(Tab::open(&Memory::new(), "lesson=nonsense").app.dialog(), Some(&Dialog::Lessons));
}

#[test]
fn back_closes_one_layer_at_a_time_and_each_got_its_entry_at_its_own_tap() {
    let mut tab = Tab::playing(&game(20));
    tab.run(ViewIntent::Seek(4));
    tab.run(Command::TryFrom(4));
    tab.run(ViewIntent::Seek(2));
    tab.run(Dialog::Rules(None));
    let layers = |tab: &Tab| (tab.app.dialog().is_some(), tab.game().replayed(), tab.game().as_analysis().is_some());
    for left in [(false, Some(2), true), (false, None, true), (false, Some(4), false), (false, None, false)] {
        let entries = tab.history.len();
        tab.back(1);
        assert_eq!((layers(&tab), tab.history.len()), (left, entries - 1));
    }
    tab.back(1);
    assert!(tab.app.game().is_none());
}

#[test]
fn what_was_closed_by_its_own_button_takes_no_press_of_back() {
    let mut tab = Tab::playing(&game(20));
    tab.run(ViewIntent::Seek(4));
    tab.run(Dialog::Log);
    tab.run(ViewIntent::CloseOverlay);
    tab.back(1);
    assert_eq!((tab.route(), tab.history.len()), (&Route::Home, 1));
}

#[test]
fn a_second_tab_follows_the_first_and_hides_its_hand() {
    let mut first = Tab::playing(&game(6));
    let mut second = first.again();
    second.run(TurnIntent::Reveal);
    first.pass();
    second.hear(Event::StorageChanged);
    assert_eq!((second.game().turn().moves(), second.game().shown_hand(), second.news()), (7, None, None));
}

#[test]
fn a_tap_in_a_tab_that_has_missed_a_move_only_brings_it_up_to_date() {
    let mut first = Tab::playing(&game(6));
    let mut second = first.again();
    second.run(TurnIntent::Reveal);
    first.pass();
    second.pass();
    assert_eq!((second.game().turn().moves(), second.stored()), (7, vec![7]));
}

#[test]
fn when_two_tabs_write_the_same_revision_both_games_are_kept() {
    let (mut first, mut unseen) = (Tab::playing(&game(6)), Tab::playing(&game(6)));
    first.pass();
    unseen.import(&record::write(&game(8)));
    let key = &first.storage.keys()[0];
    first.storage.set(key, &unseen.storage.get(key).unwrap()).unwrap();
    first.hear(Event::StorageChanged);
    assert_eq!((first.game().turn().moves(), first.stored()), (8, vec![7, 8]));
    assert!(first.news().unwrap().starts_with("Two tabs"));
}

#[test]
fn a_take_back_between_people_keeps_a_copy_and_one_against_bots_does_not() {
    let mut people = Tab::playing(&game(20));
    people.run(PlayIntent::TakeBack(6));
    assert_eq!((people.game().turn().moves(), people.stored()), (6, vec![6, 20]));

    let mut alone = Tab::playing(&table("- easy"));
    alone.pass_turn();
    alone.let_bots_play();
    alone.run(TurnIntent::Undo);
    assert_eq!(alone.app.dialog(), Some(&Dialog::ConfirmTakeBack(0)));
    alone.run(PlayIntent::TakeBack(0));
    assert_eq!(alone.stored(), [0]);
}

#[test]
fn leaving_stops_the_worker_and_its_late_answer_is_dropped() {
    let mut tab = Tab::playing(&table("- easy"));
    tab.pass_turn();
    let Some(Effect::Ask(ask)) = tab.effects.pop() else { panic!("the bot was not asked") };
    let (game, answer) = (tab.route().clone(), brass_worker::answer(&ask.request, || 0.0, drop));
    tab.run(Command::Go(Route::Home));
    assert_eq!(tab.effects.pop(), Some(Effect::StopWorker));
    tab.run(Command::Go(game));
    tab.hear(Event::Answered(ask.id, Ok(answer)));
    assert!(tab.game().turn().is_bot_thinking());
    tab.let_bots_play();
    assert_eq!(tab.stored(), [2]);
}

#[test]
fn a_bot_thinks_behind_a_dialog_and_moves_only_once_it_closes() {
    let mut tab = Tab::playing(&table("- easy"));
    tab.pass_turn();
    tab.run(Dialog::Menu);
    tab.let_bots_play();
    assert!(!tab.game().turn().is_bot_thinking() && tab.stored() == [1]);
    tab.run(Command::CloseDialog);
    tab.let_bots_play();
    assert_eq!(tab.stored(), [2]);
}

#[test]
fn the_pace_sets_the_pause_before_a_bots_move() {
    for (pace, pause) in [(Pace::Slow, 600), (Pace::Normal, 250), (Pace::Instant, 0)] {
        let mut tab = Tab::playing(&table("- easy"));
        tab.run(Command::Set(Setting::Pace(pace)));
        tab.pass_turn();
        let Some(Effect::Ask(ask)) = tab.effects.pop() else { panic!("the bot was not asked") };
        let card = tab.game().turn().game().unwrap().view().unwrap().hand().cards()[0];
        tab.hear(Event::Answered(ask.id, Ok(Reply::Moves(vec![format!("pass card={card}")]))));
        assert_eq!(tab.effects.pop(), Some(Effect::Wait(ask.id + 1, pause)));
    }
}

#[test]
fn a_scratch_board_saves_nothing_and_the_game_behind_it_follows_other_tabs() {
    let mut tab = Tab::playing(&game(6));
    let mut other = tab.again();
    tab.run(Command::TryFrom(6));
    tab.pass_turn();
    assert_eq!(tab.stored(), [6]);
    other.run(TurnIntent::Reveal);
    other.pass();
    tab.hear(Event::StorageChanged);
    assert_eq!(tab.game().turn().moves(), 8);
    tab.run(Command::LeaveScratch);
    assert_eq!((tab.game().turn().moves(), tab.stored()), (7, vec![7]));
}

#[test]
fn only_the_games_own_link_counts_as_sent_and_one_that_fails_keeps_its_kind() {
    let mut tab = Tab::playing(&tagged(game(6), &[("play", "link")]));
    let waiting = seat(1 - brass_rules::Id::index(tab.game().table().to_move().unwrap()));
    [PlayIntent::Seat(waiting), PlayIntent::Claim].into_iter().for_each(|intent| tab.run(intent));
    let watch = Link::to(LinkKind::Watch);
    tab.hear(Event::Shared(watch, true));
    tab.hear(Event::Shared(watch, false));
    assert_eq!(tab.app.dialog(), Some(&Dialog::Share(watch)));
    assert!(Bar::of(tab.game()).message.body.starts_with("Send the link"));
    tab.hear(Event::Shared(Link::GAME, true));
    assert!(Bar::of(tab.game()).message.body.starts_with("Sent."));
}

#[test]
fn sounds_are_off_until_asked_for() {
    let mut tab = Tab::playing(&game(6));
    tab.pass();
    tab.run(Command::Set(Setting::Sounds(true)));
    tab.pass();
    assert_eq!(tab.effects.iter().filter(|&effect| *effect == Effect::Sound(Sound::Move)).count(), 1);
}

#[test]
fn a_deleted_game_keeps_its_row_and_comes_back() {
    let mut tab = Tab::playing(&game(6));
    tab.import(&record::write(&table("- -")));
    let rows = |tab: &Tab| tab.home().rows;
    let before = rows(&tab);
    tab.run(Command::Delete(before[0].key.clone()));
    assert!(rows(&tab)[0].is_deleted && rows(&tab)[1] == before[1] && tab.stored() == [6]);
    tab.run(Command::Restore(before[0].key.clone()));
    assert_eq!(rows(&tab), before);
}

#[test]
fn the_crash_screen_has_the_last_move_and_whatever_could_not_be_stored() {
    let mut tab = Tab::playing(&game(6));
    tab.storage.fill(true);
    tab.pass();
    let (save, unsaved) = tab.host.for_crash.lock().unwrap().clone();
    assert_eq!((record::read(&save).unwrap().history().moves().count(), tab.stored()), (7, vec![6]));
    assert!(unsaved.starts_with("brass-games 1") && unsaved.ends_with(&save));
}

#[test]
fn the_form_opens_with_the_last_table() {
    let mut tab = Tab::open(&Memory::new(), "");
    let mut setup = Setup { players: 3, ..Setup::default() };
    setup.entrants[1].name = "Ann Lee".into();
    tab.run(Command::Start(Box::new(setup.clone())));
    tab.run(Command::StartFirstGame);
    assert_eq!(Setup::at_table(&tab.again().app.settings().table).seated(), setup.seated());
}

#[test]
fn a_lesson_resumes_at_its_step_and_stores_no_game() {
    let mut tab = Tab::open(&Memory::new(), "lesson=build");
    tab.run(LessonIntent::Next);
    assert_eq!((tab.app.settings().progress("build"), tab.stored()), (Progress::Step(1), vec![]));
    assert_eq!(tab.again().game().as_lesson().unwrap().index(), 1);
}

#[test]
fn a_tip_waits_for_the_hand_to_be_shown() {
    let mut tab = Tab::open(&Memory::new(), "");
    tab.import(&brass_rules::record::write(&tagged(table("- -"), &[("tips", "on")])));
    assert_eq!(tab.app.tip(), None);
    tab.run(TurnIntent::Reveal);
    assert!(tab.app.tip().unwrap().contains("first round"));
}

#[test]
fn a_tip_comes_once_on_a_device() {
    let mut tab = Tab::playing(&tagged(table("- easy"), &[("tips", "on")]));
    assert!(tab.app.tip().unwrap().contains("first round"));
    tab.run(Command::DismissTip);
    assert_eq!(tab.app.tip(), None);
    assert!(tab.again().app.tip().is_none_or(|tip| !tip.contains("first round")));
}
