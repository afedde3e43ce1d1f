use leptos::ev::Event;
use leptos::prelude::{event_target_checked, event_target_value};

use super::field::labelled;
use super::*;
use crate::storage::Setting;

/// Values with their labels.
pub type Options = Vec<(String, String)>;

#[inline(never)]
pub fn select(label: &str, place: Place<String>, options: Live<Options>) -> View {
    let id = format!("field-{}", serial());
    let undo_label = format!("change {label}");
    let on_change = move |event: Event| {
        if !app().report(place.write(Intent::Edit(undo_label.as_str().into()), event_target_value(&event))) {
            leptos::prelude::event_target::<web_sys::HtmlSelectElement>(&event).set_value(&place.peek());
        }
    };
    let list = draw(move || {
        let (chosen, mut options) = (place.get(), options.cloned());
        if options.iter().all(|(value, _)| *value != *chosen) {
            options.push((chosen.to_string(), "(gone)".into()));
        }
        let option = |(value, label): (String, String)| {
            let selected = value == *chosen;
            view! { <option value=value prop:selected=selected>{label}</option> }.erase()
        };
        group(each(options, option))
    });
    labelled(label, id.clone(), "", None, views![view! { <select id=id on:change=on_change>{list}</select> }.erase()])
}

pub fn choice_field<C: Choice + Data>(label: &str, place: Place<C>) -> View {
    indexed_field(label, place.via(|choice| choice.index(), |choice, index| *choice = C::ALL[index]), C::LABELS)
}

#[inline(never)]
fn indexed_field(label: &str, place: Place<usize>, labels: &'static [&'static str]) -> View {
    let set =
        |index: &mut usize, label: String| *index = labels.iter().position(|known| *known == label).unwrap_or(*index);
    select(
        label,
        place.via(|&index| labels[index].to_owned(), set),
        Live::new(move || labels.iter().map(|&label| (label.into(), label.into())).collect()),
    )
}

/// The same, or `none`.
pub fn optional_choice_field<C: Choice + Data>(label: &str, place: Place<Option<C>>, none: &'static str) -> View {
    let key = place.via(|choice| choice.map_or("", Choice::key).to_owned(), |choice, key| *choice = C::named(&key));
    optional_key_field(label, key, none, C::KEYS, C::LABELS)
}

#[inline(never)]
fn optional_key_field(
    label: &str,
    place: Place<String>,
    none: &'static str,
    keys: &'static [&'static str],
    labels: &'static [&'static str],
) -> View {
    let options = [(&"", &none)].into_iter().chain(keys.iter().zip(labels));
    let options: Options = options.map(|(&key, &label)| (key.into(), label.into())).collect();
    select(label, place, Live::new(move || options.clone()))
}

/// Picks a row or a record by its id, or `none`.
pub fn optional_id_field<I>(
    label: &str,
    place: Place<Option<I>>,
    none: &'static str,
    options: Live<Vec<(I, String)>>,
) -> View
where
    I: Data + ToString + std::str::FromStr,
{
    let place = place.via(|id| id.as_ref().map(I::to_string).unwrap_or_default(), |id, text| *id = text.parse().ok());
    let listed = move |options: &Vec<(I, String)>| {
        [(String::new(), none.into())]
            .into_iter()
            .chain(options.iter().map(|(id, name)| (id.to_string(), name.clone())))
            .collect()
    };
    select(label, place, options.map(listed))
}

#[inline(never)]
pub fn checkbox(label: &str, place: Place<bool>) -> View {
    let undo_label = format!("change {label}");
    let on_change = move |event: Event| {
        app().report(place.write(Intent::Edit(undo_label.as_str().into()), event_target_checked(&event)));
    };
    view! {
        <label class="check"><input type="checkbox" prop:checked=move || *place.get() on:change=on_change />{phrase(label)}</label>
    }
    .erase()
}

/// For a flag that is stored the other way round, so that its usual state is the blank one.
pub fn inverse(place: Place<bool>) -> Place<bool> {
    place.via(|on| !on, |on, off| *on = !off)
}

/// A button that stays down.
pub fn switch_button(label: &'static str, place: Place<bool>) -> View {
    draw(move || button(label, move || place.edit(label, |on| *on = !*on)).pressed(*place.get()).into())
}

pub fn setting_switch(setting: Setting) -> View {
    draw(move || {
        let on = app().setting(setting) == "on";
        button(setting.label(), move || app().set_setting(setting, if on { "off" } else { "on" })).pressed(on).into()
    })
}

/// A row of names, of which one is chosen.
pub fn tabs(names: &'static [&'static str], chosen: Place<usize>) -> View {
    let tab = move |(index, name): (usize, &&str)| {
        button(name, move || chosen.edit("change the tab", |chosen| *chosen = index))
            .class("tab")
            .pressed(*chosen.get() == index)
            .into()
    };
    block("tabs", views![draw(move || group(each(names.iter().enumerate(), tab)))])
}

/// A button that opens the system's file chooser. It has no `accept`, which would grey out JSON on iOS.
pub fn file_chooser(label: &'static str, several: bool, chosen: Box<dyn Fn(&web_sys::FileList) + Send + Sync>) -> View {
    let on_change = move |event: Event| {
        let input: web_sys::HtmlInputElement = leptos::prelude::event_target(&event);
        input.files().filter(|files| files.length() > 0).inspect(|files| chosen(files));
        // So that choosing the same file again is still a change.
        input.set_value("");
    };
    view! { <label class="button chooser">{label}<input type="file" multiple=several on:change=on_change /></label> }
        .erase()
}

pub fn suggestions(id: &'static str, options: Options) -> View {
    let option = |(value, note): (String, String)| {
        view! { <option value=value label=(!note.is_empty()).then_some(note) /> }.erase()
    };
    view! { <datalist id=id>{group(each(options, option))}</datalist> }.erase()
}
