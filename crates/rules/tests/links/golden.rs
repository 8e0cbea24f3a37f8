//! Link format 1 must never change. A failure here means that links already sent break.

use std::collections::BTreeSet;

use brass_rules::share::{self, Shared};
use brass_rules::*;

const PAGE: &str = include_str!("../../../../docs/links.md");

/// Each has a record, `NAME.brass`, and its game and watch codes in `NAME.links`.
const GOLDEN: [&str; 7] =
    ["setup", "2-standard", "2-introductory", "3-standard", "3-introductory", "4-standard", "4-introductory"];

fn golden(name: &str) -> (Game, [String; 2]) {
    let read = |extension| {
        std::fs::read_to_string(format!("{}/tests/golden/links/{name}.{extension}", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
    };
    let codes: Vec<String> = read("links").lines().map(str::to_owned).collect();
    (record::read(&read("brass")).unwrap(), codes.try_into().unwrap())
}

#[test]
fn format_1_links_open_as_their_records() {
    for name in GOLDEN {
        let (game, codes) = golden(name);
        let [whole, watched] = codes.map(|code| share::open(&code).unwrap());
        let mut header = Header { seed: None, ..game.header().clone() };
        header.tags.retain(|tag| tag.key() == "colours");
        assert!(whole.game() == Some(&game), "{name}");
        assert!(watched == Shared::Watched(header, Box::new(game.history().clone())), "{name}");
    }
}

#[test]
fn format_1_links_are_written_back_character_for_character() {
    for name in GOLDEN {
        let (game, [whole, watch]) = golden(name);
        assert_eq!(share::game_code(&game), Ok(whole));
        for source in [game.into(), share::open(&watch).unwrap()] {
            assert_eq!(share::watch_code(source.header(), source.history()).as_ref(), Ok(&watch));
        }
    }
}

#[test]
fn the_golden_links_hold_every_form_of_move() {
    let games = GOLDEN.map(|name| golden(name).0);
    let mut forms = BTreeSet::new();
    for mv in games.iter().flat_map(|game| game.history().moves()) {
        forms.insert(match mv {
            Move::Act(Action::Build(build), _) if build.coal.len() == 2 => "build with two coal",
            Move::Act(Action::Build(build), _) if build.iron.len() == 2 => "build with two iron",
            Move::Act(Action::Build(_), _) => "build",
            Move::Act(Action::Sell(sales), _) if sales.iter().any(|sale| sale.bonus.is_some()) => "sale with a bonus",
            Move::Act(Action::Sell(sales), _) if sales.iter().any(|sale| sale.beer.len() == 2) => "sale with two beer",
            Move::Act(Action::Sell(sales), _) if sales.len() > 1 => "several sales",
            Move::Act(Action::Sell(_), _) => "sale",
            Move::Act(Action::Link(Link::Canal(_)), _) => "canal",
            Move::Act(Action::Link(Link::Rail(_)), _) => "rail",
            Move::Act(Action::Link(Link::TwoRails(..)), _) => "two rails",
            Move::Act(Action::Develop(_, None), _) => "one development",
            Move::Act(Action::Develop(_, Some(_)), _) => "two developments",
            Move::Act(Action::Loan, _) => "loan",
            Move::Act(Action::Pass, _) => "pass",
            Move::Scout(_) => "scout",
            Move::Liquidate(_) => "liquidate",
        });
    }
    assert_eq!(forms.len(), 16, "{forms:?}");
}

/// The golden games do not name every id, so the page's lists pin the rest.
#[test]
fn ids_are_numbered_as_the_page_lists_them() {
    fn listed<T: ToString>(title: &str, ids: impl IntoIterator<Item = T>) {
        let ids: Vec<String> = ids.into_iter().map(|id| id.to_string()).collect();
        let row = format!("| {title} | {} | `{}` |", ids.len(), ids.join(" "));
        assert!(PAGE.lines().any(|line| line == row), "{row}");
    }
    listed("variant", Variant::all());
    listed("merchant tile", MerchantTile::all());
    listed("industry", Industry::all());
    listed("card", Card::all());
    listed("merchant space", Stall::all());
    listed("route", Route::all());
    listed("space", Space::all());
    for industry in Industry::all() {
        listed(&format!("{industry} space"), Space::all().filter(|space| space.accepts().contains(&industry)));
    }
}

#[test]
fn the_example_on_the_page_is_true() {
    let game = record::read(PAGE.split("```").nth(1).unwrap()).unwrap();
    for code in [share::game_code(&game), share::watch_code(game.header(), game.history())] {
        assert!(PAGE.lines().any(|line| Ok(line) == code.as_deref()), "{code:?}");
    }
}
