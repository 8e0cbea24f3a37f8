//! What the lessons and the reference put into their prose: icons, and figures from the rules.

use brass_rules::{Board, Deal, Hand, Industry, PlayerCount, Position, Resource, Seat, Seed, Table, Variant};

/// A symbol of `art/icons.svg`, as HTML.
pub fn icon(id: &str) -> String {
    format!(r##"<svg class="icon" viewBox="0 0 48 48" aria-hidden="true"><use href="#{id}"/></svg>"##)
}

/// The table as any game begins, its merchants aside.
pub fn opening_table() -> Option<Table> {
    Some(*Position::new(&Deal::from_seed(Seed(0), PlayerCount::all().next()?, Variant::Standard)).table())
}

/// The figure at a path such as `start.money`. A tile is named by industry and level: `coal.1.money`.
pub fn figure(path: &str) -> Option<String> {
    let table = opening_table()?;
    let figure: i16 = match path.split('.').collect::<Vec<_>>()[..] {
        ["start", "money"] => table.player(Seat::default()).money,
        ["start", "hand"] => Hand::FULL as i16,
        ["start", "link_tiles"] => Board::LINKS_EACH as i16,
        ["markets", resource, what] => {
            let market = table.market(Resource::from_id(resource)?)?;
            match what {
                "start_cubes" => market.cubes().into(),
                "empty_price" => market.price_at(market.slots()),
                _ => return None,
            }
        }
        [industry, level, what] => {
            let tile =
                Industry::from_id(industry)?.levels().iter().find(|kind| Ok(kind.spec().level) == level.parse())?;
            match what {
                "money" => tile.spec().money,
                "cubes" => tile.spec().cubes.into(),
                "income" => tile.spec().income.into(),
                _ => return None,
            }
        }
        _ => return None,
    };
    Some(figure.to_string())
}
