//! A foe made on the spot.

use super::adding::Adding;
use super::figures::keep;
use super::options::{choices, options};
use crate::ui::prelude::*;
use crate::ui::woin::short_label;
use crate::woin::{ActionOffer, Character, CreatureSize, QuickFoe, Role, Stat, Usualness};

/// Larger pools are rare, and are typed.
const POOLS: std::ops::RangeInclusive<i32> = 3..=12;

pub fn quick_foe(adding: Adding, side_and_template: View) -> View {
    let foe = Local::new(QuickFoe { pool: 5.into(), role: Role::Brute, size: CreatureSize::Medium });
    let typed_name = Local::new(String::new());
    let sheet = foe.map(move |foe| {
        let sheet = foe.sheet();
        Character { name: or_else(&typed_name.get(), &sheet.name).into(), ..sheet }.fresh_copy()
    });
    let templated = sheet.map(move |sheet| adding.with_template(sheet.clone()));
    let add = adding.add_button(sheet.map(|it| it.name.clone()), move || Some(Character::clone(&sheet.peek()).into()));
    let name = block("grow", views![draw(move || span("name", &templated.get().name))]);
    let buttons = block(
        "actions unbroken",
        views![button("Keep as an NPC", move || keep(Character::clone(&templated.peek()).into())), add],
    );

    group(views![
        options("Maximum dice pool", at!(foe.pool), POOLS.map(|pool| (pool.into(), format!("{pool}d6"))).collect()),
        choices("Role", at!(foe.role)),
        choices("Size", at!(foe.size)),
        block("card", views![actions(views![name, buttons]), draw(move || stat_block(&templated.get()))]),
        fields(views![
            text_field("Name", *typed_name).placeholder("by its role"),
            int_field("Any pool", at!(foe.pool))
        ]),
        side_and_template,
        hint("The role figures are a starting point, and not the publisher's own table."),
    ])
}

fn stat_block(sheet: &Character) -> View {
    let stats = [Stat::HealthMax, Stat::Soak].into_iter().chain(Stat::DEFENSES).chain([Stat::Initiative, Stat::Speed]);
    let tile = |stat: Stat| figure_tile(short_label(stat), stat.key(), &sheet.derive(stat).tally.show());
    let attack = |offer: ActionOffer| paragraph("", &format!("{} {}: {}", offer.name, offer.pool, offer.about));
    group(views![
        block("tiles small", each(stats, tile)),
        group(each(ActionOffer::all(sheet).into_iter().filter(|it| it.usualness == Usualness::Attack), attack))
    ])
}
