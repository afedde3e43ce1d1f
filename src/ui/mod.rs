//! The screens. They show what the rules work out, and do no rules arithmetic of their own.

mod about;
mod dice_page;
mod home;
mod lucky;
mod roller;
mod rules_page;
mod sharing;
mod sheet;
mod shell;
mod state;
mod table;
mod view;
mod widgets;
mod woin;

/// What nearly every screen needs.
mod prelude {
    pub use leptos::prelude::{
        AriaAttributes, ClassAttribute, CustomAttribute, ElementChild, GlobalAttributes, IntoRender, OnAttribute,
        PropAttribute, StyleAttribute, view,
    };

    pub(crate) use super::state::at;
    pub use super::state::{Data, Live, Place, Route, Thunk, app};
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
