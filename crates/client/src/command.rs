//! All that a control can ask of the page.

use brass_rules::Seat;

use crate::learn::rule::Rule;
use crate::mode::{Intent, LessonIntent};
use crate::route::Route;
use crate::settings::Setting;
use crate::setup::Setup;
use crate::text::Message;
use crate::turn::Target;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Something for the game on screen.
    Game(Intent),
    Show(Dialog),
    CloseDialog,
    Go(Route),
    Set(Setting),
    Start(Box<Setup>),
    /// The same, leaving the form as it was.
    StartAtOnce(Box<Setup>),
    StartFirstGame,
    Rematch,
    NextLesson(&'static str),
    LeaveLesson,
    DismissTip,
    /// Opens a scratch board where this many moves had been made.
    TryFrom(usize),
    LeaveScratch,
    /// Starts a new game from there.
    PlayOnFrom(usize),
    /// By the system's share sheet or, where there is none, by the clipboard.
    Send(Link),
    Copy(Link),
    CopyRecord,
    SharePicture,
    ExportOpen,
    /// These three name a stored game by its key.
    Export(String),
    Delete(String),
    Restore(String),
    ExportAll,
    /// A record, a link or a file of games.
    Import(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    /// The markets, and every player's next tiles.
    Overview,
    Mat(Seat),
    /// A tap fell between these places.
    Which(Vec<Target>),
    Log,
    Import,
    /// How far a file of games has come.
    Importing,
    Export,
    Share(Link),
    News(Message),
    Income,
    Cards,
    Settings,
    About,
    Lessons,
    /// The reference, perhaps open at one entry.
    Rules(Option<Rule>),
    ConfirmPeek(Seat),
    ConfirmTakeBack(usize),
}

/// A link to the game on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// It holds only what is public.
    pub watch: bool,
    /// The move that it opens the replay at.
    pub moment: Option<usize>,
}

impl Link {
    pub const GAME: Self = Self { watch: false, moment: None };
}

impl Command {
    /// The name of its control in the page, as its `data-tap`.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Game(intent) => Some(intent.to_string()),
            Self::Send(Link::GAME) => Some("send-link".to_owned()),
            // It turns the page as Next does, and in the same place.
            Self::NextLesson(_) => Some(Intent::from(LessonIntent::Next).to_string()),
            _ => None,
        }
    }
}

impl<T: Into<Intent>> From<T> for Command {
    fn from(intent: T) -> Self {
        Self::Game(intent.into())
    }
}

impl From<Dialog> for Command {
    fn from(dialog: Dialog) -> Self {
        Self::Show(dialog)
    }
}
