//! The game on screen: one of three modes, each around the turn machine, and the ways of looking at any of them.

mod advice;
mod analysis;
mod branch;
mod in_room;
mod intent;
pub(crate) mod lesson;
mod play;
mod replay;
pub mod tips;
mod viewer;

use brass_rules::share::Shared;
use brass_rules::{Header, History, Seat, Set, Table};
use brass_worker::protocol::{Reply, Request};

pub use self::advice::{Advisor, Costly, Findings, Idea, Review};
pub use self::analysis::Analysis;
pub use self::in_room::InRoom;
pub use self::intent::{AdviceIntent, Effect, Intent, LessonIntent, PlayIntent, ViewIntent};
pub use self::lesson::{Lesson, Objection};
pub use self::play::{Play, Question};
pub use self::viewer::{Overlay, Page, Stride, Viewer};
use crate::game::{Cast, tags};
use crate::settings::HandOrder;
use crate::turn::{Beat, BotFault, Turn, TurnIntent};

#[derive(Clone, Debug)]
pub enum Mode {
    Play(Play),
    Lesson(Lesson),
    Analysis(Analysis),
}

/// What the game is waiting for. Each names the length of the history, so one that is overtaken is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Think { at: usize },
    Pause { at: usize, beat: Beat },
    Hint { at: usize },
    Review,
}

impl Job {
    pub fn is_for_worker(self) -> bool {
        !matches!(self, Self::Pause { .. })
    }
}

#[derive(Clone, Debug)]
pub struct OpenGame {
    mode: Mode,
    viewer: Viewer,
    advisor: Advisor,
    hand_order: HandOrder,
}

impl From<Mode> for OpenGame {
    fn from(mode: Mode) -> Self {
        Self { mode, viewer: Viewer::default(), advisor: Advisor::default(), hand_order: HandOrder::default() }
    }
}

impl OpenGame {
    /// A game to play or to watch. `claimed` are the seats played on this device, if it is played by link.
    pub fn play(shared: impl Into<Shared>, claimed: Set<Seat>) -> Self {
        Mode::Play(Play::new(shared.into(), claimed)).into()
    }

    pub fn as_play(&self) -> Option<&Play> {
        if let Mode::Play(play) = &self.mode { Some(play) } else { None }
    }

    pub fn as_lesson(&self) -> Option<&Lesson> {
        if let Mode::Lesson(lesson) = &self.mode { Some(lesson) } else { None }
    }

    pub fn as_analysis(&self) -> Option<&Analysis> {
        if let Mode::Analysis(analysis) = &self.mode { Some(analysis) } else { None }
    }

    pub fn turn(&self) -> &Turn {
        match &self.mode {
            Mode::Play(Play { turn, .. })
            | Mode::Lesson(Lesson { turn, .. })
            | Mode::Analysis(Analysis { turn, .. }) => turn,
        }
    }

    pub(crate) fn turn_mut(&mut self) -> &mut Turn {
        match &mut self.mode {
            Mode::Play(Play { turn, .. })
            | Mode::Lesson(Lesson { turn, .. })
            | Mode::Analysis(Analysis { turn, .. }) => turn,
        }
    }

    pub fn viewer(&self) -> &Viewer {
        &self.viewer
    }

    pub fn advisor(&self) -> &Advisor {
        &self.advisor
    }

    pub fn hand_order(&self) -> HandOrder {
        self.hand_order
    }

    pub fn sort_hands(&mut self, order: HandOrder) {
        self.hand_order = order;
    }

    pub fn header(&self) -> &Header {
        self.turn().header()
    }

    pub fn history(&self) -> &History {
        self.turn().history()
    }

    pub fn table(&self) -> &Table {
        self.turn().table()
    }

    pub fn cast(&self) -> &Cast {
        self.turn().cast()
    }

    pub fn shows_projection(&self) -> bool {
        tags::shows_projection(self.header())
    }

    pub fn can_undo(&self) -> bool {
        match &self.mode {
            Mode::Play(play) => play.turn.has_open_work() || play.last_own_turn().is_some(),
            Mode::Lesson(lesson) => lesson.turn.has_open_work(),
            Mode::Analysis(analysis) => analysis.can_undo(),
        }
    }

    /// Whether a tap on the map does the same wherever it lands: it skips the bots, or brings the draft back.
    pub fn takes_any_tap_alike(&self) -> bool {
        match self.viewer.overlay() {
            None => self.turn().is_skippable() && self.scoring().is_none(),
            Some(Overlay::Hint(_)) => false,
            Some(_) => !(self.replayed().is_some() && self.turn().is_over()),
        }
    }

    pub fn can_hide_hand(&self) -> bool {
        self.as_play().is_some() && self.turn().hand().is_some() && self.room().and(self.turn().resident()).is_none()
    }

