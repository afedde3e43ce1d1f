//! A character or a creature in a few lines, for a preview and for paper.

use super::short_label;
use crate::ui::prelude::*;
use crate::woin::{ArmorKind, Character, ShieldKind, Stat, Weapon};

/// `exploits` is their line, or lines.
pub fn digest(sheet: &Character, exploits: View) -> View {
    let scores = sheet.attributes_in_use().map(|it| format!("{}\u{a0}{}", sheet.attribute_label(it), sheet.score(it)));
    let stats = [Stat::HealthMax, Stat::Soak].into_iter().chain(Stat::DEFENSES).chain([
        Stat::Initiative,
        Stat::Perception,
        Stat::Speed,
        Stat::MaxDicePool,
    ]);
    let stats = stats.map(|stat| format!("{}\u{a0}{}", short_label(stat), sheet.derive(stat).tally.show()));
    let attack = |weapon: &Weapon| {
        let attack = weapon.attack(sheet, None);
        let range = Some(weapon.range.get()).filter(|&it| it > 0).map(|it| format!(", range {it}")).unwrap_or_default();
        let (pool, defense) = (attack.pool.show(), weapon.defense().key());
        let damage = format!("{} {}", attack.damage(), weapon.damage_type);
        format!("{} {pool} against {defense}: {}{range}", attack.name, damage.trim_end())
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
        paragraph("figures", &stats.chain([actions]).collect::<Vec<_>>().join(" · ")),
        listing("Attacks", sheet.weapons.iter().map(attack).collect()),
        listing(
            "Protections",
            worn.into_iter().filter(|it| it.0).map(|it| it.1.into()).chain(typed.map(|it| it.title())).collect()
        ),
        listing("Skills", sheet.known_skills().iter().map(|it| format!("{}\u{a0}{}", it.name, it.ranks)).collect()),
        exploits,
        listing("Careers", sheet.life_path.iter().map(|it| it.name.clone()).collect()),
        listing("Gear", sheet.gear.iter().map(|it| it.name.clone()).collect()),
    ])
}
