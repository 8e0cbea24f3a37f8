//! A room before its game, and what is said of a room above the screen and outside the page.

use brass_room::Contact;
use brass_rules::{Id, Seat, Seed, Set, Variant};

use super::control::{Button, Control};
use super::dialogs::{SettingRow, notify_row};
use super::home;
use crate::command::{Command, Dialog, Link, RoomCommand};
use crate::game::agreement::Poll;
use crate::game::{Cast, Character, Colour, Player};
use crate::room::{Lobby, Member, Place, Sitting};
use crate::route::Route;
use crate::settings::Settings;
use crate::setup::usual_name;
use crate::text::{List, Message, changes, names};
use crate::{message, t};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LobbyPage {
    /// The invitation. A watcher has none to give.
    pub url: Option<String>,
    /// What its buttons send. With no relay in reach, it carries the room.
    pub link: Option<Link>,
    pub contact: String,
    pub is_cut: bool,
    /// There are none until the room has been heard from.
    pub places: Vec<PlaceRow>,
    /// The words on the button beside this device's name, if it has a place or could take one.
    pub sit: Option<String>,
    pub is_seated: bool,
    pub options: Vec<SettingRow>,
    /// What happens next.
    pub note: String,
    pub start: Option<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlaceRow {
    pub colour: Colour,
    pub words: Message,
    pub is_free: bool,
    pub character: Option<Character>,
    /// For the host, who can put a bot there: the one that is there, or else a person.
    pub filling: Option<Player>,
    /// It is free for this device to move to.
    pub can_move_here: bool,
    pub vacate: Option<(String, Command)>,
}

impl LobbyPage {
    pub fn of(member: &Member, contact: Contact, site: &str, settings: &Settings) -> Self {
        let (is_cut, lobby) = (contact == Contact::Cut, member.room.lobby());
        let page = Self {
            is_cut,
            contact: match contact {
                Contact::Cut => t!("lobby-cut"),
                Contact::Connecting => t!("room-connecting"),
                Contact::Sending => t!("room-sending"),
                Contact::InTouch if lobby.is_none() => t!("lobby-not-found"),
                Contact::InTouch => t!("lobby-in-touch"),
            },
            ..Self::default()
        };
        let Some(lobby) = lobby else {
            let is_stranded = is_cut && member.device.is_some();
            let paste = is_stranded.then(|| Button::with_icon("link", t!("paste-link"), Dialog::Import));
            return Self { note: if is_stranded { t!("lobby-stranded") } else { String::new() }, start: paste, ..page };
        };
        let (own, is_host) = (member.device.and_then(|it| lobby.place_of(it)), member.device == Some(lobby.host));
        let problem = lobby.start(Seed(0)).err();
        let start = Control::available_if(problem.is_none(), RoomCommand::Start);
        let notes = [
            (is_cut && member.device.is_some()).then(|| t!("lobby-by-link")),
            if is_host { problem.map(|it| it.words()) } else { Some(t!("lobby-waiting")) },
            member.device.filter(|_| own.is_none()).map(|_| t!("lobby-table")),
        ];
        let options = options(lobby).into_iter().filter(|_| is_host).chain(own.map(|_| notify_row(settings)));
        let summary = t!("lobby-game", variant = lobby.variant.id(), hints = if lobby.hints { "on" } else { "off" });
        Self {
            url: member.device.map(|_| format!("{site}#{}", Route::Invitation(member.code.clone()))),
            link: member.device.map(|_| if is_cut { Link::GAME } else { Link::ROOM }),
            places: (0..lobby.places.len()).map(|place| PlaceRow::of(lobby, place, own, is_host)).collect(),
            sit: match own {
                Some(_) => Some(t!("lobby-rename")),
                None => member.device.and(lobby.first_free()).map(|_| t!("lobby-sit")),
            },
            is_seated: own.is_some(),
            options: options.collect(),
            note: List::Sentences.of((!is_host).then_some(summary).into_iter().chain(notes.into_iter().flatten())),
            start: is_host.then(|| Button { icon: None, words: t!("setup-start"), control: start }),
            ..page
        }
    }
}

fn options(lobby: &Lobby) -> [SettingRow; 2] {
    let option = |words, variant, hints| {
        Button::option(words, (variant, hints) == (lobby.variant, lobby.hints), RoomCommand::Choose { variant, hints })
    };
    let variants = Variant::all().map(|it| option(t!("variant", variant = it.id()), it, lobby.hints)).collect();
    let hints = vec![option(t!("on"), lobby.variant, true), option(t!("off"), lobby.variant, false)];
    [(t!("setup-variant"), variants), (t!("settings-hints"), hints)].map(|(name, options)| SettingRow {
        name,
        options,
        about: None,
    })
}

impl PlaceRow {
    fn of(lobby: &Lobby, place: usize, own: Option<usize>, is_host: bool) -> Self {
        let (colour, is_free) = (Colour::ALL[place], lobby.places[place] == Place::Free);
        let (words, filling, vacate) = match &lobby.places[place] {
            Place::Free => (t!("lobby-free").into(), Some(Player::Person), None),
            &Place::Bot(player) => {
                let earlier = lobby.places[..place]
                    .iter()
                    .filter_map(|it| if let &Place::Bot(bot) = it { Some(bot) } else { None });
                let typed = lobby
                    .places
                    .iter()
                    .filter_map(|it| if let Place::Person(_, name) = it { Some(name.as_str()) } else { None });
                let name = usual_name(player, colour, earlier, typed);
                let level = if is_host { String::new() } else { names::player(player) };
                (Message::new(name, level), Some(player), None)
            }
            Place::Person(device, name) => {
                let roles =
                    [(own == Some(place)).then(|| t!("lobby-you")), (*device == lobby.host).then(|| t!("lobby-host"))];
                let vacate = match own == Some(place) {
                    true => Some(t!("lobby-stand")),
                    false => is_host.then(|| t!("lobby-remove", name = name.as_str())),
                };
                (Message::new(name.to_string(), List::Facts.of(roles.into_iter().flatten())), None, vacate)
            }
        };
        Self {
            colour,
            words,
            is_free,
            character: filling.and_then(Character::of),
            filling: filling.filter(|_| is_host),
            can_move_here: is_free && own.is_some(),
            vacate: vacate.map(|words| (words, RoomCommand::Fill(colour, Player::Person).into())),
        }
    }
}

/// A room with no game yet, on the home screen.
#[derive(Clone, Debug, PartialEq)]
pub struct LobbyRow {
    pub id: String,
    pub words: Message,
}

impl LobbyRow {
    pub fn of(id: String, member: &Member) -> Self {
        let name = |place: &Place| if let Place::Person(_, name) = place { Some(name.to_string()) } else { None };
        let names: Vec<String> = member.room.lobby().iter().flat_map(|it| &it.places).filter_map(name).collect();
        Self { id, words: message!("lobby-row", count = names.len(), names = List::And.of(names.clone())) }
    }
}

/// A line above the screen, with its answers.
#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub words: String,
    pub buttons: Vec<Button>,
}

