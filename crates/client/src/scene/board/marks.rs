//! What a draft, a past move or a scoring lights up on the map.

use brass_rules::{
    ActionKind, Area, Entry, Era, Event, Id, Location, Money, Pick, Question, Resource, Route, Seat, Set, Source,
    Space, Stall, Table, Vp,
};

use super::layout::{self, Point};
use super::pieces::Pieces;
use crate::game::Colour;
use crate::mode::{OpenGame, Overlay};
use crate::scene::face::TileFace;
use crate::scene::log;
use crate::turn::{Composer, Focus, Stage, Target};

/// How a space, route or stall stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// An answer to the open question.
    Lit,
    /// Something to add, or to choose instead.
    Other,
    Chosen,
    /// It gives a cube or a barrel.
    Source,
    /// It was tapped, and the bar says what it is or why it cannot be chosen.
    Noticed,
}

/// A badge or a flag on a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Note {
    Chosen,
    /// Choosing it would replace its tile.
    Overbuild,
    /// Its tile is about to leave with the canal era.
    Leaving,
    /// What giving its tile up would raise.
    Raises(Money),
    LastCube,
    LastBarrel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpaceMark {
    pub space: Space,
    pub mark: Mark,
    /// The tile that stands here, or that would after the move.
    pub tile: Option<TileFace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RouteMark {
    pub route: Route,
    pub mark: Mark,
    pub era: Era,
    /// The link that stands here, or that would after the move.
    pub link: Option<Colour>,
    /// Its points now, and once its neighbours flip, where they are shown.
    pub worth: Option<(Vp, Vp)>,
}

/// One link that coal, beer or wares travel along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Haul {
    pub route: Route,
    pub owner: Colour,
    /// It runs from the route's second end to its first.
    pub backwards: bool,
}

/// Only what is marked is listed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub spaces: Vec<SpaceMark>,
    pub routes: Vec<RouteMark>,
    pub stalls: Vec<(Stall, Mark)>,
    pub notes: Vec<(Space, Note)>,
    /// The unlit board is dimmed.
    pub veiled: bool,
    /// The locations of the network being shown.
    pub outlined: Set<Location>,
    pub hauls: Vec<Haul>,
    /// The numbers of the recap, where they happened.
    pub pins: Vec<(usize, Target)>,
}

impl Marks {
    pub fn of(game: &OpenGame) -> Self {
        let mut marker = Marker { pieces: Pieces::of(game), marks: Self::default() };
        match game.viewer().overlay() {
            Some(overlay) => marker.overlay(game, overlay),
            None if game.idea().is_some() => marker.idea(game),
            None if game.shows_review() => {}
            None if game.shows_scoring() => marker.scored(game.viewer().item),
            None => marker.turn(game),
        }
        if let Some(target) = game.turn().notice().and_then(|notice| notice.target) {
            marker.mark(target, Mark::Noticed);
        }
        marker.finish()
    }

    /// Every marked place.
    pub fn all(&self) -> impl Iterator<Item = (Target, Mark)> {
        let routes = self.routes.iter().map(|it| (Target::Route(it.route), it.mark));
        let spaces = self.spaces.iter().map(|it| (Target::Space(it.space), it.mark));
        routes.chain(spaces).chain(self.stalls.iter().map(|&(stall, mark)| (Target::Stall(stall), mark)))
    }

    pub fn on(&self, target: Target) -> Option<Mark> {
        self.all().find(|&(marked, _)| marked == target).map(|(_, mark)| mark)
    }

    /// Where the marks of one kind are.
    pub fn points(&self, kind: Mark) -> Vec<Point> {
        self.all().filter(|&(_, mark)| mark == kind).filter_map(|(target, _)| layout::centre(target)).collect()
    }

    /// The places that most need to be in view.
    pub fn points_of_interest(&self) -> Vec<Point> {
        let kinds = [Mark::Lit, Mark::Chosen, Mark::Source].into_iter().map(|mark| self.points(mark));
        kinds.into_iter().find(|points| !points.is_empty()).unwrap_or_default()
    }

    /// The towns with something marked on them.
    pub fn towns(&self) -> Set<Location> {
        let stalls = self.stalls.iter().map(|(stall, _)| stall.town());
        self.spaces.iter().map(|it| it.space.town()).chain(stalls).chain(self.outlined).collect()
    }
}

struct Marker {
    pieces: Pieces,
    marks: Marks,
}

