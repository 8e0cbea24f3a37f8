//! The bar while the map is showing a player's network, a past move or a suggested one.

use brass_rules::{Location, Seat, Set};

use super::notice;
use super::parts::{Bar, Chip, Primary};
use crate::command::{Command, Dialog};
use crate::game::Character;
use crate::mode::{AdviceIntent, OpenGame, Overlay, ViewIntent};
use crate::scene::control::Control;
use crate::scene::review;
use crate::text::{List, Message, advice, coaching, names, scores, story};
use crate::turn::TurnIntent;
use crate::{message, t};

pub fn bar(game: &OpenGame, overlay: Overlay) -> Bar {
    let bar = match overlay {
        Overlay::Network(seat) => network(game, seat),
        Overlay::Move(entry) => past_move(game, entry).unwrap_or_default(),
        Overlay::Start => Bar { message: message!("replay-start"), ..Bar::default() },
        Overlay::Hint(rank) => hint(game, rank),
        // The review has a screen of its own.
        Overlay::Graded { .. } => Bar::default(),
    };
    let described = game.turn().notice().and_then(|notice| notice::description(notice, game));
    Bar { message: described.unwrap_or(bar.message), cancel: Some(ViewIntent::CloseOverlay.into()), ..bar }
}

fn network(game: &OpenGame, seat: Seat) -> Bar {
    let (turn, table, name, player) = (game.turn(), game.table(), game.cast().name(seat), game.cast().player(seat));
    let mut chips = vec![
        Chip::button("mat", t!("mat-of", name = name), Dialog::Mat(seat)),
        Chip::button("income", t!("income-track"), Dialog::Income),
    ];
    if !turn.is_over() && turn.local_seats().contains(seat) && turn.hand().is_none_or(|(shown, _)| shown != seat) {
        chips.push(Chip::button("cards", t!("hand-of", name = name), Dialog::ConfirmPeek(seat)));
    }
    if game.can_hide_hand() && turn.hand().is_some_and(|(shown, _)| shown == seat) {
        chips.push(Chip::button("cards", t!("hide-hand"), TurnIntent::Hide));
    }
    let points = if !turn.is_over() && game.shows_projection() {
        scores::projection(table, seat)
    } else {
        t!("network-scored", vp = table.player(seat).vp)
    };
    let level = player.is_bot().then(|| t!("as-sentence", line = names::player(player)));
    let manner = Character::of(player).map(names::manner);
    let towns = Set::<Location>::ALL.filter(|town| table.board().network(seat).contains(town)).len();
    Bar {
        colour: Some(game.cast().colour(seat)),
        message: Message::new(
            t!("network", name = name, count = towns),
            List::Sentences.of([points].into_iter().chain(level).chain(manner)),
        ),
        chips,
        ..Bar::default()
    }
}

fn past_move(game: &OpenGame, index: usize) -> Option<Bar> {
    let entry = game.history().entries().get(index)?;
    let message = story::moved(game.cast(), entry, entry.mv.as_ref()?);
    let graded =
        game.findings().and_then(|findings| findings.turn_at(index)).and_then(|(at, it)| Some((at, it.mark()?)));
    let chips = Vec::from_iter(
        graded.map(|(turn, mark)| Chip::button("hint", coaching::mark(mark), ViewIntent::Inspect(turn))),
    );
    Some(Bar { colour: Some(game.cast().colour(entry.seat)), message, chips, ..Bar::default() })
}

fn choice(text: Message, is_shown: bool, command: impl Into<Command>) -> Chip {
    Chip { text, control: Some(Control::chosen_if(is_shown, command)), ..Chip::default() }
}

fn hint(game: &OpenGame, shown: usize) -> Bar {
    let bar = Bar { colour: game.table().to_move().map(|seat| game.cast().colour(seat)), ..Bar::default() };
    let ranked = |rank: usize, gap: usize| {
        let body = if rank == 0 { String::new() } else { t!("hint-gap", vp = gap) };
        choice(Message::new(t!("hint-rank", rank = rank + 1), body), rank == shown, AdviceIntent::Hint(rank))
    };
    match game.advice() {
        // The first choice is there at once, for the keyboard to wait on.
        None => Bar { message: message!("hint-thinking"), chips: vec![ranked(0, 0)], ..bar },
        Some(&Err(fault)) => Bar {
            message: Message::new(t!("hint-failed"), review::fault(fault)),
            primary: Some(Primary::new(AdviceIntent::Hint(0), t!("try-again"))),
            ..bar
        },
        Some(Ok(advice)) => Bar {
            message: game.idea().map(|idea| advice::hint(idea, game.cast())).unwrap_or_default(),
            chips: advice.hints.iter().enumerate().map(|(rank, hint)| ranked(rank, hint.gap)).collect(),
            primary: Some(Primary::new(AdviceIntent::Follow, t!("hint-follow"))),
            ..bar
        },
    }
}
