//! Runs what the game is waiting for: the worker's thinking, and the pauses between bots' moves.
//!
//! Each new job gets a new id, and whatever comes back under an old one is dropped. So undoing, leaving or
//! following another tab needs no code of its own to cancel anything.

use brass_worker::protocol::{Id, Reply, ToWorker};

use super::{App, Effect};
use crate::mode::{Job, OpenGame};
use crate::scene::board::motion;
use crate::settings::Pace;
use crate::turn::{Beat, BotFault, TurnIntent};

#[derive(Default)]
pub struct Jobs {
    /// The last that was given out, and that of the job that is running.
    last_id: Id,
    id: Id,
    /// With the count of games opened, since two games can wait for the same thing.
    running: Option<(u32, Job)>,
}

impl Jobs {
    pub fn new_id(&mut self) -> Id {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }
}

impl App {
    pub(super) fn is_worker_busy(&self) -> bool {
        self.jobs.running.is_some_and(|(_, job)| job.is_for_worker())
    }

    pub(super) fn run_job(&mut self) {
        if matches!(self.wanted_job(), Some(Job::Pause { beat: Beat::BeforeMove | Beat::AfterMove, .. }))
            && self.settings.pace == Pace::Instant
        {
            self.play(TurnIntent::Skip);
        }
        let wanted = self.wanted_job().map(|job| (self.openings, job));
        if self.jobs.running == wanted {
            return;
        }
        if self.is_worker_busy() {
            self.effects.push(Effect::StopWorker);
        }
        let id = self.jobs.new_id();
        (self.jobs.id, self.jobs.running) = (id, wanted);
        // The game on screen comes before any room's bot.
        if self.is_worker_busy() {
            self.stop_thinking();
        }
        let effect = self.game().zip(wanted).and_then(|(game, (_, job))| match job {
            Job::Pause { beat, .. } => Some(Effect::Wait(id, pause(self.settings.pace, game, beat))),
            _ => game.request().map(|request| Effect::Ask(ToWorker { id, request })),
        });
        self.effects.extend(effect);
    }

    /// Nothing moves behind a dialog, except in a room, which does not wait for this device.
    fn wanted_job(&self) -> Option<Job> {
        let game = self.game()?;
        game.job().filter(|job| job.is_for_worker() || self.dialog.is_none() || game.room().is_some())
    }

    pub(super) fn hear_worker(&mut self, id: Id, answer: Result<Reply, BotFault>) {
        let Some(answer) = self.hear_room_bot(id, answer) else { return };
        let Some((_, job)) = self.jobs.running.filter(|(_, job)| self.jobs.id == id && job.is_for_worker()) else {
            return;
        };
        let is_last = answer.as_ref().map_or(true, Reply::is_last);
        if is_last {
            self.jobs.running = None;
        }
        if let Some(open) = &mut self.open {
            open.shown().hear(job, answer);
        }
        match job {
            Job::Review => self.keep_review(),
            Job::Judge => self.note_puzzle(),
            _ => {}
        }
    }

    pub(super) fn wake(&mut self, id: Id) {
        let is_current = self.jobs.id == id;
        if let Some((_, job)) = self.jobs.running.take_if(|_| is_current) {
            self.change_game(|game| game.wake(job));
        }
    }
}

/// In milliseconds. A move's sentence is there to be read while its pieces travel, and for a while after.
fn pause(pace: Pace, game: &OpenGame, beat: Beat) -> u32 {
    let reading = match pace {
        Pace::Slow => 2400,
        Pace::Normal => 1000,
        Pace::Fast => 300,
        Pace::Instant => 0,
    };
    match beat {
        Beat::BeforeMove => reading / 4,
        Beat::AfterMove => motion::end(&motion::cues(game.turn())) + reading,
        Beat::Skipped => 0,
        Beat::Scoring => 10_000,
    }
}