impl Marker {
    fn turn(&mut self, game: &OpenGame) {
        let turn = game.turn();
        if let Some(composer) = turn.composer().filter(|composer| !composer.is_idle()) {
            self.draft(composer);
        }
        if let Some(held) = turn.card_held_up() {
            held.sites.iter().for_each(|space| self.mark(Target::Space(space), Mark::Lit));
            return self.veil();
        }
        let has_recap = match (turn.stage(), game.as_play()) {
            (_, Some(play)) if play.question().is_some() => false,
            (Stage::HandOver | Stage::Waiting, _) => true,
            (_, Some(play)) => play.is_catching_up(),
            (_, None) => game.as_analysis().is_some_and(|it| it.place.is_some()) && !turn.has_open_work(),
        };
        if has_recap {
            self.marks.pins = log::pins(turn);
        }
        log::bot_move(turn).into_iter().flat_map(Target::places_of).for_each(|place| self.mark(place, Mark::Chosen));
    }

    fn overlay(&mut self, game: &OpenGame, overlay: Overlay) {
        match overlay {
            Overlay::Network(seat) => self.network(seat),
            // A replay is for seeing the whole map, so it has no veil.
            Overlay::Move(index) => game.history().entries().get(index).into_iter().for_each(|entry| self.entry(entry)),
            Overlay::Hint(_) | Overlay::Graded { .. } => self.idea(game),
            Overlay::Start => {}
        }
    }

    fn idea(&mut self, game: &OpenGame) {
        for (entry, number) in game.idea().iter().flat_map(|idea| &idea.steps).zip(1..) {
            self.entry(entry);
            self.marks.pins.extend(Target::places_of(entry).map(|place| (number, place)));
        }
        self.veil();
    }

    fn entry(&mut self, entry: &Entry) {
        Target::places_of(entry).for_each(|place| self.mark(place, Mark::Chosen));
        self.show_events(&entry.events, &entry.table);
    }

    fn network(&mut self, seat: Seat) {
        let board = *self.pieces.table.board();
        let own = board.tiles_of(seat).iter().map(Target::Space).chain(board.links_of(seat).iter().map(Target::Route));
        own.for_each(|piece| self.mark(piece, Mark::Source));
        self.marks.outlined = Set::ALL.filter(|town| board.network(seat).contains(town));
        self.veil();
    }

    fn scored(&mut self, item: Option<Target>) {
        item.into_iter().for_each(|item| self.mark(item, Mark::Chosen));
        if let Some(Target::Route(route)) = item {
            self.route(route, Mark::Chosen).worth = self.pieces.link(route).map(|_| self.pieces.worth(route));
            let showing = Area::touched_by(route).spaces() & self.pieces.table.board().flipped();
            showing.iter().for_each(|space| self.mark(Target::Space(space), Mark::Source));
        }
        self.veil();
    }

    fn draft(&mut self, composer: &Composer) {
        let plan = composer.plan();
        let revising = matches!(composer.focus(), Some(Focus::Step(_)));
        let asking = revising || composer.focus() == Some(Focus::More) || plan.question().is_some();
        for target in Target::on_map() {
            if composer.has_chosen(target) {
                self.mark(target, Mark::Chosen);
            } else if matches!(target, Target::Space(space) if !revising && composer.source_step(space).is_some()) {
                // It answers no question, and the bar's chip offers it.
            } else if let Some(next) = composer.tap(target).ok().filter(|next| belongs(composer, next)) {
                // Another buyer for a sale already drafted answers no other question.
                let aside = matches!(target, Target::Stall(_))
                    && !revising
                    && !matches!(plan.question(), Some(Question::Buyer(_)));
                let mark = if asking && !aside { Mark::Lit } else { Mark::Other };
                self.mark(target, mark);
                match target {
                    Target::Route(route) => self.route(route, mark).worth = Some(self.pieces.worth(route)),
                    Target::Space(space) if !revising => self.offer(space, &next),
                    _ => {}
                }
            }
        }
        // While one choice is being changed, the rest of the move would only be taken for its answers.
        if !revising {
            self.show_events(&plan.events, plan.draft.table());
            self.show_hauls(composer);
        }
        self.veil();
    }

    fn offer(&mut self, space: Space, chosen: &Composer) {
        if let Some(&Event::Liquidated { proceeds, .. }) = chosen.plan().events.first() {
            self.marks.notes.push((space, Note::Raises(proceeds)));
        } else if self.pieces.tile(space).is_some() && chosen.action() == Some(ActionKind::Build) {
            self.marks.notes.push((space, Note::Overbuild));
        }
    }

