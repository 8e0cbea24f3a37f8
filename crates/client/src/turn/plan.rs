//! Turns what a player has chosen into as much of a move as follows from it.

use std::collections::VecDeque;
use std::mem::discriminant;

use brass_rules::{ActionKind, Draft, Event, Options, Pick, Question, Refusal, Space, Table, View};

use super::defaults;

/// What a player has chosen so far.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub action: Option<ActionKind>,
    /// Places in the hand.
    pub slots: Vec<usize>,
    /// The action's first picks, with no gaps. They must all be legal.
    pub firm: Vec<Pick>,
    /// Picks that came after one that has since changed. Each is kept if it still fits.
    pub later: Vec<Pick>,
}

/// One pick within the action, whoever made it.
#[derive(Clone, Debug)]
pub struct Step {
    pub pick: Pick,
    /// The question that it answered. A further rail, development or sale answers none.
    pub question: Option<Question>,
    /// Everything that could have been picked instead, itself included.
    pub options: Options,
    /// It is a source that the player left as it was preselected.
    pub by_default: bool,
    /// The table just before it.
    pub before: Table,
    pub events: Vec<Event>,
}

impl Step {
    /// Whether it begins a rail, a development or a sale.
    pub fn begins_part(&self) -> bool {
        matches!(self.question, None | Some(Question::Route | Question::Development | Question::Ware))
    }

    pub fn has_alternatives(&self) -> bool {
        self.options.iter().nth(1).is_some()
    }
}

/// The choices, with forced picks and defaults filled in up to the next real question.
#[derive(Clone, Debug)]
pub struct Plan {
    pub draft: Draft,
    pub steps: Vec<Step>,
    /// The places in the hand that will be used up, a default included.
    pub slots: Vec<usize>,
    /// All that the move does so far.
    pub events: Vec<Event>,
    /// Later picks that wait behind the open question.
    pub waiting: Vec<Pick>,
}

impl Plan {
    pub fn new(view: &View, choices: &Choices) -> Result<Self, Refusal> {
        let cards = choices.slots.iter().filter_map(|&slot| view.hand().cards().get(slot).copied().map(Pick::Card));
        let opening: Vec<Pick> = choices.action.map(Pick::Action).into_iter().chain(cards).collect();
        let empty = view.draft()?;
        // Judged together, so that a refusal is about the very thing that was tapped.
        empty.pick_all(&[&opening[..], &choices.firm].concat(), &mut |_, _| {})?;

        let mut events = Vec::new();
        let draft = empty.pick_all(&opening, &mut |event, _| events.push(event))?;
        let mut plan = Self { draft, steps: Vec::new(), slots: choices.slots.clone(), events, waiting: Vec::new() };
        choices.firm.iter().try_for_each(|&pick| plan.take(pick))?;

        let mut later = VecDeque::from(choices.later.clone());
        while let Some(pick) = plan.next_pick(&mut later) {
            plan.take(pick)?;
        }
        plan.waiting = later.into();
        if choices.action != Some(ActionKind::Scout) {
            plan.preselect_card(view)?;
        }
        Ok(plan)
    }

    /// The open question about the action itself, its cards aside.
    pub fn question(&self) -> Option<Question> {
        self.draft.question().filter(|&question| question != Question::Card)
    }

    /// The first space that the action names.
    pub fn space(&self) -> Option<Space> {
        self.steps.iter().find_map(|step| if let Pick::Space(space) = step.pick { Some(space) } else { None })
    }

    pub fn picks(&self, steps: impl std::slice::SliceIndex<[Step], Output = [Step]>) -> Vec<Pick> {
        self.steps.get(steps).unwrap_or_default().iter().map(|step| step.pick).collect()
    }

    /// What should outlast a change to the steps before `first`. A preselection is made afresh.
    pub fn kept_from(&self, first: usize) -> Vec<Pick> {
        let parts = self.steps.get(first..).unwrap_or_default().chunk_by(|_, next| !next.begins_part());
        let kept = parts.flat_map(|part| {
            // Sources are matched up by their order, so one that was chosen keeps its neighbours.
            let any_chosen = part.iter().any(|step| matches!(step.pick, Pick::Source(_)) && !step.by_default);
            part.iter().filter(move |step| any_chosen || !step.by_default)
        });
        kept.map(|step| step.pick).chain(self.waiting.iter().copied()).collect()
    }

    /// The steps of the part that begins at this one.
    pub fn part(&self, first: usize) -> &[Step] {
        let steps = self.steps.get(first..).unwrap_or_default();
        &steps[..steps.iter().skip(1).position(Step::begins_part).map_or(steps.len(), |next| next + 1)]
    }

    /// The first step of each rail, development or sale.
    pub fn parts(&self) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(|&index| self.steps[index].begins_part())
    }

    fn take(&mut self, pick: Pick) -> Result<(), Refusal> {
        let (question, options, mut events) = (self.question(), self.draft.onward()?, Vec::new());
        let before = *self.draft.table();
        self.draft = self.draft.pick_all(&[pick], &mut |event, _| events.push(event))?;
        self.events.extend(&events);
        let preselected = defaults::source(&before, options.sources).map(Pick::Source);
        self.steps.push(Step { by_default: preselected == Some(pick), pick, question, options, before, events });
        Ok(())
    }

    fn next_pick(&self, later: &mut VecDeque<Pick>) -> Option<Pick> {
        let question = self.question();
        if question == Some(Question::Action) {
            return None;
        }
        let options = self.draft.onward().unwrap_or_default();
        let Some(question) = question else {
            return std::iter::from_fn(|| later.pop_front()).find(|&pick| options.contains(pick));
        };
        let first = options.iter().next()?;
        let answers = later.front().is_some_and(|pick| discriminant(pick) == discriminant(&first));
        let kept = answers.then(|| later.pop_front()).flatten().filter(|&pick| options.contains(pick));
        kept.or_else(|| match question {
            Question::Source(_) => defaults::source(self.draft.table(), options.sources).map(Pick::Source),
            Question::Site => options.industries.sole().map(Pick::Industry).or(options.spaces.sole().map(Pick::Space)),
            _ => options.iter().nth(1).is_none().then_some(first),
        })
    }

    fn preselect_card(&mut self, view: &View) -> Result<(), Refusal> {
        if self.draft.question() == Some(Question::Card)
            && let Some(card) = defaults::card(view, self.draft.options().cards)
        {
            self.draft = self.draft.pick(Pick::Card(card))?;
            self.slots.extend(view.hand().cards().iter().position(|&held| held == card));
        }
        Ok(())
    }
}
