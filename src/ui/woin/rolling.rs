//! What every WOIN roll needs, in the roller or outside it.

use super::Actor;
use crate::dice::{Pool, Roll, Typed};
use crate::sheet::{LogEntry, roll_on_sheet};
use crate::ui::prelude::*;
use crate::ui::roller::{Dock, dice_of};
use crate::woin::{Basis, Benchmark, Check, HouseRules};

/// One undo step: the roll, its Luck and whatever it does to the sheet.
pub fn roll_check(actor: Actor, check: &Check, typed: &str, three_sixes: bool) -> Option<LogEntry> {
    let title = check.gather(&actor.character.peek()).map(|plan| plan.title).unwrap_or_default();
    actor.log(&format!("roll {title}"), &|character, rng| {
        roll_on_sheet(character, check, Typed::read(typed, three_sixes)?, rng)
    })
}

/// Uses an action that has nothing more to ask, and says what came of it, with any reason that the turn had no room.
pub fn use_at_once(actor: Actor, action: &Check, typed: &str) -> bool {
    let warnings = action.chosen(&actor.character.peek()).map(|it| it.warnings()).unwrap_or_default();
    let Some(entry) = roll_check(actor, action, typed, false) else { return false };
    app().close_dialog();
    actor.tell_with(&entry, &warnings.iter().map(|why| format!("{why}, but it was done")).collect::<Vec<_>>());
    true
}

pub fn real_dice_fields(
    dock: Dock,
    three_sixes: Local<bool>,
    roll: impl Fn() + Send + Sync + 'static,
    pool: impl Fn() -> Option<Pool> + Send + Sync + 'static,
) -> Vec<View> {
    views![
        text_field("Total rolled", *dock.typed).number_pad().on_enter(roll),
        switch_button("Three sixes", *three_sixes),
        draw(move || refusal_ahead(&dock.typed.get(), *three_sixes.get(), pool()))
    ]
}

/// Why the result would be refused, as it is typed.
fn refusal_ahead(text: &str, three_sixes: bool, pool: Option<Pool>) -> View {
    let typed = Typed::read(text, three_sixes).ok().flatten();
    let refusal = typed.zip(pool).and_then(|(typed, pool)| Roll::typed(typed, &pool).err());
    paragraph("warning doubt", &refusal.map(|refusal| refusal.0).unwrap_or_default())
}

/// A roll that has no options, with a field for real dice, and its result.
pub fn quick_roll(actor: Actor, check: Check, typed_label: &'static str) -> View {
    let (check, typed, result) = (Local::new(check), Local::new(String::new()), Local::new(None::<LogEntry>));
    let plan = actor.character.map(move |character| match check.get().plan(character) {
        Ok(plan) => (Some(plan), String::new()),
        Err(refusal) => (None, refusal.0),
    });
    let roll = move || {
        if let Some(entry) = roll_check(actor, &check.peek(), &typed.peek(), false) {
            result.set(Some(entry));
            typed.set(String::new());
        }
    };
    let controls = move || {
        let go = draw(move || {
            let Some(plan) = &plan.get().0 else { return nothing() };
            let chance = plan.target.map(|_| format!(" ({})", plan.odds().success)).unwrap_or_default();
            let label = if typed.get().trim().is_empty() {
                format!("Roll {}{chance}", plan.pool_in_words())
            } else {
                "Record it".into()
            };
            button(&label, roll).primary().into()
        });
        let pool = move || plan.get().0.clone().filter(|plan| plan.basis != Basis::Dying).map(|plan| plan.pool);
        let field = text_field(&format!("{typed_label}, with real dice"), *typed).number_pad().on_enter(roll);
        fields(views![go, field, draw(move || refusal_ahead(&typed.get(), false, pool()))])
    };
    let outcome = draw(move || match &*result.get() {
        Some(entry) => block(
            "result",
            views![
                paragraph("name", format!("Rolled {}: {} {}", entry.total(), entry.detail, entry.verdict()).trim()),
                dice_of(entry)
            ],
        ),
        None => hint(&plan.get().1),
    });
    let take_luck = move || {
        result.update(|entry| *entry = entry.take().map(LogEntry::with_luck_taken));
        actor.play_quietly("take a critical's Luck die", &super::always(crate::woin::Character::gain_luck));
    };
    let earns_luck =
        move || Option::as_ref(&result.get()).is_some_and(|it| it.may_be_critical() && !it.is_luck_taken());
    let reward = move || actions(views![button("No obvious effect? Take a Luck die", take_luck).class("button gold")]);
    stack(views![when(move || plan.get().0.is_some(), controls), outcome, when(earns_luck, reward)])
}

pub fn benchmark_field(target: Place<Option<i32>>, rules: Live<HouseRules>, is_optional: bool) -> View {
    let options = Live::new(move || {
        let rules = rules.get();
        let mut options = Vec::from_iter(is_optional.then(|| (String::new(), "No target".to_owned())));
        options.extend(Benchmark::ALL.iter().map(|&it| (rules.target(it).to_string(), rules.title(it))));
        let other = target
            .get()
            .map(|target| target.to_string())
            .filter(|target| options.iter().all(|(known, _)| known != target));
        options.extend(other.map(|target| (target.clone(), format!("Against {target}"))));
        options
    });
    select(
        "Benchmark",
        target.via(
            |target| target.map(|it| it.to_string()).unwrap_or_default(),
            |target, text| *target = text.parse().ok(),
        ),
        options,
    )
}