    pub fn can_ask_for_hint(&self) -> bool {
        let allowed = match &self.mode {
            Mode::Play(play) => play.allows_hints(),
            // A lesson would refuse the expert's move.
            Mode::Lesson(_) => false,
            // Hints here would escape the real game's setting and its log.
            Mode::Analysis(analysis) => !analysis.made_up,
        };
        allowed && self.turn().composer().is_some()
    }

    pub fn update(&mut self, intent: Intent) -> Vec<Effect> {
        self.changing(|game| {
            game.turn_mut().clear_feedback();
            match (intent, &mut game.mode) {
                (Intent::Turn(intent), _) => return game.route_turn(intent),
                (Intent::View(view), mode) => {
                    if let Mode::Lesson(lesson) = mode {
                        lesson.note_press(intent);
                    }
                    game.view(view);
                }
                (Intent::Advice(intent), _) => game.advise(intent),
                (Intent::Play(intent), Mode::Play(play)) => {
                    if intent.changes_who_acts() {
                        game.viewer = Viewer::default();
                    }
                    return play.update(intent);
                }
                (Intent::Lesson(intent), Mode::Lesson(lesson)) => {
                    game.viewer = Viewer::default();
                    lesson.update(intent);
                }
                (Intent::Play(_) | Intent::Lesson(_), _) => {}
            }
            None
        })
    }

    /// While the screen shows something else, a bot may think but not move.
    pub fn job(&self) -> Option<Job> {
        let (turn, at) = (self.turn(), self.history().entries().len());
        match (turn.beat(), self.viewer.overlay()) {
            _ if turn.is_bot_thinking() => Some(Job::Think { at }),
            (Some(beat), None) if self.scoring().is_none() || beat == Beat::Scoring => Some(Job::Pause { at, beat }),
            (_, Some(Overlay::Hint(_))) if self.advisor.hints().is_none() => Some(Job::Hint { at }),
            _ => matches!(self.advisor.review(), Review::Running(_)).then_some(Job::Review),
        }
    }

    pub fn request(&self) -> Option<Request> {
        let record = || self.turn().game().map(brass_rules::record::write);
        match self.job()? {
            Job::Think { .. } => self.turn().bot_request(),
            Job::Hint { .. } => record().map(Request::Hints),
            Job::Review => record().map(Request::Review),
            Job::Pause { .. } => None,
        }
    }

    /// Takes the worker's answer, unless the game has gone on without it. It plays no move.
    pub fn hear(&mut self, job: Job, answer: Result<Reply, BotFault>) {
        let Some(game) = self.turn().game().filter(|_| self.job() == Some(job)).cloned() else { return };
        match job {
            Job::Think { .. } => self.turn_mut().hear_bot(answer),
            Job::Hint { .. } => self.advisor.hear_hints(&game, answer),
            Job::Review => self.advisor.hear_review(&game, answer),
            Job::Pause { .. } => {}
        }
    }

    /// Goes on after a pause, unless the game has gone on without it.
    pub fn wake(&mut self, job: Job) -> Vec<Effect> {
        if self.job() != Some(job) {
            return Vec::new();
        }
        self.changing(|game| game.turn_mut().step_bot().map(Effect::Sound))
    }

    pub fn leave_bots_to_other_tab(&mut self) {
        self.turn_mut().leave_bots_to_other_tab();
    }

    /// The other devices have yet to hear that a take-back was carried out.
    pub fn owe_answer(&mut self) {
        if let Mode::Play(play) = &mut self.mode {
            play.owe_answer();
        }
    }

    /// Makes a change, and does what follows from any.
    fn changing(&mut self, change: impl FnOnce(&mut Self) -> Option<Effect>) -> Vec<Effect> {
        let stored = |game: &Self| (game.history().entries().len(), game.turn().seating(), game.header().clone());
        let before = stored(self);
        let effect = change(self);
        if let Mode::Lesson(lesson) = &mut self.mode {
            lesson.prompt_rival();
        }
        if self.history().entries().len() != before.0 {
            self.advisor = Advisor::default();
        }
        (stored(self) != before).then_some(Effect::Save).into_iter().chain(effect).collect()
    }

    /// What is on screen over the turn has the first say.
    fn route_turn(&mut self, intent: TurnIntent) -> Option<Effect> {
        let intent = self.intercept(intent)?;
        match &mut self.mode {
            Mode::Play(play) => play.take_turn(intent),
            Mode::Lesson(lesson) => lesson.take_turn(intent).map(Effect::Sound),
            Mode::Analysis(analysis) => analysis.take_turn(intent).map(Effect::Sound),
        }
    }

    fn advise(&mut self, intent: AdviceIntent) {
        match intent {
            AdviceIntent::Hint(rank) if self.can_ask_for_hint() => {
                self.advisor.forget_failure();
                self.viewer.show(Some(Overlay::Hint(rank)));
                if let Mode::Play(play) = &mut self.mode {
                    play.log_hint();
                }
            }
            AdviceIntent::Review(wanted) if !self.turn().has_secrets() => self.advisor.want_review(wanted),
            AdviceIntent::Hint(_) | AdviceIntent::Review(_) => {}
        }
    }
}
