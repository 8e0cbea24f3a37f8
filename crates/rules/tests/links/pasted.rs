//! What chat apps, mail and people do to a link.

use brass_rules::record::{self, Cause};
use brass_rules::share::{self, Fault, Shared};
use brass_rules::{Action, Game, Header, Move, Name, Refusal, Tag};

use crate::envelope;

const PAGE: &str = "https://example.org/brass/";

fn game() -> Game {
    record::read(include_str!("../golden/format-1.brass")).unwrap()
}

fn code() -> String {
    share::game_code(&game()).unwrap()
}

fn url_of(game: &Game) -> String {
    format!("{PAGE}#{}", share::game_code(game).unwrap())
}

fn wrapped(text: &str, width: usize, gap: &str) -> String {
    text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(gap)
}

#[track_caller]
fn assert_opens(text: &str) {
    assert!(share::open(text).map_err(|error| error.to_string()) == Ok(game().into()), "{text}");
}

#[track_caller]
fn assert_fault(text: &str, fault: Fault) {
    assert_eq!(share::open(text).err().map(|error| error.cause), Some(Cause::Link(fault)), "{text}");
}

#[test]
fn a_link_may_be_broken_anywhere_even_in_its_marker() {
    let url = url_of(&game());
    for gap in [" ", "\n", "\r\n", "\r", "\n> ", "\r\n> > ", "=\r\n", "-\n", "\u{200b}", "\u{ad}", "%20", "%0D%0A"] {
        for width in [1, 2, 7, 29, 72] {
            assert_opens(&wrapped(&url, width, gap));
        }
    }
    assert_opens(&code().replacen("brass1", "brass 1\n", 1));
}

#[test]
fn anything_may_stand_around_a_link() {
    for message in [
        "CODE",
        "#CODE",
        "\u{feff}  URL\r\n",
        "URL.",
        "(URL)",
        "<URL>",
        "“URL”",
        "[your move](URL)",
        "[URL](URL)",
        "<a href=\"URL\">your move</a>",
        "```\nURL\n```",
        "*URL*, thanks",
        "URLthanks",
        "URL?utm_source=chat",
        "[19:30] Zoë: 100% your move 🎲 URL\n[19:31] Ben: ok",
        "See https://example.org/rules#brass-1 first, then URL or https://example.org/#top",
        "brass 1 game tonight? #brass1 #brass2026 URL",
        "Brass 1\nURL",
        "Brass 2\nURL",
        "brass 1\nNext player: Ben\nURL",
        "brass 1\nplayer: Ben\nyour move URL",
        "Player: Zoë\nPlayer: Ben\nURL",
    ] {
        assert_opens(&message.replace("URL", &format!("{PAGE}#CODE")).replace("CODE", &code()));
    }
    assert_opens(&format!("{}{}", "brass 1 game, ".repeat(300), url_of(&game())));
}

#[test]
fn a_link_may_be_escaped_by_one_redirector_or_two() {
    let url = wrapped(&url_of(&game()), 60, " ");
    let escape = |text: &str| text.replace('%', "%25").replace('#', "%23").replace(' ', "%20").replace('/', "%2f");
    let once = format!("https://example.com/?url={}&data=05", escape(&url));
    assert_opens(&once);
    assert_opens(&format!("https://example.net/?q={}", escape(&once)));
}

#[test]
fn of_several_links_the_first_opens_unless_another_continues_it() {
    let (newest, older) = (url_of(&game()), url_of(&game().rewound(10)));
    assert_opens(&format!("{newest}\n\nOn Monday, Ben wrote:\n> {older}"));
    let chat: String = (0..40).map(|moves| format!("Ben: {}\n", url_of(&game().rewound(moves)))).collect();
    assert_opens(&format!("{chat}Zoë: {newest}"));
    assert_opens(&format!("{}\nSorry, again: {newest}", &newest[..100]));

    let mut fork = game().rewound(10);
    fork.play(&Move::Act(Action::Pass, fork.view().unwrap().hand().cards()[0])).unwrap();
    let mut rematch = game().rewound(10);
    rematch.set_tag(Tag::new("id", "2").unwrap());
    for first in [fork, rematch] {
        assert!(share::open(&format!("{} {newest}", url_of(&first))) == Ok(first.into()));
    }
}

#[test]
fn a_link_that_is_cut_short_says_so_wherever_it_stands() {
    let cut = &code()[..200];
    for message in ["CUT", "\u{feff}CUT", "Here you are: CUT", "(https://example.org/#CUT…) ok?", "#brass2day #CUT"] {
        assert_fault(&message.replace("CUT", cut), Fault::CutShort);
    }
    assert_fault(&format!("Here: {}", cut.replacen("brass", "bra\n> ss", 1)), Fault::CutShort);
    assert_eq!(
        share::open(&format!("Hello,\r\n\r\n{PAGE}#{cut}")).unwrap_err().to_string(),
        "line 3: the link is cut short: its end is missing"
    );
}

#[test]
fn a_link_that_is_altered_says_so() {
    let url = url_of(&game());
    assert_fault(&url.to_uppercase(), Fault::Altered);
    assert_fault(&code().replacen('b', "B", 1), Fault::Altered);
    assert_fault(&url.replace("#brass1g", "#brass1w"), Fault::Altered);
    assert_fault(&wrapped(&url, 100, "\n[19:30] Ben: "), Fault::Altered);
    // The words after it make up the length, so the reader cannot tell that it was cut.
    assert_fault(&format!("{} see you tomorrow", &url[..url.len() - 5]), Fault::Altered);
}

