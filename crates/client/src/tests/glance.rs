//! What helps a plan: a card held up, a sorted hand, the table of tiles, and the ways into a game.

use brass_rules::{ActionKind, CardFace, Era, Set, Space};

use super::device::Tab;
use crate::command::{Command, Dialog};
use crate::mode::{LessonIntent, OpenGame};
use crate::scene::board::{Marks, layout, motion};
use crate::scene::dialogs::overview::Overview;
use crate::scene::home::{way_to_learn, ways_in};
use crate::scene::panels::slots;
use crate::scene::picture::Picture;
use crate::settings::{HandOrder, Settings};
use crate::testing::{Memory, case, pass, table};
use crate::turn::{Target, TurnIntent};

fn lit(game: &OpenGame) -> Set<Space> {
    Marks::of(game).spaces.iter().map(|it| it.space).collect()
}

#[test]
fn a_card_lights_the_same_spaces_out_of_turn_as_on_it() {
    let mut game = OpenGame::revealed(table("- easy"));
    pass().into_iter().for_each(|intent| _ = game.send(intent));
    let (seat, hand) = game.shown_hand().unwrap();
    let sites = |card| game.turn().game().unwrap().position().view(seat).sites(card);
    let slot = hand.cards().iter().position(|&card| !sites(card).is_empty()).unwrap();
    let card = hand.cards()[slot];
    game.send(Target::Card(slot));
    let out_of_turn = lit(&game);
    game.send(Target::Card(slot));
    assert!(lit(&game).is_empty() && !out_of_turn.is_empty());

    // A pass changes nothing on the table, so the same card had the same spaces before it.
    game.send(TurnIntent::Undo);
    let slot = game.shown_hand().unwrap().1.cards().iter().position(|&it| it == card).unwrap();
    game.send(Target::Action(ActionKind::Build));
    game.send(Target::Card(slot));
    assert_eq!(lit(&game), out_of_turn);
}

#[test]
fn a_hand_is_sorted_from_north_to_south_or_with_its_builders_first() {
    let mut game = OpenGame::revealed(case("made-03-sound-4p", 72));
    let (seat, hand) = game.shown_hand().unwrap();
    let (cards, dealt) = (hand.cards().to_vec(), slots(&game));
    game.sort_hands(HandOrder::Map);
    let south = |&slot: &usize| match cards[slot].face() {
        CardFace::Location(town) => layout::plate(town).y,
        _ => i16::MAX,
    };
    assert!(slots(&game).iter().map(south).is_sorted() && slots(&game) != dealt);
    game.sort_hands(HandOrder::Use);
    let view = game.turn().game().unwrap().position().view(seat);
    assert!(slots(&game).iter().map(|&slot| view.sites(cards[slot]).is_empty()).is_sorted() && slots(&game) != dealt);
}

#[test]
fn a_paused_table_of_bots_makes_no_move_until_it_is_resumed() {
    let mut game = OpenGame::revealed(table("easy easy"));
    game.send(TurnIntent::Pause(true));
    while game.do_job() {}
    assert_eq!(game.turn().history().moves().count(), 0);
    game.send(TurnIntent::Pause(false));
    while game.do_job() {}
    assert!(game.turn().history().moves().count() > 30);
}

#[test]
fn the_table_of_tiles_has_a_row_for_each_player_in_turn_order() {
    let game = OpenGame::revealed(table("- - -"));
    let rows = Overview::of(&game).rows;
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.seat)), game.table().order());
    assert_eq!(rows[0].means, ["£17, income £0", "14 links, 8 cards"]);
    assert_eq!(rows[0].next.iter().flatten().count(), 6);
    assert!(rows[0].next.iter().flatten().all(|slot| slot.barred.is_none()));

    let late = Overview::of(&OpenGame::revealed(case("made-03-sound-4p", 109))).rows;
    assert_eq!(late[3].next[0].as_ref().unwrap().barred.as_deref(), Some("canal only"));
}

#[test]
fn each_way_in_starts_its_kind_of_game_at_once() {
    for ((_, command), people) in ways_in(&Settings::default()).into_iter().zip([1, 2]) {
        let mut tab = Tab::open(&Memory::new(), "");
        tab.run(command);
        assert_eq!(tab.game().turn().people().len(), people);
    }
}

#[test]
fn the_list_of_games_and_the_picture_have_the_final_scores() {
    let game = case("made-03-sound-4p", usize::MAX);
    let scores = Vec::from_iter(game.table().seats().iter().map(|seat| game.table().player(seat).vp));
    let mut tab = Tab::playing(&game);
    assert_eq!(Vec::from_iter(tab.home().rows[0].scores.iter().map(|it| it.2)), scores);
    assert_eq!(Picture::of(tab.game()).unwrap().standings[0].2, scores.iter().max().unwrap().to_string());
    tab.run(Command::SharePicture);
    assert!(matches!(tab.effects.last(), Some(crate::app::Effect::SharePicture(_))));
}

#[test]
fn learning_starts_at_once_the_first_time_and_then_offers_the_list() {
    let mut tab = Tab::open(&Memory::new(), "");
    tab.run(way_to_learn(tab.app.settings()).1);
    assert!(tab.game().as_lesson().is_some());
    tab.run(LessonIntent::Next);
    assert_eq!(way_to_learn(tab.app.settings()).1, Dialog::Lessons.into());
}

#[test]
fn a_tap_between_two_places_asks_nothing_when_either_would_only_skip_the_bots() {
    let between = || Dialog::Which(Target::on_map().take(2).collect());
    let mut tab = Tab::playing(&table("- easy"));
    tab.run(between());
    assert_eq!(tab.app.dialog(), Some(&between()));

    let mut tab = Tab::playing(&table("easy -"));
    tab.run(between());
    assert_eq!(tab.app.dialog(), None);
}

#[test]
fn the_canals_fade_once_and_any_tap_ends_it() {
    let mut games = (1..).map(|moves| case("made-01-sound-2p", moves));
    let game = games.find(|game| game.table().era() == Era::Rail).unwrap();
    let mut game = OpenGame::play(game, Set::EMPTY);
    assert!(motion::cues(game.turn()).is_empty());
    game.send(TurnIntent::LeaveScoring);
    assert!(motion::cues(game.turn()).iter().any(|(_, it)| matches!(it, motion::Motion::FadeLink(..))));
    game.send(TurnIntent::Reveal);
    assert!(motion::cues(game.turn()).is_empty());
}
