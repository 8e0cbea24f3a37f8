//! Parses a move line on its own, without a position.

use super::error::excerpt;
use super::lines::words;
use super::{Cause, Expected};
use crate::{ActionKind, Card, Id, Industry, Location, Pick, Refusal, Resource, Route, Set, Source, Space, Stall};

/// One part of a written move. Where the line leaves something out, it is a set of candidates.
#[derive(Clone, Debug)]
pub(super) enum Term {
    Pick(Pick),
    Space(Set<Space>),
    Stall(Set<Stall>),
    /// The candidates for each cube or barrel, or `None` if the whole list is left out.
    Supply(Resource, Option<Vec<Set<Source>>>),
    /// A `bonus=` that is left out, and may or may not be due.
    UnnamedBonus,
    /// The start of a `liquidate` line.
    Shortfall,
}

pub(super) fn parse(line: &str) -> Result<Vec<Term>, Cause> {
    let words = words(line);
    let (verb, rest) = words.split_first().ok_or(Cause::Missing(Expected::Move))?;
    let mut whole = Step(rest.iter().map(String::as_str).collect());
    if verb == "liquidate" {
        let terms = vec![Term::Shortfall, Term::Space(whole.next(Expected::Space, spaces)?)];
        return whole.end().map(|()| terms);
    }

    let kind = known(verb, Expected::Move, ActionKind::from_id)?;
    let mut terms = vec![Term::Pick(Pick::Action(kind))];
    terms.extend(whole.cards(kind)?.into_iter().map(|card| Term::Pick(Pick::Card(card))));
    let beer_for_rails = if kind == ActionKind::Link { Some(whole.supply(Resource::Beer)?) } else { None };
    let repeats = matches!(kind, ActionKind::Link | ActionKind::Develop | ActionKind::Sell);
    for (index, words) in whole.0.split(|&word| repeats && word == "and").enumerate() {
        match (kind, index) {
            (ActionKind::Link, 2) => return Err(Refusal::TooManyLinks.into()),
            (ActionKind::Develop, 2) => return Err(Refusal::TooManyDevelopments.into()),
            _ => Step(words.to_vec()).parse(kind, &mut terms)?,
        }
    }
    terms.extend(beer_for_rails);
    Ok(terms)
}

/// The words of one step that have not been read yet.
struct Step<'a>(Vec<&'a str>);

impl<'a> Step<'a> {
    fn parse(mut self, kind: ActionKind, terms: &mut Vec<Term>) -> Result<(), Cause> {
        let industry = |industry| Term::Pick(Pick::Industry(industry));
        match kind {
            ActionKind::Build => terms.extend([
                industry(self.next(Expected::Industry, Industry::from_id)?),
                Term::Space(self.next(Expected::Space, spaces)?),
                self.supply(Resource::Coal)?,
                self.supply(Resource::Iron)?,
            ]),
            ActionKind::Link => {
                terms.extend([
                    Term::Pick(Pick::Route(self.next(Expected::Route, route)?)),
                    self.supply(Resource::Coal)?,
                ]);
            }
            ActionKind::Develop => {
                terms.extend([
                    industry(self.next(Expected::Industry, Industry::from_id)?),
                    self.supply(Resource::Iron)?,
                ]);
            }
            ActionKind::Sell => terms.extend([
                Term::Space(self.next(Expected::Space, spaces)?),
                Term::Stall(self.option("to")?.map_or(Ok(Set::ALL), |to| known(to, Expected::Stall, stalls))?),
                self.supply(Resource::Beer)?,
                match self.option("bonus")? {
                    Some(bonus) => industry(known(bonus, Expected::Industry, Industry::from_id)?),
                    None => Term::UnnamedBonus,
                },
            ]),
            ActionKind::Loan | ActionKind::Scout | ActionKind::Pass => {}
        }
        self.end()
    }

    /// Reads the first word that is not an option.
    fn next<T>(&mut self, expected: Expected, read: impl FnOnce(&str) -> Option<T>) -> Result<T, Cause> {
        let at = self.0.iter().position(|word| !word.contains('=')).ok_or(Cause::Missing(expected))?;
        known(self.0.remove(at), expected, read)
    }

    fn option(&mut self, key: &str) -> Result<Option<&'a str>, Cause> {
        let value = |word: &'a str| word.strip_prefix(key)?.strip_prefix('=');
        let values: Vec<&str> = self.0.iter().copied().filter_map(value).collect();
        self.0.retain(|word| value(word).is_none());
        if values.len() > 1 { Err(Cause::Repeated(excerpt(key) + "=")) } else { Ok(values.first().copied()) }
    }

    fn supply(&mut self, resource: Resource) -> Result<Term, Cause> {
        let list = self
            .option(resource.id())?
            .map(|list| list.split(',').map(|id| known(id, Expected::Source, sources)).collect());
        Ok(Term::Supply(resource, list.transpose()?))
    }

    fn cards(&mut self, kind: ActionKind) -> Result<Vec<Card>, Cause> {
        let (key, count, expected) = if kind == ActionKind::Scout {
            ("cards", 3, Expected::ThreeCards)
        } else {
            ("card", 1, Expected::CardOption)
        };
        let list = self.option(key)?.unwrap_or_default();
        if list.is_empty() || list.split(',').count() != count {
            return Err(Cause::unexpected(expected, list));
        }
        list.split(',').map(|id| known(id, Expected::Card, Card::from_id)).collect()
    }

    fn end(self) -> Result<(), Cause> {
        self.0.first().map_or(Ok(()), |word| Err(Cause::unexpected(Expected::Option, word)))
    }
}

/// Reads a word, or says what should have stood there.
pub(super) fn known<T>(word: &str, expected: Expected, read: impl FnOnce(&str) -> Option<T>) -> Result<T, Cause> {
    read(word).ok_or_else(|| Cause::unexpected(expected, word))
}

/// Reads `TOWN.N`, or `TOWN` for any of its places.
fn places<T: Id>(word: &str, within: fn(Location) -> Set<T>) -> Option<Set<T>> {
    let places = match word.split_once('.') {
        None => within(Location::from_id(word)?),
        Some((town, number)) => {
            Set::of(within(Location::from_id(town)?).iter().nth(number.parse::<usize>().ok()?.checked_sub(1)?)?)
        }
    };
    (!places.is_empty()).then_some(places)
}

fn spaces(word: &str) -> Option<Set<Space>> {
    places(word, Location::spaces)
}

fn stalls(word: &str) -> Option<Set<Stall>> {
    places(word, Location::stalls)
}

fn sources(word: &str) -> Option<Set<Source>> {
    match word {
        "market" => Some(Set::of(Source::Market)),
        "merchant" => Some(Set::of(Source::Merchant)),
        _ => spaces(word).map(Source::tiles),
    }
}

fn route(word: &str) -> Option<Route> {
    let (a, b) = word.split_once('/')?;
    Route::between(Location::from_id(a)?, Location::from_id(b)?)
}
