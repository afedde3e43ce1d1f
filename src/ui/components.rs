//! The widgets, as components.

use leptos::prelude::{Children, IntoView, component};

use crate::basics::Decimal;
use crate::ui::prelude::*;

#[component]
pub fn Card(title: &'static str, children: Children) -> impl IntoView {
    view! { <div class="card"><h2>{title}</h2>{children()}</div> }
}

#[component]
pub fn Disclosure(summary: &'static str, #[prop(optional)] open: bool, children: Children) -> impl IntoView {
    view! { <details open=open><summary>{summary}</summary><div class="stack">{children()}</div></details> }
}

fn finish(
    mut field: Field,
    class: Option<&'static str>,
    placeholder: Option<&str>,
    list: Option<&'static str>,
    caption: Option<&'static str>,
) -> leptos::prelude::AnyView {
    if let Some(class) = class {
        field = field.class(class);
    }
    if let Some(words) = placeholder {
        field = field.placeholder(words);
    }
    if let Some(list) = list {
        field = field.suggest(list);
    }
    if let Some(caption) = caption {
        field = field.caption(caption);
    }
    View::from(field).into_render()
}

#[component]
pub fn TextField(
    label: &'static str,
    place: Place<String>,
    #[prop(optional)] class: Option<&'static str>,
    #[prop(optional)] placeholder: Option<&'static str>,
    #[prop(optional)] suggest: Option<&'static str>,
) -> impl IntoView {
    finish(text_field(label, place), class, placeholder, suggest, None)
}

#[component]
pub fn TextArea(
    label: &'static str,
    place: Place<String>,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    finish(text_area(label, place), class, None, None, None)
}

#[component]
pub fn NumberField(
    label: &'static str,
    place: Place<i32>,
    max: i32,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    finish(number_field(label, place, 0, max), class, None, None, None)
}

#[component]
pub fn IntField<const MIN: i32, const MAX: i32>(label: &'static str, place: Place<Int<MIN, MAX>>) -> impl IntoView {
    View::from(int_field(label, place)).into_render()
}

#[component]
pub fn DecimalField(
    label: &'static str,
    place: Place<Decimal>,
    #[prop(optional)] class: Option<&'static str>,
    #[prop(optional)] caption: Option<&'static str>,
) -> impl IntoView {
    finish(decimal_field(label, place), class, None, None, caption)
}

#[component]
pub fn ChoiceField<C: Choice + Data>(label: &'static str, place: Place<C>) -> impl IntoView {
    choice_field(label, place).into_render()
}

#[component]
pub fn Checkbox(label: &'static str, place: Place<bool>) -> impl IntoView {
    checkbox(label, place).into_render()
}
