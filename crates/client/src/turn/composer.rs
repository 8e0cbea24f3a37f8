//! What each tap means, given the taps before it.
//!
//! A target is lit only if [`Composer::tap`] accepts it, so nothing lit can be refused.

use brass_rules::{
    Action, ActionKind, Industry, Money, Move, Pick, Question, Refusal, Route, Source, Space, Stall, View,
};

use super::plan::{Choices, Plan};
use super::{Obstacle, Target};

/// What the bar asks in place of the plan's own next question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// Another answer for this step.
    Step(usize),
    /// A further rail, development or sale.
    More,
    /// Another card.
    Discard,
}

/// The halves of a building site that the player chose, as opposed to those that were forced.
#[derive(Clone, Copy, Debug, Default)]
struct Site {
    industry: Option<Industry>,
    space: Option<Space>,
}

impl Site {
    fn picks(self) -> Vec<Pick> {
        self.industry.map(Pick::Industry).into_iter().chain(self.space.map(Pick::Space)).collect()
    }
}

/// A move in the making, as the player sees it.
#[derive(Clone, Debug)]
pub struct Composer {
    view: View,
    choices: Choices,
    site: Site,
    plan: Plan,
    focus: Option<Focus>,
    /// The first step of the sale whose choices are shown, if not the last sale.
    unfolded: Option<usize>,
}

impl Composer {
    pub fn new(view: View) -> Result<Self, Refusal> {
        Self::from_choices(view, Choices::default(), Site::default())
    }

