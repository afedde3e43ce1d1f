//! Records and the screens' own state, as reactive values. See docs/ui.md.

mod app;
mod lens;
mod live;
mod local;
mod messages;
mod painting;
mod place;
mod query;
mod record_signals;
mod records;
mod route;
mod saved;
mod snapshot;
#[cfg(test)]
mod tests;
mod undoing;
mod visits;
mod watching;
mod writer;

pub use app::{App, Paper, app};
pub use live::{Data, Live, Thunk};
pub use local::Local;
pub use messages::{Dialog, Message};
pub use place::Place;
pub(crate) use place::at;
pub use query::Query;
pub use route::Route;
pub use saved::{DiceTray, Saved};
pub use snapshot::Snapshot;
pub use visits::{Arrived, remembered, with_history};
pub use watching::watching;
pub use writer::{Done, Intent};
