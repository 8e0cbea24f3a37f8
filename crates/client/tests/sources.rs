//! What holds of the source itself, the page's included: its messages, and the order of its modules.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { files(&path, extension) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

fn english() -> BTreeMap<String, Message<String>> {
    let mut messages = BTreeMap::new();
    for path in files(&Path::new(ROOT).join("locales/en"), "ftl") {
        for entry in fluent_syntax::parser::parse(read(&path)).map_err(|(_, errors)| (&path, errors)).unwrap().body {
            if let Entry::Message(message) = entry {
                let twice = messages.insert(message.id.name.clone(), message);
                assert!(twice.is_none(), "{twice:?} is there twice");
            }
        }
    }
    messages
}

/// The variables that a pattern needs, and the messages that it refers to, however indirectly.
#[derive(Default)]
struct Needs {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl Needs {
    fn add(&mut self, pattern: &Pattern<String>, all: &BTreeMap<String, Message<String>>) {
        for element in &pattern.elements {
            let inline = match element {
                PatternElement::TextElement { .. } => continue,
                PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    variants.iter().for_each(|variant| self.add(&variant.value, all));
                    selector
                }
            };
            match inline {
                InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.clone()),
                InlineExpression::MessageReference { id, .. } => {
                    self.messages.insert(id.name.clone());
                    self.add(all.get(&id.name).and_then(|it| it.value.as_ref()).expect(&id.name), all);
                }
                _ => {}
            }
        }
    }
}

/// A `t!` or a `message!`.
struct Use {
    id: String,
    with_body: bool,
    arguments: BTreeSet<String>,
}

fn uses(tokens: TokenStream, found: &mut Vec<Use>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(_)] = &tokens[..at]
            && (name == "t" || name == "message")
            && let words @ [id, ..] = &group.stream().into_iter().map(|it| it.to_string()).collect::<Vec<_>>()[..]
            && id.starts_with('"')
        {
            let arguments =
                words.windows(3).filter(|three| three[0] == "," && three[2] == "=").map(|three| three[1].clone());
            found.push(Use {
                id: id.trim_matches('"').to_owned(),
                with_body: name == "message",
                arguments: arguments.collect(),
            });
        }
        uses(group.stream(), found);
    }
}

#[test]
fn every_message_that_is_used_exists_and_gets_just_its_arguments_and_every_one_is_used() {
    let (messages, mut found) = (english(), Vec::new());
    for path in ["src", "crates/client/src"].iter().flat_map(|folder| files(&Path::new(ROOT).join(folder), "rs")) {
        uses(read(path).parse().unwrap(), &mut found);
    }
    let mut used = BTreeSet::new();
    for Use { id, with_body, arguments } in found {
        let message = messages.get(&id).unwrap_or_else(|| panic!("there is no message {id}"));
        assert!(with_body || message.attributes.is_empty(), "{id} has a body that is not shown");
        let mut needs = Needs::default();
        message
            .value
            .iter()
            .chain(message.attributes.iter().map(|it| &it.value))
            .for_each(|it| needs.add(it, &messages));
        assert_eq!(needs.variables, arguments, "{id}");
        used.extend(needs.messages.into_iter().chain([id]));
    }
    // The lessons' and the tips' own tests ask for theirs by name.
    let page = read("index.html");
    let is_used = |id: &&String| {
        used.contains(*id)
            || id.starts_with("lesson-")
            || id.starts_with("tip-")
            || page.contains(&format!("data-message=\"{id}\""))
    };
    assert_eq!(messages.keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_starting_and_crash_screens_say_what_their_messages_do() {
    let page = read("index.html");
    let copies: Vec<&str> = page.split("data-message=\"").skip(1).collect();
    assert_eq!(copies.len(), read("locales/en/start.ftl").matches(" = ").count());
    for copy in copies {
        let (id, words) = (copy.split('"').next().unwrap(), copy.split(['>', '<']).nth(1).unwrap());
        assert_eq!(words.split_whitespace().collect::<Vec<_>>().join(" "), brass_client::text::format(id, &[]));
    }
}

#[test]
fn each_module_uses_only_those_before_it() {
    let client = "game coach text settings storage route setup puzzle career library room learn turn mode command scene keys slips app tests";
    for (folder, order) in [("crates/client/src", client), ("src", "browser components state pages app")] {
        let (folder, order): (_, Vec<&str>) = (Path::new(ROOT).join(folder), order.split(' ').collect());
        for path in files(&folder, "rs") {
            let module =
                path.strip_prefix(&folder).unwrap().iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
            if ["lib", "main", "testing"].contains(&module) {
                continue;
            }
            let (source, place) = (read(&path), order.iter().position(|&it| it == module).expect(module));
            let later = order[place + 1..].iter().find(|later| source.contains(&format!("crate::{later}::")));
            assert_eq!(later, None, "{}", path.display());
        }
    }
}
