//! Finds the one legal move that a parsed line can mean.

use super::Cause;
use super::notation::Term;
use crate::{Draft, Move, Pick, Question, Refusal, Set, Source, View};

/// The most readings that an ambiguous line lists.
const MOST_LISTED: usize = 12;

/// The most picks tried for one line. Only a long sale with nothing spelled out comes near it.
const MOST_TRIES: usize = 200_000;

pub(super) fn resolve(terms: &[Term], view: &View) -> Result<Move, Cause> {
    let mut search = Search { found: Vec::new(), nearest_miss: (0, Refusal::OutOfPlace), tries: 0 };
    search.terms(&view.draft()?, terms, 0);
    let mut moves = search.found;
    match moves.len() {
        0 | 1 if search.tries >= MOST_TRIES => Err(Cause::TooVague),
        0 | 1 => moves.pop().ok_or(search.nearest_miss.1.into()),
        count => {
            moves.truncate(MOST_LISTED);
            Err(Cause::Ambiguous { moves, more: count > MOST_LISTED })
        }
    }
}

struct Search {
    found: Vec<Move>,
    /// The refusal met after the most picks, and that number.
    nearest_miss: (usize, Refusal),
    tries: usize,
}

impl Search {
    fn terms(&mut self, draft: &Draft, terms: &[Term], depth: usize) {
        let Some((term, rest)) = terms.split_first() else {
            match draft.finish() {
                Some(mv) if !self.found.contains(&mv) => self.found.push(mv),
                Some(_) => {}
                None => self.miss(depth, Refusal::Incomplete),
            }
            return;
        };
        let (picks, then): (Vec<Pick>, _) = match term {
            Term::Pick(pick) => (vec![*pick], rest),
            Term::Space(spaces) => (spaces.iter().map(Pick::Space).collect(), rest),
            Term::Stall(Set::ALL) => match draft.onward() {
                Ok(options) => (options.iter().collect(), rest),
                Err(refusal) => return self.miss(depth, refusal),
            },
            Term::Stall(stalls) => (stalls.iter().map(Pick::Stall).collect(), rest),
            Term::Supply(resource, Some(list)) => {
                return match draft.expect(*resource, list.len()) {
                    Ok(()) => self.sources(draft, list, rest, depth),
                    Err(refusal) => self.miss(depth, refusal),
                };
            }
            Term::Supply(resource, None) if draft.expect(*resource, 0).is_err() => (answers(draft), terms),
            Term::UnnamedBonus if draft.question() == Some(Question::Bonus) => (answers(draft), rest),
            Term::Shortfall if draft.question() != Some(Question::Forfeit) => {
                return self.miss(depth, Refusal::NoShortfall);
            }
            Term::Supply(_, None) | Term::UnnamedBonus | Term::Shortfall => return self.terms(draft, rest, depth),
        };
        for pick in picks {
            if let Some(next) = self.attempt(draft, pick, depth) {
                self.terms(&next, then, depth + 1);
            }
        }
    }

    /// Tries a list of sources in every order.
    fn sources(&mut self, draft: &Draft, list: &[Set<Source>], rest: &[Term], depth: usize) {
        if list.is_empty() {
            return self.terms(draft, rest, depth);
        }
        for (index, candidates) in list.iter().enumerate() {
            let others = [&list[..index], &list[index + 1..]].concat();
            for source in *candidates {
                if let Some(next) = self.attempt(draft, Pick::Source(source), depth) {
                    self.sources(&next, &others, rest, depth + 1);
                }
            }
        }
    }

    fn attempt(&mut self, draft: &Draft, pick: Pick, depth: usize) -> Option<Draft> {
        if self.found.len() > MOST_LISTED || self.tries >= MOST_TRIES {
            return None;
        }
        self.tries += 1;
        let mut next = draft.clone();
        next.step(pick, &mut |_, _| {}).map_err(|refusal| self.miss(depth, refusal)).ok().map(|()| next)
    }

    fn miss(&mut self, depth: usize, refusal: Refusal) {
        self.nearest_miss = self.nearest_miss.max((depth, refusal));
    }
}

fn answers(draft: &Draft) -> Vec<Pick> {
    draft.onward().unwrap_or_default().iter().collect()
}
