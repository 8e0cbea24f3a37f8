//! The figures printed on the board, the tiles and the cards.
//!
//! The order of every table is frozen: ids are indexes into them, links hold those ids, and a seed's
//! deal starts from them.

use super::Industry::{Brewery, Coal, Cotton, Goods, Iron, Pottery};
use super::Location::*;
use super::{Bonus, Era, Industry, Location, MerchantTile, TileSpec};
use crate::Set;

const CANAL: Set<Era> = Set::from_bits(1 << Era::Canal as u8);
const RAIL: Set<Era> = Set::from_bits(1 << Era::Rail as u8);
const BOTH: Set<Era> = CANAL.union(RAIL);

/// Every building space, with the industries that it accepts.
pub(super) const SPACES: [(Location, &[Industry]); 49] = [
    (Belper, &[Cotton, Goods]),
    (Belper, &[Coal]),
    (Belper, &[Pottery]),
    (Derby, &[Cotton, Brewery]),
    (Derby, &[Cotton, Goods]),
    (Derby, &[Iron]),
    (Leek, &[Cotton, Goods]),
    (Leek, &[Cotton, Coal]),
    (Stoke, &[Cotton, Goods]),
    (Stoke, &[Pottery, Iron]),
    (Stoke, &[Goods]),
    (Stone, &[Cotton, Brewery]),
    (Stone, &[Goods, Coal]),
    (Uttoxeter, &[Goods, Brewery]),
    (Uttoxeter, &[Cotton, Brewery]),
    (Stafford, &[Goods, Brewery]),
    (Stafford, &[Pottery]),
    (Burton, &[Goods, Coal]),
    (Burton, &[Brewery]),
    (Cannock, &[Goods, Coal]),
    (Cannock, &[Coal]),
    (Tamworth, &[Cotton, Coal]),
    (Tamworth, &[Cotton, Coal]),
    (Walsall, &[Iron, Goods]),
    (Walsall, &[Goods, Brewery]),
    (Wolverhampton, &[Goods]),
    (Wolverhampton, &[Goods, Coal]),
    (Coalbrookdale, &[Iron, Brewery]),
    (Coalbrookdale, &[Iron]),
    (Coalbrookdale, &[Coal]),
    (Dudley, &[Coal]),
    (Dudley, &[Iron]),
    (Kidderminster, &[Cotton, Coal]),
    (Kidderminster, &[Cotton]),
    (Worcester, &[Cotton]),
    (Worcester, &[Cotton]),
    (Birmingham, &[Cotton, Goods]),
    (Birmingham, &[Goods]),
    (Birmingham, &[Iron]),
    (Birmingham, &[Goods]),
    (Coventry, &[Pottery]),
    (Coventry, &[Goods, Coal]),
    (Coventry, &[Iron, Goods]),
    (Nuneaton, &[Goods, Brewery]),
    (Nuneaton, &[Cotton, Coal]),
    (Redditch, &[Goods, Coal]),
    (Redditch, &[Iron]),
    (FarmNorth, &[Brewery]),
    (FarmSouth, &[Brewery]),
];

/// Every merchant space. A game uses as many of them, from the first, as it has merchant tiles.
pub(super) const STALLS: [Location; 9] =
    [Shrewsbury, Gloucester, Gloucester, Oxford, Oxford, Warrington, Warrington, Nottingham, Nottingham];

/// What each merchant town's barrels give.
pub(super) const BONUSES: [(Location, Bonus); 5] = [
    (Shrewsbury, Bonus::Vp(4)),
    (Gloucester, Bonus::Develop),
    (Oxford, Bonus::Income(2)),
    (Warrington, Bonus::Money(5)),
    (Nottingham, Bonus::Vp(3)),
];

/// The merchant tiles: the first 5, 7 or 9 for two, three or four players.
pub(super) const MERCHANT_TILES: [MerchantTile; 9] = [
    MerchantTile::Any,
    MerchantTile::Cotton,
    MerchantTile::Goods,
    MerchantTile::Blank,
    MerchantTile::Blank,
    MerchantTile::Pottery,
    MerchantTile::Blank,
    MerchantTile::Cotton,
    MerchantTile::Goods,
];

