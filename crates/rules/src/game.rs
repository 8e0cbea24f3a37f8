//! A game: a header, a deal and its moves.

use crate::{Deal, Header, History, Move, Position, Refusal, Table, Tag, View};

/// A game in progress or finished. Every position in it follows from the deal and the moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    header: Header,
    history: History,
    position: Position,
    /// The position before each move of the turn that is still open.
    undo: Vec<Position>,
}

impl Game {
    /// A game after setup, if the header names as many players as the deal is for.
    pub fn new(header: Header, deal: &Deal) -> Option<Self> {
        let position = Position::new(deal);
        (header.players.len() == position.table.player_count.get()).then(|| Self {
            header,
            history: History::new(position.table),
            position,
            undo: Vec::new(),
        })
    }

    /// The names, the seed and the tags.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// Sets one of the header's tags.
    pub fn set_tag(&mut self, tag: Tag) {
        self.header.set_tag(tag);
    }

    /// Removes the header's tags with this key.
    pub fn remove_tag(&mut self, key: &str) {
        self.header.tags.retain(|tag| tag.key() != key);
    }

    /// The deal.
    pub fn deal(&self) -> &Deal {
        &self.position.deal
    }

    /// The moves, and what came of them.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What everyone can see now.
    pub fn table(&self) -> &Table {
        &self.position.table
    }

    /// What the player to move can see, unless the game is over.
    pub fn view(&self) -> Option<View> {
        self.table().to_move().map(|seat| self.position.view(seat))
    }

    /// Makes a move, which can be undone until the turn is ended. A refused move changes nothing.
    pub fn act(&mut self, mv: &Move) -> Result<(), Refusal> {
        let next = self.position.act(mv, &mut |_, _| {})?;
        self.history.act(mv)?;
        self.undo.push(std::mem::replace(&mut self.position, next));
        Ok(())
    }

    /// Takes back the last move of the open turn, and gives it.
    pub fn undo(&mut self) -> Option<Move> {
        self.position = self.undo.pop()?;
        self.history.pop()?.mv
    }

    /// Ends the turn, if it is complete: draws cards, and closes the round or the era if they are due.
    pub fn end_turn(&mut self) {
        if self.table().is_turn_complete() {
            self.position = self.position.end_turn(&mut |_, _| {});
            self.history.end_turn();
            self.undo.clear();
        }
    }

    /// Makes a move as a record does: if it completes the turn, the turn is ended.
    pub fn play(&mut self, mv: &Move) -> Result<(), Refusal> {
        self.act(mv)?;
        self.end_turn();
        Ok(())
    }

    /// Takes back the ending of the last turn, if no move has followed it. Its moves stay made, and
    /// can be undone again.
    pub fn reopen_turn(&mut self) {
        let mut moves = self.history.moves();
        if let Some(last) = moves.next_back() {
            let mut game = self.rewound(moves.count());
            game.act(last).expect("a game's own moves replay");
            *self = game;
        }
    }

    /// The position after the first `moves` moves, with every complete turn ended.
    pub fn position_after(&self, moves: usize) -> Position {
        let mut position = Position::new(self.deal());
        self.history.moves().take(moves).for_each(|mv| position.play(mv).expect("a game's own moves replay"));
        position
    }

    /// The game as it stood after its first `moves` moves, with every complete turn ended.
    pub fn rewound(&self, moves: usize) -> Self {
        let position = Position::new(self.deal());
        let mut game =
            Self { header: self.header.clone(), history: History::new(position.table), position, undo: Vec::new() };
        for mv in self.history.moves().take(moves) {
            game.play(mv).expect("a game's own moves replay");
        }
        game
    }
}
