//! The clock, chance, and the rest of what the client asks for directly.

use brass_client::app::Host;

use super::{boot, history, sharing};

pub struct Browser;

impl Host for Browser {
    fn now(&self) -> u32 {
        (js_sys::Date::now() / 1000.0) as u32
    }

    fn millis(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn utc_offset(&self) -> i32 {
        (-60.0 * js_sys::Date::new_0().get_timezone_offset()) as i32
    }

    fn entropy(&self) -> Option<u128> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).ok().map(|()| u128::from_le_bytes(bytes))
    }

    fn site(&self) -> String {
        history::site()
    }

    fn has_share_sheet(&self) -> bool {
        sharing::has_share_sheet()
    }

    fn keep_for_crash(&self, save: &str, unsaved: &str) {
        boot::keep(save, unsaved);
    }
}

pub fn after(milliseconds: u32, action: impl FnOnce() + 'static) {
    leptos::prelude::set_timeout(action, std::time::Duration::from_millis(milliseconds.into()));
}

/// Text with its accents composed, so that what looks the same is the same.
pub fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}
