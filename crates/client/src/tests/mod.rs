//! Tests that reach across modules, as a player does.

mod bots;
mod device;
mod files;
mod glance;
mod hands;
mod histories;
mod home;
mod keys;
mod lessons;
mod page;
mod reasons;
mod scenes;
mod storage;
mod study;
