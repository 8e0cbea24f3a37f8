//! The list of games, the results, the form and the tab's title.

use brass_rules::{Game, record};

use super::device::Tab;
use crate::command::Command;
use crate::game::{Cast, Player};
use crate::route::Route;
use crate::scene::screen::title;
use crate::setup::{Setup, SetupError};
use crate::testing::{Memory, case, seat, table, tagged};
use crate::turn::TurnIntent;

fn against_a_bot(moves: usize) -> Game {
    tagged(case("staged-8-big-sale-2p", moves), &[("bots", "- easy")])
}

fn finish(tab: &mut Tab) {
    while !tab.game().turn().is_over() {
        tab.let_bots_play();
        tab.run(TurnIntent::LeaveScoring);
        tab.run(TurnIntent::Reveal);
        tab.pass_turn();
    }
}

fn games_counted(tab: &Tab) -> Vec<usize> {
    tab.results().iter().map(|tally| tally.games).collect()
}

#[test]
fn results_count_each_game_that_was_played_here_once() {
    assert!(games_counted(&Tab::playing(&against_a_bot(999))).is_empty());

    let mut tab = Tab::playing(&against_a_bot(70));
    finish(&mut tab);
    let (key, record) = (tab.home().rows[0].key.clone(), tab.saved(Command::ExportOpen));
    tab.run(Command::Go(Route::Home));
    tab.run(Command::Delete(key.clone()));
    tab.import(&record);
    tab.run(Command::Restore(key));
    assert_eq!((games_counted(&tab), tab.stored().len()), (vec![1], 1));

    tab.run(Command::PlayOnFrom(70));
    finish(&mut tab);
    assert_eq!((games_counted(&tab), tab.stored().len()), (vec![1], 2));
    assert!(tab.home().rows[0].words.head.starts_with("Played on from move 70"));
}

#[test]
fn a_deleted_game_can_be_brought_back_after_a_reload() {
    let mut tab = Tab::playing(&against_a_bot(6));
    tab.run(Command::Go(Route::Home));
    tab.run(Command::Delete(tab.home().rows[0].key.clone()));
    let mut later = tab.again();
    assert!(later.home().rows.is_empty());
    later.run(Command::Restore(later.home().deleted[0].key.clone()));
    assert!(later.stored() == [6] && later.home().deleted.is_empty());
}

fn two_people(names: [&str; 2]) -> Setup {
    let mut setup = Setup { players: 2, ..Setup::default() };
    for (entrant, name) in setup.entrants.iter_mut().zip(names) {
        (entrant.name, entrant.player) = (name.to_owned(), Player::Person);
    }
    setup
}

#[test]
fn names_that_read_alike_are_refused_and_an_invisible_one_is_none() {
    for other in ["sam lee", "Sam\u{200b} Lee", " SAM  LEE "] {
        assert!(matches!(two_people(["Sam Lee", other]).error(), Some(SetupError::SameName(_))), "{other}");
    }
    let names = |name| {
        let game = two_people([name, "Sam"]).start("1".parse().unwrap()).unwrap();
        game.header().players.clone()
    };
    assert_eq!(names("\u{200b}"), names(""));
}

#[test]
fn long_names_never_shorten_alike() {
    let long = "Wolfeschlegelsteinhausenbergerdorff";
    let game = record::read(&format!("brass 1\nplayer: {long} Senior\nplayer: {long} Junior\nseed: 1")).unwrap();
    let cast = Cast::of(game.header());
    assert!(cast.name(seat(0)) != cast.name(seat(1)) && cast.name(seat(0)).chars().count() < 25);
    assert!(cast.label(seat(0)).ends_with("Senior") && cast.label(seat(0)).chars().count() < 25);
}

#[test]
fn the_form_remembers_a_game_by_link() {
    let mut tab = Tab::open(&Memory::new(), "");
    tab.run(Command::Start(Box::new(Setup { by_link: true, ..two_people(["Ada", "Ben"]) })));
    assert!(Setup::as_last_time(tab.again().app.settings()).by_link);
}

#[test]
fn a_tab_is_named_for_its_game_and_the_player_to_move() {
    let mut tab = Tab::playing(&table("- -"));
    assert_eq!(title(tab.app.game()), "P0 to play · P0 and P1 · Brass: Birmingham");
    tab.pass_turn();
    assert!(title(tab.app.game()).starts_with("P1 to play"));
}

#[test]
fn a_game_counts_only_if_a_person_moved_here_and_still_does_once_taken_back() {
    let whole = case("staged-8-big-sale-2p", 999);
    let last = whole.history().entries().last().unwrap().seat;
    let bots = if last == seat(0) { "easy -" } else { "- easy" };
    let mut watched = Tab::playing(&tagged(whole.rewound(whole.history().moves().count() - 1), &[("bots", bots)]));
    watched.let_bots_play();
    assert!(watched.game().turn().is_over() && games_counted(&watched).is_empty());

    let mut tab = Tab::playing(&against_a_bot(70));
    finish(&mut tab);
    tab.run(crate::mode::PlayIntent::TakeBack(70));
    assert_eq!((games_counted(&tab), tab.stored().len()), (vec![1], 2));
    finish(&mut tab);
    assert_eq!(games_counted(&tab), [1]);
}
