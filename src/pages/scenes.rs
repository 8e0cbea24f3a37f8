//! The scenes that more than one page draws.

use brass_client::mode::OpenGame;
use brass_client::scene::board::{Marks, Pieces, motion};
use brass_client::scene::log;
use leptos::prelude::*;

use crate::components::board::MapScene;
use crate::components::panels::log::LogScene;
use crate::state::Game;

pub fn map(game: Game) -> MapScene {
    MapScene {
        pieces: game.scene(Pieces::of),
        marks: game.scene(Marks::of),
        cues: game.scene(|game| motion::cues(game.turn())),
    }
}

pub fn log(game: Game, whole: Signal<bool>) -> LogScene {
    LogScene {
        items: game.scene(move |game| log::log(game, whole.get())),
        cast: game.scene(|game| game.cast().clone()),
        shown: game.maybe(OpenGame::shown_entry),
    }
}
