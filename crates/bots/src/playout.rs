//! Whole games between bots.

use brass_rules::{Id, Move, Position, Seed};

use crate::bot::chance;
use crate::{Bot, Level, Opponent, random};

/// Plays a game to its end with a bot of these levels in each seat, and reports each move.
///
/// # Panics
/// If there are fewer levels than players.
pub fn play_out(position: &mut Position, levels: &[Level], seed: Seed, on_move: impl FnMut(Move)) {
    play_out_between(position, &levels.iter().map(|&level| level.into()).collect::<Vec<_>>(), seed, on_move);
}

/// The same, for levels that may have styles.
///
/// # Panics
/// If there are fewer opponents than players.
pub fn play_out_between(position: &mut Position, seats: &[Opponent], seed: Seed, mut on_move: impl FnMut(Move)) {
    *position = position.end_turn(&mut |_, _| {});
    let mut rng = None;
    while let Some(seat) = position.table().to_move() {
        let mut play = |position: &mut Position, mv: Move| {
            position.play(&mv).expect("bots make legal moves");
            on_move(mv);
        };
        match seats[seat.index()].level() {
            // Random play times the engine, so it does without a bot's knowledge and plans.
            Level::Random => {
                let view = position.view(seat);
                let rng = rng.get_or_insert_with(|| chance(seed, &view));
                play(position, random::any_move(&view, rng).expect("the player to move has a move"));
            }
            _ => {
                let moves = Bot::of(seats[seat.index()], seed).turn(position);
                assert!(!moves.is_empty(), "the player to move has a move");
                moves.into_iter().for_each(|mv| play(position, mv));
            }
        }
    }
}
