//! Copies of one game on several devices.

use std::collections::BTreeSet;

use brass_rules::{ActionKind, Game, Move, record, share};

use super::device::Tab;
use crate::command::Command;
use crate::game::request::Request;
use crate::game::{Relation, tags, take_back};
use crate::mode::{PlayIntent, Question};
use crate::scene::bar::Bar;
use crate::testing::{case, table, tagged};
use crate::turn::{Target, TurnIntent};

fn moves(game: &Game) -> Vec<Move> {
    game.history().moves().cloned().collect()
}

fn open_game(tab: &Tab) -> &Game {
    tab.game().turn().game().unwrap()
}

fn stored_games(tab: &Tab) -> Vec<Game> {
    let library = tab.app.library();
    library.list().iter().map(|it| library.get(&it.key).unwrap().unwrap().game().unwrap()).collect()
}

fn is_asked(tab: &Tab) -> bool {
    matches!(tab.game().as_play().unwrap().question(), Some(Question::Poll(_)))
}

/// A device of a game by link, with every history that it has ever held.
struct Device {
    tab: Tab,
    held: Vec<Vec<Move>>,
}

impl Device {
    fn act(&mut self, random: &mut fastrand::Rng) {
        let tab = &mut self.tab;
        tab.run(Command::CloseDialog);
        let play = tab.game().as_play().unwrap();
        let starts: Vec<usize> =
            (0..tab.game().history().entries().len()).filter_map(|it| play.turn_start(it)).collect();
        if is_asked(tab) {
            tab.run(PlayIntent::Vote(random.u8(..4) > 0));
        } else if let Some(&start) = random.choice(&starts).filter(|_| random.u8(..4) == 0) {
            tab.run(PlayIntent::TakeBack(start));
        } else {
            tab.run(TurnIntent::Reveal);
            // With so few cards to choose from, a turn is often played again just as it was.
            while tab.game().turn().composer().is_some() {
                tab.run(Target::Card(random.usize(..2)));
                tab.run(Target::Action(ActionKind::Pass));
                tab.run(TurnIntent::Confirm);
            }
            tab.run(TurnIntent::EndTurn);
        }
        self.check_nothing_is_lost();
    }

    fn receive(&mut self, link: &str) {
        let shared = share::open(link).unwrap();
        let sent = shared.game().unwrap();
        self.tab.run(Command::CloseDialog);
        self.tab.import(link);
        let kept = open_game(&self.tab);
        if let Some(request) = Request::pending(sent) {
            assert!(is_asked(&self.tab) || request.is_closed_in(kept.header()), "a request was dropped");
        }
        assert!(moves(kept) == moves(sent) || self.tab.news().is_some() || is_asked(&self.tab), "a link had no answer");
        self.held.push(moves(sent));
        self.check_nothing_is_lost();
    }

    fn check_nothing_is_lost(&mut self) {
        self.held.push(moves(open_game(&self.tab)));
        let stored: Vec<Vec<Move>> = stored_games(&self.tab).iter().map(moves).collect();
        assert!(self.held.iter().all(|held| stored.iter().any(|it| it.starts_with(held))), "a move was lost");
    }
}

fn play_in_any_order(seed: u64) -> usize {
    let mut random = fastrand::Rng::with_seed(seed);
    let seats = 2 + seed as usize % 2;
    let start = table(&vec!["-"; seats].join(" "));
    let mut devices: Vec<_> = (0..seats).map(|seat| Device { tab: Tab::seated(&start, seat), held: vec![] }).collect();
    let mut links: Vec<String> = Vec::new();
    for _ in 0..60 {
        let device = &mut devices[random.usize(..seats)];
        let oldest = if random.bool() { 0 } else { links.len().saturating_sub(2) };
        match random.choice(&links[oldest..]).filter(|_| random.bool()) {
            Some(link) => device.receive(link),
            None => device.act(&mut random),
        }
        // Some links are never sent.
        let link = device.tab.link();
        links.extend((random.u8(..5) > 0 && !links.contains(&link)).then_some(link));
    }
    for sender in (0..seats).cycle().take(2 * seats) {
        let link = devices[sender].tab.link();
        devices.iter_mut().for_each(|device| device.receive(&link));
    }
    let standing = |device: &Device| {
        let going_on = stored_games(&device.tab).into_iter().filter(|game| !tags::is_copy(game.header()));
        going_on.map(|game| format!("{:?} {:?}", moves(&game), Request::pending(&game))).collect::<Vec<_>>()
    };
    let standings: BTreeSet<Vec<String>> = devices.iter().map(standing).collect();
    assert!(standings.len() == 1 && standings.iter().all(|games| games.len() == 1), "{standings:#?}");
    take_back::count(open_game(&devices[0].tab).header())
}

#[test]
fn devices_that_move_ask_answer_and_deliver_in_any_order_agree_and_lose_nothing() {
    let seeds = std::env::var("BRASS_ORDERS").map_or(150, |count| count.parse().unwrap());
    let take_backs: usize = (0..seeds).inspect(|seed| println!("seed {seed}")).map(play_in_any_order).sum();
    assert!(take_backs as u64 > seeds / 2, "only {take_backs} take-backs were agreed");
}

/// Two devices, six moves into a game by link.
fn pair() -> [Tab; 2] {
    [0, 1].map(|seat| Tab::seated(&case("staged-8-big-sale-2p", 6), seat))
}

