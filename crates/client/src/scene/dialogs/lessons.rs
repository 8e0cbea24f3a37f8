//! The list of lessons.

use crate::learn::script::Heading;
use crate::settings::{Progress, Settings};

#[derive(Clone, Debug, PartialEq)]
pub struct LessonRow {
    pub heading: Heading,
    pub progress: Progress,
    /// It is the first that is not done.
    pub is_due: bool,
}

pub fn lessons(settings: &Settings) -> Vec<LessonRow> {
    let due = Heading::all().find(|heading| settings.progress(heading.id) != Progress::Done);
    Heading::all()
        .map(|heading| LessonRow { heading, progress: settings.progress(heading.id), is_due: Some(heading) == due })
        .collect()
}
