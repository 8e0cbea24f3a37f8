//! The face that the page gives each bot. They are named after engineers and makers of the age.

use brass_bots::{Level, Style};

use super::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    /// It goes into records, so no language changes it.
    pub name: &'static str,
    /// A symbol of `art/portraits.svg`. It also picks the character's words.
    pub id: &'static str,
}

impl Character {
    pub fn of(player: Player) -> Option<Self> {
        let opponent = player.opponent()?;
        let (name, id) = match (opponent.style(), opponent.level()) {
            (Some(Style::Cotton), _) => ("Strutt", "strutt"),
            (Some(Style::Pottery), _) => ("Spode", "spode"),
            (Some(Style::Goods), _) => ("Boulton", "boulton"),
            (None, Level::Easy) => ("Brindley", "brindley"),
            (None, Level::Casual) => ("Darby", "darby"),
            (None, Level::Medium) => ("Rennie", "rennie"),
            (None, Level::Steady) => ("Coade", "coade"),
            (None, Level::Keen) => ("Murdoch", "murdoch"),
            (None, Level::Hard) => ("Telford", "telford"),
            (None, Level::Strong) => ("Tinsley", "tinsley"),
            (None, Level::Expert) => ("Watt", "watt"),
            (None, Level::Master) => ("Brunel", "brunel"),
            _ => return None,
        };
        Some(Self { name, id })
    }
}
