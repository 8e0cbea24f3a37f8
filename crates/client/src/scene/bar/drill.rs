//! The bar in a puzzle, or at a mistake that is being tried again.

use brass_bots::Grade;
use brass_rules::{Id, Move};

use super::parts::{Bar, Chip, Primary, Tone};
use crate::coach::Idea;
use crate::command::Command;
use crate::mode::{Drill, DrillIntent, DrillStage, OpenGame, Origin};
use crate::puzzle::PuzzleName;
use crate::scene::control::{Button, Control};
use crate::scene::review;
use crate::text::{List, Message, advice, coaching, names};
use crate::turn::{Stage, TurnIntent};
use crate::{message, t};

/// While a move can be made, the turn's own bar needs only a few changes.
pub fn while_trying(bar: &mut Bar, game: &OpenGame, drill: &Drill) {
    let turn = game.turn();
    if matches!(turn.stage(), Stage::Complete) {
        (bar.message, bar.then) = (message!("drill-complete"), Some(String::new()));
        bar.primary = Some(Primary::new(TurnIntent::EndTurn, t!("drill-check")));
    } else if bar.tone == Tone::Idle && !turn.has_open_work() {
        bar.message = task(game, drill);
        bar.tools.push(leave(drill));
    }
}

/// Nothing, while a move can be made.
pub fn verdict(game: &OpenGame, drill: &Drill) -> Option<Bar> {
    let give_up = || vec![Chip::button("check", t!("drill-give-up"), DrillIntent::GiveUp)];
    let retry = Some(Primary::new(DrillIntent::Retry, t!("try-again")));
    let colour = game.shown_table().to_move().map(|seat| game.cast().colour(seat));
    let bar = Bar { colour, tools: vec![leave(drill)], ..Bar::default() };
    Some(match &drill.stage {
        DrillStage::Trying => return None,
        DrillStage::Nudged => {
            let actions = List::Then.of(drill.puzzle.answer.iter().filter_map(Move::kind).map(names::action));
            let mut message = message!("drill-nudge", actions = actions);
            if let Origin::Review { played, .. } = &drill.origin {
                message.body =
                    List::Sentences.of([message.body, t!("drill-played", moves = advice::turn(&played.steps))]);
            }
            Bar { colour, message, chips: give_up(), cancel: Some(TurnIntent::Back.into()), ..Bar::default() }
        }
        DrillStage::Judging(_) => Bar { message: t!("drill-judging").into(), ..bar },
        &DrillStage::Failed(_, fault) => {
            Bar { message: Message::new(t!("drill-failed"), review::fault(fault)), primary: retry, ..bar }
        }
        DrillStage::Wrong(mark) => {
            let message = match mark {
                Some(mark) if is_out_of_order(game, drill) => {
                    message!("drill-other-order", vp = coaching::rounded(mark.loss))
                }
                Some(mark) if has_right_pieces(game, drill) => {
                    message!("drill-nearly", vp = coaching::rounded(mark.loss))
                }
                Some(mark) if mark.grade == Grade::Inaccuracy => {
                    message!("drill-close", vp = coaching::rounded(mark.loss))
                }
                Some(mark) => Message::new(t!("drill-wrong"), t!("as-sentence", line = coaching::mark(*mark))),
                None => message!("drill-as-played"),
            };
            Bar { message, refused: true, chips: give_up(), primary: retry, ..bar }
        }
        DrillStage::Over { line, step, is_own } => {
            let stride = |icon, words, forwards, is_open| Button {
                icon: Some(icon),
                words,
                control: Control::available_if(is_open, DrillIntent::Step(forwards)),
            };
            let strides = [
                stride("earlier", t!("drill-previous"), false, *step > 0),
                stride("later", t!("drill-reply"), true, step + 1 < line.len()),
            ];
            let analyse = Chip::button("scratch", t!("analyse"), Command::TryFrom(game.turn().moves()));
            Bar {
                message: told(game, drill, &line[*step], *step, *is_own),
                chips: vec![analyse, Chip::button("link", t!("share"), Command::Post)],
                tools: [leave(drill)].into_iter().chain(strides).collect(),
                primary: Some(onward(drill)),
                ..bar
            }
        }
    })
}

