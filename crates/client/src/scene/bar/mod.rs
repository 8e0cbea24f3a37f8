//! The bar, which asks every question and takes every confirmation.

mod chips;
mod consequences;
mod drafting;
mod notice;
mod overlay;
mod parts;
mod waiting;

pub use self::parts::{Bar, Chip, Consequence, Primary, Skip, Tone};
use super::log;
use crate::message;
use crate::mode::{OpenGame, Play, Question};
use crate::turn::{Stage, TurnIntent};

impl Bar {
    pub fn of(game: &OpenGame) -> Self {
        let (turn, seat) = (game.turn(), game.table().to_move().unwrap_or_default());
        let mut bar = match (game.viewer().overlay(), game.as_play().and_then(Play::question), turn.stage()) {
            (Some(shown), ..) => return overlay::bar(game, shown),
            (_, Some(Question::Seats(seats)), _) => return waiting::claiming(turn, seats),
            (_, Some(Question::TakeBack(request)), _) => return waiting::voting(turn, request),
            (.., Stage::Drafting(draft)) => drafting::bar(draft, game.cast()),
            (.., Stage::Complete) => drafting::complete(turn, seat),
            (.., Stage::HandOver | Stage::Scoring) => waiting::hand_over(game, seat),
            (.., Stage::Waiting) => waiting::elsewhere(game, seat),
            (.., Stage::Bot(bot)) => waiting::bot(turn, seat, bot),
            (.., &Stage::Peeking(seat)) => waiting::peeking(turn, seat),
        };
        bar.colour.get_or_insert(game.cast().colour(seat));
        bar.spoken = log::news(game);
        bar.hint = game.can_ask_for_hint() && !turn.has_draft();
        if !game.shows_projection() {
            bar.consequences.retain(|consequence| consequence.icon != "vp");
        }
        if let Some(lesson) = game.as_lesson() {
            // Turn order has a lesson of its own, and only one button at a time may lead on.
            bar.consequences.retain(|consequence| consequence.icon != "order");
            bar.primary.take_if(|_| matches!(turn.stage(), Stage::Complete) && !lesson.awaits(TurnIntent::EndTurn));
            bar.then.take_if(|_| bar.primary.is_none());
        }
        if let Some(held) = turn.card_held_up() {
            bar.message = message!("card-held-up", count = held.sites.len());
            bar.colour = turn.hand().map(|(holder, _)| game.cast().colour(holder));
        }
        if let Some(notice) = turn.notice() {
            notice::tell(&mut bar, notice, game);
        }
        bar
    }
}
