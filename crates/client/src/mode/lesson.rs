//! A lesson: only the script's moves go through, and the rival plays from it.

use std::sync::Arc;

use brass_rules::{ActionKind, Card, Move};

use super::{Intent, LessonIntent, Mode, OpenGame};
use crate::learn::script::{Script, Step, Task};
use crate::turn::{Seating, Sound, Turn, TurnIntent};

#[derive(Clone, Debug)]
pub struct Lesson {
    pub(super) turn: Turn,
    script: Arc<Script>,
    index: usize,
    /// It stays in view while the learner tries again.
    pub objection: Option<Objection>,
}

/// Why something that the rules allow did not go through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    NotAsked,
    /// The move is right, but a later step builds with this card.
    CardNeeded(Card),
}

impl OpenGame {
    /// Opens a lesson at a step, or at its first if it has no such step.
    pub fn lesson(script: Arc<Script>, index: usize) -> Self {
        Mode::Lesson(Lesson::new(script, index)).into()
    }
}

impl Lesson {
    fn new(script: Arc<Script>, index: usize) -> Self {
        let index = if index < script.steps.len() { index } else { 0 };
        let mut game = script.game.rewound(script.steps[index].moves);
        if script.steps[index].turn_open {
            game.reopen_turn();
        }
        let mut lesson = Self { turn: Turn::new(game.into(), Seating::Together), script, index, objection: None };
        if !lesson.is_at_scoring() {
            lesson.turn.rest();
        }
        lesson.prompt_rival();
        lesson
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn step(&self) -> &Step {
        &self.script.steps[self.index]
    }

    pub fn is_finished(&self) -> bool {
        self.index + 1 == self.script.steps.len()
    }

    pub fn is_rival_moving(&self) -> bool {
        self.turn.bot().is_some()
    }

    pub fn awaits(&self, intent: impl Into<Intent>) -> bool {
        matches!(self.step().task, Task::Press(name) if name == intent.into().to_string())
    }

    pub(super) fn update(&mut self, intent: LessonIntent) {
        match intent {
            LessonIntent::Next if self.step().task == Task::Read && !self.is_rival_moving() => self.advance(),
            LessonIntent::Next => {}
            LessonIntent::Previous => self.go_to(self.index.checked_sub(1)),
        }
    }

    /// Goes on, and says so, if this is the control that the step asks for.
    pub(super) fn note_press(&mut self, intent: Intent) -> bool {
        let is_task = self.awaits(intent) && !self.is_rival_moving();
        if is_task {
            self.advance();
        }
        is_task
    }

    pub(super) fn take_turn(&mut self, intent: TurnIntent) -> Option<Sound> {
        if intent == TurnIntent::Undo && self.turn.has_open_work() && !self.turn.has_draft() {
            self.go_to(self.script.steps[..self.index].iter().rposition(|step| self.script.move_of(step).is_some()));
            return None;
        }
        match self.judge(intent) {
            Ok(()) => return self.turn.update(intent),
            Err(objection) => self.objection = Some(objection),
        }
        if self.objection == Some(Objection::NotAsked) {
            self.turn.update(TurnIntent::Cancel);
        }
        None
    }

    /// Gives the rival the script's moves, up to the end of its turn.
    pub(super) fn prompt_rival(&mut self) {
        if self.turn.is_bot_thinking() {
            let onwards = self.script.game.history().entries().iter().skip(self.turn.history().entries().len());
            self.turn.plan_bot(Ok(onwards.map_while(|entry| entry.mv.clone()).collect()));
        }
    }

    /// Lets an intent through or objects to it, and goes on if it does what the step asks.
    fn judge(&mut self, intent: TurnIntent) -> Result<(), Objection> {
        let draft = self.turn.composer().and_then(|composer| composer.plan().draft.finish());
        match (intent, draft) {
            (TurnIntent::Confirm, Some(mv)) => {
                self.judge_move(&mv)?;
                let (made, script) = (self.step().moves, Arc::make_mut(&mut self.script));
                script.spend(made, mv.cards()).map_err(Objection::CardNeeded)?;
                self.advance();
            }
            // The tap is the whole task, so the next step starts with no other move half made.
            (TurnIntent::Tap(_), _) if self.note_press(intent.into()) => _ = self.turn.update(TurnIntent::Cancel),
            _ if self.is_rival_moving() || self.note_press(intent.into()) => {}
            (TurnIntent::EndTurn, _) => return Err(Objection::NotAsked),
            (TurnIntent::LeaveScoring, _) if self.is_at_scoring() => return Err(Objection::NotAsked),
            _ => {}
        }
        Ok(())
    }

    fn judge_move(&self, tried: &Move) -> Result<(), Objection> {
        let (Task::Move(others), Some(wanted)) = (&self.step().task, self.script.move_of(self.step())) else {
            return Err(Objection::NotAsked);
        };
        let is_asked = gist(tried) == gist(wanted) || others.contains(&gist(tried).as_str());
        is_asked.then_some(()).ok_or(Objection::NotAsked)
    }

    /// Whether the steps from here on are about the scoring that has just happened.
    fn is_at_scoring(&self) -> bool {
        let leaves =
            |step: &Step| matches!(step.task, Task::Press(name) if name == TurnIntent::LeaveScoring.to_string());
        self.script.steps[self.index..].iter().any(|step| step.moves == self.step().moves && leaves(step))
    }

    fn advance(&mut self) {
        if !self.is_finished() {
            (self.index, self.objection) = (self.index + 1, None);
        }
    }

    fn go_to(&mut self, index: Option<usize>) {
        if let Some(index) = index {
            *self = Self::new(Arc::clone(&self.script), index);
        }
    }
}

/// A move's line, less its cards where any would do.
pub(crate) fn gist(mv: &Move) -> String {
    let mut line = mv.to_string();
    if let Some((rest, _)) = line.split_once(" card").filter(|_| mv.kind() != Some(ActionKind::Build)) {
        line.truncate(rest.len());
    }
    line
}
