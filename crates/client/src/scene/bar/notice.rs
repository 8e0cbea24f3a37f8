//! What the bar says of a tap that changed nothing.

use brass_rules::{ActionKind, Refusal, Table};

use super::parts::{Bar, Consequence, Tone};
use crate::learn::rule::Rule;
use crate::message;
use crate::mode::OpenGame;
use crate::scene::board::Pieces;
use crate::text::{Message, refusals};
use crate::turn::{Composer, Notice, Obstacle, Target};

/// The draft and its buttons stay as they are.
pub fn tell(bar: &mut Bar, notice: Notice, game: &OpenGame) {
    let only_looking = bar.tone == Tone::Idle && is_only_looking(notice, game.table());
    let (message, refused) = match (notice.refusal, description(notice, game)) {
        (Some(refusal @ Refusal::TurnComplete), Some(piece)) if is_only_looking(notice, game.table()) => {
            (Message::new(refusals::refusal(refusal).head, piece.spoken()), false)
        }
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

fn reason(refusal: Refusal, target: Option<Target>, composer: Option<&Composer>) -> (Message, Rule) {
    let obstacle = match composer.zip(target) {
        Some((composer, Target::Card(_))) if composer.action() == Some(ActionKind::Scout) => {
            return (message!("no-fourth-card"), Rule::A2);
        }
        Some((composer, target)) => composer.obstacle(target, refusal),
        None => Obstacle::Here(refusal),
    };
    let message = match obstacle {
        Obstacle::Here(refusal) => refusals::refusal(refusal),
        Obstacle::Everywhere(nearest) => refusals::everywhere(nearest),
        Obstacle::WithBeer(_) => message!("nowhere-coal-and-beer"),
    };
    (message, Rule::behind(obstacle.refusal()))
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
