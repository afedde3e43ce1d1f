use crate::ui::prelude::*;
use crate::woin::Defense;

/// What an attack has to beat, or `none`.
pub fn defense_field(place: Place<Option<Defense>>, none: &'static str) -> View {
    optional_choice_field("Against", place, none)
}
