//! Rooms when relays, devices and other players fail, and the golden file of a stored room.

use std::collections::BTreeSet;

use brass_bots::Level;
use brass_room::{Invitation, Replica};
use brass_rules::{Action, Move, Set};

use super::device::Tab;
use super::party::Party;
use crate::app::{Effect, Event};
use crate::command::{Command, Entrance, Link, LinkKind, RoomCommand};
use crate::game::proposal::Change;
use crate::game::{Player, Recorded};
use crate::mode::{PlayIntent, Question};
use crate::room::{Deed, Room, Start};
use crate::route::Route;
use crate::storage::Storage;
use crate::testing::{Memory, case, seat, table, tagged};
use crate::turn::TurnIntent;

fn copy_of(replica: &Replica, device: u128) -> Replica {
    let (invitation, carried) = Invitation::find(&replica.carrying_code()).unwrap().unwrap();
    let mut copy = Replica::join(invitation, [device; 2]);
    copy.take_carried(&carried).unwrap();
    copy
}

#[test]
fn a_deed_counts_only_from_its_own_device_within_the_rules_and_once() {
    let (mut host, game) = (Replica::found(Vec::new(), [1, 1, 1]), table("- - easy"));
    let holders = vec![host.device(), copy_of(&host, 2).device(), None];
    let start = Deed::Start(Start::of(&game, holders, &mut host).unwrap());
    let after = |room: &Replica, device, body: Vec<u8>| {
        let mut copy = copy_of(room, device);
        copy.append(body).unwrap();
        copy
    };
    assert!(Room::of(&after(&host, 2, start.write())).lobby().is_some());
    let room = after(&host, 1, start.write());
    let sitting = Room::of(&room).sitting().unwrap().clone();
    let hand = game.position().hand(seat(0)).cards();
    let unheld = *game.position().hand(seat(1)).cards().iter().find(|card| !hand.contains(card)).unwrap();
    let pass = |card| Move::Act(Action::Pass, card);
    let turn = sitting.turn(&[pass(hand[0])], 0);

    let mut chance = fastrand::Rng::with_seed(1);
    let garbled = (0..200).map(|_| (3, (0..chance.usize(..12)).map(|_| chance.u8(..14)).collect()));
    let refused = [
        (2, turn.clone()),
        (3, turn.clone()),
        (1, sitting.turn(&[pass(unheld)], 0)),
        (1, sitting.turn(&[], 0)),
        (1, sitting.turn(&[pass(hand[0]), pass(hand[1])], 0)),
        (1, start),
        (1, Deed::Say("ask:7".into())),
        (1, Deed::Say("ask:return:1".into())),
        (1, Deed::Say("ask:bot:2:easy".into())),
        (1, Deed::Set { key: "bots".into(), value: "- easy easy".into() }),
        (3, Deed::Say("ask:end".into())),
        (3, Deed::Claim("2".into())),
        (3, Deed::Close),
    ];
    for (device, body) in refused.iter().map(|(device, deed)| (*device, deed.write())).chain(garbled) {
        assert_eq!(Room::of(&after(&room, device, body.clone())), Room::of(&room), "{:?}", Deed::read(&body));
    }
    let played = after(&room, 1, turn.write());
    assert_eq!(Room::of(&played).sitting().unwrap().game.settled_moves(), 1);
    let asked = after(&after(&played, 1, Deed::Say("ask:0".into()).write()), 2, Deed::Say("yes:0".into()).write());
    assert_eq!(Room::of(&after(&asked, 1, turn.write())).sitting().unwrap().game.settled_moves(), 0);
}

