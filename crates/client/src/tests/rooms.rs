//! Playing in a room.

use std::collections::BTreeSet;

use brass_bots::Level;
use brass_rules::{ActionKind, Set, Variant};

use super::device::Tab;
use super::party::{LIST, Party};
use crate::app::{Effect, Event};
use crate::command::{Command, Dialog, Entrance, Link, LinkKind, RoomCommand};
use crate::game::proposal::Change;
use crate::game::{Colour, Player, tags};
use crate::mode::{AdviceIntent, PlayIntent, ViewIntent};
use crate::route::Route;
use crate::scene::bar::Bar;
use crate::scene::screen::Screen;
use crate::settings::{Setting, Settings};
use crate::storage::{self, Storage};
use crate::testing::{Memory, case, seat, table, tagged};
use crate::turn::{Sound, Target, TurnIntent};

const EASY: Player = Player::bot(Level::Easy);

fn is_networked(tab: &Tab) -> bool {
    tab.effects.iter().any(|effect| matches!(effect, Effect::Network(_)))
}

fn lobby_of_two(devices: usize) -> Party {
    let mut party = Party::of(devices);
    party.run(0, RoomCommand::AgreeAndEnter(Entrance::New));
    let invitation = party.link(0, Link::ROOM);
    (1..devices).for_each(|guest| party.accept(guest, &invitation));
    // Both reach for the first free place at once.
    party.tabs[0].run(RoomCommand::Sit(None, "Ada".into()));
    party.run(1, RoomCommand::Sit(None, "Ben".into()));
    party
}

#[test]
fn friends_bots_a_table_and_a_watcher_go_from_the_lobby_to_one_record_and_each_sees_only_its_own_hand() {
    let mut party = lobby_of_two(3);
    [Colour::Yellow, Colour::Teal].into_iter().for_each(|it| party.run(0, RoomCommand::Fill(it, EASY)));
    party.run(1, RoomCommand::Start);
    assert_eq!(party.tabs[1].app.screen(), Screen::Lobby, "only the host starts");
    party.run(0, RoomCommand::Start);
    let watcher = party.add(&Memory::new(), "");
    party.accept(watcher, &party.link(0, Link::to(LinkKind::Live)));
    assert!(party.tabs[watcher].game().turn().game().is_none() && party.tabs[watcher].stored().is_empty());

    let turns = |party: &Party| party.tabs[2].game().history().entries().iter().filter(|it| it.mv.is_none()).count();
    let (posts, before) = (party.relay.posts(), turns(&party));
    while party.pass_turn().is_some() {
        let owners = party.tabs.iter().map(|tab| tab.game().turn().hand().map(|(it, _)| tab.game().cast().name(it)));
        let owners: Vec<_> = owners.collect();
        assert!(owners == [Some("Ada"), Some("Ben"), None, None] || party.tabs[0].game().shows_scoring(), "{owners:?}");
    }
    assert!(party.tabs.iter().all(|tab| tab.game().turn().is_over()));
    assert!(party.record(0) == party.record(1) && party.record(0) == party.record(2));
    assert_eq!(party.tabs[watcher].game().history(), party.tabs[0].game().history());
    assert_eq!(party.relay.posts() - posts, turns(&party) - before, "one message a turn");
    let by_bots = party.tabs[0].game().history().entries().iter().filter(|it| it.mv.is_none());
    assert_eq!(party.thinkers.len(), by_bots.filter(|it| party.tabs[0].game().cast().player(it.seat) == EASY).count());
    // Some relays take no more.
    assert!(party.relay.events.values().all(|event| event["content"].as_str().unwrap().len() <= 4096));
    assert_eq!(party.tabs.iter().map(|tab| tab.results().len()).collect::<Vec<_>>(), [3, 3, 0, 0]);

    party.run(1, Command::Rematch);
    party.run(0, Command::Rematch);
    let places = party.tabs[0].app.lobby().unwrap().places;
    assert_eq!(places.iter().map(|it| &it.words.head).collect::<BTreeSet<_>>().len(), 4);
    assert!(places.iter().all(|place| !place.is_free));
}

