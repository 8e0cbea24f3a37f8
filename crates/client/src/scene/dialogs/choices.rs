//! The dialogs that are lists of things to choose.

use brass_rules::Seat;

use crate::command::{Command, Dialog, Link};
use crate::learn::script::Heading;
use crate::mode::{OpenGame, Play, PlayIntent, ViewIntent};
use crate::route::Route;
use crate::scene::board::Pieces;
use crate::scene::control::{Button, Control};
use crate::settings::{HandOrder, Pace, Progress, Setting, Settings, Theme};
use crate::text::{Message, prompts};
use crate::turn::{Target, TurnIntent};
use crate::{message, t};

pub fn menu(game: &OpenGame) -> Vec<Button> {
    let (turn, play) = (game.turn(), game.as_play());
    let (whole, own) = (turn.game().is_some(), game.as_lesson().is_none());
    let mut items = vec![
        Button::with_icon("rules", t!("rules"), Dialog::Rules(None)),
        Button::with_icon("log", t!("log"), Dialog::Log),
        Button::with_icon("later-2", t!("replay"), ViewIntent::Seek(turn.moves())),
        Button::with_icon("mat", t!("mats"), Dialog::Mat(game.table().to_move().unwrap_or_default())),
        Button::with_icon("income", t!("income-track"), Dialog::Income),
        Button::with_icon("cards", t!("cards"), Dialog::Cards),
    ];
    items.extend(game.can_hide_hand().then(|| Button::with_icon("cards", t!("hide-hand"), TurnIntent::Hide)));
    items.extend(game.history().scorings().enumerate().map(|(index, table)| {
        Button::with_icon("vp-open", t!("scoring-of", era = table.era().id()), ViewIntent::ShowScoring(index))
    }));
    items.extend(
        own.then(|| Button::with_icon("link", t!("share"), Dialog::Share(Link { watch: !whole, moment: None }))),
    );
    items.extend(play.filter(|play| play.can_choose_seats()).map(|play| {
        let words = if play.is_by_link() { t!("seats-change") } else { t!("seats-carry-on") };
        Button::with_icon("order", words, PlayIntent::ChooseSeats)
    }));
    items.extend((whole && own).then(|| Button::with_icon("export", t!("export"), Dialog::Export)));
    items.extend([
        Button::with_icon("import", t!("import"), Dialog::Import),
        Button::with_icon("settings", t!("settings"), Dialog::Settings),
        Button::with_icon("info", t!("about"), Dialog::About),
        Button::with_icon("home", t!("home"), Command::Go(Route::Home)),
    ]);
    items
}

#[derive(Clone, Debug, PartialEq)]
pub struct SettingRow {
    pub name: String,
    pub options: Vec<Button>,
    pub about: Option<String>,
}

/// The settings of this device, and those that belong to the game.
pub fn settings(settings: &Settings, game: Option<&OpenGame>) -> Vec<SettingRow> {
    let option = |words, setting| Button::option(words, settings.has(setting), Command::Set(setting));
    let switch = |is_on: bool, set: &dyn Fn(bool) -> Command| {
        vec![Button::option(t!("on"), is_on, set(true)), Button::option(t!("off"), !is_on, set(false))]
    };
    let row = |name, options, about| Some(SettingRow { name, options, about });
    let themes =
        [(t!("settings-system"), Theme::System), (t!("settings-day"), Theme::Day), (t!("settings-night"), Theme::Dark)];
    let paces = [
        (t!("settings-slow"), Pace::Slow),
        (t!("settings-normal"), Pace::Normal),
        (t!("settings-fast"), Pace::Fast),
        (t!("settings-instant"), Pace::Instant),
    ];
    let orders = [
        (t!("settings-by-kind"), HandOrder::Kind),
        (t!("settings-by-map"), HandOrder::Map),
        (t!("settings-by-use"), HandOrder::Use),
    ];
    let game = game.filter(|game| game.turn().game().is_some() && game.as_analysis().is_none());
    let rows = [
        row(t!("settings-board"), themes.map(|(words, it)| option(words, Setting::Theme(it))).into(), None),
        row(t!("settings-hand"), orders.map(|(words, it)| option(words, Setting::HandOrder(it))).into(), None),
        row(t!("settings-sounds"), switch(settings.sounds, &|on| Command::Set(Setting::Sounds(on))), None),
        row(t!("settings-pace"), paces.map(|(words, it)| option(words, Setting::Pace(it))).into(), None),
        game.and_then(|game| {
            let options = switch(game.shows_projection(), &|on| TurnIntent::ShowProjection(on).into());
            row(t!("settings-projection"), options, Some(t!("settings-about-projection")))
        }),
        game.and_then(OpenGame::as_play).and_then(|play| {
            let options = switch(play.allows_hints(), &|on| PlayIntent::AllowHints(on).into());
            row(t!("settings-hints"), options, Some(t!("settings-about-hints")))
        }),
        row(
            t!("settings-shortcuts"),
            switch(settings.shortcuts, &|on| Command::Set(Setting::Shortcuts(on))),
            Some(t!("settings-about-keys")),
        ),
    ];
    rows.into_iter().flatten().collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonRow {
    pub heading: Heading,
    pub progress: Progress,
    /// It is the first that is not done.
    pub is_due: bool,
}

pub fn lessons(settings: &Settings) -> Vec<LessonRow> {
    let due = Heading::all().find(|heading| settings.progress(heading.id) != Progress::Done);
    Heading::all()
        .map(|heading| LessonRow { heading, progress: settings.progress(heading.id), is_due: Some(heading) == due })
        .collect()
}

/// The places that a tap fell between.
pub fn which(game: &OpenGame, places: &[Target]) -> Vec<(Message, Control)> {
    let pieces = Pieces::of(game);
    places.iter().filter_map(|&place| Some((pieces.describe(place)?, Control::plain(place)))).collect()
}

/// Something to confirm, and the button that does.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub words: Message,
    pub yes: Button,
}

impl Question {
    pub fn peek(game: &OpenGame, seat: Seat) -> Self {
        let name = game.cast().name(seat);
        Self {
            words: message!("are-you", name = name),
            yes: Button::new(t!("reveal", name = name), TurnIntent::Peek(seat)),
        }
    }

    pub fn take_back(game: &OpenGame, moves: usize) -> Self {
        let turn = game.turn();
        let (words, yes) = if game.as_play().and_then(Play::last_own_turn) == Some(moves) {
            (message!("take-back-last"), t!("take-back-last-yes"))
        } else {
            let words = prompts::take_back(game.history().rewound(moves).table(), game.cast(), turn.moves() - moves);
            (words, if turn.local_seats() == turn.people() { t!("go-back") } else { t!("take-back-ask") })
        };
        Self { words, yes: Button::new(yes, PlayIntent::TakeBack(moves)) }
    }
}
