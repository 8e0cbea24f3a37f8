//! A position as JSON. These keys are a promise: see `docs/command.md`.

use std::collections::BTreeMap;

use brass_rules::share::Shared;
use brass_rules::{Id, Industry, Money, Phase, Seat, Tile, Vp};
use serde::Serialize;

#[derive(Serialize)]
pub struct Snapshot {
    moves: usize,
    era: &'static str,
    round: u8,
    phase: &'static str,
    to_move: Option<usize>,
    actions_left: u8,
    order: Vec<usize>,
    coal_market: u8,
    iron_market: u8,
    deck: u8,
    players: Vec<PlayerSnapshot>,
    tiles: BTreeMap<String, TileSnapshot>,
    links: BTreeMap<String, usize>,
    merchant_beer: Vec<String>,
    winners: Vec<usize>,
}

#[derive(Serialize)]
struct PlayerSnapshot {
    name: String,
    money: Money,
    spent: Money,
    income_space: u8,
    income: Money,
    vp: Vp,
    /// A watch link has none.
    hand: Option<Vec<&'static str>>,
    mat: BTreeMap<&'static str, usize>,
}

#[derive(Serialize)]
struct TileSnapshot {
    owner: usize,
    industry: &'static str,
    level: u8,
    cubes: u8,
    flipped: bool,
}

impl Snapshot {
    pub fn of(game: &Shared) -> Self {
        let table = game.history().table();
        let board = table.board();
        Self {
            moves: game.history().moves().count(),
            era: table.era().id(),
            round: table.round(),
            phase: match table.phase() {
                Phase::Acting { .. } | Phase::Acted => "action",
                Phase::Shortfall | Phase::Settled => "shortfall",
                Phase::Over => "over",
            },
            to_move: table.to_move().map(Seat::index),
            actions_left: table.actions_left(),
            order: table.order().iter().map(|seat| seat.index()).collect(),
            coal_market: table.coal_market().cubes(),
            iron_market: table.iron_market().cubes(),
            deck: table.deck(),
            players: table.seats().iter().map(|seat| PlayerSnapshot::of(game, seat)).collect(),
            tiles: (board.occupied().iter())
                .filter_map(|space| Some((space.to_string(), TileSnapshot::of(board.tile(space)?))))
                .collect(),
            links: (board.linked().iter())
                .filter_map(|route| Some((route.to_string(), board.link(route)?.index())))
                .collect(),
            merchant_beer: sorted(table.barrels().iter().map(|stall| stall.to_string())),
            winners: table.winners().iter().map(Seat::index).collect(),
        }
    }
}

impl PlayerSnapshot {
    fn of(game: &Shared, seat: Seat) -> Self {
        let player = game.history().table().player(seat);
        Self {
            name: game.header().players[seat.index()].to_string(),
            money: player.money,
            spent: player.spent,
            income_space: player.income.space(),
            income: player.income.level(),
            vp: player.vp,
            hand: game.game().map(|game| sorted(game.position().hand(seat).cards().iter().map(|card| card.id()))),
            mat: Industry::all().map(|industry| (industry.id(), player.mat.stack(industry).len())).collect(),
        }
    }
}

impl TileSnapshot {
    fn of(tile: Tile) -> Self {
        let spec = tile.kind.spec();
        Self {
            owner: tile.owner.index(),
            industry: spec.industry.id(),
            level: spec.level,
            cubes: tile.stock,
            flipped: tile.flipped,
        }
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items
}
