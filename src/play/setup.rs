//! The new-game form, and the game that it starts.

use brass_rules::{BadName, Deal, Game, Header, Name, PlayerCount, Seed, Variant};

use super::{Colour, tags};

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub name: String,
    pub colour: Colour,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// All four rows, so that a name survives a change in the number of players.
    pub entrants: [Entrant; 4],
    pub players: usize,
    pub random_order: bool,
    pub variant: Variant,
    /// As typed. Empty asks for a random one.
    pub seed: String,
    /// The names come from a game already played, so two alike are let through.
    pub rematch: bool,
    /// Each player is on a device of their own.
    pub by_link: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SetupError {
    Name(BadName),
    SameName(String),
    Seed,
    PlayerCount,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            entrants: Colour::ALL.map(|colour| Entrant { name: String::new(), colour }),
            players: 2,
            random_order: true,
            variant: Variant::Standard,
            seed: String::new(),
            rematch: false,
            by_link: false,
        }
    }
}

impl Setup {
    /// The same players and variant, with a new deal and a new order.
    pub fn rematch(header: &Header, variant: Variant) -> Self {
        let cast = super::Cast::of(header);
        let mut setup = Self {
            players: header.players.len(),
            variant,
            rematch: true,
            by_link: tags::is_by_link(header),
            ..Self::default()
        };
        for (row, (name, &(_, colour))) in header.players.iter().zip(cast.members()).enumerate() {
            setup.give_colour(row, colour);
            setup.entrants[row].name = name.to_string();
        }
        setup
    }

    /// Whoever had the colour gets this row's old one.
    pub fn give_colour(&mut self, row: usize, colour: Colour) {
        let old = self.entrants[row].colour;
        self.entrants.iter_mut().filter(|other| other.colour == colour).for_each(|other| other.colour = old);
        self.entrants[row].colour = colour;
    }

    /// Starts the game. A row left empty is named by `unnamed`, and `random` stands in for an empty seed.
    pub fn start(&self, random: Seed, unnamed: fn(Colour) -> &'static str) -> Result<Game, SetupError> {
        let players = PlayerCount::new(self.players).ok_or(SetupError::PlayerCount)?;
        let typed: String = self.seed.split_whitespace().collect();
        let seed = if typed.is_empty() { random } else { typed.parse().map_err(|_| SetupError::Seed)? };

        let mut seated: Vec<(Name, Colour)> = Vec::new();
        for Entrant { name, colour } in &self.entrants[..self.players] {
            let name =
                Name::new(if name.trim().is_empty() { unnamed(*colour) } else { name }).map_err(SetupError::Name)?;
            if !self.rematch && seated.iter().any(|(other, _)| *other == name) {
                return Err(SetupError::SameName(name.to_string()));
            }
            seated.push((name, *colour));
        }
        if self.random_order {
            seed.seat(&mut seated);
        }

        let tags = Colour::tag(seated.iter().map(|&(_, colour)| colour))
            .into_iter()
            .chain(tags::by_link().filter(|_| self.by_link))
            .collect();
        let header = Header { players: seated.into_iter().map(|(name, _)| name).collect(), seed: Some(seed), tags };
        Game::new(header, &Deal::from_seed(seed, players, self.variant)).ok_or(SetupError::PlayerCount)
    }
}
