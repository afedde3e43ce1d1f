//! Keeping a forecast up to date, without keeping a tap waiting.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::set_timeout;

use crate::table::{FIGHTS, Forecast, Forecaster, Lineup};
use crate::ui::prelude::*;

/// The longest that a tap waits for it, in milliseconds.
const SLICE: f64 = 10.0;

/// The change that called for the work is painted first.
const PAUSE: Duration = Duration::from_millis(50);

/// The step that is left for the next slice, if any is.
type Work = Rc<Cell<Option<Box<dyn FnMut() -> bool>>>>;

/// Calls `step` until it says that there is no more to do, or until the view that this returns has gone.
pub fn in_slices(step: impl FnMut() -> bool + 'static) -> View {
    let (work, is_wanted): (Work, _) = (Rc::new(Cell::new(Some(Box::new(step)))), Local::new(()));
    set_timeout(move || slice(&work, is_wanted), PAUSE);
    nothing()
}

fn slice(work: &Work, is_wanted: Local<()>) {
    let Some(mut step) = work.take() else { return };
    // Browsers hold a chained timer back for 4 ms, which can pass while this slice works.
    let rest = Rc::clone(work);
    set_timeout(move || slice(&rest, is_wanted), Duration::ZERO);
    let until = js_sys::Date::now() + SLICE;
    while is_wanted.try_peek().is_some() && step() {
        if js_sys::Date::now() >= until {
            return work.set(Some(step));
        }
    }
}

/// The latest forecast, and whether a better one is on its way.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub latest: Local<Option<Forecast>>,
    pub is_busy: Local<bool>,
}

impl Outlook {
    /// It follows the lineup for as long as the view lasts.
    pub fn of(lineup: Live<Lineup>) -> (Self, View) {
        let (outlook, changes) = (Self { latest: Local::new(None), is_busy: Local::new(true) }, lineup.changes());
        (outlook, switch(move || *changes.get(), move |_| outlook.start(&lineup.peek())))
    }

    fn start(self, lineup: &Lineup) -> View {
        let (mut forecaster, mut has_a_figure) = (Forecaster::new(lineup.clone(), FIGHTS, 0), false);
        self.is_busy.set(true);
        in_slices(move || {
            let (whole, is_first) = (forecaster.step(), !has_a_figure);
            let is_done = whole.is_some();
            if let Some(forecast) = whole.or_else(|| is_first.then(|| forecaster.so_far()).flatten()) {
                has_a_figure = true;
                self.latest.set(Some(forecast));
                self.is_busy.set(!is_done);
            }
            !is_done
        })
    }
}
