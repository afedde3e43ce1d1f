//! The screens. They show what the rules work out, and do no rules arithmetic of their own.

// Each imports only from those above it. See docs/ui.md.
mod view;

mod state;

mod widgets;

mod forms;
mod records;
mod roller;

mod lucky;
mod woin;

mod checks;
mod choosing;

mod sharing;

mod menus;

mod pages;

mod shell;

/// What nearly every screen needs: the widgets, and what is below them.
mod prelude {
    pub use leptos::prelude::{
        AriaAttributes, ClassAttribute, CustomAttribute, ElementChild, GlobalAttributes, OnAttribute, StyleAttribute,
        view,
    };

    pub(crate) use super::state::at;
    pub use super::state::{Data, Live, Local, Place, Query, Route, Saved, Thunk, app, remembered};
    pub use super::view::{Erase, View};
    pub use super::widgets::*;
    pub use crate::basics::{Choice, Int, RecordId, Refusal, RowId, Rows, counted, or_else, signed};
    pub use crate::lucky::Roster;
    pub use crate::table::Sheets;
}

pub fn start() {
    std::panic::set_hook(Box::new(|panic| crate::browser::device::rescue(&panic.to_string())));
    leptos::mount::mount_to_body(|| leptos::prelude::IntoRender::into_render(shell::shell()));
    crate::browser::device::started();
}
