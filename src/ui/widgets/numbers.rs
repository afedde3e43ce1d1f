use std::sync::Arc;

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

/// Is given 1 or -1.
type OnStep = Arc<dyn Fn(i32) + Send + Sync>;

/// From the latest value and not the drawn one, so that fast taps all count.
fn step_of(label: &str, place: Place<i32>, range: Live<(i32, i32)>) -> OnStep {
    let undo_label = format!("change {label}");
    Arc::new(move |by| {
        let (min, max) = *range.peek();
        place.edit(&undo_label, |value| *value = (*value + by).min(max.max(*value)).max(min.min(*value)));
    })
}

/// A label, and a number between a minus and a plus. `note` goes under the label.
pub fn stepper(label: &str, note: View, place: Place<i32>, range: Live<(i32, i32)>) -> View {
    stepper_with(label, note, *place, range, step_of(label, place, range))
}

/// The same, where each step is a command of the caller's.
#[inline(never)]
pub fn stepper_with(label: &str, note: View, value: Live<i32>, range: Live<(i32, i32)>, step: OnStep) -> View {
    let count = draw(move || span("count", &value.get().to_string()));
    let label_and_note = block("stepper-label", views![span("", label), block("note", views![note])]);
    named_group("stepper", label, views![label_and_note, between_steps(label, count, value, range, step)])
}

/// A count that can be stepped or typed.
pub fn counter(label: &str, place: Place<i32>, most: i32) -> View {
    let (field, range) = (number_field(label, place, 0, most).hide_label(), range(0, most));
    block("counter", views![between_steps(label, field.into(), *place, range, step_of(label, place, range))])
}

#[inline(never)]
fn between_steps(label: &str, middle: View, value: Live<i32>, range: Live<(i32, i32)>, step: OnStep) -> View {
    let side = |picture: Icon, verb: &str, by: i32| {
        let (name, step) = (format!("{verb} {label}"), step.clone());
        draw(move || {
            let (value, (min, max), step) = (*value.get(), *range.get(), step.clone());
            let spent = if by < 0 { value <= min } else { value >= max };
            icon_button(picture, &name, move || step(by)).disabled(spent).repeats().into()
        })
    };
    group(views![side(Icon::Minus, "Decrease", -1), middle, side(Icon::Plus, "Increase", 1)])
}

pub fn range(min: i32, max: i32) -> Live<(i32, i32)> {
    Live::new(move || (min, max))
}

pub fn int_stepper<const MIN: i32, const MAX: i32>(label: &str, place: Place<Int<MIN, MAX>>) -> View {
    stepper(label, nothing(), plain(place), range(MIN, MAX))
}
