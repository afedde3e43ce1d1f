use pipsheet::basics::{Saved, from_json};
use pipsheet::woin::{self, Character};
use serde_json::json;

#[test]
fn a_refusal_names_the_field() {
    for (data, message) in [
        (
            json!({ "skills": [{}, { "rank": 1 }] }),
            "skills.2.rank: there is no such field. The fields are id, name, ranks.",
        ),
        (json!({ "armor": { "soak": -1 } }), "armor.soak: -1 is not between 0 and 999."),
        (json!({ "power": "KI" }), "power: `KI` is not one of the choices, which are MAG, PSI, CHI."),
        (
            json!({ "attributes": { "DEX": 3 } }),
            "attributes.DEX: `DEX` is not one of the choices, which are STR, AGI, END, INT, LOG, WIL, CHA, LUC, REP, MAG.",
        ),
        (json!({ "armor": [] }), "armor: expected an object."),
        (json!({ "gear": [[7, "rope"]] }), "gear.1: expected an object."),
        (json!({ "state": { "dying": [] } }), "state.dying: expected an object."),
        (json!({ "gear": {} }), "gear: expected a list."),
        (json!({ "name": null }), "name: invalid type: null, expected a string."),
    ] {
        assert_eq!(from_json::<Character>(&data).unwrap_err().0, message);
    }
    crate::support::assert_refused(from_json::<Character>(&json!({ "grand": 5 })), "grand: there is no such field.");
}

#[test]
fn a_missing_field_is_blank_and_maps_are_objects() {
    assert_eq!(from_json(&json!({})), Ok(Character::default()));
    let json = woin::example().to_json();
    assert!(json["attributes"]["STR"].is_number() && json["overrides"] == json!({}));
    assert_eq!(from_json(&json), Ok(woin::example()));
}