#[test]
fn a_later_version_is_named() {
    for before in ["", "Your move: ", "https://example.org/#"] {
        assert_fault(&format!("{before}{}", code().replacen('1', "2", 1)), Fault::LaterVersion(2));
        assert_fault(&format!("{before}{}", code().replacen('1', "12", 1)), Fault::LaterVersion(12));
    }
}

#[test]
fn words_are_not_taken_for_a_damaged_link() {
    for text in ["", "brass 1 game tonight?", "#brass2026", "#brass1 was fun", "# brass 1 notes", PAGE] {
        assert_eq!(share::open(text).unwrap_err().cause, Cause::NotARecord, "{text}");
    }
}

#[test]
fn a_record_is_read_as_one_whatever_its_comments_hold() {
    let text = format!("brass 1\nplayer: Ada\nplayer: Ben\nseed: 1845\n# after {}\n", url_of(&game()));
    assert_eq!(share::open(&text), record::read(&text).map(Shared::from));
    for faulty in [format!("{text}fly\n"), text.replace("player: Ben\n", ""), text.replace("brass 1", "brass 2")] {
        assert_eq!(share::open(&faulty).err(), Some(record::read(&faulty).unwrap_err()));
    }
}

#[test]
fn the_largest_link_opens_and_a_larger_one_is_neither_written_nor_read() {
    let with_note = |bytes| {
        let mut game = game();
        game.set_tag(Tag::new("note", &"X".repeat(bytes)).unwrap());
        game
    };
    let most = (5000..6000).rfind(|&bytes| share::game_code(&with_note(bytes)).is_ok()).unwrap();
    assert_eq!(share::game_code(&with_note(most + 1)), Err(Fault::TooLarge));
    let largest = share::game_code(&with_note(most)).unwrap();
    assert_eq!(largest.len(), 8182);
    assert!(share::open(&largest) == Ok(with_note(most).into()));

    let (kind, payload) = envelope::unseal(&largest);
    assert_fault(&envelope::seal(kind, &[&payload[..], &[0]].concat()), Fault::TooLarge);
    assert_fault(&format!("{PAGE}#brass1g{}", "A".repeat(100_000)), Fault::TooLarge);
    assert_eq!(share::open(&(code() + &" ".repeat(record::SIZE_LIMIT))).unwrap_err().cause, Cause::TooLarge);
}

#[test]
fn an_illegal_move_under_a_sound_checksum_is_named() {
    let (kind, sound) = envelope::unseal(&share::game_code(&game().rewound(1)).unwrap());
    let mut faults = (0..sound.len() * 8).filter_map(|bit| {
        let mut payload = sound.clone();
        payload[bit / 8] ^= 1 << (bit % 8);
        share::open(&envelope::seal(kind, &payload)).err()
    });
    let not_held = |cause: &Cause| matches!(cause, Cause::Link(Fault::Illegal { refusal: Refusal::NotInHand(_), .. }));
    let message = faults.find(|error| not_held(&error.cause)).unwrap().to_string();
    assert!(message.starts_with("line 1: move 1 in the link is not legal: the hand has no "), "{message}");
}

#[test]
fn a_watch_link_holds_the_colours_and_no_other_tag() {
    let mut game = game();
    game.set_tag(Tag::new("colours", "red blue # seed 1845").unwrap());
    let watched = share::open(&share::watch_code(game.header(), game.history()).unwrap()).unwrap();
    let tags = Tag::new("colours", "red blue").into_iter().collect();
    assert_eq!(watched.header(), &Header { players: game.header().players.clone(), seed: None, tags });

    let (_, payload) = envelope::unseal(&share::game_code(&game).unwrap());
    assert_fault(&envelope::seal(b'w', &payload), Fault::Altered);
}

#[test]
fn a_link_cannot_bring_a_tag_that_a_record_would_read_as_another_line() {
    for key in ["\u{200b}seed", "player\u{feff}", "\u{2060}"] {
        assert_eq!(Tag::new(key, "1"), None);
    }
    // Inside a word such a mark is harmless, and some scripts need it.
    let mut game = game();
    game.set_tag(Tag::new("se\u{200b}ed", "1").unwrap());
    assert_eq!(record::read(&record::write(&game)), Ok(game));
}

#[test]
fn a_finished_game_for_four_takes_at_most_800_characters() {
    let mut lengths = Vec::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/cases")).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "brass") {
            continue;
        }
        let case = record::read(&std::fs::read_to_string(path).unwrap()).unwrap();
        if case.header().players.len() == 4 && case.view().is_none() {
            let tags = [("id", "0123456789abcdef"), ("colours", "blue red yellow teal"), ("play", "link")];
            let header = Header {
                players: ["Ada", "Ben", "Cleo", "Dara"].map(|name| Name::new(name).unwrap()).into(),
                seed: Some("fedcba9876543210fedcba9876543210".parse().unwrap()),
                tags: tags.map(|(key, value)| Tag::new(key, value).unwrap()).into(),
            };
            let mut game = Game::new(header, case.deal()).unwrap();
            case.history().moves().for_each(|mv| game.play(mv).unwrap());
            lengths.push(share::game_code(&game).unwrap().len());
        }
    }
    assert!(lengths.len() >= 4 && lengths.iter().all(|&length| length <= 800), "{lengths:?}");
}
