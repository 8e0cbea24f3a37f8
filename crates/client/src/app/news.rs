//! What a player is told about the library.

use brass_rules::History;

use crate::game::agreement::Topic;
use crate::game::{Cast, Relation};
use crate::library::{Arrival, BUNDLE_LIMIT, BundleFault, MOST_GAMES, Tally, Unreadable};
use crate::scene::home;
use crate::text::{Message, changes, problems, story};
use crate::{message, t};

/// What must be said of a link or file, if anything.
pub fn arrival(arrival: Arrival, arriving: &History, cast: &Cast) -> Option<Message> {
    let relation = match arrival {
        Arrival::New => return None,
        Arrival::Declined(topic) => return Some(declined(topic, cast)),
        Arrival::Kin(relation) => relation,
    };
    Some(match relation {
        Relation::Ahead(_) | Relation::Same => return None,
        Relation::TakenBack(_) => message!("arrived-taken-back"),
        Relation::Superseded => message!("arrived-superseded"),
        Relation::Behind(moves) => message!("arrived-behind", count = moves),
        Relation::Parted(shared) => {
            let mut moves = arriving.entries().iter().filter_map(|entry| Some((entry, entry.mv.as_ref()?)));
            let Some((entry, mv)) = moves.nth(shared) else {
                let table = arriving.table();
                return Some(message!("arrived-forked-back", round = table.round(), era = table.era().id()));
            };
            let (table, told) = (&entry.table, story::moved(cast, entry, mv).spoken());
            message!("arrived-forked", move = shared + 1, round = table.round(), era = table.era().id(), told = told)
        }
    })
}

pub fn declined(topic: Topic, cast: &Cast) -> Message {
    match topic {
        Topic::Back(_) => message!("arrived-declined"),
        Topic::Change(change) => message!("proposal-declined", question = changes::question(change, cast)),
    }
}

pub fn imported(tally: &Tally) -> Message {
    let lines = [
        (tally.added > 0).then(|| t!("imported-added", count = tally.added)),
        (tally.updated > 0).then(|| t!("imported-updated", count = tally.updated)),
        (tally.known > 0).then(|| t!("imported-known", count = tally.known)),
        tally
            .unreadable
            .first()
            .map(|why| t!("imported-unreadable", count = tally.unreadable.len(), cause = bad_save(why))),
        tally.career.map(|is_whole| if is_whole { t!("imported-progress") } else { t!("imported-no-progress") }),
        (tally.cut_short > 0).then(|| t!("imported-cut-short", count = tally.cut_short)),
        (tally.left_out > 0).then(|| t!("imported-left-out", count = tally.left_out)),
    ];
    let lines: Vec<String> = lines.into_iter().flatten().collect();
    let head = if tally.cut_short + tally.left_out > 0 { t!("imported-not-all") } else { t!("imported") };
    Message::new(head, if lines.is_empty() { t!("imported-none") } else { lines.join("\n") })
}

pub fn cannot_open(why: &Unreadable) -> Message {
    let Message { head, body } = home::unreadable(why);
    match why {
        Unreadable::Later | Unreadable::CutShort => Message::new(head, body),
        Unreadable::Damaged(error) => Message::new(head, [problems::record(error), body].join("\n")),
    }
}

pub fn bad_save(why: &Unreadable) -> String {
    match why {
        Unreadable::Later => t!("file-later"),
        Unreadable::CutShort => t!("file-cut-short"),
        Unreadable::Damaged(error) => problems::record(error),
    }
}

pub fn bad_bundle(fault: BundleFault) -> String {
    match fault {
        BundleFault::TooLarge => t!("file-too-large", games = MOST_GAMES, size = BUNDLE_LIMIT >> 20),
        BundleFault::Later => t!("file-later"),
    }
}
