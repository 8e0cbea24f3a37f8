//! The shipped weights fit the inputs that the code computes.

use brass_rules::{Era, Variant, record};

use super::{game, view_of};
use crate::Level;
use crate::expert::master_network;
use crate::judge::Outcome;
use crate::network::export::fingerprint;
use crate::network::{Edition, Estimate, Estimator, Network};
use crate::survey::Survey;

#[test]
fn the_inputs_mean_what_they_meant_in_training() {
    let files = [&include_bytes!("../expert/expert.bin")[..8], &include_bytes!("../expert/master.bin")[..8]];
    assert_eq!(files, [Edition::First, Edition::Second].map(fingerprint), "an input has changed: train again");
}

#[test]
fn the_network_foresees_the_result_of_the_experts_game() {
    let game = record::read(include_str!("expert.brass")).unwrap();
    let mut estimator = Estimator::new(master_network());
    for (made, mv) in game.history().moves().enumerate() {
        let after = game.rewound(made).view().unwrap().after(mv).unwrap();
        let miss = estimator.estimate(&Outcome::of(&after), None).own
            - Estimate::of_result(game.table(), after.seat(), None).own;
        assert!(miss.abs() < if after.table().is_final_round() { 12.0 } else { 25.0 }, "{miss} VP after {made} moves");
    }
}

#[test]
fn an_estimate_does_not_depend_on_those_before_it() {
    let mut running = Estimator::new(master_network());
    for view in game(Level::Medium, 4, Variant::Standard).iter().map(view_of) {
        let outcome = Outcome { actions_left: 0, ..Outcome::of(&view) };
        assert_eq!(running.estimate(&outcome, None), Estimator::new(master_network()).estimate(&outcome, None));
    }
}

#[test]
fn a_file_of_weights_is_read_only_if_it_is_whole() {
    let bytes = master_network().to_bytes();
    assert!(Network::from_bytes(&bytes, Edition::Second).as_ref() == Some(master_network()));
    assert!(Network::from_bytes(&bytes[..bytes.len() - 1], Edition::Second).is_none());
    assert!(Network::from_bytes(&[&bytes[..], &[0]].concat(), Edition::Second).is_none());
}

#[test]
fn the_survey_scores_as_the_rules_do() {
    for (players, variant) in [(2, Variant::Standard), (4, Variant::Standard), (3, Variant::Introductory)] {
        for position in game(Level::Medium, players, variant) {
            let (table, survey) = (position.table(), Survey::new(position.table()));
            for seat in table.seats() {
                let scores_again = table.era() == Era::Canal && !table.is_last_era();
                let expected = table.projected_vp(seat) + if scores_again { table.board().lasting_vp(seat) } else { 0 };
                assert_eq!(survey.assured_vp(seat, survey.beside_links_of(seat)).max(0), expected);
            }
        }
    }
}
