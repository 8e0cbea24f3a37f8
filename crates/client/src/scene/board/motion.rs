//! How the move just made plays out, in the order of the rules.
//!
//! The board underneath already shows the result, so to skip the motion is only to stop drawing it.

use brass_rules::{Area, Entry, Event, Resource, Route, Source, Space, Table};

use super::layout::{self, Point};
use crate::game::{Cast, Colour};
use crate::scene::face::{Icon, TileFace, industry_icon, resource_icon};
use crate::turn::Turn;

/// In milliseconds. `motion.css` has the same figures.
const TRAVEL: u32 = 320;
const LEG: u32 = 160;
const FLIP: u32 = 420;

#[derive(Clone, Debug, PartialEq)]
pub enum Motion {
    /// A space keeps an earlier look from this cue's time until another.
    Hold {
        space: Space,
        face: Option<TileFace>,
        until: u32,
    },
    /// A tile travels from the mat to its space.
    Arrive {
        space: Space,
        face: TileFace,
    },
    /// A link is laid along its route.
    Lay(Route),
    /// What the canal era leaves behind goes.
    FadeLink(Route, Colour),
    FadeTile(Space, TileFace),
    /// A cube, barrel or ware goes one stretch of its way.
    Carry {
        icon: Icon,
        from: Point,
        to: Point,
    },
    Flip {
        space: Space,
        from: TileFace,
        to: TileFace,
    },
}

/// Each motion, and when it starts. Later ones lie on top.
pub type Cues = Vec<(u32, Motion)>;

pub fn cues(turn: &Turn) -> Cues {
    let history = turn.history();
    match history.entries().last().filter(|_| turn.has_just_moved()) {
        Some(entry) => Script::write(history.table_before(history.entries().len() - 1), entry, turn.cast()),
        None => change_of_era(turn).unwrap_or_default(),
    }
}

fn change_of_era(turn: &Turn) -> Option<Cues> {
    let scored = turn.history().entries().last()?.scored.as_deref().filter(|_| turn.has_just_left_scoring())?;
    let (before, after, cast) = (scored.board(), turn.table().board(), turn.cast());
    let links = Route::open_in(scored.era())
        .iter()
        .filter_map(|route| Some(Motion::FadeLink(route, cast.colour(before.link(route)?))));
    let tiles = (before.occupied() - after.occupied()).iter();
    let tiles = tiles.filter_map(|space| Some(Motion::FadeTile(space, TileFace::of(before.tile(space)?, cast))));
    Some(links.chain(tiles).map(|motion| (0, motion)).collect())
}

/// When the move's pieces have come to rest, and the counters take their turn.
pub fn end(cues: &Cues) -> u32 {
    cues.iter()
        .map(|(start, motion)| start + if let Motion::Flip { .. } = motion { FLIP } else { LEG })
        .max()
        .unwrap_or(0)
}

struct Script<'a> {
    after: &'a Table,
    cues: Cues,
    now: u32,
}

impl<'a> Script<'a> {
    fn write(before: &Table, entry: &'a Entry, cast: &Cast) -> Cues {
        let mut script = Self { after: &entry.table, cues: Vec::new(), now: 0 };
        let face = |table: &Table, space| table.board().tile(space).map(|tile| TileFace::of(tile, cast));
        // Where cubes are bound: a build's come before its own event, and a rail's or a sale's after.
        let mut bound = None;
        let mut built = None;
        for event in &entry.events {
            if let Event::Built { space, kind, .. } = *event {
                let new = TileFace::unbuilt(kind, cast.colour(entry.seat), before.era());
                script.cues.push((0, Motion::Hold { space, face: face(before, space), until: TRAVEL }));
                script.cue(Motion::Arrive { space, face: new }, TRAVEL);
                (bound, built) = (Some(site(space)), Some((space, new)));
            }
        }
        let mut buyer = None;
        for event in &entry.events {
            match *event {
                Event::Linked(route) => {
                    script.cues.push((0, Motion::Lay(route)));
                    script.now = script.now.max(TRAVEL);
                    bound = Some((layout::link_spot(route), Area::touched_by(route)));
                }
                Event::Sold { space, kind, stall } => {
                    let market = (layout::stall(stall).centre(), Area::of(stall.town()));
                    script.carry(industry_icon(kind.industry()), site(space), market, true);
                    (bound, buyer) = (Some(site(space)), Some(market));
                }
                Event::Consumed { resource, source, owner, .. } => {
                    let by_link = resource == Resource::Coal || resource == Resource::Beer && owner != Some(entry.seat);
                    let from = match source {
                        Source::Tile(space) => Some(site(space)),
                        Source::Merchant => buyer,
                        Source::Market => Some((OFF_MAP, Area::NOWHERE)),
                    };
                    if let Some(from) = from {
                        script.carry(resource_icon(resource), from, bound.unwrap_or((OFF_MAP, Area::NOWHERE)), by_link);
                    }
                }
                Event::Supplied { resource, .. } => {
                    if let Some(from) = bound {
                        script.carry(resource_icon(resource), from, (OFF_MAP, Area::NOWHERE), false);
                    }
                }
                Event::Flipped { space, tile, .. } => {
                    let new = built.filter(|&(at, _)| at == space).map(|(_, new)| new);
                    if let Some(from) = new.or(face(before, space)) {
                        let since = if new.is_some() { TRAVEL } else { 0 };
                        script.cues.insert(0, (since, Motion::Hold { space, face: Some(from), until: script.now }));
                        script.cue(Motion::Flip { space, from, to: TileFace::of(tile, cast) }, FLIP);
                    }
                }
                _ => {}
            }
        }
        script.cues
    }

    fn cue(&mut self, motion: Motion, lasts: u32) {
        self.cues.push((self.now, motion));
        self.now += lasts;
    }

    fn carry(&mut self, icon: Icon, from: Place, to: Place, by_link: bool) {
        let links = self.after.board().path(from.1, to.1).filter(|_| by_link).unwrap_or_default();
        let mut here = from.0;
        for next in links.into_iter().map(layout::link_spot).chain([to.0]) {
            self.cue(Motion::Carry { icon, from: here, to: next }, LEG);
            here = next;
        }
    }
}

/// A point on the map, and the locations that it is at.
type Place = (Point, Area);

/// Where the markets and the mats lie, as far as the map is concerned.
const OFF_MAP: Point = Point { x: -30.0, y: 380.0 };

fn site(space: Space) -> Place {
    (layout::space(space).centre(), Area::of(space.town()))
}
