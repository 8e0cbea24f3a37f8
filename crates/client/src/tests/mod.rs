//! Tests that reach across modules, as a player does.

mod agreements;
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
mod party;
mod reasons;
mod room_faults;
mod rooms;
mod scenes;
mod storage;
mod study;
