//! Measures bots. Every deal is played in every seating, and the deal is the unit for error bars.

use std::fs;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use brass_bots::Style;
use brass_rules::{Deal, Id, PlayerCount, Position, Seat, Seed, Set, Variant, record};
use rayon::prelude::*;

use crate::contender::Contender;
use crate::deals::{Purpose, game_of, player_count};
use crate::habits::Habits;
use crate::statistics::{Measured, mean, worst_tenth};

#[derive(clap::Args)]
pub struct Args {
    /// An opponent, or one with settings such as master,evaluations=6000
    bot: Contender,
    /// Its rival. Without one, it takes every seat
    rival: Option<Contender>,
    /// The numbers of players
    #[arg(long, value_delimiter = ',', value_parser = player_count, default_value = "2,3,4")]
    players: Vec<PlayerCount>,
    /// The games at each number of players, counting every seating
    #[arg(long, value_name = "N", default_value_t = 240)]
    games: usize,
    /// Which deals to play
    #[arg(long, value_enum, default_value_t = Purpose::Selection)]
    deals: Purpose,
    /// How many of those deals to skip
    #[arg(long, value_name = "N", default_value_t = 0)]
    first_deal: u64,
    /// Also print how often the first bot makes each kind of move
    #[arg(long)]
    habits: bool,
    /// Write the record of each game into this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
}

/// How one seat fared in one game.
#[derive(Clone, Default)]
struct Showing {
    is_rival: bool,
    vp: f64,
    /// Its share of first place.
    win: f64,
    /// The styles whose high tiles it built and sold.
    achieved: Vec<Style>,
    turns: Vec<Duration>,
    habits: Habits,
}

/// Every seat of every game on one deal.
struct Showings(Vec<Showing>);

impl Showings {
    fn side(&self, is_rival: bool) -> impl Iterator<Item = &Showing> {
        self.0.iter().filter(move |showing| showing.is_rival == is_rival)
    }

    fn vp(&self, is_rival: bool) -> f64 {
        mean(self.side(is_rival).map(|showing| showing.vp))
    }

    /// The first bot's share of the wins, in percent.
    fn wins(&self) -> f64 {
        100.0 * self.side(false).map(|showing| showing.win).sum::<f64>()
            / self.0.iter().map(|showing| showing.win).sum::<f64>()
    }
}

pub fn run(args: &Args) -> Result<()> {
    println!("Each ± is one standard error, over deals.");
    for &players in &args.players {
        let deals = measure(args, players)?;
        let over_deals = |figure: &dyn Fn(&Showings) -> f64| Measured::of(deals.iter().map(figure));
        let own = || deals.iter().flat_map(|deal| deal.side(false));
        print!(
            "{} players, {} games: {} {} VP",
            players.get(),
            args.games,
            args.bot,
            over_deals(&|deal| deal.vp(false))
        );
        if let Some(rival) = &args.rival {
            let (theirs, margin) =
                (over_deals(&|deal| deal.vp(true)), over_deals(&|deal| deal.vp(false) - deal.vp(true)));
            print!(", {rival} {theirs}; margin {margin}; wins {}%", over_deals(&Showings::wins));
        } else {
            print!("; winner {}", over_deals(&|deal| deal.0.iter().map(|showing| showing.vp * showing.win).sum()));
        }
        let times = || own().flat_map(|showing| &showing.turns).map(|turn| turn.as_secs_f64() * 1e3);
        let (worst, typical, longest) =
            (worst_tenth(own().map(|showing| showing.vp)), mean(times()), times().fold(0.0, f64::max));
        print!("; worst tenth {worst:.0}; a turn {typical:.1} ms, at most {longest:.0}; high tiles sold:");
        for style in Style::ALL {
            print!(" {style} {:.0}%", 100.0 * mean(own().map(|showing| showing.achieved.contains(style).into())));
        }
        println!();
        if args.habits {
            let mut habits = Habits::default();
            own().for_each(|showing| habits.add(&showing.habits));
            habits.print(own().count());
        }
    }
    Ok(())
}

