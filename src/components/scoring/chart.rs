//! A line for each player through the game.

use brass_client::game::shortened;
use brass_client::scene::board::layout::Rect;
use brass_client::scene::chart::Chart;
use brass_client::text::names;
use brass_rules::{Era, Id};
use leptos::prelude::*;

use crate::components::icons::{colour_class, emblem_icon};
use crate::components::shapes::{Label, Plate, Strokes, Symbol};

const PLOT: Rect = Rect { x: 34, y: 6, w: 370, h: 146 };
const LABEL_HEIGHT: f64 = 14.0;
const LONGEST_NAME: usize = 7;

#[component]
pub fn LineChart(chart: Chart) -> impl IntoView {
    let rounds = chart.series.first().map_or(1, |(.., figures)| figures.len() - 1).max(1);
    let (step, per_era) = (chart.step(), rounds / chart.eras.max(1));
    let x = |round: usize| f64::from(PLOT.x) + f64::from(PLOT.w) * round as f64 / rounds as f64;
    let y = |figure: f64| PLOT.centre().y - figure * f64::from(PLOT.h - 8) / f64::from(4 * step);

    let grid = (-2..=2).map(|line| line * step).map(|figure| {
        let text = names::signed(figure);
        view! {
            <path class="grid" d=format!("M{} {:.1}h{}", PLOT.x, y(figure.into()), PLOT.w) />
            <Label class="axis" x=28 y=y(figure.into()) + 4.0 text />
        }
    });
    let eras = Era::all().take(chart.eras).map(|era| {
        let first = era.index() * per_era;
        view! { <Label x=x(first).midpoint(x(first + per_era)) y=168 text=names::era(era) /> }
    });
    let ends: Vec<f64> = chart.series.iter().map(|(.., figures)| y(figures.last().copied().unwrap_or(0.0))).collect();
    let lines = chart.series.iter().zip(spread(&ends)).map(|((name, colour, figures), label_y)| {
        let points: Vec<String> =
            figures.iter().enumerate().map(|(at, &it)| format!("{:.1} {:.1}", x(at), y(it))).collect();
        view! {
            <g class=format!("series {}", colour_class(*colour))>
                <Strokes classes=&["edge", "course"] outline=format!("M{}", points.join("L")) />
                <Symbol id=emblem_icon(*colour) x=x(rounds) + 5.0 y=label_y - 6.0 size=12 />
                <Label x=x(rounds) + 21.0 y=label_y + 4.0 text=shortened(name, LONGEST_NAME) />
            </g>
        }
    });
    let canal_era = Rect { w: x(per_era) as i16 - PLOT.x, ..PLOT };
    view! {
        <div>
            <h2 class="title">{chart.title.clone()}</h2>
            <svg class="chart" viewBox="0 0 490 174" role="img" aria-label=chart.title.clone()>
                <Plate rect=canal_era />
                {grid.collect_view()}
                {eras.collect_view()}
                {lines.collect_view()}
            </svg>
        </div>
    }
}

/// Moves labels down just enough that none covers another.
fn spread(wanted: &[f64]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..wanted.len()).collect();
    order.sort_by(|&a, &b| wanted[a].total_cmp(&wanted[b]));
    let (mut placed, mut floor) = (wanted.to_vec(), f64::MIN);
    for next in order {
        placed[next] = wanted[next].max(floor);
        floor = placed[next] + LABEL_HEIGHT;
    }
    placed
}
