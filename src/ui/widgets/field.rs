//! The one text input. It saves on every keystroke, and shows what is stored once it is left.

use leptos::ev::{Event, KeyboardEvent};
use leptos::prelude::event_target_value;

use super::typing::Typist;
use super::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Line,
    Lines,
    Whole { signed: bool },
    Decimal,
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
    /// The on-screen keyboard that it asks for.
    keypad: Option<&'static str>,
    on_enter: Option<Box<dyn Thunk<()>>>,
    on_start: Option<Box<dyn Thunk<()>>>,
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
        let keypad = match kind {
            Kind::Whole { .. } => Some("numeric"),
            Kind::Decimal => Some("decimal"),
            Kind::Line | Kind::Lines => None,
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
            keypad,
            on_enter: None,
            on_start: None,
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

    /// Called before the first keystroke of each stay in the field.
    pub fn on_start(mut self, action: impl Fn() + Send + Sync + 'static) -> Self {
        self.0.on_start = Some(Box::new(action));
        self
    }

    /// For text that is read as a number later.
    pub fn number_pad(mut self) -> Self {
        self.0.keypad = Some("numeric");
        self
    }

    #[inline(never)]
    fn view(self) -> View {
        let mut parts = *self.0;
        let is_number = !matches!(parts.kind, Kind::Line | Kind::Lines);
        let typist = Typist::new(&parts.label, parts.place, is_number, parts.on_start.take());
        let id = format!("field-{}", serial());
        let mut control = input(&mut parts, id.clone(), typist);
        // A phone's number pad has no minus key.
        if parts.kind == (Kind::Whole { signed: true }) {
            control = block(
                "signed",
                views![control, icon_button(Icon::Sign, "Switch plus and minus", move || typist.flip_sign())],
            );
        }
        labelled(&parts.label, id, parts.class, parts.caption, views![control, draw(move || alert(&typist.fault()))])
    }
}

fn input(parts: &mut Parts, id: String, typist: Typist) -> View {
    let (placeholder, on_enter) = (parts.placeholder.take(), parts.on_enter.take());
    let (first, saved) = (parts.first.then_some(""), parts.place.is_saved().then_some(""));
    let shown = move || typist.shown();
    let on_input = move |event: Event| typist.accept(event_target_value(&event));
    let on_blur = move |_| typist.leave();
    let on_key = move |event: KeyboardEvent| {
        typist.note_key();
        if let Some(action) = on_enter.as_ref().filter(|_| submits(&event)) {
            event.prevent_default();
            action.run();
        }
    };
    if parts.kind == Kind::Lines {
        view! {
            <textarea id=id rows="4" placeholder=placeholder data-first=first data-saved=saved
                prop:value=shown on:input=on_input on:blur=on_blur on:keydown=on_key />
        }
        .erase()
    } else {
        view! {
            <input id=id type="text" autocomplete="off" inputmode=parts.keypad list=parts.suggestions placeholder=placeholder
                data-first=first data-saved=saved prop:value=shown on:input=on_input on:blur=on_blur on:keydown=on_key />
        }
        .erase()
    }
}

/// Enter, unless it confirms a word in an input method. Safari has ended the word by then, and tells only by this code.
fn submits(event: &KeyboardEvent) -> bool {
    const TAKEN_BY_INPUT_METHOD: u32 = 229;
    let composing = event.is_composing() || event.key_code() == TAKEN_BY_INPUT_METHOD;
    event.key() == "Enter" && !composing && !event.ctrl_key() && !event.meta_key()
}

renders!(Field);

pub(super) fn labelled(label: &str, id: String, class: &str, caption: Option<&str>, control: Vec<View>) -> View {
    let shown = caption
        .filter(|caption| !caption.is_empty())
        .map_or_else(nothing, |caption| decoration(span("caption", caption)));
    view! {
        <div class=format!("field {class}")>
            <label for=id class=caption.map_or("", |_| "unseen")>{phrase(label)}</label>
            {shown} {group(control)}
        </div>
    }
    .erase()
}