impl Banner {
    pub fn of(member: &Member, is_outdated: bool, has_scratch_open: bool) -> Option<Self> {
        let asked = member.room.sitting().and_then(|it| Some((it.seats.put_to(member.device?)?.seat, it)));
        let (words, buttons) = match asked {
            _ if is_outdated => (t!("room-outdated"), Vec::new()),
            Some((seat, sitting)) => {
                let name = Cast::of(sitting.game.header()).name(seat).to_owned();
                let answers = [(t!("seat-refuse"), false), (t!("seat-allow"), true)];
                (
                    if member.seats().contains(seat) {
                        t!("seat-asked-own", name = name)
                    } else {
                        t!("seat-asked", name = name)
                    },
                    answers.map(|(words, accept)| Button::new(words, RoomCommand::Grant(accept))).into(),
                )
            }
            None if has_scratch_open && member.is_awaited() => {
                (t!("room-awaits"), vec![Button::new(t!("back-to-game"), Command::LeaveScratch)])
            }
            None => return None,
        };
        Some(Self { words, buttons })
    }
}

/// What a room wants of the device that holds some seats.
pub fn notification(sitting: &Sitting, seats: Set<Seat>) -> Message {
    let (history, cast) = (sitting.game.history(), Cast::of(sitting.game.header()));
    let (table, players) = (history.table(), home::players(&cast));
    let head = match (Poll::of(&sitting.game), table.to_move().filter(|&seat| seats.contains(seat))) {
        (Some(poll), _) => changes::poll(poll, history, &cast).head,
        (None, Some(seat)) => message!("your-turn", name = cast.name(seat)).head,
        (None, None) => t!("games-your-answer"),
    };
    Message::new(head, t!("notification", players = players, era = table.era().id(), round = table.round()))
}
