//! The parts that screens are made of. They know no game. Each is compiled once, however often it is used.

mod button;
mod chart;
mod choices;
mod dice;
mod elements;
mod field;
mod flow;
mod icon;
mod later;
mod layout;
mod lists;
mod numbers;
mod page_class;
mod typing;
mod undo;
mod words;

use leptos::prelude::{
    AriaAttributes, ClassAttribute, CustomAttribute, ElementChild, GlobalAttributes, IntoRender, OnAttribute,
    PropAttribute, StyleAttribute, view,
};

use super::state::{Data, Intent, Live, Local, Place, Route, Thunk, app};
use super::view::{Erase, View};
use crate::basics::{Choice, Int, Refusal, RowId, or_else, signed};

pub use button::*;
pub use chart::*;
pub use choices::*;
pub use dice::*;
pub use elements::*;
pub use field::{Field, text_area, text_field};
pub use flow::*;
pub use icon::{Icon, icon};
pub(crate) use later::later;
pub use later::{Arrival, Screen, awaited, ready_later_code};
pub use layout::*;
pub use lists::*;
pub use numbers::*;
pub use page_class::*;
pub use undo::{undo_button, undo_buttons};
pub use words::phrase;

/// A list of views, from anything that turns into one.
macro_rules! views {
    ($($view:expr),* $(,)?) => {
        vec![$($crate::ui::view::View::from($view)),*]
    };
}
pub(crate) use views;

/// Lets a builder stand in `views!` as it is.
macro_rules! renders {
    ($builder:ty) => {
        impl From<$builder> for View {
            fn from(builder: $builder) -> View {
                builder.view()
            }
        }
    };
}
use renders;

/// A number that nothing else in this page has had.
pub fn serial() -> u32 {
    static LAST: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
    LAST.fetch_add(1, std::sync::atomic::Ordering::Relaxed)
}
