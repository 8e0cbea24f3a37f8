//! Rooms: what follows from any change to one, on the relays, in the library and on screen.

mod bots;
mod entering;
mod filing;
mod lobby;

use std::collections::BTreeMap;

use brass_room::{Contact, Millis, RoomId};
use brass_rules::{Id, Seat, Set};

use self::bots::{Thinking, Wait};
use super::{App, Effect};
use crate::command::{Dialog, Entrance, RoomCommand};
use crate::game::agreement::Word;
use crate::game::proposal::spell_seats;
use crate::game::{Cast, tags};
use crate::mode::{InRoom, OpenGame};
use crate::room::{Deed, Member, Relays, Sitting, Ties};
use crate::route::Route;
use crate::scene::dialogs::share::{Addresses, RoomCodes};
use crate::scene::room::{self as scene, Banner};
use crate::scene::screen;
use crate::text::Message;
use crate::turn::Sound;
use crate::{message, t};

/// What the page keeps in mind about its rooms.
#[derive(Default)]
pub struct Tending {
    pub relays: Relays,
    /// The room on screen that has no stored game: a lobby, or one that is being watched.
    pub visiting: Option<RoomId>,
    /// What a player has chosen before the list of relays came.
    pub entrance: Option<Entrance>,
    pub thinking: Option<Thinking>,
    /// A player here has just had their say, and needs no telling what came of it.
    has_just_spoken: bool,
    seen: BTreeMap<RoomId, Seen>,
    /// When [`super::Event::Tick`] is due.
    tick_at: Option<Millis>,
}

/// A room as it stood at its last change.
#[derive(Default)]
struct Seen {
    is_awaited: bool,
    seats: Set<Seat>,
    asked: Set<Seat>,
    wait: Wait,
}

impl App {
    pub fn relays(&self) -> &Relays {
        &self.tending.relays
    }

    /// In how many rooms it is for this device to act.
    pub fn rooms_awaiting(&self) -> usize {
        self.rooms.all().filter(|(_, member)| member.is_awaited()).count()
    }

    pub fn room_banner(&self) -> Option<Banner> {
        let id = self.room_on_screen()?;
        let is_outdated = self.rooms.network.room(id)?.has_met_later_format();
        Banner::of(self.rooms.get(id)?, is_outdated, self.open.as_ref().is_some_and(|open| open.scratch.is_some()))
    }

    /// What links are made from.
    pub fn addresses(&self) -> Addresses {
        let codes = |id| {
            let (member, carrying) = (self.rooms.get(id)?, self.rooms.network.room(id)?.carrying_code());
            Some(RoomCodes { join: member.code.clone(), watch: member.watch_code.clone(), carrying })
        };
        Addresses { site: self.host.site(), room: self.room_on_screen().and_then(codes) }
    }

    pub(super) fn room_on_screen(&self) -> Option<RoomId> {
        self.tending.visiting.or_else(|| self.rooms.of_game(self.open_key()?))
    }

    pub(super) fn run_room(&mut self, command: RoomCommand) {
        match (command, self.room_on_screen()) {
            (RoomCommand::Enter(entrance), _) => self.enter(entrance, false),
            (RoomCommand::AgreeAndEnter(entrance), _) => self.enter(entrance, true),
            (RoomCommand::Dismiss(short), _) => {
                self.rooms.by_short_id(&short).into_iter().for_each(|id| self.dismiss_lobby(id));
            }
            (_, None) => {}
            (RoomCommand::Sit(colour, name), Some(id)) => self.sit(id, colour, &name),
            (RoomCommand::Fill(colour, player), Some(id)) => self.fill(id, colour, player),
            (RoomCommand::Choose { variant, hints }, Some(id)) => {
                self.act(id, &Deed::Choose { variant: variant.id().to_owned(), hints });
            }
            (RoomCommand::Start, Some(id)) => self.start_in_room(id),
            (RoomCommand::Grant(accept), Some(id)) => self.grant(id, accept),
            (RoomCommand::Close, Some(id)) => self.close_room(id),
            (RoomCommand::RetryBot, Some(id)) => self.tending.seen.entry(id).or_default().wait.fault = None,
        }
    }

    pub(super) fn hear_relays(&mut self, text: Option<&str>) {
        self.tending.relays = Relays::read(text);
        self.tending.entrance.take().into_iter().for_each(|entrance| self.enter(entrance, false));
    }

