//! A separate game that begins with another's moves.

use brass_rules::{Action, Deal, Game, Header, Move, Seed};

use super::{Analysis, Help, Mode, OpenGame};
use crate::coach::Idea;
use crate::game::{Cast, Colour, tags};
use crate::turn::Turn;

impl OpenGame {
    /// A new game with this one's first moves, players and settings. While there are secrets, only the hand in view
    /// is real, and `seed` deals every other card.
    pub fn branch(&self, moves: usize, seed: Seed) -> Option<Game> {
        let colours = Colour::tag(self.cast().members().iter().map(|&(_, colour)| colour));
        let tags =
            colours.into_iter().chain(Cast::bots_tag(self.cast().players())).chain(tags::settings(self.header()));
        let tags = tags.chain(tags::branch(moves)).collect();
        let header = Header { players: self.header().players.clone(), seed: None, tags };
        let mut game = Game::new(header, &deal(self.turn(), moves, seed)?)?;
        self.history().moves().take(moves).try_for_each(|mv| game.play(mv)).ok()?;
        Some(game)
    }

    /// An analysis board on such a branch. Where the cards are no secret, the lines that are known are in its tree.
    pub fn analysis(&self, moves: usize, seed: Seed) -> Option<Self> {
        if let Some(drill) = self.as_drill().filter(|drill| drill.is_over()) {
            let start = drill.puzzle.start.clone();
            let mut analysis = Analysis::new(start, self.turn().moves(), false, Help::On);
            analysis.add_line(drill.line().iter().flat_map(Idea::moves));
            return Some(analysis.into());
        }
        let (game, made_up) = (self.branch(moves, seed)?, self.turn().has_secrets());
        let from = game.history().moves().count();
        let mut analysis = Analysis::new(game, from, made_up, self.help_in_analysis());
        if !made_up {
            analysis.add_line(self.history().moves().skip(from));
            let reviewed = self.findings().and_then(|it| it.turns.iter().find(|turn| turn.after == from));
            analysis.add_line(reviewed.iter().flat_map(|turn| turn.line(true)).flat_map(Idea::moves));
        }
        Some(analysis.into())
    }

    /// One at the next turn of the person whose hand is in view. The others have passed, which Undo takes back.
    pub fn analysis_ahead(&self, seed: Seed) -> Option<Self> {
        let (from, (seat, _)) = (self.turn().moves(), self.turn().hand()?);
        let mut game = self.branch(from, seed)?;
        while let Some(other) = game.table().to_move().filter(|&to_move| to_move != seat)
            && let Some(&card) = game.position().hand(other).cards().first()
            && game.play(&Move::Act(Action::Pass, card)).is_ok()
        {}
        Some(Analysis::new(game, from, true, self.help_in_analysis()).into())
    }

    /// Help there must not escape the real game's setting, or its log.
    fn help_in_analysis(&self) -> Help {
        match self.as_play() {
            Some(_) if self.turn().is_over() => Help::On,
            Some(_) if self.can_ask_for_hint() => Help::Offered,
            _ => Help::Barred,
        }
    }
}

impl From<Analysis> for OpenGame {
    fn from(analysis: Analysis) -> Self {
        Mode::Analysis(Box::new(analysis)).into()
    }
}

fn deal(turn: &Turn, moves: usize, seed: Seed) -> Option<Deal> {
    if let Some(game) = turn.game().filter(|_| !turn.has_secrets()) {
        return Some(*game.deal());
    }
    // The draw after a turn that is still open has not been seen.
    if turn.history().open_moves() > 0 && moves >= turn.moves() && turn.table().is_turn_complete() {
        return turn.history().possible_deal(turn.hand(), seed);
    }
    let then = turn.game().map(|game| game.position_after(moves));
    let known = turn.hand().zip(then.as_ref()).map(|((seat, _), then)| (seat, then.hand(seat)));
    turn.history().rewound(moves).possible_deal(known, seed)
}
