//! Reads a record's header into a game after setup.

use super::error::excerpt;
use super::lines::{Lines, words};
use super::notation::{self, known};
use super::{Cause, Error, Expected};
use crate::{
    Card, Deal, Deck, Era, Game, Header, Id, Location, MerchantTile, Merchants, Name, PlayerCount, Seat, Stall, Tag,
    Variant,
};

/// A line of the deal, which cannot be checked until the players have been counted.
#[derive(Clone, Copy)]
struct Pending<'a> {
    line: usize,
    value: &'a str,
}

#[derive(Default)]
struct Fields<'a> {
    header: Header,
    variant: Option<Variant>,
    merchants: Option<Pending<'a>>,
    canal_deck: Option<Pending<'a>>,
    rail_deck: Option<Pending<'a>>,
}

pub(super) fn read(lines: &mut Lines) -> Result<Game, Error> {
    let mut fields = Fields::default();
    while let Some((line, key, value)) = lines.next_header() {
        fields.add(&key, Pending { line, value }).map_err(|cause| Error { line, cause })?;
    }
    fields.into_game(lines.header_end).map_err(|error| {
        // A garbled line ends the header early. Blame it, and not the lack of what came after it.
        let next = lines.peek().map(|next| (next.number, notation::parse(next.text)));
        match (&error.cause, next) {
            (Cause::PlayerCount(_) | Cause::NoDeal(_), Some((line, Err(Cause::Unexpected(Expected::Move, found))))) => {
                Error { line, cause: Cause::Unexpected(Expected::HeaderLine, found) }
            }
            _ => error,
        }
    })
}

impl<'a> Fields<'a> {
    fn add(&mut self, key: &str, pending: Pending<'a>) -> Result<(), Cause> {
        let value = pending.value;
        let repeated = match key {
            "player" if self.header.players.len() == Seat::COUNT => return Err(Cause::PlayerCount(Seat::COUNT + 1)),
            "player" => {
                self.header.players.push(Name::new(value)?);
                false
            }
            "variant" => {
                self.variant.replace(known(&words(value).join(" "), Expected::Variant, Variant::from_id)?).is_some()
            }
            "seed" => self.header.seed.replace(words(value).join(" ").parse()?).is_some(),
            "merchants" => self.merchants.replace(pending).is_some(),
            "canal-deck" => self.canal_deck.replace(pending).is_some(),
            "rail-deck" => self.rail_deck.replace(pending).is_some(),
            _ => {
                self.header.tags.push(Tag::new(key, value).ok_or_else(|| Cause::unexpected(Expected::Text, value))?);
                false
            }
        };
        if repeated { Err(Cause::Repeated(excerpt(key))) } else { Ok(()) }
    }

    fn into_game(self, last_line: usize) -> Result<Game, Error> {
        let at_end = |cause| Error { line: last_line, cause };
        let named = self.header.players.len();
        let players = PlayerCount::new(named).ok_or(at_end(Cause::PlayerCount(named)))?;
        let seed = |key| self.header.seed.ok_or(at_end(Cause::NoDeal(key)));
        let deck = |written: Option<Pending>, era, key| match written {
            Some(Pending { line, value }) => read_deck(value, players).map_err(|cause| Error { line, cause }),
            None => Ok(seed(key)?.deck(players, era)),
        };

        let merchants = match self.merchants {
            Some(Pending { line, value }) => read_merchants(value, players).map_err(|cause| Error { line, cause })?,
            None => seed("merchants")?.merchants(players),
        };
        let canal = deck(self.canal_deck, Era::Canal, "canal-deck")?;
        let standard = self.variant != Some(Variant::Introductory);
        let rail =
            (standard || self.rail_deck.is_some()).then(|| deck(self.rail_deck, Era::Rail, "rail-deck")).transpose()?;
        Deal::new(merchants, canal, rail.filter(|_| standard))
            .and_then(|deal| Game::new(self.header, &deal))
            .ok_or(at_end(Cause::PlayerCount(named)))
    }
}

fn read_deck(value: &str, players: PlayerCount) -> Result<Deck, Cause> {
    let words = words(value);
    let ids = words.iter().flat_map(|word| word.split(',')).filter(|id| !id.is_empty());
    let cards = ids.map(|id| known(id, Expected::Card, Card::from_id)).collect::<Result<Vec<_>, _>>()?;
    Ok(Deck::new(players, &cards)?)
}

fn read_merchants(value: &str, players: PlayerCount) -> Result<Merchants, Cause> {
    let in_play = MerchantTile::in_play(players);
    let wrong = || Cause::Merchants(in_play.iter().map(|tile| tile.id()).collect::<Vec<_>>().join(", "));
    let mut stalls = [None; Stall::COUNT];
    for word in words(value) {
        let (town, tiles) = known(&word, Expected::MerchantTown, |word| {
            let (town, tiles) = word.split_once('=')?;
            Some((Location::from_id(town).filter(|town| !town.stalls().is_empty())?, tiles.to_owned()))
        })?;
        let mut free = town.stalls().iter();
        for tile in tiles.split(',') {
            let tile = known(tile, Expected::MerchantTile, MerchantTile::from_id)?;
            if stalls[free.next().ok_or_else(wrong)?.index()].replace(tile).is_some() {
                return Err(Cause::Repeated(town.to_string()));
            }
        }
    }
    let (open, closed) = stalls.split_at(in_play.len());
    let tiles: Option<Vec<MerchantTile>> = open.iter().copied().collect();
    tiles
        .filter(|_| closed.iter().all(Option::is_none))
        .and_then(|tiles| Merchants::new(players, &tiles))
        .ok_or_else(wrong)
}
