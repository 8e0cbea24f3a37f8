//! A move being made, tap by tap, with the way back.

use brass_rules::{Move, Refusal, View};

use super::{Composer, Target};

#[derive(Clone, Debug)]
pub struct Drafting {
    composer: Composer,
    /// The draft before each tap.
    earlier: Vec<Composer>,
}

impl Drafting {
    pub(super) fn new(view: View) -> Result<Self, Refusal> {
        Ok(Self { composer: Composer::new(view)?, earlier: Vec::new() })
    }

    pub fn composer(&self) -> &Composer {
        &self.composer
    }

    pub fn has_begun(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn tap(&mut self, target: Target) -> Result<(), Refusal> {
        self.composer.tap(target).map(|next| self.go_on(next))
    }

    /// Drafts a whole move, as one tap.
    pub(super) fn propose(&mut self, mv: &Move) -> Result<(), Refusal> {
        Composer::of_move(*self.composer.view(), mv).map(|next| self.go_on(next))
    }

    fn go_on(&mut self, next: Composer) {
        self.earlier.push(std::mem::replace(&mut self.composer, next));
    }

    pub(super) fn step_back(&mut self) {
        if let Some(before) = self.earlier.pop() {
            self.composer = before;
        }
    }
}
