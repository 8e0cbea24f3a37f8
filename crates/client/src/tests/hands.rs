//! No hand shows while the device may be changing hands.

use brass_rules::ActionKind;

use super::device::Tab;
use crate::command::{Command, Dialog, Link};
use crate::mode::PlayIntent;
use crate::scene::bar::Bar;
use crate::scene::log;
use crate::testing::{case, seat, table};
use crate::turn::{Target, TurnIntent};

#[test]
fn a_hand_is_put_away_for_whatever_another_player_may_read_and_its_draft_waits() {
    let others = [Dialog::ConfirmPeek(seat(1)), Dialog::ConfirmTakeBack(0), Dialog::Share(Link::GAME)];
    for command in others.map(Command::Show).into_iter().chain([TurnIntent::Hide.into()]) {
        let mut tab = Tab::playing(&case("staged-8-big-sale-2p", 6));
        tab.run(Target::Action(ActionKind::Loan));
        let drafted = Bar::of(tab.game());
        tab.run(command);
        assert_eq!(tab.game().shown_hand(), None);
        tab.run(Command::CloseDialog);
        assert_eq!(tab.game().shown_hand(), None);
        tab.run(TurnIntent::Reveal);
        assert_eq!(Bar::of(tab.game()), drafted);
    }
}

#[test]
fn taking_a_rivals_seat_warns_first_and_is_logged_on_every_device() {
    let [mut first, mut second] = [0, 1].map(|seat| Tab::seated(&table("- -"), seat));
    first.run(TurnIntent::Reveal);
    first.pass_turn();
    let told = |tab: &Tab| {
        let lines = log::log(tab.game(), true).into_iter().flat_map(|item| item.lines(tab.game().cast()));
        lines.filter(|line| format!("{line:?}").contains("hand was opened")).count()
    };
    first.run(PlayIntent::ChooseSeats);
    first.run(PlayIntent::Seat(seat(1)));
    assert!(Bar::of(first.game()).consequences[0].text.starts_with("You would see P1’s hand"));
    assert_eq!(told(&first), 0);
    first.run(PlayIntent::Claim);
    second.import(&first.link());
    assert_eq!([&first.again(), &second].map(told), [1, 1]);
}

#[test]
fn a_game_that_was_deleted_comes_back_with_the_seat_that_was_played_here() {
    let mut tab = Tab::seated(&case("staged-8-big-sale-2p", 6), 0);
    let (link, claimed) = (tab.link(), tab.game().as_play().unwrap().claimed());
    tab.run(Command::Go(crate::route::Route::Home));
    tab.run(Command::Delete(tab.home().rows[0].key.clone()));
    tab.import(&link);
    assert!(!claimed.is_empty() && tab.game().as_play().unwrap().claimed() == claimed);
}
