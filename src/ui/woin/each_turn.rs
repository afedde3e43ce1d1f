//! What a condition rolls as each of its victim's turns starts.

use rand::Rng;

use super::Actor;
use crate::basics::read_whole_number;
use crate::dice::Roll;
use crate::sheet::LogEntry;
use crate::ui::prelude::*;
use crate::ui::roller::uses_real_dice;
use crate::woin::{Character, Condition, suffer_condition, suffer_hold};

type ConditionRoll = fn(&mut Character, RowId, Option<i32>, &mut dyn Rng) -> Result<Roll, Refusal>;

#[derive(Clone)]
struct TurnRoll {
    condition: RowId,
    /// Its button's.
    label: String,
    /// For the log.
    cause: String,
    /// What is read off real dice.
    typed_label: &'static str,
    roll: ConditionRoll,
}

impl TurnRoll {
    fn all(condition: &Condition, character: &Character) -> Vec<Self> {
        let one = |label: String, what: &str, typed_label, roll| Self {
            condition: condition.id,
            label,
            cause: format!("{} {what}", condition.title()),
            typed_label,
            roll,
        };
        let mut all = Vec::new();
        if let Some((dice, _)) = condition.damage_each_turn() {
            all.push(one(format!("Take {dice}d6"), "damage, past SOAK", "Total rolled", suffer_condition));
        }
        if let Some(hold) = condition.hold.as_ref().filter(|hold| !hold.damage.trim().is_empty()) {
            all.push(one(format!("Take {}", hold.damage.trim()), "damage, from the grab", "Total rolled", suffer_hold));
        }
        if let Some(dice) = condition.bleeding_out(character) {
            let label = format!("Countdown {dice}d6");
            all.push(one(label, "countdown, dice removed", "Sixes rolled", Character::roll_bleeding_out));
        }
        all
    }

    /// The app rolls it if nothing is typed.
    fn make(&self, actor: Actor, typed: &str) -> Option<LogEntry> {
        actor.log(&self.cause, &|character, rng| {
            let typed = (!typed.trim().is_empty()).then(|| read_whole_number(typed, 0, 99_999)).transpose()?;
            Ok(LogEntry::of_rolled_event(&self.cause, (self.roll)(character, self.condition, typed, rng)?))
        })
    }

    fn start(&self, actor: Actor) {
        if uses_real_dice() {
            let roll = self.clone();
            app().open_dialog(&self.cause, move || {
                let roll = roll.clone();
                later!(real_dice_form, actor: Actor, roll: TurnRoll)
            });
        } else if let Some(entry) = self.make(actor, "") {
            actor.tell(&entry);
        }
    }
}

pub(super) fn each_turn_buttons(actor: Actor, condition: &Condition) -> Vec<View> {
    each(TurnRoll::all(condition, &actor.character.get()), |roll| {
        let (label, name) = (roll.label.clone(), format!("{}: {}", roll.label, condition.title()));
        button(&label, move || roll.start(actor)).name(&name).into()
    })
}

fn real_dice_form(actor: Actor, roll: TurnRoll) -> View {
    let (typed, label) = (Local::new(String::new()), roll.typed_label);
    let about = format!("{}. Type what your dice show, or leave it blank to have it rolled.", roll.label);
    let record = move || {
        if let Some(entry) = roll.make(actor, &typed.peek()) {
            app().close_dialog();
            actor.tell(&entry);
        }
    };
    let field = text_field(label, *typed).number_pad().first().on_enter(record.clone());
    group(views![hint(&about), fields(views![field, button("Record it", record).primary()])])
}
