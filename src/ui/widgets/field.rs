//! The one text input. It saves on every keystroke, and shows what is stored once it is left.

use std::sync::Arc;

use leptos::ev::{Event, FocusEvent, KeyboardEvent};
use leptos::prelude::event_target_value;

use super::{renders, serial};
use crate::storage::{Edit, check_text};
use crate::ui::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Line,
    Lines,
    Whole { signed: bool },
    Decimal,
}

/// One stay in the field.
#[derive(Clone, Default, PartialEq)]
struct Typing {
    burst: u32,
    /// What was stored before the first keystroke.
    original: String,
    typed: String,
    /// What was stored after the last one. If that changes, something else changed it.
    stored: String,
}

/// Boxed, so that a chain of calls moves one pointer.
pub struct Field(Box<Parts>);

struct Parts {
    kind: Kind,
    label: String,
    /// Text goes in, and what is stored comes out, as text.
    place: Place<String>,
    class: &'static str,
    /// Shown in place of the label, which screen readers still get.
    caption: Option<&'static str>,
    placeholder: Option<String>,
    suggestions: Option<&'static str>,
    first: bool,
    on_enter: Option<Box<dyn Thunk<()>>>,
}

pub fn text_field(label: &str, place: Place<String>) -> Field {
    Field::new(Kind::Line, label, place)
}

pub fn text_area(label: &str, place: Place<String>) -> Field {
    Field::new(Kind::Lines, label, place).class("wide")
}

impl Field {
    #[inline(never)]
    pub(super) fn new(kind: Kind, label: &str, place: Place<String>) -> Self {
        let class = match kind {
            Kind::Line | Kind::Lines => "",
            Kind::Whole { signed: true } => "number with-sign",
            _ => "number",
        };
        let label = label.into();
        Self(Box::new(Parts {
            kind,
            label,
            place,
            class,
            caption: None,
            placeholder: None,
            suggestions: None,
            first: false,
            on_enter: None,
        }))
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    pub fn hide_label(self) -> Self {
        self.caption("")
    }

    pub fn caption(mut self, caption: &'static str) -> Self {
        self.0.caption = Some(caption);
        self
    }

    pub fn placeholder(mut self, placeholder: &str) -> Self {
        self.0.placeholder = Some(placeholder.into());
        self
    }

    /// The id of a `<datalist>`.
    pub fn suggest(mut self, list: &'static str) -> Self {
        self.0.suggestions = Some(list);
        self
    }

    /// Takes the focus when its dialog opens.
    pub fn first(mut self) -> Self {
        self.0.first = true;
        self
    }

    pub fn on_enter(mut self, action: impl Fn() + Send + Sync + 'static) -> Self {
        self.0.on_enter = Some(Box::new(action));
        self
    }

    #[inline(never)]
    fn view(self) -> View {
        let Parts { kind, label, place, class, caption, placeholder, suggestions, first, on_enter } = *self.0;
        let is_number = !matches!(kind, Kind::Line | Kind::Lines);
        let (typing, fault) = (Place::local(None::<Typing>), Place::local(String::new()));
        let undo_label = format!("change {label}");
        let accept = Arc::new(move |typed: String| {
            let earlier = Option::clone(&typing.peek()).filter(|typing| typing.stored == *place.peek());
            let (burst, original) =
                earlier.map_or_else(|| (serial(), String::clone(&place.peek())), |it| (it.burst, it.original));
            let edit = Edit { label: &undo_label, burst: Some(burst) };
            let limit = if place.is_saved() { check_text(&typed) } else { Ok(()) };
            let refusal = limit.and_then(|()| place.write(edit, typed.clone())).err();
            if refusal.is_some() && is_number {
                // "2,5" must not leave a 2 behind.
                let _ = place.write(edit, original.clone());
            }
            let unfinished = is_number && matches!(typed.trim(), "" | "-" | "+");
            let kept = if is_number {
                format!("It is still {}.", or_else(&original, "blank"))
            } else {
                "This text is not saved yet.".into()
            };
            fault.set(refusal.filter(|_| !unfinished).map(|refusal| format!("{refusal} {kept}")).unwrap_or_default());
            typing.set(Some(Typing { burst, original, typed, stored: String::clone(&place.peek()) }));
        });
        let shown = move || match &*typing.get() {
            Some(typing) if typing.stored == *place.get() => typing.typed.clone(),
            _ => place.cloned(),
        };
        let flip_sign = {
            let accept = accept.clone();
            move || {
                accept(
                    shown()
                        .strip_prefix('-')
                        .map_or_else(|| format!("-{}", shown().trim_start_matches(['0', '+'])), str::to_owned),
                )
            }
        };
        let on_input = move |event: Event| accept(event_target_value(&event));
        // Text that was too long stays in view, so that it can be cut down or copied.
        let on_blur = move |_: FocusEvent| {
            typing.edit("", |typing| drop(typing.take_if(|_| is_number || fault.peek().is_empty())))
        };
        let on_key = move |event: KeyboardEvent| {
            if let Some(action) =
                on_enter.as_ref().filter(|_| event.key() == "Enter" && !event.ctrl_key() && !event.meta_key())
            {
                event.prevent_default();
                action.run();
            }
        };

        let id = format!("field-{}", serial());
        let mode = match kind {
            Kind::Whole { .. } => Some("numeric"),
            Kind::Decimal => Some("decimal"),
            Kind::Line | Kind::Lines => None,
        };
        let (first, saved) = (first.then_some(""), place.is_saved().then_some(""));
        let input = if kind == Kind::Lines {
            view! {
                <textarea id=id.clone() rows="4" placeholder=placeholder data-first=first data-saved=saved
                    prop:value=shown on:input=on_input on:blur=on_blur />
            }
            .erase()
        } else {
            view! {
                <input id=id.clone() type="text" autocomplete="off" inputmode=mode list=suggestions placeholder=placeholder
                    data-first=first data-saved=saved prop:value=shown on:input=on_input on:blur=on_blur on:keydown=on_key />
            }
            .erase()
        };
        // A phone's number pad has no minus key.
        let input = match kind {
            Kind::Whole { signed: true } => {
                block("signed", views![input, icon_button(Icon::Sign, "Switch plus and minus", flip_sign)])
            }
            _ => input,
        };
        labelled(&label, id, class, caption, views![input, draw(move || alert(&fault.get()))])
    }
}

renders!(Field);

pub(super) fn labelled(label: &str, id: String, class: &str, caption: Option<&str>, control: Vec<View>) -> View {
    let shown = caption
        .filter(|caption| !caption.is_empty())
        .map_or_else(nothing, |caption| decoration(span("caption", caption)));
    view! {
        <div class=format!("field {class}")>
            <label for=id class=caption.map_or("", |_| "unseen")>{label.to_owned()}</label>
            {shown} {group(control)}
        </div>
    }
    .erase()
}
