//! Games that arrive: by link, pasted, or in a file. Whatever is refused changes nothing.

use brass_rules::Set;
use brass_rules::record::{self, Cause};
use brass_rules::share::{self, Fault, Shared};

use super::{App, Effect, news};
use crate::command::Dialog;
use crate::library::{self, Save};
use crate::mode::OpenGame;
use crate::route::{self, Route};
use crate::text::problems;

impl App {
    pub(super) fn import(&mut self, bytes: &[u8]) {
        if library::is_bundle(&String::from_utf8_lossy(&bytes[..bytes.len().min(1024)])) {
            return self.import_all(&String::from_utf8_lossy(bytes));
        }
        let read = record::decode(bytes).map_err(|error| problems::record(&error)).and_then(|text| {
            // A save, as the crash screen writes it, also says whether its last turn is still open.
            let shared = if Save::is_one(&text) {
                Save::read(&text).and_then(|save| save.game()).map(Shared::from).map_err(|why| news::bad_save(&why))
            } else {
                share::open(&text).map_err(|error| problems::record(&error))
            };
            Ok((shared?, route::split_moment(&text).1))
        });
        match read {
            Ok((shared, moment)) => self.take_in(shared, moment, false),
            Err(problem) => self.refuse_import(problem),
        }
    }

    pub(super) fn open_link(&mut self, code: &str, moment: Option<usize>) {
        match share::open(&format!("link#{code}")) {
            Ok(shared) => self.take_in(shared, moment, true),
            Err(error) if error.cause == Cause::NotARecord => self.refuse_import(problems::link(&Fault::CutShort)),
            Err(error) => self.refuse_import(problems::record(&error)),
        }
    }

    pub(super) fn refuse_import(&mut self, problem: String) {
        (self.dialog, self.status) = (Some(Dialog::Import), problem);
    }

    /// The game's own address goes in the address bar, so that a reload comes back to it. It will `replace` a link.
    fn take_in(&mut self, shared: Shared, moment: Option<usize>, replace: bool) {
        match shared {
            Shared::Game(game) => {
                let arriving = game.history().clone();
                let (key, arrival) = self.library.receive(*game, Set::EMPTY, self.host.now());
                self.effects.push(Effect::Persist);
                self.set_address(Route::game(&key), replace);
                self.open_stored(&key);
                if let Some(news) = self.game().and_then(|game| news::arrival(arrival, &arriving, game.cast())) {
                    self.show(Dialog::News(news));
                }
            }
            Shared::Watched(ref header, ref history) => {
                let code = share::watch_code(header, history).unwrap_or_default();
                self.set_address(Route::Link { code, moment: None }, replace);
                self.put_on_screen(Some(OpenGame::play(shared, Set::EMPTY)), None);
            }
        }
        self.seek(moment);
    }

    fn import_all(&mut self, text: &str) {
        match self.library.unbundle(text) {
            Ok(tally) => {
                self.effects.push(Effect::Persist);
                self.go(Route::Home);
                self.show(Dialog::News(news::imported(tally)));
            }
            Err(fault) => self.refuse_import(news::bad_bundle(fault)),
        }
    }
}