/// Every route: what it touches (its two ends first, in alphabetical order), and its eras.
pub(super) const ROUTES: [(&[Location], Set<Era>); 39] = [
    (&[Belper, Derby], BOTH),
    (&[Belper, Leek], RAIL),
    (&[Birmingham, Coventry], BOTH),
    (&[Birmingham, Dudley], BOTH),
    (&[Birmingham, Nuneaton], RAIL),
    (&[Birmingham, Oxford], BOTH),
    (&[Birmingham, Redditch], RAIL),
    (&[Birmingham, Tamworth], BOTH),
    (&[Birmingham, Walsall], BOTH),
    (&[Birmingham, Worcester], BOTH),
    (&[Burton, Cannock], RAIL),
    (&[Burton, Derby], BOTH),
    (&[Burton, Stone], BOTH),
    (&[Burton, Tamworth], BOTH),
    (&[Burton, Walsall], CANAL),
    (&[Cannock, FarmNorth], BOTH),
    (&[Cannock, Stafford], BOTH),
    (&[Cannock, Walsall], BOTH),
    (&[Cannock, Wolverhampton], BOTH),
    (&[Coalbrookdale, Kidderminster], BOTH),
    (&[Coalbrookdale, Shrewsbury], BOTH),
    (&[Coalbrookdale, Wolverhampton], BOTH),
    (&[Coventry, Nuneaton], RAIL),
    (&[Derby, Nottingham], BOTH),
    (&[Derby, Uttoxeter], RAIL),
    (&[Dudley, Kidderminster], BOTH),
    (&[Dudley, Wolverhampton], BOTH),
    (&[Gloucester, Redditch], BOTH),
    (&[Gloucester, Worcester], BOTH),
    (&[Kidderminster, Worcester, FarmSouth], BOTH),
    (&[Leek, Stoke], BOTH),
    (&[Nuneaton, Tamworth], BOTH),
    (&[Oxford, Redditch], BOTH),
    (&[Stafford, Stone], BOTH),
    (&[Stoke, Stone], BOTH),
    (&[Stoke, Warrington], BOTH),
    (&[Stone, Uttoxeter], RAIL),
    (&[Tamworth, Walsall], RAIL),
    (&[Walsall, Wolverhampton], BOTH),
];

/// Copies of each card in the deck for two, three and four players, in the order of `Card`.
#[rustfmt::skip]
pub(super) const CARD_COPIES: [[u8; 3]; 25] = [
    [0, 0, 2], // belper
    [0, 0, 3], // derby
    [0, 2, 2], // leek
    [0, 3, 3], // stoke
    [0, 2, 2], // stone
    [0, 1, 2], // uttoxeter
    [2, 2, 2], // stafford
    [2, 2, 2], // burton
    [2, 2, 2], // cannock
    [1, 1, 1], // tamworth
    [1, 1, 1], // walsall
    [2, 2, 2], // wolverhampton
    [3, 3, 3], // coalbrookdale
    [2, 2, 2], // dudley
    [2, 2, 2], // kidderminster
    [2, 2, 2], // worcester
    [3, 3, 3], // birmingham
    [3, 3, 3], // coventry
    [1, 1, 1], // nuneaton
    [1, 1, 1], // redditch
    [2, 2, 3], // coal
    [4, 4, 4], // iron
    [5, 5, 5], // brewery
    [2, 2, 3], // pottery
    [0, 6, 8], // cotton-goods
];

