//! The income track and the cards, as tables to look things up in.

use brass_rules::{Card, Id, Income, Money};

use crate::game::Colour;
use crate::mode::OpenGame;
use crate::t;
use crate::text::{List, describe};

#[derive(Clone, Debug, PartialEq)]
pub struct Incomes {
    pub players: Vec<(Colour, String)>,
    /// Each level, with the players on each of its spaces.
    pub track: Vec<(Money, Vec<Vec<Colour>>)>,
}

impl Incomes {
    pub fn of(game: &OpenGame) -> Self {
        let (table, cast) = (game.shown_table(), game.cast());
        let spaces: Vec<Income> = (0..).map_while(Income::at).collect();
        let on = |&space: &Income| {
            table.seats().filter(|it| table.player(it).income == space).iter().map(|it| cast.colour(it)).collect()
        };
        let levels = spaces.chunk_by(|a, b| a.level() == b.level());
        Self {
            players: table
                .seats()
                .iter()
                .map(|seat| (cast.colour(seat), describe::income(table, cast, seat)))
                .collect(),
            track: levels.map(|level| (level[0].level(), level.iter().map(on).collect())).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cards {
    pub about: String,
    pub counts: Vec<CardCount>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CardCount {
    pub card: Card,
    pub copies: usize,
    /// Neither discarded face up nor in the hand that is showing.
    pub unseen: usize,
    pub discarded_by: Vec<(Colour, String)>,
}

impl Cards {
    pub fn of(game: &OpenGame) -> Self {
        let (table, cast, shown) = (game.shown_table(), game.cast(), game.shown_hand());
        let count = |card: Card| {
            let (copies, held) = (card.copies(table.player_count()), shown.map_or(0, |(_, hand)| hand.count(card)));
            CardCount { card, copies, unseen: copies.saturating_sub(held), discarded_by: Vec::new() }
        };
        let mut counts: Vec<CardCount> = Card::all().map(count).collect();
        for seat in table.seats() {
            for card in game.shown_discards(seat) {
                let count = &mut counts[card.index()];
                count.unseen = count.unseen.saturating_sub(1);
                count.discarded_by.push((cast.colour(seat), cast.name(seat).to_owned()));
            }
        }
        counts.retain(|count| count.copies > 0);
        let unseen =
            shown.map_or_else(|| t!("cards-about"), |(seat, _)| t!("cards-about-holder", name = cast.name(seat)));
        Self { about: List::Sentences.of([t!("cards-to-draw", count = table.deck()), unseen]), counts }
    }
}
