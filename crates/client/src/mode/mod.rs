//! The game on screen: one of four modes, each around the turn machine, and the ways of looking at any of them.

mod advice;
mod analysis;
mod branch;
mod drill;
mod in_room;
mod intent;
pub(crate) mod lesson;
mod play;
mod replay;
mod review;
pub mod tips;
mod variations;
mod viewer;

use brass_rules::share::Shared;
use brass_rules::{Header, History, Seat, Set, Table};
use brass_worker::protocol::{Reply, Request};

pub use self::advice::{Advice, Hint};
pub use self::analysis::{Analysis, Help};
pub use self::drill::{Drill, DrillStage, Origin};
pub use self::in_room::InRoom;
pub use self::intent::{
    AdviceIntent, AnalysisIntent, DrillIntent, Effect, Intent, LessonIntent, PlayIntent, ViewIntent,
};
pub use self::lesson::{Lesson, Objection};
pub use self::play::{Play, Question};
pub use self::review::{Review, Work};
pub use self::variations::{Branch, Variations};
pub use self::viewer::{Overlay, Page, Stride, Viewer};
use crate::game::{Cast, tags};
use crate::settings::HandOrder;
use crate::turn::{Beat, BotFault, Turn, TurnIntent};

#[derive(Clone, Debug)]
pub enum Mode {
    Play(Play),
    Lesson(Lesson),
    Analysis(Box<Analysis>),
    Drill(Box<Drill>),
}

/// What the game is waiting for. Each names the length of the history, so one that is overtaken is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Think { at: usize },
    Pause { at: usize, beat: Beat },
    Hint(Moment),
    Reply(Moment),
    Review,
    Judge,
}

/// The length of the history, and on an analysis board the number of jumps that have been made.
pub type Moment = (usize, usize);

impl Job {
    pub fn is_for_worker(self) -> bool {
        !matches!(self, Self::Pause { .. })
    }
}

#[derive(Clone, Debug)]
pub struct OpenGame {
    mode: Mode,
    viewer: Viewer,
    advice: Option<Result<Advice, BotFault>>,
    review: Option<Review>,
    hand_order: HandOrder,
}

impl From<Mode> for OpenGame {
    fn from(mode: Mode) -> Self {
        Self { mode, viewer: Viewer::default(), advice: None, review: None, hand_order: HandOrder::default() }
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

    pub fn as_drill(&self) -> Option<&Drill> {
        if let Mode::Drill(drill) = &self.mode { Some(drill) } else { None }
    }

    pub fn turn(&self) -> &Turn {
        match &self.mode {
            Mode::Play(Play { turn, .. }) | Mode::Lesson(Lesson { turn, .. }) => turn,
            Mode::Analysis(analysis) => &analysis.turn,
            Mode::Drill(drill) => &drill.turn,
        }
    }

    pub(crate) fn turn_mut(&mut self) -> &mut Turn {
        match &mut self.mode {
            Mode::Play(Play { turn, .. }) | Mode::Lesson(Lesson { turn, .. }) => turn,
            Mode::Analysis(analysis) => &mut analysis.turn,
            Mode::Drill(drill) => &mut drill.turn,
        }
    }

    pub fn viewer(&self) -> &Viewer {
        &self.viewer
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
            Mode::Lesson(_) | Mode::Drill(_) => self.turn().has_open_work(),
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
                (Intent::Advice(AdviceIntent::Hint(rank)), _) => game.show_hint(rank),
                (Intent::Advice(AdviceIntent::Follow), _) => game.follow_hint(),
                (Intent::Advice(AdviceIntent::Review(wanted)), _) => game.want_review(wanted),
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
                (Intent::Analysis(intent), Mode::Analysis(analysis)) => {
                    game.viewer = Viewer::default();
                    analysis.update(intent);
                }
                (Intent::Drill(intent), Mode::Drill(drill)) => {
                    game.viewer = Viewer::default();
                    drill.update(intent);
                }
                (Intent::Play(_) | Intent::Lesson(_) | Intent::Analysis(_) | Intent::Drill(_), _) => {}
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
            (_, Some(Overlay::Hint(_))) if self.advice.is_none() => Some(Job::Hint(self.moment())),
            _ => match &self.mode {
                Mode::Analysis(analysis) if analysis.replying == Some(Ok(())) => Some(Job::Reply(self.moment())),
                Mode::Analysis(analysis) => {
                    let is_due = analysis.help == Help::On && self.advice.is_none() && turn.composer().is_some();
                    is_due.then(|| Job::Hint(self.moment()))
                }
                Mode::Drill(drill) => matches!(drill.stage, DrillStage::Judging(_)).then_some(Job::Judge),
                Mode::Play(_) | Mode::Lesson(_) => {
                    self.review().filter(|it| it.work == Work::Running).map(|_| Job::Review)
                }
            },
        }
    }

    pub fn request(&self) -> Option<Request> {
        let record = || self.turn().game().and_then(crate::turn::record_for_mover);
        match self.job()? {
            Job::Think { .. } => self.turn().bot_request(),
            Job::Hint(_) => record().map(Request::Hints),
            Job::Reply(_) => record().map(Analysis::reply_request),
            Job::Review => self.review_request(brass_rules::record::write(self.turn().game()?)),
            Job::Judge => self.as_drill()?.request(),
            Job::Pause { .. } => None,
        }
    }

    /// Takes the worker's answer, unless the game has gone on without it. It plays no move of a real game.
    pub fn hear(&mut self, job: Job, answer: Result<Reply, BotFault>) {
        let is_due = self.job() == Some(job);
        match (job, &mut self.mode) {
            _ if !is_due => {}
            (Job::Think { .. }, _) => self.turn_mut().hear_bot(answer),
            (Job::Hint(_), _) => self.advice = self.turn().game().map(|game| Advice::checked(game, answer)),
            (Job::Reply(_), Mode::Analysis(analysis)) => {
                analysis.hear_reply(answer);
                self.advice = None;
            }
            (Job::Review, _) => self.hear_review(answer),
            (Job::Judge, Mode::Drill(drill)) => drill.hear(answer),
            (Job::Pause { .. } | Job::Reply(_) | Job::Judge, _) => {}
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
        let stored = |game: &Self| (game.moment(), game.turn().seating(), game.header().clone());
        let before = stored(self);
        let effect = change(self);
        if let Mode::Lesson(lesson) = &mut self.mode {
            lesson.prompt_rival();
        }
        if self.moment() != before.0 {
            self.advice = None;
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
            Mode::Drill(drill) => drill.take_turn(intent).map(Effect::Sound),
        }
    }

    fn moment(&self) -> Moment {
        (self.history().entries().len(), self.as_analysis().map_or(0, |analysis| analysis.jumps))
    }
}
