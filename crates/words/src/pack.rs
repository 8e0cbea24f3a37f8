//! Reads the folders of `locales/`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use fluent_syntax::ast::{Entry, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

use crate::{Words, markdown};

const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales");

/// The name of each folder.
pub fn languages() -> Result<Vec<String>> {
    let folders = listing(Path::new(LOCALES))?.into_iter().filter(|path| path.is_dir());
    Ok(folders.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect())
}

pub fn words(language: &str) -> Result<Words> {
    let mut messages = String::new();
    for path in listing(&Path::new(LOCALES).join(language))? {
        if let Some(name) = path.file_name().and_then(|it| it.to_str()).filter(|it| it.ends_with(".ftl")) {
            messages += &serializer::serialize(&resource(language, name)?);
        }
    }
    let reference = markdown::topics(&file(language, "reference.md")?).context(format!("{language}/reference.md"))?;
    Ok(Words { language: language.to_owned(), messages, reference })
}

/// What the page must be able to say before it has fetched anything.
pub fn first_words(language: &str) -> Result<BTreeMap<String, String>> {
    let mut words = BTreeMap::new();
    for entry in resource(language, "start.ftl")?.body {
        let Entry::Message(message) = entry else { continue };
        let Some([PatternElement::TextElement { value }]) = message.value.as_ref().map(|it| &it.elements[..]) else {
            bail!("{language}/start.ftl: {} must be one line of plain text", message.id.name);
        };
        words.insert(message.id.name, value.clone());
    }
    Ok(words)
}

pub fn file(language: &str, name: &str) -> Result<String> {
    let text = fs::read_to_string(Path::new(LOCALES).join(language).join(name));
    let text = text.with_context(|| format!("cannot read {language}/{name}"))?;
    // Some editors begin a file with a byte order mark, or end its lines with two characters.
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    // Without a word joiner, a line may break between the two signs and make a debt read as a gain.
    Ok(text.replace("−£", "−\u{2060}£"))
}

/// A file's messages, without its comments.
fn resource(language: &str, name: &str) -> Result<Resource<String>> {
    let text = file(language, name)?;
    parser::parse_runtime(text.clone()).map_err(|(_, errors)| {
        let line = |at: usize| 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        let faults = errors.iter().map(|error| format!("{language}/{name}:{}: {error}", line(error.pos.start)));
        anyhow!(faults.collect::<Vec<_>>().join("\n"))
    })
}

fn listing(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
