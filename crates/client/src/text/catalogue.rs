//! The messages of the language in use.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::markup;

/// A `FluentValue` is large and has a destructor, which would be compiled in at each of hundreds of uses.
#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Text(&'a str),
    Number(i32),
}

pub trait AsArgument {
    fn as_argument(&self) -> Argument<'_>;
}

impl<T: AsArgument + ?Sized> AsArgument for &T {
    fn as_argument(&self) -> Argument<'_> {
        T::as_argument(self)
    }
}

impl AsArgument for str {
    fn as_argument(&self) -> Argument<'_> {
        Argument::Text(self)
    }
}

impl AsArgument for String {
    fn as_argument(&self) -> Argument<'_> {
        Argument::Text(self)
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl AsArgument for $number {
            fn as_argument(&self) -> Argument<'_> {
                Argument::Number(i32::try_from(*self as i64).unwrap_or(i32::MAX))
            }
        }
    )*};
}

numbers!(u8, i16, i32, u32, usize);

macro_rules! english {
    ($($file:literal),*) => {
        concat!($(include_str!(concat!("../../../../locales/en/", $file, ".ftl")), "\n"),*)
    };
}

const ENGLISH: &str = english!(
    "coaching", "progress", "puzzles", "files", "home", "learning", "lessons", "log", "moves", "names", "refusals",
    "rooms", "seats", "scoring", "sharing", "start", "study", "table", "tips"
);

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = bundle("en-GB", ENGLISH);
}

fn bundle(language: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(Vec::from_iter(language.parse::<unic_langid::LanguageIdentifier>()));
    // `Cast` isolates the names that need it. Marks around every argument would end up in pasted messages.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial));
    let icon: fn(&str) -> Option<String> = |id| Some(markup::icon(id));
    for (name, function) in [("ICON", icon), ("FIGURE", markup::figure)] {
        _ = bundle.add_function(name, move |arguments, _| match arguments {
            [FluentValue::String(argument)] => function(argument).map_or(FluentValue::Error, FluentValue::from),
            _ => FluentValue::Error,
        });
    }
    bundle
}

/// A message's value or, if the id has a dot, one of its attributes.
pub fn format(id: &str, arguments: &[(&str, Argument)]) -> String {
    let (message, attribute) = id.split_once('.').map_or((id, None), |(message, name)| (message, Some(name)));
    let text = look_up(message, attribute, arguments);
    debug_assert!(text.is_some(), "there is no message {id}");
    text.unwrap_or_else(|| id.to_owned())
}

pub(super) fn attribute(id: &str, name: &str, arguments: &[(&str, Argument)]) -> Option<String> {
    look_up(id, Some(name), arguments)
}

fn look_up(id: &str, attribute: Option<&str>, arguments: &[(&str, Argument)]) -> Option<String> {
    BUNDLE.with(|bundle| {
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let values = arguments.iter().map(|&(name, argument)| match argument {
            Argument::Text(text) => (name, FluentValue::from(text)),
            Argument::Number(number) => (name, FluentValue::from(number)),
        });
        let (arguments, mut errors) = (values.collect::<FluentArgs>(), Vec::new());
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    })
}
