//! Making a room, and joining one. No relay is contacted before a player has chosen to.

use brass_room::{Device, Fault, Invitation, RelayUrl, Replica, RoomId};
use brass_rules::Game;

use crate::app::App;
use crate::command::{Dialog, Entrance, Link};
use crate::game::{Cast, tags};
use crate::room::{Deed, Relays, Start, short_id};
use crate::route::Route;
use crate::text::{Message, problems};
use crate::{message, t};

impl App {
    pub(in crate::app) fn enter(&mut self, entrance: Entrance, has_agreed: bool) {
        let found = match &entrance {
            Entrance::Join(text) => Some(Invitation::find(text).unwrap_or(Err(Fault::Garbled))),
            Entrance::New | Entrance::MoveIn => None,
        };
        let entered = match found.transpose() {
            Ok(invited) => self.try_to_enter(entrance, invited, has_agreed),
            Err(fault) => return self.refuse_import(problems::invitation(fault)),
        };
        entered.err().into_iter().for_each(|news| self.show(Dialog::News(news)));
    }

    /// A room that this device is in, by its short id.
    pub(in crate::app) fn visit(&mut self, short: &str) {
        self.load_rooms(&|other, _| other == short);
        match self.rooms.by_short_id(short) {
            Some(id) => self.come_back(id),
            None => self.show(Dialog::News(message!("games-missing"))),
        }
    }

    /// Whether a text's invitation is to a room whose game has gone on without it.
    pub(in crate::app) fn has_left(&mut self, invitation: &Invitation) -> bool {
        self.own_room(invitation).and_then(|id| self.rooms.get(id)).is_some_and(|member| member.ties.left)
    }

    pub(super) fn found_room(&mut self, relays: Vec<RelayUrl>) -> Result<RoomId, Message> {
        let secrets @ [_, device, _] = self.secrets()?;
        Ok(self.rooms.add(Replica::found(relays, secrets), device))
    }

    pub(super) fn go_to_room(&mut self, id: RoomId) {
        if self.rooms.get(id).is_some_and(|member| member.device.is_none()) {
            return self.watch(id);
        }
        // The secret does not stay in the address bar, from which it might be passed on by mistake.
        self.set_address(Route::Room(short_id(id)), matches!(self.entry.route, Route::Invitation(_)));
        self.put_on_screen(None, None);
        self.come_back(id);
    }

    /// Whether the room on screen was opened by its live link. Even a player's own browser then shows no hand.
    pub(super) fn is_watching(&self) -> bool {
        self.tending.visiting.is_some() && matches!(self.entry.route, Route::Invitation(_))
    }

    fn watch(&mut self, id: RoomId) {
        let Some(code) = self.rooms.get(id).map(|member| member.watch_code.clone()) else { return };
        self.set_address(Route::Invitation(code), matches!(self.entry.route, Route::Invitation(_)));
        self.put_on_screen(None, None);
        self.tending.visiting = Some(id);
    }

    fn come_back(&mut self, id: RoomId) {
        let key = self.rooms.get(id).and_then(|member| member.ties.game.as_ref());
        let is_gone = key.is_some_and(|key| self.library.text(key).is_none());
        let is_going_on = self.rooms.sitting(id).is_some_and(|sitting| !sitting.is_closed)
            && key.is_some_and(|key| self.rooms.of_game(key).is_none());
        self.rooms.tie(id, |ties| {
            ties.dismissed = false;
            ties.left &= !(ties.table && is_going_on);
            if is_gone {
                (ties.game, ties.left) = (None, false);
            }
        });
        self.tending.visiting = Some(id);
    }

    fn own_room(&mut self, invitation: &Invitation) -> Option<RoomId> {
        let (id, short) = (invitation.room(), short_id(invitation.room()));
        self.load_rooms(&|other, _| other == short);
        self.rooms.get(id).and_then(|member| member.device).map(|_| id)
    }

