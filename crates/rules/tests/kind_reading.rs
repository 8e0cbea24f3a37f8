//! A record gives the same game however it was typed, pasted or saved.
//!
//! What a move may leave out is tested in staged positions, in `src/tests/shorthand.rs`.

use brass_rules::*;

const STRICT: &str = include_str!("golden/format-1.brass");
const SEEDED: &str = "brass 1\nplayer: Ada\nplayer: Ben\nseed: c0a1\n";

#[track_caller]
fn assert_same_game(bytes: impl AsRef<[u8]>) {
    assert_ne!(bytes.as_ref(), STRICT.as_bytes());
    let game = record::decode(bytes.as_ref()).and_then(|text| record::read(&text));
    assert_eq!(game.map(|game| record::write(&game)).as_deref(), Ok(STRICT));
}

/// The record with each line respelled, but for those whose text is free: names and unknown keys.
fn respelled(respell: impl Fn(&str) -> String) -> String {
    let is_free = |line: &str| ["player:", "title:", "played-at:"].iter().any(|key| line.starts_with(key));
    STRICT.lines().map(|line| if is_free(line) { line.to_owned() } else { respell(line) } + "\n").collect()
}

#[test]
fn any_letter_case() {
    assert_same_game(respelled(str::to_uppercase).replace("player:", "Player:").replace("title:", "TITLE:"));
}

#[test]
fn extra_spaces_of_any_kind() {
    for gap in ["   ", "\t", "\u{a0}", "\u{202f}", "\u{3000}", " \u{200b}"] {
        assert_same_game(respelled(|line| format!("{gap}{}{gap}", line.replace(' ', gap))));
    }
    assert_same_game(STRICT.replace("player: Zoë", " player \t:\u{a0} Zoë\u{a0}\t"));
    assert_same_game(STRICT.replace(": ", ":"));
}

#[test]
fn blank_lines() {
    assert_same_game(format!("\n\n{}", STRICT.replace('\n', "\n \t\n\n")));
    assert_same_game(STRICT.replace("\n\n", "\n").trim_end());
}

#[test]
fn spaces_around_equals_commas_and_slashes() {
    for mark in ["=", ",", "/"] {
        for spaced in [format!(" {mark}"), format!("{mark} "), format!(" {mark} ")] {
            assert_same_game(STRICT.replace(mark, &spaced));
        }
    }
}

#[test]
fn commas_between_the_cards_of_a_deck() {
    assert_same_game(respelled(|line| match line.split_once("-deck: ") {
        Some((era, cards)) => format!("{era}-deck: {}", cards.replace(' ', ", ")),
        None => line.to_owned(),
    }));
}

#[test]
fn crlf_and_cr_line_ends() {
    assert_same_game(STRICT.replace('\n', "\r\n"));
    assert_same_game(STRICT.replace('\n', "\r"));
}

#[test]
fn a_utf8_byte_order_mark() {
    assert_same_game(format!("\u{feff}{STRICT}"));
}

