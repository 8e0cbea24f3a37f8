//! Drafts, undo and saves.

use crate::tests::stage::*;
use crate::*;

/// A game for two after these moves. A is dealt [`HAND_A`] and B [`HAND_B`].
fn game(moves: &str) -> Game {
    let mut deck: Vec<Card> = HAND_A.split(' ').chain(HAND_B.split(' ')).map(card).collect();
    for card in Card::all() {
        let dealt = deck.iter().filter(|&&other| other == card).count();
        deck.extend(std::iter::repeat_n(card, card.copies(PlayerCount::new(2).unwrap()) - dealt));
    }
    let deck = deck.iter().map(|card| card.id()).collect::<Vec<_>>().join(" ");
    let merchants = "shrewsbury=any gloucester=goods,blank oxford=cotton,blank";
    record::read(&format!(
        "brass 1\nplayer: A\nplayer: B\nseed: 1\nmerchants: {merchants}\ncanal-deck: {deck}\n{moves}"
    ))
    .unwrap()
}

const HAND_A: &str = "birmingham birmingham wolverhampton burton iron iron brewery brewery";
const HAND_B: &str = "dudley dudley coal coal pottery pottery brewery brewery";

fn act(game: &mut Game, line: &str) {
    game.act(&record::read_move(line, &game.view().unwrap()).unwrap()).unwrap();
}

#[test]
fn a_choice_that_cannot_be_finished_is_not_offered() {
    let draft = Stage::rail().tile(A, "pottery 2", "stafford.2").hand("birmingham iron").view().draft().unwrap();
    assert!(!draft.options().actions.contains(ActionKind::Link));
    assert_eq!(
        draft.pick_all(&[Pick::Action(ActionKind::Link), Pick::Route(route("stafford/stone"))], &mut |_, _| {}).err(),
        Some(Refusal::NoCoalForRail(route("stafford/stone")))
    );

    let draft = Stage::canal().hand("birmingham burton").view().draft().unwrap();
    let draft = draft.pick(Pick::Action(ActionKind::Build)).unwrap();
    assert!(draft.options().industries.contains(Industry::Brewery));
    assert_eq!(draft.pick(Pick::Card(card("birmingham"))).unwrap().options().industries, Set::of(Industry::Cotton));
}

#[test]
fn nothing_is_drawn_while_the_turn_can_be_undone() {
    let mut game = game("");
    let (dealt, deck) = (*game.position().hand(seat(A)), game.table().deck());
    act(&mut game, "pass card=burton");
    assert_eq!(game.position().hand(seat(A)).cards(), &dealt.cards()[1..]);
    assert_eq!(game.table().deck(), deck);

    game.end_turn();
    assert_eq!(game.table().deck(), deck - 1);
    assert_eq!(game.undo(), None);
}

#[test]
fn undo_puts_the_cube_back_and_unflips_the_mine() {
    let mut game = game(
        "link dudley/wolverhampton card=iron
         build coal dudley.1 card=dudley
         link birmingham/dudley card=iron
         build goods wolverhampton.1 coal=dudley.1 card=wolverhampton
         pass card=coal
         pass card=coal
         pass card=pottery
         pass card=pottery
         loan card=brewery",
    );
    let mine_and_income = |game: &Game| {
        let stage = Stage(*game.position());
        (stage.on("dudley.1"), stage.player(B).income.space())
    };
    assert_eq!(mine_and_income(&game), ("coal 1 (1)".to_owned(), 10));
    act(&mut game, "build iron birmingham.3 coal=dudley.1 card=birmingham");
    assert_eq!(mine_and_income(&game), ("coal 1 (flipped)".to_owned(), 14));
    game.undo().unwrap();
    assert_eq!(mine_and_income(&game), ("coal 1 (1)".to_owned(), 10));
}

#[test]
fn a_save_holds_the_deal_and_the_moves_and_no_figures() {
    let moves = "build brewery burton.2 iron=market card=burton\n\
                 pass card=coal\n\
                 pass card=coal\n\
                 pass card=pottery\n\
                 loan card=iron\n\
                 build cotton birmingham.1 card=birmingham\n\
                 pass card=pottery\n\
                 pass card=dudley\n\
                 link birmingham/oxford card=iron\n\
                 sell birmingham.1 to=oxford.1 beer=burton.2 card=brewery\n";
    let save = record::write(&game(moves));
    assert_eq!(save, record::write(&game("")) + moves);

    let opened = Stage(*record::read(&save).unwrap().position());
    assert_eq!(opened.on("burton.2"), "brewery 1 (flipped)");
    assert_eq!(opened.table().board().link_value(route("burton/stone")), 2);
}

#[test]
fn emptying_a_brewery_flips_no_other_tile() {
    let stage = Stage::rail()
        .tile(A, "cotton 3", "birmingham.1")
        .stocked(A, "brewery 3", "farm-north.1", 1)
        .play("link birmingham/oxford coal=market and oxford/redditch coal=market beer=farm-north.1 card=iron");
    assert_eq!([stage.on("birmingham.1"), stage.on("farm-north.1")], ["cotton 3", "brewery 3 (flipped)"]);
}