    /// With every choice of a move made.
    pub(super) fn of_move(view: View, mv: &Move) -> Result<Self, Refusal> {
        let (mut choices, mut site) = (Choices::default(), Site::default());
        for pick in view.table().picks(mv)? {
            match pick {
                Pick::Action(action) => choices.action = Some(action),
                Pick::Card(card) => {
                    let mut slots = view.hand().cards().iter().zip(0..);
                    let slot = slots.find(|&(&held, slot)| held == card && !choices.slots.contains(&slot));
                    choices.slots.push(slot.ok_or(Refusal::NotInHand(card))?.1);
                }
                _ => choices.firm.push(pick),
            }
        }
        if let Move::Act(Action::Build(build), _) = mv {
            site = Site { industry: Some(build.industry), space: Some(build.space) };
        }
        Self::from_choices(view, choices, site)
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn action(&self) -> Option<ActionKind> {
        self.choices.action
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn focus(&self) -> Option<Focus> {
        self.focus
    }

    /// All that the draft pays out.
    pub fn price(&self) -> Money {
        let seat = self.view.seat();
        self.plan.draft.table().player(seat).spent - self.view.table().player(seat).spent
    }

    /// Whether nothing has been chosen, and nothing is being asked.
    pub fn is_idle(&self) -> bool {
        self.plan.question() == Some(Question::Action) && self.plan.slots.is_empty()
    }

    /// The first step of the part whose choices are shown.
    pub fn unfolded(&self) -> Option<usize> {
        self.unfolded.filter(|&step| self.plan.parts().any(|part| part == step)).or(self.plan.parts().last())
    }

    /// Whether a target is part of the move, or the present answer to the step being changed.
    pub fn has_chosen(&self, target: Target) -> bool {
        match (target, self.focus) {
            (Target::Action(action), _) => self.action() == Some(action),
            (Target::Card(slot), _) => self.plan.slots.contains(&slot),
            (_, Some(Focus::Step(step))) => self.answer_to(step, target) == Ok(self.plan.steps[step].pick),
            // A stack that has been developed once still offers its next tile.
            (Target::Stack(_), _) if self.action() != Some(ActionKind::Build) => false,
            _ => self.plan.steps.iter().any(|step| Some(step.pick) == as_pick(target)),
        }
    }

    /// The composer after a tap, or why the tap leads nowhere.
    pub fn tap(&self, target: Target) -> Result<Self, Refusal> {
        self.interpret(target).map_err(|refusal| self.for_whole_action(refusal))
    }

    /// What to tell of a refused tap.
    pub fn obstacle(&self, target: Target, refusal: Refusal) -> Obstacle {
        let Ok(empty) = self.view.draft() else { return Obstacle::Here(refusal) };
        let card = |slot: &usize| self.view.hand().cards().get(*slot).copied();
        let (held, unsited) = (self.choices.slots.first().and_then(card), self.site.space.is_none());
        let obstacle = match (target, self.action()) {
            _ if refusal == Refusal::ShortfallFirst => None,
            (Target::Action(ActionKind::Build), _) => Obstacle::to_building(&empty, held, None),
            (Target::Action(ActionKind::Link), _) => {
                Some(Obstacle::to_linking(&empty, Some(Pick::Action(ActionKind::Link)), refusal))
            }
            (Target::More, Some(ActionKind::Link)) => match Obstacle::to_linking(&self.plan.draft, None, refusal) {
                Obstacle::Everywhere(nearest @ Refusal::NoCoalForRail(_)) => Some(Obstacle::WithBeer(nearest)),
                other => Some(Obstacle::Everywhere(self.for_whole_action(other.refusal()))),
            },
            _ if matches!(self.focus, Some(Focus::Step(_))) && !matches!(target, Target::Card(_)) => None,
            (Target::Stack(industry), None | Some(ActionKind::Build)) if unsited => {
                Obstacle::to_building(&empty, held, Some(industry))
            }
            (Target::Card(slot), Some(ActionKind::Build)) if unsited => {
                Obstacle::to_building(&empty, card(&slot), self.site.industry)
            }
            _ => None,
        };
        obstacle.unwrap_or(Obstacle::Here(refusal))
    }

    /// The rules price a second rail or development alone. A player thinks of the whole action.
    fn for_whole_action(&self, refusal: Refusal) -> Refusal {
        let purse = self.view.table().player(self.view.seat()).money;
        match refusal {
            Refusal::TooDear { price, cash } => Refusal::TooDear { price: price + purse - cash, cash: purse },
            other => other,
        }
    }

    /// The step whose cube or barrel a tap on this tile would choose, unless the tap means something else.
    pub fn source_step(&self, space: Space) -> Option<usize> {
        let resource =
            self.view.table().board().tile(space).filter(|tile| tile.stock > 0)?.kind.industry().produces()?;
        let (pick, shown) = (Pick::Source(Source::Tile(space)), self.unfolded().unwrap_or(0));
        let steps = self.plan.steps.iter().enumerate();
        let wanting =
            steps.filter(|(_, it)| matches!(it.question, Some(Question::Source(need)) if need.resource == resource));
        let (step, _) = wanting.max_by_key(|&(index, step)| {
            let is_shown = self.action() != Some(ActionKind::Sell)
                || (shown..shown + self.plan.part(shown).len()).contains(&index);
            (step.options.contains(pick), is_shown, step.pick != pick, step.by_default)
        })?;
        self.tap_space(space).is_err().then_some(step)
    }

    fn interpret(&self, target: Target) -> Result<Self, Refusal> {
        let steps = self.plan.steps.len();
        match (target, self.focus) {
            (Target::Action(action), _) => self.switch_action(action),
            (Target::Card(slot), _) if slot < self.view.hand().cards().len() => self.toggle_card(slot),
            (Target::Step(step), _) if step < steps => Ok(self.focused(Some(Focus::Step(step)))),
            (Target::Unfold(step), _) => Ok(Self { unfolded: Some(step), ..self.focused(None) }),
            (Target::Drop(step), _) if step < steps => self.drop_part(step),
            (Target::Discard, _) => Ok(self.focused(Some(Focus::Discard))),
            (Target::More, _) => self.plan.draft.onward().map(|_| self.focused(Some(Focus::More))),
            (_, Some(Focus::Step(step))) => self.revise(step, self.answer_to(step, target)?),
            (Target::Stack(industry), _) => self.tap_stack(industry),
            (Target::Space(space), _) => match self.source_step(space) {
                Some(step) => self.revise(step, Pick::Source(Source::Tile(space))),
                None => self.tap_space(space),
            },
            (Target::Route(route), _) => self.tap_route(route),
            (Target::Stall(stall), _) => self.tap_stall(stall),
            _ => Err(Refusal::OutOfPlace),
        }
    }

    pub fn focused(&self, focus: Option<Focus>) -> Self {
        Self { focus, ..self.clone() }
    }

    fn from_choices(view: View, choices: Choices, site: Site) -> Result<Self, Refusal> {
        Ok(Self { plan: Plan::new(&view, &choices)?, view, choices, site, focus: None, unfolded: None })
    }

    fn with(&self, choices: Choices) -> Result<Self, Refusal> {
        Self::from_choices(self.view, choices, self.site)
    }

    fn with_picks(&self, firm: Vec<Pick>, later: Vec<Pick>) -> Result<Self, Refusal> {
        self.with(Choices { firm, later, ..self.choices.clone() })
    }

    /// Starts an action afresh. The card that was chosen stays chosen.
    fn start(&self, action: Option<ActionKind>, firm: Vec<Pick>) -> Result<Self, Refusal> {
        let slots = self.choices.slots.iter().copied().take(1).collect();
        Self::from_choices(self.view, Choices { action, slots, firm, later: Vec::new() }, Site::default())
    }

    fn build(&self, site: Site) -> Result<Self, Refusal> {
        Ok(Self { site, ..self.start(Some(ActionKind::Build), site.picks())? })
    }

    fn switch_action(&self, action: ActionKind) -> Result<Self, Refusal> {
        let switched = self.start((self.action() != Some(action)).then_some(action), Vec::new())?;
        // From selling a tile to overbuilding it, or from building a tile to developing it.
        let carried = match (self.action(), action) {
            (Some(ActionKind::Build), ActionKind::Develop) => self.site.industry.map(Target::Stack),
            (Some(ActionKind::Sell), ActionKind::Build) => match self.plan.picks(..).first() {
                Some(&Pick::Space(space)) => Some(Target::Space(space)),
                _ => None,
            },
            _ => None,
        };
        let carried = carried.filter(|&target| !switched.has_chosen(target) && switched.plan.parts().count() == 0);
        Ok(carried.and_then(|target| switched.tap(target).ok()).unwrap_or(switched))
    }

    fn toggle_card(&self, slot: usize) -> Result<Self, Refusal> {
        let mut choices = self.choices.clone();
        let scouting = self.action() == Some(ActionKind::Scout);
        if self.action() == Some(ActionKind::Build) {
            // What the old card forced must not bind the new one.
            let is_source = |pick: &Pick| matches!(pick, Pick::Source(_));
            choices.later = choices.firm.iter().chain(&choices.later).copied().filter(is_source).collect();
            choices.firm = self.site.picks();
        }
        if !choices.slots.contains(&slot) || self.focus == Some(Focus::Discard) && !scouting {
            if !scouting {
                choices.slots.clear();
            }
            choices.slots.push(slot);
        } else {
            choices.slots.retain(|&other| other != slot);
        }
        match self.with(choices.clone()) {
            // The card would be used all the same, so it stays the player's own choice.
            Ok(next) if !choices.slots.contains(&slot) && next.plan.slots.contains(&slot) => Ok(self.focused(None)),
            Ok(next) => Ok(Self { unfolded: self.unfolded, ..next }),
            // Having started from one card, a player who taps another that does not fit has changed their mind.
            Err(_) if self.action() == Some(ActionKind::Build) && !self.choices.slots.is_empty() => {
                Self::from_choices(self.view, Choices { slots: vec![slot], ..Choices::default() }, Site::default())
            }
            refused => refused,
        }
    }

    fn tap_stack(&self, industry: Industry) -> Result<Self, Refusal> {
        match self.action() {
            None | Some(ActionKind::Build) => {
                self.build(Site { industry: toggled(self.site.industry, industry), ..self.site })
            }
            Some(_) => self.extend(Pick::Industry(industry)),
        }
    }

    fn tap_space(&self, space: Space) -> Result<Self, Refusal> {
        let pick = Pick::Space(space);
        match (self.action(), self.plan.question()) {
            (None, Some(Question::Action)) => self.start_from_space(space),
            (None, _) => self.with_picks(if self.choices.firm == [pick] { Vec::new() } else { vec![pick] }, Vec::new()),
            (Some(ActionKind::Build), _) => self.build(Site { space: toggled(self.site.space, space), ..self.site }),
            (Some(ActionKind::Sell), question) => match self.part_with(pick) {
                Some(part) => self.drop_part(part),
                None if matches!(question, Some(Question::Buyer(_))) => self.revise(self.plan.steps.len() - 1, pick),
                None => self.extend(pick),
            },
            _ => Err(Refusal::OutOfPlace),
        }
    }

    /// A tap on one's own unsold ware sells it, unless a card has lit it for an overbuild.
    fn start_from_space(&self, space: Space) -> Result<Self, Refusal> {
        let build = self.build(Site { industry: None, space: Some(space) });
        match self.start(Some(ActionKind::Sell), vec![Pick::Space(space)]) {
            Err(Refusal::NotYourTile(_) | Refusal::NotForSale(_) | Refusal::AlreadySold(_)) => build,
            _ if build.is_ok() && !self.choices.slots.is_empty() => build,
            sale => sale,
        }
    }

    fn tap_route(&self, route: Route) -> Result<Self, Refusal> {
        let pick = Pick::Route(route);
        match (self.action(), self.part_with(pick), self.plan.parts().last()) {
            (None, ..) => self.start(Some(ActionKind::Link), vec![pick]),
            (_, Some(part), _) => self.drop_part(part),
            // With no further link to be had, another route takes the place of the last one.
            (Some(ActionKind::Link), _, Some(last)) if self.plan.draft.onward().is_err() => {
                self.with_picks([self.plan.picks(..last), vec![pick]].concat(), Vec::new())
            }
            _ => self.extend(pick),
        }
    }

    fn tap_stall(&self, stall: Stall) -> Result<Self, Refusal> {
        match (self.plan.question(), self.unfolded()) {
            (Some(Question::Buyer(_)), _) => self.extend(Pick::Stall(stall)),
            (_, Some(sale)) if self.action() == Some(ActionKind::Sell) => self.revise(sale + 1, Pick::Stall(stall)),
            _ => Err(Refusal::OutOfPlace),
        }
    }

    fn extend(&self, pick: Pick) -> Result<Self, Refusal> {
        self.with_picks([self.plan.picks(..), vec![pick]].concat(), self.plan.waiting.clone())
    }

    fn revise(&self, step: usize, pick: Pick) -> Result<Self, Refusal> {
        let later = self.plan.kept_from(step + 1);
        let revised = self.with_picks([self.plan.picks(..step), vec![pick]].concat(), later)?;
        Ok(Self { unfolded: self.unfolded, ..revised })
    }

    fn drop_part(&self, first: usize) -> Result<Self, Refusal> {
        let after = first + self.plan.part(first).len();
        self.with_picks(self.plan.picks(..first), self.plan.kept_from(after))
    }

    fn part_with(&self, pick: Pick) -> Option<usize> {
        self.plan.parts().find(|&part| self.plan.steps[part].pick == pick)
    }

    /// On the map, a source is tapped by way of its tile or its merchant.
    fn answer_to(&self, step: usize, target: Target) -> Result<Pick, Refusal> {
        match (self.plan.steps[step].question, target) {
            (Some(Question::Source(_)), Target::Space(space)) => Ok(Pick::Source(Source::Tile(space))),
            (Some(Question::Source(need)), Target::Stall(stall)) if need.buyer == Some(stall) => {
                Ok(Pick::Source(Source::Merchant))
            }
            _ => as_pick(target).ok_or(Refusal::OutOfPlace),
        }
    }
}

fn as_pick(target: Target) -> Option<Pick> {
    match target {
        Target::Stack(industry) => Some(Pick::Industry(industry)),
        Target::Space(space) => Some(Pick::Space(space)),
        Target::Route(route) => Some(Pick::Route(route)),
        Target::Stall(stall) => Some(Pick::Stall(stall)),
        Target::Source(source) => Some(Pick::Source(source)),
        _ => None,
    }
}

/// A second tap on a choice takes it back.
fn toggled<T: PartialEq>(chosen: Option<T>, tapped: T) -> Option<T> {
    Some(tapped).filter(|tapped| chosen.as_ref() != Some(tapped))
}
