//! The review, trying mistakes again, and the analysis board.

use std::sync::{Arc, LazyLock};

use brass_bots::{Level, play_out};
use brass_rules::{Game, Move, Seed, record};
use brass_worker::protocol::{Reply, Request};

use super::device::Tab;
use crate::app::{Effect, Event};
use crate::command::Command;
use crate::game::tags;
use crate::library::{Library, Notes, Save};
use crate::mode::{AdviceIntent, AnalysisIntent, DrillIntent, DrillStage, Overlay, Page, Stride, ViewIntent};
use crate::scene::analysis::{AnalysisPanel, variations};
use crate::scene::bar::Bar;
use crate::scene::board::Marks;
use crate::scene::log;
use crate::scene::review::{Course, Summary, TurnNotes};
use crate::scene::screen::Screen;
use crate::storage::Storage;
use crate::testing::{Memory, case, seat, table, tagged};
use crate::turn::{BotFault, Target, TurnIntent};

/// A short game that a person, in the second seat, has lost to a bot.
static LOST: LazyLock<Game> = LazyLock::new(|| {
    let mut game =
        record::read("brass 1\nplayer: Bot\nplayer: Ada\nvariant: introductory\nseed: 5\nid: abc\nbots: hard -")
            .unwrap();
    play_out(&mut { *game.position() }, &[Level::Hard, Level::Easy], Seed(1), |mv| game.play(&mv).unwrap());
    game
});

/// All that a device stores once that game has been reviewed on it.
static REVIEWED: LazyLock<Arc<Memory>> = LazyLock::new(|| {
    let mut tab = lost();
    tab.run(ViewIntent::TurnTo(Page::Review));
    tab.let_bots_play();
    tab.storage
});

fn lost() -> Tab {
    let storage = Memory::new();
    Library::new(storage.clone()).put("abc", Save::of(&LOST, Notes::new(1, true)));
    Tab::open(&storage, "game=abc")
}

pub fn reviewed() -> Tab {
    let storage = Memory::new();
    REVIEWED.keys().iter().for_each(|key| storage.set(key, &REVIEWED.get(key).unwrap()).unwrap());
    let mut tab = Tab::open(&storage, "game=abc");
    tab.run(ViewIntent::TurnTo(Page::Review));
    tab
}

fn asked(tab: &mut Tab) -> Option<brass_worker::protocol::ToWorker> {
    std::mem::take(&mut tab.effects)
        .into_iter()
        .filter_map(|it| if let Effect::Ask(ask) = it { Some(ask) } else { None })
        .next_back()
}

#[test]
fn own_turns_come_first_each_shows_as_it_comes_and_a_reload_goes_on_from_there() {
    let (mut tab, whole) = (lost(), reviewed());
    tab.run(ViewIntent::TurnTo(Page::Review));
    let ask = asked(&mut tab).unwrap();
    let Request::Review { turns, .. } = ask.request else { panic!() };
    let findings = whole.game().findings().unwrap();
    assert_eq!(turns[..10], Vec::from_iter(findings.turns_of(seat(1)).map(|(_, turn)| turn.after)));
    for (done, verdict) in findings.verdicts().take(3).enumerate() {
        assert_eq!(Course::of(tab.game()).progress.unwrap().percent, 5 * done);
        tab.hear(Event::Answered(ask.id, Ok(Reply::Verdict(verdict.clone()))));
    }
    tab.hear(Event::Answered(ask.id, Err(BotFault::Stopped)));
    assert!(Course::of(tab.game()).progress.unwrap().words.contains("stopped") && tab.app.screen() == Screen::Review);

    let mut tab = tab.again();
    tab.run(ViewIntent::TurnTo(Page::Review));
    assert!(matches!(asked(&mut tab).unwrap().request, Request::Review { turns, .. } if turns.len() == 17));
    assert!(findings.is_whole() && asked(&mut reviewed()).is_none());
}

#[test]
fn a_review_is_small_and_gives_way_to_a_save() {
    let tab = reviewed();
    let key = tab.storage.keys().into_iter().find(|key| key.starts_with("brass.review.")).unwrap();
    assert!(tab.storage.get(&key).unwrap().len() < tab.storage.get("brass.game.abc").unwrap().len());
    tab.storage.fill(true);
    Library::new(tab.storage.clone()).put("new", Save::of(&table("- -"), Notes::new(1, true)));
    assert_eq!(tab.storage.get(&key), None);

    tab.storage.fill(false);
    tab.storage.set(&key, "1 0 AAAA////").unwrap();
    assert!(tab.again().game().review().is_none());
}

#[test]
fn the_chart_the_list_the_map_and_the_replay_lead_to_the_same_turns() {
    let mut tab = reviewed();
    let findings = tab.game().findings().unwrap().clone();
    let summary = Summary::of(tab.game()).unwrap().0;
    assert!(summary[0].words.head.starts_with("Ada") && summary[0].habits.len() > 1 && summary[1].practise.is_none());
    for (number, turn) in findings.turns.iter().enumerate() {
        tab.run(ViewIntent::Inspect(number));
        assert_eq!(
            (tab.game().shown_table(), Course::of(tab.game()).at),
            (LOST.position_after(turn.after).table(), number)
        );
        let (notes, played) = (TurnNotes::of(tab.game()).unwrap(), Marks::of(tab.game()));
        assert!(!turn.is_costly() || notes.sides.len() == 2 && (number > 17 || !notes.sides[0].replies.is_empty()));
        for place in turn.played.steps.iter().flat_map(Target::places_of).filter(|it| matches!(it, Target::Route(_))) {
            tab.run(ViewIntent::Inspect(0));
            tab.run(place);
            assert_eq!((Course::of(tab.game()).at, Marks::of(tab.game())), (number, played.clone()));
        }
    }
    tab.run(ViewIntent::Step(Stride::Move, true));
    assert!(Summary::of(tab.game()).is_some());
    tab.run(ViewIntent::Step(Stride::Round, false));
    let (_, turn) = tab.game().inspected().unwrap();
    assert!(turn.is_costly() && turn.played.seat() == seat(1));

    let entry = turn.entry;
    tab.run(ViewIntent::Show(Overlay::Move(entry)));
    assert!(tab.app.screen() == Screen::Table && Bar::of(tab.game()).chips[0].text.head.contains("lost about"));
    assert!(log::log(tab.game(), true).iter().all(|item| item.mark.is_some() == item.entry.mv.is_some()));
    let mut unfinished = Tab::playing(&LOST.rewound(20));
    unfinished.run(AdviceIntent::Review(true));
    assert!(unfinished.game().review().is_none());
}

