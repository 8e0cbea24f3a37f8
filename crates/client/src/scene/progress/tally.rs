//! Wins, counted from the stored games.

use std::collections::BTreeSet;

use brass_bots::Level;

use crate::game::{Cast, proposal, tags};
use crate::library::{Listing, Progress};
use crate::t;

const MOST_NAMES: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub who: String,
    pub wins: usize,
    pub games: usize,
}

/// A line for each level of bot, where a game counts for its strongest. Then one for each of the
/// latest people to have played other people. Each game that was played here counts once, unless a bot stood in.
pub fn tallies(games: &[Listing]) -> Vec<Tally> {
    let line = |who| Tally { who, wins: 0, games: 0 };
    let mut levels: Vec<Tally> =
        Level::OPPONENTS.iter().map(|&level| line(t!("results-against", level = level.id()))).collect();
    let mut people: Vec<Tally> = Vec::new();
    let mut counted = BTreeSet::new();
    // A result stands though its game was taken back, until that game has been finished again.
    let mut finished: Vec<_> = games
        .iter()
        .filter_map(|listing| match &listing.state {
            Ok((header, Progress::Won(winners))) if listing.notes.played_here => Some((listing, header, winners)),
            _ => None,
        })
        .collect();
    finished.sort_by_key(|(_, header, _)| tags::is_copy(header));
    let mut deals = Vec::new();
    for (listing, header, winners) in finished {
        let deal = (&header.players, header.seed);
        if tags::is_copy(header) && deals.contains(&deal)
            || tags::branched_at(header).is_some()
            || proposal::has_had_stand_in(header)
            || !counted.insert(listing.id())
        {
            continue;
        }
        deals.push(deal);
        let cast = Cast::of(header);
        let here = if listing.notes.seats.is_empty() { cast.people() } else { listing.notes.seats };
        let is_seated = |level: &Level| cast.players().iter().any(|it| it.level_id() == level.id());
        let strongest = Level::OPPONENTS.iter().rposition(is_seated);
        if let Some(level) = strongest.filter(|_| !here.is_empty()) {
            levels[level].count(!(here & *winners).is_empty());
        }
        for seat in cast.people().iter().filter(|_| cast.people().len() > 1) {
            let at = people.iter().position(|tally| tally.who == cast.name(seat)).unwrap_or_else(|| {
                people.push(line(cast.name(seat).into()));
                people.len() - 1
            });
            people[at].count(winners.contains(seat));
        }
    }
    levels.into_iter().filter(|tally| tally.games > 0).chain(people.into_iter().take(MOST_NAMES)).collect()
}

impl Tally {
    fn count(&mut self, won: bool) {
        self.games += 1;
        self.wins += usize::from(won);
    }
}
