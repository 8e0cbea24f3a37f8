//! The machine that makes moves: whose hand is showing, the draft, undo, and the flow from turn to turn.

mod bots;
mod composer;
mod defaults;
mod drafting;
mod following;
mod intent;
mod obstacle;
mod plan;
mod seats;
mod sound;

use brass_rules::share::Shared;
use brass_rules::{Game, Hand, Header, History, Move, Refusal, Seat, Set, Space, Table, Tag, View};

pub use self::bots::{Beat, BotFault, BotState, BotTurn, bot_request, checked_turn, record_for_mover};
pub use self::composer::{Composer, Focus};
pub use self::drafting::Drafting;
pub use self::intent::{Target, TurnIntent};
pub use self::obstacle::Obstacle;
pub use self::plan::Step;
pub use self::seats::Seating;
pub use self::sound::Sound;
use crate::game::agreement::{Poll, Word};
use crate::game::{Cast, Recorded, tags};

#[derive(Clone, Debug)]
pub enum Stage {
    /// No hand is shown until the player to move asks for theirs.
    HandOver,
    /// The next decision is not one for this machine: it is on another device, or the game is only being watched.
    Waiting,
    /// A bot is to move, and this device moves for it. Or a turn has come from the room, and is being played out.
    Bot(BotTurn),
    /// A player is looking at their hand out of turn.
    Peeking(Seat),
    Drafting(Box<Drafting>),
    /// The moves are made. Their player can undo them, or end the turn.
    Complete,
    /// An era has just been scored, or the game is over.
    Scoring,
}

/// The answer to a tap that changed nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Notice {
    pub target: Option<Target>,
    /// Without one, the target is only described.
    pub refusal: Option<Refusal>,
}

/// A card that was touched while it could not be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeldCard {
    pub slot: usize,
    /// Where it could build, as things stand.
    pub sites: Set<Space>,
}

#[derive(Clone, Debug)]
pub struct Turn {
    shared: Shared,
    /// In a room, the game as it stands there.
    latest: Option<Shared>,
    cast: Cast,
    seating: Seating,
    stage: Stage,
    /// The draft of a player whose hand was put away in mid-turn.
    put_aside: Option<Box<Drafting>>,
    notice: Option<Notice>,
    just_moved: bool,
    just_left_scoring: bool,
    /// The place in the hand of a [`HeldCard`]. It stays up while bots move.
    held_up: Option<usize>,
    /// The bots wait to be told to go on.
    paused: bool,
}

impl Turn {
    /// Starts with no hand showing, unless only one person plays.
    pub fn new(shared: Shared, seating: Seating) -> Self {
        let cast = Cast::of(shared.header());
        let mut turn = Self {
            shared,
            latest: None,
            cast,
            seating,
            stage: Stage::Waiting,
            put_aside: None,
            notice: None,
            just_moved: false,
            just_left_scoring: false,
            held_up: None,
            paused: false,
        };
        turn.arrive();
        turn
    }

    /// The whole game, unless it is only being watched.
    pub fn game(&self) -> Option<&Game> {
        self.shared.game()
    }

    /// What a link carries: the game without the moves that can still be undone.
    pub fn settled(&self) -> Shared {
        let game = self.latest.as_ref().unwrap_or(&self.shared);
        game.rewound(game.settled_moves())
    }

    pub fn shared(&self) -> &Shared {
        &self.shared
    }

    /// In a room, it may be about a turn that has yet to be shown.
    pub fn poll(&self) -> Option<Poll> {
        Poll::of(self.latest.as_ref().unwrap_or(&self.shared))
    }

    pub fn header(&self) -> &Header {
        self.shared.header()
    }

    pub fn history(&self) -> &History {
        self.shared.history()
    }

    pub fn table(&self) -> &Table {
        self.history().table()
    }

    /// How many moves have been made.
    pub fn moves(&self) -> usize {
        self.history().moves().count()
    }

    pub fn is_over(&self) -> bool {
        self.table().to_move().is_none()
    }

    /// Whether any card is still hidden from someone.
    pub fn has_secrets(&self) -> bool {
        self.game().is_none() || !self.is_over()
    }

    pub fn cast(&self) -> &Cast {
        &self.cast
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notice
    }

    /// Whether the last thing done was to make a move, which is then played out on the map.
    pub fn has_just_moved(&self) -> bool {
        self.just_moved
    }

    pub fn composer(&self) -> Option<&Composer> {
        if let Stage::Drafting(drafting) = &self.stage { Some(drafting.composer()) } else { None }
    }

    pub fn has_just_left_scoring(&self) -> bool {
        self.just_left_scoring
    }

    /// Whether a tap only skips the bots, wherever it lands.
    pub(crate) fn is_skippable(&self) -> bool {
        // With no person at the table a stray tap would skip an era, so there it only asks what a piece is.
        matches!(&self.stage, Stage::Bot(bot) if bot.is_under_way()) && !self.local_seats().is_empty()
    }

