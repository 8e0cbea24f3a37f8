//! Stand-ins, ending early and private notes, on one device and by link.

use brass_bots::Level;
use brass_rules::Set;

use super::device::Tab;
use crate::command::{Command, Dialog};
use crate::game::Player;
use crate::game::proposal::Change;
use crate::mode::PlayIntent;
use crate::scene::bar::Bar;
use crate::testing::{Memory, seat, table};
use crate::turn::TurnIntent;

fn stand_in(seats: &[usize]) -> PlayIntent {
    PlayIntent::Propose(Change::StandIn(seats.iter().map(|&it| seat(it)).collect(), Player::bot(Level::Easy)))
}

fn says(tab: &Tab) -> String {
    Bar::of(tab.game()).message.spoken()
}

#[test]
fn on_one_device_a_bot_finishes_a_turn_and_its_seat_comes_back_with_a_hand_over() {
    let mut tab = Tab::playing(&table("- -"));
    tab.run(stand_in(&[0]));
    assert!(tab.game().shown_hand().is_none());
    tab.let_bots_play();
    tab.run(PlayIntent::Propose(Change::Return(Set::of(seat(0)))));
    let tab = tab.again();
    assert_eq!((tab.game().turn().moves(), tab.game().turn().people().len()), (1, 2));
    assert!(tab.log().contains("P0 is played by an easy bot") && tab.log().contains("P0 took their seat back"));
}

#[test]
fn a_game_that_a_bot_finished_for_someone_is_no_result_of_theirs() {
    let mut tab = Tab::playing(&table("- easy"));
    tab.pass_turn();
    tab.run(stand_in(&[0]));
    for _ in 0..2 {
        tab.let_bots_play();
        tab.run(TurnIntent::LeaveScoring);
    }
    assert!(tab.game().turn().is_over() && tab.results().is_empty());
}

#[test]
fn by_link_a_stand_in_needs_all_the_others_and_shows_nobody_that_hand() {
    let [mut a, mut b, mut c] = [0, 1, 2].map(|seat| Tab::seated(&table("- - -"), seat));
    b.run(stand_in(&[0]));
    assert!(b.link().starts_with("P2, a question"));
    a.import(&b.link());
    a.run(PlayIntent::Vote(false));
    b.import(&a.link());
    assert!(b.news().unwrap().starts_with("Nothing has changed"));

    b.run(stand_in(&[0]));
    c.import(&b.link());
    c.run(PlayIntent::Vote(true));
    assert!(c.game().turn().bot().is_some() && c.game().shown_hand().is_none());
    c.let_bots_play();
    b.import(&c.link());
    // Two who are quiet cannot agree to each other's stand-ins.
    b.run(stand_in(&[2]));
    assert_eq!(b.game().turn().people(), Set::of(seat(1)));
    a.import(&b.link());
    assert!(a.game().shown_hand().is_none());
    a.run(Bar::of(a.game()).chips[0].control.clone().unwrap().command);
    b.import(&a.link());
    assert_eq!(b.game().turn().people().len(), 2);
}

#[test]
fn an_ended_game_shows_its_standings_everywhere_and_can_be_taken_up_again() {
    let [mut a, mut b] = [0, 1].map(|seat| Tab::seated(&table("- -"), seat));
    a.run(PlayIntent::Propose(Change::End));
    assert!(!a.home().rows[0].is_due);
    b.import(&a.link());
    assert!(b.home().rows[0].is_due);
    b.run(PlayIntent::Vote(true));
    a.import(&b.link());
    assert!(
        says(&a).starts_with("Ended by agreement") && says(&a).ends_with("Projected VP: P0 0, P1 0."),
        "{}",
        says(&a)
    );
    assert!(a.home().latest.is_none() && a.home().rows[0].words.body.starts_with("Ended"));
    b.run(PlayIntent::Propose(Change::Resume));
    a.import(&b.link());
    assert!(says(&a).starts_with("P0, it is your turn"));
}

#[test]
fn notes_are_kept_for_each_seat_through_moves_and_export_all_and_are_in_no_link_or_record() {
    let (mut tab, secret) = (Tab::playing(&table("- -")), "Dudley \"next\"\n\n=== game x\nbrass 1\n");
    tab.run(Dialog::Notes(seat(0)));
    tab.run(Command::Note(seat(0), secret.into()));
    tab.pass_turn();
    let mut tab = tab.again();
    assert_eq!([0, 1].map(|it| tab.app.memo(seat(it))), [secret, ""]);
    assert!(![tab.link(), tab.saved(Command::ExportOpen)].concat().contains("next"));

    let (file, mut other) = (tab.saved(Command::ExportAll), Tab::open(&Memory::new(), ""));
    other.import(&tab.link());
    other.run(Command::Note(seat(0), "Iron".into()));
    (0..2).for_each(|_| _ = other.import_file(file.as_bytes()));
    assert_eq!((other.app.library().memo("abc", seat(0)), other.stored()), (format!("Iron\n{secret}"), vec![1]));
}
