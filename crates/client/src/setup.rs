//! The new-game form, and the game that it starts.

use std::iter::once;

use brass_bots::Level;
use brass_rules::{BadName, Deal, Game, Header, Name, PlayerCount, Seed, Variant};

use crate::game::{Cast, Character, Colour, Player, ladder, tags};
use crate::settings::{Entrant, Settings};
use crate::t;
use crate::text::{chinese, names, problems};

const USUAL_BOT: Player = Player::bot(Level::Medium);

/// What someone is called if their name is left empty: a person by their colour, and a bot by its character. A bot gets
/// a number if that character is among the `earlier` players too, or if someone has `typed` its name.
pub fn usual_name<'a>(
    player: Player,
    colour: Colour,
    earlier: impl Iterator<Item = Player>,
    typed: impl Iterator<Item = &'a str>,
) -> String {
    let Some(character) = Character::of(player) else { return names::colour(colour) };
    let typed: Vec<String> = typed.map(as_seen).collect();
    let namesakes = earlier.filter(|&other| Character::of(other) == Some(character)).count();
    let names = once(character.name.to_owned()).chain((2..).map(|number| format!("{} {number}", character.name)));
    names.filter(|name| !typed.contains(&as_seen(name))).nth(namesakes).unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// All four rows, so that a name survives a change in the number of players.
    pub entrants: [Entrant; 4],
    pub players: usize,
    pub random_order: bool,
    pub variant: Variant,
    /// As typed. Empty asks for a random one.
    pub seed: String,
    /// The names come from a game already played, so two alike are let through.
    pub rematch: bool,
    /// Each player is on a device of their own.
    pub by_link: bool,
    pub tips: bool,
    /// Nothing, until it is chosen.
    pub hints: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SetupError {
    Name(BadName),
    SameName(String),
    Seed,
    PlayerCount,
    /// A game by link has fewer than two people.
    NobodyToLink,
    /// A room has fewer than two players, or no person.
    TooFewInRoom,
}

impl SetupError {
    pub fn words(&self) -> String {
        match self {
            Self::Name(name) => problems::name(*name),
            Self::SameName(name) => t!("setup-same-name", name = name),
            Self::Seed => t!("bad-seed"),
            Self::PlayerCount => t!("setup-bad-count"),
            Self::TooFewInRoom => t!("lobby-too-few"),
            Self::NobodyToLink => t!("setup-nobody-to-link"),
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            entrants: Colour::ALL.map(|colour| Entrant { name: String::new(), colour, player: Player::Person }),
            players: 2,
            random_order: true,
            variant: Variant::Standard,
            seed: String::new(),
            rematch: false,
            by_link: false,
            tips: false,
            hints: None,
        }
    }
}

impl Setup {
    /// The form as it opens: with the last game's table, or else one person against a bot.
    pub fn at_table(table: &[Entrant]) -> Self {
        let mut setup = Self::default();
        setup.entrants[1..].iter_mut().for_each(|entrant| entrant.player = USUAL_BOT);
        let known = table.iter().take(setup.entrants.len()).take_while(|entrant| entrant.player != Player::LaterBot);
        for (row, entrant) in known.enumerate() {
            setup.give_colour(row, entrant.colour);
            setup.entrants[row] = entrant.clone();
            setup.players = setup.players.max(row + 1);
        }
        setup.vary_spare_bots();
        setup
    }

    pub fn choose(&mut self, row: usize, player: Player) {
        self.entrants[row].player = player;
        self.vary_spare_bots();
    }

    /// Seats this bot, and others of about its strength, in place of the bots that are there.
    pub fn seat_bots_like(&mut self, bot: Player) {
        let bots = self.entrants.iter_mut().filter(|entrant| entrant.player.is_bot());
        bots.zip(ladder::nearest(bot)).for_each(|(entrant, bot)| (entrant.name, entrant.player) = (String::new(), bot));
    }

    /// The bots that a larger table would add differ from those at this one, and are of about the same strength.
    fn vary_spare_bots(&mut self) {
        let (seated, spare) = self.entrants.split_at_mut(self.players);
        let seated: Vec<Player> = seated.iter().map(|entrant| entrant.player).collect();
        let like = seated.iter().copied().find(|player| player.is_bot()).unwrap_or(USUAL_BOT);
        let others = ladder::nearest(like).filter(|bot| !seated.contains(bot));
        spare.iter_mut().filter(|entrant| entrant.player.is_bot()).zip(others).for_each(|(it, bot)| it.player = bot);
    }

    pub fn usual_name(&self, row: usize) -> String {
        let Entrant { player, colour, .. } = self.entrants[row];
        let typed = self.seated().iter().map(|entrant| entrant.name.as_str());
        usual_name(player, colour, self.entrants[..row].iter().map(|entrant| entrant.player), typed)
    }

    /// As typed, or else the usual one.
    pub fn name(&self, row: usize) -> String {
        Some(self.entrants[row].name.clone())
            .filter(|it| !as_seen(it).is_empty())
            .unwrap_or_else(|| self.usual_name(row))
    }

    /// The same, played as the last game was.
    pub fn as_last_time(settings: &Settings) -> Self {
        Self { by_link: settings.by_link, ..Self::at_table(&settings.table) }
    }

    /// The last table if one person sat at it, and otherwise one person and a bot.
    pub fn against_bots(settings: &Settings) -> Self {
        Some(Self::at_table(&settings.table)).filter(|last| last.people() == 1).unwrap_or_else(|| Self::at_table(&[]))
    }

    /// The last table if several people sat at it, and otherwise two.
    pub fn with_friends(settings: &Settings) -> Self {
        Some(Self::as_last_time(settings)).filter(|last| last.people() > 1).unwrap_or_default()
    }

    /// What the lessons lead to.
    pub fn first_game() -> Self {
        let mut setup = Self { variant: Variant::Introductory, tips: true, ..Self::default() };
        setup.entrants[1].player = Player::bot(Level::Easy);
        setup
    }

    /// The table at which everyone plays a day's deal.
    pub fn daily(name: &str) -> Self {
        let mut setup = Self { hints: Some(false), rematch: true, ..Self::default() };
        (setup.entrants[0].name, setup.entrants[1].player) = (name.to_owned(), Player::bot(Level::Hard));
        setup
    }

    pub fn people(&self) -> usize {
        self.seated().iter().filter(|entrant| !entrant.player.is_bot()).count()
    }

    pub fn allows_hints(&self) -> bool {
        self.hints.unwrap_or(tags::hints_by_default(self.people()))
    }

    /// A game by link needs two people, so the first bots give way to them.
    pub fn play_by_link(&mut self, by_link: bool) {
        self.by_link = by_link;
        for row in 0..self.players {
            if by_link && self.people() < 2 {
                self.entrants[row].player = Player::Person;
            }
        }
    }

    pub fn seated(&self) -> &[Entrant] {
        self.entrants.get(..self.players).unwrap_or_default()
    }

    /// The same players and variant, with a new deal and a new order.
    pub fn rematch(header: &Header, variant: Variant) -> Self {
        let cast = Cast::of(header);
        let mut setup = Self {
            players: header.players.len(),
            variant,
            rematch: true,
            tips: tags::gives_tips(header) && variant == Variant::Introductory,
            hints: tags::allows_hints(header),
            by_link: tags::is_by_link(header) && cast.people().len() > 1,
            ..Self::default()
        };
        for (row, (name, &(_, colour))) in header.players.iter().zip(cast.members()).enumerate() {
            setup.give_colour(row, colour);
            setup.entrants[row].name = name.to_string();
            setup.entrants[row].player = cast.players()[row];
        }
        setup
    }

    /// Whoever had the colour gets this row's old one.
    pub fn give_colour(&mut self, row: usize, colour: Colour) {
        let old = self.entrants[row].colour;
        self.entrants.iter_mut().filter(|other| other.colour == colour).for_each(|other| other.colour = old);
        self.entrants[row].colour = colour;
    }

    /// What stands in the way of starting, if anything does.
    pub fn error(&self) -> Option<SetupError> {
        self.start(Seed(0)).err()
    }

    /// Starts the game. `random` stands in for an empty seed.
    pub fn start(&self, random: Seed) -> Result<Game, SetupError> {
        let players = PlayerCount::new(self.players).ok_or(SetupError::PlayerCount)?;
        let typed: String = chinese::half_width(&self.seed).split_whitespace().collect();
        let seed = if typed.is_empty() { random } else { typed.parse().map_err(|_| SetupError::Seed)? };
        if self.by_link && self.people() < 2 {
            return Err(SetupError::NobodyToLink);
        }

        let mut seated: Vec<(Name, &Entrant)> = Vec::new();
        for (row, entrant) in self.seated().iter().enumerate() {
            let name = Name::new(&self.name(row)).map_err(SetupError::Name)?;
            if !self.rematch && seated.iter().any(|(other, _)| are_alike(other, &name)) {
                return Err(SetupError::SameName(name.to_string()));
            }
            seated.push((name, entrant));
        }
        if self.random_order {
            seed.seat(&mut seated);
        }

        let tags = Colour::tag(seated.iter().map(|(_, entrant)| entrant.colour))
            .into_iter()
            .chain(Cast::bots_tag(&seated.iter().map(|(_, entrant)| entrant.player).collect::<Vec<_>>()))
            .chain(tags::by_link().filter(|_| self.by_link))
            .chain(tags::tips().filter(|_| self.tips))
            .chain(self.hints.and_then(tags::hints))
            .collect();
        let header = Header { players: seated.into_iter().map(|(name, _)| name).collect(), seed: Some(seed), tags };
        Game::new(header, &Deal::from_seed(seed, players, self.variant)).ok_or(SetupError::PlayerCount)
    }
}

pub fn are_alike(a: &Name, b: &Name) -> bool {
    as_seen(a.as_str()) == as_seen(b.as_str())
}

/// A name without what a reader cannot see or hear: case, invisible characters and extra spaces. The form has already
/// composed its accents.
fn as_seen(name: &str) -> String {
    let is_invisible = |c| matches!(c, '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}');
    name.replace(is_invisible, "").to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}