#[test]
fn no_relay_is_contacted_until_a_player_has_agreed_to_it() {
    let invitation = lobby_of_two(2).link(0, Link::ROOM);
    let fragment = invitation.split('#').nth(1).unwrap();
    let opened = |storage, list: &str| {
        let mut tab = Tab::open(storage, fragment);
        tab.hear(Event::Relays(Some(list.to_owned())));
        tab
    };
    let storage = Memory::new();
    let mut guest = opened(&storage, LIST);
    assert!(matches!(guest.app.dialog(), Some(Dialog::ConfirmRoom(..))) && !is_networked(&guest));
    guest.run(RoomCommand::Enter(Entrance::New));
    assert!(matches!(guest.app.dialog(), Some(Dialog::ConfirmRoom(..))) && !is_networked(&guest));
    let agreed = Memory::new();
    storage::store_settings(&*agreed, &Settings { agreed_to_rooms: true, ..Settings::default() }).unwrap();

    let elsewhere = opened(&agreed, r#"["wss://other.example"]"#);
    assert!(matches!(elsewhere.app.dialog(), Some(Dialog::ConfirmRoom(..))) && !is_networked(&elsewhere));
    for empty in ["[]", " \n"] {
        let off = opened(&agreed, empty);
        assert!(off.news().unwrap().contains("no rooms") && !is_networked(&off));
    }
    let guest = opened(&agreed, LIST);
    assert!(is_networked(&guest) && matches!(guest.route(), Route::Room(_)));
    assert!(!is_networked(&opened(&agreed, "[]")), "an empty list stops rooms that were joined too");
}

#[test]
fn a_lobby_refuses_a_taken_name_keeps_the_hosts_choices_and_can_be_left() {
    let mut party = lobby_of_two(3);
    party.run(2, RoomCommand::Sit(None, " ADA ".into()));
    assert!(party.tabs[2].news().unwrap().contains("Two players are called"));
    party.run(2, RoomCommand::Sit(Some(Colour::Teal), "Cy".into()));
    party.run(2, RoomCommand::Fill(Colour::Blue, Player::Person));
    party.run(0, RoomCommand::Choose { variant: Variant::Introductory, hints: true });
    party.run(2, Command::Go(Route::Home));
    party.reload(2);
    let rows = party.tabs[2].app.lobbies();
    assert!(["Ada", "Ben", "Cy"].iter().all(|name| rows[0].words.head.contains(name)));
    party.run(2, RoomCommand::Dismiss(rows[0].id.clone()));
    party.run(0, RoomCommand::Start);
    let game = party.tabs[1].game();
    assert_eq!((game.header().players.len(), game.table().variant()), (2, Variant::Introductory));
    party.reload(2);
    assert!(
        party.tabs[2].app.lobbies().is_empty() && party.tabs[2].storage.keys().iter().all(|it| !it.contains("room"))
    );
}

#[test]
fn a_turn_is_played_out_behind_a_dialog_and_waits_under_a_replay_or_a_scratch_board() {
    let mut party = Party::playing(&table("- - -"), 3);
    party.run(1, Dialog::Log);
    party.run(2, ViewIntent::Seek(0));
    party.tabs[0].pass_turn();
    assert!(party.says(0).ends_with("Sending…"));
    while party.step(|effect| matches!(effect, Effect::Network(_))) {}
    assert!(party.says(0).contains("Sent.") && party.tabs[1].game().turn().bot().is_some());
    party.settle();
    assert_eq!((party.moves(), party.tabs[1].app.dialog()), (vec![1, 1, 0], Some(&Dialog::Log)));
    party.run(2, ViewIntent::CloseOverlay);

    let hand = party.tabs[2].game().shown_hand();
    party.run(2, Command::TryAhead);
    assert!(party.tabs[2].game().turn().composer().is_some() && party.tabs[2].game().shown_hand() == hand);
    party.tabs[2].pass();
    party.pass_turn();
    assert!(party.tabs[2].game().as_analysis().is_some() && party.tabs[2].app.room_banner().is_some());
    party.run(2, Command::LeaveScratch);
    assert_eq!(party.moves(), [2, 2, 2]);
}

#[test]
fn a_draft_and_an_open_turn_outlast_other_news_and_are_seen_by_nobody_else() {
    let mut party = Party::playing(&tagged(case("staged-8-big-sale-2p", 6), &[("hints", "on")]), 2);
    let mover = usize::from(party.tabs[1].game().turn().is_playing());
    party.run(mover, AdviceIntent::Hint(0));
    party.tabs[mover].pass();
    party.run(mover, Target::Action(ActionKind::Loan));
    let drafted = party.says(mover);
    party.run(1 - mover, TurnIntent::ShowProjection(false));
    assert!(party.says(mover) == drafted && !party.tabs[mover].game().shows_projection());
    party.reload(mover);
    assert_eq!((party.moves()[mover], party.moves()[1 - mover]), (7, 6));
    party.pass_turn();
    assert_eq!((party.record(0), tags::hinted_at(party.tabs[1 - mover].game().header())), (party.record(1), vec![6]));
}

#[test]
fn a_device_at_home_is_told_of_its_turn_by_its_title_a_chime_and_a_notification() {
    let mut party = Party::playing(&table("- -"), 2);
    party.run(1, Command::Set(Setting::Notify(true)));
    party.run(1, Command::Go(Route::Home));
    party.reload(1);
    assert_eq!(party.tabs[1].app.rooms_awaiting(), 0);
    party.tabs[0].pass_turn();
    party.settle();
    let tab = &party.tabs[1];
    assert!(tab.app.title().starts_with("● Your turn") && tab.home().rows[0].is_due);
    assert_eq!(tab.home().latest.unwrap().words.head, "Your turn");
    assert_eq!(
        tab.effects.iter().filter(|it| matches!(it, Effect::Sound(Sound::Chime) | Effect::Notify(..))).count(),
        2
    );
    let reminder = party.link(0, Link::ROOM);
    assert!(
        reminder.starts_with("P1, it is your turn") && reminder.contains("• P0 passed\nProjected VP: "),
        "{reminder}"
    );
    party.accept(1, &reminder);
    assert!(party.tabs[1].game().turn().is_playing());
}

#[test]
fn a_seat_moves_at_its_holders_word_or_that_of_all_the_others() {
    for (answers, moves) in
        [(&[(1, true)][..], true), (&[(0, true), (2, true)], true), (&[(0, true), (2, false)], false)]
    {
        let mut party = Party::playing(&table("- - -"), 3);
        party.pass_turn();
        let new = party.add(&Memory::new(), "");
        party.accept(new, &party.link(0, Link::ROOM));
        party.claim(new, 1);
        for &(device, accept) in answers {
            assert!(party.tabs[new].game().shown_hand().is_none() && party.tabs[device].app.room_banner().is_some());
            party.run(device, RoomCommand::Grant(accept));
        }
        assert_eq!(party.tabs[new].news().is_some(), !moves);
        assert_eq!(party.tabs[1].news().is_some(), moves && answers.len() > 1);
        assert_eq!(party.pass_turn(), Some(if moves { new } else { 1 }));
        assert_eq!(party.tabs[1].game().shown_hand().is_none(), moves);
        assert_eq!(party.tabs[0].log().contains("P1 moved to another device"), moves);
    }
}

#[test]
fn a_rivals_seat_is_given_only_by_its_holder_and_the_log_says_so() {
    let mut party = Party::playing(&table("- - -"), 3);
    party.pass_turn();
    party.run(0, PlayIntent::ChooseSeats);
    party.claim(0, 1);
    assert!(party.tabs[2].app.room_banner().is_none());
    party.run(1, RoomCommand::Grant(true));
    assert!(party.tabs[2].log().contains("hand was opened") && party.tabs[0].game().shown_hand().is_none());
}

#[test]
fn a_take_back_needs_everyone_and_leaves_each_a_copy() {
    let mut party = Party::playing(&table("- - -"), 4);
    (0..3).for_each(|_| _ = party.pass_turn());
    party.run(1, PlayIntent::TakeBack(1));
    party.run(0, PlayIntent::Vote(false));
    assert!(party.tabs[1].news().unwrap().contains("not going back") && party.tabs[0].news().is_none());
    party.run(1, PlayIntent::TakeBack(1));
    party.run(0, PlayIntent::Vote(true));
    assert_eq!((party.pass_turn(), party.moves()), (None, vec![3; 4]));
    party.run(2, PlayIntent::Vote(true));
    assert!(party.tabs.iter().all(|tab| tab.stored() == [1, 3]) && party.moves() == [1; 4]);
    assert_eq!(party.tabs.iter().map(|tab| tab.news().is_some()).collect::<Vec<_>>(), [true, true, false, false]);
    assert_eq!((party.pass_turn(), party.moves()), (Some(1), vec![2; 4]));
}

#[test]
fn a_bot_stands_in_for_someone_quiet_until_they_return_and_the_game_can_be_ended() {
    let mut party = Party::playing(&table("- - -"), 3);
    party.pass_turn();
    party.asleep.insert(1);
    party.run(0, PlayIntent::Propose(Change::StandIn(Set::of(seat(1)), EASY)));
    assert_eq!(party.moves(), [1, 1, 1]);
    party.run(2, PlayIntent::Vote(true));
    assert_eq!((party.moves(), &party.thinkers[..]), (vec![2, 1, 2], &[2][..]));
    party.asleep.clear();
    party.wait(200);
    party.tabs[1].hear(Event::Reconnect);
    party.settle();
    assert!(party.tabs[1].news().unwrap().contains("A bot is playing your seat"));
    let come_back = Bar::of(party.tabs[1].game()).chips[0].control.clone().unwrap().command;
    party.run(1, come_back);
    party.run(2, PlayIntent::Propose(Change::End));
    [0, 1].into_iter().for_each(|device| party.run(device, PlayIntent::Vote(true)));
    assert!(party.says(0).starts_with("Ended by agreement") && party.pass_turn().is_none());
    party.run(1, PlayIntent::Propose(Change::Resume));
    assert_eq!(party.pass_turn(), Some(2));
    let log = party.tabs[0].log();
    assert!(
        ["played by an easy bot", "seat back", "was ended", "taken up again"].iter().all(|it| log.contains(it)),
        "{log}"
    );
}

#[test]
fn a_game_by_link_moves_in_with_its_seats_and_a_turn_played_meanwhile_and_moves_out_again() {
    let mut party = Party::of(2);
    party.tabs[0].import(&brass_rules::record::write(&tagged(table("- -"), &[("play", "link")])));
    party.claim(0, 0);
    party.run(0, TurnIntent::Reveal);
    party.tabs[0].pass_turn();
    party.accept(1, &party.link(0, Link::GAME));
    party.claim(1, 1);
    party.run(1, TurnIntent::Reveal);
    party.tabs[1].pass_turn();
    for _ in 0..2 {
        party.run(0, RoomCommand::AgreeAndEnter(Entrance::MoveIn));
        party.accept(1, &party.link(0, Link::ROOM));
        party.pass_turn();
        assert!(party.record(0) == party.record(1) && party.tabs.iter().all(|tab| tab.game().room().is_some()));
        party.run(1, RoomCommand::Close);
        assert!(party.tabs.iter().all(|tab| tab.game().as_play().unwrap().is_by_link() && tab.stored().len() == 1));
    }
    assert_eq!(party.moves(), [6, 6]);
    party.reload(0);
    assert!(party.link(0, Link::GAME).contains("#brass") && party.tabs[0].game().room().is_none());
}
