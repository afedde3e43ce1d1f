//! The app's state, and how screens read and change it.

mod app;
mod lens;
mod live;
mod place;
mod records;
mod route;

pub use app::{App, Offline, app};
pub use live::{Data, Live, Thunk};
pub(crate) use place::at;
pub use place::{Place, Tray};
pub use route::Route;
