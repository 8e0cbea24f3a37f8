//! What has happened since the last report.

use std::collections::BTreeMap;
use std::time::Instant;

use brass_bots::Style;
use brass_rules::{Id, PlayerCount, Variant};

use super::selfplay::Played;
use super::zeal::Zeals;
use crate::statistics::mean;

/// How a seat fared in a full game.
struct Finish {
    vp: f64,
    has_achieved: bool,
}

pub struct Progress {
    since: Instant,
    /// By style and number of players.
    seats: BTreeMap<(Option<Style>, usize), Vec<Finish>>,
    pub squared_errors: Vec<f32>,
}

impl Progress {
    pub fn new() -> Self {
        Self { since: Instant::now(), seats: BTreeMap::new(), squared_errors: Vec::new() }
    }

    pub fn count(&mut self, Played { table, styles, .. }: &Played) {
        for seat in table.seats().iter().filter(|_| table.variant() == Variant::Standard) {
            let style = styles[seat.index()];
            let has_achieved = style.is_some_and(|style| style.is_achieved(table, seat));
            let finish = Finish { vp: table.player(seat).vp.into(), has_achieved };
            self.seats.entry((style, table.player_count().get())).or_default().push(finish);
        }
    }

    pub fn report(&self, games: u64, of: u64, zeals: &Zeals) {
        let error = mean(self.squared_errors.iter().map(|&error| error.into())).sqrt();
        eprintln!("{games} of {of} games: error {error:.2} VP; {} s", self.since.elapsed().as_secs());
        for style in [None].into_iter().chain(Style::ALL.iter().copied().map(Some)) {
            let describe = |players: PlayerCount| {
                let seats = || self.seats.get(&(style, players.get())).into_iter().flatten();
                let (vp, achieved) =
                    (mean(seats().map(|it| it.vp)), 100.0 * mean(seats().map(|it| it.has_achieved.into())));
                let pursuit = style.map(|style| format!(", {achieved:.0}% at zeal {:.1}", zeals.of(style, players)));
                format!("{vp:.1} VP{}", pursuit.unwrap_or_default())
            };
            let counts: Vec<String> = (2..=4).filter_map(PlayerCount::new).map(describe).collect();
            eprintln!("  {:8} {}", style.map_or("plain", Style::id), counts.join("; "));
        }
    }
}
