//! A player's mat, and everything else that is public about them.

use brass_rules::{Industry, Seat, TileKind};

use crate::command::Dialog;
use crate::game::Colour;
use crate::mode::OpenGame;
use crate::scene::control::Button;
use crate::scene::face::TileFace;
use crate::t;
use crate::text::{List, describe, names, scores};
use crate::turn::Target;

/// The order in which the stacks pack into rows of eight.
const STACKS: [Industry; 6] =
    [Industry::Cotton, Industry::Coal, Industry::Goods, Industry::Iron, Industry::Brewery, Industry::Pottery];

#[derive(Clone, Debug, PartialEq)]
pub struct Mat {
    pub title: String,
    /// One for each player.
    pub tabs: Vec<(Colour, Button)>,
    pub facts: Vec<String>,
    pub stacks: Vec<(Industry, Vec<Slot>)>,
}

/// One level of a stack.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub face: TileFace,
    pub copies: usize,
    pub is_next: bool,
    pub note: String,
    /// Why it cannot be built in this era.
    pub barred: Option<String>,
    /// On a phone this is the only mat there is, so a move can start here.
    pub choose: Option<Button>,
}

impl Mat {
    pub fn of(game: &OpenGame, seat: Seat) -> Self {
        let (table, cast) = (game.shown_table(), game.cast());
        let tab = |other| {
            (cast.colour(other), Button::option(cast.name(other).to_owned(), other == seat, Dialog::Mat(other)))
        };
        let projection = table.to_move().filter(|_| game.shows_projection()).map(|_| scores::projection(table, seat));
        let facts =
            [Some(describe::means(table, seat)), projection, Some(describe::discards(&game.shown_discards(seat)))];
        let stack =
            |industry: Industry| (industry, industry.levels().iter().map(|kind| slot(game, seat, kind)).collect());
        Self {
            title: t!("mat-of", name = cast.name(seat)),
            tabs: table.seats().iter().map(tab).collect(),
            facts: facts.into_iter().flatten().collect(),
            stacks: STACKS.map(stack).into(),
        }
    }
}

pub(super) fn slot(game: &OpenGame, seat: Seat, kind: TileKind) -> Slot {
    let (table, industry) = (game.shown_table(), kind.industry());
    let mat = table.player(seat).mat;
    let is_next = mat.next(industry) == Some(kind);
    let can_choose = game.turn().composer().is_some() && game.replayed().is_none() && table.to_move() == Some(seat);
    Slot {
        face: TileFace::unbuilt(kind, game.cast().colour(seat), table.era()),
        copies: mat.stack(industry).filter(|&left| left == kind).count(),
        is_next,
        note: List::Facts.of(is_next.then(|| t!("mat-next")).into_iter().chain(describe::limits(kind).next())),
        barred: describe::limits(kind).next().filter(|_| !kind.spec().eras.contains(table.era())),
        choose: (is_next && can_choose && !game.shows_scoring())
            .then(|| Button::new(t!("mat-choose", tile = names::tile(kind)), Target::Stack(industry))),
    }
}
