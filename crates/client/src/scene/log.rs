//! The log, and the recap of what a player has missed.

use brass_rules::{Entry, Event, Seat, Set};
use brass_worker::protocol::Mark;

use crate::game::proposal::{self, Change};
use crate::game::{Cast, Colour, tags};
use crate::mode::{OpenGame, Play};
use crate::t;
use crate::text::{List, Message, changes, story};
use crate::turn::{Stage, Target, Turn};

/// How many entries of the history fill the panel, and cover the bots' moves between two turns of a person's.
const LATEST: usize = 24;
/// Stands for a name in a sentence, wherever the language puts it. No name holds a control character.
const NAME: &str = "\u{1}";

/// An entry of the history. It is put into words only when it is first drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub index: usize,
    pub entry: Entry,
    pub hinted: bool,
    /// The hands that were opened on another player's device after it.
    pub opened: Vec<Seat>,
    /// What the table agreed on after it.
    pub changes: Vec<Change>,
    /// In a recap, the number that it has on the map.
    pub number: Option<usize>,
    /// What the review makes of its turn.
    pub mark: Option<Mark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The colour of the player that it is about.
    pub colour: Option<Colour>,
    /// Its heading: the words before that player's name, the name, and the words after.
    pub head: [String; 3],
    pub body: String,
}

impl Item {
    /// Whether it has any line.
    pub fn is_told(&self) -> bool {
        self.entry.mv.is_some()
            || !self.opened.is_empty()
            || !self.changes.is_empty()
            || self.entry.events.iter().any(|event| !matches!(event, Event::Drew { .. }))
    }

    /// The oldest first. A plain draw has none.
    pub fn lines(&self, cast: &Cast) -> Vec<Line> {
        let told = match &self.entry.mv {
            Some(mv) => vec![(Some(self.entry.seat), story::moved_by(NAME, cast, &self.entry, mv))],
            None => story::between_turns(NAME, cast, &self.entry),
        };
        let line = |(seat, Message { head, body }): (Option<Seat>, Message)| {
            let (before, after) = head.split_once(NAME).unwrap_or((&head, ""));
            Line {
                colour: seat.map(|seat| cast.colour(seat)),
                head: [before, seat.map_or("", |seat| cast.name(seat)), after].map(str::to_owned),
                body: List::Sentences.of([body].into_iter().chain(self.hinted.then(|| t!("log-hint-used")))),
            }
        };
        let opened = self
            .opened
            .iter()
            .map(|&seat| Line { body: String::new(), ..line((Some(seat), t!("log-hand-opened", name = NAME).into())) });
        let changes = self.changes.iter().flat_map(|&change| changes::told(change, NAME));
        let changes = changes.map(|told| Line { body: String::new(), ..line(told) });
        told.into_iter().map(line).chain(opened).chain(changes).collect()
    }
}

/// The entries from `first` on, with their moves numbered from the entry `missed`.
fn items(turn: &Turn, first: usize, missed: Option<usize>) -> Vec<Item> {
    let (hinted, mut moves, mut numbers) = (tags::hinted_at(turn.header()), 0.., 1..);
    let (entries, opened) = (turn.history().entries(), tags::opened_hands(turn.header()));
    // Each is told at the last entry before the next move.
    let told_at = |moves| {
        let next = entries.iter().enumerate().filter(|(_, entry)| entry.mv.is_some()).nth(moves);
        next.map_or(entries.len(), |(index, _)| index).saturating_sub(1)
    };
    let opened: Vec<(usize, Seat)> = opened.into_iter().map(|(moves, seat)| (told_at(moves), seat)).collect();
    let carried = proposal::carried(turn.header()).filter(|&(moves, _)| moves <= turn.moves());
    let carried: Vec<(usize, Change)> = carried.map(|(moves, change)| (told_at(moves), change)).collect();
    let item = |(index, entry): (usize, &Entry)| {
        let changes = carried.iter().filter(|&&(at, _)| at == index).map(|&(_, change)| change).collect();
        let opened = opened.iter().filter(|&&(at, _)| at == index).map(|&(_, seat)| seat).collect();
        let made = entry.mv.as_ref().and_then(|_| moves.next());
        let number = made.filter(|_| missed.is_some_and(|missed| index >= missed)).and_then(|_| numbers.next());
        let hinted = made.is_some_and(|made| hinted.contains(&made));
        (index >= first).then(|| Item { index, entry: entry.clone(), hinted, opened, changes, number, mark: None })
    };
    entries.iter().enumerate().filter_map(item).collect()
}

