//! Actions and their outcomes, as a player would say them.

use pipsheet::basics::{Choice, from_json};
use pipsheet::woin::{Action, ActionOutcome, OutcomeKind};
use serde_json::json;

#[test]
fn an_outcome_is_said_in_a_few_words() {
    for (outcome, words) in [
        (json!({"kind": "damage", "amount": "2d6", "of": "heat"}), "2d6 heat"),
        (
            json!({"kind": "damage", "amount": " 1d6 ", "on_self": true, "only": "miss"}),
            "1d6 damage for oneself on a miss",
        ),
        (json!({"kind": "healing", "amount": "1d6"}), "heals 1d6"),
        (json!({"kind": "condition", "of": "Slowed", "stage": "severe"}), "Slowed (severe)"),
        (
            json!({"kind": "condition", "of": "Sick", "persistent": true, "only": "wound"}),
            "Sick (persistent) if it wounds",
        ),
        (json!({"kind": "end-condition", "of": "All"}), "ends all conditions"),
        (json!({"kind": "prone", "up_to": "large"}), "prone (up to large)"),
        (json!({"kind": "hold", "amount": "1d6", "of": "crushing"}), "held (1d6 crushing a turn)"),
        (json!({"kind": "effect", "on": "melee-defense", "amount": "2"}), "+2 melee defense for a round"),
        (json!({"kind": "effect", "on": "attacks", "amount": "-1d6", "lasts": "turn"}), "−1d6 attacks for a turn"),
        (json!({"kind": "effect", "on": "soak", "amount": "CHI", "lasts": "minute"}), "+CHI SOAK for a minute"),
        (json!({"kind": "effect", "on": "speed", "change": "percent", "amount": "50"}), "speed at 50% for a round"),
        (json!({"kind": "effect", "of": "Invisible", "lasts": "hour"}), "Invisible for an hour"),
        (json!({"kind": "effect", "of": "Hasted", "rounds": "MAG"}), "Hasted for MAG rounds"),
        (json!({"kind": "luck", "amount": "-1"}), "takes 1 Luck die"),
        (json!({"kind": "points", "amount": "2d6"}), "restores 2d6 points"),
        (json!({"kind": "attack-dice", "amount": "-2"}), "−2d6 to hit"),
        (json!({"kind": "attack-dice", "amount": "1 per 4 points"}), "+1d6 per 4 points to hit"),
        (json!({"kind": "damage-dice", "amount": "-1d6"}), "−1d6 damage"),
        (json!({"kind": "damage-percent", "amount": "50"}), "half damage"),
        (json!({"kind": "position", "of": "dual-wielding"}), "counts as dual wielding"),
        (json!({"kind": "past-soak"}), "ignores SOAK"),
    ] {
        assert_eq!(from_json::<ActionOutcome>(&outcome).unwrap().in_words(), words);
    }
}

#[test]
fn no_two_kinds_of_outcome_are_said_alike() {
    let mut said: Vec<String> = OutcomeKind::ALL.iter().map(|&it| ActionOutcome::new(it, "3", "").in_words()).collect();
    said.sort();
    said.dedup();
    assert_eq!(said.len(), OutcomeKind::ALL.len());
}

#[test]
fn an_action_is_said_whole() {
    let heat = json!([{"kind": "damage", "amount": "2d6", "of": "heat"}]);
    for (action, does, whole) in [
        (
            json!({"attack": "ranged", "attribute": "MAG", "range": "30 ft", "outcomes": heat}),
            "2d6 heat",
            "An action, ranged MAG attack, 30 ft: 2d6 heat.",
        ),
        (
            json!({"when": "attacking", "with": "melee", "dice": 2, "luck": 1, "outcomes": heat}),
            "+2d6 heat",
            "On an attack (melee), costs 2 dice and 1 Luck die: +2d6 heat.",
        ),
        (
            json!({"when": "attacking", "makes": "trip", "outcomes": [{"kind": "free-called-shot"}, {"kind": "prone"}]}),
            "free called shot, prone",
            "On a trip: free called shot, prone.",
        ),
        (
            json!({"when": "attacked", "needs": "seen coming", "outcomes": [{"kind": "attack-dice", "amount": "-2"}]}),
            "−2d6 to hit",
            "When attacked, as a reaction: −2d6 to hit. Needs: seen coming.",
        ),
        (
            json!({"when": "turn-start", "even_down": true, "by_hand": "Not after fire.",
                   "outcomes": [{"kind": "healing", "amount": "1d6"}]}),
            "heals 1d6",
            "As its turn starts, even at 0 health: heals 1d6. By hand: Not after fire.",
        ),
        (
            json!({"takes": "two-actions", "check": 16, "attribute": "LOG", "skill": "medicine", "targets": "anyone"}),
            "",
            "Two actions, LOG check against 16 (medicine), on oneself or another.",
        ),
        (
            json!({"attack": "vital", "pool": 6, "points": 1, "targets": "several", "outcomes": heat}),
            "2d6 heat",
            "An action, costs 1 point, vital 6d6 attack, on several: 2d6 heat.",
        ),
    ] {
        let action: Action = from_json(&action).unwrap();
        assert_eq!((action.does_in_words().as_str(), action.in_words().as_str()), (does, whole));
    }
}
