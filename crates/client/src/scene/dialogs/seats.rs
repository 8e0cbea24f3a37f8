//! Handing a seat to a bot, taking it back, and ending the game early.

use brass_bots::Level;
use brass_rules::{Seat, Set};

use crate::command::Dialog;
use crate::game::agreement::may_ask;
use crate::game::proposal::Change;
use crate::game::{Colour, Player};
use crate::mode::{OpenGame, PlayIntent};
use crate::scene::control::Button;
use crate::t;
use crate::text::Message;

/// Who stands in, unless another is chosen.
pub const USUAL_STAND_IN: Player = Player::bot(Level::Hard);
const STAND_INS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

#[derive(Clone, Debug, PartialEq)]
pub struct SeatsDialog {
    pub rows: Vec<(Colour, Message, Option<Button>)>,
    pub levels: Vec<Button>,
    pub end: Option<Button>,
}

impl SeatsDialog {
    pub fn of(game: &OpenGame, stand_in: Player) -> Self {
        let (turn, cast, own) = (game.turn(), game.cast(), game.turn().own_seats());
        let offer = |change, button: Button| may_ask(turn.shared(), change, own).then_some(button);
        let row = |seat: Seat| {
            let (leave, come_back) = (Change::StandIn(Set::of(seat), stand_in), Change::Return(Set::of(seat)));
            let (state, button) = match cast.player(seat) {
                Player::Person if own.contains(seat) => {
                    (t!("seat-here"), offer(leave, Button::new(t!("seat-hand-over"), Dialog::ConfirmChange(leave))))
                }
                Player::Person => {
                    (t!("seat-taken"), offer(leave, Button::new(t!("seat-gone-quiet"), Dialog::ConfirmChange(leave))))
                }
                bot => (
                    t!("seat-stood-in", level = bot.level_id()),
                    offer(come_back, Button::new(t!("seat-take-back"), PlayIntent::Propose(come_back))),
                ),
            };
            (cast.colour(seat), Message::new(cast.name(seat).to_owned(), state), button)
        };
        let level =
            |bot: Player| Button::option(t!("level", level = bot.level_id()), bot == stand_in, Dialog::Seats(bot));
        Self {
            rows: cast.people().iter().map(row).collect(),
            levels: STAND_INS.map(Player::bot).map(level).into(),
            end: offer(Change::End, Button::new(t!("end-game"), Dialog::ConfirmChange(Change::End))),
        }
    }
}