    pub fn has_draft(&self) -> bool {
        matches!(&self.stage, Stage::Drafting(drafting) if drafting.has_begun())
    }

    /// Whether the person to move has the device.
    pub fn is_playing(&self) -> bool {
        matches!(self.stage, Stage::Drafting(_) | Stage::Complete)
    }

    /// Whether they have made a tap or a move in this turn.
    pub fn has_open_work(&self) -> bool {
        self.is_playing() && (self.history().open_moves() > 0 || self.has_draft())
    }

    /// The hand that may be on screen, and whose it is.
    pub fn hand(&self) -> Option<(Seat, &Hand)> {
        let seat = match &self.stage {
            Stage::Peeking(seat) => *seat,
            Stage::Bot(bot) => bot.holder?,
            Stage::Drafting(_) | Stage::Complete => self.table().to_move()?,
            Stage::Waiting if self.is_in_room() => self.resident()?,
            Stage::HandOver | Stage::Waiting | Stage::Scoring => return None,
        };
        Some((seat, self.game()?.position().hand(seat)))
    }

    pub fn card_held_up(&self) -> Option<HeldCard> {
        let (slot, (seat, hand)) = self.held_up.zip(self.hand()).filter(|_| self.composer().is_none())?;
        let card = *hand.cards().get(slot)?;
        Some(HeldCard { slot, sites: self.game()?.position().view(seat).sites(card) })
    }

    /// Does nothing with an intent that has no place at this stage.
    pub fn update(&mut self, intent: TurnIntent) -> Option<Sound> {
        let held_up = self.held_up.take();
        match intent {
            TurnIntent::Tap(Target::Card(slot)) if self.composer().is_none() && self.hand().is_some() => {
                self.held_up = Some(slot).filter(|_| held_up != Some(slot));
            }
            TurnIntent::Tap(target) => self.tap(target),
            TurnIntent::Back => self.step_back(),
            TurnIntent::Undo => self.undo(),
            TurnIntent::Cancel if self.composer().is_some() => self.reveal(),
            TurnIntent::Confirm if self.composer().is_some() => return self.confirm(),
            TurnIntent::EndTurn if matches!(self.stage, Stage::Complete) => {
                return Some(self.end_turn(self.table().to_move()));
            }
            TurnIntent::Reveal if matches!(self.stage, Stage::HandOver) => self.reveal(),
            TurnIntent::LeaveScoring if matches!(self.stage, Stage::Scoring) => {
                self.rest();
                self.just_left_scoring = true;
            }
            TurnIntent::Peek(seat) if self.local_seats().contains(seat) && !self.is_over() => {
                self.set_aside(Stage::Peeking(seat));
            }
            TurnIntent::Hide => self.hide(),
            TurnIntent::Skip => self.skip_bots(),
            TurnIntent::Pause(paused) => self.paused = paused,
            TurnIntent::WakeBot => self.wake_bot(),
            TurnIntent::ShowProjection(shown) => self.set_tag(tags::projection(shown)),
            TurnIntent::Cancel
            | TurnIntent::Confirm
            | TurnIntent::EndTurn
            | TurnIntent::Reveal
            | TurnIntent::LeaveScoring
            | TurnIntent::Peek(_) => {}
        }
        None
    }

    /// A notice and a move's motion last only until the next thing that happens.
    pub(crate) fn clear_feedback(&mut self) {
        (self.notice, self.just_moved, self.just_left_scoring) = (None, false, false);
    }

    pub(crate) fn describe(&mut self, target: Target) {
        self.notice = Some(Notice { target: Some(target), refusal: None });
    }

    /// Drafts a move for the player to confirm or change.
    pub(crate) fn propose(&mut self, mv: &Move) {
        if let Stage::Drafting(drafting) = &mut self.stage {
            self.notice = drafting.propose(mv).err().map(|refusal| Notice { target: None, refusal: Some(refusal) });
        }
    }

    /// Goes to the stage at which a game is met: a scoring that this device's players have missed comes first.
    pub(crate) fn arrive(&mut self) {
        let local = self.local_seats();
        let missed = &self.history().entries()[self.first_missed(local)..];
        if !local.is_empty() && self.history().open_moves() == 0 && missed.iter().any(|entry| entry.scored.is_some()) {
            self.stage = Stage::Scoring;
        } else {
            self.rest();
        }
    }

    /// Puts away any hand that needs a hand-over, and goes on with whoever is to move.
    pub(crate) fn rest(&mut self) {
        self.go_on(None);
    }

    /// Hides every hand and stops the bots, until the next [`Self::rest`].
    pub(crate) fn wait(&mut self) {
        self.set_aside(Stage::Waiting);
    }

