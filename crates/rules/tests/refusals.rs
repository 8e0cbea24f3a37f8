//! A record that cannot be read is refused with its line and the cause.

use brass_rules::record::{self, Cause, Error, Expected, SIZE_LIMIT};
use brass_rules::*;

const WHOLE_GAME: &str = include_str!("golden/format-1.brass");

/// Four lines. Ada holds birmingham twice, brewery, iron, kidderminster, nuneaton, pottery and worcester.
const HEADER: &str = "brass 1\nplayer: Ada\nplayer: Ben\nseed: 1845\n";

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> (usize, Cause) {
    let read = record::decode(bytes.as_ref()).and_then(|text| record::read(&text));
    let Error { line, cause } = read.map(drop).expect_err("the record is accepted");
    (line, cause)
}

/// The cause for which a line is refused just below the header.
#[track_caller]
fn cause_of(line: &str) -> Cause {
    let (number, cause) = refusal(format!("{HEADER}{line}\n"));
    assert_eq!(number, 5, "{line}: {cause}");
    cause
}

fn unexpected(expected: Expected, found: &str) -> Cause {
    Cause::Unexpected(expected, found.to_owned())
}

#[test]
fn every_line_of_the_text_counts_whatever_its_line_ends() {
    let text = format!("A title\n\n{HEADER}# A comment\n\npass card=iron\n\npass card=dudley\npass card=coal\n");
    for end in ["\n", "\r\n", "\r"] {
        let error = record::read(&text.replace('\n', end)).unwrap_err();
        assert_eq!(error.to_string(), "line 11: the hand has no dudley card to use (T3)");
    }
}

#[test]
fn an_ambiguous_move_lists_its_readings() {
    let error = record::read(&format!("{HEADER}build cotton worcester card=worcester")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 5: this could be more than one move; write out which:\n  \
         build cotton worcester.1 card=worcester\n  \
         build cotton worcester.2 card=worcester"
    );
}

#[test]
fn a_record_may_reach_the_size_limit_but_not_pass_it() {
    let padded = |size: usize| format!("{HEADER}{}", "#".repeat(size - HEADER.len()));
    assert_eq!(SIZE_LIMIT, 256 * 1024);
    assert_eq!(record::read(&record::decode(padded(SIZE_LIMIT).as_bytes()).unwrap()), record::read(HEADER));

    let too_large = Error { line: 1, cause: Cause::TooLarge };
    assert_eq!(too_large.to_string(), "line 1: the record is over the limit of 256 KiB");
    assert_eq!(record::read(&padded(SIZE_LIMIT + 1)), Err(too_large.clone()));
    assert_eq!(record::decode(padded(SIZE_LIMIT + 1).as_bytes()), Err(too_large));
}

#[test]
fn a_later_version_is_refused_before_anything_else_is_read() {
    for version in ["2", "10", "99999999999999999999"] {
        let text = format!("A title\nbrass {version}\nwho knows what comes here");
        assert_eq!(refusal(text), (2, Cause::LaterVersion(version.to_owned())));
    }
}

#[test]
fn text_without_a_version_line_is_not_a_record() {
    for text in ["", "\n\n", "brass", "brass 0", "# brass 1", "{\"brass\": 1}", &HEADER.replace("brass 1\n", "")] {
        assert_eq!(refusal(text), (1, Cause::NotARecord), "{text}");
    }
}

#[test]
fn another_encoding_is_refused_where_it_first_shows() {
    assert_eq!(refusal(b"brass 1\r\nplayer: Ada\r\nplayer: Zo\xeb\r\nseed: 1"), (3, Cause::NotText));
    assert_eq!(refusal(b"\x89PNG\r\n"), (1, Cause::NotText));

    let utf16 = |tail: &[u8]| [&HEADER.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), tail].concat();
    let (half_a_unit, half_a_pair) = (b"#", b"\x3d\xd8#\0");
    assert_eq!(refusal(utf16(half_a_unit)), (5, Cause::NotText));
    assert_eq!(refusal(utf16(half_a_pair)), (5, Cause::NotText));
}

#[test]
fn there_are_two_to_four_players() {
    assert_eq!(refusal("brass 1\n"), (1, Cause::PlayerCount(0)));
    assert_eq!(refusal("brass 1\nseed: 1\nplayer: Ada\n"), (3, Cause::PlayerCount(1)));
    assert_eq!(refusal(format!("{HEADER}player: C\nplayer: D\nplayer: E\n")), (7, Cause::PlayerCount(5)));
}

#[test]
fn a_name_is_one_short_line_of_text() {
    assert_eq!(cause_of("player: \t"), BadName::Empty.into());
    assert_eq!(cause_of(&format!("player: {}", "x".repeat(Name::LIMIT + 1))), BadName::TooLong.into());
    assert_eq!(cause_of("player: \u{1b}[31mCy"), BadName::Control.into());
}

#[test]
fn a_seed_is_1_to_32_hex_digits() {
    for seed in ["", "0x1845", "+1", "-1", "18 45", "g", &"0".repeat(33)] {
        assert_eq!(refusal(HEADER.replace("1845", seed)), (4, BadSeed.into()), "{seed}");
    }
}

#[test]
fn a_header_line_of_the_format_comes_once() {
    for key in ["variant", "seed", "merchants", "canal-deck", "rail-deck"] {
        let (number, line) = (1..).zip(WHOLE_GAME.lines()).find(|(_, line)| line.starts_with(key)).unwrap();
        let twice = WHOLE_GAME.replace(line, &format!("{line}\n{line}"));
        assert_eq!(refusal(twice), (number + 1, Cause::Repeated(key.to_owned())));
    }
}

