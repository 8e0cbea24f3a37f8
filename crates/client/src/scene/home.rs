//! The stored games, as the home screen shows them.

use std::cmp::Reverse;

use brass_rules::{Header, Seat, Set, Vp};

use crate::career::{Career, rating};
use crate::command::{Command, Dialog, Entrance, RoomCommand};
use crate::game::agreement::{Poll, Topic};
use crate::game::proposal;
use crate::game::{Cast, Character, Colour, Player, tags};
use crate::learn::script::Heading;
use crate::library::{Library, Listing, Progress, Unreadable};
use crate::route::Route;
use crate::settings::Settings;
use crate::setup::Setup;
use crate::text::{List, Message, changes, names};
use crate::{message, t};

/// Scores take a replay of the game, so only the latest games have them.
const MOST_SCORED: usize = 24;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Home {
    /// The unfinished game played last, unless others are waiting for this device in another.
    pub latest: Option<Latest>,
    pub rows: Vec<Row>,
    /// The games deleted before the page was loaded.
    pub deleted: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Latest {
    pub key: String,
    pub words: Message,
    pub colours: Vec<Colour>,
    pub is_due: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub key: String,
    pub words: Message,
    /// Each player's name and VP: projected where the game shows that, and otherwise scored.
    pub scores: Vec<(Colour, String, Vp)>,
    /// It is for this device to play or to answer.
    pub is_due: bool,
    pub is_unreadable: bool,
    pub is_deleted: bool,
}

impl Home {
    /// `now` is in seconds since 1970.
    pub fn of(library: &Library, now: u32) -> Self {
        let games = library.list();
        let under_way = games.iter().filter_map(|listing| match &listing.state {
            Ok((header, state @ Progress::Playing { .. }))
                if !tags::is_copy(header) && !proposal::has_ended(header) =>
            {
                let head = match whose(header, *state, listing.notes.seats) {
                    Some(Whose::Turn) => Some(t!("games-your-turn")),
                    Some(Whose::Answer) => Some(t!("games-your-answer")),
                    Some(Whose::Others) | None => None,
                };
                Some(Latest {
                    key: listing.key.clone(),
                    is_due: head.is_some(),
                    words: Message::new(head.unwrap_or_else(|| t!("games-continue")), progress(*state, header)),
                    colours: Cast::of(header).members().iter().map(|&(_, colour)| colour).collect(),
                })
            }
            _ => None,
        });
        let latest = under_way.min_by_key(|latest| !latest.is_due);
        // A deleted game keeps its place, so that nothing else moves under the finger.
        let mut all: Vec<_> =
            games.iter().map(|it| (it, false)).chain(library.just_deleted().map(|it| (it, true))).collect();
        all.sort_by_key(|(listing, _)| (Reverse(listing.notes.played), &listing.key));
        let row = |(listing, is_deleted): (&Listing, bool)| Row {
            key: listing.key.clone(),
            words: words(listing, is_fork(listing, &games), now),
            scores: Vec::new(),
            is_due: listing.state.as_ref().is_ok_and(|(header, state)| {
                matches!(whose(header, *state, listing.notes.seats), Some(Whose::Turn | Whose::Answer))
            }),
            is_unreadable: listing.state.is_err(),
            is_deleted,
        };
        let deleted = library.deleted_earlier().iter().map(|listing| row((listing, true))).collect();
        let mut rows: Vec<Row> = all.into_iter().map(row).collect();
        rows.iter_mut().take(MOST_SCORED).for_each(|row| row.scores = scores(library, &row.key).unwrap_or_default());
        Self { latest, rows, deleted }
    }
}

fn scores(library: &Library, key: &str) -> Option<Vec<(Colour, String, Vp)>> {
    let game = library.get(key)?.ok()?.game().ok()?;
    let (table, cast) = (game.table(), Cast::of(game.header()));
    let is_projected = table.to_move().is_some() && tags::shows_projection(game.header());
    let vp = |seat| if is_projected { table.projected_vp(seat) } else { table.player(seat).vp };
    Some(table.seats().iter().map(|seat| (cast.colour(seat), cast.name(seat).to_owned(), vp(seat))).collect())
}

pub fn way_to_room() -> (Message, Command) {
    (message!("play-friends"), RoomCommand::Enter(Entrance::New).into())
}

/// The games that one tap starts: against bots, and between people with no room.
pub fn ways_in(settings: &Settings) -> [(Message, Command); 2] {
    let (bots, friends) = (Setup::against_bots(settings), Setup::with_friends(settings));
    let rivals = (0..bots.players).filter(|&row| bots.entrants[row].player.is_bot()).map(|row| match bots.players {
        2 => t!("bot-by-name", name = bots.name(row), level = bots.entrants[row].player.level_id()),
        _ => bots.name(row),
    });
    let people = (0..friends.players).map(|row| friends.name(row));
    let place = if friends.by_link { "link" } else { "here" };
    let words = [
        message!("play-bots", bots = List::And.of(rivals)),
        message!("play-together", names = List::And.of(people), place = place),
    ];
    let [first, second] = words;
    [(first, Command::StartAtOnce(Box::new(bots))), (second, Command::StartAtOnce(Box::new(friends)))]
}

/// The opponent that the player's results point to, unless "Play against bots" already leads there.
pub fn way_onwards(settings: &Settings, career: &Career) -> Option<(Character, Message, Command)> {
    let (mut setup, bot) = (Setup::against_bots(settings), rating::even_match(career)?);
    let character = Character::of(bot).filter(|_| setup.seated().iter().all(|entrant| entrant.player != bot))?;
    setup.seat_bots_like(bot);
    let words = message!("next-opponent", name = character.name, bot = names::player(bot));
    Some((character, words, Command::Start(Box::new(setup))))
}

/// A newcomer starts the first lesson at once. Anyone who has begun chooses from the list.
pub fn way_to_learn(settings: &Settings) -> (Message, Command) {
    let first = Heading::all().next().filter(|_| settings.lessons.is_empty());
    (message!("learn"), first.map_or(Dialog::Lessons.into(), |it| Command::Go(Route::Lesson(it.id.to_owned()))))
}

/// Whether it parted from a game that was here first.
fn is_fork(listing: &Listing, games: &[Listing]) -> bool {
    let players = |listing: &Listing| listing.state.as_ref().ok().map(|(header, _)| header.players.clone());
    listing.key != listing.id() && games.iter().any(|it| it.key == listing.id() && players(it) == players(listing))
}

pub fn unreadable(why: &Unreadable) -> Message {
    match why {
        Unreadable::Later => message!("games-later"),
        Unreadable::Damaged(_) | Unreadable::CutShort => message!("games-damaged"),
    }
}

fn words(listing: &Listing, is_fork: bool, now: u32) -> Message {
    let (header, state) = match &listing.state {
        Ok((header, state)) => (header, *state),
        Err(why) => return unreadable(why),
    };
    let players = players(&Cast::of(header));
    let head = match tags::branched_at(header) {
        _ if tags::is_copy(header) => t!("games-copy", players = players),
        _ if is_fork => t!("games-fork", players = players),
        Some(moves) => t!("games-branch", move = moves, players = players),
        None => players,
    };
    let whose = whose(header, state, listing.notes.seats).map(|whose| match whose {
        Whose::Turn => t!("games-your-turn"),
        Whose::Answer => t!("games-your-answer"),
        Whose::Others => t!("games-waiting"),
    });
    let facts = whose.into_iter().chain([progress(state, header), ago(now.saturating_sub(listing.notes.played))]);
    Message::new(head, List::Facts.of(facts))
}

enum Whose {
    Turn,
    Answer,
    Others,
}

fn poll(header: &Header, state: Progress) -> Option<Poll> {
    Poll::in_header(header, matches!(state, Progress::Playing { .. }))
}

/// By link or in a room, whether it is for this device's `seats` to act.
fn whose(header: &Header, state: Progress, seats: Set<Seat>) -> Option<Whose> {
    let people = Cast::of(header).present();
    match (poll(header, state), state) {
        _ if seats.is_empty() || tags::is_copy(header) => None,
        (Some(poll), _) => Some(if poll.is_for(seats & people) { Whose::Answer } else { Whose::Others }),
        (None, Progress::Playing { to_move, .. }) if people.contains(to_move) && !proposal::has_ended(header) => {
            Some(if seats.contains(to_move) { Whose::Turn } else { Whose::Others })
        }
        (None, _) => None,
    }
}

/// The people, and then the bots.
pub(super) fn players(cast: &Cast) -> String {
    let mut seats: Vec<_> = cast.members().iter().zip(cast.players()).collect();
    seats.sort_by_key(|(_, who)| who.is_bot());
    List::And.of(seats.into_iter().map(|((name, _), _)| name))
}

fn progress(progress: Progress, header: &Header) -> String {
    let cast = Cast::of(header);
    let titled = |seat| match cast.player(seat) {
        Player::Person => cast.name(seat).to_owned(),
        bot => t!("bot-by-name", name = cast.name(seat), level = bot.level_id()),
    };
    match (poll(header, progress).map(|poll| poll.topic), progress) {
        (Some(Topic::Back(_)), _) => t!("games-take-back-asked"),
        (Some(Topic::Change(change)), _) => changes::question(change, &cast),
        (None, Progress::Playing { .. }) if proposal::has_ended(header) => t!("ended"),
        (None, Progress::Playing { era, round, to_move }) => {
            t!("games-playing", era = era.id(), round = round, name = cast.name(to_move))
        }
        (None, Progress::Won(winners)) => t!("games-won", names = List::And.of(winners.iter().map(titled))),
    }
}

fn ago(seconds: u32) -> String {
    match seconds / 60 {
        0 => t!("games-just-now"),
        minutes @ 1..60 => t!("games-minutes-ago", count = minutes),
        minutes @ 60..1440 => t!("games-hours-ago", count = minutes / 60),
        minutes => t!("games-days-ago", count = minutes / 1440),
    }
}
