//! A room before its game has started.

use brass_room::Device;
use brass_rules::{Game, Name, Seed, Variant};

use super::Deed;
use crate::game::{Cast, Colour, Player};
use crate::settings::Entrant;
use crate::setup::{Setup, SetupError, are_alike};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Place {
    #[default]
    Free,
    Person(Device, Name),
    Bot(Player),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lobby {
    pub host: Device,
    /// By colour.
    pub places: [Place; 4],
    pub variant: Variant,
    pub hints: bool,
}

impl Lobby {
    pub(super) fn new(host: Device) -> Self {
        Self { host, places: Default::default(), variant: Variant::Standard, hints: false }
    }

    pub fn place_of(&self, device: Device) -> Option<usize> {
        self.places.iter().position(|place| matches!(place, Place::Person(holder, _) if *holder == device))
    }

    pub fn first_free(&self) -> Option<usize> {
        self.places.iter().position(|place| *place == Place::Free)
    }

    /// What is wrong with a device's taking a name, if anything is.
    pub fn clash(&self, device: Device, name: &Name) -> Option<SetupError> {
        let is_alike =
            |place: &Place| matches!(place, Place::Person(by, taken) if *by != device && are_alike(taken, name));
        self.places.iter().any(is_alike).then(|| SetupError::SameName(name.to_string()))
    }

    /// Deals its game.
    pub fn start(&self, seed: Seed) -> Result<Game, SetupError> {
        let entrant = |(place, colour): (&Place, Colour)| match place {
            Place::Free => None,
            Place::Person(_, name) => Some(Entrant { name: name.to_string(), colour, player: Player::Person }),
            &Place::Bot(player) => Some(Entrant { name: String::new(), colour, player }),
        };
        let table: Vec<Entrant> = self.places.iter().zip(Colour::ALL).filter_map(entrant).collect();
        if table.len() < 2 || table.iter().all(|entrant| entrant.player.is_bot()) {
            return Err(SetupError::TooFewInRoom);
        }
        Setup { players: table.len(), variant: self.variant, hints: Some(self.hints), ..Setup::at_table(&table) }
            .start(seed)
    }

    /// The device of each seat of a game that was dealt from it.
    pub fn holders(&self, game: &Game) -> Vec<Option<Device>> {
        let holder = |&(_, colour): &(String, Colour)| match self.places[colour as usize] {
            Place::Person(device, _) => Some(device),
            Place::Free | Place::Bot(_) => None,
        };
        Cast::of(game.header()).members().iter().map(holder).collect()
    }

    /// Nothing, if the deed is not this device's to do.
    pub(super) fn take(&mut self, device: Device, deed: Deed) -> Option<()> {
        let (own, is_host) = (self.place_of(device), device == self.host);
        match deed {
            Deed::Sit { place, name } => {
                // Two guests may have reached for one place at once.
                let wished = Some(place.into()).filter(|&place| self.places.get(place) == Some(&Place::Free));
                let (place, name): (usize, _) = (wished.or(own).or(self.first_free())?, Name::new(&name).ok()?);
                own.into_iter().for_each(|own| self.places[own] = Place::Free);
                self.places[place] = Place::Person(device, name);
            }
            Deed::Vacate { place } if is_host || own == Some(place.into()) => {
                *self.places.get_mut(usize::from(place))? = Place::Free;
            }
            Deed::AddBot { place, level } if is_host => {
                let place = self.places.get_mut(usize::from(place)).filter(|it| !matches!(it, Place::Person(..)))?;
                *place = Place::Bot(Player::Bot(level.parse().ok()?));
            }
            Deed::Choose { variant, hints } if is_host => {
                (self.variant, self.hints) = (Variant::from_id(&variant)?, hints)
            }
            _ => return None,
        }
        Some(())
    }
}
