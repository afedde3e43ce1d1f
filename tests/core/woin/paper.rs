//! What a printed sheet says that a character can do.

use pipsheet::basics::from_json;
use pipsheet::woin::{ActionLine, Armor, ArmorKind, Attribute, Character};
use serde_json::json;

fn caster() -> Character {
    let bolt = json!({ "attack": "ranged", "attribute": "MAG", "outcomes": [{ "kind": "damage", "amount": "2d6", "of": "heat" }] });
    let dodge = json!({ "when": "attacked", "outcomes": [{ "kind": "attack-dice", "amount": "-2" }] });
    let mut sheet = Character {
        exploits: vec![
            from_json(&json!({ "id": 1, "name": "Firebolt", "actions": [bolt] })).unwrap(),
            from_json(&json!({ "id": 2, "name": "Dodge", "actions": [dodge] })).unwrap(),
        ],
        powers: vec![from_json(&json!({ "id": 3, "name": "Glow", "points": 2, "text": "It lights a room." })).unwrap()],
        ..Character::new()
    };
    sheet.set_score(Attribute::Mag, 6);
    sheet
}

#[test]
fn each_action_reaction_and_spell_has_a_line_with_its_pool_and_rule() {
    let lines = ActionLine::all(&caster());
    let heads: Vec<_> = lines.iter().map(|it| (it.name.as_str(), it.pool.as_str(), it.is_a_power)).collect();
    assert_eq!(heads, [("Glow", "3d6", true), ("Firebolt", "3d6", false), ("Dodge", "", false)]);
    assert_eq!(lines[0].rule, "2 MP, target 12. It lights a room.");
    assert_eq!(lines[1].rule, "An action, ranged MAG attack: 2d6 heat.");
}

#[test]
fn a_character_who_is_down_prints_the_same_lines() {
    let mut sheet = caster();
    sheet.state.wounds = 99.into();
    assert_eq!(ActionLine::all(&sheet), ActionLine::all(&caster()));
}

#[test]
fn a_spell_that_ends_in_a_sentence_has_one_full_stop() {
    let mut sheet = caster();
    sheet.powers = vec![
        from_json(&json!({ "id": 3, "name": "Glow", "action": { "by_hand": "It ends after 1 round." } })).unwrap(),
    ];
    let rule = &ActionLine::all(&sheet)[0].rule;
    assert!(rule.ends_with("after 1 round."), "{rule}");
}

#[test]
fn armor_is_named_before_its_kind_and_says_nothing_twice() {
    for (name, expected) in [
        ("Leather armor", "Leather armor (light)"),
        ("Kevlar vest", "Kevlar vest (light armor)"),
        ("Light armor", "Light armor"),
        ("", "Light armor"),
    ] {
        assert_eq!(Armor { kind: ArmorKind::Light, name: name.into(), ..Armor::default() }.name_and_kind(), expected);
    }
}
