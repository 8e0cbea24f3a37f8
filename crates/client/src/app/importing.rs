//! Games that arrive: by link, pasted, or in a file. Whatever is refused changes nothing.

use brass_room::Invitation;
use brass_rules::record::{self, Cause};
use brass_rules::share::{self, Fault, Shared};

use super::{App, Effect, news};
use crate::command::{Dialog, Entrance};
use crate::game::tags;
use crate::library::{self, BUNDLE_LIMIT, Bundle, BundleFault, Notes, Save};
use crate::mode::OpenGame;
use crate::route::{self, Route};
use crate::text::problems;
use crate::{message, t};

/// The page is drawn again after so many games of a file.
const GAMES_AT_A_TIME: usize = 25;

impl App {
    pub(super) fn import(&mut self, bytes: &[u8]) {
        if let Err(problem) = self.try_import(bytes) {
            self.refuse_import(problem);
        }
    }

    fn try_import(&mut self, bytes: &[u8]) -> Result<(), String> {
        if bytes.len() > BUNDLE_LIMIT {
            return Err(news::bad_bundle(BundleFault::TooLarge));
        }
        let text = record::decode_any_size(bytes).map_err(|error| problems::record(&error))?;
        if let Some(bundle) = Bundle::read(&text) {
            self.importing.push_back(bundle.map_err(news::bad_bundle)?);
            self.show(Dialog::Importing);
            if self.importing.len() == 1 {
                self.import_more();
            }
            return Ok(());
        }
        // A save, as the crash screen writes it, also says whether its last turn is still open.
        if Save::is_one(&text) {
            let (game, save) = Save::read_file(&text).map_err(|why| news::bad_save(&why))?;
            self.take_in(game.into(), save.notes.played_here, false);
            if let Some(key) = self.open_key().map(str::to_owned) {
                self.library.add_memos(&key, &save);
                self.note_written(&key);
            }
            return Ok(());
        }
        // A puzzle's code is a game's too, and opened as one would give the answer away.
        let links = share::open_all(&route::without_puzzles(&text));
        // A chat may hold links from before a room, and from after it.
        if let Some(found) = Invitation::find(&text).filter(|_| record::read(&text).is_err())
            && (links.is_err() || found.is_ok_and(|(invitation, _)| !self.has_left(&invitation)))
        {
            self.enter(Entrance::Join(text.to_string()), false);
            return Ok(());
        }
        match (links, Route::find(&text)) {
            (Ok((first, others)), _) => {
                self.take_in(others.into_iter().fold(first, library::further), false, false);
                self.seek(route::split_moment(&text).1);
            }
            (Err(error), Some(route)) if error.cause == Cause::NotARecord => match route {
                Route::Game { key, .. } if self.library.text(&key).is_none() => {
                    return Err(message!("games-missing").spoken());
                }
                route => self.go(route),
            },
            (Err(error), _) => return Err(problems::record(&error)),
        }
        Ok(())
    }

    pub(super) fn open_link(&mut self, code: &str, moment: Option<usize>) {
        match share::open(&format!("link#{code}")) {
            Ok(shared) => {
                self.take_in(shared, false, true);
                self.seek(moment);
            }
            Err(error) if error.cause == Cause::NotARecord => self.refuse_import(problems::link(&Fault::CutShort)),
            Err(error) => self.refuse_import(problems::record(&error)),
        }
    }

    pub(super) fn refuse_import(&mut self, problem: String) {
        (self.dialog, self.status) = (Some(Dialog::Import), problem);
    }

    /// The game's own address goes in the address bar, so that a reload comes back to it. It will `replace` a link.
    fn take_in(&mut self, shared: Shared, played_here: bool, replace: bool) {
        match shared {
            Shared::Game(mut game) => {
                tags::after_import(&mut game);
                let arriving = game.history().clone();
                let (key, arrival) = self.library.receive(*game, Notes::new(self.host.now(), played_here));
                self.ask_to_persist();
                self.set_address(Route::game(&key), replace);
                self.open_stored(&key);
                if let Some(news) = self.game().and_then(|game| news::arrival(arrival, &arriving, game.cast())) {
                    self.show(Dialog::News(news));
                }
            }
            Shared::Watched(ref header, ref history) => {
                let code = share::watch_code(header, history).unwrap_or_default();
                self.set_address(Route::Link { code, moment: None }, replace);
                self.put_on_screen(Some(OpenGame::play(shared, Default::default())), None);
            }
        }
    }

    pub(super) fn import_more(&mut self) {
        let Some(bundle) = self.importing.front_mut() else { return };
        self.library.unbundle(bundle, GAMES_AT_A_TIME);
        if self.dialog == Some(Dialog::Importing) {
            self.status = t!("importing-progress", done = bundle.games - bundle.left(), games = bundle.games);
        }
        if bundle.left() == 0 {
            let news = news::imported(&bundle.tally);
            self.importing.pop_front();
            self.ask_to_persist();
            if self.dialog == Some(Dialog::Importing) {
                self.set_address(Route::Home, self.open.is_none());
                self.follow_route();
            }
            self.show(Dialog::News(news));
        }
        self.effects.extend((!self.importing.is_empty()).then_some(Effect::Yield));
    }
}