#[test]
fn a_request_is_shown_though_the_other_player_had_made_one_and_called_it_off() {
    let [mut ada, mut ben] = pair();
    ada.run(PlayIntent::TakeBack(2));
    ada.run(PlayIntent::Vote(false));
    ben.run(PlayIntent::TakeBack(2));
    ada.import(&ben.link());
    assert!(is_asked(&ada));
    let listed = |tab: &Tab| tab.home().rows[0].words.body.clone();
    assert!(listed(&ada).starts_with("Your answer") && listed(&ben).starts_with("Waiting"));
}

#[test]
fn a_player_who_declines_can_send_the_answer_whoever_is_to_move() {
    for asker in [0, 1] {
        let mut tabs = pair();
        tabs.swap(0, asker);
        let [mut asker, mut other] = tabs;
        asker.run(PlayIntent::TakeBack(2));
        other.import(&asker.link());
        other.run(PlayIntent::Vote(false));
        assert!(format!("{:?}", Bar::of(other.game())).contains("Send("));
        asker.import(&other.link());
        assert!(asker.news().unwrap().starts_with("The game is not going back") && !is_asked(&asker));
    }
}

#[test]
fn a_take_back_on_one_device_does_not_roll_back_a_game_that_went_on_on_another() {
    let whole = tagged(case("staged-8-big-sale-2p", 999), &[("id", "abc")]);
    let mut first = Tab::playing(&whole.rewound(10));
    first.run(PlayIntent::TakeBack(6));
    let first_releases = tagged(whole.rewound(6), &[("taken-back", "1")]);
    for taken_back in [open_game(&first), &first_releases] {
        let mut second = Tab::playing(&whole);
        second.import(&record::write(taken_back));
        assert!(second.news().unwrap().starts_with("This game has forked"));
        assert_eq!(second.stored(), [6, moves(&whole).len()]);
        assert!(stored_games(&second).iter().all(|game| !tags::is_copy(game.header())));
    }
}

#[test]
fn going_back_to_the_last_turn_of_a_finished_game_keeps_it() {
    let whole = tagged(case("staged-8-big-sale-2p", 999), &[("bots", "- easy")]);
    let mut tab = Tab::playing(&whole);
    let play = tab.game().as_play().unwrap();
    let last = (0..whole.history().entries().len()).filter_map(|entry| play.turn_start(entry)).max().unwrap();
    tab.run(PlayIntent::TakeBack(last));
    assert_eq!(tab.stored(), [last, moves(&whole).len()]);
}

#[test]
fn the_first_releases_request_and_agreed_take_back_still_resolve() {
    let [mut ada, _] = pair();
    let game = open_game(&ada).clone();
    let link = |game, tags: &[_]| format!("link#{}", share::game_code(&tagged(game, tags)).unwrap());
    let request = link(game.clone(), &[("take-back", "open 1 2 1")]);
    ada.import(&request);
    assert!(is_asked(&ada));
    ada.import(&link(game.rewound(2), &[("take-back", "closed 1 2 0 1"), ("taken-back", "1")]));
    assert_eq!((ada.game().turn().moves(), is_asked(&ada), ada.stored()), (2, false, vec![2, 6]));
    ada.import(&request);
    assert_eq!((ada.game().turn().moves(), is_asked(&ada), ada.stored()), (2, false, vec![2, 6]));
}

#[test]
fn of_the_links_in_a_chat_the_most_advanced_opens() {
    let mut tab = Tab::playing(&case("staged-8-big-sale-2p", 10));
    let (turn, game) = (tab.link(), open_game(&tab).clone());
    let watch = format!("link#{}", share::watch_code(game.header(), game.history()).unwrap());
    tab.run(PlayIntent::TakeBack(6));
    let taken_back = tab.link();
    for (one, other, moves) in [(&turn, &taken_back, 6), (&watch, &turn, 10)] {
        for chat in [format!("{one}\n{other}"), format!("{other}\n{one}")] {
            let mut reader = Tab::playing(&table("- -"));
            reader.import(&chat);
            assert_eq!(open_game(&reader).history().moves().count(), moves);
        }
    }
}

#[test]
fn a_take_back_that_was_called_off_or_crossed_never_replaces_a_finished_game() {
    let whole = case("staged-8-big-sale-2p", 999);
    let agreed = |request| take_back::carried_out(&tagged(whole.rewound(6), &[("take-back", request)]), 2);
    let called_off = tagged(whole.clone(), &[("take-back", "closed 4 2 0")]);
    let crossed = tagged(whole.clone(), &[("undone", "4:5:0000:"), ("taken-back", "1")]);
    for finished in [called_off, crossed] {
        assert_eq!(Relation::of(&agreed("open 4 2 0 1"), &finished), Relation::Parted(2));
        assert_eq!(Relation::of(&finished, &agreed("open 4 2 0 1")), Relation::Parted(2));
    }
    let asked = tagged(whole.clone(), &[("take-back", "open 4 2 0")]);
    assert_eq!(Relation::of(&agreed("open 4 2 0 1"), &asked), Relation::TakenBack(2));
    let absurd = tagged(whole.rewound(2), &[("undone", &format!("{}:::", usize::MAX))]);
    assert_eq!(Relation::of(&absurd, &whole), Relation::Parted(2));
}
