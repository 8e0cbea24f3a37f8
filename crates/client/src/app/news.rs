//! What a player is told about the library.

use brass_rules::History;

use crate::game::Cast;
use crate::library::{Arrival, BUNDLE_LIMIT, BundleFault, MOST_GAMES, Tally, Unreadable};
use crate::scene::home;
use crate::text::{Message, problems, story};
use crate::{message, t};

/// What must be said of a link or file, if anything.
pub fn arrival(arrival: Arrival, arriving: &History, cast: &Cast) -> Option<Message> {
    Some(match arrival {
        Arrival::New | Arrival::Ahead(_) | Arrival::Same => return None,
        Arrival::TakenBack(_) => message!("arrived-taken-back"),
        Arrival::Declined => message!("arrived-declined"),
        Arrival::Superseded => message!("arrived-superseded"),
        Arrival::Behind(moves) => message!("arrived-behind", count = moves),
        Arrival::Forked(shared) => {
            let (entry, mv) =
                arriving.entries().iter().filter_map(|entry| Some((entry, entry.mv.as_ref()?))).nth(shared)?;
            let (table, told) = (&entry.table, story::moved(cast, entry, mv).spoken());
            message!("arrived-forked", move = shared + 1, round = table.round(), era = table.era().id(), told = told)
        }
    })
}

pub fn imported(tally: Tally) -> Message {
    let lines = [
        (tally.added > 0).then(|| t!("imported-added", count = tally.added)),
        (tally.updated > 0).then(|| t!("imported-updated", count = tally.updated)),
        (tally.known > 0).then(|| t!("imported-known", count = tally.known)),
        (tally.unreadable > 0).then(|| t!("imported-unreadable", count = tally.unreadable)),
    ];
    let lines: Vec<String> = lines.into_iter().flatten().collect();
    Message::new(t!("imported"), if lines.is_empty() { t!("imported-none") } else { lines.join("\n") })
}

pub fn cannot_open(why: &Unreadable) -> Message {
    let Message { head, body } = home::unreadable(why);
    match why {
        Unreadable::Later => Message::new(head, body),
        Unreadable::Damaged(error) => Message::new(head, [problems::record(error), body].join("\n")),
    }
}

pub fn bad_save(why: &Unreadable) -> String {
    match why {
        Unreadable::Later => t!("file-later"),
        Unreadable::Damaged(error) => problems::record(error),
    }
}

pub fn bad_bundle(fault: BundleFault) -> String {
    match fault {
        BundleFault::TooLarge => t!("file-too-large", games = MOST_GAMES, size = BUNDLE_LIMIT >> 20),
        BundleFault::Later => t!("file-later"),
    }
}
