//! Games with bots, through the open game and its scenes. No test assumes which move a bot picks.

use std::collections::BTreeSet;

use brass_bots::{Bot, Level};
use brass_rules::{Game, Header, Move, Phase, Seat, Seed, Set, record, share};
use brass_worker::protocol::{Reply, Request};

use crate::game::{Cast, Character, Colour, Player, take_back};
use crate::mode::{Effect, OpenGame, Overlay, PlayIntent, ViewIntent};
use crate::scene::bar::Bar;
use crate::scene::board::Marks;
use crate::scene::log::Recap;
use crate::setup::{Setup, SetupError};
use crate::testing::{case, pass, seat, table, tagged};
use crate::text::names;
use crate::turn::{BotFault, BotState, Stage, TurnIntent, record_for_mover};

fn start(game: Game) -> OpenGame {
    OpenGame::play(game, Set::EMPTY)
}

fn moves(open: &OpenGame) -> usize {
    open.history().moves().count()
}

fn shown(open: &OpenGame) -> Option<Seat> {
    open.shown_hand().map(|(seat, _)| seat)
}

fn answer(open: &OpenGame) -> Reply {
    brass_worker::answer(&open.request().unwrap(), || 0.0, drop)
}

fn let_bots_play(open: &mut OpenGame) {
    while open.do_job() {}
}

/// Makes these moves for the person to move, and ends their turn.
fn play(open: &mut OpenGame, turn: &[Move]) {
    open.turn_mut().make(turn);
    open.send(TurnIntent::EndTurn);
}

fn play_any_turn(open: &mut OpenGame) {
    play(open, &Bot::new(Level::Random, Seed(moves(open) as u128)).turn(open.turn().game().unwrap().position()));
}

fn pass_turn(open: &mut OpenGame) {
    while open.turn().composer().is_some() {
        assert!(pass().map(|intent| open.send(intent))[2].contains(&Effect::Save));
    }
    open.send(TurnIntent::EndTurn);
}

#[test]
fn in_every_mix_people_get_their_turns_and_scorings_and_no_other_hand_shows() {
    let mixes = ["- random", "random -", "random - random random", "- random -", "- - random random", "random random"];
    let mut shortfalls = [false; 2];
    for (index, bots) in mixes.into_iter().enumerate() {
        let mut open = start(table(bots));
        let (people, mut scorings) = (open.cast().people(), Vec::new());
        while let Some(mover) = open.table().to_move() {
            let (before, made) = (shown(&open), moves(&open));
            shortfalls[usize::from(people.contains(mover))] |= open.table().phase() == Phase::Shortfall;
            match *open.turn().stage() {
                Stage::Scoring => {
                    scorings.extend(open.scoring());
                    open.send(TurnIntent::LeaveScoring);
                }
                Stage::HandOver => {
                    assert!(people.len() > 1, "{bots}: a hand-over to a lone person");
                    open.send(TurnIntent::Reveal);
                    assert_eq!(shown(&open), Some(mover));
                    continue;
                }
                Stage::Bot(_) => {
                    assert!(!people.contains(mover));
                    if (made + index) % 5 == 0 {
                        open.send(TurnIntent::Skip);
                    }
                    assert!(open.do_job(), "{bots}: stuck");
                    let new = open.history().entries().iter().filter(|entry| entry.mv.is_some()).skip(made);
                    new.for_each(|entry| assert_eq!(entry.seat, mover));
                }
                _ => play_any_turn(&mut open),
            }
            match (people.sole(), open.turn().stage()) {
                (_, Stage::Scoring) => assert_eq!(shown(&open), None),
                (Some(lone), _) => assert_eq!(shown(&open), Some(lone)),
                (None, _) => assert!(shown(&open).is_none_or(|now| Some(now) == before), "{bots}: a hand slipped"),
            }
            (_, _, _) = (Bar::of(&open), Marks::of(&open), Recap::of(&open));
        }
        assert_eq!(scorings, [0], "{bots}");
        assert_eq!(open.scoring(), Some(1));
    }
    assert_eq!(shortfalls, [true; 2], "both a bot and a person have a shortfall");
}

