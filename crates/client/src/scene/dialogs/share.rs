//! The game on screen as a link, and the words to send with it.

use brass_rules::share::{self, Shared};
use brass_rules::{Phase, Table};

use crate::command::{Dialog, Link};
use crate::game::Cast;
use crate::game::request::Request;
use crate::mode::{OpenGame, Play};
use crate::route::Route;
use crate::scene::control::Button;
use crate::t;
use crate::text::{names, problems, prompts};

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub message: String,
    pub url: String,
}

impl Invitation {
    pub fn text(self) -> String {
        [self.message, self.url].join("\n")
    }

    /// `site` is the page's address. The error says why there is no link.
    pub fn of(game: &OpenGame, link: Link, site: &str) -> Result<Self, String> {
        let settled = game.turn().settled();
        let (table, cast) = (settled.history().table(), game.cast());
        let (code, message) = match settled.game().filter(|_| !link.watch) {
            Some(whole) => (
                share::game_code(whole),
                vote(&settled, cast).or_else(|| answer(game)).unwrap_or_else(|| turn(table, cast)),
            ),
            None => {
                let names = names::seats(cast, table.seats());
                let message = t!("invite-watch", names = names, era = table.era().id(), round = table.round());
                (share::watch_code(settled.header(), settled.history()), message)
            }
        };
        let route = Route::Link { code: code.map_err(|fault| problems::link(&fault))?, moment: link.moment };
        Ok(Self {
            message: link.moment.map_or(message, |moves| t!("invite-move", move = moves)),
            url: format!("{site}#{route}"),
        })
    }
}

fn vote(settled: &Shared, cast: &Cast) -> Option<String> {
    let request = Request::pending(settled.game()?)?;
    let (voter, then) =
        (cast.name((cast.people() - request.agreed).first()?), *settled.history().rewound(request.to).table());
    Some(t!(
        "invite-vote",
        voter = voter,
        name = prompts::mover(&then, cast),
        round = then.round(),
        era = then.era().id()
    ))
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
    pub fn of(game: &OpenGame, link: Link, site: &str) -> Self {
        let kind = |words, watch| Button::option(words, watch == link.watch, Dialog::Share(Link { watch, ..link }));
        let kinds = game.turn().game().map(|_| vec![kind(t!("share-game"), false), kind(t!("share-watch"), true)]);
        let notes = [
            Some(if link.watch { t!("share-about-watch") } else { t!("share-about-game") }),
            link.moment.map(|moves| t!("share-opens-at", move = moves)),
            (game.history().open_moves() > 0).then(|| t!("share-open-turn")),
        ];
        Self {
            link,
            kinds: kinds.unwrap_or_default(),
            notes: notes.into_iter().flatten().collect(),
            invitation: Invitation::of(game, link, site),
        }
    }
}
