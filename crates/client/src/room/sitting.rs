//! A room's game, as its log has it. A deed counts only if it is its device's to do, and the rules allow it.

use brass_room::Device;
use brass_rules::share::{self, Shared};
use brass_rules::{Game, Header, Id, Move, Seat, Set, Tag};

use super::{Deed, Seats};
use crate::game::agreement::{Poll, Topic, Word};
use crate::game::proposal::{self, Change, Proposal, State};
use crate::game::{Cast, Recorded, fingerprint, tags, take_back};

#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    pub game: Shared,
    pub seats: Seats,
    /// The game has been taken out of the room.
    pub is_closed: bool,
    /// The next room's invitation, hidden.
    pub rematch: Option<Vec<u8>>,
    /// A hash of the moves, and of how often they were taken back.
    mark: u64,
    /// The device that acted last, and so is known to have been there.
    driver: Device,
}

fn marked<'a>(mark: u64, moves: impl Iterator<Item = &'a Move>) -> u64 {
    moves.fold(mark, |mark, mv| fingerprint(&format!("{mark} {mv}")))
}

fn mark_of(game: &Shared) -> u64 {
    marked(fingerprint(&take_back::count(game.header()).to_string()), game.history().moves())
}

impl Sitting {
    /// Nothing, if the game stops in the middle of a turn.
    pub(super) fn new(game: Shared, holders: &[Option<Device>], host: Device) -> Option<Self> {
        let (seats, mark) = (Seats::new(holders, Cast::of(game.header()).people()), mark_of(&game));
        (game.history().open_moves() == 0).then_some(Self {
            game,
            seats,
            is_closed: false,
            rematch: None,
            mark,
            driver: host,
        })
    }

    /// What tells this position from any other that the room has had.
    pub fn base(&self) -> u16 {
        (self.mark >> 32) as u16
    }

    pub fn is_over(&self) -> bool {
        self.to_move().is_none()
    }

    /// Whether a device has a turn to play, or a question to answer.
    pub fn awaits(&self, device: Device) -> bool {
        let own = self.seats.of(device) & self.cast().present();
        let is_to_play = || self.to_move().is_some_and(|seat| own.contains(seat));
        !self.is_closed
            && (self.seats.put_to(device).is_some()
                || Poll::of(&self.game).map_or_else(is_to_play, |it| it.is_for(own)))
    }

    /// If a bot is to move and a device may move for it, how many others have the chance to first.
    pub fn place_in_line(&self, device: Device) -> Option<usize> {
        self.to_move().filter(|&seat| self.cast().player(seat).is_bot() && Poll::of(&self.game).is_none())?;
        let mut line: Vec<Device> = self.seats.held().iter().filter_map(|seat| self.seats.holder(seat)).collect();
        line.sort_by_key(|&other| (other != self.driver, other));
        line.dedup();
        line.iter().position(|&other| other == device).filter(|_| !self.is_closed)
    }

    /// The deed for the next turn, if a device's own copy has it and it is that device's to play.
    pub fn next_turn(&self, device: Device, own: &Game) -> Option<Deed> {
        let made = self.game.settled_moves();
        let moves = own.turn_after(made).filter(|_| self.leads_to(own) && self.may_move(device))?;
        let hints = tags::hinted_at(own.header());
        let hinted = (0..moves.len().min(8)).filter(|at| hints.contains(&(made + at))).map(|at| 1 << at).sum();
        Some(self.turn(&moves, hinted))
    }

    pub fn turn(&self, moves: &[Move], hinted: u8) -> Deed {
        Deed::Turn { base: self.base(), moves: share::pack_moves(moves), hinted }
    }

    /// The game without its deal.
    pub fn as_watched(&self) -> Shared {
        Shared::Watched(Header { seed: None, ..self.game.header().clone() }, self.game.history().clone().into())
    }

    /// The room's game, with the moves and the hints of a turn that a device is in the middle of.
    pub fn with_open_turn(&self, device: Option<Device>, own: Option<&Game>) -> Shared {
        let (mut game, made) = (self.game.clone(), self.game.settled_moves());
        let seats = device.map_or(Set::EMPTY, |device| self.seats.of(device) & self.cast().present());
        let is_own_turn = game.history().table().to_move().is_some_and(|seat| seats.contains(seat));
        if let Some(own) = own.filter(|own| is_own_turn && own.settled_moves() == made && self.leads_to(own)) {
            // They were made on this very position.
            own.history().moves().skip(made).for_each(|mv| _ = game.act(mv));
            add_hints(&mut game, tags::hinted_at(own.header()).into_iter().filter(|&at| at >= made));
        }
        game
    }

