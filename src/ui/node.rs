//! One type for every piece of view, and one for every derived value.
//!
//! Leptos gives each view and each memo a type of its own, and the compiler emits their machinery
//! once for each. Erasing the types early is what keeps the download within its budget.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use leptos::prelude::*;

use crate::app::App;
use crate::play::Session;

/// A piece of view. It is a single pointer, which is cheap to pass around.
pub struct Node(Box<AnyView>);

impl IntoRender for Node {
    type Output = AnyView;

    fn into_render(self) -> AnyView {
        *self.0
    }
}

/// Turns the output of `view!` into a node.
pub fn node(view: impl IntoAny) -> Node {
    Node(Box::new(view.into_any()))
}

/// An absent child keeps its place, so that the ones after it keep their elements, and focus.
impl From<Option<Node>> for Node {
    fn from(child: Option<Node>) -> Self {
        child.unwrap_or_else(nothing)
    }
}

impl From<Vec<Node>> for Node {
    fn from(children: Vec<Node>) -> Self {
        several(children)
    }
}

impl From<String> for Node {
    fn from(text: String) -> Self {
        node(text)
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// Builds a list of children from nodes, optional nodes, lists of nodes and text.
macro_rules! children {
    ($($child:expr),* $(,)?) => { vec![$($crate::ui::node::Node::from($child)),*] };
}
pub(super) use children;

pub fn views(children: Vec<Node>) -> Vec<AnyView> {
    children.into_iter().map(Node::into_render).collect()
}

pub fn nothing() -> Node {
    node(())
}

pub fn several(children: Vec<Node>) -> Node {
    node(views(children))
}

pub fn each<T>(items: impl IntoIterator<Item = T>, mut view: impl FnMut(T) -> Node) -> Node {
    let mut children = Vec::new();
    for item in items {
        children.push(view(item));
    }
    several(children)
}

/// A part of the page that is drawn again whenever what it reads changes.
pub fn live(view: impl Fn() -> Node + Send + 'static) -> Node {
    fn erased(view: Box<dyn Fn() -> Node + Send>) -> Node {
        node(move || view().into_render())
    }
    erased(Box::new(view))
}

trait Comparable: Any + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq + Send + Sync> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

type Value = Option<Arc<dyn Comparable>>;

/// A memo of a value that may be absent. It tells its readers only when the value changes.
pub struct Derived<T>(Memo<Value>, PhantomData<T>);

impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Derived<T> {}

impl<T: PartialEq + Send + Sync + 'static> Derived<T> {
    pub fn new(derive: impl Fn() -> Option<T> + Send + Sync + 'static) -> Self {
        Self(memo(Box::new(move || Some(Arc::new(derive()?)))), PhantomData)
    }

    /// Something worked out from the open game.
    pub fn of_game(derive: impl Fn(&Session) -> T + Send + Sync + 'static) -> Self {
        let app = App::get();
        Self::new(move || app.with_session(&derive))
    }

    /// Reads the value, and depends on it.
    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> Option<R> {
        let value = current(self.0)?;
        (&*value as &dyn Any).downcast_ref().map(read)
    }

    pub fn get(self) -> Option<T>
    where
        T: Clone,
    {
        self.with(T::clone)
    }

    /// A part of the value, which changes less often than the whole.
    pub fn part<P: PartialEq + Send + Sync + 'static>(
        self,
        pick: impl Fn(&T) -> P + Send + Sync + 'static,
    ) -> Derived<P> {
        Derived::new(move || self.with(&pick))
    }

    /// Draws the value, and again whenever it changes.
    pub fn draw(self, view: impl Fn(&T) -> Node + Send + 'static) -> Node {
        live(move || self.with(&view).into())
    }
}

fn memo(derive: Box<dyn Fn() -> Value + Send + Sync>) -> Memo<Value> {
    let changed = |old: Option<&Value>, new: Option<&Value>| match (old, new) {
        (Some(Some(old)), Some(Some(new))) => !(**old).equals(&**new),
        (Some(None), Some(None)) => false,
        _ => true,
    };
    Memo::new_with_compare(move |_| derive(), changed)
}

fn current(memo: Memo<Value>) -> Value {
    memo.try_get().flatten()
}