    fn show_events(&mut self, events: &[Event], after: &Table) {
        for event in events {
            match *event {
                Event::Built { space, .. } | Event::Sold { space, .. } => {
                    self.space(space, Mark::Source).tile =
                        after.board().tile(space).map(|it| TileFace::of(it, &self.pieces.cast));
                    if let Event::Sold { stall, .. } = *event {
                        self.stall(stall, Mark::Source);
                    }
                }
                Event::Linked(route) => {
                    self.route(route, Mark::Source).link = after.to_move().map(|seat| self.pieces.cast.colour(seat));
                }
                Event::Consumed { resource, source: Source::Tile(space), .. } => {
                    self.space(space, Mark::Source);
                    if after.board().flipped().contains(space) {
                        let note = if resource == Resource::Beer { Note::LastBarrel } else { Note::LastCube };
                        self.marks.notes.insert(0, (space, note));
                    }
                }
                _ => {}
            }
        }
    }

    fn show_hauls(&mut self, composer: &Composer) {
        let board = composer.plan().draft.table().board();
        let merchant_towns = Stall::all().fold(Area::NOWHERE, |area, stall| area | Area::of(stall.town()));
        for step in &composer.plan().steps {
            let (mut from, to) = match (step.question, step.pick) {
                (Some(Question::Buyer(space)), Pick::Stall(stall)) => (Area::of(space.town()), Area::of(stall.town())),
                (Some(Question::Source(need)), Pick::Source(source)) => match (need.resource, source) {
                    (Resource::Coal, Source::Market) => (merchant_towns, need.place),
                    (Resource::Coal, Source::Tile(mine)) => (Area::of(mine.town()), need.place),
                    (Resource::Beer, Source::Tile(brewery))
                        if !board.tiles_of(composer.view().seat()).contains(brewery) =>
                    {
                        (Area::of(brewery.town()), need.place)
                    }
                    _ => continue,
                },
                _ => continue,
            };
            for route in board.path(from, to).unwrap_or_default() {
                let backwards = !from.contains(route.ends()[0]);
                // Of two loads along one link, the later is the one seen.
                self.marks.hauls.retain(|haul| haul.route != route);
                let haul =
                    board.link(route).map(|owner| Haul { route, owner: self.pieces.cast.colour(owner), backwards });
                self.marks.hauls.extend(haul);
                from = Area::touched_by(route);
            }
        }
    }

    fn veil(&mut self) {
        self.marks.veiled = self.marks.all().count() > 0;
    }

    /// Each space keeps its most telling note.
    fn finish(mut self) -> Marks {
        let chosen = self.marks.spaces.iter().filter(|it| it.mark == Mark::Chosen).map(|it| (it.space, Note::Chosen));
        let leaving = self.pieces.table.tiles_about_to_leave().iter().map(|space| (space, Note::Leaving));
        self.marks.notes.extend(chosen.chain(leaving));
        self.marks.notes.sort_by_key(|&(space, _)| space);
        self.marks.notes.dedup_by_key(|&mut (space, _)| space);
        self.marks
    }

    fn mark(&mut self, target: Target, mark: Mark) {
        match target {
            Target::Space(space) => self.space(space, mark).mark = mark,
            Target::Route(route) => self.route(route, mark).mark = mark,
            Target::Stall(stall) => self.stall(stall, mark).1 = mark,
            _ => {}
        }
    }

    /// These three give a place's mark, which is `mark` if it had none.
    fn space(&mut self, space: Space, mark: Mark) -> &mut SpaceMark {
        found_or(
            &mut self.marks.spaces,
            |it| it.space == space,
            SpaceMark { space, mark, tile: self.pieces.tile(space) },
        )
    }

    fn route(&mut self, route: Route, mark: Mark) -> &mut RouteMark {
        let new = RouteMark { route, mark, era: self.pieces.era(), link: self.pieces.link(route), worth: None };
        found_or(&mut self.marks.routes, |it| it.route == route, new)
    }

    fn stall(&mut self, stall: Stall, mark: Mark) -> &mut (Stall, Mark) {
        found_or(&mut self.marks.stalls, |it| it.0 == stall, (stall, mark))
    }
}

fn found_or<T>(items: &mut Vec<T>, is_it: impl Fn(&T) -> bool, new: T) -> &mut T {
    let at = items.iter().position(is_it).unwrap_or_else(|| {
        items.push(new);
        items.len() - 1
    });
    &mut items[at]
}

/// With only a card chosen, the map lights where that card builds, and not all that it could be discarded for.
fn belongs(composer: &Composer, next: &Composer) -> bool {
    composer.plan().question() != Some(Question::Action) || next.action() == Some(ActionKind::Build)
}
