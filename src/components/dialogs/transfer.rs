//! Importing and exporting.

use brass_client::command::Command;
use brass_client::{scene, t};
use leptos::prelude::*;

use super::frame::Frame;
use crate::browser::files;
use crate::components::Sender;
use crate::components::controls::Button;
use crate::components::icons::Icon;

#[component]
pub fn Import(problem: Memo<String>, receive_file: Callback<Option<Vec<u8>>>, send: Sender) -> impl IntoView {
    let pasted = StoredValue::new(String::new());
    let chosen = move |event| files::read_chosen(&event_target(&event), move |bytes| receive_file.run(bytes));
    view! {
        <Frame title=t!("import") send>
            <p class="hint">{t!("import-about")}</p>
            <textarea
                aria-label=t!("import-paste")
                rows="6"
                spellcheck="false"
                autocapitalize="off"
                on:input=move |event| pasted.set_value(event_target_value(&event))
            ></textarea>
            <p class="problem" role="alert">
                {move || Some(problem.get()).filter(|it| !it.is_empty())}
            </p>
            <div class="row">
                <label class="plain file">
                    <Icon id="import" />
                    {t!("import-choose")}
                    <input class="spoken" type="file" on:change=chosen />
                </label>
                <button
                    type="button"
                    class="primary"
                    on:click=move |_| send.run(Command::Import(pasted.get_value().into_bytes()))
                >
                    {t!("import-open")}
                </button>
            </div>
        </Frame>
    }
}

/// The record is not shown, since it holds every hand.
#[component]
pub fn Export(status: Memo<String>, send: Sender) -> impl IntoView {
    view! {
        <Frame title=t!("export") send>
            <p class="hint">{t!("export-about")}</p>
            <p class="hint" role="status">
                {move || Some(status.get()).filter(|it| !it.is_empty())}
            </p>
            <div class="row">
                <Button button=scene::Button::new(t!("copy"), Command::CopyRecord) send />
                <Button button=scene::Button::new(t!("export-save"), Command::ExportOpen) send class="primary" />
            </div>
        </Frame>
    }
}
