//! The rules as a player looks them up. `build.rs` makes the topics from `locales/en/reference.md`.

use std::cmp::Reverse;

use super::tables;
use crate::t;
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
    keywords: &'static str,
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

/// The entries, with their words ready to be searched.
pub struct Index {
    endings: Vec<String>,
    entries: Vec<Indexed>,
}

struct Indexed {
    entry: &'static Entry,
    title: Vec<String>,
    keywords: Vec<String>,
    body: Vec<String>,
}

impl Default for Index {
    fn default() -> Self {
        let mut index =
            Self { endings: t!("rules-word-endings").split(' ').map(str::to_owned).collect(), entries: Vec::new() };
        let indexed = |entry: &'static Entry| Indexed {
            entry,
            title: index.stems(entry.title),
            keywords: index.stems(entry.keywords),
            body: index.stems(&without_tags(&entry.html())),
        };
        index.entries = entries().map(indexed).collect();
        index
    }
}

impl Index {
    /// The entries that have every word, with those that are about them first. Nothing, if no word says what is wanted.
    pub fn search(&self, question: &str) -> Option<Vec<&'static Entry>> {
        let (question, fillers) = (question.to_lowercase(), t!("rules-filler-words"));
        let is_filler = |word: &str| fillers.split(' ').any(|filler| filler == word.trim_end_matches(['?', ',']));
        let wanted: Vec<String> =
            question.split_whitespace().filter(|word| !is_filler(word)).flat_map(|word| self.stems(word)).collect();
        let hits = |places: &[&[String]]| {
            wanted.iter().filter(|start| places.iter().copied().flatten().any(|word| word.starts_with(*start))).count()
        };
        let mut found: Vec<&Indexed> =
            self.entries.iter().filter(|it| hits(&[&it.title, &it.keywords, &it.body]) == wanted.len()).collect();
        // A ruling is a footnote to the entry that it is about.
        let is_rule = |it: &Indexed| !it.entry.id.starts_with('Q');
        found.sort_by_key(|it| {
            Reverse(usize::from(is_rule(it)) * (hits(&[&it.title]) + hits(&[&it.title, &it.keywords])))
        });
        (!wanted.is_empty()).then(|| found.iter().map(|it| it.entry).collect())
    }

    /// Words without their endings, so that "loans" finds "loan" and "flipping" finds "flips".
    fn stems(&self, text: &str) -> Vec<String> {
        let stem = |word: &str| {
            if word.chars().count() <= 3 {
                return word.to_owned();
            }
            let mut stem = self.endings.iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word).to_owned();
            if stem.chars().nth_back(0) == stem.chars().nth_back(1) {
                stem.pop();
            }
            stem
        };
        text.to_lowercase().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(stem).collect()
    }
}

fn without_tags(html: &str) -> String {
    html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)).collect::<Vec<_>>().join(" ")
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
    fn a_word_or_a_plain_question_finds_its_entry_first() {
        let index = Index::default();
        for (question, title) in [
            ("overbuild", "Overbuilding"),
            ("BEER", "Where beer comes from"),
            ("loans", "Loan"),
            ("tiebreak", "Who wins"),
            ("How do I sell?", "Sell"),
            ("undo", "Taking a move back"),
            ("can’t overbuild", "Overbuilding"),
        ] {
            assert_eq!(index.search(question).unwrap()[0].title, title);
        }
        assert_eq!(index.search("zeppelin <b>("), Some(Vec::new()));
        assert_eq!(index.search(" how do I "), None);
    }

    #[test]
    fn every_ruling_has_an_entry() {
        let rulings = include_str!("../../../../docs/rules.md").lines().filter_map(|line| line.strip_prefix("| Q"));
        let documented: Vec<String> = rulings.filter_map(|row| Some(format!("Q{}", row.split(' ').next()?))).collect();
        assert_eq!(entries().map(|entry| entry.id).filter(|id| id.starts_with('Q')).collect::<Vec<_>>(), documented);
    }
}
