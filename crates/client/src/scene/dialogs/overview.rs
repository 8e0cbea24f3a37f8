//! All that a plan needs and the map does not show: the markets, and what each player has and can build next.

use brass_rules::{Id, Industry, Seat};

use super::mat::{self, Slot};
use crate::game::Colour;
use crate::mode::OpenGame;
use crate::scene::panels::{self, MarketRow, Status};
use crate::t;
use crate::text::names::pounds;

#[derive(Clone, Debug, PartialEq)]
pub struct Overview {
    pub status: Status,
    pub markets: [MarketRow; 2],
    /// In turn order.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub seat: Seat,
    pub name: String,
    pub colour: Colour,
    /// Money and income, then links and cards.
    pub means: [String; 2],
    /// One for each industry, unless its stack is empty.
    pub next: Vec<Option<Slot>>,
}

impl Overview {
    pub fn of(game: &OpenGame) -> Self {
        let (table, cast) = (game.shown_table(), game.cast());
        let row = |&seat: &Seat| {
            let player = table.player(seat);
            Row {
                seat,
                name: cast.label(seat).to_owned(),
                colour: cast.colour(seat),
                means: [
                    t!("overview-money", money = pounds(player.money), income = pounds(player.income.level())),
                    t!("overview-stock", links = table.board().links_left(seat), cards = player.hand_size),
                ],
                next: Industry::all().map(|it| player.mat.next(it).map(|kind| mat::slot(game, seat, kind))).collect(),
            }
        };
        Self { status: Status::of(game), markets: panels::markets(game), rows: table.order().iter().map(row).collect() }
    }
}