/// The log, newest first: the `whole` of it, or only what fills the panel.
pub fn log(game: &OpenGame, whole: bool) -> Vec<Item> {
    let (turn, entries) = (game.turn(), game.history().entries().len());
    let first = if whole || game.replayed().is_some() { 0 } else { entries.saturating_sub(LATEST) };
    // A resident has no hand-over with its recap, so the moves since their turn are numbered here.
    let reader =
        turn.resident().filter(|&seat| turn.table().to_move() == Some(seat) && turn.history().open_moves() == 0);
    let mut items = items(turn, first, reader.map(|seat| turn.first_missed(Set::of(seat))));
    items.iter_mut().for_each(|item| item.mark = game.findings().and_then(|it| it.turn_at(item.index)?.1.mark()));
    items.reverse();
    items
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recap {
    /// The oldest first.
    pub items: Vec<Item>,
    pub note: Option<String>,
}

impl Recap {
    pub fn of(game: &OpenGame) -> Self {
        let Some((seat, items)) = missed(game.turn()) else { return Self::default() };
        let income = items.iter().flat_map(|item| &item.entry.events).find_map(|event| match *event {
            Event::Collected { seat: collector, money } if collector == seat => Some(money),
            _ => None,
        });
        Self { items, note: income.map(|income| story::your_round(game.table(), seat, income)) }
    }
}

/// Whom a recap is for, and what they have missed. It is the next person to move or, if they are on another
/// device, one who is here.
fn missed(turn: &Turn) -> Option<(Seat, Vec<Item>)> {
    let local = turn.local_seats();
    let reader = turn.next_person().filter(|&seat| local.contains(seat)).or(local.first())?;
    let first = turn.first_missed(Set::of(reader));
    Some((reader, items(turn, first, Some(first))))
}

/// The move just made, or those that the reader has missed, as sentences for a screen reader.
pub(super) fn news(game: &OpenGame) -> String {
    let turn = game.turn();
    let items = match turn.stage() {
        _ if turn.notice().is_some() => Vec::new(),
        // The bar's own message tells a bot's move.
        Stage::Bot(_) => Vec::new(),
        _ if turn.has_just_moved() => items(turn, turn.history().entries().len() - 1, None),
        Stage::HandOver => Recap::of(game).items,
        _ if game.as_play().is_some_and(Play::is_catching_up) => Recap::of(game).items,
        _ => Vec::new(),
    };
    let lines = items.iter().flat_map(|item| item.lines(game.cast()));
    List::Sentences.of(lines.map(|line| Message::new(line.head.concat(), line.body).spoken()))
}

/// The numbers of the recap, on the pieces that they tell of. The last era's map has gone.
pub(super) fn pins(turn: &Turn) -> Vec<(usize, Target)> {
    let (_, items) = missed(turn).unwrap_or_default();
    let this_era = items.iter().filter(|item| item.entry.table.era() == turn.table().era());
    this_era.flat_map(|item| Target::places_of(&item.entry).filter_map(|place| Some((item.number?, place)))).collect()
}

/// The move that a bot has just made.
pub(super) fn bot_move(turn: &Turn) -> Option<&Entry> {
    turn.bot().and(turn.history().entries().last()).filter(|entry| entry.mv.is_some())
}
