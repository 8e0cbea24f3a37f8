//! Games that leave: as links and as files.

use brass_rules::{Game, record};

use super::{App, Effect};
use crate::command::{Dialog, Link};
use crate::game::tags;
use crate::library::Save;
use crate::mode::PlayIntent;
use crate::scene::dialogs::share::Invitation;
use crate::{message, t};

const ALL_GAMES_FILE: &str = "brass-games.txt";

impl App {
    pub(super) fn send(&mut self, link: Link) {
        match self.invitation(link) {
            Some(it) if self.host.has_share_sheet() => self.effects.push(Effect::Share { link, text: it.text() }),
            Some(reminder) if link == Link::ROOM => {
                self.show(Dialog::News(message!("reminder-copied", message = reminder.message)));
                self.effects.push(Effect::Copy(reminder.text()));
            }
            _ => self.copy(link),
        }
    }

    pub(super) fn copied(&mut self, has_worked: bool) {
        // What says that a reminder was copied gives way to the link itself.
        if !has_worked && matches!(self.dialog, Some(Dialog::News(_))) && self.room_on_screen().is_some() {
            self.show(Dialog::Share(Link::ROOM));
        }
        self.status = if has_worked { t!("copied") } else { t!("not-copied") };
    }

    /// The dialog says whether it worked, and has the link to select if it did not.
    pub(super) fn copy(&mut self, link: Link) {
        if self.game().is_some() {
            self.show(Dialog::Share(link));
        }
        self.effects.extend(self.invitation(link).map(|it| Effect::Copy(it.text())));
    }

    pub(super) fn shared(&mut self, link: Link, sent: bool) {
        if !sent {
            (self.dialog, self.status) = (self.game().map(|_| Dialog::Share(link)), t!("not-shared"));
        } else if link == Link::GAME {
            self.play(PlayIntent::Sent);
        }
    }

    fn invitation(&self, link: Link) -> Option<Invitation> {
        match self.game() {
            Some(game) => Invitation::of(game, link, &self.addresses()).ok(),
            None => Invitation::to_lobby(link, &self.addresses()),
        }
    }

    pub(super) fn copy_record(&mut self) {
        self.effects.extend(self.game().and_then(|game| game.turn().game()).map(exported).map(Effect::Copy));
    }

    pub(super) fn export_open(&mut self) {
        self.effects.extend(self.game().and_then(|game| game.turn().game()).map(export));
    }

    /// A save that cannot be read is exported as it is stored.
    pub(super) fn export(&mut self, key: &str) {
        let text = self.library.text(key).unwrap_or_default();
        self.effects.push(match Save::read(&text).and_then(|save| save.game()) {
            Ok(game) => export(&game),
            Err(_) => Effect::SaveFile { name: file_name([key]), text },
        });
    }

    pub(super) fn export_all(&mut self) {
        self.library.note_results();
        self.effects.push(Effect::SaveFile { name: ALL_GAMES_FILE.to_owned(), text: self.library.bundle() });
    }
}

fn export(game: &Game) -> Effect {
    Effect::SaveFile { name: file_name(game.header().players.iter().map(|name| name.as_str())), text: exported(game) }
}

fn exported(game: &Game) -> String {
    record::write(&tags::for_export(game))
}

/// The browser replaces whatever else a file system does not allow.
fn file_name<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let short = |name: &str| name.chars().filter(|c| c.is_ascii_alphanumeric() || !c.is_ascii()).take(16).collect();
    let parts: Vec<String> =
        ["brass"].into_iter().chain(names).map(short).filter(|name: &String| !name.is_empty()).collect();
    parts.join("-") + ".brass"
}
