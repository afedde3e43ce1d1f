//! The buttons that open the builder's pickers on a sheet.

use crate::ui::choosing::{Picker, advancing, picker};
use crate::ui::prelude::*;

pub fn picker_button(label: &'static str, id: RecordId, first: Picker) -> Button {
    button(label, move || open_picker(label, id, first)).class("button add")
}

pub fn open_picker(title: &str, id: RecordId, first: Picker) {
    app().open_dialog(title, move || later!(picker, id: RecordId, first: Picker));
}

pub fn advance_button(label: &str, id: RecordId, first_tab: usize) -> Button {
    button(label, move || app().open_dialog("Advance", move || later!(advancing, id: RecordId, first_tab: usize)))
}
