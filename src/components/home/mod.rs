//! The parts of the home screen.

mod games;
mod new_game;

pub use games::{Continue, DeletedGames, GameList, Lobbies};
pub use new_game::NewGame;
