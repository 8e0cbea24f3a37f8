//! Who plays each seat: a person or a bot.

use brass_bots::{Level, Opponent, Style};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Player {
    Person,
    Bot(Opponent),
    /// A bot of a level that only a later release knows.
    LaterBot,
}

impl Player {
    pub const fn bot(level: Level) -> Self {
        Self::Bot(Opponent::plain(level))
    }

    /// Those that a new game can seat: a person, each level from the weakest, and the expert's styles.
    pub fn choices() -> impl Iterator<Item = Self> {
        let styled = Style::ALL.iter().filter_map(|&style| Opponent::styled(Level::Expert, style)).map(Self::Bot);
        std::iter::once(Self::Person).chain(Level::OPPONENTS.iter().copied().map(Self::bot)).chain(styled)
    }

    pub fn opponent(self) -> Option<Opponent> {
        if let Self::Bot(opponent) = self { Some(opponent) } else { None }
    }

    pub fn id(self) -> String {
        self.opponent().map_or_else(|| self.level_id().to_owned(), |opponent| opponent.to_string())
    }

    /// The same without its style.
    pub fn level_id(self) -> &'static str {
        match self {
            Self::Person => "-",
            Self::Bot(opponent) => opponent.level().id(),
            Self::LaterBot => "unknown",
        }
    }

    pub fn from_id(id: &str) -> Self {
        if id == Self::Person.id() { Self::Person } else { id.parse().map_or(Self::LaterBot, Self::Bot) }
    }

    pub fn is_bot(self) -> bool {
        self != Self::Person
    }

    /// A word for each seat.
    pub fn spell(by_seat: &[Self]) -> String {
        by_seat.iter().map(|player| player.id()).collect::<Vec<_>>().join(" ")
    }
}

impl From<String> for Player {
    fn from(id: String) -> Self {
        Self::from_id(&id)
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        player.id()
    }
}
