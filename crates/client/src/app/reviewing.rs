//! Keeps the open game's review, takes what it shows into the player's career, and sets its mistakes as tasks.

use brass_rules::{Game, Seat};
use brass_worker::protocol::Tenths;

use super::App;
use crate::career::{Attempt, Mistake};
use crate::coach::{Findings, Reviewed};
use crate::mode::{OpenGame, Origin};
use crate::puzzle::Puzzle;

/// So many of a game's costliest turns come back as puzzles, if each lost this much.
const MISTAKES_KEPT: usize = 3;
const LEAST_LOSS: Tenths = 20;

fn task(game: &Game, turn: &Reviewed) -> Option<Puzzle> {
    Puzzle::at(game, turn.after, turn.answer()?.moves().cloned().collect())
}

impl App {
    pub(super) fn recall_review(&mut self) {
        if let Some(open) = self.open.as_mut().filter(|open| open.game.can_review()) {
            let verdicts = open.game.turn().game().map(|game| self.library.review(game));
            open.game.recall_review(verdicts.unwrap_or_default());
        }
    }

    pub(super) fn keep_review(&mut self) {
        let Some((game, findings)) = self.reviewed() else { return };
        self.library.keep_review(game, &Vec::from_iter(findings.verdicts()), self.host.now());
        self.learn_from_review();
    }

    pub(super) fn practise(&mut self, seat: Seat, place: usize) {
        let drill = self.reviewed().and_then(|(game, findings)| {
            let tasks = findings.tasks(seat);
            let (turn, of) = (tasks.get(place)?, tasks.len());
            let (played, loss) = (Box::new(turn.played.clone()), turn.mark()?.loss);
            Some(OpenGame::drill(
                task(game, turn)?,
                Origin::Review { seat, place, of, played, loss },
                Attempt::default(),
            ))
        });
        if let Some((open, drill)) = self.open.as_mut().zip(drill) {
            open.scratch = Some(drill);
            self.refresh_screen();
        }
    }

    fn reviewed(&self) -> Option<(&Game, &Findings)> {
        let game = &self.open.as_ref()?.game;
        game.turn().game().zip(game.findings())
    }

    /// It does so once, as soon as the player's own turns are graded.
    fn learn_from_review(&mut self) -> Option<()> {
        let key = self.open_key()?.to_owned();
        let (game, seat) = self.library.note_result(&key)?;
        let (findings, seen) = (self.reviewed()?.1, self.host.now());
        let loss = findings.loss(seat)?.checked_div(findings.turns_of(seat).count() as Tenths)?;
        let tasks = findings.tasks(seat).into_iter().filter(|turn| turn.mark().is_some_and(|it| it.loss >= LEAST_LOSS));
        let codes: Vec<String> = tasks.take(MISTAKES_KEPT).filter_map(|turn| task(&game, turn)?.code()).collect();
        self.library.note_loss(&key, loss).then_some(())?;
        let mistake = Mistake { seen, learned: false };
        self.library.change_career(|career| codes.iter().for_each(|code| career.note_mistake(code, mistake)));
        Some(())
    }
}
