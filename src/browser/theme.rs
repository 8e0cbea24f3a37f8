//! Day and night. `js/boot.js` has set the theme once already, before the first paint.

use brass_client::settings::Theme;
use leptos::prelude::*;
use web_sys::Event;

pub fn follow(theme: Signal<Theme>) {
    let night = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    let system_changed = Trigger::new();
    night.iter().for_each(|night| super::listen(night, "change", move |_: &Event| system_changed.notify()));
    Effect::new(move || {
        system_changed.track();
        super::boot::set_dark(match theme.get() {
            Theme::System => night.as_ref().is_some_and(|night| night.matches()),
            chosen => chosen == Theme::Dark,
        });
    });
}
