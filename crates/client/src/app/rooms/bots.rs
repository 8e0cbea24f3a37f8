//! Moves for the bots of every room, on screen or not. The device that acted last does so at once. The others wait in
//! line, so that one of them takes over if it has gone.

use brass_room::{Contact, Millis, RoomId};
use brass_worker::protocol::{Id, Reply, ToWorker};

use crate::app::{App, Effect};
use crate::turn::{BotFault, bot_request, checked_turn};

/// How long each device in the line has. A bot thinks for two seconds at most.
const CHANCE: Millis = 8_000;

/// The worker's present job, if it is for a room.
#[derive(Clone, Copy, PartialEq)]
pub struct Thinking {
    job: Id,
    room: RoomId,
    base: u16,
}

#[derive(Default)]
pub struct Wait {
    /// Since when this device has known the room to stand as it does.
    since: Option<Millis>,
    tries: u32,
    pub fault: Option<BotFault>,
}

impl App {
    pub(in crate::app) fn move_for_bots(&mut self) {
        let rooms: Vec<RoomId> = self.rooms.all().map(|(id, _)| id).collect();
        let dues: Vec<(Millis, RoomId)> = rooms.into_iter().filter_map(|id| Some((self.bot_due(id)?, id))).collect();
        let (now, thinking) = (self.host.millis(), self.tending.thinking);
        self.tick_by(dues.iter().map(|&(due, _)| due).filter(|&due| due > now).min());
        let mut ready = dues.iter().filter(|&&(due, _)| due <= now).map(|&(_, room)| room);
        if thinking.is_some_and(|it| ready.clone().any(|room| room == it.room) && self.base(it.room) == Some(it.base)) {
            return;
        }
        self.stop_thinking();
        let Some(room) = ready.next().filter(|_| !self.is_worker_busy()) else { return };
        let Some(sitting) = self.rooms.sitting(room) else { return };
        let wait = &mut self.tending.seen.entry(room).or_default().wait;
        match sitting.game.game().and_then(|game| bot_request(game, wait.tries)) {
            Some(request) => {
                let job = self.jobs.new_id();
                self.tending.thinking = Some(Thinking { job, room, base: sitting.base() });
                self.effects.push(Effect::Ask(ToWorker { id: job, request }));
            }
            None => wait.fault = Some(BotFault::UnknownLevel),
        }
    }

    pub(in crate::app) fn stop_thinking(&mut self) {
        self.effects.extend(self.tending.thinking.take().map(|_| Effect::StopWorker));
    }

    /// Gives the answer back if it is not for a room.
    pub(in crate::app) fn hear_room_bot(
        &mut self,
        id: Id,
        answer: Result<Reply, BotFault>,
    ) -> Option<Result<Reply, BotFault>> {
        let Some(Thinking { room, base, .. }) = self.tending.thinking.take_if(|it| it.job == id) else {
            return Some(answer);
        };
        let sitting = self.rooms.sitting(room).filter(|sitting| sitting.base() == base)?;
        let game = sitting.game.game()?;
        match answer.and_then(|reply| checked_turn(game, reply).ok_or(BotFault::Illegal)) {
            Ok(moves) => {
                if self.rooms.act(room, &sitting.turn(&moves, 0)).is_err() {
                    self.close_room(room);
                }
            }
            Err(fault) => {
                let wait = &mut self.tending.seen.entry(room).or_default().wait;
                (wait.fault, wait.tries) = (Some(fault), wait.tries + u32::from(fault != BotFault::Unstarted));
            }
        }
        None
    }

    fn base(&self, id: RoomId) -> Option<u16> {
        Some(self.rooms.sitting(id)?.base())
    }

    /// When this device is to move for a room's bot, if it is.
    fn bot_due(&mut self, id: RoomId) -> Option<Millis> {
        let member = self.rooms.get(id).filter(|member| member.is_tied())?;
        let (place, contact) = (member.room.sitting()?.place_in_line(member.device?)?, self.contact(id));
        let wait = &mut self.tending.seen.entry(id).or_default().wait;
        // Until it has caught up, it cannot know that nobody else has moved.
        wait.since = wait.since.or(Some(self.host.millis())).filter(|_| contact != Contact::Connecting);
        wait.since.filter(|_| wait.fault.is_none()).map(|since| since + CHANCE * place as Millis)
    }
}
