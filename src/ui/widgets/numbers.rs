use super::field::Kind;
use super::*;
use crate::basics::{Decimal, read_whole_number};

#[inline(never)]
pub fn number_field(label: &str, place: Place<i32>, min: i32, max: i32) -> Field {
    let read = move |number: &mut i32, text: String| read_whole_number(&text, min, max).map(|read| *number = read);
    Field::new(Kind::Whole { signed: min < 0 }, label, place.through(i32::to_string, read))
}

/// A blank is `None`.
#[inline(never)]
pub fn optional_number_field(label: &str, place: Place<Option<i32>>, min: i32, max: i32) -> Field {
    let show = |number: &Option<i32>| number.map(|number| number.to_string()).unwrap_or_default();
    let read = move |number: &mut Option<i32>, text: String| {
        (!text.trim().is_empty()).then(|| read_whole_number(&text, min, max)).transpose().map(|read| *number = read)
    };
    Field::new(Kind::Whole { signed: min < 0 }, label, place.through(show, read))
}

pub fn decimal_field(label: &str, place: Place<Decimal>) -> Field {
    let read = |number: &mut Decimal, text: String| Decimal::read(&text).map(|read| *number = read);
    Field::new(Kind::Decimal, label, place.through(Decimal::to_string, read))
}

pub fn plain<const MIN: i32, const MAX: i32>(place: Place<Int<MIN, MAX>>) -> Place<i32> {
    place.via(|int| int.get(), |int, number| *int = number.into())
}

pub fn int_field<const MIN: i32, const MAX: i32>(label: &str, place: Place<Int<MIN, MAX>>) -> Field {
    number_field(label, plain(place), MIN, MAX)
}

pub fn optional_int_field<const MIN: i32, const MAX: i32>(label: &str, place: Place<Option<Int<MIN, MAX>>>) -> Field {
    optional_number_field(
        label,
        place.via(|int| int.map(Int::get), |int, number| *int = number.map(Int::from)),
        MIN,
        MAX,
    )
}

/// A label, and a number between a minus and a plus. `note` goes under the label.
#[inline(never)]
pub fn stepper(label: &str, note: View, place: Place<i32>, range: Live<(i32, i32)>) -> View {
    let name = label.to_owned();
    let buttons = draw(move || {
        let (value, (min, max)) = (*place.get(), *range.get());
        let step = |picture: Icon, verb: &str, by: i32, spent: bool| {
            let undo_label = format!("change {name}");
            // From the latest value and not the drawn one, so that fast taps all count.
            let action = move || {
                place.edit(&undo_label, |value| *value = (*value + by).min(max.max(*value)).max(min.min(*value)))
            };
            icon_button(picture, &format!("{verb} {name}"), action).disabled(spent).repeats()
        };
        group(views![
            step(Icon::Minus, "Decrease", -1, value <= min),
            span("count", &value.to_string()),
            step(Icon::Plus, "Increase", 1, value >= max)
        ])
    });
    named_group(
        "stepper",
        label,
        views![block("stepper-label", views![span("", label), block("note", views![note])]), buttons],
    )
}

pub fn range(min: i32, max: i32) -> Live<(i32, i32)> {
    Live::new(move || (min, max))
}

pub fn int_stepper<const MIN: i32, const MAX: i32>(label: &str, place: Place<Int<MIN, MAX>>) -> View {
    stepper(label, nothing(), plain(place), range(MIN, MAX))
}