    pub(super) fn tick(&mut self) {
        self.tending.tick_at = None;
    }

    /// Follows the live rooms in storage, and any other that is `wanted`, by its short id and its ties.
    pub(super) fn load_rooms(&mut self, wanted: &dyn Fn(&str, &Ties) -> bool) {
        self.rooms.load(wanted, &|| self.host.entropy());
    }

    /// A deleted game's room is left alone until the game is brought back.
    pub(super) fn dismiss_room_of(&mut self, key: &str, dismissed: bool) {
        self.load_rooms(&|_, ties| ties.game.as_deref() == Some(key));
        let tied = self.rooms.all().filter(|(_, member)| member.ties.game.as_deref() == Some(key));
        for id in tied.map(|(id, _)| id).collect::<Vec<_>>() {
            self.rooms.tie(id, |ties| ties.dismissed = dismissed);
        }
    }

    /// Says whether it could.
    pub(super) fn act(&mut self, id: RoomId, deed: &Deed) -> bool {
        let is_written = self.rooms.act(id, deed).is_ok();
        if !is_written {
            self.show(Dialog::News(message!("room-full")));
        }
        is_written
    }

    pub(super) fn say(&mut self, id: RoomId, word: Word) {
        let own = self.rooms.get(id).map(Member::seats).unwrap_or_default();
        // Someone who seems to have gone quiet may have moved, and a bot's turns could then displace theirs.
        if !(word.seats_given_to_bots() - own).is_empty() && self.contact(id) < Contact::Sending {
            return self.show(Dialog::News(message!("room-needs-relay")));
        }
        self.tending.has_just_spoken = self.act(id, &Deed::Say(word.to_string()));
    }

    /// With no seats, the device is a table.
    pub(super) fn claim(&mut self, id: RoomId, seats: Set<Seat>) {
        if self.in_room(id).is_some_and(|room| room.seats | room.asked != seats) {
            self.tending.seen.entry(id).or_default().asked = Set::EMPTY;
            self.tending.has_just_spoken = self.act(id, &Deed::Claim(spell_seats(seats)));
        }
        self.rooms.tie(id, |ties| ties.table = seats.is_empty());
    }

    pub(super) fn tend_rooms(&mut self) {
        while let Some(id) = self.rooms.take_changed() {
            self.file_game(id, None);
            self.note_change(id);
        }
        self.tending.has_just_spoken = false;
        self.show_room();
        // Before anything is sent: what the others have heard, this device must not forget.
        let backups = self.rooms.store(self.room_on_screen());
        self.effects.extend(backups.into_iter().map(Effect::Backup));
        self.tending.seen.retain(|&id, _| self.rooms.get(id).is_some());
        if self.tending.relays.allow_contact() {
            let (actions, due) = self.rooms.network.poll(self.host.millis());
            self.effects.extend(actions.into_iter().map(Effect::Network));
            self.tick_by(due);
        }
        self.follow_room();
    }

    fn tick_by(&mut self, due: Option<Millis>) {
        if let Some(due) = due.filter(|&due| self.tending.tick_at.is_none_or(|at| due < at)) {
            self.tending.tick_at = Some(due);
            self.effects.push(Effect::Tick(due.saturating_sub(self.host.millis()) as u32));
        }
    }

    fn contact(&self, id: RoomId) -> Contact {
        if self.tending.relays == Relays::Off { Contact::Cut } else { self.rooms.network.contact(id) }
    }

    fn in_room(&self, id: RoomId) -> Option<InRoom> {
        let (member, sitting) = self.rooms.get(id).zip(self.rooms.sitting(id))?;
        Some(InRoom {
            contact: self.contact(id),
            has_unsent: self.rooms.network.room(id)?.has_unsent(),
            seats: member.seats(),
            asked: member.device.map(|device| sitting.seats.asked_by(device)).unwrap_or_default(),
            vacant: Cast::of(sitting.game.header()).people() - sitting.seats.held(),
            is_table: member.seats().is_empty() && (member.ties.table || member.device.is_none()),
            has_rematch: sitting.rematch.is_some(),
            is_closed: sitting.is_closed,
            bot_fault: self.tending.seen.get(&id).and_then(|seen| seen.wait.fault),
        })
    }

