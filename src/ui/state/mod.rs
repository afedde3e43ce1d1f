//! Records and the screens' own state, as reactive values. See docs/ui.md.

mod app;
mod lens;
mod live;
mod local;
mod messages;
mod painting;
mod pen;
mod place;
mod records;
mod route;
mod saved;
#[cfg(test)]
mod tests;
mod undoing;
mod visits;
mod watching;

pub use app::{App, Offline, Paper, app};
pub use live::{Data, Live, Thunk};
pub use local::Local;
pub use messages::{Dialog, Message};
pub use pen::{Done, Intent};
pub use place::Place;
pub(crate) use place::at;
pub use route::Route;
pub use saved::{Saved, Tray};
pub use visits::{Arrived, remembered};
pub use watching::watching;
