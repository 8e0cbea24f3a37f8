//! The game on screen as a link, and the words to send with it.

use brass_rules::share::{self, Shared};
use brass_rules::{Phase, Seat, Set, Table};

use crate::command::{Dialog, Link, LinkKind};
use crate::game::agreement::{Poll, Topic};
use crate::game::{Cast, proposal};
use crate::mode::{OpenGame, Play};
use crate::route::Route;
use crate::scene::control::Button;
use crate::t;
use crate::text::{changes, names, problems, prompts, story};

/// The most moves that a message tells of.
const MOST_TOLD: usize = 8;

/// What links are made from.
pub struct Addresses {
    /// The page's own.
    pub site: String,
    pub room: Option<RoomCodes>,
}

pub struct RoomCodes {
    pub join: String,
    pub watch: String,
    /// It joins, and carries the room's log.
    pub carrying: String,
}

impl RoomCodes {
    fn of(&self, link: Link) -> Option<String> {
        match link.kind {
            LinkKind::Room => Some(self.join.clone()),
            LinkKind::Live => Some(self.watch.clone()),
            LinkKind::Game => link.moment.is_none().then(|| self.carrying.clone()),
            LinkKind::Watch => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub message: String,
    pub url: String,
}

impl Invitation {
    pub fn text(self) -> String {
        [self.message, self.url].join("\n")
    }

    /// The error says why there is no link.
    pub fn of(game: &OpenGame, link: Link, addresses: &Addresses) -> Result<Self, String> {
        let settled = game.turn().settled();
        let is_to_play = matches!(link.kind, LinkKind::Game | LinkKind::Room);
        let whole = settled.game().filter(|_| is_to_play);
        let route = match addresses.room.as_ref().filter(|_| game.as_play().is_some()).and_then(|it| it.of(link)) {
            Some(code) => Route::Invitation(code),
            None => {
                let code =
                    whole.map_or_else(|| share::watch_code(settled.header(), settled.history()), share::game_code);
                Route::Link { code: code.map_err(|fault| problems::link(&fault))?, moment: link.moment }
            }
        };
        let (table, cast) = (settled.history().table(), game.cast());
        let message = match (link.moment, whole) {
            (Some(moves), _) => t!("invite-move", move = moves),
            (None, Some(_)) => news(game, &settled),
            (None, None) => {
                t!(
                    "invite-watch",
                    names = names::seats(cast, table.seats()),
                    era = table.era().id(),
                    round = table.round()
                )
            }
        };
        Ok(Self { message, url: format!("{}#{route}", addresses.site) })
    }

    pub fn to_lobby(link: Link, addresses: &Addresses) -> Option<Self> {
        let route = Route::Invitation(addresses.room.as_ref()?.of(link)?);
        Some(Self { message: t!("invite-room"), url: format!("{}#{route}", addresses.site) })
    }
}

/// What is wanted, what has been played since the turn of whoever is to move, and the standings.
fn news(game: &OpenGame, settled: &Shared) -> String {
    let (table, cast, entries) = (settled.history().table(), game.cast(), settled.history().entries());
    let head = match Poll::of(settled).and_then(|poll| vote(poll, settled, cast)) {
        Some(vote) => vote,
        None if proposal::has_ended(settled.header()) => t!("invite-ended", names = names::seats(cast, table.seats())),
        None => answer(game).unwrap_or_else(|| turn(table, cast)),
    };
    let reader: Set<Seat> = table.to_move().map_or(table.seats(), Set::of);
    let first = entries.iter().rposition(|entry| reader.contains(entry.seat) && entry.mv.is_none()).unwrap_or(0);
    let moves = entries[first..].iter().filter_map(|entry| Some(story::moved(cast, entry, entry.mv.as_ref()?).head));
    let moves: Vec<String> = moves.map(|line| t!("invite-played", line = line)).collect();
    let standings = (!entries.is_empty()).then(|| changes::standings(table, cast, game.shows_projection()));
    let latest = moves[moves.len().saturating_sub(MOST_TOLD)..].iter().cloned();
    [head].into_iter().chain(latest).chain(standings).collect::<Vec<_>>().join("\n")
}

fn vote(poll: Poll, settled: &Shared, cast: &Cast) -> Option<String> {
    let voter = cast.name(poll.awaited.first()?);
    Some(match poll.topic {
        Topic::Back(to) => {
            let then = *settled.history().rewound(to).table();
            t!(
                "invite-vote",
                voter = voter,
                name = prompts::mover(&then, cast),
                round = then.round(),
                era = then.era().id()
            )
        }
        Topic::Change(change) => t!("invite-poll", voter = voter, question = changes::question(change, cast)),
    })
}

/// On the sender's own turn, the link has nothing else to say.
fn answer(game: &OpenGame) -> Option<String> {
    let (table, owed) = (game.table(), game.as_play().is_some_and(Play::owes_answer));
    let seat = table.to_move().filter(|&seat| owed && game.turn().local_seats().contains(seat))?;
    Some(t!("invite-answer", name = game.cast().name(seat), era = table.era().id(), round = table.round()))
}

fn turn(table: &Table, cast: &Cast) -> String {
    let Some(seat) = table.to_move() else { return t!("invite-result", names = names::seats(cast, table.seats())) };
    let (name, era, round) = (cast.name(seat), table.era().id(), table.round());
    match table.phase() {
        _ if cast.player(seat).is_bot() => t!("invite-bot", name = name, era = era, round = round),
        Phase::Shortfall => t!("invite-shortfall", name = name, era = era, round = round),
        _ => t!("invite-turn", name = name, era = era, round = round),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    pub link: Link,
    /// There is no choice of kind for a game that is only being watched.
    pub kinds: Vec<Button>,
    pub notes: Vec<String>,
    pub invitation: Result<Invitation, String>,
}

impl Share {
    pub fn of(game: &OpenGame, link: Link, addresses: &Addresses) -> Self {
        let is_into_room = game.room().is_some() && link.moment.is_none();
        let kinds = match is_into_room {
            true => vec![
                (t!("share-room"), LinkKind::Room),
                (t!("share-live"), LinkKind::Live),
                (t!("share-carrying"), LinkKind::Game),
            ],
            false => vec![(t!("share-game"), LinkKind::Game), (t!("share-watch"), LinkKind::Watch)],
        };
        let option = |(words, kind)| Button::option(words, kind == link.kind, Dialog::Share(Link { kind, ..link }));
        let kinds = game.turn().game().map(|_| kinds.into_iter().map(option).collect());
        let notes = [
            Some(match link.kind {
                LinkKind::Game if is_into_room => t!("share-about-carrying"),
                LinkKind::Game => t!("share-about-game"),
                LinkKind::Watch => t!("share-about-watch"),
                LinkKind::Room => t!("share-about-room"),
                LinkKind::Live => t!("share-about-live"),
            }),
            link.moment.map(|moves| t!("share-opens-at", move = moves)),
            (game.history().open_moves() > 0 && !is_into_room).then(|| t!("share-open-turn")),
        ];
        Self {
            link,
            kinds: kinds.unwrap_or_default(),
            notes: notes.into_iter().flatten().collect(),
            invitation: Invitation::of(game, link, addresses),
        }
    }
}
