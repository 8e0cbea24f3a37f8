//! Brass: Birmingham in the browser. `docs/architecture.md` shows how the modules fit together.

mod app;
mod library;
mod platform;
mod play;
mod scene;
mod text;
mod ui;

/// Starts the page.
pub fn run() {
    platform::shell::recover_from_panics();
    leptos::mount::mount_to_body(ui::page);
}
