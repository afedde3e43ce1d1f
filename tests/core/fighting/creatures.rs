use pipsheet::basics::Choice;
use pipsheet::woin::{Attack, Attribute, Check, CreatureSize, QuickFoe, Role, Size, Template};

use super::*;

fn figures(sheet: &Character) -> [i32; 8] {
    let [melee, ranged, mental, vital] = Stat::DEFENSES;
    [Stat::MaxDicePool, Stat::HealthMax, Stat::Soak, melee, ranged, mental, vital, Stat::Speed]
        .map(|stat| sheet.stat(stat))
}

/// Such as "7d6 for 3d6+3", for each weapon.
fn attacks(sheet: &Character) -> Vec<String> {
    let (sheet, weapons) = (sheet.fresh_copy(), sheet.weapons.len());
    let pool = |check: &Check| check.plan(&sheet).unwrap().pool_in_words();
    Check::attacks_of(&sheet)[..weapons]
        .iter()
        .map(|check| format!("{} for {}", pool(check), pool(&check.damage_roll())))
        .collect()
}

#[test]
fn a_quick_foe_has_the_figures_of_a_published_creature_of_its_role() {
    let brute = QuickFoe { pool: 7.into(), role: Role::Brute, size: CreatureSize::Enormous }.sheet();
    assert_eq!(figures(&brute)[..7], figures(&creature("Hippopotamus"))[..7]);
    assert_eq!((brute.name.as_str(), brute.explain_actions().value()), ("Enormous brute", 3));
    assert_eq!(attacks(&brute), ["7d6 for 3d6+3", "6d6 for 3d6"]);

    let trickster = QuickFoe { pool: 5.into(), role: Role::Trickster, size: CreatureSize::Tiny }.sheet();
    assert_eq!(figures(&trickster), [5, 15, 3, 14, 19, 20, 10, 8]);
    assert_eq!([Attribute::Str, Attribute::Mag].map(|it| trickster.score(it)), [1, 10]);
}

#[test]
fn every_quick_foe_under_every_template_can_attack() {
    for (&role, &size) in Role::ALL.iter().flat_map(|role| CreatureSize::ALL.iter().map(move |size| (role, size))) {
        for (pool, &template) in [1, 4, 30].into_iter().flat_map(|pool| Template::ALL.iter().map(move |it| (pool, it)))
        {
            let mut sheet = QuickFoe { pool: pool.into(), role, size }.sheet();
            template.apply(&mut sheet).unwrap();
            assert!(attacks(&sheet).len() >= 2 && sheet.health_left() > 0);
        }
    }
}

#[test]
fn templates_change_what_the_rules_say_and_nothing_else() {
    let base = QuickFoe { pool: 7.into(), role: Role::Ninja, size: CreatureSize::Medium }.sheet();
    assert_eq!(figures(&base), [7, 42, 7, 28, 21, 14, 21, 11]);
    for (template, name, [pool, health, soak], attack, check, actions) in [
        (Template::Minion, "Ninja minion", [7, 1, 7], "7d6 for 3d6+3", 4, 2),
        (Template::Lesser, "Lesser Ninja", [5, 21, 7], "5d6 for 1d6+3", 2, 2),
        (Template::Greater, "Greater Ninja", [8, 63, 9], "8d6 for 4d6+3", 5, 2),
        (Template::Champion, "Champion Ninja", [9, 84, 11], "9d6 for 5d6+3", 6, 2),
        (Template::Paragon, "Paragon Ninja", [11, 126, 14], "11d6 for 6d6+6", 11, 3),
    ] {
        let mut sheet = base.clone();
        template.apply(&mut sheet).unwrap();
        assert_eq!((sheet.name.as_str(), figures(&sheet)), (name, [pool, health, soak, 28, 21, 14, 21, 11]));
        assert_eq!((attacks(&sheet)[0].as_str(), sheet.explain_actions().value()), (attack, actions));
        assert_eq!(Check::of(Attribute::Str, "").plan(&sheet).unwrap().pool.dice(), check);
        assert_eq!(sheet.size, if template == Template::Lesser { Size::Small } else { Size::Medium });
        assert_refused(template.apply(&mut sheet), "already");
    }
}

#[test]
fn a_template_applies_to_a_sheet_that_goes_by_the_formulas() {
    let mut sheet = pipsheet::woin::example().fresh_copy();
    let (before, attack) = (figures(&sheet), Attack::all(&sheet).remove(0));
    Template::Greater.apply(&mut sheet).unwrap();
    assert_eq!(figures(&sheet)[3..], before[3..]);
    let expected =
        format!("{}d6 for {}d6{:+}", attack.pool.value() + 1, attack.damage_dice + 1, attack.damage_bonus.value());
    assert_eq!(attacks(&sheet)[0], expected);
}
