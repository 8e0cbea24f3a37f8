//! Where everything is drawn, in board units.

use brass_rules::{Id, Location, Route, Space, Stall};

use crate::turn::Target;

pub const WIDTH: i16 = 1000;
pub const HEIGHT: i16 = 920;
/// The side of a space, and of a tile.
pub const SPACE: i16 = 62;
/// The width of the area that takes a tap on a link spot.
const LINK_HIT: i16 = 62;
pub const KEY: Rect = Rect { x: 24, y: 262, w: 116, h: 76 };

const MARGIN: i16 = 3;
const NAME_BAND: i16 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn new(x: impl Into<f64>, y: impl Into<f64>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    pub fn midway(self, other: Self) -> Self {
        Self::new(self.x.midpoint(other.x), self.y.midpoint(other.y))
    }

    pub fn distance(self, other: Self) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: i16,
    pub y: i16,
    pub w: i16,
    pub h: i16,
}

impl Rect {
    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn centre(self) -> Point {
        Point::new(f64::from(2 * self.x + self.w) / 2.0, f64::from(2 * self.y + self.h) / 2.0)
    }
}

/// The colour of a town's name plate and cards. No rule reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shire {
    Teal,
    Blue,
    Red,
    Yellow,
    Purple,
}

impl Shire {
    /// Its class in the style sheets.
    pub fn id(self) -> &'static str {
        ["shire-teal", "shire-blue", "shire-red", "shire-yellow", "shire-purple"][self as usize]
    }

    pub fn of(town: Location) -> Option<Self> {
        use Location::*;
        match town {
            Belper | Derby => Some(Self::Teal),
            Leek | Stoke | Stone | Uttoxeter => Some(Self::Blue),
            Stafford | Burton | Cannock | Tamworth | Walsall => Some(Self::Red),
            Wolverhampton | Coalbrookdale | Dudley | Kidderminster | Worcester => Some(Self::Yellow),
            Birmingham | Coventry | Nuneaton | Redditch => Some(Self::Purple),
            _ => None,
        }
    }
}

/// A location's plate.
pub fn plate(location: Location) -> Rect {
    let (x, y) = match location {
        Location::Belper => (723, 22),
        Location::Derby => (646, 158),
        Location::Leek => (519, 22),
        Location::Stoke => (253, 40),
        Location::Stone => (129, 158),
        Location::Uttoxeter => (437, 150),
        Location::Stafford => (239, 278),
        Location::Burton => (606, 289),
        Location::Cannock => (382, 376),
        Location::Tamworth => (696, 430),
        Location::Walsall => (478, 499),
        Location::Wolverhampton => (281, 496),
        Location::Coalbrookdale => (20, 521),
        Location::Dudley => (346, 621),
        Location::Kidderminster => (179, 686),
        Location::Worcester => (196, 811),
        Location::Birmingham => (586, 608),
        Location::Coventry => (782, 668),
        Location::Nuneaton => (846, 524),
        Location::Redditch => (622, 811),
        Location::FarmNorth => (170, 382),
        Location::FarmSouth => (22, 768),
        Location::Shrewsbury => (22, 368),
        Location::Gloucester => (395, 811),
        Location::Oxford => (820, 811),
        Location::Warrington => (22, 22),
        Location::Nottingham => (820, 278),
    };
    let (w, rows) = match location.stalls().len() {
        0 => (MARGIN + columns(location) * (SPACE + MARGIN), location.spaces().len() as i16 / columns(location)),
        1 => (120, 1),
        _ => (160, 1),
    };
    Rect { x, y, w, h: MARGIN + rows * (SPACE + MARGIN) + NAME_BAND }
}

/// Where a small map writes a name of so many letters. A long one juts out on both sides of its plate.
pub fn name_band(location: Location, letters: usize) -> Rect {
    const LETTER: i16 = 13;
    const MOST_JUT: i16 = 14;
    let Rect { x, y, w, h } = plate(location);
    let jut = ((letters.min(99) as i16 * LETTER + 4 - w) / 2).clamp(0, MOST_JUT);
    Rect { x: (x - jut).max(2), y: y + h - NAME_BAND - 1, w: w + 2 * jut, h: NAME_BAND + 7 }
}

/// Spaces stand in one row, but for Birmingham's square of four.
fn columns(town: Location) -> i16 {
    if town == Location::Birmingham { 2 } else { town.spaces().len() as i16 }
}

pub fn space(space: Space) -> Rect {
    let (plate, columns, index) = (plate(space.town()), columns(space.town()), space.number() as i16 - 1);
    let offset = |cell| MARGIN + cell * (SPACE + MARGIN);
    Rect { x: plate.x + offset(index % columns), y: plate.y + offset(index / columns), w: SPACE, h: SPACE }
}

pub fn stall(stall: Stall) -> Rect {
    let plate = plate(stall.town());
    let w = if stall.town().stalls().len() == 1 { SPACE } else { 56 };
    Rect { x: plate.x + 4 + (stall.number() as i16 - 1) * (w + MARGIN), y: plate.y + 4, w, h: 59 }
}

/// The area that takes a tap on a target, and the radius of its corners.
pub fn touch_area(target: Target) -> (Rect, i16) {
    match target {
        Target::Route(route) => {
            let (_, x, y) = ROUTES[route.index()];
            (Rect { x: x - LINK_HIT / 2, y: y - LINK_HIT / 2, w: LINK_HIT, h: LINK_HIT }, LINK_HIT / 3)
        }
        // A stall is narrower than a finger, so it takes taps a little beyond its edges.
        Target::Stall(at) => {
            let Rect { x, y, w, h } = stall(at);
            let left = if at.number() == 1 { x + w + 1 - SPACE } else { x - 1 };
            (Rect { x: left.min(x), y: y - 2, w: SPACE, h: h + 4 }, 4)
        }
        Target::Space(at) => (space(at), 4),
        _ => (Rect { x: 0, y: 0, w: 0, h: 0 }, 0),
    }
}