#[test]
fn another_device_moves_for_a_bot_if_the_last_to_act_has_gone() {
    let mut party = Party::playing(&table("- - easy"), 3);
    party.pass_turn();
    party.tabs[1].pass_turn();
    while party.step(|effect| matches!(effect, Effect::Network(_))) {}
    party.asleep.insert(1);
    party.wait(7);
    assert_eq!(party.moves(), [2, 2, 2]);
    party.wait(2);
    assert!(party.moves()[0] > 2 && party.thinkers.iter().all(|&device| device == 0));
    party.asleep.clear();
    party.wait(200);
    party.reload(1);
    assert!(party.record(0) == party.record(1) && party.tabs[1].stored().len() == 1);
}

#[test]
fn with_no_relay_the_page_says_so_and_the_game_goes_on_by_link_until_one_is_back() {
    let mut party = Party::playing(&table("- -"), 3);
    party.relay.events.clear();
    (0..3).for_each(|device| party.set_offline(device, true));
    for _ in 0..3 {
        let mover = party.pass_turn().unwrap();
        assert!(party.says(mover).contains("Not sent: no relay"), "{}", party.says(mover));
        party.accept(1 - mover, &party.link(mover, Link::GAME));
    }
    assert_eq!(party.moves(), [4, 4, 0]);
    party.run(1, Command::Go(Route::Home));
    party.reload(1);
    [2, 1].into_iter().for_each(|device| party.set_offline(device, false));
    assert_eq!(party.tabs[2].game().turn().moves(), 4);
}

#[test]
fn a_game_taken_out_with_no_relay_takes_the_others_out_by_its_link() {
    let mut party = Party::playing(&table("- -"), 2);
    party.set_offline(0, true);
    party.run(0, RoomCommand::Close);
    party.run(0, TurnIntent::Reveal);
    party.tabs[0].pass_turn();
    party.accept(1, &party.link(0, Link::GAME));
    party.set_offline(0, false);
    assert!(party.tabs.iter().all(|tab| tab.game().room().is_none() && tab.stored() == [1]));
}

#[test]
fn a_turn_played_offline_that_a_stand_in_has_overtaken_is_kept_apart() {
    let mut party = Party::playing(&table("- -"), 2);
    party.set_offline(0, true);
    party.pass_turn();
    party.run(1, PlayIntent::Propose(Change::StandIn(Set::of(seat(0)), Player::bot(Level::Easy))));
    party.set_offline(0, false);
    assert_eq!(party.record(0), party.record(1));
    assert!(party.tabs[0].news().unwrap().contains("another way") && party.tabs[0].stored().len() == 2);
}

#[test]
fn two_tabs_share_one_seat_and_one_save() {
    let mut party = Party::playing(&table("- - easy"), 2);
    let tab = party.add(&party.tabs[0].storage.clone(), &party.tabs[0].route().to_string());
    for turn in 0..8 {
        party.tabs.swap(0, if turn % 2 == 0 { 0 } else { tab });
        [0, tab].into_iter().for_each(|device| party.reload(device));
        party.pass_turn();
        for device in [0, tab, 0, tab] {
            party.tabs[device].hear(Event::StorageChanged);
        }
        party.settle();
    }
    assert!(party.record(0) == party.record(1) && party.record(tab) == party.record(1));
    assert_eq!(party.tabs[0].stored().len(), 1);
}

#[test]
fn a_killed_browser_keeps_its_seat_and_a_deleted_game_stays_deleted_until_it_is_brought_back() {
    let mut party = Party::playing(&table("- -"), 2);
    let backups = party.tabs[0].backups.clone().into_iter().collect();
    party.tabs[0].storage.keys().iter().for_each(|key| party.tabs[0].storage.remove(key));
    party.reload(0);
    party.tabs[0].hear(Event::Backups(backups));
    party.run(1, Command::Go(Route::Home));
    party.run(1, Command::Delete("abc".into()));
    party.tabs[0].pass_turn();
    party.settle();
    party.reload(1);
    assert!(party.tabs[1].stored().is_empty());
    party.run(1, Command::Restore("abc".into()));
    assert!(party.tabs[1].stored() == [1] && party.tabs[1].app.rooms_awaiting() == 1);
}

