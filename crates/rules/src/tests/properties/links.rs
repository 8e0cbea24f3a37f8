//! A link gives back the game that went into it, or is refused.

use super::games::{Dice, GAMES};
use crate::record::Cause;
use crate::share::{self, Fault, Shared};
use crate::*;

#[path = "../../../tests/links/envelope.rs"]
mod envelope;

fn watch_code(game: &Game) -> String {
    share::watch_code(game.header(), game.history()).unwrap()
}

fn codes(game: &Game) -> [String; 2] {
    [share::game_code(game).unwrap(), watch_code(game)]
}

fn part_of(game: &Game, dice: &mut Dice) -> Game {
    game.rewound(dice.below(game.history().moves().count() + 1))
}

#[track_caller]
fn assert_round_trips(game: &Game) {
    let [whole, watched] = codes(game).map(|code| share::open(&format!("https://example.org/#{code}")).unwrap());
    assert_eq!(whole.game(), Some(game));
    let header = Header { players: game.header().players.clone(), ..Header::default() };
    assert_eq!(watched, Shared::Watched(header, Box::new(game.history().clone())));
}

#[test]
fn links_open_as_the_same_game_after_any_number_of_moves() {
    let mut dice = Dice::new(10);
    for game in GAMES.iter() {
        assert_round_trips(game);
        assert_round_trips(&part_of(game, &mut dice));
    }
    for game in &GAMES[..12] {
        (0..game.history().moves().count()).for_each(|moves| assert_round_trips(&game.rewound(moves)));
    }
}

#[test]
fn any_name_survives_a_record_and_both_links() {
    const PIECES: &str = "ada|Ben| |\t|-|7|Zoë|e\u{301}|李雷|مريم|Ωμέγα|देव|👩‍👩‍👧|🇬🇧|\u{202e}|\u{200b}|\u{feff}|\u{2028}|\u{a0}|\
        <b>|</script>|&amp;|**|```|\"|\\|#|%41|%|:|=|player: |brass 1|#brass1g|\u{10ffff}";
    let pieces: Vec<&str> = PIECES.split('|').collect();
    let mut dice = Dice::new(11);
    let mut longest = 0;
    for game in GAMES.iter().cycle().take(600) {
        let mut name = || loop {
            let text: String = (0..Name::LIMIT).map(|_| dice.one_of(&pieces)).collect();
            let length = if dice.one_in(4) { Name::LIMIT } else { 1 + dice.below(12) };
            if let Ok(name) = Name::new(&text.chars().take(length).collect::<String>()) {
                longest = longest.max(name.as_str().chars().count());
                break name;
            }
        };
        let header = Header { players: game.header().players.iter().map(|_| name()).collect(), ..Header::default() };
        let named = Game::new(header, game.deal()).unwrap();
        assert_round_trips(&named);
        let file = record::decode(record::write(&named).as_bytes()).unwrap();
        assert_eq!(share::open(&file).unwrap().game(), Some(&named));
    }
    assert_eq!(longest, Name::LIMIT);
}

#[test]
fn a_watch_link_does_not_depend_on_anything_hidden() {
    let mut dice = Dice::new(12);
    let mut other_hands = 0;
    for finished in GAMES.iter() {
        let game = part_of(finished, &mut dice);
        let players = game.table().player_count();
        let mut header = Header { seed: Some(Seed(u128::MAX)), ..game.header().clone() };
        header.set_tag(Tag::new("title", "Ada holds both Dudleys").unwrap());
        header.set_tag(Tag::new("id", "0123456789abcdef").unwrap());

        // Swaps cards at random, and keeps each swap after which the same moves can still be made.
        let mut twin = game.clone();
        for _ in 0..12 {
            let [canal, rail] = [Era::Canal, Era::Rail].map(|era| {
                let mut cards = twin.deal().deck(era)?.cards().to_vec();
                let size = cards.len();
                cards.swap(dice.below(size), dice.below(size));
                Deck::new(players, &cards).ok()
            });
            let deal = Deal::new(*game.deal().merchants(), canal.unwrap(), rail).unwrap();
            let mut other = Game::new(header.clone(), &deal).unwrap();
            if game.history().moves().all(|mv| other.play(mv).is_ok()) {
                twin = other;
            }
        }
        other_hands += usize::from(twin.view() != game.view());
        assert_eq!(watch_code(&twin), watch_code(&game));
    }
    assert!(other_hands > 50, "{other_hands}");
}