pub fn centre(target: Target) -> Option<Point> {
    match target {
        Target::Space(at) => Some(space(at).centre()),
        Target::Route(route) => Some(link_spot(route)),
        Target::Stall(at) => Some(stall(at).centre()),
        _ => None,
    }
}

/// A route's path, from its first end to its second. It ends under the two plates.
pub fn route_path(route: Route) -> &'static str {
    ROUTES[route.index()].0
}

/// Where a route's link stands.
pub fn link_spot(route: Route) -> Point {
    let (_, x, y) = ROUTES[route.index()];
    Point::new(x, y)
}

#[rustfmt::skip]
const ROUTES: [(&str, i16, i16); Route::COUNT] = [
    ("M812 100C808 123 800 145 788 168", 803, 134), // belper/derby
    ("M730 58C702 50 674 50 645 58", 688, 52), // belper/leek
    ("M712 700C738 708 764 711 790 708", 751, 708), // birmingham/coventry
    ("M592 684C550 700 514 669 472 664", 532, 682), // birmingham/dudley
    ("M712 655C761 618 825 624 852 578", 790, 620), // birmingham/nuneaton
    ("M712 738C766 777 816 803 862 818", 790, 787), // birmingham/oxford
    ("M655 754C656 775 662 797 672 818", 660, 786), // birmingham/redditch
    ("M690 614C721 584 741 550 750 511", 728, 566), // birmingham/tamworth
    ("M592 648C551 635 528 612 524 580", 544, 621), // birmingham/walsall
    ("M592 728C535 794 414 744 306 818", 468, 770), // birmingham/worcester
    ("M612 340C567 339 547 384 508 404", 558, 364), // burton/cannock
    ("M732 326C770 308 791 279 794 239", 776, 291), // burton/derby
    ("M612 308C550 257 414 293 255 218", 470, 272), // burton/stone
    ("M708 370C721 392 729 414 733 437", 724, 403), // burton/tamworth
    ("M650 370C638 416 590 449 594 506", 616, 434), // burton/walsall
    ("M388 412C325 385 274 427 231 418", 302, 408), // cannock/farm-north
    ("M455 383C444 339 414 315 365 312", 424, 332), // cannock/stafford
    ("M508 436C542 451 559 475 558 506", 546, 465), // cannock/walsall
    ("M388 444C354 452 332 472 322 503", 346, 465), // cannock/wolverhampton
    ("M96 602C93 659 123 698 185 718", 116, 674), // coalbrookdale/kidderminster
    ("M92 528C81 501 76 475 78 449", 80, 488), // coalbrookdale/shrewsbury
    ("M211 556C236 547 262 541 287 538", 249, 545), // coalbrookdale/wolverhampton
    ("M920 675C927 652 928 628 922 605", 926, 640), // coventry/nuneaton
    ("M837 194C887 204 914 234 920 285", 895, 224), // derby/nottingham
    ("M653 196C623 195 593 191 563 184", 608, 192), // derby/uttoxeter
    ("M402 702C381 738 349 751 305 742", 362, 739), // dudley/kidderminster
    ("M352 652C313 637 296 612 300 577", 310, 622), // dudley/wolverhampton
    ("M548 856C575 851 601 848 628 848", 588, 850), // gloucester/redditch
    ("M402 856C375 860 349 859 322 852", 362, 858), // gloucester/worcester
    ("M186 748C135 784 141 820 203 856M152 802C130 798 106 798 83 804", 152, 802), // kidderminster/worcester
    ("M525 58C499 57 472 63 444 76", 485, 62), // leek/stoke
    ("M918 531C905 491 873 468 822 464", 884, 484), // nuneaton/tamworth
    ("M827 856C800 858 774 856 748 850", 787, 856), // oxford/redditch
    ("M245 324C201 312 180 284 180 239", 196, 294), // stafford/stone
    ("M260 100C227 110 207 132 200 165", 220, 124), // stoke/stone
    ("M260 66C231 59 203 55 175 56", 217, 58), // stoke/warrington
    ("M255 186C319 171 382 170 443 182", 350, 174), // stone/uttoxeter
    ("M702 482C673 510 641 527 604 534", 656, 516), // tamworth/walsall
    ("M484 538C459 537 433 535 407 532", 446, 536), // walsall/wolverhampton
];

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(rect: Rect, point: Point, margin: f64) -> bool {
        let centre = rect.centre();
        (point.x - centre.x).abs() <= f64::from(rect.w) / 2.0 + margin
            && (point.y - centre.y).abs() <= f64::from(rect.h) / 2.0 + margin
    }

    #[test]
    fn each_path_runs_between_the_plates_of_its_route() {
        for route in Route::all() {
            let numbers = route_path(route).split(['M', 'C', ' ']).filter_map(|number| number.parse().ok());
            let numbers: Vec<f64> = numbers.collect();
            let [from, to] = route.ends().map(plate);
            assert!(holds(from, Point::new(numbers[0], numbers[1]), 0.0), "{route} starts elsewhere");
            assert!(holds(to, Point::new(numbers[6], numbers[7]), 0.0), "{route} ends elsewhere");
        }
    }

    #[test]
    fn no_link_lies_under_a_plate() {
        for (route, location) in Route::all().flat_map(|route| Location::all().map(move |town| (route, town))) {
            assert!(!holds(plate(location), link_spot(route), 14.0), "{route} is under {location}");
        }
    }
}
