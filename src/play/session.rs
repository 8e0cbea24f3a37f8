//! The open game: whose hand is showing, the draft, and the flow from turn to turn.

use brass_rules::{Game, Hand, History, Refusal, Table};

use super::{Cast, Composer, Effect, Intent, Target};

/// What the screen is given over to.
#[derive(Clone, Debug)]
pub enum Stage {
    /// No hand is shown until the player to move asks for theirs.
    HandOver,
    /// The player to move is making a move. `earlier` holds the draft before each of their taps.
    Composing { composer: Box<Composer>, earlier: Vec<Composer> },
    /// Their moves are made. They can undo them, or end the turn.
    TurnComplete,
    /// An era's scoring (0 for the first), perhaps with one link or tile pointed out.
    Scoring { era: usize, item: Option<Target> },
}

/// The answer to a tap that changed nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Notice {
    pub target: Option<Target>,
    /// Without one, the target is only described.
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    cast: Cast,
    stage: Stage,
    notice: Option<Notice>,
}

impl Session {
    /// Opens a game with no hand showing.
    pub fn open(game: Game) -> Self {
        let mut session = Self { cast: Cast::of(game.header()), game, stage: Stage::HandOver, notice: None };
        session.stage = session.fresh_scoring().unwrap_or(Stage::HandOver);
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn history(&self) -> &History {
        self.game.history()
    }

    pub fn table(&self) -> &Table {
        self.history().table()
    }

    pub fn cast(&self) -> &Cast {
        &self.cast
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notice
    }

    pub fn composer(&self) -> Option<&Composer> {
        if let Stage::Composing { composer, .. } = &self.stage { Some(composer) } else { None }
    }

    /// The hand that may be on screen. It is the only way from here to a hidden card.
    pub fn shown_hand(&self) -> Option<&Hand> {
        let seat = self.table().to_move().filter(|_| self.is_revealed())?;
        Some(self.game.position().hand(seat))
    }

    pub fn can_undo(&self) -> bool {
        self.is_revealed() && (self.history().open_moves() > 0 || self.has_draft())
    }

    pub fn has_draft(&self) -> bool {
        matches!(&self.stage, Stage::Composing { earlier, .. } if !earlier.is_empty())
    }

    pub fn update(&mut self, intent: Intent) -> Vec<Effect> {
        let entries = self.history().entries().len();
        let had_notice = self.notice.take().is_some();
        match (intent, &self.stage) {
            (Intent::Tap(target) | Intent::Explain(target), &Stage::Scoring { era, item }) => {
                self.stage = Stage::Scoring { era, item: Some(target).filter(|_| item != Some(target)) };
            }
            (Intent::Tap(target), _) => self.tap(target),
            (Intent::Back, _) if had_notice => {}
            (Intent::Back, _) => self.step_back(),
            (Intent::Undo, _) if self.has_draft() => self.step_back(),
            (Intent::Undo, _) if self.is_revealed() => {
                self.game.undo();
                self.reveal();
            }
            (Intent::Cancel, Stage::Composing { .. }) | (Intent::Reveal, Stage::HandOver) => self.reveal(),
            (Intent::Confirm, Stage::Composing { .. }) => self.confirm(),
            (Intent::EndTurn, Stage::TurnComplete) => self.end_turn(),
            (Intent::ShowScoring(era), _) if era < self.history().scorings().count() => {
                self.stage = Stage::Scoring { era, item: None };
            }
            (Intent::LeaveScoring, Stage::Scoring { .. }) if self.table().to_move().is_some() => {
                self.stage = Stage::HandOver;
            }
            _ => {}
        }
        if self.history().entries().len() == entries { Vec::new() } else { vec![Effect::Save] }
    }

    fn is_revealed(&self) -> bool {
        matches!(self.stage, Stage::Composing { .. } | Stage::TurnComplete)
    }

    /// Shows the player to move their hand, and an empty draft if they have a move to make.
    fn reveal(&mut self) {
        self.stage = match self.game.view().map(Composer::new) {
            Some(Ok(composer)) => Stage::Composing { composer: Box::new(composer), earlier: Vec::new() },
            _ => Stage::TurnComplete,
        };
    }

    fn tap(&mut self, target: Target) {
        let refusal = match &mut self.stage {
            Stage::Composing { composer, earlier } => match composer.tap(target) {
                Ok(next) => return earlier.push(std::mem::replace(composer, next)),
                Err(refusal) => Some(refusal),
            },
            Stage::TurnComplete if !matches!(target, Target::Space(_) | Target::Route(_) | Target::Stall(_)) => {
                Some(Refusal::TurnComplete)
            }
            _ => None,
        };
        self.notice = Some(Notice { target: Some(target), refusal });
    }

    fn step_back(&mut self) {
        if let Stage::Composing { composer, earlier } = &mut self.stage
            && let Some(before) = earlier.pop()
        {
            **composer = before;
        }
    }

    fn confirm(&mut self) {
        let mv = self.composer().and_then(|composer| composer.plan().draft.finish());
        match mv.ok_or(Refusal::Incomplete).and_then(|mv| self.game.act(&mv)) {
            Ok(()) => self.reveal(),
            Err(refusal) => self.notice = Some(Notice { target: None, refusal: Some(refusal) }),
        }
    }

    fn end_turn(&mut self) {
        let holder = self.table().to_move();
        self.game.end_turn();
        match self.fresh_scoring() {
            Some(scoring) => self.stage = scoring,
            // Last in one round and first in the next: the device stays where it is.
            None if self.table().to_move() == holder => self.reveal(),
            None => self.stage = Stage::HandOver,
        }
    }

    /// The scoring of an era that has only just ended.
    fn fresh_scoring(&self) -> Option<Stage> {
        self.history().entries().last()?.scored.as_ref()?;
        Some(Stage::Scoring { era: self.history().scorings().count() - 1, item: None })
    }
}
