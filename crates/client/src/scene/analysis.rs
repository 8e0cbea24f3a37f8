//! The analysis board's panel, and its tree of variations.

use brass_rules::{Id, Seat};
use brass_worker::protocol::Tenths;

use super::control::{Button, Control};
use super::review;
use crate::command::{Command, Dialog};
use crate::game::Colour;
use crate::mode::{AdviceIntent, AnalysisIntent, Branch, Help, OpenGame};
use crate::t;
use crate::text::{Message, advice, coaching, names};

#[derive(Clone, Debug, PartialEq)]
pub struct AnalysisPanel {
    pub title: String,
    pub lines: Vec<String>,
    /// Each is an icon, with its words as its name.
    pub tools: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    pub colour: Option<Colour>,
    pub words: Message,
    pub depth: usize,
    pub is_alternative: bool,
    pub is_current: bool,
    pub control: Control,
}

impl AnalysisPanel {
    pub fn of(game: &OpenGame) -> Option<Self> {
        let (analysis, cast, mover) = (game.as_analysis()?, game.cast(), game.table().to_move());
        let about = if analysis.made_up { t!("scratch-made-up") } else { t!("scratch") };
        let lines = match (analysis.replying, analysis.help, game.advice()) {
            (Some(Ok(())), ..) => vec![t!("analysis-replying")],
            (Some(Err(fault)), ..) | (_, _, Some(&Err(fault))) => vec![review::fault(fault)],
            (_, Help::On, Some(Ok(advice))) => {
                let best = t!("analysis-best", moves = advice::turn(&advice.hints[0].idea.steps));
                vec![best, coaching::outlook(cast, &advice.outlook)]
            }
            (_, Help::On, None) if game.turn().composer().is_some() => vec![t!("analysis-thinking")],
            (_, Help::Offered, _) => vec![about, t!("analysis-help-offered")],
            _ => vec![about],
        };
        let can_help = analysis.allows_help() && mover.is_some();
        let hint = Control::available_if(game.can_ask_for_hint(), AdviceIntent::Hint(0));
        let tools = [
            can_help.then(|| Button { icon: Some("hint"), words: t!("analysis-best-turns"), control: hint }),
            can_help.then(|| Button::with_icon("bot", t!("analysis-reply"), AnalysisIntent::Reply)),
            Some(Button::with_icon("branch", t!("variations"), Dialog::Variations)),
            Some(Button::with_icon("close", t!("back-to-game"), Command::LeaveScratch)),
        ];
        let title = match (mover, game.advice().filter(|_| analysis.help == Help::On)) {
            (None, _) => t!("scratch-title"),
            (Some(seat), Some(Ok(advice))) => {
                t!("analysis-lead", name = cast.name(seat), lead = names::signed(lead(&advice.outlook, seat)))
            }
            (Some(seat), _) => t!("analysis-title", name = cast.name(seat)),
        };
        Some(Self { title, lines, tools: tools.into_iter().flatten().collect() })
    }
}

/// Over the best rival, in whole VP.
fn lead(outlook: &[Tenths], seat: Seat) -> i16 {
    let figures = || Seat::all().zip(outlook).map(|(other, &vp)| (other == seat, coaching::rounded(vp) as i16));
    let best = |is_own| figures().filter(|it| it.0 == is_own).map(|(_, vp)| vp).max().unwrap_or_default();
    best(true) - best(false)
}

/// The start, and then every turn that has been tried.
pub fn variations(game: &OpenGame) -> Vec<Variation> {
    let Some(analysis) = game.as_analysis() else { return Vec::new() };
    let row = |turn, colour, words| Variation {
        colour,
        words,
        depth: 0,
        is_alternative: false,
        is_current: analysis.place == turn,
        control: Control::plain(AnalysisIntent::Go(turn)),
    };
    let tried = |Branch { turn, depth, is_alternative }| {
        let steps = &analysis.variations.get(turn)?.steps;
        let (seat, round) = (steps[0].seat, names::round(&steps[0].table));
        let (name, moves) = (game.cast().name(seat), advice::turn(steps));
        let head = if is_alternative { t!("variation-instead", moves = moves) } else { moves };
        let words = Message::new(head, t!("review-turn", name = name, round = round));
        Some(Variation { depth, is_alternative, ..row(Some(turn), Some(game.cast().colour(seat)), words) })
    };
    let start = row(None, None, t!("variations-start").into());
    [start].into_iter().chain(analysis.variations.listed().into_iter().filter_map(tried)).collect()
}
