//! The bar, which asks every question and takes every confirmation.

mod asking;
mod chips;
mod consequences;
mod drafting;
mod drill;
mod notice;
mod overlay;
mod parts;
mod room;
mod waiting;

pub use self::parts::{Bar, Chip, Consequence, Primary, Skip, Tone};
use super::{Control, Look, log};
use crate::game::proposal::Change;
use crate::mode::{OpenGame, Play, PlayIntent, Question};
use crate::text::advice;
use crate::turn::{Stage, TurnIntent};
use crate::{message, t};

impl Bar {
    pub fn of(game: &OpenGame) -> Self {
        let mut bar = Self::for_stage(game);
        // Beside a hand, a phone has no room for the brass button. And a question from afar must not come up under a
        // finger that is on its way to Confirm.
        if let Some(Primary { control, label, .. }) = bar.primary.take_if(|_| bar.tone == Tone::Waiting) {
            let control = Some(Control { look: Look::Lit, ..control });
            bar.chips.insert(0, Chip { text: label, control, ..Chip::default() });
        }
        bar
    }

    fn for_stage(game: &OpenGame) -> Self {
        let (turn, seat) = (game.turn(), game.table().to_move().unwrap_or_default());
        let drill = game.as_drill().filter(|_| game.viewer().overlay().is_none());
        if let Some(bar) = drill.and_then(|drill| drill::verdict(game, drill)) {
            return bar;
        }
        let mut bar = match (game.viewer().overlay(), game.as_play().and_then(Play::question), turn.stage()) {
            (Some(shown), ..) => return overlay::bar(game, shown),
            (_, Some(Question::Seats(seats)), _) => return asking::claiming(game, seats),
            (_, Some(Question::Poll(poll)), _) => return asking::voting(game, poll),
            (_, Some(Question::Ended), _) => return asking::ended(game),
            (.., Stage::Drafting(draft)) => drafting::bar(draft, game.cast()),
            (.., Stage::Complete) => drafting::complete(turn, seat),
            (.., Stage::HandOver | Stage::Scoring) => waiting::hand_over(game, seat),
            (.., Stage::Waiting) => match game.room() {
                Some(in_room) => room::elsewhere(game, in_room, seat),
                None => waiting::elsewhere(game, seat),
            },
            (.., Stage::Bot(bot)) => waiting::bot(turn, seat, bot),
            (.., &Stage::Peeking(seat)) => waiting::peeking(turn, seat),
        };
        bar.colour.get_or_insert(game.cast().colour(seat));
        if turn.local_seats().is_empty() && !turn.own_seats().is_empty() && !turn.is_over() {
            let come_back = PlayIntent::Propose(Change::Return(turn.own_seats()));
            bar.chips.insert(0, Chip::button("undo", t!("seat-take-back"), come_back));
        }
        bar.spoken = log::news(game);
        bar.hint = game.can_ask_for_hint() && !turn.has_draft();
        drill.into_iter().for_each(|drill| drill::while_trying(&mut bar, game, drill));
        let hinted = game.drafted_hint().map(advice::drafted_hint);
        bar.consequences.extend(hinted.map(|text| Consequence { icon: "hint", text, warning: false }));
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
