//! The room that its fuzz target and that target's seeds share.

use std::sync::LazyLock;

use brass_client::room::{Deed, Room, Start};
use brass_room::Replica;
use brass_rules::{Action, Move, record};

pub const NOW: u64 = 1_800_000_000_000;
pub const BETWEEN_ENTRIES: u8 = 0xff;

/// Its host holds the seats of both people.
pub fn started() -> Replica {
    static STARTED: LazyLock<Replica> = LazyLock::new(|| {
        let mut host = Replica::found(vec!["wss://relay.example".parse().unwrap()], [1, 2, 3]);
        let game = record::read("brass 1\nplayer: Ada\nplayer: Ben\nplayer: Watt\nseed: 1845\nbots: - - easy").unwrap();
        let start = Start::of(&game, vec![host.device(); 2], &mut host).unwrap();
        host.append(Deed::Start(start).write()).unwrap();
        host
    });
    STARTED.clone()
}

/// The same, after a turn and some words.
pub fn played() -> &'static Replica {
    static PLAYED: LazyLock<Replica> = LazyLock::new(|| {
        let mut host = started();
        let sitting = Room::of(&host).sitting().unwrap().clone();
        let card = sitting.game.game().unwrap().position().hand(Default::default()).cards()[0];
        let words =
            ["ask:bot:1:easy", "ask:return:1", "ask:end", "ask:resume", "ask:0"].map(|word| Deed::Say(word.into()));
        let turn = sitting.turn(&[Move::Act(Action::Loan, card)], 1);
        [turn]
            .into_iter()
            .chain(words)
            .chain([Deed::Claim("0".into())])
            .for_each(|it| host.append(it.write()).unwrap());
        host
    });
    &PLAYED
}
