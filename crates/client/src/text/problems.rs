//! What is wrong with a name, a record, a link or an invitation.

use brass_rules::record::{self, Cause, Expected};
use brass_rules::share::{self, Fault};
use brass_rules::{BadName, Name, Refusal};

use super::{names, refusals};
use crate::t;

pub fn name(name: BadName) -> String {
    match name {
        BadName::Empty => t!("bad-name-empty"),
        BadName::TooLong => t!("bad-name-long", limit = Name::LIMIT),
        BadName::Control => t!("bad-name-control"),
    }
}

pub fn record(error: &record::Error) -> String {
    match error.cause {
        Cause::TooLarge | Cause::NotARecord | Cause::Link(_) => cause(&error.cause),
        _ => t!("record-at-line", line = error.line, cause = cause(&error.cause)),
    }
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::TooLarge => t!("record-too-large", size = record::SIZE_LIMIT / 1024),
        Cause::NotText => t!("record-not-text"),
        Cause::NotARecord => t!("record-not-one", version = record::VERSION),
        Cause::LaterVersion(version) => t!("record-later", version = version),
        Cause::PlayerCount(players) => t!("record-player-count", count = *players),
        Cause::Name(bad) => name(*bad),
        Cause::Seed(_) => t!("bad-seed"),
        Cause::Repeated(key) => t!("record-repeated", key = key.to_string()),
        Cause::NoDeal(key) => t!("record-no-deal", key = key.to_string()),
        Cause::Merchants(tiles) => t!("record-merchants", tiles = tiles.to_string()),
        Cause::Deck(deck) => {
            t!("record-deck", found = deck.found, card = names::card(deck.card), expected = deck.expected)
        }
        Cause::HeaderAfterMoves => t!("record-header-late"),
        Cause::Unexpected(wanted, found) => t!("record-unexpected", wanted = expected(*wanted), found = found),
        Cause::Missing(wanted) => t!("record-missing", wanted = expected(*wanted)),
        Cause::Illegal(refusal) => illegal(*refusal),
        Cause::Ambiguous { moves, more } => {
            let lines: Vec<String> = moves.iter().map(ToString::to_string).chain(more.then(|| "…".into())).collect();
            t!("record-ambiguous", moves = lines.join("\n"))
        }
        Cause::Link(fault) => link(fault),
        Cause::TooVague => t!("record-vague"),
        _ => t!("record-unreadable"),
    }
}

pub fn link(fault: &Fault) -> String {
    match *fault {
        Fault::CutShort => t!("link-cut-short"),
        Fault::Altered => t!("link-altered"),
        Fault::LowerCased => t!("link-lower-cased"),
        Fault::TooLarge => t!("link-too-large", limit = share::SIZE_LIMIT),
        Fault::LaterVersion(version) => t!("link-later", version = version),
        Fault::Illegal { number, refusal } => t!("link-illegal", move = number, cause = illegal(refusal)),
        _ => t!("link-unreadable"),
    }
}

pub fn invitation(fault: brass_room::Fault) -> String {
    match fault {
        brass_room::Fault::CutShort => t!("link-cut-short"),
        brass_room::Fault::Later => t!("invitation-later"),
        brass_room::Fault::BadRelay => t!("invitation-bad-relay"),
        brass_room::Fault::TooLarge => t!("invitation-too-large"),
        brass_room::Fault::Garbled | brass_room::Fault::Forged | brass_room::Fault::ReadOnly => t!("link-altered"),
    }
}

fn illegal(refusal: Refusal) -> String {
    t!("record-illegal", reason = refusals::refusal(refusal).spoken())
}

fn expected(wanted: Expected) -> &'static str {
    match wanted {
        Expected::HeaderLine => "header-line",
        Expected::Move => "move",
        Expected::Industry => "industry",
        Expected::Space => "space",
        Expected::Route => "route",
        Expected::Stall => "stall",
        Expected::Source => "source",
        Expected::Card => "card",
        Expected::CardOption => "card-option",
        Expected::ThreeCards => "three-cards",
        Expected::Option => "option",
        Expected::Variant => "variant",
        Expected::MerchantTown => "merchant-town",
        Expected::MerchantTile => "merchant-tile",
        Expected::Text => "text",
        _ => "other",
    }
}