fn task(game: &OpenGame, drill: &Drill) -> Message {
    let name = game.table().to_move().map_or("", |seat| game.cast().name(seat));
    let about = match &drill.origin {
        Origin::Review { place, of, loss, .. } => {
            return message!("drill-task", place = place + 1, of = of, vp = coaching::rounded(*loss));
        }
        Origin::Puzzle(_, None) => t!("puzzle-from-a-game"),
        Origin::Puzzle(name, Some((theme, difficulty))) => {
            let title = if let PuzzleName::Daily(_) = name {
                t!("daily-puzzle")
            } else {
                t!("puzzle-number", number = name.to_string())
            };
            List::Facts.of([title, t!("theme", theme = theme.id()), t!("difficulty", difficulty = difficulty.id())])
        }
    };
    Message::new(t!("puzzle-task", name = name), about)
}

fn is_out_of_order(game: &OpenGame, drill: &Drill) -> bool {
    let [Move::Act(first, _), Move::Act(second, _)] = &drill.puzzle.answer[..] else { return false };
    let latest: Vec<&Move> = game.history().moves().rev().take(2).collect();
    first != second
        && matches!(latest[..], [Move::Act(last, _), Move::Act(earlier, _)] if (last, earlier) == (first, second))
}

fn has_right_pieces(game: &OpenGame, drill: &Drill) -> bool {
    let pieces = |table: &brass_rules::Table| {
        let kinds: Vec<_> =
            brass_rules::Space::all().map(|space| table.board().tile(space).map(|it| it.kind)).collect();
        (kinds, table.board().linked())
    };
    let kinds = |moves: &[Move]| brass_rules::Set::from_iter(moves.iter().filter_map(Move::kind));
    let tried: Vec<Move> = game.history().moves().rev().take(drill.puzzle.answer.len()).cloned().collect();
    let places_some = pieces(game.table()) != pieces(drill.puzzle.start.table());
    let has_same_mat =
        |answer: &Idea| answer.after().player(answer.seat()).mat == game.table().player(answer.seat()).mat;
    places_some
        && kinds(&tried) == kinds(&drill.puzzle.answer)
        && drill.answer().is_some_and(|answer| pieces(answer.after()) == pieces(game.table()) && has_same_mat(&answer))
}

fn told(game: &OpenGame, drill: &Drill, idea: &Idea, step: usize, is_own: bool) -> Message {
    let head = match (step, drill.attempt.solved, is_own) {
        (0, true, true) => t!("drill-solved"),
        (0, true, false) => t!("drill-as-good"),
        (0, false, _) => t!("drill-answer"),
        _ => t!("drill-expected", name = game.cast().name(idea.seat())),
    };
    let points = if step == 0 { advice::points(idea, game.cast()) } else { Vec::new() };
    Message::new(head, List::Sentences.of(points.into_iter().chain([advice::reasons(idea)])))
}

fn leave(drill: &Drill) -> Button {
    match drill.origin {
        Origin::Puzzle(..) => Button::with_icon("close", t!("puzzle-leave"), Command::LeavePuzzle),
        Origin::Review { .. } => Button::with_icon("close", t!("drill-leave"), Command::LeaveScratch),
    }
}

fn onward(drill: &Drill) -> Primary {
    match drill.origin {
        Origin::Puzzle(..) => Primary::new(Command::NextPuzzle(None), t!("puzzle-next")),
        Origin::Review { seat, place, of, .. } if place + 1 < of => {
            Primary::new(Command::Practise(seat, place + 1), t!("drill-next"))
        }
        Origin::Review { .. } => Primary::new(Command::LeaveScratch, t!("drill-done")),
    }
}
