//! A group's own actions: made in a form, checked, read in the compendium and taken by a character.

use pipsheet::basics::Choice;
use pipsheet::woin::pack::{Compendium, Filter};
use pipsheet::woin::{ActionOutcome, ActionRoll, ActionShape, OutcomeKind, When};
use serde_json::json;

use super::*;

#[test]
fn every_starting_shape_works_as_it_is() {
    let words: Vec<String> = ActionShape::ALL.iter().map(|shape| shape.action().in_words()).collect();
    assert_eq!(
        words,
        [
            "An action, ranged attack: 2d6 damage.",
            "On an attack: +1d6 damage.",
            "When attacked, as a reaction: −2d6 to hit.",
            "An action, on oneself or another: heals 1d6.",
            "An action: +2 melee defense for a round.",
            "As its turn starts, even at 0 health: heals 1d6.",
        ]
    );
    assert!(ActionShape::ALL.iter().all(|shape| shape.action().problem().is_none()));
}

#[test]
fn a_choice_drops_the_fields_that_it_hides() {
    let mut action = ActionShape::Attack.action();
    (action.skill, action.dice) = ("medicine".into(), 2.into());
    action.set_roll(ActionRoll::Check);
    assert_eq!(action.in_words(), "An action, check against 13 (medicine): 2d6 damage.");
    action.set_roll(ActionRoll::Vital);
    assert_eq!(action.in_words(), "An action, vital attack (medicine): 2d6 damage.");
    action.set_when(When::Attacking);
    assert_eq!(action.in_words(), "On an attack: +2d6 damage.");

    let mut outcome = ActionOutcome::new(OutcomeKind::Damage, "2d6", "heat");
    outcome.set_kind(OutcomeKind::Condition);
    assert_eq!(outcome.problem().unwrap(), "Name the condition.");
}

fn pack_with(actions: &Value) -> Pack {
    Pack::read(&json!({
        "name": "Embers",
        "exploits": [{ "name": "Cinder", "actions": actions, "by_hand": "It lights straw.", "options": ["Red", "Blue"] }],
        "items": [{ "name": "Brand", "kind": "weapon", "actions": actions }],
        "creatures": [{ "sheet": { "name": "Ashling", "exploits": [{ "name": "Spit", "actions": actions, "by_hand": "It smokes." }] } }],
    }))
    .unwrap()
}

fn firebolt() -> Value {
    json!([{ "attack": "ranged", "outcomes": [{ "kind": "damage", "amount": "2d6", "of": "heat" }] }])
}

#[test]
fn an_action_s_problem_is_named_by_its_entry() {
    assert_eq!(pack_with(&firebolt()).problems(None), [""; 0]);
    assert_eq!(
        pack_with(&json!([{}, { "outcomes": [{ "kind": "healing" }] }])).problems(None),
        [
            "Exploit “Cinder”, action 2: “Heal” needs an amount.",
            "Weapon “Brand”, action 2: “Heal” needs an amount.",
            "Creature “Ashling”, action 2 of “Spit”: “Heal” needs an amount.",
        ]
    );
    let lost = pack_with(&json!([{ "outcomes": [{ "kind": "position", "of": "uphill" }] }])).problems(None);
    assert!(lost[0].contains("`uphill` is not one of the choices") && lost[0].contains("higher-ground"), "{lost:?}");
}

#[test]
fn an_article_says_the_actions_and_a_search_does_not_read_them() {
    let content = Content::default().with(pack_with(&firebolt()));
    let compendium = Compendium::of(&content, &str::to_lowercase);
    for (name, by_hand) in [("cinder", "It lights straw."), ("brand", ""), ("ashling", "SpitIt smokes.")] {
        let facts = content.facts_about(compendium.search(name, &Filter::default())[0]);
        let said = |label: &str| -> String {
            let mentions = facts.iter().filter(|fact| fact.label == label).flat_map(|fact| &fact.mentions);
            mentions.map(|it| format!("{}{}", it.words, it.gist)).collect()
        };
        assert!(said("Actions").ends_with("An action, ranged attack: 2d6 heat."), "{name}");
        assert_eq!(said("By hand"), by_hand);
    }
    assert!(compendium.search("straw", &Filter::default()).is_empty());
}

#[test]
fn an_exploit_keeps_its_actions_through_a_change_of_option() {
    let content = Content::default().with(pack_with(&firebolt()));
    let mut character = Character::new();
    Question::AddExploit
        .choose(&mut character, &content, &content.exploits().next().unwrap().key, &mut rng(1))
        .unwrap();
    let question = Question::Option(build::ExploitPlace(build::ExploitList::default(), 0));
    for option in ["Red", "Blue"] {
        question.choose(&mut character, &content, option, &mut rng(1)).unwrap();
        let taken = &character.exploits[0];
        assert_eq!(taken.option, option);
        assert_eq!(taken.rule_in_words(), "An action, ranged attack: 2d6 heat. By hand: It lights straw.");
    }
}
