//! `brass review`: where a game was lost, as text or JSON.

use std::io::{self, IsTerminal, Write};

use brass_bots::{Grade, Mistake, Review};
use brass_rules::{Game, Id, Move};
use serde::Serialize;

#[derive(Serialize)]
struct Report {
    mistakes: Vec<Costly>,
    outlook: Vec<Expected>,
    turns: Vec<Graded>,
}

#[derive(Serialize)]
struct Graded {
    seat: usize,
    after: usize,
    loss: f32,
    grade: &'static str,
}

#[derive(Serialize)]
struct Costly {
    seat: usize,
    after: usize,
    loss: f32,
    played: Vec<String>,
    better: Vec<String>,
}

#[derive(Serialize)]
struct Expected {
    after: usize,
    vp: Vec<f32>,
}

pub fn run(game: &Game, json: bool, out: &mut impl Write) -> io::Result<()> {
    let review = brass_bots::review(game, |done, turns| {
        if io::stderr().is_terminal() {
            eprint!("{done} of {turns} turns\r");
        }
    });
    if io::stderr().is_terminal() {
        eprint!("{:20}\r", "");
    }
    if json {
        serde_json::to_writer(&mut *out, &report(game, &review))?;
        writeln!(out)
    } else {
        write_text(game, &review, out)
    }
}

fn played<'a>(game: &'a Game, mistake: &Mistake) -> impl Iterator<Item = &'a Move> {
    game.history().moves().skip(mistake.after).take(mistake.better.len())
}

fn report(game: &Game, review: &Review) -> Report {
    let tenths = |vp: f32| (vp * 10.0).round() / 10.0;
    let mistakes = review.mistakes.iter().map(|mistake| Costly {
        seat: mistake.seat.index(),
        after: mistake.after,
        loss: tenths(mistake.loss),
        played: played(game, mistake).map(Move::to_string).collect(),
        better: mistake.better.iter().map(Move::to_string).collect(),
    });
    let outlook =
        review.outlook.iter().map(|at| Expected { after: at.after, vp: at.vp.iter().copied().map(tenths).collect() });
    let turns = review.turns.iter().map(|turn| Graded {
        seat: turn.seat.index(),
        after: turn.after,
        loss: tenths(turn.loss),
        grade: turn.grade.id(),
    });
    Report { mistakes: mistakes.collect(), outlook: outlook.collect(), turns: turns.collect() }
}

fn write_text(game: &Game, review: &Review, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Every figure is an estimate, from what the player could see at the time.")?;
    for (seat, name) in game.header().players.iter().enumerate() {
        let mut mistakes = review.mistakes.iter().filter(|mistake| mistake.seat.index() == seat).peekable();
        writeln!(out, "\n{name}{}", if mistakes.peek().is_none() { ": no turn clearly lost 2 VP" } else { "" })?;
        let turns = || review.turns.iter().filter(|turn| turn.seat.index() == seat);
        let count = |grade: Grade| format!("{} {}", grade.id(), turns().filter(|turn| turn.grade == grade).count());
        let lost = turns().fold(0.0, |lost, turn| lost + turn.loss);
        writeln!(out, "  Lost about {lost:.0} VP in all. Turns by grade: {}", Grade::ALL.map(count).join(", "))?;
        for mistake in mistakes {
            let before = game.history().rewound(mistake.after);
            let (era, round) = (before.table().era(), before.table().round());
            writeln!(out, "  About {:.0} VP in {era} round {round}, after {} moves", mistake.loss, mistake.after)?;
            played(game, mistake).try_for_each(|mv| writeln!(out, "    played: {mv}"))?;
            mistake.better.iter().try_for_each(|mv| writeln!(out, "    better: {mv}"))?;
        }
    }
    Ok(())
}
