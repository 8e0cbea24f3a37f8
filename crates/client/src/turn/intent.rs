//! What a player can do on their turn, or while they wait for it.

use std::fmt;

use brass_rules::{ActionKind, Entry, Event, Id, Industry, Route, Seat, Source, Space, Stall};

/// Something that can be tapped while making a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Action(ActionKind),
    /// A place in the hand, which tells two copies of a card apart.
    Card(usize),
    Stack(Industry),
    Space(Space),
    Route(Route),
    Stall(Stall),
    Source(Source),
    /// A step of the plan, to change it.
    Step(usize),
    /// The step that begins one of several sales, to show that sale's choices.
    Unfold(usize),
    /// The step that begins a rail, a development or a sale, to leave that part out.
    Drop(usize),
    /// A further rail, development or sale.
    More,
    /// The card to use up, to change it.
    Discard,
}

impl Target {
    /// Everything on the map that can be tapped.
    pub fn on_map() -> impl Iterator<Item = Self> {
        Route::all().map(Self::Route).chain(Space::all().map(Self::Space)).chain(Stall::all().map(Self::Stall))
    }

    /// Where on the map a move happened.
    pub fn places_of(entry: &Entry) -> impl Iterator<Item = Self> {
        entry.events.iter().filter_map(|event| match *event {
            Event::Built { space, .. } | Event::Sold { space, .. } | Event::Liquidated { space, .. } => {
                Some(Self::Space(space))
            }
            Event::Linked(route) => Some(Self::Route(route)),
            _ => None,
        })
    }

    /// Whether a `data-tap` is a target's.
    pub fn is_name(name: &str) -> bool {
        const KINDS: [&str; 12] = [
            "action", "card", "stack", "space", "route", "stall", "source", "step", "unfold", "drop", "more", "discard",
        ];
        name.split(':').next().is_some_and(|kind| KINDS.contains(&kind))
    }

    pub fn is_on_map(self) -> bool {
        matches!(self, Self::Space(_) | Self::Route(_) | Self::Stall(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnIntent {
    Tap(Target),
    /// Takes back the last tap.
    Back,
    /// Throws the draft away.
    Cancel,
    Confirm,
    /// Takes back the last tap or, with no draft, the last move.
    Undo,
    EndTurn,
    /// The player to move has the device.
    Reveal,
    LeaveScoring,
    /// A player looks at their hand out of turn.
    Peek(Seat),
    /// Whoever has a hand showing puts it away. A half-made move waits.
    Hide,
    /// Plays the bots' moves without showing them, up to the next person's turn or scoring.
    Skip,
    /// Stops a table of bots between two moves, or lets it go on.
    Pause(bool),
    /// Asks again for the move of a bot that has failed, or that was left to another tab.
    WakeBot,
    ShowProjection(bool),
}

/// The name of its control in the page, as its `data-tap`.
impl fmt::Display for TurnIntent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Tap(target) => return target.fmt(f),
            Self::Peek(seat) => return write!(f, "peek:{}", seat.index()),
            Self::ShowProjection(shown) => return write!(f, "projection:{shown}"),
            Self::Pause(paused) => return write!(f, "pause:{paused}"),
            Self::Back => "back",
            Self::Cancel => "cancel",
            Self::Confirm => "confirm",
            Self::Undo => "undo",
            Self::EndTurn => "end-turn",
            Self::Reveal => "reveal",
            Self::LeaveScoring => "leave-scoring",
            Self::Hide => "hide",
            Self::Skip => "skip",
            Self::WakeBot => "wake-bot",
        })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, id): (_, &dyn fmt::Display) = match self {
            Self::Action(action) => ("action", action),
            Self::Card(slot) => ("card", slot),
            Self::Stack(industry) => ("stack", industry),
            Self::Space(space) => ("space", space),
            Self::Route(route) => ("route", route),
            Self::Stall(stall) => ("stall", stall),
            Self::Source(source) => ("source", source),
            Self::Step(step) => ("step", step),
            Self::Unfold(step) => ("unfold", step),
            Self::Drop(step) => ("drop", step),
            Self::More => return f.write_str("more"),
            Self::Discard => return f.write_str("discard"),
        };
        write!(f, "{kind}:{id}")
    }
}
