//! What is being looked at in place of the turn. Looking changes nothing, so a half-made move outlasts it.

use brass_rules::Seat;

use super::{OpenGame, ViewIntent};
use crate::turn::{Stage, Target, TurnIntent};

/// Something that the map shows in place of the draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Network(Seat),
    /// The move in this entry of the history.
    Move(usize),
    /// The table before the first move.
    Start,
    /// One of the hints, from the best.
    Hint(usize),
    /// One of the review's turns, as it was played or the better one, or after so many steps a reply to it.
    Graded {
        turn: usize,
        better: bool,
        step: usize,
    },
}

/// How far one step of a replay goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Move,
    Turn,
    Round,
}

/// A page of a finished game's result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Scores,
    Points,
    Review,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Viewer {
    /// It lies over a scoring too.
    overlay: Option<Overlay>,
    /// The era whose scoring was asked for.
    scoring: Option<usize>,
    /// The link or tile that is pointed out in a scoring.
    pub item: Option<Target>,
    pub page: Page,
}

impl Viewer {
    pub fn overlay(&self) -> Option<Overlay> {
        self.overlay
    }

    pub(super) fn show(&mut self, overlay: Option<Overlay>) {
        self.overlay = overlay;
    }
}

impl OpenGame {
    /// The era whose scoring is open, from 0. An overlay may lie over it.
    pub fn scoring(&self) -> Option<usize> {
        let is_due = matches!(self.turn().stage(), Stage::Scoring);
        self.viewer.scoring.or_else(|| self.history().scorings().count().checked_sub(1).filter(|_| is_due))
    }

    /// Whether a scoring has the screen.
    pub fn shows_scoring(&self) -> bool {
        self.viewer.overlay.is_none() && self.scoring().is_some()
    }

    /// Whether a scoring was opened over a game that goes on behind it.
    pub fn has_past_scoring_open(&self) -> bool {
        self.viewer.scoring.is_some() && !matches!(self.turn().stage(), Stage::Scoring)
    }

    pub(super) fn view(&mut self, intent: ViewIntent) {
        let shown = self.viewer.overlay;
        self.viewer.overlay = match intent {
            // A second tap on a player or a line of the log closes it.
            ViewIntent::Show(Overlay::Network(_) | Overlay::Move(_)) if shown.map(ViewIntent::Show) == Some(intent) => {
                None
            }
            ViewIntent::Show(overlay) => Some(overlay),
            ViewIntent::CloseOverlay => None,
            ViewIntent::Seek(moves) => Some(self.overlay_after(moves)),
            ViewIntent::Inspect(turn) => {
                self.viewer.page = Page::Review;
                self.inspection(turn)
            }
            ViewIntent::Step(stride, forwards) if self.shows_review() => {
                self.review_stride(stride, forwards).map_or(shown, |turn| self.inspection(turn))
            }
            ViewIntent::Step(stride, forwards) => {
                let from = self.replayed().unwrap_or(self.turn().moves());
                Some(self.overlay_after(self.stride(from, stride, forwards).unwrap_or(from)))
            }
            ViewIntent::ShowScoring(era) => {
                (self.viewer.scoring, self.viewer.item) = (self.history().scorings().nth(era).map(|_| era), None);
                self.viewer.page = Page::Scores;
                None
            }
            ViewIntent::Explain(target) => {
                self.viewer.item = Some(target).filter(|_| self.viewer.item != Some(target));
                None
            }
            ViewIntent::TurnTo(page) => {
                self.viewer.page = page;
                if page == Page::Review {
                    self.want_review(true);
                }
                None
            }
        };
    }

    /// Gives the intent back if it is meant for the turn, which then has the screen again.
    pub(super) fn intercept(&mut self, intent: TurnIntent) -> Option<TurnIntent> {
        match (intent, self.viewer.overlay) {
            (TurnIntent::ShowProjection(_), _) => return Some(intent),
            (TurnIntent::Tap(place), shown) if self.shows_review() => {
                self.viewer.overlay = self.turn_that_placed(place).map_or(shown, |turn| self.inspection(turn));
            }
            (TurnIntent::Tap(place), Some(Overlay::Hint(_)))
                if self.idea().is_some_and(|it| it.steps.iter().flat_map(Target::places_of).any(|it| it == place)) =>
            {
                self.follow_hint();
            }
            // A finished game has no draft to go back to, so a tap in its replay asks what a piece is.
            (TurnIntent::Tap(target), _) if self.replayed().is_some() && self.turn().is_over() => {
                self.turn_mut().describe(target);
            }
            (TurnIntent::Tap(target), None) if self.scoring().is_some() => self.view(ViewIntent::Explain(target)),
            // The map was not showing the draft, so these only bring it back. A hint is drawn on the present table.
            (TurnIntent::Tap(target), Some(overlay)) if target.is_on_map() && !matches!(overlay, Overlay::Hint(_)) => {
                self.viewer.overlay = None;
            }
            (TurnIntent::Back | TurnIntent::Undo, Some(_)) => self.viewer.overlay = None,
            _ => {
                self.viewer = Viewer { page: self.viewer.page, ..Viewer::default() };
                return Some(intent);
            }
        }
        None
    }
}
