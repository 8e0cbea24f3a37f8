//! A small chart that stretches to its frame.

use brass_client::scene::trend::Trend;
use leptos::prelude::*;

use super::icons::colour_class;
use super::shapes::Strokes;

/// It is for the eye: the words beside it give its figures.
#[component]
pub fn TrendChart(trend: Trend) -> impl IntoView {
    let lines = trend.lines.into_iter().map(|(colour, points)| {
        let points: Vec<String> = points.iter().map(|it| format!("{:.1} {:.1}", it.x, it.y)).collect();
        view! {
            <g class=colour.map(colour_class)>
                <Strokes classes=&["edge", "line"] outline=format!("M{}", points.join("L")) />
            </g>
        }
    });
    // A stroke of no length stays round however the chart is stretched.
    let dots = trend.dots.into_iter().map(|(point, class)| {
        view! {
            <g class=class>
                <Strokes classes=&["rim", "dot"] outline=format!("M{:.1} {:.1}h0", point.x, point.y) />
            </g>
        }
    });
    view! {
        <svg class="trend" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <rect width=trend.divide.unwrap_or(0.0) height="100" />
            {lines.collect_view()}
            {dots.collect_view()}
        </svg>
    }
}
