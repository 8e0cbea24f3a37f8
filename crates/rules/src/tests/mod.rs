//! Tests that stage positions or look inside them. Those of the public API alone are in `tests/`.

mod outlook;
mod pitfalls;
mod properties;
mod shorthand;
mod stage;
