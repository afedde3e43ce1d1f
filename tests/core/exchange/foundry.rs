use pipsheet::exchange::{read_text, write_stat_block};
use pipsheet::woin::{Attack, Attribute, IncomingDamage, Size, Stat};
use serde_json::{Value, json};

use super::{only_item, read_one, sheet_of};
use crate::support::*;

#[test]
fn foundry_s_quirks_are_understood() {
    let mut actor: Value =
        serde_json::from_str(&fixture("imports/foundry-actor.json").replace("\"system\"", "\"data\"")).unwrap();
    let data = &mut actor["data"];
    data["attributes"]["strength"]["value"] = json!("7");
    data["advancement"]["dice_cap"] = json!(9);
    data["details"]["size"] = json!("Quite Large");
    data["details"]["is"] = json!("a spy/thief/sailor");
    data["biography"] = json!("<script>alert(1)</script><img src=x onerror=alert(1)>A &lt;b&gt;");
    let sheet = read_one(&actor.to_string());
    assert_eq!((sheet.score(Attribute::Str), sheet.stat(Stat::MaxDicePool), sheet.size), (7, 6, Size::Large));
    assert_eq!(
        (sheet.notes.as_str(), sheet.career.as_str(), sheet.weapons[0].damage_type.as_str()),
        ("A <b>", "", "heat")
    );
    actor["data"]["advancement"]["grade"] = json!("_7");
    assert_eq!(read_one(&actor.to_string()).stat(Stat::MaxDicePool), 9);
    actor["data"]["biography"] = json!("<a ".repeat(100_000));
    assert_refused(read_text(&actor.to_string()), "5,000 HTML tags");
    actor["type"] = json!("spacecraft");
    assert_refused(read_text(&actor.to_string()), "spacecraft");
}

#[test]
fn foundry_s_html_becomes_plain_text() {
    for (html, text) in [
        ("<p>One</p><p>Two<br>Three</p>", "One\n\nTwo\nThree"),
        ("Caf&eacute; &amp; cr&#232;me", "Café & crème"),
        ("Hits when the roll is < 5, or > 20", "Hits when the roll is < 5, or > 20"),
        ("<ul>\n  <li>Rope</li>\n  <li>Oil</li>\n</ul>", "Rope\nOil"),
        ("Salt & pepper", "Salt & pepper"),
    ] {
        let mut actor: Value = serde_json::from_str(&fixture("imports/foundry-actor.json")).unwrap();
        actor["system"]["biography"] = json!(html);
        actor["system"]["details"] = json!({});
        actor["items"] = json!([]);
        assert_eq!(read_one(&actor.to_string()).notes, text);
    }
}

fn warden() -> Value {
    serde_json::from_str(&fixture("imports/foundry-shield-first.json")).unwrap()
}

#[test]
fn the_order_of_an_actor_s_items_changes_no_number() {
    let figures = |actor: &Value| {
        let sheet = read_one(&actor.to_string());
        let mut attacks: Vec<_> =
            Attack::all(&sheet).iter().map(|it| (it.name.clone(), it.pool.value(), it.damage())).collect();
        attacks.sort();
        (sheet.stat(Stat::Soak), sheet.shield.kind, attacks)
    };
    let mut actor = warden();
    for _ in 0..6 {
        actor["items"].as_array_mut().unwrap().rotate_left(1);
        assert_eq!(figures(&actor), figures(&warden()));
    }
}

#[test]
fn an_attack_rolls_its_skill_s_attribute_and_initiative_its_own_skill() {
    let mut actor = warden();
    actor["items"][5]["system"]["attribute"] = json!("logic");
    actor["system"]["initiative"] = json!({ "skill": "Pistols", "mod": 1 });
    let sheet = read_one(&actor.to_string());
    // LOG 4 is 2d6, and one rank is 1d6. INT 6 is 3d6, and three ranks are 2d6.
    assert_eq!(sheet.weapons[1].attack(&sheet, None).pool.value(), 3);
    assert_eq!(sheet.stat(Stat::Initiative), 6);
}

#[test]
fn damage_that_differs_from_the_rules_is_foundry_s_and_is_mentioned() {
    let mut actor = warden();
    actor["system"]["attributes"]["strength"]["value"] = json!(10);
    actor["items"][2]["system"]["weapon"]["damage_bonus_origin"] = json!("attribute");
    let item = only_item(&actor.to_string());
    let sheet = sheet_of(&item);
    assert_eq!(sheet.weapons[0].attack(sheet, None).damage(), "2d6+5");
    assert!(
        item.warnings.iter().any(|it| it.starts_with("Flare pistol deals 2d6+5, as in Foundry.")),
        "{:?}",
        item.warnings
    );
}

#[test]
fn soak_as_text_is_read_as_a_stat_block_s_is() {
    for (text, general, against_fire) in [("5 (fire), 2 (hide)", 2, 5), ("hide 3", 3, 3), ("4 (thick coat)", 4, 4)] {
        let mut actor = warden();
        (actor["items"], actor["system"]["soak"]) = (json!([]), json!({ "natural": text, "armor": "" }));
        let sheet = read_one(&actor.to_string());
        let fire = IncomingDamage { types: "fire".into(), ..IncomingDamage::default() }.soak_of(&sheet).value();
        assert_eq!((sheet.stat(Stat::Soak), fire), (general, against_fire));
    }
}

#[test]
fn a_shield_survives_a_stat_block() {
    let sheet = read_one(&warden().to_string());
    assert_eq!(read_one(&write_stat_block(&sheet)).shield.kind, sheet.shield.kind);
}
