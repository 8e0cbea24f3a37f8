//! Bots' turns: asking for their moves, checking them, and playing them one at a time.

use brass_rules::{Game, Header, Move, Seat, Seed, Table, record};
use brass_worker::protocol::{Reply, Request};

use super::{Sound, Stage, Turn};
use crate::game::{Cast, Player, tags};

/// A bot is to move on this device.
#[derive(Clone, Debug)]
pub struct BotTurn {
    /// The person whose hand stays in view, since they had the device and are the next to need it.
    pub(super) holder: Option<Seat>,
    /// The moves are not shown, up to the next person's turn or scoring.
    skipping: bool,
    /// How often this turn has been asked for in vain.
    tries: u32,
    pub state: BotState,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BotState {
    Thinking,
    /// The checked moves that are still to be played.
    Playing(Vec<Move>),
    /// Another tab is moving for the bot.
    Elsewhere,
    Failed(BotFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotFault {
    /// The worker could not be loaded.
    Unstarted,
    /// It crashed, or fell silent.
    Stopped,
    /// Its moves were not a legal turn.
    Illegal,
    /// The seat's level is from a later release.
    UnknownLevel,
}

/// A pause in a bot's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    BeforeMove,
    AfterMove,
    /// No time at all, and then the whole turn.
    Skipped,
    /// A scoring is being read where nobody is there to leave it.
    Scoring,
}

impl BotTurn {
    pub(super) fn new(table: &Table, player: Player, holder: Option<Seat>) -> Self {
        let state = match player {
            _ if table.is_turn_complete() => BotState::Playing(Vec::new()),
            Player::LaterBot => BotState::Failed(BotFault::UnknownLevel),
            _ => BotState::Thinking,
        };
        Self { holder, skipping: false, tries: 0, state }
    }

    pub(super) fn played_out(moves: Vec<Move>, holder: Option<Seat>) -> Self {
        Self { holder, skipping: false, tries: 0, state: BotState::Playing(moves) }
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.state, BotState::Thinking | BotState::Playing(_))
    }
}

impl Turn {
    pub fn bot(&self) -> Option<&BotTurn> {
        if let Stage::Bot(bot) = &self.stage { Some(bot) } else { None }
    }

    fn bot_mut(&mut self) -> Option<&mut BotTurn> {
        if let Stage::Bot(bot) = &mut self.stage { Some(bot) } else { None }
    }

    pub fn is_bot_thinking(&self) -> bool {
        self.bot().is_some_and(|bot| bot.state == BotState::Thinking)
    }

    /// The pause that a bot's next step is waiting for.
    pub fn beat(&self) -> Option<Beat> {
        if matches!(self.stage, Stage::Scoring) && self.own_seats().is_empty() && self.is_behind() {
            return Some(Beat::Scoring);
        }
        let bot = self.bot().filter(|bot| matches!(bot.state, BotState::Playing(_)) && !self.paused)?;
        Some(match (bot.skipping, self.just_moved) {
            (true, _) => Beat::Skipped,
            (false, true) => Beat::AfterMove,
            (false, false) => Beat::BeforeMove,
        })
    }

    pub fn bot_request(&self) -> Option<Request> {
        bot_request(self.game()?, self.bot()?.tries)
    }

    /// Takes the worker's answer. It plays no move.
    pub(crate) fn hear_bot(&mut self, answer: Result<Reply, BotFault>) {
        let moves =
            answer.and_then(|reply| self.game().and_then(|game| checked_turn(game, reply)).ok_or(BotFault::Illegal));
        self.plan_bot(moves);
    }

    /// The moves must be a legal turn.
    pub(crate) fn plan_bot(&mut self, moves: Result<Vec<Move>, BotFault>) {
        if let Some(bot) = self.bot_mut() {
            bot.tries += u32::from(matches!(moves, Err(BotFault::Illegal | BotFault::Stopped)));
            bot.state = moves.map_or_else(BotState::Failed, BotState::Playing);
        }
    }

    /// Goes on after the pause that [`Self::beat`] names.
    pub(crate) fn step_bot(&mut self) -> Option<Sound> {
        let beat = self.beat()?;
        self.clear_feedback();
        if beat == Beat::Scoring {
            self.rest();
            return None;
        }
        let Stage::Bot(BotTurn { holder, skipping, state: BotState::Playing(moves), .. }) = &mut self.stage else {
            return None;
        };
        let (holder, skipping) = (*holder, *skipping);
        let due = match beat {
            Beat::AfterMove if !moves.is_empty() => return None,
            Beat::Skipped => moves.len(),
            Beat::BeforeMove | Beat::AfterMove | Beat::Scoring => moves.len().min(1),
        };
        for mv in moves.drain(..due) {
            // They were checked on this very position.
            _ = self.shared.act(&mv);
        }
        if due > 0 && !skipping {
            self.just_moved = true;
            return Some(self.sound_of_move());
        }
        let sound = self.end_turn(holder);
        let Some(next) = self.bot_mut() else { return Some(sound) };
        next.skipping = skipping;
        None
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub(super) fn skip_bots(&mut self) {
        self.paused = false;
        if let Some(bot) = self.bot_mut() {
            bot.skipping = true;
        }
    }

    pub(super) fn wake_bot(&mut self) {
        let Some(seat) = self.table().to_move() else { return };
        let fresh = BotTurn::new(self.table(), self.cast.player(seat), None);
        if let Some(bot) = self.bot_mut().filter(|bot| !bot.is_under_way()) {
            bot.state = fresh.state;
        }
    }

    /// Another tab has just moved. If both moved for the bots, they would collide.
    pub(crate) fn leave_bots_to_other_tab(&mut self) {
        if let Some(bot) = self.bot_mut().filter(|bot| bot.is_under_way()) {
            bot.state = BotState::Elsewhere;
        }
    }
}

/// What to ask the worker, after so many `tries` in vain. Every device asks the same, so two that move for one bot
/// agree unless one runs out of time.
pub fn bot_request(game: &Game, tries: u32) -> Option<Request> {
    let opponent = Cast::of(game.header()).player(game.table().to_move()?).opponent()?;
    // A day's deal has the same bot for everyone.
    let id = tags::daily_date(game.header()).or(tags::id_of(game.header())).unwrap_or_default();
    let seed = id.bytes().fold(0_u64, |seed, byte| seed.wrapping_mul(131).wrapping_add(byte.into()));
    // The same seed would only repeat a fault of the bot's own.
    Some(Request::Turn { opponent, seed: seed.wrapping_add(tries.into()), record: record_for_mover(game)? })
}

/// A record of the game that holds only what the player to move may know. The hidden cards are made up.
pub fn record_for_mover(game: &Game) -> Option<String> {
    let view = game.view()?;
    let deal = game.history().possible_deal(Some((view.seat(), view.hand())), Seed(0))?;
    let mut seen = Game::new(Header { seed: None, tags: Vec::new(), ..game.header().clone() }, &deal)?;
    game.history().moves().try_for_each(|mv| seen.play(mv)).ok()?;
    Some(record::write(&seen))
}

/// The reply's moves, if the rules allow each and they make exactly one whole turn.
pub fn checked_turn(game: &Game, reply: Reply) -> Option<Vec<Move>> {
    let Reply::Moves(lines) = reply else { return None };
    let (mut game, mut moves) = (game.clone(), Vec::new());
    for line in lines {
        let mv = record::read_move(&line, &game.view()?).ok()?;
        game.act(&mv).ok()?;
        moves.push(mv);
    }
    game.table().is_turn_complete().then_some(moves)
}
