use crate::basics::{Tally, read_whole_number};
use crate::ui::prelude::*;

/// Damage as it has been typed so far.
#[derive(Clone, Default, PartialEq)]
pub struct Incoming {
    pub amount: String,
    pub past_protection: bool,
}

impl Incoming {
    /// `None` for dice, or a slip.
    pub fn number(&self) -> Option<i32> {
        read_whole_number(&self.amount, 0, 99_999).ok()
    }
}

pub struct DamageForm {
    pub incoming: Local<Incoming>,
    /// Dresses the Amount field, for a game that takes dice there or only numbers.
    pub amount: fn(Field) -> Field,
    pub past_label: &'static str,
    /// The game's own controls: beside the amount, and below the working.
    pub beside: View,
    pub below: View,
    /// What the amount would come to.
    pub working: Live<Option<Tally>>,
    /// Whether the button has dice to roll first.
    pub to_roll: Live<bool>,
}

/// `apply` makes the change, and says what happened unless it was refused or has only rolled.
pub fn damage_form(
    form: DamageForm,
    apply: impl Fn(&Incoming) -> Option<String> + Copy + Send + Sync + 'static,
) -> View {
    let DamageForm { incoming, amount, past_label, beside, below, working, to_roll } = form;
    let submit = move || {
        if let Some(outcome) = apply(&incoming.peek()) {
            app().close_dialog();
            app().say_with_undo(&outcome);
        }
    };
    group(views![
        fields(views![
            amount(text_field("Amount", at!(incoming.amount))).first().on_enter(submit),
            beside,
            checkbox(past_label, at!(incoming.past_protection))
        ]),
        draw(move || working.get().as_ref().as_ref().map_or_else(nothing, tally_table)),
        below,
        block(
            "actions commit",
            views![draw(move || button(if *to_roll.get() { "Roll damage" } else { "Apply damage" }, submit)
                .primary()
                .into())]
        ),
    ])
}
