//! A combatant's own check, made over the fight.

use crate::ui::prelude::*;
use crate::ui::woin::{Actor, benchmark_field, quick_roll, skill_options};
use crate::woin::{Attribute, Basis, Check, Stat};

pub fn check_button(who: Actor) -> Button {
    button("A check…", move || app().open_dialog(&format!("A check by {}", who.name()), move || form(who)))
}

fn form(who: Actor) -> View {
    let (character, check) = (who.character, Local::new(Check::default()));
    let pools = draw(move || {
        let (character, now) = (character.get(), check.get());
        let option = |name: &str, dice: i32, basis: Basis, attribute: Option<Attribute>| {
            let pick = button("", move || check.update(|check| (check.basis, check.attribute) = (basis, attribute)));
            let face = views![span("", name), span("hint", &format!(" {dice}d6"))];
            pick.content(face).pressed((now.basis, now.attribute) == (basis, attribute)).into()
        };
        let has = Attribute::ALL.iter().filter(|&&it| it != Attribute::Mag || character.has_powers());
        let mut options = each(has, |&it| {
            option(character.attribute_label(it), character.attribute_dice(it), Basis::Attribute, Some(it))
        });
        options.push(option("Perception", character.stat(Stat::Perception), Basis::Perception, None));
        block("roll-chips", options)
    });

    let target = check.via(|check| check.target.map(Int::get), Check::set_target);
    let skill = move || select("Skill", at!(check.skill), skill_options(**character, "None"));
    group(views![
        pools,
        fields(views![
            when(move || check.get().basis == Basis::Attribute, skill),
            benchmark_field(target, character.map(|it| it.house_rules.clone()), true)
        ]),
        stepper("Luck dice", nothing(), plain(at!(check.luck)), character.map(|it| (0, it.luck_to_spend()))),
        int_stepper("Complications", at!(check.complications)),
        int_stepper("Bonus dice", at!(check.bonus)),
        switch(move || check.cloned(), move |check| quick_roll(who, check.clone(), "Total rolled")),
    ])
}
