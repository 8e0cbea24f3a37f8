//! What stands on the map.

use brass_rules::{Era, MerchantTile, Route, Space, Stall, Table, Vp, record};

use crate::game::{Cast, Colour};
use crate::mode::OpenGame;
use crate::scene::face::TileFace;
use crate::text::{Message, describe};
use crate::turn::Target;

/// A place on the map, with all that its look and its description depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Space {
        space: Space,
        tile: Option<TileFace>,
        leaving: bool,
    },
    /// Its worth is now, and once its neighbours flip.
    Route {
        route: Route,
        era: Era,
        link: Option<Colour>,
        worth: (Vp, Vp),
    },
    Stall {
        stall: Stall,
        tile: Option<MerchantTile>,
        barrel: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pieces {
    pub(super) table: Table,
    pub(super) cast: Cast,
    /// An era is being scored, so links show their points.
    pub scored: bool,
}

impl Pieces {
    pub fn of(game: &OpenGame) -> Self {
        let scored = game.scoring().filter(|_| game.shows_scoring()).and_then(|era| game.history().scorings().nth(era));
        Self { table: *scored.unwrap_or(game.shown_table()), cast: game.cast().clone(), scored: scored.is_some() }
    }

    /// A game well under way, to stand behind the home screen.
    pub fn showpiece() -> Option<Self> {
        let game = record::read(include_str!("../../../../../art/showpiece.brass")).ok()?;
        Some(Self { table: *game.table(), cast: Cast::of(game.header()), scored: false })
    }

    pub fn era(&self) -> Era {
        self.table.era()
    }

    /// Which round it is, and of how many.
    pub fn round(&self) -> (u8, u8) {
        (self.table.round(), self.table.player_count().rounds())
    }

    pub fn tile(&self, space: Space) -> Option<TileFace> {
        self.table.board().tile(space).map(|tile| TileFace::of(tile, &self.cast))
    }

    pub fn link(&self, route: Route) -> Option<Colour> {
        self.table.board().link(route).map(|owner| self.cast.colour(owner))
    }

    pub fn worth(&self, route: Route) -> (Vp, Vp) {
        (self.table.board().link_value(route), self.table.board().link_potential(route))
    }

    /// A stall's tile, and whether its barrel is there.
    pub fn merchant(&self, stall: Stall) -> (Option<MerchantTile>, bool) {
        (self.table.merchants().at(stall), self.table.barrels().contains(stall))
    }

    pub fn at(&self, target: Target) -> Option<Piece> {
        Some(match target {
            Target::Space(space) => Piece::Space {
                space,
                tile: self.tile(space),
                leaving: self.table.tiles_about_to_leave().contains(space),
            },
            Target::Route(route) => {
                Piece::Route { route, era: self.era(), link: self.link(route), worth: self.worth(route) }
            }
            Target::Stall(stall) => {
                let (tile, barrel) = self.merchant(stall);
                Piece::Stall { stall, tile, barrel }
            }
            _ => return None,
        })
    }

    pub fn describe(&self, target: Target) -> Option<Message> {
        match target {
            Target::Space(space) => Some(describe::space(&self.table, &self.cast, space)),
            Target::Route(route) => Some(describe::route(&self.table, &self.cast, route)),
            Target::Stall(stall) => Some(describe::stall(&self.table, stall)),
            _ => None,
        }
    }
}
