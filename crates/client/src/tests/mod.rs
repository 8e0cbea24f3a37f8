//! Tests that reach across modules, as a player does.

mod bots;
mod device;
mod keys;
mod lessons;
mod page;
mod scenes;
mod storage;
mod study;