    fn try_to_enter(
        &mut self,
        entrance: Entrance,
        invited: Option<(Invitation, Vec<u8>)>,
        has_agreed: bool,
    ) -> Result<(), Message> {
        if let Some((invitation, carried)) = &invited
            && let Some(id) = self.own_room(invitation)
        {
            if invitation.is_to_watch() {
                self.watch(id);
                return Ok(());
            }
            return self.join_with(id, carried);
        }
        let relays = match (&self.tending.relays, &invited) {
            (Relays::Awaited, _) => {
                self.tending.entrance = Some(entrance);
                return Ok(());
            }
            (Relays::Off, _) => return Err(message!("rooms-off")),
            (_, Some((invitation, _))) => invitation.relays().to_vec(),
            (Relays::Unreadable, None) => return Err(message!("rooms-unlisted")),
            (Relays::Listed(relays), None) => relays.clone(),
        };
        let foreign: Vec<&RelayUrl> = relays.iter().filter(|url| !self.tending.relays.listed().contains(url)).collect();
        // A link from anyone must not make a public site knock at this machine's own ports.
        if foreign.iter().any(|url| url.is_local()) && !is_local(&self.host.site()) {
            return Err(message!("room-local"));
        }
        if entrance == Entrance::MoveIn && self.game().is_some_and(|game| game.history().open_moves() > 0) {
            return Err(message!("room-mid-turn"));
        }
        if !(has_agreed || self.settings.agreed_to_rooms && foreign.is_empty()) {
            self.show(Dialog::ConfirmRoom(entrance, relays.iter().map(ToString::to_string).collect()));
            return Ok(());
        }
        self.change_settings(|settings| settings.agreed_to_rooms = true);
        match (entrance, invited) {
            (_, Some((invitation, carried))) => {
                let id = self.join(invitation)?;
                self.join_with(id, &carried)
            }
            (Entrance::MoveIn, _) => self.move_in(relays),
            _ => self.found_room(relays).map(|id| self.go_to_room(id)),
        }
    }

    pub(super) fn join(&mut self, invitation: Invitation) -> Result<RoomId, Message> {
        let secrets @ [device, _] = self.secrets()?;
        Ok(self.own_room(&invitation).unwrap_or_else(|| self.rooms.add(Replica::join(invitation, secrets), device)))
    }

    fn join_with(&mut self, id: RoomId, carried: &[u8]) -> Result<(), Message> {
        self.go_to_room(id);
        let taken = self.rooms.network.room_mut(id).map_or(Ok(()), |replica| replica.take_carried(carried));
        taken.map_err(|fault| Message::new(t!("room-not-carried"), problems::invitation(fault)))
    }

    /// On one device, nobody's seat is taken for granted.
    fn move_in(&mut self, relays: Vec<RelayUrl>) -> Result<(), Message> {
        let open = self.game().and_then(|open| Some((open.turn().game()?.clone(), open.as_play()?.claimed())));
        let Some(((mut game, claimed), key)) = open.zip(self.open_key().map(str::to_owned)) else { return Ok(()) };
        let (id, people) = (self.found_room(relays)?, Cast::of(game.header()).people());
        let (own, device) =
            (if people.len() == 1 { people } else { claimed }, self.rooms.get(id).and_then(|it| it.device));
        let holders = game.table().seats().iter().map(|seat| device.filter(|_| own.contains(seat))).collect();
        tags::enter_room(&mut game);
        let is_started = self.start_with(id, &game, holders);
        self.rooms
            .tie(id, |ties| (ties.game, ties.table, ties.dismissed) = (is_started.then_some(key), false, !is_started));
        if is_started {
            self.show(Dialog::Share(Link::ROOM));
        }
        Ok(())
    }

    /// Says whether it did.
    pub(super) fn start_with(&mut self, id: RoomId, game: &Game, holders: Vec<Option<Device>>) -> bool {
        match self.rooms.network.room_mut(id).and_then(|replica| Start::of(game, holders, replica).ok()) {
            Some(start) => self.act(id, &Deed::Start(start)),
            None => {
                self.show(Dialog::News(message!("room-full")));
                false
            }
        }
    }

    fn secrets<const N: usize>(&self) -> Result<[u128; N], Message> {
        let secrets: Vec<u128> = (0..N).filter_map(|_| self.host.entropy()).collect();
        secrets.try_into().map_err(|_| message!("setup-no-randomness"))
    }
}

fn is_local(site: &str) -> bool {
    site.replacen("http", "ws", 1).parse::<RelayUrl>().is_ok_and(|url| url.is_local())
}
