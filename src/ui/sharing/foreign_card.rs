//! A character from a stat block or another tool, as it will be, and the way to correct it.

use crate::exchange::{Intake, Offer, Standing};
use crate::storage::Body;
use crate::ui::prelude::*;
use crate::ui::woin::{short_label, stat_block_fields};
use crate::woin::{ArmorKind, Attribute, Character, ShieldKind, Stat};

pub fn foreign_card(intake: Place<Intake>, index: usize, offer: Place<Offer>) -> View {
    let item = intake.map(move |intake| intake.parcel().items.get(index).cloned().unwrap_or_default());
    let sheet = intake.via(
        move |intake| match intake.parcel().items.get(index).map(|item| &item.arrival.record.body) {
            Some(Body::Woin(sheet)) => Character::clone(sheet),
            _ => Character::default(),
        },
        move |intake, sheet| intake.sheet_mut(index).into_iter().for_each(|old| old.clone_from(&sheet)),
    );
    let correcting = Local::new(false);

    let head = draw(move || {
        let name = or_else(&sheet.get().name, "Unnamed character").to_owned();
        let (declined, open) = (offer.get().declined, *correcting.get());
        let correct = button("Correct", move || correcting.set(!open)).name(&format!("Correct {name}")).expanded(open);
        let leave = button("Leave out", move || offer.edit("", |it| it.declined = !declined))
            .name(&format!("Leave out {name}"));
        let title = block("grow", views![span("name", &name), hint(sheet.get().kind.label())]);
        block("actions unbroken", views![title, correct.disabled(declined), leave.pressed(declined)])
    });
    let store = move || checkbox(&format!("Store {}", item.peek().arrival.record.name()), at!(offer.picked));
    let form = move || {
        let about = views![
            text_field("Name", at!(sheet.name)),
            choice_field("Role", at!(sheet.kind)),
            choice_field("Size", at!(sheet.size))
        ];
        block("stack nested", views![fields(about), group(stat_block_fields(sheet))])
    };
    let body = move || {
        let is_here = move || offer.get().standing == Standing::Identical && !*correcting.get();
        group(views![
            when(move || intake.peek().short_of_room && offer.peek().adds_anything(), store),
            when(is_here, || paragraph("warning", "Already here, and identical. It will be skipped.")),
            group(each(&item.peek().warnings, |warning| paragraph("warning", warning))),
            when(move || *correcting.get(), form),
            draw(move || summary(&sheet.get())),
            draw(move || overrides(intake, index, &item.get().printed, &sheet.get())),
            draw(move || matched(&offer.get().matched)),
        ])
    };
    let name = item.peek().arrival.record.name().to_owned();
    named_group("card", &name, views![head, when(move || !offer.get().declined, body)])
}

fn listing(label: &str, items: Vec<String>) -> View {
    if items.is_empty() {
        nothing()
    } else {
        block("read-line", views![span("name", &format!("{label} ")), span("", &items.join(" · "))])
    }
}

fn summary(sheet: &Character) -> View {
    let scores = Attribute::ALL.iter().filter(|&&it| it != Attribute::Mag || sheet.score(it) > 0);
    let scores = scores.map(|&it| format!("{}\u{a0}{}", sheet.attribute_label(it), sheet.score(it)));
    let stats = [Stat::HealthMax, Stat::Soak].into_iter().chain(Stat::DEFENSES).chain([Stat::Initiative, Stat::Speed]);
    let stats = stats.map(|stat| format!("{}\u{a0}{}", short_label(stat), sheet.derive(stat).tally.show()));
    let attack = |weapon| {
        let attack = sheet.attack_with(weapon, None);
        let range = Some(weapon.range.get()).filter(|&it| it > 0).map(|it| format!(", range {it}")).unwrap_or_default();
        let (pool, defense) = (attack.pool.show(), weapon.defense().key());
        format!("{} {pool} against {defense}: {} {}{range}", attack.name, attack.damage(), weapon.damage_type)
    };
    let worn = [
        (sheet.armor.kind != ArmorKind::None, or_else(&sheet.armor.name, "Armor")),
        (sheet.shield.kind != ShieldKind::None, or_else(&sheet.shield.name, "Shield")),
    ];
    let typed = sheet.all_protections().into_iter().filter(|it| !it.against.is_empty());
    let actions = format!("Actions\u{a0}{}", sheet.explain_actions().value());
    group(views![
        hint(&format!("{}, {}", sheet.descriptor(), sheet.size.key())),
        paragraph("", &scores.collect::<Vec<_>>().join(" · ")),
        paragraph("", &stats.chain([actions]).collect::<Vec<_>>().join(" · ")),
        listing("Attacks", sheet.weapons.iter().map(attack).collect()),
        listing(
            "Protections",
            worn.into_iter().filter(|it| it.0).map(|it| it.1.into()).chain(typed.map(|it| it.title())).collect()
        ),
        listing("Skills", sheet.known_skills().iter().map(|it| format!("{}\u{a0}{}", it.name, it.ranks)).collect()),
        listing("Exploits", sheet.all_exploits().map(|it| it.name.clone()).collect()),
        listing("Careers", sheet.life_path.iter().map(|it| it.name.clone()).collect()),
        listing("Gear", sheet.gear.iter().map(|it| it.name.clone()).collect()),
        if sheet.notes.is_empty() {
            nothing()
        } else {
            disclosure("Its notes", false, views![prose("hint prose", &sheet.notes)])
        },
    ])
}

fn overrides(intake: Place<Intake>, index: usize, printed: &[Stat], sheet: &Character) -> View {
    let line = |&stat: &Stat| {
        Some(format!("{} {} (formula {})", stat.label(), sheet.stat(stat), sheet.derive(stat).overridden?))
    };
    let lines: Vec<String> = printed.iter().filter_map(line).collect();
    if lines.is_empty() {
        return nothing();
    }
    let drop_them = move || intake.edit("use the formulas", |intake| intake.drop_printed(index));
    let words = hint(&format!("Printed numbers kept as overrides: {}.", lines.join(", ")));
    actions(views![block("grow", views![words]), button("Use the formulas instead", drop_them)])
}

fn matched(matched: &[(String, String)]) -> View {
    let line = |(name, gist): &(String, String)| {
        block("read-line", views![span("name", &format!("{name} ")), span("hint", gist)])
    };
    if matched.is_empty() {
        nothing()
    } else {
        disclosure(&format!("{} known from the packs", matched.len()), false, each(matched, line))
    }
}
