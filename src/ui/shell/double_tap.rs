//! The second half of a double tap must not land on whatever the first has moved or changed under the finger.
//! So a tap on a control leaves a clear shield on that spot for a moment, and the second tap lands on the shield.

use std::time::Duration;

use leptos::ev::MouseEvent;
use leptos::prelude::{document, request_animation_frame, set_timeout, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::Element;

use crate::ui::prelude::*;

/// Systems take up to half a second for a double tap, and people nearly always much less.
const MOMENT: Duration = Duration::from_millis(450);
const CONTROLS: &str = "button, a, summary, label.check";

#[derive(Clone, Copy)]
pub struct Shield(Local<Option<Tap>>);

#[derive(Clone, Copy, PartialEq)]
struct Tap {
    x: i32,
    y: i32,
    time: f64,
}

impl Shield {
    pub fn new() -> Self {
        let shield = Self(Local::new(None));
        // On its way down, while the control is still on the page.
        let on_click = Closure::<dyn Fn(MouseEvent)>::new(move |event| shield.on_click(&event)).into_js_value();
        let _ = window().add_event_listener_with_callback_and_bool("click", on_click.unchecked_ref(), true);
        shield
    }

    fn on_click(self, event: &MouseEvent) {
        let control_at = |element: Element| element.closest(CONTROLS).ok()?;
        let control = event.target().and_then(|target| control_at(target.dyn_into().ok()?));
        // A key or a script clicks with a count of 0.
        let Some(control) = control.filter(|_| event.detail() > 0) else { return };
        let tap = Tap { x: event.client_x(), y: event.client_y(), time: event.time_stamp() };
        if !control.has_attribute("data-repeats") {
            return self.raise(tap);
        }
        // A stepper counts every tap, for as long as it stays under the finger.
        request_animation_frame(move || {
            if document().element_from_point(tap.x as f32, tap.y as f32).and_then(control_at) != Some(control) {
                self.raise(tap);
            }
        });
    }

    fn raise(self, tap: Tap) {
        self.0.set(Some(tap));
        set_timeout(move || self.0.update(|latest| _ = latest.take_if(|latest| *latest == tap)), MOMENT);
    }

    pub fn view(self) -> View {
        let place = move || match *self.0.get() {
            Some(Tap { x, y, .. }) => format!("transform:translate({x}px,{y}px)"),
            None => "visibility:hidden;transform:translate(0)".into(),
        };
        // Pressing on it must not take the focus from a field that the first tap has just opened.
        view! { <div class="tap-shield" style=place on:mousedown=|event| event.prevent_default() /> }.erase()
    }
}
