//! The players, and the hand, mat and actions of the one to move.

use brass_rules::{
    ActionKind, Card, CardFace, Era, Event, Id, Industry, Market, Money, Move, Question, Resource, Seat, Source, Table,
    Vp,
};

use super::board::{layout, motion};
use super::control::{Control, Look};
use super::face::TileFace;
use crate::game::{Colour, Player};
use crate::mode::OpenGame;
use crate::settings::HandOrder;
use crate::turn::{Composer, Focus, Target, TurnIntent};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerRow {
    pub seat: Seat,
    pub name: String,
    pub colour: Colour,
    pub player: Player,
    /// Their place in the turn order, from 1.
    pub place: usize,
    /// For the player to move, the actions that they have left.
    pub actions: Option<u8>,
    pub money: Money,
    pub spent: Money,
    /// What the draft would add to `spent`.
    pub spending: Money,
    pub income: Money,
    pub vp: Vp,
    /// Unless the table has switched it off.
    pub projected: Option<Vp>,
    /// Just after a move: their money, income and points before it, and when the counters start to run.
    pub before: Option<([i16; 3], u32)>,
    pub links_left: usize,
    pub era: Era,
}

pub fn players(game: &OpenGame) -> Vec<PlayerRow> {
    let (table, cast) = (game.shown_table(), game.cast());
    let history = game.history();
    let before = game
        .turn()
        .has_just_moved()
        .then(|| (history.table_before(history.entries().len() - 1), motion::end(&motion::cues(game.turn()))));
    let row = |(index, &seat): (usize, &Seat)| {
        let (player, to_move) = (table.player(seat), table.to_move() == Some(seat));
        PlayerRow {
            seat,
            name: cast.label(seat).to_owned(),
            colour: cast.colour(seat),
            player: cast.player(seat),
            place: index + 1,
            actions: to_move.then_some(table.actions_left()),
            money: player.money,
            spent: player.spent,
            spending: game
                .turn()
                .composer()
                .filter(|_| to_move && game.replayed().is_none())
                .map_or(0, Composer::price),
            income: player.income.level(),
            vp: player.vp,
            projected: game.shows_projection().then(|| table.projected_vp(seat)),
            before: before.map(|(table, start)| {
                let was = table.player(seat);
                ([was.money, was.income.level(), was.vp], start)
            }),
            links_left: table.board().links_left(seat),
            era: table.era(),
        }
    };
    table.order().iter().enumerate().map(row).collect()
}

/// The era and the round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status {
    pub era: Era,
    pub round: u8,
    pub rounds: u8,
    pub deck: u8,
    /// Whose mat the button beside it opens.
    pub seat: Seat,
}