#[test]
fn a_hand_stays_in_view_over_the_bots_only_if_its_owner_is_next() {
    let mut open = start(table("- - easy"));
    open.send(TurnIntent::Reveal);
    // The first spends and the second does not, so the second leads the people next round.
    let card = open.shown_hand().unwrap().1.cards()[0];
    let link =
        record::read_move(&format!("link birmingham/oxford card={card}"), &open.turn().game().unwrap().view().unwrap());
    play(&mut open, &[link.unwrap()]);
    open.send(TurnIntent::Reveal);
    pass_turn(&mut open);
    while open.turn().bot().is_some() {
        assert_eq!(shown(&open), Some(seat(1)));
        open.do_job();
    }
    assert!(open.turn().composer().is_some());

    let mut open = start(table("- easy -"));
    open.send(TurnIntent::Reveal);
    pass_turn(&mut open);
    assert_eq!(shown(&open), None);
    let_bots_play(&mut open);
    assert!(matches!(open.turn().stage(), Stage::HandOver));
}

#[test]
fn skipping_or_looking_back_at_any_point_leaves_the_same_game() {
    // The bot plays the turn of this game that holds a sale with Gloucester's barrel.
    let whole = case("made-26-links-2p", usize::MAX);
    let entries = whole.history().entries();
    let sale = entries.iter().position(|entry| entry.mv.as_ref().is_some_and(|mv| mv.to_string().contains("bonus=")));
    let first = OpenGame::revealed(whole.clone()).as_play().unwrap().turn_start(sale.unwrap()).unwrap();
    let turn: Vec<String> = whole.history().moves().skip(first).take(2).map(ToString::to_string).collect();
    let bots = if entries[sale.unwrap()].seat == seat(0) { "easy -" } else { "- easy" };
    let game = tagged(whole.rewound(first), &[("bots", bots)]);

    for beats in 0..4 {
        let mut open = start(game.clone());
        open.send(TurnIntent::LeaveScoring);
        open.hear(open.job().unwrap(), Ok(Reply::Moves(turn.clone())));
        (0..beats).for_each(|_| _ = open.do_job());
        open.send(ViewIntent::Show(Overlay::Move(0)));
        assert_eq!(open.job(), None);
        open.send(ViewIntent::CloseOverlay);
        open.send(TurnIntent::Skip);
        open.do_job();
        assert_eq!(open.history(), whole.rewound(first + 2).history());
        let_bots_play(&mut open);
        assert!(open.turn().composer().is_some() && !open.turn().has_draft());
    }
}

#[test]
fn an_overtaken_job_changes_nothing() {
    let mut open = start(table("easy easy -"));
    let (think, reply) = (open.job().unwrap(), answer(&open));
    open.do_job();
    let pause = open.job().unwrap();
    while open.table().to_move() == Some(seat(0)) {
        open.do_job();
    }
    let waiting = open.job();
    open.hear(think, Ok(reply));
    open.hear(think, Err(BotFault::Stopped));
    assert_eq!(open.wake(pause), []);
    assert_eq!((moves(&open), open.job()), (1, waiting));
}

#[test]
fn a_reply_that_is_not_one_legal_turn_is_not_played_and_can_be_asked_for_again() {
    let mut open = start(table("easy -"));
    let hand = *open.turn().game().unwrap().position().hand(seat(0));
    let pass = |slot: usize| format!("pass card={}", hand.cards()[slot]);
    let mut seeds = Vec::new();
    for reply in [vec![], vec![pass(0), pass(1)], vec!["pass card=wild-location".into()], vec!["what".into()]] {
        if let Some(Request::Turn { seed, .. }) = open.request() {
            seeds.push(seed);
        }
        open.hear(open.job().unwrap(), Ok(Reply::Moves(reply)));
        assert_eq!(open.turn().bot().unwrap().state, BotState::Failed(BotFault::Illegal));
        assert_eq!((moves(&open), open.job()), (0, None));
        open.press(Bar::of(&open).primary.unwrap().control.command);
    }
    assert!(seeds.windows(2).all(|pair| pair[0] != pair[1]) && !seeds.contains(&0x1845));
    let_bots_play(&mut open);
    assert!(open.turn().composer().is_some());
}

