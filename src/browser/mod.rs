//! The only place that touches web APIs with effects.

pub mod address;
pub mod device;
pub mod focus;
mod local_store;
pub mod names;
pub mod parts;
pub mod scanner;

use rand::SeedableRng;

use crate::dice::Generator;
use crate::storage::{Library, MemoryStore, Moment, Store};
use local_store::LocalStore;

/// The library, and whether it lives in memory alone: the browser blocks storage, or the page is in another site's frame.
pub fn open_library() -> (Library, bool) {
    let (store, in_memory): (Box<dyn Store>, bool) = match LocalStore::open() {
        Some(local) if device::can("framed") => (Box::new(local.copy_to_memory()), true),
        Some(local) => (Box::new(local), false),
        None => (Box::new(MemoryStore::default()), true),
    };
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).expect("every browser that runs wasm has crypto.getRandomValues");
    (Library::open(store, Box::new(moment), Generator::from_seed(seed)), in_memory)
}

fn moment() -> Moment {
    let date = js_sys::Date::new_0();
    let midnight =
        js_sys::Date::new_with_year_month_day(date.get_full_year(), date.get_month() as i32, date.get_date() as i32);
    Moment { now: date.get_time() as i64, day_began: midnight.get_time() as i64 }
}
