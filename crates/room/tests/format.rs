//! The invitation as people send it, and the golden files of format 1.

use brass_room::{Action, Fault, Heard, Invitation, Network, RelayUrl, Replica};

fn host() -> Replica {
    let relays = ["wss://nos.lol", "wss://relay.primal.net", "wss://nostr.mom"].map(|url| url.parse().unwrap());
    let mut host = Replica::found(relays.into(), [1845, 1, 2]);
    host.append(b"first".to_vec()).unwrap();
    host.append(b"second".to_vec()).unwrap();
    host
}

fn bodies(replica: &Replica) -> Vec<&[u8]> {
    replica.entries().map(|(_, body)| body).collect()
}

/// The frames that a device sends to a relay that holds these events, and what it then has.
fn talk(replica: Replica, stored: &[&str]) -> (Vec<String>, Replica) {
    let (mut network, id, now, mut sent) = (Network::default(), replica.id(), 1_800_000_000_000, Vec::new());
    network.insert(replica);
    network.poll(now);
    let events = stored.iter().map(|frame| frame.replacen("\"EVENT\",", "\"EVENT\",\"1\",", 1));
    for heard in [Heard::Opened].into_iter().chain(events.chain([r#"["EOSE","1"]"#.to_owned()]).map(Heard::Frame)) {
        network.hear(1, heard, now);
        let actions = network.poll(now).0.into_iter();
        sent.extend(actions.filter_map(|action| if let Action::Send(_, frame) = action { Some(frame) } else { None }));
    }
    (sent, network.remove(id).unwrap())
}

#[test]
fn format_1_is_written_and_read_as_its_golden_file_has_it() {
    let (host, golden) = (host(), include_str!("golden/room-1.txt").lines().collect::<Vec<_>>());
    let codes = [host.invitation().code(), host.invitation().to_watch().code(), host.carrying_code()];
    let written = [&codes[..], &talk(host.clone(), &[]).0].concat();
    assert_eq!(written, golden);

    for (code, stored) in [(golden[0], &golden[4..]), (golden[1], &golden[4..]), (golden[2], &[][..])] {
        let (invitation, carried) = Invitation::find(code).unwrap().unwrap();
        let mut guest = Replica::join(invitation, [3, 4]);
        guest.take_carried(&carried).unwrap();
        assert_eq!(bodies(&talk(guest, stored).1), [&b""[..], b"first", b"second"]);
    }
}

#[test]
fn an_invitation_is_short_and_is_found_however_it_was_sent() {
    let invitation = host().invitation().clone();
    let code = invitation.code();
    assert!(code.len() < 120, "{}", code.len());
    let (start, end) = code.split_at(40);
    for text in [
        format!("Join us in room 1 (https://example.org/#{code}). See you there at 8"),
        format!("> https://example.org/#{start}\r\n> {end}\r\n> Ada"),
        format!("https://go.example/?to=https%3A%2F%2Fexample.org%2F%23{code}&from=mail"),
        format!("#{} or to play, #{code}", invitation.to_watch().code()),
        code.to_uppercase(),
    ] {
        assert_eq!(Invitation::find(&text), Some(Ok((invitation.clone(), Vec::new()))), "{text}");
    }
}

#[test]
fn a_damaged_invitation_says_what_is_wrong_and_other_words_are_none() {
    let code = host().invitation().code();
    for cut in 6..code.len() - 8 {
        assert_eq!(Invitation::find(&format!("#{}", &code[..cut])), Some(Err(Fault::CutShort)), "{cut}");
    }
    assert_eq!(Invitation::find(&format!("{}aaaa{}", &code[..30], &code[34..])), Some(Err(Fault::Garbled)));
    assert_eq!(Invitation::find(&code.replace("room1", "room2")), Some(Err(Fault::Later)));
    for text in ["Meet in room1 at noon", "live1", "#room=abc", &format!("brass1gX{code}"), "ROOM\u{e9}"] {
        assert_eq!(Invitation::find(text), None, "{text}");
    }
}

#[test]
fn a_relay_is_secure_or_on_this_machine() {
    let read = |url: &str| url.parse::<RelayUrl>().map(|url| url.is_local());
    assert_eq!(
        ["wss://a.example/x/", "ws://127.0.0.1:7", "wss://localhost"].map(read),
        [Ok(false), Ok(true), Ok(true)]
    );
    for url in
        ["ws://a.example", "https://a.example", "ws://localhost:1@a.example", "ws://localhost.a.example", "wss://", ""]
    {
        assert_eq!(read(url), Err(Fault::BadRelay), "{url}");
    }
}