#[test]
fn a_game_reopened_at_any_point_of_a_bots_turn_goes_on() {
    let mut open = start(table("- easy"));
    pass_turn(&mut open);
    let_bots_play(&mut open);
    pass_turn(&mut open);
    while open.do_job() {
        let mut reopened = start(open.turn().game().unwrap().clone());
        reopened.leave_bots_to_other_tab();
        assert_eq!(reopened.job(), None);
        reopened.send(TurnIntent::WakeBot);
        let_bots_play(&mut reopened);
        assert!(reopened.turn().composer().is_some());
        assert_eq!(reopened.table().round(), 3);
    }
}

#[test]
fn undo_goes_back_to_a_lone_persons_own_turn_over_the_bots() {
    let mut open = start(table("easy - easy"));
    let_bots_play(&mut open);
    assert!(!open.can_undo());
    pass_turn(&mut open);
    loop {
        assert_eq!(open.send(TurnIntent::Undo), [Effect::ConfirmTakeBack(1)]);
        if !open.do_job() {
            break;
        }
    }
    assert_eq!(open.as_play().unwrap().turn_start(0), None, "a bot's turn is not one to go back to");
    assert_eq!(open.send(PlayIntent::TakeBack(1)), [Effect::TakeBack(1)]);
    let back = start(take_back::carried_out(open.turn().game().unwrap(), 1));
    assert_eq!((moves(&back), shown(&back), back.job()), (1, Some(seat(1)), None));
}

#[test]
fn by_link_only_people_claim_seats_and_vote_and_a_device_moves_for_the_bots_after_it() {
    let game = tagged(table("easy - easy -"), &[("play", "link")]);
    let mut first = OpenGame::play(game.clone(), Set::of(seat(0)));
    assert_eq!(first.job(), None);
    for intent in [PlayIntent::Seat(seat(0)), PlayIntent::Seat(seat(1)), PlayIntent::Claim] {
        first.send(intent);
    }
    assert_eq!(first.as_play().unwrap().claimed(), Set::of(seat(1)));
    let_bots_play(&mut first);
    first.send(TurnIntent::Reveal);
    pass_turn(&mut first);
    let early = first.turn().game().unwrap().clone();
    let_bots_play(&mut first);
    assert!(matches!(first.turn().stage(), Stage::Waiting));

    // A link that left before the bot had moved leads to the same game.
    let mut second = OpenGame::play(early, Set::of(seat(3)));
    let_bots_play(&mut second);
    assert_eq!(second.turn().game(), first.turn().game());

    first.send(PlayIntent::TakeBack(1));
    let mut second = OpenGame::play(first.turn().game().unwrap().clone(), Set::of(seat(3)));
    assert_eq!(second.send(PlayIntent::Vote(true)), [Effect::TakeBack(1)]);
}

#[test]
fn a_level_from_a_later_release_says_so_and_is_kept() {
    let mut open = start(table("genius -"));
    open.send(TurnIntent::WakeBot);
    assert_eq!(open.job(), None);
    assert!(Bar::of(&open).message.body.contains("later release"));
    assert_eq!(open.header().tag("bots"), Some("genius -"));
}

#[test]
fn a_watch_link_keeps_the_bots_and_moves_for_none() {
    let game = tagged(table("hard -"), &[("colours", "teal")]);
    let code = share::watch_code(game.header(), game.history()).unwrap();
    let watched = OpenGame::play(share::open(&code).unwrap(), Set::EMPTY);
    assert_eq!(watched.turn().game(), None);
    assert_eq!((watched.cast(), watched.job()), (&Cast::of(game.header()), None));
}

