use brass_rules::{Game, Id, Seat, Set, record};

use super::*;
use crate::game::request::{self, Request};
use crate::game::{Relation, tags, take_back};
use crate::testing::{Memory, case};

fn game(moves: usize) -> Game {
    case("staged-8-big-sale-2p", moves)
}

fn with_other_move(mut game: Game) -> Game {
    let last = game.view().unwrap().moves().into_iter().rfind(|mv| mv.to_string().starts_with("pass")).unwrap();
    game.play(&last).unwrap();
    game
}

fn receive(library: &mut Library, game: Game) -> (String, Arrival) {
    library.receive(game, Notes::new(1, true))
}

fn moves_in(library: &Library, key: &str) -> usize {
    library.get(key).unwrap().unwrap().game().unwrap().history().moves().count()
}

#[test]
fn a_save_of_format_1_opens_and_is_written_back_the_same() {
    let text = include_str!("../../../../tests/golden/save-1.txt");
    let save = Save::read(text).unwrap();
    let game = save.game().unwrap();
    assert_eq!((game.history().moves().count(), game.history().open_moves()), (4, 2));
    assert_eq!(save.notes.seats, Set::of(Seat::from_index(1).unwrap()));
    let mut again = Save::of(&game, save.notes);
    again.revision = save.revision;
    assert_eq!(again.write(), text);
}

#[test]
fn a_record_without_an_id_always_gets_the_same_one() {
    assert_eq!(receive(&mut Library::new(Memory::new()), game(3)).0, "39bb59c2cffa8aaf");
}

#[test]
fn a_save_keeps_the_open_turn_at_every_point_of_a_game() {
    let whole = case("made-37-debt-3p-intro", usize::MAX);
    let mut game = whole.rewound(0);
    for mv in whole.history().moves() {
        for step in [&|game: &mut Game| game.act(mv).unwrap(), &Game::end_turn as &dyn Fn(&mut Game)] {
            step(&mut game);
            assert_eq!(Save::read(&Save::of(&game, Notes::new(1, true)).write()).unwrap().game().unwrap(), game);
        }
    }
}

#[test]
fn a_newer_link_updates_a_game_and_an_older_one_loses_nothing() {
    let mut library = Library::new(Memory::new());
    let (key, _) = receive(&mut library, game(4));
    assert_eq!(receive(&mut library, game(8)), (key.clone(), Arrival::Kin(Relation::Ahead(4))));
    assert_eq!(receive(&mut library, game(6)), (key.clone(), Arrival::Kin(Relation::Behind(2))));
    assert_eq!(receive(&mut library, game(8)), (key.clone(), Arrival::Kin(Relation::Same)));
    assert_eq!((library.list().len(), moves_in(&library, &key)), (1, 8));
}

#[test]
fn a_fork_keeps_both_branches_and_each_goes_on_being_updated() {
    let mut library = Library::new(Memory::new());
    let (first, _) = receive(&mut library, game(8));
    let (second, arrival) = receive(&mut library, with_other_move(game(5)));
    assert_eq!(arrival, Arrival::Kin(Relation::Parted(5)));
    assert_eq!(receive(&mut library, game(10)).0, first);
    assert_eq!(receive(&mut library, with_other_move(with_other_move(game(5)))).0, second);
    assert_eq!((moves_in(&library, &first), moves_in(&library, &second)), (10, 7));
}

#[test]
fn two_games_on_one_deal_or_with_one_id_never_collide() {
    let mut library = Library::new(Memory::new());
    let with_id = |mut game: Game, id| {
        game.set_tag(tags::id(id).unwrap());
        game
    };
    for game in [with_id(game(2), 1), with_id(game(4), 2), with_id(case("made-03-sound-4p", 8), 1)] {
        assert_eq!(receive(&mut library, game).1, Arrival::New);
    }
    assert_eq!(library.list().len(), 3);
}

#[test]
fn a_save_that_cannot_be_read_is_marked_and_never_overwritten() {
    let mut library = Library::new(Memory::new());
    let (key, _) = receive(&mut library, game(4));
    let sound = library.text(&key).unwrap();
    for (text, later) in [
        (sound.replace("link coalbrookdale", "link coalb"), false),
        (sound.replace("brass-save 1", "brass-save 2"), true),
    ] {
        library.put_text(&key, text.clone());
        let (other, _) = receive(&mut library, game(6));
        let marks: Vec<_> = library.list().into_iter().filter_map(|listing| listing.state.err()).collect();
        assert_eq!(marks.iter().map(|mark| *mark == Unreadable::Later).collect::<Vec<_>>(), [later]);
        assert_eq!((library.text(&key), moves_in(&library, &other)), (Some(text), 6));
    }
}