#[test]
fn a_mistake_is_tried_again_with_its_answer_hidden() {
    let mut tab = reviewed();
    let task = tab.game().findings().unwrap().tasks(seat(1))[0].clone();
    let moves = |idea: &crate::coach::Idea| Vec::from_iter(idea.moves().cloned());
    tab.run(Command::Practise(seat(1), 0));
    assert_eq!(tab.game().turn().game().unwrap().position(), &LOST.position_after(task.after));
    assert!(tab.game().idea().is_none() && Marks::of(tab.game()).all().count() == 0);
    tab.run(TurnIntent::Peek(seat(0)));
    assert_eq!(tab.game().shown_hand().unwrap().0, seat(1));

    tab.try_turn(&moves(&task.played));
    assert_eq!(tab.game().as_drill().unwrap().stage, DrillStage::Wrong(None));
    tab.run(DrillIntent::Retry);
    tab.pass_turn();
    tab.let_bots_play();
    assert!(Bar::of(tab.game()).message.body.contains("lost about") && tab.game().idea().is_none());
    tab.run(DrillIntent::Retry);
    tab.try_turn(&moves(task.answer().unwrap()));
    assert_eq!((Bar::of(tab.game()).message.head.as_str(), tab.game().idea()), ("Solved", task.answer()));
    tab.run(DrillIntent::Step(true));
    assert_eq!(tab.game().idea(), task.line(true).get(1));
    tab.run(Bar::of(tab.game()).primary.unwrap().control.command);
    assert!(Bar::of(tab.game()).message.head.contains("(2 of "));
    tab.back(1);
    assert_eq!((tab.app.screen(), tab.stored()), (Screen::Review, vec![38]));
}

#[test]
fn another_turn_that_is_about_as_good_is_accepted() {
    let mut tab = reviewed();
    let tasks: Vec<usize> = tab.game().findings().unwrap().tasks(seat(1)).iter().map(|turn| turn.after).collect();
    let accepted = tasks.into_iter().enumerate().any(|(place, after)| {
        tab.run(Command::Practise(seat(1), place));
        tab.try_turn(&brass_bots::rank_turns(&LOST.position_after(after), Seed(0))[1].moves);
        Bar::of(tab.game()).message.head.contains("about as good")
    });
    assert!(accepted);
}

#[test]
fn an_analysis_keeps_its_variations_and_the_expert_advises_and_replies() {
    let mut tab = Tab::playing(&case("staged-8-big-sale-2p", usize::MAX));
    tab.run(Command::TryFrom(34));
    tab.let_bots_play();
    let (start, real) = (tab.game().table().to_move(), variations(tab.game()).len());
    assert!(real > 10 && AnalysisPanel::of(tab.game()).unwrap().lines[0].starts_with("Best: "));
    let advice = tab.game().advice().cloned();
    (0..2).for_each(|_| tab.pass());
    tab.run(AnalysisIntent::Reply);
    tab.let_bots_play();
    let rows = variations(tab.game());
    assert!(tab.game().table().to_move() == start && rows[2].is_alternative && rows[2].words.head.contains("Pass"));
    let reached: Vec<Move> = tab.game().history().moves().cloned().collect();

    tab.run(AnalysisIntent::Go(None));
    tab.let_bots_play();
    assert_eq!((tab.game().turn().moves(), tab.game().advice()), (34, advice.as_ref()));
    tab.pass_turn();
    assert_eq!(variations(tab.game()).len(), rows.len(), "a turn that is played again is the same one");
    tab.run(rows.into_iter().find(|row| row.is_current).unwrap().control.command);
    assert!(tab.game().history().moves().eq(&reached));
}

#[test]
fn an_unfinished_games_analysis_gives_help_only_as_a_hint_that_its_log_tells_of() {
    for hints in ["off", "on"] {
        let mut tab = Tab::playing(&tagged(case("staged-8-big-sale-2p", 6), &[("hints", hints)]));
        tab.run(Command::TryFrom(6));
        assert!(asked(&mut tab).is_none());
        tab.run(AnalysisIntent::Reply);
        tab.run(AdviceIntent::Hint(0));
        let request = asked(&mut tab).map(|ask| ask.request);
        assert_eq!(request.is_some(), hints == "on");
        if let Some(Request::Turn { record, .. } | Request::Hints(record)) = request {
            assert_ne!(record::read(&record).unwrap().deal(), case("staged-8-big-sale-2p", 0).deal());
        }
        assert!(tab.game().as_analysis().is_some());
        assert_eq!(tags::hinted_at(tab.again().game().header()), if hints == "on" { vec![6] } else { vec![] });
    }
}
