//! One legal move as bits. It decodes without a position, and replay then checks it.

use super::bits::{Reader, Writer};
use crate::{Action, Build, Development, Industry, Link, Move, Rail, Resource, Sale, Source, Sources, Space};

/// How many forms a move has. Their numbers are those in `write` and `read`.
const FORMS: usize = 11;

pub(super) fn write(bits: &mut Writer, mv: &Move) {
    let mut form = |form| bits.below(form, FORMS);
    match mv {
        Move::Act(Action::Build(build), _) => {
            form(0);
            bits.id(build.industry);
            bits.among(build.space, Space::accepting(build.industry));
            write_sources(bits, Resource::Coal, &build.coal);
            write_sources(bits, Resource::Iron, &build.iron);
        }
        Move::Act(Action::Sell(sales), _) => {
            form(1);
            for (sale, number) in sales.iter().zip(1..) {
                write_sale(bits, sale);
                bits.flag(number < sales.len());
            }
        }
        Move::Act(Action::Link(Link::Canal(route)), _) => {
            form(2);
            bits.id(*route);
        }
        Move::Act(Action::Link(Link::TwoRails(first, second, beer)), _) => {
            form(3);
            write_rail(bits, *first);
            write_rail(bits, *second);
            write_source(bits, Resource::Beer, *beer);
        }
        Move::Act(Action::Link(Link::Rail(rail)), _) => {
            form(4);
            write_rail(bits, *rail);
        }
        Move::Act(Action::Develop(first, second), _) => {
            form(if second.is_some() { 5 } else { 6 });
            for development in std::iter::once(first).chain(second) {
                bits.id(development.industry);
                write_source(bits, Resource::Iron, development.iron);
            }
        }
        Move::Act(Action::Loan, _) => form(7),
        Move::Act(Action::Pass, _) => form(8),
        Move::Scout(_) => form(9),
        Move::Liquidate(space) => {
            form(10);
            bits.id(*space);
        }
    }
    mv.cards().iter().for_each(|&card| bits.id(card));
}

pub(super) fn read(bits: &mut Reader) -> Option<Move> {
    let action = match bits.below(FORMS)? {
        0 => {
            let industry = bits.id()?;
            let space = bits.among(Space::accepting(industry))?;
            Action::Build(Build {
                industry,
                space,
                coal: read_sources(bits, Resource::Coal)?,
                iron: read_sources(bits, Resource::Iron)?,
            })
        }
        1 => {
            let mut sales = vec![read_sale(bits)?];
            while bits.flag()? {
                sales.push(read_sale(bits)?);
            }
            Action::Sell(sales)
        }
        2 => Action::Link(Link::Canal(bits.id()?)),
        3 => Action::Link(Link::TwoRails(read_rail(bits)?, read_rail(bits)?, read_source(bits, Resource::Beer)?)),
        4 => Action::Link(Link::Rail(read_rail(bits)?)),
        5 => Action::Develop(read_development(bits)?, Some(read_development(bits)?)),
        6 => Action::Develop(read_development(bits)?, None),
        7 => Action::Loan,
        8 => Action::Pass,
        9 => return Some(Move::Scout([bits.id()?, bits.id()?, bits.id()?].into())),
        _ => return Some(Move::Liquidate(bits.id()?)),
    };
    Some(Move::Act(action, bits.id()?))
}

fn write_sale(bits: &mut Writer, sale: &Sale) {
    bits.id(sale.space);
    bits.id(sale.to);
    write_sources(bits, Resource::Beer, &sale.beer);
    bits.flag(sale.bonus.is_some());
    sale.bonus.into_iter().for_each(|industry| bits.id(industry));
}

fn read_sale(bits: &mut Reader) -> Option<Sale> {
    let (space, to, beer) = (bits.id()?, bits.id()?, read_sources(bits, Resource::Beer)?);
    let bonus: Option<Industry> = if bits.flag()? { Some(bits.id()?) } else { None };
    Some(Sale { space, to, beer, bonus })
}

fn write_rail(bits: &mut Writer, rail: Rail) {
    bits.id(rail.route);
    write_source(bits, Resource::Coal, rail.coal);
}

fn read_rail(bits: &mut Reader) -> Option<Rail> {
    Some(Rail { route: bits.id()?, coal: read_source(bits, Resource::Coal)? })
}

fn read_development(bits: &mut Reader) -> Option<Development> {
    Some(Development { industry: bits.id()?, iron: read_source(bits, Resource::Iron)? })
}

fn write_sources(bits: &mut Writer, resource: Resource, sources: &[Source]) {
    bits.below(sources.len(), 3);
    sources.iter().for_each(|&source| write_source(bits, resource, source));
}

fn read_sources(bits: &mut Reader, resource: Resource) -> Option<Sources> {
    let count = bits.below(3)?;
    Sources::new(&bits.several(count, |bits| read_source(bits, resource))?)
}

fn write_source(bits: &mut Writer, resource: Resource, source: Source) {
    bits.flag(matches!(source, Source::Tile(_)));
    if let Source::Tile(space) = source {
        bits.among(space, Space::accepting(resource.producer()));
    }
}

fn read_source(bits: &mut Reader, resource: Resource) -> Option<Source> {
    Some(match (bits.flag()?, resource) {
        (true, _) => Source::Tile(bits.among(Space::accepting(resource.producer()))?),
        (false, Resource::Beer) => Source::Merchant,
        (false, Resource::Coal | Resource::Iron) => Source::Market,
    })
}
