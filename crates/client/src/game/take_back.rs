//! Going back to an earlier turn. The header keeps what each take-back undid, by which older copies are known.

use brass_rules::{Game, Header, Tag};

use super::request::{self, Request};
use super::{Recorded, fingerprint, proposal, tags};

const UNDONE: &str = "undone";
/// The first release wrote only this.
const COUNT: &str = "taken-back";
const MARK_LENGTH: usize = 4;
/// Links must stay short, so the oldest take-backs lose their marks. A copy from before those counts as parted.
const MOST_MARKS: usize = 200;

#[derive(Clone, Debug)]
pub struct TakeBack {
    /// How many moves it left.
    to: usize,
    /// The serial of the request that all agreed to, if there was one.
    request: Option<u32>,
    /// The mark of the whole game that it undid.
    whole: String,
    /// The mark of that game after each move that it undid.
    marks: String,
}

impl TakeBack {
    /// A game's take-backs, the oldest first.
    pub fn all(header: &Header) -> Vec<Self> {
        let read = |word: &str| {
            let [to, request, whole, marks] = word.split(':').collect::<Vec<_>>()[..] else { return None };
            Some(Self { to: to.parse().ok()?, request: request.parse().ok(), whole: whole.into(), marks: marks.into() })
        };
        header.tag(UNDONE).unwrap_or_default().split(' ').filter_map(read).collect()
    }

    pub fn was_requested(&self) -> bool {
        self.request.is_some()
    }

    /// What tells it from any other, the furthest back first. Two devices may carry out one request.
    pub fn identity(&self) -> (usize, Result<u32, &str>) {
        (self.to, self.request.ok_or(&self.whole))
    }

    /// Whether a copy had the request for it, or stops within the moves that it undid.
    pub fn undoes(&self, copy: &Game) -> bool {
        let undone = copy.history().moves().count().checked_sub(self.to).and_then(|moves| moves.checked_sub(1));
        let mark = undone.and_then(|at| self.marks.get(at * MARK_LENGTH..)?.get(..MARK_LENGTH));
        // A game that was played to its end after the request was called off stands.
        let may_go_back = |request: &Request| !request.closed || copy.table().to_move().is_some();
        request::all(copy.header())
            .iter()
            .any(|it| (Some(it.serial), it.to) == (self.request, self.to) && may_go_back(it))
            || mark.is_some() && mark == marks(copy).last().as_deref()
    }

    fn spelled(&self) -> String {
        let request = self.request.map(|serial| serial.to_string()).unwrap_or_default();
        format!("{}:{request}:{}:{}", self.to, self.whole, self.marks)
    }
}

/// For each move, a short hash of the game up to it.
fn marks(game: &impl Recorded) -> impl Iterator<Item = String> {
    game.history().moves().scan(0, |hash, mv| {
        *hash = fingerprint(&format!("{hash} {mv}"));
        Some(format!("{:04x}", *hash >> 32 & 0xffff))
    })
}

/// How often the game has been taken back.
pub fn count(header: &Header) -> usize {
    header.tag(COUNT).and_then(|count| count.parse().ok()).unwrap_or(0)
}

/// How many of those the first release carried out, without saying what they undid.
pub fn count_unmarked(header: &Header) -> usize {
    count(header).saturating_sub(TakeBack::all(header).len())
}

/// The game with only its first `moves` moves.
pub fn carried_out<G: Recorded>(game: &G, moves: usize) -> G {
    let header = game.header();
    let mut all = TakeBack::all(header);
    all.push(TakeBack {
        to: moves,
        request: Request::pending(game).filter(|request| request.to == moves).map(|request| request.serial),
        whole: marks(game).last().unwrap_or_default(),
        marks: marks(game).skip(moves).collect(),
    });
    let mut kept = 0;
    for take_back in all.iter_mut().rev() {
        kept += take_back.marks.len() / MARK_LENGTH;
        if kept > MOST_MARKS {
            take_back.marks.clear();
        }
    }

    let mut earlier = game.rewound(moves);
    request::close_all(&mut earlier);
    proposal::merge(&mut earlier, header);
    let undone = Tag::new(UNDONE, &all.iter().map(TakeBack::spelled).collect::<Vec<_>>().join(" "));
    let counted = Tag::new(COUNT, &count(header).saturating_add(1).to_string());
    // A hint for the turn that is played again has still been seen.
    let hinted = tags::hinted_at(header);
    let hinted =
        hinted.iter().any(|&at| at > moves).then(|| tags::hinted(hinted.into_iter().filter(|&at| at <= moves)));
    let opened = tags::opened_hands(header);
    let opened = tags::opened(opened.into_iter().map(|(at, seat)| (at.min(moves), seat)));
    [undone, counted, hinted.flatten(), opened].into_iter().flatten().for_each(|tag| earlier.set_tag(tag));
    earlier
}
