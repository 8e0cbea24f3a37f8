//! Turns an outcome into the network's inputs.

use brass_rules::{Area, Era, Id, Industry, Location, MerchantTile, Resource, Route, Seat, Set, Space, Stall, Variant};

use super::layers::{Edition, OUTPUTS};
use super::layout::*;
use crate::judge::Outcome;
use crate::style::{Progress, Style};
use crate::survey::{Contest, Icons, Outlet, Prospects, Survey};

/// How many places there are for an input that is on.
pub const SLOTS: usize = 256;
const SPACE_SLOTS: usize = SLOTS - 2 * Space::COUNT;
const ROUTE_SLOTS: usize = SPACE_SLOTS - Route::COUNT;

/// How many stages of a game have last layers of their own in the first network: the thirds of each era, the last
/// round, and the introductory game.
pub(super) const FIRST_STAGES: usize = THIRDS + 2;
/// In the second, the thirds are also separate for each number of players.
pub const STAGES: usize = FIRST_STAGES + 2 * THIRDS;
const THIRDS: usize = 3 * Era::COUNT;

/// Rough guesses, which the network corrects.
const VP_PER_ACTION: f32 = 4.0;
const CHANCE_PER_STEP: f32 = 0.125;

/// An outcome, as the network reads it.
#[derive(Clone, Debug)]
pub struct Inputs {
    /// The inputs that are on, or 0. Each fact keeps its slot, so like outcomes differ in few.
    pub slots: [u16; SLOTS],
    /// The stage of the game.
    pub stage: usize,
    /// The final points of the player and of their average rival, and the chance that the player achieves their
    /// style, before the network's correction.
    pub baseline: [f32; OUTPUTS],
    /// Whether the player has a style that they have yet to achieve. If not, that chance needs no correction.
    pub is_pursuing: bool,
}

impl Inputs {
    /// The inputs for an outcome, whose player may have a style.
    pub fn new(outcome: &Outcome, edition: Edition, style: Option<Style>) -> Self {
        let survey = Survey::new(outcome.table);
        let mut writer = Writer {
            inputs: Self {
                slots: [0; SLOTS],
                stage: stage(outcome, edition),
                baseline: [0.0; OUTPUTS],
                is_pursuing: false,
            },
            next: 0,
            outcome,
            era: outcome.table.era().index(),
            players: outcome.table.player_count().get() - 2,
        };
        let prospects = Prospects::new(outcome, &survey);
        writer.clock();
        writer.markets();
        writer.player(&prospects);
        writer.rivals();
        writer.towns(&survey, prospects.network);
        writer.tiles(&survey);
        writer.links(&survey);
        if edition == Edition::Second {
            writer.contest(&survey);
            style.into_iter().for_each(|style| writer.style(style, &prospects));
        }
        debug_assert!(writer.next <= ROUTE_SLOTS);
        writer.inputs
    }
}

fn stage(outcome: &Outcome, edition: Edition) -> usize {
    let (table, players) = (outcome.table, outcome.table.player_count());
    let third = 3 * table.era().index() + usize::from((table.round() - 1) * 3 / players.rounds());
    match (table.variant(), edition, players.get().checked_sub(3)) {
        (Variant::Introductory, ..) => THIRDS + 1,
        _ if table.is_final_round() => THIRDS,
        (_, Edition::Second, Some(over_three)) => FIRST_STAGES + over_three * THIRDS + third,
        _ => third,
    }
}

struct Writer<'a> {
    inputs: Inputs,
    next: usize,
    outcome: &'a Outcome<'a>,
    era: usize,
    /// The number of players, less two.
    players: usize,
}

