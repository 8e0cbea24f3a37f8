//! What a suggested turn is, and what it does for its player.

use brass_rules::{ActionKind, Entry, Event, Id, Industry, Move, Set, Table, Tile, Vp};

use super::names::{pounds, tile, town};
use super::{List, Message, preview, story};
use crate::t;

/// The first move and why it is good, then the move that would follow it.
pub fn hint(before: &Table, steps: &[Entry]) -> Message {
    let Some(first) = steps.first() else { return Message::default() };
    let cards = first.mv.as_ref().and_then(|mv| story::cards(mv.cards()));
    let second = steps.get(1).map(|second| t!("hint-second-action", move = title(second)));
    Message::new(
        title(first),
        List::Sentences.of([reason("this", before, first)].into_iter().chain(cards).chain(second)),
    )
}

/// A turn in a few words.
pub fn turn(steps: &[Entry]) -> String {
    List::Facts.of(steps.iter().map(title))
}

/// A sentence for each move of a turn.
pub fn reasons(before: &Table, steps: &[Entry]) -> Vec<String> {
    let befores = std::iter::once(before).chain(steps.iter().map(|step| &step.table));
    let subjects: &[&str] = if steps.len() > 1 { &["first", "second"] } else { &["only"] };
    subjects.iter().zip(befores.zip(steps)).map(|(subject, (before, step))| reason(subject, before, step)).collect()
}

fn title(step: &Entry) -> String {
    preview::title(step.mv.as_ref().and_then(Move::kind), &step.events, step.table.era())
}

fn reason(subject: &str, before: &Table, step: &Entry) -> String {
    let (after, seat) = (&step.table, step.seat);
    let (was, now) = (before.player(seat), after.player(seat));
    let (from, to) = (pounds(was.income.level()), pounds(now.income.level()));
    let built = step.events.iter().find_map(|event| match *event {
        Event::Built { space, .. } => after.board().tile(space),
        _ => None,
    });
    match (step.mv.as_ref().and_then(Move::kind), built) {
        (_, Some(built)) => build_reason(subject, after, built),
        (Some(ActionKind::Link), _) => link_reason(subject, before, step),
        (Some(ActionKind::Develop), _) => {
            let changed = |industry| now.mat.next(industry).filter(|&next| was.mat.next(industry) != Some(next));
            match List::And.of(Industry::all().filter_map(changed).map(tile)) {
                tiles if tiles.is_empty() => t!("why-develop", subject = subject),
                tiles => t!("why-develop-uncovers", subject = subject, tiles = tiles),
            }
        }
        (Some(ActionKind::Sell), _) => {
            let tiles = List::And.of(step.events.iter().filter_map(|event| match *event {
                Event::Sold { space, kind, .. } => {
                    Some(t!("tile-in-town", tile = tile(kind), town = town(space.town())))
                }
                _ => None,
            }));
            let vp = after.projected_vp(seat) - before.projected_vp(seat);
            if now.income.level() > was.income.level() {
                t!("why-sell-raises", subject = subject, tiles = tiles, vp = vp, from = from, to = to)
            } else {
                t!("why-sell", subject = subject, tiles = tiles, vp = vp)
            }
        }
        (Some(ActionKind::Loan), _) => {
            t!("why-loan", subject = subject, money = pounds(now.money), from = from, to = to)
        }
        (Some(ActionKind::Scout), _) => t!("why-scout", subject = subject),
        (Some(_), _) => t!("why-pass", subject = subject),
        (None, _) => t!("why-forfeit", subject = subject, money = pounds(now.money - was.money)),
    }
}

fn build_reason(subject: &str, after: &Table, built: Tile) -> String {
    let (vp, scorings) = (built.kind.spec().vp, after.scorings_left(built.kind));
    match built.kind.industry() {
        _ if built.flipped => t!("why-flips-at-once", subject = subject, vp = vp, scorings = scorings),
        Industry::Brewery => t!("why-brewery", subject = subject, vp = vp, scorings = scorings),
        industry @ (Industry::Coal | Industry::Iron) => {
            t!("why-supplies", subject = subject, industry = industry.id(), vp = vp, scorings = scorings)
        }
        _ => t!("why-ware", subject = subject, vp = vp, scorings = scorings),
    }
}

fn link_reason(subject: &str, before: &Table, step: &Entry) -> String {
    let board = step.table.board();
    let routes = board.links_of(step.seat) - before.board().links_of(step.seat);
    let now: Vp = routes.iter().map(|route| board.link_value(route)).sum();
    let later: Vp = routes.iter().map(|route| board.link_potential(route)).sum();
    let points = match (now, later) {
        (_, 0) => "none",
        (0, _) => "later",
        _ if later > now => "more",
        _ => "now",
    };
    let towns = routes.iter().flat_map(|route| route.touches()).copied();
    let new: Set<_> = towns.filter(|&town| !before.board().network(step.seat).contains(town)).collect();
    if new.is_empty() {
        return t!("why-link", subject = subject, points = points, now = now, later = later);
    }
    let towns = List::And.of(new.iter().map(town));
    t!("why-link-grows", subject = subject, towns = towns, points = points, now = now, later = later)
}