#[test]
fn whatever_is_done_in_and_out_of_touch_all_end_on_one_record() {
    for seed in 0..12 {
        let (mut party, mut chance) = (Party::playing(&table("- - - easy"), 3), fastrand::Rng::with_seed(seed));
        for _ in 0..50 {
            let (device, bot) = (chance.usize(..3), Player::bot(Level::Easy));
            let play = party.tabs[device].game().as_play().unwrap();
            let start = play.turn_start(chance.usize(..=party.tabs[device].game().history().entries().len()));
            match (chance.u8(..14), play.question()) {
                (0 | 1, _) => party.set_offline(device, !party.offline.contains(&device)),
                (2, _) => party.reload(device),
                (3, _) => party.wait(17),
                (_, Some(Question::Poll(_))) => party.run(device, PlayIntent::Vote(chance.u8(..4) > 0)),
                (4, _) => {
                    party.run(device, PlayIntent::Propose(Change::StandIn(Set::of(seat(chance.usize(..2))), bot)))
                }
                (5 | 6, _) => party.run(device, PlayIntent::Propose(Change::Return(Set::of(seat(device))))),
                (7, _) => start.into_iter().for_each(|moves| party.run(device, PlayIntent::TakeBack(moves))),
                _ => _ = party.pass_turn(),
            }
            for (device, tab) in party.tabs.iter().enumerate() {
                assert!(tab.game().turn().hand().is_none_or(|(shown, _)| shown == seat(device)), "seed {seed}");
            }
        }
        (0..3).for_each(|device| party.set_offline(device, false));
        party.wait(30);
        (0..3).for_each(|device| party.run(device, TurnIntent::LeaveScoring));
        assert!(party.record(0) == party.record(1) && party.record(0) == party.record(2), "seed {seed}");
    }
}

/// A room with every kind of deed in it, as a device stored it, and the record that it adds up to.
#[test]
fn a_stored_room_of_format_1_opens_whole() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden");
    let read = |name| std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
    let (stored, storage) = (read("room-1.txt"), Memory::new());
    let (key, text) = stored.trim().split_once('\n').unwrap();
    storage.set(key, text).unwrap();
    let tab = Tab::open(&storage, &key.replace("brass.room.", "room="));
    assert_eq!(brass_rules::record::write(tab.game().turn().game().unwrap()), read("room-1.brass"));
    assert!(tab.game().room().unwrap().has_rematch && tab.game().turn().own_seats().len() == 1);

    let code: serde_json::Value = serde_json::from_str(text).unwrap();
    let (invitation, carried) = Invitation::find(code["code"].as_str().unwrap()).unwrap().unwrap();
    let mut replica = Replica::join(invitation, [1, 1]);
    replica.take_carried(&carried).unwrap();
    let bodies: Vec<&[u8]> = replica.entries().skip(1).map(|(_, body)| body).collect();
    assert!(bodies.iter().all(|&body| Deed::read(body).unwrap().write() == body));
    assert_eq!(bodies.iter().map(|body| body[0]).collect::<BTreeSet<u8>>().len(), 11);
    assert_eq!(Deed::Close.write(), [10]);
}

#[test]
fn a_take_back_is_put_to_a_device_that_has_yet_to_see_the_turn() {
    let mut party = Party::playing(&table("- -"), 2);
    party.tabs[0].pass_turn();
    party.tabs[0].run(PlayIntent::TakeBack(0));
    party.settle();
    assert!(matches!(party.tabs[1].game().as_play().unwrap().question(), Some(Question::Poll(_))));
    party.run(1, PlayIntent::Vote(true));
    assert_eq!(party.moves(), [0, 0]);
}