#[test]
fn every_prefix_is_cut_short_or_no_link_yet() {
    let mut dice = Dice::new(13);
    for code in GAMES[..12].iter().flat_map(|game| codes(&part_of(game, &mut dice))) {
        for length in 0..code.len() {
            let expected = if length < "brass1".len() { Cause::NotARecord } else { Cause::Link(Fault::CutShort) };
            for before in ["", "Your move: https://example.org/#"] {
                let text = format!("{before}{}", &code[..length]);
                assert_eq!(share::open(&text).unwrap_err().cause, expected, "{text}");
            }
        }
    }
}

#[test]
fn every_change_of_one_character_is_refused() {
    for code in [GAMES[2].rewound(0), GAMES[3].clone()].iter().flat_map(codes) {
        for (at, old) in code.char_indices() {
            let (before, after) = (&code[..at], &code[at + 1..]);
            for new in ('!'..='~').chain([' ', 'é']).filter(|&new| new != old) {
                let text = format!("https://example.org/#{before}{new}{after}");
                let cause = share::open(&text).expect_err(&text).cause;
                if at >= "brass1g00".len() && new.is_ascii_alphanumeric() {
                    assert_eq!(cause, Cause::Link(Fault::Altered), "{text}");
                } else if at >= "brass1".len() {
                    assert!(matches!(cause, Cause::Link(_)), "{text}: {cause}");
                }
            }
        }
    }
}

#[test]
fn a_damaged_link_opens_as_itself_or_is_refused_at_one_of_its_lines() {
    const SCRAPS: [&str; 12] = ["", " ", "\n", "\r", "#", "%", "%2", "0", "z", "brass1g", "é", "\0"];
    let mut dice = Dice::new(14);
    let mut opened = 0;
    for code in GAMES.iter().flat_map(codes) {
        let sound = share::open(&code).unwrap();
        for _ in 0..8 {
            let (start, mut text) = (dice.below(code.len()), code.clone());
            text.replace_range(start..code.len().min(start + dice.below(3)), dice.one_of(&SCRAPS));
            match share::open(&text) {
                Ok(shared) => {
                    assert_eq!(shared, sound);
                    opened += 1;
                }
                Err(error) => assert!((1..=text.split(['\n', '\r']).count()).contains(&error.line), "{error}"),
            }
        }
    }
    assert!(opened > 100, "{opened}");
}

#[test]
fn a_damaged_payload_under_a_sound_checksum_is_refused_or_round_trips() {
    let mut dice = Dice::new(15);
    let (mut opened, mut illegal) = (0, 0);
    for finished in GAMES.iter() {
        for code in codes(&part_of(finished, &mut dice)) {
            let (kind, sound) = envelope::unseal(&code);
            assert_eq!(envelope::seal(kind, &sound), code);
            for _ in 0..16 {
                let mut payload = sound.clone();
                payload[dice.below(sound.len())] ^= 1 << dice.below(8);
                match share::open(&envelope::seal(kind, &payload)).map_err(|error| error.cause) {
                    Ok(shared) => {
                        let code = shared
                            .game()
                            .map_or_else(|| share::watch_code(shared.header(), shared.history()), share::game_code);
                        assert_eq!(share::open(&code.unwrap()), Ok(shared));
                        opened += 1;
                    }
                    Err(Cause::Link(Fault::Illegal { .. })) => illegal += 1,
                    Err(cause) => assert_eq!(cause, Cause::Link(Fault::Altered)),
                }
            }
        }
    }
    assert!(opened > 100 && illegal > 100, "{opened} {illegal}");
}

#[test]
fn a_record_with_damaged_bytes_is_refused_or_round_trips() {
    let mut dice = Dice::new(16);
    let mut opened = 0;
    for finished in GAMES.iter() {
        let text = record::write(&part_of(finished, &mut dice));
        for sound in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
            for _ in 0..8 {
                let mut bytes = sound.clone();
                bytes[dice.below(sound.len())] ^= 1 << dice.below(8);
                if let Ok(game) = record::decode(&bytes).and_then(|text| record::read(&text)) {
                    assert_eq!(record::read(&record::write(&game)), Ok(game));
                    opened += 1;
                }
            }
        }
    }
    assert!(opened > 100, "{opened}");
}
