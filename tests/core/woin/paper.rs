//! What a printed sheet says that a character can do.

use pipsheet::basics::from_json;
use pipsheet::woin::{ActionLine, Attribute, Character};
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
