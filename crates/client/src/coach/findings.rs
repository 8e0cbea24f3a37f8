//! Every turn of a game, with the verdicts that have come so far.

use std::cmp::Reverse;

use brass_bots::whole_turns;
use brass_rules::{Game, Move, Seat, Set};
use brass_worker::protocol::{Mark, Tenths, Verdict};

use super::{Flaw, Idea};

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub turns: Vec<Reviewed>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reviewed {
    /// The number of moves before it, and of entries of the history.
    pub after: usize,
    pub entry: usize,
    pub played: Idea,
    pub graded: Option<Graded>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Graded {
    pub verdict: Verdict,
    /// These two are the turn as played and a better one, each with its expected replies. The second may be empty.
    pub line: Vec<Idea>,
    pub better: Vec<Idea>,
    /// The most telling first.
    pub flaws: Vec<Flaw>,
}

impl Reviewed {
    pub fn mark(&self) -> Option<Mark> {
        self.graded.as_ref().map(|graded| graded.verdict.mark)
    }

    pub fn is_costly(&self) -> bool {
        self.mark().is_some_and(|mark| mark.grade.is_costly())
    }

    pub fn line(&self, is_better: bool) -> &[Idea] {
        match &self.graded {
            Some(graded) if is_better => &graded.better,
            Some(graded) => &graded.line,
            None => std::slice::from_ref(&self.played),
        }
    }

    /// The better turn, if it is worth setting as a task: a choice of cards alone is not.
    pub fn answer(&self) -> Option<&Idea> {
        self.line(true).first().filter(|better| self.is_costly() && better.after() != self.played.after())
    }
}

impl Findings {
    pub fn new(game: &Game) -> Self {
        let history = game.history();
        let made: Vec<usize> = (0..history.entries().len()).filter(|&at| history.entries()[at].mv.is_some()).collect();
        let turn = |(_, moves): (Seat, std::ops::Range<usize>)| {
            let entry = made[moves.start];
            let steps = history.entries()[entry..entry + moves.len()].to_vec();
            Reviewed {
                after: moves.start,
                entry,
                played: Idea { before: *history.table_before(entry), steps },
                graded: None,
            }
        };
        Self { turns: whole_turns(history).into_iter().map(turn).collect() }
    }

    /// Nothing, if it does not fit the game.
    pub fn take(&mut self, game: &Game, verdict: Verdict) -> Option<()> {
        let turn = self.turns.iter_mut().find(|turn| turn.after == verdict.after)?;
        let position = game.position_after(turn.after);
        let moves: Vec<Move> = turn.played.moves().chain(&verdict.replies.0).cloned().collect();
        let (line, better) = Idea::line(&position, &moves).zip(Idea::line(&position, &verdict.better.0))?;
        let faulted = better.first().filter(|_| verdict.mark.grade.is_costly());
        let flaws = faulted.map(|better| Flaw::all(game.history(), turn, better)).unwrap_or_default();
        (verdict.outlook.len() == game.header().players.len())
            .then(|| turn.graded = Some(Graded { verdict, line, better, flaws }))
    }

    pub fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        self.turns.iter().filter_map(|turn| Some(&turn.graded.as_ref()?.verdict))
    }

    pub fn is_whole(&self) -> bool {
        self.verdicts().count() == self.turns.len()
    }

    /// The number of moves before each turn that has no verdict yet, with those of some seats `first`.
    pub fn missing(&self, first: Set<Seat>) -> Vec<usize> {
        let mut missing: Vec<&Reviewed> = self.turns.iter().filter(|turn| turn.graded.is_none()).collect();
        missing.sort_by_key(|turn| !first.contains(turn.played.seat()));
        missing.iter().map(|turn| turn.after).collect()
    }

    /// Each comes with its number among all turns.
    pub fn turns_of(&self, seat: Seat) -> impl Iterator<Item = (usize, &Reviewed)> {
        self.turns.iter().enumerate().filter(move |(_, turn)| turn.played.seat() == seat)
    }

    /// The costliest first.
    pub fn costly(&self, seat: Seat) -> Vec<(usize, &Reviewed)> {
        let mut costly: Vec<_> = self.turns_of(seat).filter(|(_, turn)| turn.is_costly()).collect();
        costly.sort_by_key(|(_, turn)| Reverse(turn.mark().map(|mark| mark.loss)));
        costly
    }

    /// Those of them that can be set as tasks.
    pub fn tasks(&self, seat: Seat) -> Vec<&Reviewed> {
        self.costly(seat).into_iter().map(|(_, turn)| turn).filter(|turn| turn.answer().is_some()).collect()
    }

    /// What a seat lost in all, once each of its turns has a verdict.
    pub fn loss(&self, seat: Seat) -> Option<Tenths> {
        self.turns_of(seat).try_fold(0, |sum: Tenths, (_, turn)| Some(sum.saturating_add(turn.mark()?.loss)))
    }

    /// The turn that an entry of the history is a move of.
    pub fn turn_at(&self, entry: usize) -> Option<(usize, &Reviewed)> {
        self.turns
            .iter()
            .enumerate()
            .find(|(_, turn)| (turn.entry..turn.entry + turn.played.steps.len()).contains(&entry))
    }
}