#[test]
fn a_game_that_does_not_fit_is_held_until_there_is_room() {
    let storage = Memory::new();
    let mut library = Library::new(storage.clone());
    let (old, _) = receive(&mut library, case("made-03-sound-4p", 8));
    storage.fill(true);
    let (key, _) = receive(&mut library, game(4));
    assert_eq!((library.fault(), library.list().len()), (Some(StorageFault::Full), 2));

    storage.fill(false);
    library.delete(&old);
    assert_eq!((library.fault(), moves_in(&library, &key)), (None, 4));
}

#[test]
fn a_file_of_all_games_restores_them_however_its_lines_end() {
    let mut library = Library::new(Memory::new());
    receive(&mut library, game(5));
    receive(&mut library, case("made-03-sound-4p", usize::MAX));
    library.put_text("torn", "brass 1\nplayer: Ada".into());
    for bundle in [library.bundle(), library.bundle().replace('\n', "\r\n")] {
        assert!(Bundle::read(&record::write(&game(1))).is_none());
        let mut restored = Library::new(Memory::new());
        for expected in [(2, 0, 1), (0, 2, 1)] {
            let mut bundle = Bundle::read(&bundle).unwrap().unwrap();
            restored.unbundle(&mut bundle, usize::MAX);
            assert_eq!((bundle.tally.added, bundle.tally.known, bundle.tally.unreadable.len()), expected);
        }
        assert_eq!(restored.bundle(), library.bundle());
    }
}

fn lengths(library: &Library) -> Vec<usize> {
    let mut lengths: Vec<usize> = library.list().iter().map(|listing| moves_in(library, &listing.key)).collect();
    lengths.sort_unstable();
    lengths
}

fn stored_game(library: &Library, key: &str) -> Game {
    library.get(key).unwrap().unwrap().game().unwrap()
}

#[test]
fn a_tab_that_could_not_save_does_not_overwrite_one_that_could() {
    let storage = Memory::new();
    let (mut first, mut second) = (Library::new(storage.clone()), Library::new(storage.clone()));
    receive(&mut first, game(4));
    storage.fill(true);
    receive(&mut first, with_other_move(game(4)));
    storage.fill(false);
    receive(&mut second, game(8));
    receive(&mut first, with_other_move(with_other_move(game(4))));
    assert_eq!(lengths(&Library::new(storage)), [6, 8]);
}

#[test]
fn a_take_back_is_not_stored_until_its_copy_is() {
    let storage = Memory::new();
    let mut library = Library::new(storage.clone());
    let (key, _) = receive(&mut library, game(30));
    let taken_back = take_back::carried_out(&stored_game(&library, &key), 4);
    storage.fill(true);
    assert_eq!(receive(&mut library, taken_back).1, Arrival::Kin(Relation::TakenBack(4)));
    assert_eq!((lengths(&library), lengths(&Library::new(storage))), (vec![4, 30], vec![30]));
}

#[test]
fn a_take_back_supersedes_the_moves_that_it_undid_and_no_others() {
    let mut library = Library::new(Memory::new());
    let (key, _) = receive(&mut library, game(8));
    let taken_back = take_back::carried_out(&stored_game(&library, &key), 4);
    receive(&mut library, taken_back);
    assert_eq!(receive(&mut library, game(6)), (key.clone(), Arrival::Kin(Relation::Superseded)));
    assert_eq!(lengths(&library), [4, 8]);
    assert_eq!(receive(&mut library, game(30)), (format!("{key}-2"), Arrival::Kin(Relation::Parted(4))));
    assert_eq!(lengths(&library), [4, 8, 30]);
}

#[test]
fn a_file_of_games_that_is_too_large_or_too_new_is_refused() {
    let fault = |version, games| {
        Bundle::read(&format!("brass-games {version}\n{}", "\n=== game a\nbrass 1".repeat(games))).unwrap().err()
    };
    assert_eq!(
        (fault(1, MOST_GAMES), fault(1, MOST_GAMES + 1), fault(2, 1)),
        (None, Some(BundleFault::TooLarge), Some(BundleFault::Later))
    );
}

#[test]
fn a_request_to_take_back_outlasts_a_move_that_crosses_with_it() {
    let mut library = Library::new(Memory::new());
    let (key, _) = receive(&mut library, game(8));
    let mut asking = game(6);
    asking.set_tag(Request::new(asking.header(), 4, Seat::default()).tag(asking.header()).unwrap());
    assert_eq!(receive(&mut library, asking.clone()).1, Arrival::Kin(Relation::Same));
    assert_eq!(Request::pending(&stored_game(&library, &key)).map(|request| request.to), Some(4));

    request::close_all(&mut asking);
    assert!(matches!(receive(&mut library, asking).1, Arrival::Declined(_)));
    assert_eq!(moves_in(&library, &key), 8);
}
