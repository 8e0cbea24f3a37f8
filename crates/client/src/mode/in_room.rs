//! A game in a room: what its screen knows of the room, and how it keeps up with it.

use brass_room::Contact;
use brass_rules::share::Shared;
use brass_rules::{Seat, Set};

use super::{Mode, OpenGame, Viewer};
use crate::turn::BotFault;

#[derive(Clone, Debug, PartialEq)]
pub struct InRoom {
    pub contact: Contact,
    /// This device has written something that no relay is known to hold.
    pub has_unsent: bool,
    /// The seats that it holds, and those that it has asked another device for.
    pub seats: Set<Seat>,
    pub asked: Set<Seat>,
    /// The people's seats that no device holds.
    pub vacant: Set<Seat>,
    pub is_table: bool,
    pub has_rematch: bool,
    /// The game has been taken out of it. Only a watcher stays to see that.
    pub is_closed: bool,
    /// Why it could not move for the bot.
    pub bot_fault: Option<BotFault>,
}

impl OpenGame {
    pub fn room(&self) -> Option<&InRoom> {
        self.as_play()?.room()
    }

    /// Takes how the room stands and, if that has changed, its game. Whatever is being looked at stays, if it can.
    pub fn follow(&mut self, room: InRoom, latest: Option<Shared>) {
        let is_looking = self.viewer.overlay().is_some() || self.scoring().is_some();
        let Mode::Play(play) = &mut self.mode else { return };
        let length = play.turn.history().entries().len();
        let has_parted = play.follow(room, latest, is_looking);
        if has_parted || play.turn.history().entries().len() != length {
            (self.advice, self.review) = (None, None);
        }
        if has_parted {
            self.viewer = Viewer::default();
        }
    }
}