#[test]
fn without_a_seed_the_whole_deal_is_needed() {
    for key in ["merchants", "canal-deck", "rail-deck"] {
        let kept = WHOLE_GAME.lines().filter(|line| !line.starts_with(key) && !line.starts_with("seed"));
        assert_eq!(refusal(kept.collect::<Vec<_>>().join("\n")), (8, Cause::NoDeal(key)));
    }
}

#[test]
fn the_merchants_are_exactly_those_for_the_player_count() {
    let wrong = Cause::Merchants("any, cotton, goods, blank, blank".to_owned());
    for (merchants, cause) in [
        ("shrewsbury=any gloucester=cotton,blank", wrong.clone()),
        ("shrewsbury=any gloucester=cotton,blank oxford=goods,pottery", wrong.clone()),
        ("shrewsbury=any,blank gloucester=cotton oxford=goods,blank", wrong.clone()),
        ("shrewsbury=any gloucester=cotton,blank oxford=goods,blank warrington=blank", wrong),
        ("shrewsbury=any shrewsbury=any", Cause::Repeated("shrewsbury".to_owned())),
        ("dudley=any", unexpected(Expected::MerchantTown, "dudley=any")),
        ("oxford=coal", unexpected(Expected::MerchantTile, "coal")),
    ] {
        assert_eq!(cause_of(&format!("merchants: {merchants}")), cause, "{merchants}");
    }
}

#[test]
fn a_deck_is_exactly_that_for_the_player_count() {
    let deck = WHOLE_GAME.lines().find(|line| line.starts_with("rail-deck")).unwrap();
    let miscount = |id, found, expected| Cause::Deck(Miscount { card: Card::from_id(id).unwrap(), found, expected });
    assert_eq!(cause_of(&deck.replace(" walsall", "")), miscount("walsall", 0, 1));
    assert_eq!(cause_of(&format!("{deck} derby")), miscount("derby", 1, 0));
    assert_eq!(cause_of(&format!("{deck} wild-location")), miscount("wild-location", 1, 0));
    assert_eq!(cause_of(&format!("{deck}{}", " coal".repeat(100))), miscount("coal", 102, 2));
    assert_eq!(cause_of(&format!("{deck} oxford")), unexpected(Expected::Card, "oxford"));
}

#[test]
fn a_garbled_header_line_is_blamed_and_not_what_it_hides() {
    assert_eq!(refusal(HEADER.replace("player: Ben", "player Ben")), (3, unexpected(Expected::HeaderLine, "player")));
    assert_eq!(cause_of("variant: short"), unexpected(Expected::Variant, "short"));
}

#[test]
fn the_header_ends_at_the_first_move() {
    assert_eq!(refusal(format!("{HEADER}pass card=iron\nplayer: Cy")), (6, Cause::HeaderAfterMoves));
}

#[test]
fn no_move_follows_the_end_of_the_game() {
    let after = WHOLE_GAME.lines().count() + 1;
    assert_eq!(refusal(format!("{WHOLE_GAME}pass card=iron")), (after, Refusal::GameOver.into()));
}

#[test]
fn a_misspelled_move_names_the_word_at_fault() {
    for (line, cause) in [
        ("biuld coal nuneaton.2 card=nuneaton", unexpected(Expected::Move, "biuld")),
        ("build steel nuneaton.2 card=nuneaton", unexpected(Expected::Industry, "steel")),
        ("build coal nuneaton.0 card=nuneaton", unexpected(Expected::Space, "nuneaton.0")),
        ("build coal nuneaton.3 card=nuneaton", unexpected(Expected::Space, "nuneaton.3")),
        ("build coal oxford card=nuneaton", unexpected(Expected::Space, "oxford")),
        ("build coal card=nuneaton", Cause::Missing(Expected::Space)),
        ("build coal nuneaton.2", Cause::Missing(Expected::CardOption)),
        ("build coal nuneaton.2 beer=merchant card=nuneaton", unexpected(Expected::Option, "beer=merchant")),
        ("link dudley/oxford card=iron", unexpected(Expected::Route, "dudley/oxford")),
        ("link birmingham/oxford and card=iron", Cause::Missing(Expected::Route)),
        ("develop coal iron=shop card=iron", unexpected(Expected::Source, "shop")),
        ("sell worcester.1 to=dudley.1 card=iron", unexpected(Expected::Stall, "dudley.1")),
        ("scout cards=iron,pottery", unexpected(Expected::ThreeCards, "iron,pottery")),
        ("pass card=joker", unexpected(Expected::Card, "joker")),
        ("pass card=iron card=pottery", Cause::Repeated("card=".to_owned())),
        ("loan twice card=iron", unexpected(Expected::Option, "twice")),
    ] {
        assert_eq!(cause_of(line), cause, "{line}");
    }
}

#[test]
fn an_illegal_move_names_the_rule() {
    for (line, refusal) in [
        ("link birmingham/oxford and oxford/redditch card=iron", Refusal::TooManyLinks),
        ("develop coal and coal and coal card=iron", Refusal::TooManyDevelopments),
        (
            "link birmingham/oxford coal=market card=iron",
            Refusal::WrongCount { resource: Resource::Coal, needed: 0, named: 1 },
        ),
        ("liquidate dudley.1", Refusal::NoShortfall),
    ] {
        assert_eq!(cause_of(line), refusal.into(), "{line}");
    }
}

#[test]
fn quoted_text_is_short_and_safe_to_print() {
    assert_eq!(cause_of(&"é".repeat(1000)), unexpected(Expected::Move, &("é".repeat(40) + "…")));
    assert_eq!(cause_of("\u{1b}[2j"), unexpected(Expected::Move, "\u{fffd}[2j"));
    assert_eq!(cause_of("note:\u{7}"), unexpected(Expected::Text, "\u{fffd}"));
}
