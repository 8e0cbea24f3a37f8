//! What the bar says of a tap that changed nothing.

use brass_rules::{ActionKind, Refusal, Table};

use super::parts::{Bar, Consequence, Tone};
use crate::learn::rule::Rule;
use crate::message;
use crate::mode::OpenGame;
use crate::scene::board::Pieces;
use crate::text::{Message, refusals};
use crate::turn::{Composer, Notice, Target};

/// The draft and its buttons stay as they are.
pub fn tell(bar: &mut Bar, notice: Notice, game: &OpenGame) {
    let only_looking = bar.tone == Tone::Idle && is_only_looking(notice, game.table());
    let (message, refused) = match (notice.refusal, description(notice, game)) {
        (Some(refusal), description) if description.is_none() || !only_looking => {
            let (message, rule) = reason(refusal, notice.target, game.turn().composer());
            bar.rule = Some(rule);
            (message, true)
        }
        (_, Some(description)) => (description, false),
        (_, None) => return,
    };
    // A move that can be confirmed must still say what it is, and keep its warnings.
    if bar.tone == Tone::Confirming {
        bar.consequences.retain(|consequence| consequence.warning);
        bar.consequences.push(Consequence { icon: "close", text: message.spoken(), warning: true });
    } else {
        bar.consequences.clear();
        (bar.message, bar.refused, bar.describing) = (message, refused, !refused);
    }
}

/// What the piece that was tapped is.
pub fn description(notice: Notice, game: &OpenGame) -> Option<Message> {
    Pieces::of(game).describe(notice.target?)
}

/// Where no place was chosen, the rules name one of the many that fail. That would only puzzle.
fn reason(refusal: Refusal, target: Option<Target>, composer: Option<&Composer>) -> (Message, Rule) {
    let sited = composer.is_some_and(|composer| composer.plan().space().is_some());
    let scouting = composer.is_some_and(|composer| composer.action() == Some(ActionKind::Scout));
    let message = match target {
        Some(Target::Card(_)) if scouting => return (message!("no-fourth-card"), Rule::A2),
        Some(Target::Action(_) | Target::More) => refusals::everywhere(refusal),
        Some(Target::Stack(_) | Target::Card(_)) if !sited => refusals::everywhere(refusal),
        _ => refusals::refusal(refusal),
    };
    (message, Rule::behind(refusal))
}

/// With no draft, a tap on a piece asks what it is, unless it is a ware that its owner wants to sell.
fn is_only_looking(notice: Notice, table: &Table) -> bool {
    let failed_sale = matches!(notice.refusal, Some(Refusal::NoBuyerConnected(..) | Refusal::NoBeer { .. }));
    match notice.target {
        Some(Target::Space(space)) => table.board().tile(space).is_some() && !failed_sale,
        Some(Target::Route(route)) => table.board().link(route).is_some(),
        _ => true,
    }
}