/// Every kind of tile, by industry and then by level.
#[rustfmt::skip]
pub(super) const TILES: [TileSpec; 29] = [
    TileSpec { industry: Cotton,  level: 1, count: 3, money: 12, coal: 0, iron: 0, vp:  5, income: 5, link_icons: 1, cubes: 0, beer_to_sell: 1, can_develop: true,  eras: CANAL },
    TileSpec { industry: Cotton,  level: 2, count: 2, money: 14, coal: 1, iron: 0, vp:  5, income: 4, link_icons: 2, cubes: 0, beer_to_sell: 1, can_develop: true,  eras: BOTH },
    TileSpec { industry: Cotton,  level: 3, count: 3, money: 16, coal: 1, iron: 1, vp:  9, income: 3, link_icons: 1, cubes: 0, beer_to_sell: 1, can_develop: true,  eras: BOTH },
    TileSpec { industry: Cotton,  level: 4, count: 3, money: 18, coal: 1, iron: 1, vp: 12, income: 2, link_icons: 1, cubes: 0, beer_to_sell: 1, can_develop: true,  eras: BOTH },
    TileSpec { industry: Goods,   level: 1, count: 1, money:  8, coal: 1, iron: 0, vp:  3, income: 5, link_icons: 2, cubes: 0, beer_to_sell: 1, can_develop: true,  eras: CANAL },
    TileSpec { industry: Goods,   level: 2, count: 2, money: 10, coal: 0, iron: 1, vp:  5, income: 1, link_icons: 1, cubes: 0, beer_to_sell: 1, can_develop: true,  eras: BOTH },
    TileSpec { industry: Goods,   level: 3, count: 1, money: 12, coal: 2, iron: 0, vp:  4, income: 4, link_icons: 0, cubes: 0, beer_to_sell: 0, can_develop: true,  eras: BOTH },
    TileSpec { industry: Goods,   level: 4, count: 1, money:  8, coal: 0, iron: 1, vp:  3, income: 6, link_icons: 1, cubes: 0, beer_to_sell: 1, can_develop: true,  eras: BOTH },
    TileSpec { industry: Goods,   level: 5, count: 2, money: 16, coal: 1, iron: 0, vp:  8, income: 2, link_icons: 2, cubes: 0, beer_to_sell: 2, can_develop: true,  eras: BOTH },
    TileSpec { industry: Goods,   level: 6, count: 1, money: 20, coal: 0, iron: 0, vp:  7, income: 6, link_icons: 1, cubes: 0, beer_to_sell: 1, can_develop: true,  eras: BOTH },
    TileSpec { industry: Goods,   level: 7, count: 1, money: 16, coal: 1, iron: 1, vp:  9, income: 4, link_icons: 0, cubes: 0, beer_to_sell: 0, can_develop: true,  eras: BOTH },
    TileSpec { industry: Goods,   level: 8, count: 2, money: 20, coal: 0, iron: 2, vp: 11, income: 1, link_icons: 1, cubes: 0, beer_to_sell: 1, can_develop: true,  eras: BOTH },
    TileSpec { industry: Pottery, level: 1, count: 1, money: 17, coal: 0, iron: 1, vp: 10, income: 5, link_icons: 1, cubes: 0, beer_to_sell: 1, can_develop: false, eras: BOTH },
    TileSpec { industry: Pottery, level: 2, count: 1, money:  0, coal: 1, iron: 0, vp:  1, income: 1, link_icons: 1, cubes: 0, beer_to_sell: 1, can_develop: true,  eras: BOTH },
    TileSpec { industry: Pottery, level: 3, count: 1, money: 22, coal: 2, iron: 0, vp: 11, income: 5, link_icons: 1, cubes: 0, beer_to_sell: 2, can_develop: false, eras: BOTH },
    TileSpec { industry: Pottery, level: 4, count: 1, money:  0, coal: 1, iron: 0, vp:  1, income: 1, link_icons: 1, cubes: 0, beer_to_sell: 1, can_develop: true,  eras: BOTH },
    TileSpec { industry: Pottery, level: 5, count: 1, money: 24, coal: 2, iron: 0, vp: 20, income: 5, link_icons: 1, cubes: 0, beer_to_sell: 2, can_develop: true,  eras: RAIL },
    TileSpec { industry: Coal,    level: 1, count: 1, money:  5, coal: 0, iron: 0, vp:  1, income: 4, link_icons: 2, cubes: 2, beer_to_sell: 0, can_develop: true,  eras: CANAL },
    TileSpec { industry: Coal,    level: 2, count: 2, money:  7, coal: 0, iron: 0, vp:  2, income: 7, link_icons: 1, cubes: 3, beer_to_sell: 0, can_develop: true,  eras: BOTH },
    TileSpec { industry: Coal,    level: 3, count: 2, money:  8, coal: 0, iron: 1, vp:  3, income: 6, link_icons: 1, cubes: 4, beer_to_sell: 0, can_develop: true,  eras: BOTH },
    TileSpec { industry: Coal,    level: 4, count: 2, money: 10, coal: 0, iron: 1, vp:  4, income: 5, link_icons: 1, cubes: 5, beer_to_sell: 0, can_develop: true,  eras: BOTH },
    TileSpec { industry: Iron,    level: 1, count: 1, money:  5, coal: 1, iron: 0, vp:  3, income: 3, link_icons: 1, cubes: 4, beer_to_sell: 0, can_develop: true,  eras: CANAL },
    TileSpec { industry: Iron,    level: 2, count: 1, money:  7, coal: 1, iron: 0, vp:  5, income: 3, link_icons: 1, cubes: 4, beer_to_sell: 0, can_develop: true,  eras: BOTH },
    TileSpec { industry: Iron,    level: 3, count: 1, money:  9, coal: 1, iron: 0, vp:  7, income: 2, link_icons: 1, cubes: 5, beer_to_sell: 0, can_develop: true,  eras: BOTH },
    TileSpec { industry: Iron,    level: 4, count: 1, money: 12, coal: 1, iron: 0, vp:  9, income: 1, link_icons: 1, cubes: 6, beer_to_sell: 0, can_develop: true,  eras: BOTH },
    TileSpec { industry: Brewery, level: 1, count: 2, money:  5, coal: 0, iron: 1, vp:  4, income: 4, link_icons: 2, cubes: 0, beer_to_sell: 0, can_develop: true,  eras: CANAL },
    TileSpec { industry: Brewery, level: 2, count: 2, money:  7, coal: 0, iron: 1, vp:  5, income: 5, link_icons: 2, cubes: 0, beer_to_sell: 0, can_develop: true,  eras: BOTH },
    TileSpec { industry: Brewery, level: 3, count: 2, money:  9, coal: 0, iron: 1, vp:  7, income: 5, link_icons: 2, cubes: 0, beer_to_sell: 0, can_develop: true,  eras: BOTH },
    TileSpec { industry: Brewery, level: 4, count: 1, money:  9, coal: 0, iron: 1, vp: 10, income: 5, link_icons: 2, cubes: 0, beer_to_sell: 0, can_develop: true,  eras: RAIL },
];