    /// Nothing, if the deed does not count.
    pub(super) fn take(&mut self, device: Device, deed: Deed) -> Option<()> {
        let (own, before) = (self.seats.of(device), self.seats.clone());
        match deed {
            _ if self.is_closed => return None,
            Deed::Claim(seats) => self.seats.claim(device, proposal::read_seats(&seats) & self.cast().people()),
            _ if own.is_empty() => return None,
            Deed::Turn { base, moves, hinted } if base == self.base() && self.may_move(device) => {
                self.play(&share::unpack_moves(&moves)?, hinted)?;
            }
            Deed::Say(word) => self.say(Word::read(&word)?, own)?,
            Deed::Set { key, value } => self.game.set_tag(Tag::new(&key, &value).filter(tags::is_setting)?),
            Deed::Grant { device: asker, seat, accept } => {
                self.seats.answer(device, (asker, Seat::from_index(seat.into())?), accept, self.cast().present())?;
            }
            Deed::Close => self.is_closed = true,
            Deed::Rematch(invitation) if self.is_over() => _ = self.rematch.get_or_insert(invitation),
            _ => return None,
        }
        self.log_moved_seats(&before);
        if !self.seats.of(device).is_empty() {
            self.driver = device;
        }
        Some(())
    }

    fn cast(&self) -> Cast {
        Cast::of(self.game.header())
    }

    fn to_move(&self) -> Option<Seat> {
        self.game.history().table().to_move().filter(|_| !proposal::has_ended(self.game.header()))
    }

    /// Whether a copy has all its moves, and has not missed a take-back.
    fn leads_to(&self, own: &Game) -> bool {
        take_back::count(own.header()) == take_back::count(self.game.header())
            && self.game.moves_in_common(own) == self.game.settled_moves()
    }

    fn may_move(&self, device: Device) -> bool {
        let own = self.seats.of(device);
        let is_allowed = |seat| own.contains(seat) || !own.is_empty() && self.cast().player(seat).is_bot();
        !self.is_closed && self.to_move().is_some_and(is_allowed)
    }

    fn play(&mut self, moves: &[Move], hinted: u8) -> Option<()> {
        let (mut game, made) = (self.game.clone(), self.game.settled_moves());
        moves.iter().try_for_each(|mv| game.act(mv)).ok().filter(|()| game.history().table().is_turn_complete())?;
        game.end_turn();
        add_hints(&mut game, (0..moves.len().min(8)).filter(|at| hinted >> at & 1 == 1).map(|at| made + at));
        (self.game, self.mark) = (game, marked(self.mark, moves.iter()));
        Some(())
    }

    fn say(&mut self, word: Word, by: Set<Seat>) -> Option<()> {
        if let Word::Ask(Topic::Back(to)) = word
            && (to >= self.game.settled_moves() || self.game.history().rewound(to).open_moves() > 0)
        {
            return None;
        }
        if let Some(to) = word.say(&mut self.game, by) {
            self.game = take_back::carried_out(&self.game, to);
            self.mark = mark_of(&self.game);
        }
        Some(())
    }

    fn log_moved_seats(&mut self, before: &Seats) {
        for seat in self.seats.held() {
            let Some(device) = self.seats.holder(seat).filter(|&now| before.holder(seat) != Some(now)) else {
                continue;
            };
            let (made, moved) = (self.game.settled_moves(), Set::of(seat));
            if !(before.seen_by(device) - moved).is_empty() {
                let opened = tags::opened_hands(self.game.header()).into_iter().chain([(made, seat)]);
                tags::opened(opened).into_iter().for_each(|tag| self.game.set_tag(tag));
            } else if before.holder(seat).is_some() {
                let mut note = Proposal::new(self.game.header(), Change::Moved(moved), moved);
                note.state = State::Carried(made);
                note.write_in(&mut self.game);
            }
        }
    }
}

fn add_hints(game: &mut Shared, more: impl Iterator<Item = usize>) {
    let known = tags::hinted_at(game.header());
    let more: Vec<usize> = more.filter(|at| !known.contains(at)).collect();
    let tag = tags::hinted(known.iter().chain(&more).copied()).filter(|_| !more.is_empty());
    tag.into_iter().for_each(|tag| game.set_tag(tag));
}
