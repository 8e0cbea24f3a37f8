//! What an entry of a room's log says. The format is frozen: `docs/rooms.md` describes it, and a golden file pins it.

use brass_room::{Device, Fault, Replica};
use brass_rules::share::{self, Shared};
use brass_rules::{Game, Tag};
use serde::{Deserialize, Serialize};

/// The tags that watchers get beside those of a watch link. None says anything of the deal.
const PUBLIC_TAGS: [&str; 7] = ["projection", "hints", "hinted", "opened", "take-back", "taken-back", "proposals"];

/// Places in the lobby are numbered by their colours, and several seats are a digit each. New variants go at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    Sit {
        place: u8,
        name: String,
    },
    Vacate {
        place: u8,
    },
    AddBot {
        place: u8,
        level: String,
    },
    Choose {
        variant: String,
        hints: bool,
    },
    Start(Start),
    /// One whole turn. `base` tells which game it follows, and `hinted` has a bit for each of its moves.
    Turn {
        base: u16,
        moves: Vec<u8>,
        hinted: u8,
    },
    /// A word to the table, as it is spelled.
    Say(String),
    Set {
        key: String,
        value: String,
    },
    /// The seats that this device wants, in place of those that it has.
    Claim(String),
    Grant {
        device: Device,
        seat: u8,
        accept: bool,
    },
    Close,
    /// The next room's invitation, hidden.
    Rematch(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    watch_code: String,
    tags: Vec<(String, String)>,
    /// The code of the game before its first move, hidden.
    deal: Vec<u8>,
    /// The device that holds each seat.
    pub holders: Vec<Option<Device>>,
}

impl Deed {
    pub fn write(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("plain data always encodes")
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

impl Start {
    pub fn of(game: &Game, holders: Vec<Option<Device>>, replica: &mut Replica) -> Result<Self, Fault> {
        let mut dealt = game.rewound(0);
        PUBLIC_TAGS.iter().for_each(|key| dealt.remove_tag(key));
        let tag = |key: &&str| Some((key.to_string(), game.header().tag(key)?.to_owned()));
        Ok(Self {
            watch_code: share::watch_code(game.header(), game.history()).map_err(|_| Fault::TooLarge)?,
            tags: PUBLIC_TAGS.iter().filter_map(tag).collect(),
            deal: replica.hide(share::game_code(&dealt).map_err(|_| Fault::TooLarge)?.as_bytes())?,
            holders,
        })
    }

    /// The whole game for a player, and what is public of it for a watcher.
    pub fn game(&self, replica: &Replica) -> Option<Shared> {
        let mut game = share::open(&self.watch_code).ok().filter(|public| public.game().is_none())?;
        if !replica.invitation().is_to_watch() {
            let dealt = share::open(str::from_utf8(&replica.reveal(&self.deal)?).ok()?).ok()?;
            let mut whole = dealt.game()?.rewound(0);
            game.history().moves().try_for_each(|mv| whole.play(mv)).ok()?;
            game = whole.into();
        }
        let tags = self.tags.iter().filter(|(key, _)| PUBLIC_TAGS.contains(&key.as_str()));
        tags.filter_map(|(key, value)| Tag::new(key, value)).for_each(|tag| game.set_tag(tag));
        Some(game)
    }
}
