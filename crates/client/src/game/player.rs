//! Who plays each seat: a person or a bot.

use brass_bots::Level;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "&str")]
pub enum Player {
    Person,
    Bot(Level),
    /// A bot of a level that only a later release knows.
    LaterBot,
}

impl Player {
    /// Those that a new game can seat.
    pub fn choices() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Person).chain(Level::OPPONENTS.iter().copied().map(Self::Bot))
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Person => "-",
            Self::Bot(level) => level.id(),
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

impl From<Player> for &str {
    fn from(player: Player) -> Self {
        player.id()
    }
}
