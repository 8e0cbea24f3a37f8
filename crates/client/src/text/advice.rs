//! What a suggested turn is, and what it does for its player.

use brass_rules::{ActionKind, Entry, Event, Id, Industry, Move, Resource, Set, Source, Table, Tile, TileKind, Vp};

use super::names::{pounds, tile, town};
use super::{List, Message, preview, story};
use crate::coach::Idea;
use crate::game::Cast;
use crate::t;

/// The first move, why it is good and all that it takes, then the move that would follow it.
pub fn hint(idea: &Idea, cast: &Cast) -> Message {
    let Message { head, body } = explained(&idea.before, &idea.steps[0], cast);
    Message::new(head, List::Sentences.of([body].into_iter().chain(second_action(idea))))
}

/// What is left to say of a hint once its first move is drafted.
pub fn drafted_hint(idea: &Idea) -> String {
    List::Sentences.of([reason(&idea.before, &idea.steps[0])].into_iter().chain(second_action(idea)))
}

/// What tells a hint from another that begins differently.
pub fn gist(idea: &Idea) -> [String; 2] {
    [title(&idea.steps[0]), reason(&idea.before, &idea.steps[0])]
}

/// A turn in a few words.
pub fn turn(steps: &[Entry]) -> String {
    List::Facts.of(steps.iter().map(title))
}

/// Each move of a turn, with what it does and all that it takes.
pub fn moves(idea: &Idea, cast: &Cast) -> Vec<Message> {
    steps(idea).map(|(before, step)| explained(before, step, cast)).collect()
}

/// The same in brief, where the map shows the rest.
pub fn reasons(idea: &Idea) -> String {
    List::Sentences.of(steps(idea).map(|(before, step)| Message::new(title(step), reason(before, step)).spoken()))
}

/// What a turn achieves that none of its moves says alone.
pub fn points(idea: &Idea, cast: &Cast) -> Vec<String> {
    let (seat, end) = (idea.seat(), idea.after());
    let rivals_beer = idea.events().find_map(|event| {
        let Event::Consumed { resource: Resource::Beer, source: Source::Tile(space), .. } = event else { return None };
        let owner = idea.before.board().tile(space).map(|it| it.owner).filter(|&owner| owner != seat)?;
        Some(t!("why-rivals-beer", name = cast.name(owner), town = town(space.town())))
    });
    let borrows_first = matches!(&idea.steps[..], [loan, then] if loan.mv.as_ref().and_then(Move::kind) == Some(ActionKind::Loan)
        && then.table.player(seat).income.level() > loan.table.player(seat).income.level());
    let moves_first = !end.is_final_round() && end.next_places() == (1..=1);
    let order = moves_first.then(|| t!("why-moves-first", money = pounds(end.player(seat).spent)));
    [rivals_beer, borrows_first.then(|| t!("why-borrows-first")), order].into_iter().flatten().collect()
}

/// Each with the table before it.
fn steps(idea: &Idea) -> impl Iterator<Item = (&Table, &Entry)> {
    std::iter::once(&idea.before).chain(idea.steps.iter().map(|step| &step.table)).zip(&idea.steps)
}

fn explained(before: &Table, step: &Entry, cast: &Cast) -> Message {
    let price = story::price(cast, step).map(|price| t!("why-takes", price = price));
    let cards = step.mv.as_ref().and_then(|mv| story::cards(mv.cards()));
    Message::new(title(step), List::Sentences.of([reason(before, step)].into_iter().chain(price).chain(cards)))
}

fn second_action(idea: &Idea) -> Option<String> {
    idea.steps.get(1).map(|second| t!("hint-second-action", move = title(second)))
}

fn title(step: &Entry) -> String {
    preview::title(step.mv.as_ref().and_then(Move::kind), &step.events, step.table.era())
}

fn reason(before: &Table, step: &Entry) -> String {
    let (after, seat) = (&step.table, step.seat);
    let (was, now) = (before.player(seat), after.player(seat));
    let (from, to) = (pounds(was.income.level()), pounds(now.income.level()));
    let built = step.events.iter().find_map(|event| match *event {
        Event::Built { space, .. } => after.board().tile(space),
        _ => None,
    });
    match (step.mv.as_ref().and_then(Move::kind), built) {
        (_, Some(built)) => build_reason(after, built),
        (Some(ActionKind::Link), _) => link_reason(before, step),
        (Some(ActionKind::Develop), _) => {
            let is_gone = |kind: TileKind| step.events.contains(&Event::Developed { kind, free: false });
            let next = Industry::all()
                .filter(|&it| was.mat.height(it) != now.mat.height(it))
                .filter_map(|it| now.mat.next(it));
            match List::And.of(next.filter(|&next| !is_gone(next)).map(tile)) {
                tiles if tiles.is_empty() => t!("why-develop"),
                tiles => t!("why-develop-uncovers", tiles = tiles),
            }
        }
        (Some(ActionKind::Sell), _) => {
            let sales = List::And.of(step.events.iter().filter_map(|event| {
                let Event::Sold { space, kind, stall } = *event else { return None };
                let (vp, scorings) = (kind.spec().vp, after.scorings_left(kind));
                let (from, buyer) = (town(space.town()), town(stall.town()));
                Some(t!("why-sale", tile = tile(kind), town = from, buyer = buyer, vp = vp, scorings = scorings))
            }));
            if now.income.level() > was.income.level() {
                t!("why-sell-raises", sales = sales, from = from, to = to)
            } else {
                t!("why-sell", sales = sales)
            }
        }
        (Some(ActionKind::Loan), _) => {
            t!("why-loan", money = pounds(now.money), from = from, to = to)
        }
        (Some(ActionKind::Scout), _) => t!("why-scout"),
        (Some(_), _) => t!("why-pass"),
        (None, _) => t!("why-forfeit", money = pounds(now.money - was.money)),
    }
}

fn build_reason(after: &Table, built: Tile) -> String {
    let (vp, scorings) = (built.kind.spec().vp, after.scorings_left(built.kind));
    match built.kind.industry() {
        _ if built.flipped => t!("why-flips-at-once", vp = vp, scorings = scorings),
        Industry::Brewery => t!("why-brewery", vp = vp, scorings = scorings),
        industry @ (Industry::Coal | Industry::Iron) => {
            t!("why-supplies", industry = industry.id(), vp = vp, scorings = scorings)
        }
        _ => t!("why-ware", vp = vp, scorings = scorings),
    }
}

fn link_reason(before: &Table, step: &Entry) -> String {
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
        return t!("why-link", points = points, now = now, later = later);
    }
    let towns = List::And.of(new.iter().map(town));
    t!("why-link-grows", towns = towns, points = points, now = now, later = later)
}
