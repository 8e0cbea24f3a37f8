//! What must never change: the deal of a seed, and format 1. A failure here means that saved games break.

use brass_rules::*;

const DEALS: &str = include_str!("golden/deals.txt");
const FORMAT_1: &str = include_str!("golden/format-1.brass");

fn spaced<T: ToString>(items: &[T]) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_seed_gives_the_same_deal_and_seating_in_every_release() {
    let mut golden = DEALS.split("\n\n").skip(1).map(str::trim_end);
    for hex in ["0", "1", "1845", "123456789abcdef0fedcba9876543210", "ffffffffffffffffffffffffffffffff"] {
        for players in 2..=4 {
            let seed: Seed = hex.parse().unwrap();
            let deal = Deal::from_seed(seed, PlayerCount::new(players).unwrap(), Variant::Standard);
            let seating = &mut ["a", "b", "c", "d"][..players];
            seed.seat(seating);
            let (seating, merchants) = (spaced(seating), spaced(deal.merchants().tiles()));
            let [canal, rail] = [Era::Canal, Era::Rail].map(|era| spaced(deal.deck(era).unwrap().cards()));
            let dealt =
                format!("seed: {seed}\nseating: {seating}\nmerchants: {merchants}\ncanal: {canal}\nrail: {rail}");
            assert_eq!(Some(dealt.as_str()), golden.next());
        }
    }
    assert_eq!(golden.next(), None);
}

#[test]
fn the_introductory_game_is_dealt_the_same_but_for_the_rail_deck() {
    let deal = |variant| Deal::from_seed(Seed(0x1845), PlayerCount::new(3).unwrap(), variant);
    let (full, short) = (deal(Variant::Standard), deal(Variant::Introductory));
    assert_eq!((short.merchants(), short.deck(Era::Canal)), (full.merchants(), full.deck(Era::Canal)));
    assert_eq!(short.deck(Era::Rail), None);
}

#[test]
fn a_format_1_record_opens_with_the_same_result() {
    let game = record::read(FORMAT_1).unwrap();
    let result = game.table().seats().iter().map(|seat| {
        let player = game.table().player(seat);
        (game.header().players[seat.index()].as_str(), player.vp, player.income.level(), player.money)
    });
    assert_eq!(result.collect::<Vec<_>>(), [("Zoë", 66, 7, 32), ("Ben #2", 67, 5, 58)]);
    assert_eq!(game.table().phase(), Phase::Over);
}

#[test]
fn a_format_1_record_is_written_back_byte_for_byte() {
    assert_eq!(record::write(&record::read(FORMAT_1).unwrap()), FORMAT_1);
}
