//! Any bytes as an invitation, as a relay's frame, as a log inside a sound message, and as a player's entries.

#![no_main]

#[path = "../room.rs"]
mod room;

use brass_client::room::Room;
use brass_room::{Heard, Invitation, Network, Replica};
use brass_rules::record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&kind, bytes)) = bytes.split_first() else { return };
    let mut replica = room::started();
    match kind {
        b'i' => return check_invitation(&String::from_utf8_lossy(bytes)),
        b'f' => replica = hearing(replica, &String::from_utf8_lossy(bytes)),
        b'l' => {
            let message = replica.message_of(bytes);
            _ = replica.take_carried(&message);
        }
        _ => {
            bytes.split(|&byte| byte == room::BETWEEN_ENTRIES).take(12).for_each(|body| _ = replica.append(body.into()))
        }
    }
    // No mutation can sign, and the only entry that was signed for it is the seed's.
    assert!(!matches!(kind, b'f' | b'l') || replica.entries().zip(room::played().entries()).all(|(a, b)| a == b));
    let room = Room::of(&replica);
    let game = room.sitting().and_then(|sitting| sitting.game.game()).expect("nothing undoes the start");
    assert_eq!(record::read(&record::write(game)).unwrap().history(), game.history());
});

fn check_invitation(text: &str) {
    if let Some(Ok((invitation, carried))) = Invitation::find(text) {
        assert_eq!(Invitation::find(&invitation.code()), Some(Ok((invitation.clone(), Vec::new()))));
        _ = Replica::join(invitation, [1, 1]).take_carried(&carried);
    }
}

fn hearing(replica: Replica, frame: &str) -> Replica {
    let (mut network, id) = (Network::default(), replica.id());
    network.insert(replica);
    network.poll(room::NOW);
    for heard in [Heard::Opened].into_iter().chain(frame.lines().map(|line| Heard::Frame(line.to_owned()))) {
        network.hear(1, heard, room::NOW);
        network.poll(room::NOW);
    }
    network.remove(id).unwrap()
}
