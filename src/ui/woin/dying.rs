//! The dying countdown, and first aid.

use super::rolling::quick_roll;
use super::{Actor, always, skill_options};
use crate::sheet::LogEntry;
use crate::storage::RecordKind;
use crate::table::give_first_aid;
use crate::ui::prelude::*;
use crate::ui::records::by_name;
use crate::woin::{Basis, Character, Check};

/// Shown only while they are down. `whose` starts its accessible name.
pub fn dying_button(actor: Actor, whose: &str) -> View {
    let (status, whose) = (actor.character.map(Character::dying_status), whose.to_owned());
    draw(move || {
        let open = |status: &String| {
            let button = button(status, move || open_dying(actor));
            button.name(&format!("{whose}{status}")).class("button danger wide").into()
        };
        status.get().as_ref().as_ref().map_or_else(nothing, open)
    })
}

pub fn open_dying(actor: Actor) {
    app().open_dialog("Dying", move || later!(dying, actor: Actor));
}

/// Shown only while they are dead.
pub(super) fn bring_back_button(actor: Actor) -> View {
    let bring_back = move || actor.play("bring back to life", &always(Character::bring_back));
    when(move || actor.character.get().is_dead(), move || actions(views![button("Bring back to life", bring_back)]))
}

fn dying(actor: Actor) -> View {
    let character = actor.character;
    let status = draw(move || {
        let character = character.get();
        let running = character.dying().filter(|_| character.needs_first_aid());
        let outlook = running.map(|it| {
            format!(
                "Each turn every 6 is removed, and each further hit removes a die. Expect {} turns.",
                tenths(it.mean_turns())
            )
        });
        group(views![
            paragraph("lead", &character.dying_status().unwrap_or("Back on their feet.".into())),
            hint(&outlook.unwrap_or_default())
        ])
    });
    group(views![
        status,
        bring_back_button(actor),
        quick_roll(actor, Check { basis: Basis::Dying, ..Check::default() }, "Sixes rolled"),
        when(move || character.get().needs_first_aid(), move || first_aid(actor))
    ])
}

fn roll_first_aid(helper: RecordId, patient: Actor, skill: &str) {
    let (name, mut outcome) = (patient.name(), String::new());
    let rolled = app().change_cast("roll first aid", &mut |_, draft| {
        let entry = give_first_aid(&mut draft.shelf, helper, patient.id, skill, draft.rng)?;
        outcome = entry.as_text();
        let told = LogEntry::of_event("First aid received", format!("{}: {}", name, entry.verdict()));
        draft.rolls.extend([(helper, entry), (patient.id, told)]);
        Ok(())
    });
    if rolled {
        app().say(&outcome);
    }
}

fn first_aid(patient: Actor) -> View {
    let (helper, skill, cast) = (Local::new(None::<RecordId>), Local::new(String::new()), app().cast());
    let others = cast.map(move |shelf| {
        by_name(
            shelf
                .of_kinds(&[RecordKind::Woin])
                .into_iter()
                .filter(|it| it.id != patient.id && shelf.woin(it.id).is_some_and(|it| it.dying().is_none())),
        )
    });
    let sheet = helper.map(move |id| id.and_then(|id| cast.get().woin(id).cloned()).unwrap_or_default());
    let roll = move || helper.peek().iter().for_each(|&helper| roll_first_aid(helper, patient, &skill.peek()));
    let helping = move || {
        let attempt = draw(move || {
            match crate::woin::Check::first_aid(&patient.character.get(), &skill.get()).plan(&sheet.get()) {
                Ok(plan) => actions(views![
                    button(&format!("Roll first aid, {}", plan.pool_in_words()), roll),
                    span("hint", &format!("{} to succeed", plan.odds().success))
                ]),
                Err(refusal) => alert(&refusal.0),
            }
        });
        group(views![select("With the skill", *skill, skill_options(sheet, "None")), attempt])
    };
    let rule = move || {
        format!("Someone's LOG check against {} halts the countdown.", patient.character.get().first_aid_target())
    };
    stack(views![
        subheading("First aid"),
        draw(move || hint(&rule())),
        fields(views![
            optional_id_field("Helper", *helper, "Someone with real dice", others),
            when(move || helper.get().is_some(), helping)
        ]),
        actions(views![
            button("First aid succeeded", move || _ = patient.play_quietly("first aid", &always(Character::stabilise)))
        ]),
    ])
}