#[test]
fn turns_played_by_link_all_reach_a_room_that_was_made_from_a_stale_copy() {
    let mut party = Party::of(3);
    party.tabs[0].import(&brass_rules::record::write(&tagged(table("- - -"), &[("play", "link")])));
    for device in 0..3 {
        if device > 0 {
            party.accept(device, &party.link(device - 1, Link::GAME));
        }
        party.claim(device, device);
        party.run(device, TurnIntent::Reveal);
        party.tabs[device].pass_turn();
    }
    party.run(0, RoomCommand::AgreeAndEnter(Entrance::MoveIn));
    [2, 1].into_iter().for_each(|device| party.accept(device, &party.link(0, Link::ROOM)));
    assert!(party.tabs.iter().all(|tab| tab.stored() == [3] && tab.news().is_none()));
    assert_eq!(party.moves(), [3; 3]);
}

#[test]
fn a_device_that_is_out_of_touch_cannot_hand_anothers_seat_to_a_bot() {
    let mut party = Party::playing(&table("- -"), 2);
    party.set_offline(1, true);
    party.pass_turn();
    party.run(1, PlayIntent::Propose(Change::StandIn(Set::of(seat(0)), Player::bot(Level::Easy))));
    assert!(party.tabs[1].news().unwrap().contains("needs a relay"));
    party.set_offline(1, false);
    assert!(party.tabs.iter().all(|tab| tab.stored() == [1]));
}

#[test]
fn a_live_link_shows_no_hand_in_a_players_own_browser_and_its_watcher_can_go_on_to_join() {
    let mut party = Party::playing(&table("- -"), 1);
    let (live, invitation) = (party.link(0, Link::to(LinkKind::Live)), party.link(0, Link::ROOM));
    let windows = [party.tabs[0].storage.clone(), Memory::new()].map(|storage| party.add(&storage, ""));
    windows.into_iter().for_each(|window| party.accept(window, &live));
    party.reload(windows[0]);
    party.pass_turn();
    assert!(windows.iter().all(|&window| party.tabs[window].game().turn().game().is_none()));
    assert_eq!(party.moves(), [1; 3]);
    party.accept(windows[1], &invitation);
    party.claim(windows[1], 1);
    assert_eq!(party.pass_turn(), Some(windows[1]));
}

#[test]
fn a_game_that_is_taken_up_again_reaches_a_device_at_home() {
    let mut party = Party::playing(&table("- -"), 2);
    party.run(1, PlayIntent::Propose(Change::End));
    party.run(0, PlayIntent::Vote(true));
    party.run(0, Command::Go(Route::Home));
    party.reload(0);
    party.run(1, PlayIntent::Propose(Change::Resume));
    assert_eq!(party.tabs[0].app.rooms_awaiting(), 1);
}

#[test]
fn a_table_that_has_left_takes_nobody_with_it_and_can_come_back() {
    let mut party = Party::playing(&table("- -"), 3);
    party.run(2, RoomCommand::Close);
    party.accept(0, &party.link(2, Link::GAME));
    party.pass_turn();
    assert_eq!(party.moves(), [1, 1, 0]);
    party.accept(2, &party.link(0, Link::ROOM));
    assert!(party.moves() == [1; 3] && party.tabs[2].game().room().is_some_and(|room| room.is_table));
}

#[test]
fn a_relay_that_has_recovered_is_not_taken_for_lost_at_the_next_reconnection() {
    let mut party = Party::playing(&table("- -"), 2);
    party.set_offline(1, true);
    party.wait(5);
    party.set_offline(1, false);
    party.tabs[1].hear(Event::Reconnect);
    assert!(party.says(1).ends_with("Connecting…"), "{}", party.says(1));
}

#[test]
fn a_tag_about_a_seat_that_the_table_lacks_is_passed_over() {
    let tags = [("proposals", "4 return:3 0 1 ; 8 bot:2:easy 0 open"), ("opened", "1:3")];
    let tab = Tab::playing(&tagged(case("staged-8-big-sale-2p", 1), &tags));
    assert!(tab.log().lines().count() == 1 && tab.game().turn().is_playing());
}
