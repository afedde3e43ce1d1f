//! Fields of the `woinfoundry` system, as its own code uses them.

use pipsheet::woin::{Character, Stat};
use serde_json::{Value, json};

use super::{only_item, read_one, sheet_of};
use crate::support::*;

/// STR 3, AGI 9 and INT 6. Its items are a shield, armor, a pistol, a knife, Pistols 3 and Knives 1.
fn warden(change: impl Fn(&mut Value)) -> String {
    let mut actor: Value = serde_json::from_str(&fixture("imports/foundry-shield-first.json")).unwrap();
    change(&mut actor);
    actor.to_string()
}

fn damage(sheet: &Character) -> Vec<String> {
    sheet.weapons.iter().map(|it| it.attack(sheet, None).damage()).collect()
}

#[test]
fn damage_gains_the_skill_s_dice_or_where_it_says_so_the_attribute_s() {
    let with = |origin: Value| {
        damage(&read_one(&warden(|actor| {
            actor["system"]["attributes"]["strength"]["value"] = json!(10);
            (2..4).for_each(|at| actor["items"][at]["system"]["weapon"]["damage_bonus_origin"] = origin.clone());
        })))
    };
    assert_eq!(with(Value::Null), ["2d6+3", "2d6+1"]);
    assert_eq!(with(json!("skill")), ["2d6+3", "2d6+1"]);
    assert_eq!(with(json!("attribute")), ["2d6+5", "2d6+4"]);

    let weak = warden(|actor| actor["system"]["attributes"]["strength"]["value"] = json!(1));
    assert_eq!(damage(&read_one(&weak))[0], "2d6+3");
    let unskilled = warden(|actor| actor["items"][3]["system"]["skill"] = json!("none"));
    assert_eq!(damage(&read_one(&unskilled))[1], "2d6");
}

#[test]
fn every_kind_of_item_keeps_its_quantity() {
    let sheet =
        read_one(&warden(|actor| (0..4).for_each(|at| actor["items"][at]["system"]["quantity"] = json!(at + 2))));
    let spares: Vec<_> = sheet.gear.iter().map(|it| (it.name.as_str(), it.count())).collect();
    assert_eq!(spares, [("Small shield", 1), ("Plated suit", 2)]);
    assert_eq!(sheet.weapons.iter().map(|it| it.count()).collect::<Vec<_>>(), [4, 5]);
}

#[test]
fn initiative_rolls_the_attribute_that_was_chosen() {
    for (skill, pool) in [("", 1), ("Pistols", 3)] {
        let sheet = read_one(&warden(|actor| {
            actor["system"]["attributes"]["logic"]["value"] = json!(1);
            actor["system"]["initiative"] = json!({ "attribute": "logic", "skill": skill });
        }));
        assert_eq!(sheet.stat(Stat::Initiative), pool);
        assert!(sheet.notes.contains("Initiative is rolled with LOG"), "{}", sheet.notes);
    }
}

#[test]
fn credits_are_read_with_any_mark_between_their_thousands() {
    for (text, hundredths, is_noted) in [
        ("1,250", 125_000, false),
        ("1 250 cr", 125_000, false),
        ("1,250,000", 125_000_000, false),
        ("1,250.50", 125_050, false),
        ("1.250,50", 125_050, false),
        ("12,5", 1250, false),
        ("50 gold, 3 silver", 5000, true),
        ("lots", 0, true),
    ] {
        let item = only_item(&warden(|actor| actor["system"]["credits"] = json!(text)));
        assert_eq!(sheet_of(&item).money.hundredths(), hundredths, "{text}");
        assert_eq!(item.warnings.iter().any(|it| it.contains(text)), is_noted, "{text}");
    }
}

#[test]
fn the_template_s_placeholders_are_not_the_character_s_own() {
    let with_height = |height: Value| {
        read_one(&warden(|actor| {
            actor["system"]["biography"] = json!("");
            actor["system"]["details"] =
                json!({ "species": "default", "traits": "None", "deity": "none", "height": height });
            actor["items"][2]["system"]["weapon"]["special"] = json!("none");
            actor["system"]["soak"] = json!({});
        }))
    };
    for height in [json!("120 cm"), json!("120cm"), json!(120)] {
        let sheet = with_height(height);
        assert_eq!([&sheet.heritage, &sheet.personal_trait, &sheet.notes], ["", "", ""]);
    }
    assert_eq!(with_height(json!("185 cm")).notes, "Height: 185 cm");
}

#[test]
fn a_score_that_is_not_a_number_is_named() {
    let item = only_item(&warden(|actor| actor["system"]["attributes"]["agility"]["value"] = json!("n/a")));
    assert_eq!(item.warnings[0], "AGI is “n/a”, which is not a number, so it is 0.");
}
