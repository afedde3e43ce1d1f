//! Screens whose code or content is fetched after the first screen. See docs/ui.md.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use super::*;
use crate::browser::focus;

/// Draws a screen once all that it needs is here.
pub type Screen = Arc<dyn Thunk<View>>;

pub type Arrival = Pin<Box<dyn Future<Output = Result<Screen, Refusal>>>>;

/// `later!(page, id: RecordId)` is `page(id)`. Whatever only such screens use stays out of the first download.
macro_rules! later {
    ($screen:path $(, $given:ident: $kind:ty)*) => {{
        use $crate::ui::widgets::{Screen, awaited};

        #[wasm_split_helpers::wasm_split(later, fallible)]
        fn arrive($($given: $kind),*) -> Result<Screen, wasm_split_helpers::SplitLoaderError> {
            Ok(std::sync::Arc::new(move || $screen($(Clone::clone(&$given)),*)))
        }

        awaited(Box::new(move || -> $crate::ui::widgets::Arrival {
            let arrival = arrive($(Clone::clone(&$given)),*);
            Box::pin(async { arrival.await.or(Err("This part of Pipsheet could not be loaded.".into())) })
        }))
    }};
}
pub(crate) use later;

/// Has the later code ready before it is asked for. A failure is told to whoever first needs it.
pub fn ready_later_code() {
    #[wasm_split_helpers::wasm_split(later, fallible)]
    fn arrive() -> Result<(), wasm_split_helpers::SplitLoaderError> {
        Ok(())
    }
    leptos::task::spawn_local(async { drop(arrive().await) });
}

#[derive(Clone, Default)]
enum Wait {
    #[default]
    Loading,
    Failed(Refusal),
    Over(Screen),
}

impl PartialEq for Wait {
    fn eq(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

/// The screen, at once if it is here already. Otherwise a word about the wait, or a way to try again.
#[inline(never)]
pub fn awaited(fetch: Box<dyn Thunk<Arrival>>) -> View {
    let mut arrival = fetch.run();
    let mut poll = || arrival.as_mut().poll(&mut Context::from_waker(Waker::noop()));
    // A screen's first poll only asks for the code, even if that is here.
    let first = poll();
    let wait = match if first.is_pending() { poll() } else { first } {
        Poll::Ready(Ok(screen)) => return screen.run(),
        Poll::Ready(Err(refusal)) => Local::new(Wait::Failed(refusal)),
        Poll::Pending => follow(arrival, Local::new(Wait::Loading)),
    };
    let fetch: Arc<dyn Thunk<Arrival>> = fetch.into();
    switch(
        move || wait.cloned(),
        move |state| match state {
            Wait::Loading => paragraph("hint waiting", "Loading…"),
            Wait::Over(screen) => {
                focus::settle();
                screen.run()
            }
            Wait::Failed(refusal) => {
                let fetch = fetch.clone();
                let retry = button("Try again", move || _ = follow(fetch.run(), wait)).primary();
                let words =
                    format!("{refusal} Your sheets still open and roll, and nothing is lost. Check the connection.");
                block("stack waiting", views![alert(&words), actions(views![retry])])
            }
        },
    )
}

fn follow(arrival: Arrival, wait: Local<Wait>) -> Local<Wait> {
    wait.set(Wait::Loading);
    leptos::task::spawn_local(async move { wait.set(arrival.await.map_or_else(Wait::Failed, Wait::Over)) });
    wait
}
