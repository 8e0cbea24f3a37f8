//! A line for each player through the game.

use brass_rules::{Event, History, Table, Vp};

use crate::game::{Cast, Colour};
use crate::t;

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: String,
    /// How many eras its width spans.
    pub eras: usize,
    /// Its figures are leads, which lie around zero.
    pub is_lead: bool,
    /// Each player's name, colour and figures, which are evenly spaced.
    pub series: Vec<(String, Colour, Vec<f64>)>,
    /// Points to pick out, each by its series and its place along it.
    pub marks: Vec<(usize, usize)>,
}

impl Chart {
    /// The figure on the middle grid line, and the step to each of the two above and below. Both are multiples of 5.
    pub fn scale(&self) -> (i16, i16) {
        let figures = || self.series.iter().flat_map(|(.., figures)| figures.iter().copied());
        let (low, high) = (figures().fold(f64::MAX, f64::min), figures().fold(f64::MIN, f64::max));
        let middle = if self.is_lead { 0.0 } else { (low.midpoint(high) / 5.0).round() * 5.0 };
        let widest = (high - middle).max(middle - low).max(1.0);
        (middle as i16, ((widest / 10.0).ceil() * 5.0) as i16)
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
            is_lead: true,
            marks: Vec::new(),
            series: table.seats().iter().map(series).collect(),
        }
    }
}
