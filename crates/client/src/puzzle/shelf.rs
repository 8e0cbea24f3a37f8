//! The puzzles that ship, as `puzzles.txt` lists them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    TwoRails,
    Beer,
    Selling,
    Markets,
    Overbuilding,
    Order,
    LastRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Theme {
    pub const ALL: [Self; 7] =
        [Self::TwoRails, Self::Beer, Self::Selling, Self::Markets, Self::Overbuilding, Self::Order, Self::LastRound];

    pub fn id(self) -> &'static str {
        ["two-rails", "beer", "selling", "markets", "overbuilding", "order", "last-round"][self as usize]
    }
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shelved {
    pub number: u32,
    pub theme: Theme,
    pub difficulty: Difficulty,
    pub code: String,
}

/// The puzzles that a player is going through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    /// With none, any will do.
    Shipped(Option<Theme>, Option<Difficulty>),
    Own,
}

impl Default for Pile {
    fn default() -> Self {
        Self::Shipped(None, None)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shelf {
    #[default]
    Unasked,
    Awaited,
    Unreadable,
    Loaded(Vec<Shelved>),
}

impl Shelf {
    pub fn read(text: Option<&str>) -> Self {
        let shelved = |line: &str| {
            let [number, theme, difficulty, code] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
            Some(Shelved {
                number: number.parse().ok()?,
                theme: Theme::ALL.into_iter().find(|it| it.id() == theme)?,
                difficulty: Difficulty::ALL.into_iter().find(|it| it.id() == difficulty)?,
                code: code.to_owned(),
            })
        };
        let all = text.and_then(|text| text.lines().map(shelved).collect::<Option<Vec<_>>>());
        all.filter(|all| !all.is_empty()).map_or(Self::Unreadable, Self::Loaded)
    }

    pub fn all(&self) -> &[Shelved] {
        if let Self::Loaded(all) = self { all } else { &[] }
    }

    pub fn of(&self, theme: Option<Theme>, difficulty: Option<Difficulty>) -> impl Iterator<Item = &Shelved> {
        self.all().iter().filter(move |it| {
            theme.is_none_or(|theme| theme == it.theme) && difficulty.is_none_or(|level| level == it.difficulty)
        })
    }
}
