//! The keyboard.

use brass_rules::ActionKind;

use crate::command::Command;
use crate::keys::{self, KeyPress};
use crate::mode::{OpenGame, Stride, ViewIntent};
use crate::scene::board::layout::Point;
use crate::testing::case;
use crate::turn::{Target, TurnIntent};

fn key(key: &str) -> KeyPress {
    KeyPress { key: key.to_owned(), ..KeyPress::default() }
}

#[test]
fn single_keys_stand_only_for_controls_that_are_on_screen() {
    let mut open = OpenGame::play(case("staged-8-big-sale-2p", 6), Default::default());
    let meanings = |open: &OpenGame, on| ["3", "N", "9"].map(|name| keys::shortcut(&key(name), open, on));
    assert_eq!(meanings(&open, true), [None, None, None]);
    open.send(TurnIntent::Reveal);
    assert_eq!(
        meanings(&open, true),
        [Some(Target::Card(2).into()), Some(Target::Action(ActionKind::Link).into()), None]
    );
    assert_eq!(meanings(&open, false), [None, None, None]);
    assert_eq!(keys::shortcut(&KeyPress { repeat: true, ..key("3") }, &open, true), None);
}

#[test]
fn escape_takes_back_one_tap_and_never_a_move() {
    let mut open = OpenGame::revealed(case("staged-8-big-sale-2p", 7));
    open.send(Target::Card(0));
    open.send(Target::Action(ActionKind::Loan));
    let mut presses = 0;
    while let Some(command) = keys::shortcut(&key("Escape"), &open, false) {
        open.press(command);
        presses += 1;
    }
    assert_eq!((presses, open.turn().moves()), (2, 7));
}

#[test]
fn the_arrows_step_only_through_a_replay() {
    let mut open = OpenGame::revealed(case("staged-8-big-sale-2p", 7));
    let press = KeyPress { shift: true, ..key("ArrowLeft") };
    assert_eq!(keys::replay_step(&press, &open), None);
    open.send(ViewIntent::Seek(7));
    assert_eq!(keys::replay_step(&press, &open), Some(Command::from(ViewIntent::Step(Stride::Turn, false))));
}

#[test]
fn focus_goes_straight_ahead_by_the_arrows_and_round_by_the_page_keys() {
    let controls = [Point::new(0, 0), Point::new(30, 40), Point::new(90, 0)];
    let from_first = ["ArrowRight", "ArrowDown", "ArrowLeft", "PageDown", "PageUp"]
        .map(|it| keys::neighbour(it, controls[0], &controls));
    assert_eq!(from_first, [Some(2), Some(1), None, Some(1), Some(2)]);
    assert_eq!(keys::neighbour("PageUp", controls[0], &[]), None);
}

#[test]
fn a_shortcut_works_in_every_layout() {
    let open = OpenGame::revealed(case("staged-8-big-sale-2p", 6));
    let meaning = |typed, code: &str| keys::shortcut(&KeyPress { code: code.into(), ..key(typed) }, &open, true);
    // Russian, Greek and Dvorak; then French, whose digits need Shift.
    for (typed, code) in [("т", "KeyN"), ("ν", "KeyN"), ("n", "KeyL")] {
        assert_eq!(meaning(typed, code), Some(Target::Action(ActionKind::Link).into()), "{typed}");
    }
    assert_eq!(meaning("é", "Digit2"), Some(Target::Card(1).into()));
}
