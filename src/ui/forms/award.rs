use crate::ui::prelude::*;

pub struct AwardForm {
    pub amount_label: &'static str,
    pub button_label: &'static str,
    /// What is said when the amount is blank.
    pub reminder: &'static str,
    /// Any field that comes first.
    pub before: View,
}

/// An amount, and what it is for. `award` is given both.
pub fn award_form(form: AwardForm, award: impl Fn(i32, &str) + Copy + Send + Sync + 'static) -> View {
    let (amount, note) = (remembered("award", None::<i32>), remembered("awarded for", String::new()));
    let submit = move || {
        let Some(given) = *amount.peek() else { return app().say(form.reminder) };
        award(given, &note.peek());
        amount.set(None);
        note.set(String::new());
    };
    fields(views![
        form.before,
        optional_number_field(form.amount_label, *amount, 1, 99_999).on_enter(submit),
        text_field("Awarded for", *note).on_enter(submit),
        button(form.button_label, submit)
    ])
}
