//! The standings as a table for people to read.

use std::io::{self, Write};

use brass_rules::share::Shared;
use brass_rules::{Era, Id, Money, Phase, Seat};
use unicode_width::UnicodeWidthStr;

const NAME_COLUMN: usize = 1;

pub fn write(game: &Shared, out: &mut impl Write) -> io::Result<()> {
    let table = game.history().table();
    let mut seats: Vec<Seat> = table.seats().iter().collect();
    seats.sort_by_key(|&seat| table.place(seat));

    let over = table.phase() == Phase::Over;
    let titles = ["Place", "Player", "VP", "Income", "Money", "VP if the era ended now"];
    let columns = titles.len() - usize::from(over);
    let mut rows = vec![titles.map(str::to_owned)];
    rows.extend(seats.into_iter().map(|seat| {
        let player = table.player(seat);
        [
            table.place(seat).to_string(),
            name(game, seat).replace('\t', " "),
            player.vp.to_string(),
            pounds(player.income.level()),
            pounds(player.money),
            table.projected_vp(seat).to_string(),
        ]
    }));

    writeln!(out, "{}\n", headline(game))?;
    for row in &rows {
        let cells = (0..columns).map(|column| {
            let width = rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
            let (cell, padding) = (&row[column], " ".repeat(width - row[column].width()));
            if column == NAME_COLUMN { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  "))?;
    }
    Ok(())
}

fn headline(game: &Shared) -> String {
    let table = game.history().table();
    let Some(seat) = table.to_move() else {
        let winners: Vec<&str> = table.winners().iter().map(|seat| name(game, seat)).collect();
        return match winners[..] {
            [winner] => format!("Game over: {winner} wins."),
            _ => format!("Game over: {} share the win.", winners.join(" and ")),
        };
    };
    let era = if table.era() == Era::Canal { "Canal" } else { "Rail" };
    let task = if table.phase() == Phase::Shortfall { "must cover a shortfall" } else { "to play" };
    format!("{era} era, round {} of {}: {} {task}.", table.round(), table.player_count().rounds(), name(game, seat))
}

fn name(game: &Shared, seat: Seat) -> &str {
    game.header().players[seat.index()].as_str()
}

fn pounds(money: Money) -> String {
    format!("{}£{}", if money < 0 { "-" } else { "" }, money.abs())
}
