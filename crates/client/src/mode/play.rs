//! A real game: on one device, by link or in a room, with its seats and what the table has to agree on.

use brass_rules::share::Shared;
use brass_rules::{Seat, Set};

use super::{Effect, InRoom, PlayIntent};
use crate::game::agreement::{Poll, Topic, Word};
use crate::game::{Cast, proposal, tags};
use crate::turn::{Seating, Stage, Turn, TurnIntent};

/// What must be settled before the game goes on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    /// Who plays on this device, with the seats picked so far.
    Seats(Set<Seat>),
    Poll(Poll),
    /// The players have agreed to stop.
    Ended,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub(super) turn: Turn,
    question: Option<Question>,
    room: Option<InRoom>,
    /// How long the history was when the link was last sent.
    sent: Option<usize>,
    /// How long it was when a question was settled here, until a link has said so.
    answered: Option<usize>,
}

impl Play {
    pub(super) fn new(shared: Shared, claimed: Set<Seat>) -> Self {
        let people = Cast::of(shared.header()).people();
        let by_link = tags::is_by_link(shared.header()) && people.len() > 1;
        let seating = if by_link { Seating::Claimed(claimed & people) } else { Seating::Together };
        let mut play =
            Self { turn: Turn::new(shared, seating), question: None, room: None, sent: None, answered: None };
        play.settle(Turn::arrive);
        play
    }

    /// Nothing, while a player looks at their hand.
    pub fn question(&self) -> Option<Question> {
        self.question.filter(|_| !matches!(self.turn.stage(), Stage::Peeking(_)))
    }

    pub fn room(&self) -> Option<&InRoom> {
        self.room.as_ref()
    }

    /// By link or in a room, the seats played on this device. It is empty until they are claimed.
    pub fn claimed(&self) -> Set<Seat> {
        if let Seating::Claimed(seats) | Seating::Room(seats) = self.turn.seating() { seats } else { Set::EMPTY }
    }

    pub fn is_by_link(&self) -> bool {
        matches!(self.turn.seating(), Seating::Claimed(_))
    }

    pub fn has_sent_link(&self) -> bool {
        self.sent == Some(self.turn.history().entries().len())
    }

    pub fn owes_answer(&self) -> bool {
        self.answered == Some(self.turn.history().entries().len())
    }

    pub(super) fn owe_answer(&mut self) {
        let has_others = self.turn.own_seats() != self.turn.cast().people();
        self.answered = Some(self.turn.history().entries().len()).filter(|_| has_others);
    }

    pub fn can_choose_seats(&self) -> bool {
        let has_choice = self.room.is_some() || self.turn.cast().people().len() > 1;
        self.turn.game().is_some() && !self.turn.is_over() && has_choice
    }

    pub fn allows_hints(&self) -> bool {
        tags::allows_hints(self.turn.header()).unwrap_or(tags::hints_by_default(self.turn.cast().people().len()))
    }

    /// How many moves came before the turn that an entry is in, if it can be gone back to. A turn still open has
    /// Undo instead, and a bot would only play its turn again.
    pub fn turn_start(&self, entry: usize) -> Option<usize> {
        let (before, from) = self.turn.history().entries().split_at_checked(entry)?;
        from.iter().find(|entry| entry.mv.is_none()).filter(|ended| self.turn.people().contains(ended.seat))?;
        let first = before.iter().rposition(|entry| entry.mv.is_none()).map_or(0, |ended| ended + 1);
        Some(before[..first].iter().filter(|entry| entry.mv.is_some()).count())
    }

    /// How many moves came before the lone person's last turn, if the game goes on and Undo has nothing nearer.
    pub fn last_own_turn(&self) -> Option<usize> {
        let seats = Set::of(self.turn.lone_person()?);
        self.turn_start(self.turn.first_missed(seats)).filter(|_| !self.turn.has_open_work() && !self.turn.is_over())
    }

    /// Whether a resident is about to answer the others, whose moves no hand-over has told them of.
    pub fn is_catching_up(&self) -> bool {
        self.turn.resident().is_some() && self.turn.is_playing() && !self.turn.has_open_work()
    }

    pub(super) fn take_turn(&mut self, intent: TurnIntent) -> Option<Effect> {
        if intent == TurnIntent::Undo && !self.turn.has_open_work() {
            return self.last_own_turn().map(Effect::ConfirmTakeBack);
        }
        let sound = self.turn.update(intent);
        if self.question().is_some() {
            self.turn.wait();
        }
        sound.map(Effect::Sound)
    }

