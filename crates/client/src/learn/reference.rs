//! The rules as a player looks them up. `build.rs` makes the topics from `locales/en/reference.md`.

use super::tables;
use crate::text::markup;

#[derive(Debug, PartialEq)]
pub struct Topic {
    pub title: &'static str,
    pub entries: &'static [Entry],
}

#[derive(Debug, PartialEq)]
pub struct Entry {
    /// The mark of its main rule in `docs/rules.md`, where it has one.
    pub id: &'static str,
    pub title: &'static str,
    /// Further words that a search finds it by.
    pub(super) keywords: &'static str,
    parts: &'static [Part],
}

#[derive(Debug, PartialEq)]
enum Part {
    Html(&'static str),
    Icon(&'static str),
    Figure(&'static str),
    Table(&'static str),
}

pub static TOPICS: &[Topic] = include!(concat!(env!("OUT_DIR"), "/reference.rs"));

pub fn entries() -> impl Iterator<Item = &'static Entry> {
    TOPICS.iter().flat_map(|topic| topic.entries)
}

impl Entry {
    pub fn html(&self) -> String {
        self.parts.iter().filter_map(Part::html).collect()
    }
}

impl Part {
    fn html(&self) -> Option<String> {
        match *self {
            Self::Html(html) => Some(html.to_owned()),
            Self::Icon(id) => Some(markup::icon(id)),
            Self::Figure(path) => markup::figure(path),
            Self::Table(name) => tables::html(name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_figure_table_icon_and_link_leads_somewhere() {
        let icons = include_str!("../../../../art/icons.svg");
        for entry in entries() {
            assert!(entry.parts.iter().all(|part| part.html().is_some()), "{}", entry.id);
            for (before, target) in entry.html().split("href=\"#").zip(entry.html().split("href=\"#").skip(1)) {
                let id = target.split('"').next().unwrap();
                let is_icon = before.ends_with("<use ") && icons.contains(&format!("id=\"{id}\""));
                assert!(is_icon || entries().any(|other| other.id == id), "{} leads to {id}", entry.id);
            }
        }
    }

    #[test]
    fn every_ruling_has_an_entry() {
        let rulings = include_str!("../../../../docs/rules.md").lines().filter_map(|line| line.strip_prefix("| Q"));
        let documented: Vec<String> = rulings.filter_map(|row| Some(format!("Q{}", row.split(' ').next()?))).collect();
        assert_eq!(entries().map(|entry| entry.id).filter(|id| id.starts_with('Q')).collect::<Vec<_>>(), documented);
    }
}
