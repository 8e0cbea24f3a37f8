//! A separate game that begins with another's moves.

use brass_rules::{Action, Deal, Game, Header, Move, Seed};

use super::{Analysis, Mode, OpenGame};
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

    /// A scratch board on such a branch.
    pub fn analysis(&self, moves: usize, seed: Seed) -> Option<Self> {
        let game = self.branch(moves, seed)?;
        let from = game.history().moves().count();
        Some(Mode::Analysis(Analysis::new(game, from, self.turn().has_secrets())).into())
    }

    /// One at the next turn of the person whose hand is in view. The others have passed, which Undo takes back.
    pub fn analysis_ahead(&self, seed: Seed) -> Option<Self> {
        let (from, (seat, _)) = (self.turn().moves(), self.turn().hand()?);
        let mut game = self.branch(from, seed)?;
        while let Some(other) = game.table().to_move().filter(|&to_move| to_move != seat)
            && let Some(&card) = game.position().hand(other).cards().first()
            && game.play(&Move::Act(Action::Pass, card)).is_ok()
        {}
        Some(Mode::Analysis(Analysis::new(game, from, true)).into())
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