    pub(super) fn update(&mut self, intent: PlayIntent) -> Option<Effect> {
        match (intent, self.question) {
            (PlayIntent::ChooseSeats, _) if self.can_choose_seats() => {
                self.question = Some(Question::Seats(self.claimed()));
                self.turn.wait();
            }
            (PlayIntent::Seat(seat), Some(Question::Seats(seats))) if self.turn.cast().people().contains(seat) => {
                self.question = Some(Question::Seats((seats | Set::of(seat)) - (seats & Set::of(seat))));
            }
            (PlayIntent::Claim, Some(Question::Seats(seats))) if !seats.is_empty() && self.room.is_some() => {
                self.settle(Turn::rest);
                return Some(Effect::Claim(seats));
            }
            (PlayIntent::BeTable, _) if self.room.is_some() => {
                self.settle(Turn::rest);
                return Some(Effect::Claim(Set::EMPTY));
            }
            // Claiming seats makes it a game by link, if it was not one.
            (PlayIntent::Claim, Some(Question::Seats(seats))) if !seats.is_empty() => {
                self.log_opened_hands(self.turn.seats_of_others(seats));
                self.turn.set_tag(tags::by_link());
                self.turn.reseat(Seating::Claimed(seats));
                self.settle(Turn::arrive);
            }
            (PlayIntent::KeepSeats, Some(Question::Seats(_))) => self.settle(Turn::rest),
            (PlayIntent::Sent, _) => (self.sent, self.answered) = (Some(self.turn.history().entries().len()), None),
            (PlayIntent::TakeBack(moves), _) if !self.turn.local_seats().is_empty() => {
                return self.say(Word::Ask(Topic::Back(moves)));
            }
            (PlayIntent::Propose(change), _) => return self.say(Word::Ask(Topic::Change(change))),
            (PlayIntent::Vote(accept), Some(Question::Poll(poll))) => {
                return self.say(Word::Answer(poll.topic, accept));
            }
            (PlayIntent::LogHint, _) => self.log_hint(),
            (PlayIntent::AllowHints(allowed), _) => self.turn.set_tag(tags::hints(allowed)),
            (
                PlayIntent::ChooseSeats
                | PlayIntent::Seat(_)
                | PlayIntent::Claim
                | PlayIntent::KeepSeats
                | PlayIntent::BeTable
                | PlayIntent::TakeBack(_)
                | PlayIntent::Vote(_),
                _,
            ) => {}
        }
        None
    }

    pub(super) fn log_hint(&mut self) {
        let mut hinted = tags::hinted_at(self.turn.header());
        if !hinted.contains(&self.turn.moves()) {
            hinted.push(self.turn.moves());
            self.turn.set_tag(tags::hinted(hinted.into_iter()));
        }
    }

    fn log_opened_hands(&mut self, seats: Set<Seat>) {
        let (mut opened, moves) =
            (tags::opened_hands(self.turn.header()), self.turn.moves() - self.turn.history().open_moves());
        opened.extend(seats.iter().map(|seat| (moves, seat)));
        self.turn.set_tag(tags::opened(opened.into_iter()));
    }

    /// Says whether moves that were on show are no longer part of the game.
    pub(super) fn follow(&mut self, room: InRoom, latest: Option<Shared>, is_looking: bool) -> bool {
        let place = |room: &InRoom| (room.seats, room.is_table);
        let (has_moved, seats) = (self.room.as_ref().map(place) != Some(place(&room)), room.seats);
        self.room = Some(room);
        if latest.is_none() && !has_moved {
            return false;
        }
        let has_parted = latest.is_some_and(|latest| self.turn.follow(latest, seats));
        let is_choosing = matches!(self.question, Some(Question::Seats(_))) && !has_moved && !self.turn.is_over();
        let is_held_up = is_choosing || self.turn.poll().is_some() || self.due_question().is_some();
        if is_held_up || self.turn.is_far_behind() && !is_looking {
            self.turn.catch_up();
        }
        match (self.question, self.due_question()) {
            _ if is_choosing => self.turn.wait(),
            (None, None) => {}
            _ => self.settle(Turn::rest),
        }
        has_parted
    }

    /// Speaks for every seat on this device.
    fn say(&mut self, word: Word) -> Option<Effect> {
        if self.room.is_some() {
            return Some(Effect::Say(word));
        }
        if let Some(moves) = self.turn.say(word) {
            return Some(Effect::TakeBack(moves));
        }
        if self.turn.poll().is_none() {
            self.owe_answer();
        }
        self.sent = None;
        self.turn.wait();
        self.settle(Turn::rest);
        None
    }

    fn due_question(&self) -> Option<Question> {
        let is_seated = !self.turn.own_seats().is_empty();
        let wants_seat = self.room.as_ref().map_or(self.is_by_link(), |room| !room.is_table);
        match self.turn.poll() {
            Some(poll) if is_seated => Some(Question::Poll(poll)),
            _ if self.turn.is_over() => None,
            // No seat is suggested: a wrong guess, confirmed in haste, would show a rival's hand.
            _ if wants_seat && !is_seated => Some(Question::Seats(Set::EMPTY)),
            _ => proposal::has_ended(self.turn.header()).then_some(Question::Ended),
        }
    }

    /// Puts the question that is due or, with none, goes on with the turn.
    fn settle(&mut self, go_on: fn(&mut Turn)) {
        self.question = self.due_question();
        if self.question.is_some() { self.turn.wait() } else { go_on(&mut self.turn) }
    }
}