    fn hide(&mut self) {
        match &mut self.stage {
            Stage::Peeking(_) => self.rest(),
            Stage::Drafting(_) | Stage::Complete => self.set_aside(Stage::HandOver),
            Stage::Bot(bot) => bot.holder = None,
            Stage::HandOver | Stage::Waiting | Stage::Scoring => {}
        }
    }

    fn set_aside(&mut self, next: Stage) {
        if let Stage::Drafting(drafting) = std::mem::replace(&mut self.stage, next) {
            self.put_aside = Some(drafting);
        }
    }

    /// Takes back the ending of the last turn.
    pub(crate) fn reopen(&mut self) {
        self.shared.game_mut().map(Game::reopen_turn);
        self.reveal();
    }

    pub(crate) fn set_tag(&mut self, tag: Option<Tag>) {
        if let Some((game, tag)) = self.shared.game_mut().zip(tag) {
            game.set_tag(tag);
        }
    }

    /// Writes a word to the table, for the people at this device. If it settles a take-back, it gives the moves left.
    pub(crate) fn say(&mut self, word: Word) -> Option<usize> {
        let by = self.own_seats();
        let left = word.say(&mut self.shared, by);
        self.cast = Cast::of(self.header());
        left
    }

    /// There is no hand-over to a resident, nor to the `holder` of the device if they are the next to need it.
    fn go_on(&mut self, holder: Option<Seat>) {
        let holder = self.resident().or(holder.filter(|&holder| self.next_person() == Some(holder)));
        if let Some(moves) = self.coming_moves() {
            self.stage = Stage::Bot(BotTurn::played_out(moves, holder));
            return;
        }
        self.stage = match self.table().to_move() {
            None => Stage::Scoring,
            Some(seat) if self.local_seats().contains(seat) => {
                if holder.is_some() || self.seating == Seating::Everyone {
                    return self.reveal();
                }
                Stage::HandOver
            }
            Some(seat) if !self.people().contains(seat) && self.game().is_some() && !self.is_in_room() => {
                Stage::Bot(BotTurn::new(self.table(), self.cast.player(seat), holder))
            }
            Some(_) => Stage::Waiting,
        };
    }

    /// Shows the player to move their hand, and an empty draft if they have a move to make.
    fn reveal(&mut self) {
        self.held_up = None;
        let view = self.game().and_then(Game::view);
        let waiting =
            self.put_aside.take().filter(|it| Some(it.composer().view().table()) == view.as_ref().map(View::table));
        let drafting = waiting.or_else(|| Drafting::new(view?).ok().map(Box::new));
        self.stage = drafting.map_or(Stage::Complete, Stage::Drafting);
    }

    fn tap(&mut self, target: Target) {
        if self.is_skippable() {
            return self.skip_bots();
        }
        let refusal = match &mut self.stage {
            Stage::Drafting(drafting) => match drafting.tap(target) {
                Ok(()) => return,
                Err(refusal) => Some(refusal),
            },
            Stage::Complete => Some(Refusal::TurnComplete),
            _ if target.is_on_map() => None,
            _ => Some(Refusal::NotYourTurn),
        };
        self.notice = Some(Notice { target: Some(target), refusal });
    }

    fn step_back(&mut self) {
        if let Stage::Drafting(drafting) = &mut self.stage {
            drafting.step_back();
        }
    }

    fn undo(&mut self) {
        if self.has_draft() {
            self.step_back();
        } else if self.has_open_work() {
            self.shared.game_mut().map(Game::undo);
            self.reveal();
        }
    }

    fn confirm(&mut self) -> Option<Sound> {
        let mv = self.composer().and_then(|composer| composer.plan().draft.finish());
        let made = mv.zip(self.shared.game_mut()).ok_or(Refusal::Incomplete).and_then(|(mv, game)| game.act(&mv));
        if let Err(refusal) = made {
            self.notice = Some(Notice { target: None, refusal: Some(refusal) });
            return None;
        }
        self.just_moved = true;
        self.reveal();
        Some(self.sound_of_move())
    }

    fn sound_of_move(&self) -> Sound {
        self.history().entries().last().map_or(Sound::Move, Sound::of)
    }

    /// `holder` is the person whose hand is in view.
    fn end_turn(&mut self, holder: Option<Seat>) -> Sound {
        self.shared.end_turn();
        if self.history().entries().last().is_some_and(|entry| entry.scored.is_some()) {
            self.stage = Stage::Scoring;
        } else {
            self.go_on(holder);
        }
        if let Stage::Scoring = self.stage { Sound::Era } else { Sound::Turn }
    }
}

#[cfg(test)]
impl Turn {
    /// Makes moves for the person to move, without the taps.
    pub(crate) fn make(&mut self, moves: &[Move]) {
        assert!(self.is_playing());
        moves.iter().for_each(|mv| self.shared.game_mut().unwrap().act(mv).unwrap());
        self.reveal();
    }
}
