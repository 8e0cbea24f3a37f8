//! Taking places before a room's game, starting it, and meeting again for another.

use brass_room::{Invitation, RoomId};
use brass_rules::{Id, Name, Seat, Seed};

use crate::app::App;
use crate::command::Dialog;
use crate::game::{Cast, Colour, Player, tags};
use crate::message;
use crate::room::{Deed, Lobby, Place, short_id};
use crate::scene::room::{LobbyPage, LobbyRow};
use crate::text::{Message, names, problems};

impl App {
    pub fn lobby(&self) -> Option<LobbyPage> {
        let id = self.tending.visiting.filter(|_| self.open.is_none())?;
        Some(LobbyPage::of(self.rooms.get(id)?, self.contact(id), &self.host.site(), &self.settings))
    }

    /// The rooms that have no game yet.
    pub fn lobbies(&self) -> Vec<LobbyRow> {
        let waiting = self.rooms.all().filter(|(_, it)| it.is_tied() && it.device.is_some() && it.ties.game.is_none());
        waiting.map(|(id, member)| LobbyRow::of(short_id(id), member)).collect()
    }

    pub(in crate::app) fn rematch_in_room(&mut self, id: RoomId) {
        self.try_rematch(id).err().into_iter().for_each(|news| self.show(Dialog::News(news)));
    }

    pub(super) fn sit(&mut self, id: RoomId, colour: Option<Colour>, typed: &str) {
        let Some((lobby, device)) = self.lobby_of(id).zip(self.rooms.get(id).and_then(|it| it.device)) else { return };
        let own = lobby.place_of(device);
        let Some(place) = colour.map(|colour| colour as usize).or(own).or(lobby.first_free()) else { return };
        let usual = names::colour(Colour::ALL[place]);
        let checked = Name::new(if typed.trim().is_empty() { &usual } else { typed }).map_err(problems::name);
        let checked = checked.and_then(|name| lobby.clash(device, &name).map_or(Ok(name), |error| Err(error.words())));
        match checked {
            Ok(name) if lobby.places[place] == Place::Person(device, name.clone()) => {}
            Ok(name) => {
                self.change_settings(|settings| settings.name = typed.trim().to_owned());
                self.act(id, &Deed::Sit { place: place as u8, name: name.to_string() });
            }
            Err(problem) => self.show(Dialog::News(problem.into())),
        }
    }

    pub(super) fn fill(&mut self, id: RoomId, colour: Colour, player: Player) {
        let (place, level) = (colour as u8, player.id());
        self.act(id, &if player.is_bot() { Deed::AddBot { place, level } } else { Deed::Vacate { place } });
    }

    pub(super) fn dismiss_lobby(&mut self, id: RoomId) {
        let own = self.lobby_of(id).zip(self.rooms.get(id).and_then(|it| it.device));
        if let Some(place) = own.and_then(|(lobby, device)| lobby.place_of(device)) {
            self.act(id, &Deed::Vacate { place: place as u8 });
        }
        self.rooms.tie(id, |ties| ties.dismissed = true);
    }

    pub(super) fn start_in_room(&mut self, id: RoomId) {
        let Some(lobby) = self.lobby_of(id).cloned() else { return };
        let Some((seed, number)) = self.host.entropy().zip(self.host.entropy()) else {
            return self.show(Dialog::News(message!("setup-no-randomness")));
        };
        match lobby.start(Seed(seed)) {
            Ok(mut game) => {
                tags::id(number as u64).into_iter().for_each(|tag| game.set_tag(tag));
                tags::enter_room(&mut game);
                self.start_with(id, &game, lobby.holders(&game));
            }
            Err(error) => self.show(Dialog::News(error.words().into())),
        }
    }

    fn lobby_of(&self, id: RoomId) -> Option<&Lobby> {
        self.rooms.get(id)?.room.lobby()
    }

    /// The first to ask makes the next room, with the same bots, and the others find it through this one.
    fn try_rematch(&mut self, id: RoomId) -> Result<(), Message> {
        let Some((sitting, replica)) = self.rooms.sitting(id).cloned().zip(self.rooms.network.room(id)) else {
            return Ok(());
        };
        let (header, own) = (sitting.game.header(), self.rooms.get(id).and_then(|member| member.seats().first()));
        let (cast, relays) = (Cast::of(header), replica.invitation().relays().to_vec());
        let code = sitting.rematch.as_ref().and_then(|hidden| String::from_utf8(replica.reveal(hidden)?).ok());
        // Nobody has agreed to any other relay.
        let invited = code.and_then(|code| Invitation::find(&code)?.ok()).filter(|(it, _)| it.relays() == relays);
        let next = match invited {
            Some((invitation, carried)) => {
                let next = self.join(invitation)?;
                _ = self.rooms.network.room_mut(next).map(|replica| replica.take_carried(&carried));
                self.rooms.refold(next);
                next
            }
            None => {
                let (next, variant) = (self.found_room(relays)?, sitting.game.history().table().variant());
                let hints = tags::allows_hints(header).unwrap_or_default();
                self.act(next, &Deed::Choose { variant: variant.id().to_owned(), hints });
                for (seat, &player) in Seat::all().zip(cast.players()).filter(|(_, player)| player.is_bot()) {
                    self.fill(next, cast.colour(seat), player);
                }
                let code = self.rooms.network.room(next).map(|replica| replica.carrying_code()).unwrap_or_default();
                let hidden = self.rooms.network.room_mut(id).and_then(|replica| replica.hide(code.as_bytes()).ok());
                hidden.into_iter().for_each(|hidden| _ = self.act(id, &Deed::Rematch(hidden)));
                next
            }
        };
        self.go_to_room(next);
        if let Some(seat) = own {
            self.sit(next, Some(cast.colour(seat)), header.players[seat.index()].as_str());
        }
        Ok(())
    }
}
