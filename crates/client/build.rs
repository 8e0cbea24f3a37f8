//! Turns the reference's Markdown into the `Topic`s of `learn/reference.rs`, so that the page needs no parser.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

const SOURCE: &str = "../../locales/en/reference.md";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCE}");
    let markdown = fs::read_to_string(SOURCE)?;
    let events: Vec<Event> = Parser::new_ext(&markdown, Options::ENABLE_HEADING_ATTRIBUTES).collect();
    let mut code = String::from("&[");
    for (title, _, entries) in sections(&events, HeadingLevel::H1) {
        write!(code, "Topic {{ title: {title:?}, entries: &[")?;
        for (title, id, body) in sections(entries, HeadingLevel::H2) {
            let id = id.ok_or(format!("the entry \"{title}\" has no id"))?;
            let (keywords, body) = match body {
                [Event::Start(Tag::BlockQuote(_)), ..] => split_element(body, TagEnd::BlockQuote(None)),
                _ => (String::new(), body),
            };
            let parts = parts(body).join(", ");
            write!(code, "Entry {{ id: {id:?}, title: {title:?}, keywords: {keywords:?}, parts: &[{parts}] }},")?;
        }
        code += "] },";
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("reference.rs"), code + "]")?)
}

/// The title, id and contents of each section that a heading of this level begins.
fn sections<'a>(
    events: &'a [Event<'a>],
    wanted: HeadingLevel,
) -> impl Iterator<Item = (String, Option<&'a str>, &'a [Event<'a>])> {
    let begins = move |event: &Event| matches!(event, Event::Start(Tag::Heading { level, .. }) if *level == wanted);
    events.chunk_by(move |_, next| !begins(next)).filter_map(move |section| {
        let Event::Start(Tag::Heading { id, .. }) = &section[0] else { return None };
        let (title, contents) = split_element(section, TagEnd::Heading(wanted));
        Some((title, id.as_deref(), contents))
    })
}

/// The text of the element that the events begin with, and what follows it.
fn split_element<'a>(events: &'a [Event<'a>], end: TagEnd) -> (String, &'a [Event<'a>]) {
    let (within, rest) = events.split_at(events.iter().position(|event| *event == Event::End(end)).unwrap_or(0) + 1);
    let text = within.iter().filter_map(|event| if let Event::Text(text) = event { Some(&**text) } else { None });
    (text.collect(), rest)
}

/// Code is a figure, a block of code a table, and an image an icon.
fn parts<'a>(mut events: &'a [Event<'a>]) -> Vec<String> {
    let is_filled_in =
        |event: &Event| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_) | Tag::Image { .. }));
    let mut parts = Vec::new();
    while let Some(first) = events.first() {
        let (kind, (text, rest)) = match first {
            Event::Code(path) => ("Figure", (path.to_string(), &events[1..])),
            Event::Start(Tag::CodeBlock(_)) => ("Table", split_element(events, TagEnd::CodeBlock)),
            Event::Start(Tag::Image { dest_url, .. }) => {
                ("Icon", (dest_url.to_string(), split_element(events, TagEnd::Image).1))
            }
            _ => {
                let (prose, rest) = events.split_at(events.iter().position(is_filled_in).unwrap_or(events.len()));
                let mut markup = String::new();
                html::push_html(&mut markup, prose.iter().cloned());
                ("Html", (markup, rest))
            }
        };
        parts.push(format!("Part::{kind}({:?})", if kind == "Table" { text.trim() } else { &text }));
        events = rest;
    }
    parts
}