#[test]
fn utf16_of_either_byte_order_with_or_without_a_mark() {
    for text in [format!("\u{feff}🎲\r\n{}", STRICT.replace('\n', "\r\n")), STRICT.to_owned()] {
        assert_same_game(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        assert_same_game(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    }
}

#[test]
fn comments() {
    assert_same_game(respelled(|line| format!("# player: Cy\n{line} # note: and card=coal, £5")));
    assert_same_game(respelled(|line| format!("{line}#")));
}

#[test]
fn other_text_above_the_version_line() {
    assert_same_game(format!("Brass 2026\nplayer: not yet\nHere is our game, in brass 1 format:\n\n{STRICT}"));
}

#[test]
fn the_fences_of_a_code_block() {
    assert_same_game(format!("```text\n{STRICT}```\n"));
}

#[test]
fn a_routes_ends_in_either_order() {
    let turned = |word: &str| word.split('/').rev().collect::<Vec<_>>().join("/");
    assert_same_game(respelled(|line| line.split(' ').map(turned).collect::<Vec<_>>().join(" ")));
}

#[test]
fn lists_of_sources_and_cards_in_any_order() {
    let turned = |word: &str| match word.split_once('=') {
        Some((key @ ("coal" | "iron" | "beer" | "cards"), list)) => {
            format!("{key}={}", list.split(',').rev().collect::<Vec<_>>().join(","))
        }
        _ => word.to_owned(),
    };
    assert_same_game(respelled(|line| line.split(' ').map(turned).collect::<Vec<_>>().join(" ")));
}

#[test]
fn options_in_any_order_within_a_step() {
    let turned = |step: &str| {
        let mut words: Vec<&str> = step.split(' ').collect();
        let options = words.iter().position(|word| word.contains('=')).unwrap_or(words.len());
        words[options..].reverse();
        words.join(" ")
    };
    assert_same_game(respelled(|line| line.split(" and ").map(turned).collect::<Vec<_>>().join(" and ")));
}

#[test]
fn manufacturer_for_goods() {
    assert_same_game(STRICT.replace("goods", "Manufacturer"));
}

#[test]
fn header_lines_in_any_order_and_no_variant() {
    let players = "player: Zoë\nplayer: Ben #2\n";
    assert_same_game(STRICT.replace(players, "").replace("\n\n", &format!("\n{players}")));
    assert_same_game(STRICT.replace("variant: standard\n", ""));
}

#[test]
fn a_name_is_the_rest_of_its_line() {
    for name in ["Ben #2", "#1", "seed: 7", "A  B", "MANUFACTURER = x, y", "李 🎲", "brass 1", &"é".repeat(Name::LIMIT)]
    {
        let game = record::read(&SEEDED.replace("Ben", name)).unwrap();
        assert_eq!(game.header().players[1].as_str(), name);
        assert_eq!(record::read(&record::write(&game)), Ok(game));
    }
}

#[test]
fn unknown_keys_are_kept_in_order() {
    let game =
        record::read(&format!("{SEEDED}Note: One\ncolours: red blue # as last time\nnote: Two\nempty:")).unwrap();
    assert!(record::write(&game).contains("\nnote: One\ncolours: red blue # as last time\nnote: Two\nempty:\n"));
    assert_eq!(game.header().tag("colours"), Some("red blue"));
}

#[test]
fn a_tag_cannot_pose_as_a_line_of_the_format() {
    for (key, value) in [("player", "Cy"), ("Seed", "1"), ("two words", "x"), ("", "x"), ("note", "a\npass card=coal")]
    {
        assert_eq!(Tag::new(key, value), None, "{key}");
    }
}

#[test]
fn a_seed_is_a_number_in_hex() {
    let seed = |hex| record::read(&SEEDED.replace("c0a1", hex)).unwrap().header().seed;
    assert_eq!([seed("aBc"), seed("00000000000000000000000000000abc")], [Some(Seed(0xabc)); 2]);
}

#[test]
fn a_seed_deals_whatever_the_header_leaves_out() {
    let parts = |text: &str| {
        let deal = *record::read(text).unwrap().deal();
        [
            format!("{:?}", deal.merchants()),
            format!("{:?}", deal.deck(Era::Canal)),
            format!("{:?}", deal.deck(Era::Rail)),
        ]
    };
    let (seeded, written) = (parts(SEEDED), parts(STRICT));
    for (part, key) in ["merchants:", "canal-deck:", "rail-deck:"].into_iter().enumerate() {
        assert_ne!(seeded[part], written[part]);
        let mut expected = seeded.clone();
        expected[part] = written[part].clone();
        let line = STRICT.lines().find(|line| line.starts_with(key)).unwrap();
        assert_eq!(parts(&format!("{SEEDED}{line}")), expected);
    }
    let from_seed = Deal::from_seed(Seed(0xc0a1), PlayerCount::new(2).unwrap(), Variant::Standard);
    assert_eq!(record::read(SEEDED).unwrap().deal(), &from_seed);
}

#[test]
fn the_introductory_game_needs_no_rail_deck_and_ignores_one() {
    let header = STRICT.split("\n\n").next().unwrap().replace("standard", "introductory").replace("seed: 1845\n", "");
    let without = &header[..header.find("rail-deck:").unwrap()];
    assert_eq!(record::write(&record::read(without).unwrap()), format!("{without}\n"));
    assert_eq!(record::read(&header), record::read(without));
}

#[test]
fn quoted_by_a_mail() {
    for quote in ["> ", ">> ", "> > ", ">"] {
        let quoted: String = STRICT.lines().map(|line| format!("{quote}{line}\n")).collect();
        assert_same_game(format!("On Monday, Ada wrote:\n{quoted}\nLooks good to me!"));
    }
}

#[test]
fn a_chats_sender_or_a_fence_before_the_version() {
    assert_same_game(format!("[26/12/2026, 20:14] Ada: {STRICT}"));
    assert_same_game(format!("```{STRICT}```"));
}

#[test]
fn a_signature_or_a_chat_below() {
    for below in [
        "-- \nSam Stone\ntel: 555 0100",
        "\nSent from my phone",
        "Ben: well played!\n[20:14] Ada: pass me the other one when you can",
        "https://example.org/?from=chat",
        "下次再玩",
        "20:14 Ada: good game",
        "zoë: well played",
        "Good build",
        "Nice pass",
        "Well played",
        "Stone Ltd",
        "Sam\ntel: 555",
    ] {
        assert_same_game(format!("{STRICT}{below}\n"));
    }
}

#[test]
fn a_player_who_speaks_below_is_no_header_line() {
    let played = format!("{SEEDED}pass card=iron\n");
    let lines = record::write(&record::read(SEEDED).unwrap());
    let card = lines.lines().find_map(|line| line.strip_prefix("canal-deck: ")?.split(' ').next()).unwrap();
    let played = played.replace("iron", card);
    assert_eq!(record::read(&format!("{played}ben: your turn")).unwrap(), record::read(&played).unwrap());
    assert_eq!(record::read(&format!("{played}note: mine")).unwrap_err().cause, record::Cause::HeaderAfterMoves);
}

#[test]
fn but_never_a_mistyped_move_or_header_line() {
    for line in [
        "laon card=iron",
        "loan crd=iron",
        "loan",
        "bui",
        "laon iron",
        "laon card iron",
        "lnik birmingham oxford",
        "link birmingham-oxford card:iron",
        "liqidate dudly.1",
        "sell dudly.1 to oxford 1",
        "Thanks!\npass card=iron",
        "--\nlaon card=iron",
        "variant introductory",
        "Player Cy",
    ] {
        let error = record::read(&format!("{SEEDED}\n{line}\nSee you on Friday")).unwrap_err();
        assert_eq!(error.line, 6, "{line}");
    }
    for line in ["Ben: link birmingham/oxford card=iron", "Loan: card=iron", "Ben: loan iron"] {
        let error = record::read(&format!("{STRICT}{line}")).unwrap_err();
        assert_eq!(error.line, STRICT.lines().count() + 1, "{line}");
    }
}

#[test]
fn a_reply_counts_before_the_older_record_that_it_quotes() {
    let game = record::read(STRICT).unwrap();
    let quoted = |game: &Game| record::write(game).lines().map(|line| format!("> {line}\n")).collect::<String>();
    let link = |game: &Game| format!("https://example.org/#{}\n", share::game_code(game).unwrap());
    let older = game.rewound(2);
    let above = format!("{STRICT}\nOn Saturday, Ben wrote:\n{}", quoted(&older));
    for reply in [above, link(&game) + &quoted(&older), quoted(&older) + STRICT, link(&older) + &quoted(&game)] {
        assert_eq!(share::open(&reply).unwrap().history().moves().count(), game.history().moves().count());
    }
}