fn measure(args: &Args, players: PlayerCount) -> Result<Vec<Showings>> {
    let seatings = if args.rival.is_some() { seatings(players) } else { vec![Set::EMPTY] };
    let deals = args.games / seatings.len();
    ensure!(
        deals > 1 && args.games.is_multiple_of(seatings.len()),
        "--games must be two or more deals of {} seatings each",
        seatings.len()
    );
    let done = AtomicUsize::new(0);
    let play_deal = |number| {
        let seed = args.deals.seed(args.first_deal + number as u64);
        let showings = seatings.iter().map(|&rivals| play(args, players, seed, rivals)).collect::<Result<Vec<_>>>()?;
        if std::io::stderr().is_terminal() {
            eprint!("{} of {deals} deals\r", done.fetch_add(1, Ordering::Relaxed) + 1);
        }
        Ok(Showings(showings.concat()))
    };
    (0..deals).into_par_iter().map(play_deal).collect()
}

/// The rival's seats: every way to share the table as evenly as it can be.
fn seatings(players: PlayerCount) -> Vec<Set<Seat>> {
    let subsets = (0..1 << players.get()).map(|bits| players.seats().filter(|seat| bits >> seat.index() & 1 == 1));
    subsets.filter(|rivals| (2 * rivals.len()).abs_diff(players.get()) <= 1).collect()
}

fn play(args: &Args, players: PlayerCount, seed: Seed, rivals: Set<Seat>) -> Result<Vec<Showing>> {
    let contender = |seat| args.rival.as_ref().filter(|_| rivals.contains(seat)).unwrap_or(&args.bot);
    let mut made = Vec::new();
    let mut position = Position::new(&Deal::from_seed(seed, players, Variant::Standard));
    let mut showings = vec![Showing::default(); players.get()];
    while let Some(seat) = position.table().to_move() {
        let contender = contender(seat);
        let (showing, start) = (&mut showings[seat.index()], Instant::now());
        let moves = contender.moves(&position, seed);
        showing.turns.push(start.elapsed());
        assert!(!moves.is_empty(), "{contender} has no move on the deal {seed}");
        for mv in moves {
            if args.habits {
                showing.habits.watch(&position, &mv);
            }
            position.play(&mv).expect("bots make legal moves");
            made.push(mv);
        }
    }
    if let Some(folder) = &args.records {
        let names: Vec<&str> = players.seats().iter().map(|seat| contender(seat).opponent()).collect();
        let seating: String =
            players.seats().iter().map(|seat| if rivals.contains(seat) { 'b' } else { 'a' }).collect();
        let path = folder.join(format!("{seed}-{}-{seating}.brass", names.join("-").replace(':', "_")));
        let record = record::write(&game_of(&names, seed, &made)?);
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&path, record))
            .with_context(|| path.display().to_string())?;
    }
    let (table, winners) = (position.table(), position.table().winners());
    for (seat, showing) in players.seats().iter().zip(&mut showings) {
        showing.is_rival = rivals.contains(seat);
        showing.vp = table.player(seat).vp.into();
        showing.achieved = Style::ALL.iter().copied().filter(|style| style.is_achieved(table, seat)).collect();
        showing.win = f64::from(winners.contains(seat)) / winners.len() as f64;
    }
    Ok(showings)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn margins(bot: &str, rival: &str, players: usize) -> Vec<(f64, f64)> {
        let (bot, rival) = (bot.parse().unwrap(), rival.parse().ok());
        let args = Args {
            bot,
            rival,
            players: Vec::new(),
            games: 12,
            deals: Purpose::Selection,
            first_deal: 0,
            habits: false,
            records: None,
        };
        let deals = measure(&args, PlayerCount::new(players).unwrap()).unwrap();
        deals.iter().map(|deal| (deal.vp(false) - deal.vp(true), deal.wins())).collect()
    }

    #[test]
    fn a_deal_has_two_seatings_or_six() {
        assert_eq!([2, 3, 4].map(|players| seatings(PlayerCount::new(players).unwrap()).len()), [2, 6, 6]);
    }

    #[test]
    fn a_bot_measures_zero_against_itself() {
        for (margin, wins) in (2..=4).flat_map(|players| margins("medium", "medium", players)) {
            assert!(margin.abs() < 1e-9 && (wins - 50.0).abs() < 1e-9, "{margin} VP, {wins}%");
        }
    }

    #[test]
    fn the_margin_is_the_first_bots() {
        assert!(margins("easy", "random", 3).iter().all(|&(margin, wins)| margin > 30.0 && wins > 90.0));
    }
}
