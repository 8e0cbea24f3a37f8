//! Which reason to give for a tap that names no place, when every place fails. The rules judge each place.

use brass_rules::{ActionKind, Card, Draft, Id, Industry, Pick, Refusal, Route, Space};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// It is true of the place or the tile that it names.
    Here(Refusal),
    /// No place gets any further than the one that it names.
    Everywhere(Refusal),
    /// The same, of the routes on which a second rail could get its beer.
    WithBeer(Refusal),
}

impl Obstacle {
    pub fn refusal(self) -> Refusal {
        let (Self::Here(refusal) | Self::Everywhere(refusal) | Self::WithBeer(refusal)) = self;
        refusal
    }

    /// `draft` is an empty one. Of all the sites, it names the rule that the player can best do something about.
    pub(super) fn to_building(draft: &Draft, card: Option<Card>, industry: Option<Industry>) -> Option<Self> {
        use Refusal::*;
        let industries = Industry::all().filter(|&it| industry.is_none_or(|wanted| wanted == it));
        let sites = industries.flat_map(|industry| Space::accepting(industry).iter().map(move |it| (industry, it)));
        let misses = sites.filter_map(|(industry, space)| {
            let opening = [Pick::Action(ActionKind::Build)].into_iter().chain(card.map(Pick::Card));
            let picks: Vec<Pick> = opening.chain([Pick::Industry(industry), Pick::Space(space)]).collect();
            let refusal = draft.pick_all(&picks, &mut |_, _| {}).err()?;
            let is_vacant = draft.table().board().tile(space).is_none();
            Some(match refusal {
                TooDear { price, .. } => ((9, -price), Self::Everywhere(refusal)),
                NoCoal(_) => ((8, 0), Self::Everywhere(refusal)),
                TileOutOfEra(..) if is_vacant => ((7, 0), Self::Here(refusal)),
                OneTileInTown(_) => ((6, 0), Self::Here(refusal)),
                StackEmpty(_) if is_vacant => ((5, 0), Self::Here(refusal)),
                OverbuildOtherIndustry(..)
                | OverbuildRival(_)
                | OverbuildNotHigher { .. }
                | OverbuildWhileStocked(_) => ((4, 0), Self::Everywhere(refusal)),
                TileOutOfEra(..) | StackEmpty(_) => ((3, 0), Self::Here(refusal)),
                NotInNetwork(_) | OffBoardOverbuild => ((2, 0), Self::Everywhere(refusal)),
                NoCard(_, town) if !town.is_farm() => ((1, 0), Self::Everywhere(refusal)),
                _ => ((0, 0), Self::Here(refusal)),
            })
        });
        misses.max_by_key(|&(rank, _)| rank).map(|(_, obstacle)| obstacle)
    }

    /// `opening` leads `draft` up to the choice of a route, which the rules have refused as a whole.
    pub(super) fn to_linking(draft: &Draft, opening: Option<Pick>, refusal: Refusal) -> Self {
        let price = |route| {
            let picks: Vec<Pick> = opening.into_iter().chain([Pick::Route(route)]).collect();
            draft.pick_all(&picks, &mut |_, _| {}).err().filter(|refusal| matches!(refusal, Refusal::TooDear { .. }))
        };
        Self::Everywhere(Route::all().filter_map(price).min().unwrap_or(refusal))
    }
}
