//! A line for each player through the game.

use brass_rules::{Event, History, Table, Vp};

use crate::game::{Cast, Colour};
use crate::t;

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: String,
    /// How many eras its width spans.
    pub eras: usize,
    /// Each player's name, colour and figures, which are evenly spaced.
    pub series: Vec<(String, Colour, Vec<f64>)>,
}

impl Chart {
    /// The step from zero to each of the two grid lines above and below it. It is a multiple of 5.
    pub fn step(&self) -> i16 {
        let widest = self.series.iter().flat_map(|(.., figures)| figures).fold(1.0, |widest, it| it.abs().max(widest));
        ((widest / 10.0).ceil() * 5.0) as i16
    }

    /// Totals all climb together and hide the story, so this is each player's lead over the average.
    pub(super) fn of_leads(history: &History, cast: &Cast, end: usize) -> Self {
        let entries = history.entries()[..=end].iter().enumerate();
        let rounds =
            entries.filter(|(_, entry)| entry.events.iter().any(|event| matches!(event, Event::RoundEnded { .. })));
        let mut tables: Vec<&Table> = vec![history.table_before(0)];
        tables.extend(rounds.map(|(index, _)| history.table_before(index)));
        // Debts settled after the last round count too.
        tables.pop();
        tables.extend(history.entries()[end].scored.as_deref());

        let table = history.table();
        let lead = |at: &Table, seat| {
            let total: Vp = at.seats().iter().map(|other| at.projected_vp(other)).sum();
            f64::from(at.projected_vp(seat)) - f64::from(total) / at.seats().len() as f64
        };
        let series =
            |seat| (cast.name(seat).to_owned(), cast.colour(seat), tables.iter().map(|at| lead(at, seat)).collect());
        Self {
            title: t!("scores-chart"),
            eras: (tables.len() - 1) / usize::from(table.player_count().rounds()),
            series: table.seats().iter().map(series).collect(),
        }
    }
}
