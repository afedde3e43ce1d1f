//! A row of chips, of which one is chosen.

use crate::ui::prelude::*;

pub fn options<T: Data + Copy>(name: &str, place: Place<T>, all: Vec<(T, String)>) -> View {
    let name = name.to_owned();
    draw(move || {
        let option = |(value, label): &(T, String)| {
            let value = *value;
            button(label, move || place.edit("", |it| *it = value)).pressed(*place.get() == value).into()
        };
        group(views![heading(&name), named_group("roll-chips", &name, each(&all, option))])
    })
}

pub fn choices<C: Choice + Data>(name: &'static str, place: Place<C>) -> View {
    options(name, place, C::ALL.iter().map(|&it| (it, it.label().into())).collect())
}