impl Writer<'_> {
    fn push(&mut self, input: u16) {
        self.inputs.slots[self.next] = input;
        self.next += 1;
    }

    fn put(&mut self, group: Group, copy: usize, value: impl Into<usize>) {
        self.push(group.input(copy, value.into()));
    }

    fn side(&self, seat: Seat) -> usize {
        usize::from(seat != self.outcome.seat)
    }

    fn clock(&mut self) {
        let table = self.outcome.table;
        self.put(GAME, 0, 2 * self.players + table.variant().index());
        self.put(ACTIONS_IN_ERA, 2 * self.players + self.era, self.outcome.actions_in_era());
        self.put(MID_TURN, self.era, self.outcome.actions_left);
        let (places, waiting) = (table.next_places(), table.yet_to_move().len());
        self.put(TURN_ORDER, self.players, 4 * waiting + places.start() - 1);
        self.put(SPENT, usize::from(waiting > 0), table.player(self.outcome.seat).spent as usize);
    }

    fn markets(&mut self) {
        let table = self.outcome.table;
        self.put(COAL_MARKET, self.era, table.coal_market().cubes());
        self.put(IRON_MARKET, self.era, table.iron_market().cubes());
        for stall in Stall::all() {
            let tile = table.merchants().at(stall).filter(|&tile| tile != MerchantTile::Blank);
            let barrel = usize::from(table.barrels().contains(stall));
            self.push(tile.map_or(0, |tile| MERCHANT.input(stall.index(), 2 * tile.index() + barrel)));
        }
        for (copy, industry) in [Industry::Iron, Industry::Brewery].into_iter().enumerate() {
            self.put(VACANT, 2 * self.era + copy, (Space::accepting(industry) - table.board().occupied()).len());
        }
    }

    fn player(&mut self, prospects: &Prospects) {
        let (table, era) = (self.outcome.table, self.era);
        let (me, means) = (table.player(self.outcome.seat), self.outcome.means());
        let closing = usize::from(self.outcome.actions_in_game() <= 4);
        self.put(MEANS, (era + closing).min(2), (means + 8).max(0) as usize);
        self.put(INCOME, era, me.income.space());
        self.put(LINKS_LEFT, 0, table.board().links_left(self.outcome.seat));
        for industry in Industry::all() {
            let copy = era * Industry::COUNT + industry.index();
            let affordable = me.mat.next(industry).is_some_and(|kind| {
                let spec = kind.spec();
                spec.money + table.iron_cost(spec.iron) <= means
            });
            self.put(MAT, copy, me.mat.height(industry));
            self.put(SITE, copy, 2 * prospects.sites[industry.index()] as usize + usize::from(affordable));
            self.put(CARDS_FOR, copy, prospects.cards[industry.index()]);
        }
        let cards = self.outcome.hand.cards();
        for at in 0..brass_rules::Hand::FULL {
            self.push(cards.get(at).map_or(0, |&card| {
                let repeat = at > 0 && cards[at - 1] == card;
                let state = if prospects.useful.contains(card) { 1 + usize::from(repeat) } else { 0 };
                CARD.input(3 * era + state, card.index())
            }));
        }
        self.put(BEST_ROUTE, 2 * era, prospects.best_routes[0]);
        self.put(BEST_ROUTE, 2 * era + 1, prospects.best_routes[1]);
        self.put(OPEN_ROUTES, era * (1 + usize::from(prospects.routes_have_coal)), prospects.open_routes);
    }

    fn rivals(&mut self) {
        let table = self.outcome.table;
        for rival in table.seats() - Set::of(self.outcome.seat) {
            let player = table.player(rival);
            self.put(RIVAL_MONEY, self.players, player.money.max(0) as usize / 4);
            self.put(RIVAL_INCOME, self.players, player.income.space() / 4);
            for industry in Industry::all() {
                let copy = self.players.min(1) * Industry::COUNT + industry.index();
                self.put(RIVAL_MAT, copy, player.mat.height(industry));
            }
        }
    }

    fn towns(&mut self, survey: &Survey, network: Area) {
        for town in Location::all().take(TOWNS) {
            let mined = usize::from(survey.mined.contains(town));
            let coal = (2 * mined).max(usize::from(survey.market_access.contains(town)));
            let state = 2 * coal + usize::from(network.contains(town));
            self.push(if state == 0 { 0 } else { TOWN.input(2 * town.index() + self.era, state) });
        }
    }

    fn tiles(&mut self, survey: &Survey) {
        let table = self.outcome.table;
        let mut stock = [[0; Resource::COUNT]; 2];
        let mut unsold = [0; 2];
        for seat in table.seats() {
            let side = self.side(seat);
            for (space, tile) in table.board().tiles(seat) {
                let (industry, slot) = (tile.kind.industry(), SPACE_SLOTS + 2 * space.index());
                let state = if tile.flipped {
                    4 + usize::from(tile.kind.outlasts_canals())
                } else {
                    2 * usize::from(space.accepts()[0] == industry) + usize::from(tile.kind.outlasts_canals())
                };
                self.inputs.slots[slot] = SPACE.input(2 * space.index() + side, state);
                if tile.flipped {
                    continue;
                }
                let progress = if let Some(resource) = industry.produces() {
                    stock[side][resource.index()] += tile.stock;
                    usize::from(tile.stock.min(5) - 1)
                } else {
                    let outlet = survey.outlet(space, tile);
                    if side == 0 {
                        unsold[usize::from(outlet >= Outlet::Ready)] += tile.kind.spec().vp as usize;
                    }
                    outlet as usize
                };
                self.inputs.slots[slot + 1] = UNFLIPPED.input(4 * tile.kind.index() + 2 * self.era + side, progress);
            }
        }
        for (copy, &amount) in stock.as_flattened().iter().enumerate() {
            self.put(STOCK, 2 * copy + self.era, amount);
        }
        self.put(UNSOLD_VP, 0, unsold[0]);
        self.put(UNSOLD_VP, 1, unsold[1]);
    }

    fn links(&mut self, survey: &Survey) {
        let table = self.outcome.table;
        let mut beside = [Icons::default(); 2];
        let mut assured = [0; 2];
        for seat in table.seats() {
            let side = self.side(seat);
            let mut icons = Icons::default();
            for route in table.board().links_of(seat) {
                icons = icons + survey.beside(route);
                self.inputs.slots[ROUTE_SLOTS + route.index()] = LINK.input(2 * self.era + side, route.index());
            }
            beside[side] = beside[side] + icons;
            assured[side] += survey.assured_vp(seat, icons);
        }
        let to_come = VP_PER_ACTION * f32::from(self.outcome.actions_in_game());
        for (side, heads) in [1, self.players as u16 + 1].into_iter().enumerate() {
            let Icons { on_stock, on_wares, vacancies, .. } = beside[side];
            for (copy, amount) in [on_stock, on_wares, vacancies].into_iter().enumerate() {
                self.put(BESIDE_LINKS, 4 * copy + 2 * self.era + side, amount.div_ceil(heads));
            }
            self.inputs.baseline[side] = f32::from(assured[side]) / f32::from(heads) + to_come;
        }
    }

    fn contest(&mut self, survey: &Survey) {
        let contest = Contest::new(self.outcome.table, self.outcome.seat, survey);
        self.put(SAFE_ROUTE, self.era, contest.safe_route);
        self.put(RIVALS_ROUTE, self.era, contest.rivals_route);
        self.put(RIVALS_ROUTES, self.era, contest.rivals_routes);
        for (side, barrels) in contest.barrels_at_risk.into_iter().enumerate() {
            self.put(BARRELS_AT_RISK, 2 * self.era + side, barrels);
        }
    }

    /// A player who has achieved their style reads as one with none, so the plain judge learns how such games go on.
    fn style(&mut self, style: Style, prospects: &Prospects) {
        let steps = match style.progress(self.outcome.table, self.outcome.seat) {
            Progress::Sold => return self.inputs.baseline[2] = 1.0,
            Progress::Built => 0,
            Progress::Beneath(tiles) => 1 + tiles,
        };
        // An untrained network believes this guess, which is what first leads it down the stack.
        (self.inputs.baseline[2], self.inputs.is_pursuing) = (0.8 - CHANCE_PER_STEP * steps as f32, true);
        self.put(STYLE_PROGRESS, 2 * style as usize + self.era, steps);
        self.put(STYLE_CLOCK, style as usize, self.outcome.actions_in_game());
        self.put(STYLE_SITE, 3 * style as usize + self.players, prospects.sites[style.industry().index()] as usize);
    }
}
