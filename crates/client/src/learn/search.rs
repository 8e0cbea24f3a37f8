//! Finds the entries of the reference that answer a question as it is typed. It ranks by BM25, over stems and synonyms.

use std::collections::BTreeMap;

use super::reference::{Entry, entries};
use crate::t;

/// How many times a word counts in an entry's title, and among its keywords.
const IN_TITLE: f32 = 4.0;
const IN_KEYWORDS: f32 = 3.0;
/// BM25's own: how soon repeats stop counting, and how far a long text is held against its words.
const SATURATION: f32 = 1.8;
const LENGTH_WEIGHT: f32 = 0.6;
/// What two words add by standing together in a title or a keyword, as they do in the question.
const PAIR_WEIGHT: f32 = 0.6;
/// A ruling is a footnote to the entry that it is about.
const RULING_WEIGHT: f32 = 0.72;
/// An entry with less than this share of the best score is left out.
const LEAST_SHARE: f32 = 0.35;
const MOST_FOUND: usize = 10;
/// A shorter word that is unknown is not taken for a slip of the finger.
const SHORTEST_MISSPELLED: usize = 5;

pub struct Index {
    stemmer: Stemmer,
    entries: Vec<&'static Entry>,
    /// For each stem, and each pair of them, its weighted count in the entries that have it.
    counts: BTreeMap<String, BTreeMap<usize, f32>>,
}

struct Stemmer {
    endings: Vec<String>,
    fillers: Vec<String>,
    /// The stem that another stands for.
    synonyms: BTreeMap<String, String>,
}

impl Default for Index {
    fn default() -> Self {
        let (stemmer, entries): (_, Vec<_>) = (Stemmer::new(), entries().collect());
        let bodies: Vec<Vec<String>> =
            entries.iter().map(|entry| stemmer.stems(&without_tags(&entry.html()))).collect();
        let usual = bodies.iter().map(Vec::len).sum::<usize>() as f32 / bodies.len() as f32;
        let mut counts: BTreeMap<String, BTreeMap<usize, f32>> = BTreeMap::new();
        for (number, (entry, body)) in entries.iter().zip(bodies).enumerate() {
            let in_body = 1.0 / (1.0 - LENGTH_WEIGHT + LENGTH_WEIGHT * body.len() as f32 / usual);
            let mut terms: Vec<(String, f32)> = body.into_iter().map(|stem| (stem, in_body)).collect();
            for (text, weight) in [(entry.title, IN_TITLE), (entry.keywords, IN_KEYWORDS)] {
                let phrases = text.split(',').map(|phrase| stemmer.stems(phrase));
                let mut own: Vec<String> = phrases.flat_map(|stems| [pairs(&stems), stems].concat()).collect();
                own.sort();
                own.dedup();
                terms.extend(own.into_iter().map(|term| (term, weight)));
            }
            terms
                .into_iter()
                .for_each(|(term, weight)| *counts.entry(term).or_default().entry(number).or_default() += weight);
        }
        Self { stemmer, entries, counts }
    }
}

impl Index {
    /// The best first. Nothing, if no word says what is wanted.
    pub fn search(&self, question: &str) -> Option<Vec<&'static Entry>> {
        let asked = Some(self.stemmer.stems(question)).filter(|stems| !stems.is_empty())?;
        let stems: Vec<String> = asked.iter().filter_map(|stem| self.known(stem)).collect();
        let weighted =
            pairs(&stems).into_iter().map(|pair| (pair, PAIR_WEIGHT)).chain(stems.into_iter().map(|it| (it, 1.0)));
        let mut scores = vec![0.0; self.entries.len()];
        for (term, weight) in BTreeMap::from_iter(weighted) {
            let Some(counts) = self.counts.get(&term) else { continue };
            let rarity = (1.0 + (self.entries.len() - counts.len()) as f32 / (counts.len() as f32 + 0.5)).ln();
            counts.iter().for_each(|(&number, count)| scores[number] += weight * rarity * count / (count + SATURATION));
        }
        let weigh = |(&entry, score): (&&'static Entry, f32)| {
            (entry, if entry.id.starts_with('Q') { RULING_WEIGHT * score } else { score })
        };
        let mut found: Vec<(&Entry, f32)> = self.entries.iter().zip(scores).map(weigh).collect();
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        let least = LEAST_SHARE * found.first().map_or(0.0, |&(_, best)| best);
        Some(found.into_iter().filter(|&(_, score)| score > least).take(MOST_FOUND).map(|(entry, _)| entry).collect())
    }

    /// The stem itself or, failing that, the commonest that it begins or is one slip from.
    fn known(&self, stem: &str) -> Option<String> {
        let is_meant = |known: &str| {
            known == stem
                || stem.chars().count() > 1 && known.starts_with(stem)
                || stem.chars().count() >= SHORTEST_MISSPELLED && strsim::osa_distance(known, stem) == 1
        };
        let words = self.counts.keys().chain(self.stemmer.synonyms.keys()).filter(|known| !known.contains(' '));
        let meant =
            words.filter(|known| is_meant(known)).map(|known| self.stemmer.synonyms.get(known).unwrap_or(known));
        meant.max_by_key(|&known| (known == stem, self.counts.get(known).map(BTreeMap::len))).cloned()
    }
}

impl Stemmer {
    fn new() -> Self {
        let words = |text: String| text.split_whitespace().map(str::to_owned).collect();
        let mut stemmer = Self {
            endings: words(t!("rules-word-endings")),
            fillers: words(t!("rules-filler-words")),
            synonyms: BTreeMap::new(),
        };
        let groups: Vec<Vec<String>> = t!("rules-synonyms").lines().map(|line| stemmer.stems(line)).collect();
        stemmer.synonyms =
            groups.iter().flat_map(|group| group.iter().map(|stem| (stem.clone(), group[0].clone()))).collect();
        stemmer
    }

    /// The words that say something, without their endings, so that "loans" finds "loan" and "flipping" finds "flips".
    fn stems(&self, text: &str) -> Vec<String> {
        let stem = |word: &str| {
            let cut =
                self.endings.iter().filter_map(|ending| word.strip_suffix(ending)).find(|it| it.chars().count() > 2);
            let mut stem = cut.unwrap_or(word).to_owned();
            if stem.chars().count() > 3 && stem.chars().nth_back(0) == stem.chars().nth_back(1) {
                stem.pop();
            }
            self.synonyms.get(&stem).cloned().unwrap_or(stem)
        };
        let text = text.to_lowercase();
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.filter(|word| !self.fillers.iter().any(|filler| filler == word)).map(stem).collect()
    }
}

fn pairs(stems: &[String]) -> Vec<String> {
    stems.windows(2).map(|pair| pair.join(" ")).collect()
}

fn without_tags(html: &str) -> String {
    html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each line has the ids of the entries that answer it, and then the question.
    #[test]
    fn a_question_as_it_is_typed_finds_its_answer_first() {
        let index = Index::default();
        let missed = include_str!("../../tests/questions.txt").lines().filter_map(|line| {
            let (ids, question) = line.split_once(": ").unwrap();
            let found: Vec<&str> = index.search(question).unwrap_or_default().iter().take(3).map(|it| it.id).collect();
            (!ids.split(' ').any(|id| found.first() == Some(&id))).then(|| format!("{line} {found:?}\n"))
        });
        let missed: String = missed.collect();
        assert!(missed.is_empty(), "{missed}");
        assert_eq!(index.search("zeppelin <>("), Some(Vec::new()));
        assert_eq!(index.search(" how do I "), None);
    }
}