impl Status {
    pub fn of(game: &OpenGame) -> Self {
        let table = game.shown_table();
        let (rounds, seat) = (table.player_count().rounds(), table.to_move().unwrap_or(table.order()[0]));
        Self { era: table.era(), round: table.round(), rounds, deck: table.deck(), seat }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MarketRow {
    pub resource: Resource,
    pub market: Market,
    /// How many cubes the draft would buy.
    pub buying: u8,
}

pub fn markets(game: &OpenGame) -> [MarketRow; 2] {
    let (table, composer) = (game.shown_table(), game.turn().composer().filter(|_| game.replayed().is_none()));
    let events = composer.map_or(&[][..], |composer| &composer.plan().events);
    [(Resource::Coal, table.coal_market()), (Resource::Iron, table.iron_market())].map(|(wanted, market)| {
        let is_bought = |event: &&Event| matches!(event, Event::Consumed { resource, source: Source::Market, .. } if *resource == wanted);
        MarketRow { resource: wanted, market, buying: events.iter().filter(is_bought).count() as u8 }
    })
}

#[derive(Clone, Debug, PartialEq)]
pub struct StackRow {
    pub industry: Industry,
    pub next: Option<TileFace>,
    pub control: Control,
}

/// What only the player whose hand is showing may see and use.
#[derive(Clone, Debug, PartialEq)]
pub struct Own {
    pub seat: Seat,
    pub name: String,
    pub cards: Vec<(Card, Control)>,
    pub stacks: Vec<StackRow>,
    pub actions: Vec<(ActionKind, Control)>,
    pub undo: Control,
}

impl Own {
    /// Nothing, while hands are hidden.
    pub fn of(game: &OpenGame) -> Option<Self> {
        let (seat, hand) = game.shown_hand()?;
        let composer = game.turn().composer().filter(|_| game.as_drill().is_none_or(|drill| !drill.is_over()));
        let control = |target, asked: fn(&Composer) -> bool| match composer {
            Some(composer) => Control::of(composer, target, asked(composer)),
            None => Control::new(target, Look::Unavailable),
        };
        let advised = game.idea().and_then(|idea| idea.steps[0].mv.as_ref()).map_or(&[][..], Move::cards);
        let card = |slot: usize| {
            let (card, control) = (hand.cards()[slot], control(Target::Card(slot), wants_card));
            let is_held_up = game.turn().card_held_up().is_some_and(|held| held.slot == slot);
            let control = if is_held_up { Control { look: Look::Chosen, ..control } } else { control };
            let control = if advised.contains(&card) { Control { look: Look::Lit, ..control } } else { control };
            // A hand that cannot be played now is still there to be read.
            (
                card,
                if composer.is_none_or(|composer| composer.action().is_none()) { readable(control) } else { control },
            )
        };
        let stack = |industry| {
            let next = mat_table(game).player(seat).mat.next(industry);
            StackRow {
                industry,
                next: next.map(|kind| TileFace::unbuilt(kind, game.cast().colour(seat), game.shown_table().era())),
                control: readable(control(Target::Stack(industry), wants_stack)),
            }
        };
        Some(Self {
            seat,
            name: game.cast().name(seat).to_owned(),
            cards: slots(game).into_iter().map(card).collect(),
            stacks: Industry::all().map(stack).collect(),
            actions: ActionKind::all().map(|action| (action, control(Target::Action(action), |_| false))).collect(),
            undo: Control::available_if(game.can_undo(), TurnIntent::Undo),
        })
    }
}

/// The places in the hand on show, in the order that the player has chosen.
pub fn slots(game: &OpenGame) -> Vec<usize> {
    let Some((seat, hand)) = game.shown_hand() else { return Vec::new() };
    let view = game.turn().game().filter(|_| game.replayed().is_none()).map(|game| game.position().view(seat));
    let mut slots: Vec<usize> = (0..hand.cards().len()).collect();
    slots.sort_by_cached_key(|&slot| match (game.hand_order(), hand.cards()[slot]) {
        (HandOrder::Kind, _) => 0,
        (HandOrder::Map, card) => match card.face() {
            CardFace::Location(town) => layout::plate(town).y,
            _ => layout::HEIGHT,
        },
        (HandOrder::Use, card) => view.is_some_and(|view| view.sites(card).is_empty()).into(),
    });
    slots
}

fn readable(control: Control) -> Control {
    Control { look: if control.look == Look::Unavailable { Look::Plain } else { control.look }, ..control }
}

fn wants_card(composer: &Composer) -> bool {
    composer.focus() == Some(Focus::Discard) || composer.plan().draft.question() == Some(Question::Card)
}

fn wants_stack(composer: &Composer) -> bool {
    matches!(composer.action(), Some(ActionKind::Develop | ActionKind::Sell))
        || composer.plan().question() == Some(Question::Site)
}

/// While developing, the mat shows what a further tap would take.
fn mat_table(game: &OpenGame) -> &Table {
    match game.turn().composer() {
        Some(composer) if composer.action() != Some(ActionKind::Build) => match composer.focus() {
            Some(Focus::Step(step)) => &composer.plan().steps[step].before,
            _ => composer.plan().draft.table(),
        },
        _ => game.shown_table(),
    }
}
