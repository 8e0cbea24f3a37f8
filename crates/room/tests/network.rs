//! Rooms over a network that drops, repeats, delays and reorders.

mod support;

use brass_room::{Contact, Fault, Replica};
use data_encoding::BASE64;
use serde_json::json;
use support::World;

const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;

fn settled(devices: usize, relays: usize) -> World {
    let mut world = World::new(devices, relays, 1);
    world.run(SECOND);
    world
}

#[test]
fn whatever_the_network_does_all_end_with_every_entry_in_one_order_that_keeps_what_each_writer_had_seen_before_it() {
    for seed in 0..60 {
        let mut world = World::new(4, 3, seed);
        (world.loss, world.delay) = (0.15, 5..3000);
        let mut written: Vec<(String, Vec<String>)> = Vec::new();
        for step in 0..80 {
            let (device, relay) = (world.chance.usize(..4), world.chance.usize(..3));
            match world.chance.u8(..12) {
                0 => world.nodes[device].asleep ^= true,
                1 => world.set_down(relay, !world.down[relay]),
                2 => world.relays[relay].events.clear(),
                3 => world.relays[relay].refusal = world.chance.bool().then_some("rate-limited: slow down"),
                4 => world.nodes[device].skew = world.chance.i64(-3..3) * 86_400_000,
                5 => world.nodes[device].network.reconnect(),
                _ => {
                    let (seen, body) = (world.read(device), format!("{step}"));
                    written.extend(world.replica(device).append(body.clone().into()).map(|()| (body, seen)));
                }
            }
            let span = world.chance.u64(..10 * SECOND);
            world.run(span);
        }

        // One relay comes right, and everyone opens the app.
        (world.loss, world.relays[0].refusal) = (0.0, None);
        world.set_down(0, false);
        world.run(5 * SECOND);
        world.nodes.iter_mut().for_each(|node| (node.asleep, _) = (false, node.network.reconnect()));
        world.run(5 * MINUTE);
        let order = world.read(0);
        assert!(order.len() == written.len() && order.len() > 5, "seed {seed}");
        let place = |body: &String| order.iter().position(|other| other == body).unwrap();
        assert!(written.iter().all(|(body, seen)| seen.iter().all(|it| place(it) < place(body))), "seed {seed}");
        for device in 0..4 {
            assert_eq!((world.read(device), world.contact(device)), (order.clone(), Contact::InTouch), "seed {seed}");
        }
    }
}

#[test]
fn an_entry_is_one_message_to_each_relay_and_a_quiet_room_sends_nothing() {
    let mut world = settled(4, 2);
    for turn in 0..12 {
        let before = world.relays[0].received.len();
        world.write(turn % 4, "Ada builds");
        world.run(100);
        assert!((0..4).all(|device| world.read(device).len() == turn + 1));
        world.run(if turn % 3 == 0 { 60 * MINUTE } else { 0 });
        assert!(world.relays.iter().all(|relay| relay.received.len() == before + 1));
    }
    assert_eq!(world.relays[0].posts(), 13);
    let contents = world.relays[0].events.values().map(|it| BASE64.decode(it["content"].as_str().unwrap().as_bytes()));
    assert!(contents.map(Result::unwrap).all(|bytes| !String::from_utf8_lossy(&bytes).contains("Ada")));
}

#[test]
fn an_entry_is_sent_only_once_a_relay_has_said_so() {
    let mut world = settled(2, 1);
    world.relays[0].refusal = Some("rate-limited: slow down");
    world.write(1, "a");
    world.run(0);
    assert_eq!(world.contact(1), Contact::Sending);
    world.run(MINUTE);
    assert_eq!((world.contact(1), world.replica(1).has_unsent()), (Contact::Cut, true));
    assert!(world.relays[0].posts() <= 6, "it backs off");
    world.relays[0].refusal = None;
    world.run(10 * SECOND);
    assert_eq!((world.contact(1), world.read(0)), (Contact::InTouch, vec!["a".to_owned()]));
}

