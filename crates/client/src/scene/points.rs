//! Where each player's points came from.

use brass_rules::{History, Id, Industry, Move, Seat, Table, Vp};

use super::face::{Icon, industry_icon};
use crate::game::{Colour, shortened};
use crate::mode::OpenGame;
use crate::t;
use crate::text::{List, Message, names, scores};

/// One source of points. Each cell is a player's figure, over its parts by era.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub icon: Option<Icon>,
    pub name: String,
    pub cells: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Points {
    pub players: Vec<(String, Colour)>,
    pub sources: Vec<Source>,
    pub about: String,
}

impl Points {
    pub fn of(game: &OpenGame) -> Self {
        let has_two_eras = game.history().scorings().count() > 1;
        Self {
            players: game.cast().members().iter().map(|(name, colour)| (shortened(name, 8), *colour)).collect(),
            sources: sources(game.history()),
            about: if has_two_eras { t!("points-about-two-eras") } else { t!("points-about-one-era") },
        }
    }
}

/// The rows, for a finished game, with a cell for each seat.
fn sources(history: &History) -> Vec<Source> {
    let eras: Vec<&Table> = history.scorings().collect();
    let seats = history.table().seats();
    let row = |icon, name, points: &dyn Fn(usize, Seat) -> Vp| {
        let cell = |seat| {
            let parts: Vec<Vp> = (0..eras.len()).map(|era| points(era, seat)).collect();
            let body = match parts[..] {
                [canal, rail] if rail >= 0 => t!("points-plus", canal = names::number(canal), rail = rail),
                [canal, rail] => t!("points-minus", canal = names::number(canal), rail = -rail),
                _ => String::new(),
            };
            Message { head: names::number(parts.iter().sum()), body }
        };
        Source { icon, name, cells: seats.iter().map(cell).collect() }
    };
    let banked = |era: usize, seat| eras[era].projected_vp(seat);
    let total = |era: usize, seat| banked(era, seat) - era.checked_sub(1).map_or(0, |before| banked(before, seat));
    let links = |era: usize, seat| eras[era].era_score(seat).links;
    let of_industry = |industry, era: usize, seat| eras[era].industry_score(seat, industry);
    let other = |era, seat| {
        total(era, seat)
            - links(era, seat)
            - Industry::all().map(|industry| of_industry(industry, era, seat)).sum::<Vp>()
    };
    let rate = |seat| {
        let actions = |table: &Table| {
            let own = history.entries().iter().filter(|entry| entry.seat == seat && entry.table.era() == table.era());
            own.filter_map(|entry| entry.mv.as_ref().and_then(Move::kind)).count()
        };
        let parts: Vec<String> =
            (0..eras.len()).map(|era| scores::rate(total(era, seat), actions(eras[era]))).collect();
        Message {
            head: scores::rate(history.table().player(seat).vp, eras.iter().map(|table| actions(table)).sum()),
            body: if parts.len() > 1 { List::Facts.of(parts) } else { String::new() },
        }
    };

    let mut rows = vec![row(Some("link"), t!("scores-links"), &links)];
    for industry in Industry::all() {
        let points = |era, seat| of_industry(industry, era, seat);
        rows.push(row(Some(industry_icon(industry)), names::industry_short(industry), &points));
    }
    rows.push(row(Some("vp"), t!("points-other"), &other));
    rows.push(row(None, t!("scores-total"), &total));
    rows.push(Source { icon: None, name: t!("points-per-action"), cells: seats.iter().map(rate).collect() });
    rows
}
