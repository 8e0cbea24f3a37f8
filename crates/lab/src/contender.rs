//! A bot to be measured: an opponent as it ships, or a variation on one.

use std::num::{NonZeroU8, NonZeroUsize};
use std::str::FromStr;
use std::sync::Arc;
use std::{fmt, fs};

use anyhow::{Context, Error, Result, bail};
use brass_bots::lab::{
    Aim, Breadth, Edition, Effort, Lookahead, Network, Terms, Tuning, best_turns, chance, expert_network,
    inattentive_turn, master_network,
};
use brass_bots::{Bot, Level, Opponent};
use brass_rules::{Move, Position, Seed};

/// It is written as an opponent, then any settings: `master,evaluations=6000,network=FILE`.
#[derive(Clone)]
pub struct Contender {
    name: String,
    kind: Kind,
    /// With this, it takes one action at a time and overlooks some.
    attention: Option<f32>,
}

#[derive(Clone)]
enum Kind {
    Shipped(Opponent),
    Terms { tuning: Arc<Tuning>, breadth: Breadth, foresight: f32 },
    Network(Variation),
}

/// An expert or a master. What depends on the number of players is as it ships, unless it is set.
#[derive(Clone)]
struct Variation {
    of: Opponent,
    network: Arc<Network>,
    effort: Effort,
    rivalry: f32,
    candidates: Option<usize>,
    zeal: Option<f32>,
}

impl Contender {
    /// Its name without its settings.
    pub fn opponent(&self) -> &str {
        self.name.split(',').next().unwrap_or_default()
    }

    /// Its next moves. In a shortfall they may not complete the turn.
    pub fn moves(&self, position: &Position, seed: Seed) -> Vec<Move> {
        let Some(seat) = position.table().to_move() else { return Vec::new() };
        let knowledge = position.knowledge(seat);
        let view = knowledge.view();
        let mut rng = chance(seed, view);
        match &self.kind {
            Kind::Shipped(opponent) => Bot::of(*opponent, seed).turn(position),
            Kind::Terms { tuning, breadth, foresight } => {
                let mut terms = Terms::new(tuning.weights(view.table().player_count()).with_foresight(*foresight));
                match self.attention {
                    Some(attention) => inattentive_turn(view, &mut terms, attention, &mut rng),
                    None => best_turns(view, &mut terms, *breadth, 1).into_iter().flat_map(|line| line.moves).collect(),
                }
            }
            Kind::Network(Variation { of, network, effort, rivalry, candidates, zeal }) => {
                let candidates = candidates.unwrap_or(Effort::of(*of, view.table().player_count()).candidates);
                let effort = Effort { candidates, ..*effort };
                let mut bot = Lookahead { aim: Aim::new(network, *rivalry), effort, rng }.pursuing(of.style(), view);
                bot.aim.pursuit.iter_mut().for_each(|pursuit| pursuit.zeal = zeal.unwrap_or(pursuit.zeal));
                match self.attention {
                    Some(attention) => inattentive_turn(view, &mut bot.aim, attention, &mut bot.rng),
                    None if *of == Level::Expert.into() => bot.best_turn(&knowledge, &mut || true),
                    None => bot.plain_best_turn(&knowledge, &mut || true),
                }
            }
        }
    }
}

impl Kind {
    fn adjustable(opponent: Opponent) -> Result<Self> {
        let (network, aim, effort) = match (opponent.level(), opponent.style()) {
            (Level::Hard, _) => {
                let tuning = Arc::new(Tuning::shipped().clone());
                return Ok(Self::Terms { tuning, breadth: Breadth::EXACT, foresight: 1.0 });
            }
            (Level::Expert, None) => (expert_network(), Aim::expert(), Effort::EXPERT),
            (Level::Expert, Some(_)) => (master_network(), Aim::master(), Effort::EXPERT),
            (Level::Master, _) => (master_network(), Aim::master(), Effort::MASTER),
            _ => bail!("only hard, expert and master have settings"),
        };
        let network = Arc::new(network.clone());
        Ok(Self::Network(Variation {
            of: opponent,
            network,
            effort,
            rivalry: aim.rivalry,
            candidates: None,
            zeal: None,
        }))
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match (key, self) {
            ("weights", Self::Terms { tuning, .. }) => {
                *tuning = Arc::new(Tuning::parse(&fs::read_to_string(value)?).context("it is no table of weights")?);
            }
            ("foresight", Self::Terms { foresight, .. }) => *foresight = value.parse()?,
            ("network", Self::Network(it)) => {
                let read = Network::from_bytes(&fs::read(value)?, Edition::Second);
                it.network = Arc::new(read.context("it is no network for these inputs")?);
            }
            (
                "firsts",
                Self::Terms { breadth, .. } | Self::Network(Variation { effort: Effort { breadth, .. }, .. }),
            ) => {
                breadth.firsts = value.parse::<NonZeroUsize>()?.get();
            }
            (
                "extensions",
                Self::Terms { breadth, .. } | Self::Network(Variation { effort: Effort { breadth, .. }, .. }),
            ) => {
                breadth.extensions = value.parse()?;
            }
            ("candidates", Self::Network(it)) => it.candidates = Some(value.parse::<NonZeroUsize>()?.get()),
            ("evaluations", Self::Network(it)) => it.effort.evaluations = value.parse()?,
            ("turns-ahead", Self::Network(it)) => it.effort.turns_ahead = value.parse::<NonZeroU8>()?.get(),
            ("trust", Self::Network(it)) => it.effort.trust = value.parse()?,
            ("rivalry", Self::Network(it)) => it.rivalry = value.parse()?,
            ("zeal", Self::Network(it)) => it.zeal = Some(value.parse()?),
            _ => bail!("this level has no such setting"),
        }
        Ok(())
    }
}

impl FromStr for Contender {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, mut attention) = (text.to_owned(), None);
        let Some((opponent, settings)) = text.split_once(',') else {
            return Ok(Self { name, kind: Kind::Shipped(text.parse()?), attention });
        };
        let mut kind = Kind::adjustable(opponent.parse()?)?;
        for setting in settings.split(',') {
            match setting.split_once('=').context("a setting is KEY=VALUE")? {
                ("attention", value) => attention = Some(value.parse()?),
                (key, value) => kind.set(key, value).map_err(|error| anyhow::anyhow!("{setting}: {error}"))?,
            }
        }
        Ok(Self { name, kind, attention })
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

#[cfg(test)]
mod tests {
    use brass_rules::{Deal, PlayerCount, Variant};

    use super::*;

    #[test]
    fn a_setting_that_changes_nothing_gives_the_shipped_bot() {
        let (seed, guide) = (Seed(1), Bot::new(Level::Medium, Seed(1)));
        let mut position = Position::new(&Deal::from_seed(seed, PlayerCount::new(2).unwrap(), Variant::Standard));
        let mut positions = Vec::new();
        while position.table().to_move().is_some() {
            positions.push(position);
            guide.turn(&position).iter().for_each(|mv| position.play(mv).unwrap());
        }
        // The last round has rules of its own.
        let positions = [&positions[2..6], &positions[positions.len() - 2..]].concat();
        for name in ["expert", "expert:cotton", "expert:goods", "master"] {
            let [shipped, varied] = [name, &format!("{name},trust=2")].map(|it| it.parse::<Contender>().unwrap());
            assert!(positions.iter().all(|at| varied.moves(at, seed) == shipped.moves(at, seed)), "{name}");
        }
    }
}