#[test]
fn bots_keep_their_seats_through_the_shuffle_a_rematch_and_the_next_form() {
    let mut setup = Setup::at_table(&[]);
    assert_eq!(setup.seated().iter().map(|row| row.player.id()).collect::<Vec<_>>(), ["-", "medium"]);
    setup.entrants[0].name = "Ann Lee".into();
    setup.give_colour(0, Colour::Red);
    setup.players = 4;
    setup.entrants[2].player = Player::bot(Level::Hard);
    assert_eq!(Setup::at_table(setup.seated()), setup);
    let game = setup.start(Seed(3)).unwrap();
    for game in [Setup::rematch(game.header(), setup.variant).start(Seed(4)).unwrap(), game] {
        let cast = Cast::of(game.header());
        let by_name = |name| game.table().seats().iter().find(|&seat| cast.name(seat) == name).unwrap();
        assert_eq!(cast.player(by_name("Telford")), Player::bot(Level::Hard));
        assert_eq!(cast.people(), Set::of(by_name("Ann Lee")));
    }

    setup.play_by_link(true);
    assert_eq!(Player::spell(&setup.entrants.each_ref().map(|row| row.player)), "- - hard steady");
    setup.entrants[0].player = Player::bot(Level::Easy);
    assert_eq!(setup.start(Seed(3)), Err(SetupError::NobodyToLink));
}

#[test]
fn each_bot_on_offer_has_a_name_a_portrait_and_a_line_of_its_own() {
    let portraits = include_str!("../../../../art/portraits.svg");
    let all: Vec<Character> = Player::choices().skip(1).map(|bot| Character::of(bot).unwrap()).collect();
    assert!(all.iter().all(|it| portraits.contains(&format!(r#"id="{}""#, it.id))));
    let words = all.iter().flat_map(|&it| [it.name.to_owned(), names::manner(it)]);
    assert_eq!(BTreeSet::from_iter(words).len(), 2 * all.len());
}

#[test]
fn the_bots_at_a_table_differ_by_default_and_a_style_goes_into_the_record() {
    let mut setup = Setup::at_table(&[]);
    let bots = |setup: &Setup| BTreeSet::from_iter(setup.entrants[1..].iter().map(|it| it.player.id()));
    assert_eq!(Vec::from_iter(bots(&setup)), ["casual", "medium", "steady"]);
    setup.choose(1, Player::from_id("expert:cotton"));
    assert!(bots(&setup).len() == 3 && bots(&setup).iter().all(|it| it.starts_with("expert") || it == "master"));

    (setup.players, setup.random_order) = (3, false);
    setup.choose(2, Player::from_id("expert:cotton"));
    let record = record::write(&setup.start(Seed(1)).unwrap());
    assert!(record.contains("player: Strutt\nplayer: Strutt 2\n"), "{record}");
    assert!(record.contains("bots: - expert:cotton expert:cotton\n"), "{record}");
}

#[test]
fn a_bot_gives_way_to_a_person_of_its_name() {
    let mut setup = Setup { players: 3, random_order: false, ..Setup::at_table(&[]) };
    (0..2).for_each(|row| setup.choose(row, Player::from_id("expert")));
    setup.choose(2, Player::Person);
    setup.entrants[2].name = "watt ".into();
    let record = record::write(&setup.start(Seed(1)).unwrap());
    assert!(record.contains("player: Watt 2\nplayer: Watt 3\nplayer: watt\n"), "{record}");
}

#[test]
fn the_worker_is_sent_only_what_the_mover_may_know_and_moves_as_if_it_knew_no_less() {
    let whole = case("made-03-sound-4p", usize::MAX);
    for game in (0..whole.history().moves().count()).step_by(3).map(|made| whole.rewound(made)) {
        let (sent, seat) = (record_for_mover(&game).unwrap(), game.table().to_move().unwrap());
        let seen = record::read(&sent).unwrap();
        assert!(seen.position().knowledge(seat) == game.position().knowledge(seat) && seen.deal() != game.deal());
        let other = game.history().possible_deal(Some((seat, game.position().hand(seat))), Seed(5)).unwrap();
        let mut other = Game::new(Header { seed: None, ..game.header().clone() }, &other).unwrap();
        game.history().moves().for_each(|mv| other.play(mv).unwrap());
        assert_eq!(record_for_mover(&other), Some(sent));
    }
}