    fn grant(&mut self, id: RoomId, accept: bool) {
        let put = |member: &Member| member.room.sitting()?.seats.put_to(member.device?);
        if let Some(claim) = self.rooms.get(id).and_then(put) {
            let deed = Deed::Grant { device: claim.device, seat: claim.seat.index() as u8, accept };
            self.tending.has_just_spoken = self.act(id, &deed);
        }
    }

    /// Tells the player if a room has come to them.
    fn note_change(&mut self, id: RoomId) {
        let is_on_screen = self.room_on_screen() == Some(id);
        self.open.iter_mut().filter(|_| is_on_screen).for_each(|open| open.has_room_game = false);
        let Some(member) = self.rooms.get(id) else { return };
        let (seats, asked) = self.in_room(id).map(|room| (room.seats, room.asked)).unwrap_or_default();
        let now = Seen { is_awaited: member.is_awaited(), seats, asked, wait: Wait::default() };
        let Some(before) = self.tending.seen.insert(id, now) else { return };
        if let Some((sitting, key)) = member.room.sitting().zip(member.ties.game.as_ref())
            && member.is_awaited()
            && !before.is_awaited
        {
            self.effects.extend((!self.settings.no_chime).then_some(Effect::Sound(Sound::Chime)));
            let words = scene::notification(sitting, member.seats());
            self.effects.extend(self.settings.notify.then(|| Effect::Notify(words, Route::game(key))));
        }
        if !(before.asked - asked - seats).is_empty() {
            self.tell_player(id, message!("seat-refused"));
        } else if !(before.seats - seats).is_empty() && !self.tending.has_just_spoken {
            self.tell_player(id, message!("seat-moved"));
        }
    }

    /// Only about the room on screen, and never in place of a dialog or on a table.
    fn tell_player(&mut self, id: RoomId, news: Message) {
        let is_table = self.in_room(id).is_some_and(|room| room.is_table);
        if self.room_on_screen() == Some(id) && self.dialog.is_none() && !is_table {
            self.show(Dialog::News(news));
        }
    }

    /// A lobby gives way to its game, and a game that has left its room goes on without it.
    fn show_room(&mut self) {
        let visited = self.tending.visiting.and_then(|id| Some((id, self.rooms.get(id)?)));
        let key = |member: &Member| member.ties.game.clone().filter(|_| !self.is_watching());
        match visited.map(|(id, member)| (id, key(member), member.room.sitting(), member.ties.left)) {
            Some((_, Some(key), _, has_left)) => {
                self.set_address(Route::game(&key), true);
                self.open_stored(&key);
                if has_left && self.dialog.is_none() {
                    self.show(Dialog::News(message!("room-left")));
                }
            }
            Some((id, None, Some(sitting), _)) if self.open.is_none() => {
                self.put_on_screen(Some(OpenGame::play(sitting.as_watched(), Set::EMPTY)), None);
                self.tending.visiting = Some(id);
            }
            _ => {}
        }
        let was_in_room = self.open.as_ref().is_some_and(|open| open.game.room().is_some());
        if let Some(key) = self.open_key().filter(|_| was_in_room && self.room_on_screen().is_none()).map(str::to_owned)
        {
            self.open_stored(&key);
            if self.game().is_some_and(|game| tags::room_left(game.header()).is_some()) {
                self.show(Dialog::News(message!("room-left")));
            }
        }
    }

    fn follow_room(&mut self) {
        let Some((id, room)) = self.room_on_screen().and_then(|id| Some((id, self.in_room(id)?))) else { return };
        let is_watching = self.is_watching();
        let Some((open, member)) = self.open.as_mut().zip(self.rooms.get(id)) else { return };
        let sitting = member.room.sitting().filter(|_| !std::mem::replace(&mut open.has_room_game, true));
        if is_watching {
            let room = InRoom { seats: Set::EMPTY, asked: Set::EMPTY, is_table: true, ..room };
            return open.game.follow(room, sitting.map(Sitting::as_watched));
        }
        let latest = sitting.map(|sitting| sitting.with_open_turn(member.device, open.game.turn().game()));
        open.game.follow(room, latest);
    }

    /// The tab's title, which tells of any room that awaits this device.
    pub fn title(&self) -> String {
        let title = match self.game() {
            None if self.tending.visiting.is_some() => t!("title-lobby"),
            game => screen::title(game),
        };
        match self.rooms_awaiting() {
            0 => title,
            count => t!("title-awaited", count = count, title = title),
        }
    }
}
