//! What the review says of one turn.

use brass_bots::Grade;
use brass_worker::protocol::Mark;

use crate::coach::Idea;
use crate::command::Command;
use crate::game::Colour;
use crate::mode::{OpenGame, Overlay, ViewIntent};
use crate::scene::control::{Button, Control};
use crate::text::names::{self, pounds};
use crate::text::{List, Message, advice, coaching};
use crate::{message, t};

#[derive(Clone, Debug, PartialEq)]
pub struct TurnNotes {
    pub colour: Colour,
    pub heading: String,
    pub mark: Option<Mark>,
    pub verdict: String,
    /// The turn as played, and then any better one.
    pub sides: Vec<Side>,
    /// What the player had, and what everyone could expect.
    pub facts: Vec<String>,
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub words: Message,
    pub control: Control,
    /// What was wrong with it, or what it does.
    pub remarks: Vec<String>,
    /// While it is on the map, the replies to expect.
    pub replies: Vec<(Colour, String, Control)>,
}

impl TurnNotes {
    pub fn of(game: &OpenGame) -> Option<Self> {
        let Overlay::Graded { better: shown_side, step: shown_step, .. } = game.viewer().overlay()? else {
            return None;
        };
        let ((number, turn), cast) = (game.inspected()?, game.cast());
        let (seat, graded) = (turn.played.seat(), turn.graded.as_ref());
        let side = |better: bool| {
            let is_best = turn.mark().is_some_and(|mark| mark.grade == Grade::Best);
            let (first, replies) = turn.line(better).split_first().filter(|_| !(better && is_best))?;
            let control = |step| {
                let show = ViewIntent::Show(Overlay::Graded { turn: number, better, step });
                Control::chosen_if((better, step) == (shown_side, shown_step), show)
            };
            let reply = |(reply, step): (&Idea, usize)| {
                let words = t!("review-reply", name = cast.name(reply.seat()), moves = advice::turn(&reply.steps));
                (cast.colour(reply.seat()), words, control(step))
            };
            let flaws = graded.filter(|_| !better).map_or(&[][..], |graded| &graded.flaws);
            let remarks = match flaws {
                [] if better && !shown_side => Vec::new(),
                [] => advice::moves(first, cast).iter().map(Message::spoken).collect(),
                _ => flaws.iter().map(|&flaw| coaching::flaw(flaw, cast)).collect(),
            };
            let kind =
                [["played", "played"], ["preferred", "better"]][usize::from(better)][usize::from(turn.is_costly())];
            Some(Side {
                words: message!("review-side", side = kind, moves = advice::turn(&first.steps)),
                control: control(0),
                remarks,
                replies: replies.iter().zip(1..).filter(|_| better == shown_side).map(reply).collect(),
            })
        };
        let (player, hand) =
            (turn.played.before.player(seat), *game.turn().game()?.position_after(turn.after).hand(seat));
        let (money, income) = (pounds(player.money), pounds(player.income.level()));
        let cards = List::Commas.of(hand.cards().iter().copied().map(names::card));
        let means = t!("review-means", name = cast.name(seat), money = money, income = income, cards = cards);
        let task = game.findings()?.tasks(seat).iter().position(|task| task.after == turn.after);
        let retry = task.map(|place| Button::with_icon("hint", t!("review-retry"), Command::Practise(seat, place)));
        Some(Self {
            colour: cast.colour(seat),
            heading: super::heading(game, turn),
            mark: turn.mark(),
            verdict: turn.mark().map_or_else(|| t!("review-waiting"), coaching::mark),
            sides: [false, true].into_iter().filter_map(side).collect(),
            facts: [means].into_iter().chain(graded.map(|it| coaching::outlook(cast, &it.verdict.outlook))).collect(),
            buttons: retry
                .into_iter()
                .chain([Button::with_icon("scratch", t!("analyse"), Command::TryFrom(turn.after))])
                .collect(),
        })
    }
}
