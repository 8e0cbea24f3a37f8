//! A room's game in the library. The log is the truth, and a person's move that it has no place for is kept apart.

use brass_room::RoomId;
use brass_rules::{Game, Set, Tag};

use crate::app::{App, news};
use crate::game::{Cast, Recorded, agreement, identity, tags, take_back};
use crate::library::{Notes, Save};
use crate::message;
use crate::room::{Deed, short_id};
use crate::text::Message;

impl App {
    /// Sends what has been done on screen, and stores a turn that is still open.
    pub(in crate::app) fn save_in_room(&mut self, id: RoomId) {
        let (Some(own), Some(sitting)) = (self.game().and_then(|it| it.turn().game()).cloned(), self.rooms.sitting(id))
        else {
            return;
        };
        let changed = tags::settings(own.header()).filter(|tag| !sitting.game.header().tags.contains(tag));
        for tag in changed.collect::<Vec<Tag>>() {
            self.act(id, &Deed::Set { key: tag.key().to_owned(), value: tag.value().to_owned() });
        }
        if self.rooms.send_turns(id, &own).is_err() {
            // The turn is made, and goes on by link.
            self.save_alone();
            return self.close_room(id);
        }
        if !self.game().is_some_and(|game| game.turn().is_behind()) {
            self.file_game(id, Some(&own));
        }
    }

    pub(super) fn close_room(&mut self, id: RoomId) {
        // The game goes on without a table, which can come back.
        if self.rooms.get(id).is_some_and(|member| member.seats().is_empty()) {
            return self.rooms.tie(id, |ties| (ties.table, ties.left) = (true, true));
        }
        // A full log cannot say so, but the next link does.
        _ = self.rooms.act(id, &Deed::Close);
        self.leave_room(id);
    }

    /// Brings the stored game up to date. An open turn is taken from the game `on_screen`, or else kept as stored.
    pub(super) fn file_game(&mut self, id: RoomId, on_screen: Option<&Game>) {
        let Some(key) = self.tie_to_game(id) else { return };
        let stored = self.library.get(&key).and_then(|save| save.ok()).and_then(|it| Some((it.game().ok()?, it.notes)));
        match &stored {
            // A save that cannot be read is never written over.
            None if self.library.text(&key).is_some() => return self.rooms.tie(id, |ties| ties.game = None),
            None => {}
            Some((stored, _)) if tags::room_left(stored.header()) == Some(&short_id(id)) => return self.leave_room(id),
            // It may have been played on by link, or saved just before the browser was killed.
            Some((stored, _)) => _ = self.rooms.send_turns(id, stored),
        }
        self.store_room_game(id, &key, stored, on_screen);
        if self.rooms.sitting(id).is_some_and(|sitting| sitting.is_closed) {
            self.leave_room(id);
        }
    }

    fn store_room_game(&mut self, id: RoomId, key: &str, stored: Option<(Game, Notes)>, on_screen: Option<&Game>) {
        let Some((member, sitting)) = self.rooms.get(id).zip(self.rooms.sitting(id)) else { return };
        let game = sitting.with_open_turn(member.device, on_screen.or(stored.as_ref().map(|(game, _)| game)));
        let (Some(game), seats) = (game.game(), member.seats()) else { return };
        let played_here = !seats.is_empty() || stored.as_ref().is_some_and(|(_, notes)| notes.played_here);
        let notes = Notes { played: self.host.now(), seats, played_here };
        match &stored {
            Some((stored, held)) if stored == game && held.seats == seats => {}
            // Turns that were played by link wait here until their own players have brought those before them.
            Some((stored, _)) if is_ahead(stored, game) && (sitting.is_closed || !sitting.is_over()) => {}
            _ => {
                let news = stored.and_then(|(stored, _)| self.keep_what_is_undone(key, &stored, game, notes));
                self.put_game(key, Save::of(game, notes));
                news.into_iter().for_each(|news| self.tell_player(id, news));
            }
        }
    }

    /// Ties a room to the copy of its game that this device has, or else to a new key, and gives that key.
    fn tie_to_game(&mut self, id: RoomId) -> Option<String> {
        let (member, sitting) = self.rooms.get(id).filter(|member| member.is_tied()).zip(self.rooms.sitting(id))?;
        if let Some(key) = &member.ties.game {
            // Another tab has just deleted it, and is about to say so.
            return (self.library.text(key).is_some() || !self.library.was_deleted(key)).then(|| key.clone());
        }
        let game = sitting.game.game()?;
        let own = tags::id_of(game.header())?;
        let copy = self.library.get(own).and_then(Result::ok);
        let copy = copy.filter(|save| save.game().is_ok_and(|copy| identity(&copy) == identity(game)));
        let key = if copy.is_some() { own.to_owned() } else { self.library.free_key(own) };
        // Whoever has played a seat by link keeps it.
        let seats = copy.filter(|_| member.seats().is_empty()).map_or(Set::EMPTY, |save| save.notes.seats);
        let seats = seats - sitting.seats.held();
        if !seats.is_empty() {
            self.claim(id, seats);
        }
        self.load_rooms(&|_, ties| ties.game.as_ref() == Some(&key));
        self.rooms.of_game(&key).into_iter().for_each(|earlier| self.rooms.tie(earlier, |ties| ties.left = true));
        self.rooms.tie(id, |ties| ties.game = Some(key.clone()));
        self.ask_to_persist();
        Some(key)
    }

    /// Gives what must be said of the change, if anything.
    fn keep_what_is_undone(&mut self, key: &str, stored: &Game, game: &Game, notes: Notes) -> Option<Message> {
        let (people, has_just_spoken) = (Cast::of(stored.header()).people(), self.tending.has_just_spoken);
        let made = stored.history().entries().iter().filter(|entry| entry.mv.is_some());
        let mut undone = made.take(stored.settled_moves()).skip(stored.moves_in_common(game)).map(|entry| entry.seat);
        if take_back::count(game.header()) > take_back::count(stored.header()) {
            // Against bots a turn is taken back lightly.
            (people.len() > 1).then(|| self.library.keep_copy(stored, notes))?;
            return (!has_just_spoken).then(|| message!("arrived-taken-back"));
        }
        if undone.any(|seat| people.contains(seat)) {
            let earlier = Notes { played: notes.played.saturating_sub(1), ..notes };
            self.library.put(&self.library.free_key(key), Save::of(stored, earlier));
            return Some(message!("room-displaced"));
        }
        let cast = Cast::of(game.header());
        let is_stood_in = !(notes.seats & (Cast::of(stored.header()).present() - cast.present())).is_empty();
        let declined = agreement::declined(stored, game.header()).map(|topic| news::declined(topic, &cast));
        is_stood_in.then(|| message!("stood-in")).or(declined).filter(|_| !has_just_spoken)
    }

    /// The game says so, and its next link tells any device that the room cannot.
    fn leave_room(&mut self, id: RoomId) {
        let key = self.rooms.get(id).and_then(|member| member.ties.game.clone()).unwrap_or_default();
        if let Some(Ok(save)) = self.library.get(&key)
            && let Ok(mut game) = save.game()
        {
            tags::left_room(&short_id(id)).into_iter().for_each(|tag| game.set_tag(tag));
            self.put_game(&key, Save::of(&game, save.notes));
        }
        self.rooms.tie(id, |ties| ties.left = true);
    }
}

fn is_ahead(copy: &Game, other: &Game) -> bool {
    take_back::count(copy.header()) >= take_back::count(other.header())
        && copy.moves_in_common(other) == other.settled_moves()
        && copy.settled_moves() > other.settled_moves()
}
