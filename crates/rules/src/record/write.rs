//! Spells a game, and each move, in the one strict way.

use std::fmt::{self, Display, Formatter};

use super::VERSION;
use crate::{Action, Development, Era, Game, Id, Link, Move, Rail, Sale, Stall};

/// The game's record, with its deal spelled out.
pub fn write(game: &Game) -> String {
    Record(game).to_string()
}

struct Record<'a>(&'a Game);

impl Display for Record<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (header, deal) = (self.0.header(), self.0.deal());
        writeln!(f, "brass {VERSION}")?;
        header.players.iter().try_for_each(|name| writeln!(f, "player: {name}"))?;
        writeln!(f, "variant: {}", deal.variant())?;
        if let Some(seed) = header.seed {
            writeln!(f, "seed: {seed}")?;
        }
        for tag in &header.tags {
            writeln!(f, "{}:{}{}", tag.key(), if tag.value().is_empty() { "" } else { " " }, tag.value())?;
        }
        f.write_str("merchants:")?;
        for (stall, tile) in Stall::all().zip(deal.merchants().tiles()) {
            if stall.number() == 1 { write!(f, " {}={tile}", stall.town()) } else { write!(f, ",{tile}") }?;
        }
        writeln!(f)?;
        for (era, deck) in Era::all().filter_map(|era| Some((era, deal.deck(era)?))) {
            write!(f, "{era}-deck:")?;
            deck.cards().iter().try_for_each(|card| write!(f, " {card}"))?;
            writeln!(f)?;
        }
        writeln!(f)?;
        self.0.history().moves().try_for_each(|mv| writeln!(f, "{mv}"))
    }
}

/// Writes ` key=a,b` with the values in byte order, or nothing if there are none.
fn option<T: Display>(f: &mut Formatter<'_>, key: &str, values: &[T]) -> fmt::Result {
    let mut spelled: Vec<String> = Vec::new();
    for value in values.iter().map(T::to_string) {
        spelled.insert(spelled.partition_point(|other| *other < value), value);
    }
    if spelled.is_empty() { Ok(()) } else { write!(f, " {key}={}", spelled.join(",")) }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(action, card) => write!(f, "{action} card={card}"),
            Self::Scout(_) => f.write_str("scout").and_then(|()| option(f, "cards", self.cards())),
            Self::Liquidate(space) => write!(f, "liquidate {space}"),
        }
    }
}

impl Display for Action {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Build(build) => {
                write!(f, "build {} {}", build.industry, build.space)?;
                option(f, "coal", &build.coal)?;
                option(f, "iron", &build.iron)
            }
            Self::Link(Link::Canal(route)) => write!(f, "link {route}"),
            Self::Link(Link::Rail(rail)) => write!(f, "link {rail}"),
            Self::Link(Link::TwoRails(first, second, beer)) => write!(f, "link {first} and {second} beer={beer}"),
            Self::Develop(only, None) => write!(f, "develop {only}"),
            Self::Develop(first, Some(second)) => write!(f, "develop {first} and {second}"),
            Self::Sell(sales) => {
                f.write_str("sell")?;
                sales
                    .iter()
                    .enumerate()
                    .try_for_each(|(index, sale)| write!(f, "{} {sale}", if index > 0 { " and" } else { "" }))
            }
            Self::Loan => f.write_str("loan"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl Display for Rail {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} coal={}", self.route, self.coal)
    }
}

impl Display for Development {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} iron={}", self.industry, self.iron)
    }
}

impl Display for Sale {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} to={}", self.space, self.to)?;
        option(f, "beer", &self.beer)?;
        option(f, "bonus", self.bonus.as_slice())
    }
}