#[test]
fn a_slow_relay_and_a_wrong_clock_only_delay_an_entry() {
    for (delay, skew) in [(12 * SECOND, 0), (20, 86_400_000), (20, -400 * 86_400_000)] {
        let mut world = World::new(2, 1, 1);
        (world.delay, world.nodes[0].skew) = (delay..delay + 1, skew);
        world.write(0, "a");
        world.run(if skew == 0 { 5 * MINUTE } else { SECOND });
        assert_eq!(world.read(1), ["a"]);
    }
}

#[test]
fn a_device_that_slept_catches_up_with_no_word_from_the_browser() {
    let mut world = settled(2, 1);
    world.nodes[1].asleep = true;
    world.write(0, "a");
    world.run(10 * MINUTE);
    world.nodes[1].asleep = false;
    world.run(SECOND);
    assert_eq!(world.read(1), ["a"]);
}

#[test]
fn two_devices_with_no_relay_in_common_hear_each_other_through_a_third() {
    let mut world = settled(3, 2);
    world.relays[1].refusal = Some("blocked: not you");
    world.write(0, "a");
    world.run(SECOND);
    (world.nodes[0].asleep, world.relays[1].refusal) = (true, None);
    let before = world.relays[1].posts();
    world.run(MINUTE);
    assert_eq!(world.relays[1].posts(), before + 1);
}

#[test]
fn any_device_even_a_watchers_restores_a_room_that_every_relay_has_lost() {
    for restorer in [1, 2] {
        let mut world = settled(2, 2);
        let invitation = world.replica(0).invitation().clone();
        world.add(Replica::join(invitation.to_watch(), [7, 7]));
        world.write(0, "a");
        world.run(SECOND);
        world.relays.iter_mut().for_each(|relay| relay.events.clear());
        (0..3).for_each(|device| world.nodes[device].asleep = device != restorer);
        world.nodes[restorer].network.reconnect();
        world.add(Replica::join(invitation, [8, 8]));
        world.run(SECOND);
        assert_eq!(world.read(3), ["a"]);
    }
}

#[test]
fn a_watcher_reads_the_log_but_not_what_is_hidden_in_it_and_cannot_write() {
    let mut world = settled(2, 1);
    let hidden = world.replica(0).hide(b"the deal").unwrap();
    let mut watcher = Replica::join(world.replica(0).invitation().to_watch(), [7, 7]);
    assert_eq!(world.replica(1).reveal(&hidden).unwrap(), b"the deal");
    assert_eq!((watcher.reveal(&hidden), watcher.append(Vec::new())), (None, Err(Fault::ReadOnly)));
}

#[test]
fn forged_replayed_oversized_and_garbled_frames_change_nothing() {
    let mut world = settled(2, 1);
    let old = world.relays[0].events.values().next().unwrap().clone();
    world.nodes[1].asleep = true;
    world.write(0, "a");
    world.run(SECOND);
    world.nodes[1].asleep = false;
    let new = world.relays[0].events.values().next().unwrap().clone();
    let with = |key: &str, value| {
        let mut event = new.clone();
        event[key] = value;
        json!(["EVENT", "1", event]).to_string()
    };
    let content = new["content"].as_str().unwrap();
    let frames = [
        json!(["EVENT", "1", old]).to_string(),
        with("sig", old["sig"].clone()),
        with("sig", json!("00")),
        with("created_at", json!(1)),
        with("content", json!(content[..content.len() - 8])),
        with("content", json!(BASE64.encode(&[2; 90]))),
        with("padding", json!("x".repeat(200_000))),
        "[".repeat(50_000),
        r#"["EVENT"]"#.to_owned(),
        r#"["OK"]"#.to_owned(),
        String::new(),
    ];
    frames.iter().for_each(|frame| world.inject(1, frame));
    world.run(SECOND);
    assert!(world.read(1).is_empty() && !world.replica(1).has_met_later_format());
    world.inject(1, &with("padding", json!("x")));
    world.run(SECOND);
    assert_eq!(world.read(1), ["a"]);
}
