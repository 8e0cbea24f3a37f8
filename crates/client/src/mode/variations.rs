//! The turns that have been tried on an analysis board, as a tree.

use brass_rules::{Entry, Game};

#[derive(Clone, Debug)]
pub struct Variations {
    root: Game,
    /// A parent comes before its children, and the first child is the main line.
    turns: Vec<Tried>,
}

#[derive(Clone, Debug)]
pub struct Tried {
    parent: Option<usize>,
    /// There is at least one.
    pub steps: Vec<Entry>,
}

/// A turn's place in the tree, as it is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub turn: usize,
    pub depth: usize,
    /// It is played in place of the turn above it at a lesser depth.
    pub is_alternative: bool,
}

impl Variations {
    pub(super) fn new(root: Game) -> Self {
        Self { root, turns: Vec::new() }
    }

    pub fn get(&self, turn: usize) -> Option<&Tried> {
        self.turns.get(turn)
    }

    /// Adds each turn that a game has ended since the root, and gives the last.
    pub(super) fn note(&mut self, game: &Game) -> Option<usize> {
        let since = game.history().entries().get(self.root.history().entries().len()..)?;
        let ended = since.split_inclusive(|entry| entry.mv.is_none()).filter_map(<[Entry]>::split_last);
        ended.filter(|(end, steps)| end.mv.is_none() && !steps.is_empty()).fold(None, |parent, (_, steps)| {
            let known = self.children(parent).find(|&child| self.turns[child].steps == steps);
            self.turns.extend(known.is_none().then(|| Tried { parent, steps: steps.to_vec() }));
            known.or(Some(self.turns.len() - 1))
        })
    }

    /// The game after a turn or, with none, at the root.
    pub(super) fn game_after(&self, turn: Option<usize>) -> Option<Game> {
        let Some(turn) = turn else { return Some(self.root.clone()) };
        let Tried { parent, steps } = self.turns.get(turn)?;
        let mut game = self.game_after(*parent)?;
        steps.iter().flat_map(|step| &step.mv).try_for_each(|mv| game.play(mv)).ok().map(|()| game)
    }

    /// Each turn of the main line is followed by its alternatives, with all that follows from them.
    pub fn listed(&self) -> Vec<Branch> {
        let mut branches = Vec::new();
        self.list(None, 0, &mut branches);
        branches
    }

    fn list(&self, parent: Option<usize>, depth: usize, branches: &mut Vec<Branch>) {
        let mut children = self.children(parent);
        let Some(main) = children.next() else { return };
        branches.push(Branch { turn: main, depth, is_alternative: false });
        for turn in children {
            branches.push(Branch { turn, depth: depth + 1, is_alternative: true });
            self.list(Some(turn), depth + 1, branches);
        }
        self.list(Some(main), depth, branches);
    }

    fn children(&self, parent: Option<usize>) -> impl Iterator<Item = usize> {
        (0..self.turns.len()).filter(move |&turn| self.turns[turn].parent == parent)
    }
}
