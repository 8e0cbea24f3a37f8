//! A real game: on one device or by link, with its seats and its take-backs.

use brass_rules::share::Shared;
use brass_rules::{Seat, Set};

use super::{Effect, PlayIntent};
use crate::game::request::Request;
use crate::game::{Cast, tags};
use crate::turn::{Seating, Stage, Turn, TurnIntent};

/// What must be settled before the game goes on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    /// Who plays on this device, with the seats picked so far.
    Seats(Set<Seat>),
    TakeBack(Request),
}

#[derive(Clone, Debug)]
pub struct Play {
    pub(super) turn: Turn,
    question: Option<Question>,
    /// How long the history was when the link was last sent.
    sent: Option<usize>,
    /// How long it was when a take-back was settled here, until a link has said so.
    answered: Option<usize>,
}

impl Play {
    pub(super) fn new(shared: Shared, claimed: Set<Seat>) -> Self {
        let people = Cast::of(shared.header()).people();
        let by_link = tags::is_by_link(shared.header()) && people.len() > 1;
        let seating = if by_link { Seating::Claimed(claimed & people) } else { Seating::Together };
        let mut play = Self { turn: Turn::new(shared, seating), question: None, sent: None, answered: None };
        play.settle(Turn::arrive);
        play
    }

    /// Nothing, while a player looks at their hand.
    pub fn question(&self) -> Option<Question> {
        self.question.filter(|_| !matches!(self.turn.stage(), Stage::Peeking(_)))
    }

    /// In a game by link, the seats played on this device. It is empty until they are claimed.
    pub fn claimed(&self) -> Set<Seat> {
        if let Seating::Claimed(seats) = self.turn.seating() { seats } else { Set::EMPTY }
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
        self.answered =
            Some(self.turn.history().entries().len()).filter(|_| self.turn.local_seats() != self.turn.people());
    }

    pub fn can_choose_seats(&self) -> bool {
        self.turn.game().is_some() && !self.turn.is_over() && self.turn.people().len() > 1
    }

    pub fn allows_hints(&self) -> bool {
        tags::allows_hints(self.turn.header()).unwrap_or(tags::hints_by_default(self.turn.people().len()))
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

    /// Whether the lone person is about to answer the bots, whose moves no hand-over has told them of.
    pub fn is_catching_up(&self) -> bool {
        self.turn.lone_person().is_some() && self.turn.is_playing() && !self.turn.has_open_work()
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
            (PlayIntent::Seat(seat), Some(Question::Seats(seats))) if self.turn.people().contains(seat) => {
                self.question = Some(Question::Seats((seats | Set::of(seat)) - (seats & Set::of(seat))));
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
                return self.vote(Request::new(self.turn.header(), moves, self.turn.local_seats().first()?), true);
            }
            (PlayIntent::Vote(accept), Some(Question::TakeBack(request))) => return self.vote(request, accept),
            (PlayIntent::AllowHints(allowed), _) => self.turn.set_tag(tags::hints(allowed)),
            (
                PlayIntent::ChooseSeats
                | PlayIntent::Seat(_)
                | PlayIntent::Claim
                | PlayIntent::KeepSeats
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

    /// Answers for every seat on this device.
    fn vote(&mut self, mut request: Request, accept: bool) -> Option<Effect> {
        request.closed = !accept;
        request.agreed |= self.turn.local_seats();
        if accept && (self.turn.people() - request.agreed).is_empty() {
            return Some(Effect::TakeBack(request.to));
        }
        self.turn.set_tag(request.tag(self.turn.header()));
        if !accept {
            self.owe_answer();
        }
        self.settle(Turn::rest);
        None
    }

    /// Puts the question that is due or, with none, goes on with the turn.
    fn settle(&mut self, go_on: fn(&mut Turn)) {
        let seated = !self.turn.local_seats().is_empty();
        self.question = match self.turn.game().and_then(Request::pending) {
            Some(request) if seated => Some(Question::TakeBack(request)),
            // No seat is suggested: a wrong guess, confirmed in haste, would show a rival's hand.
            _ => (self.is_by_link() && !seated && !self.turn.is_over()).then_some(Question::Seats(Set::EMPTY)),
        };
        if self.question.is_some() { self.turn.wait() } else { go_on(&mut self.turn) }
    }
}
