//! A move being made, tap by tap, with the way back.

use brass_rules::{Refusal, View};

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
        let next = self.composer.tap(target)?;
        self.earlier.push(std::mem::replace(&mut self.composer, next));
        Ok(())
    }

    pub(super) fn step_back(&mut self) {
        if let Some(before) = self.earlier.pop() {
            self.composer = before;
        }
    }
}
