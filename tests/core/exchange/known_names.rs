//! What has the name of a known exploit, weapon or ability acts, with its own numbers.

use pipsheet::exchange::write_stat_block;
use pipsheet::woin::{Action, Character, Defense, OutcomeKind, When};

use super::linking::figures;
use super::{SCORES, raider, read_one, sheet_of};
use crate::building::CONTENT;

/// Linking twice changes nothing more, and never a printed number.
fn linked(printed: &Character) -> Character {
    let mut sheet = printed.clone();
    CONTENT.link(&mut sheet);
    let mut again = sheet.clone();
    CONTENT.link(&mut again);
    assert_eq!((&again, figures(&sheet)), (&sheet, figures(printed)));
    sheet
}

fn action_of(lines: &str) -> Action {
    linked(sheet_of(&raider(lines))).exploits[0].actions.first().expect(lines).clone()
}

fn amounts(action: &Action) -> Vec<(OutcomeKind, &str, &str)> {
    action.outcomes.iter().map(|it| (it.kind, it.amount.as_str(), it.of.as_str())).collect()
}

#[test]
fn an_ability_in_other_words_acts_with_the_printed_amount() {
    for (text, amount) in
        [("It regains 4d6 HEALTH at the start of its turn.", "4d6"), ("It heals 5 health every round.", "5")]
    {
        let action = action_of(&format!("Regeneration. {text}"));
        assert_eq!((action.when, amounts(&action)), (When::TurnStart, vec![(OutcomeKind::Healing, amount, "")]));
        assert!(!action.by_hand.contains("Check the figures"), "{}", action.by_hand);
    }
    let grab = action_of("Grab. It makes a 7d6 attack, and a held victim takes 2d6+1 acid damage each turn.");
    assert_eq!((grab.pool.map(|it| it.get()), amounts(&grab)), (Some(7), vec![(OutcomeKind::Hold, "2d6+1", "acid")]));
}

#[test]
fn its_pool_range_condition_and_uses_are_the_printed_ones() {
    let sheet = linked(sheet_of(&raider("Roar. Twice per day, a 9d6 mental attack leaves all in burst 3 Confused.")));
    let (exploit, roar) = (&sheet.exploits[0], &sheet.exploits[0].actions[0]);
    assert_eq!(
        (roar.attack, roar.pool.map(|it| it.get()), roar.range.as_str()),
        (Some(Defense::Mental), Some(9), "burst 3")
    );
    assert_eq!((amounts(roar), exploit.uses_a_day.get()), (vec![(OutcomeKind::Condition, "", "Confused")], 2));
}

#[test]
fn a_rider_goes_with_this_creature_s_own_attack() {
    let poison = action_of("Club 4d6 (2d6)\nStinger 5d6 (2d6)\nPoison. A hit with its stinger leaves the victim Sick.");
    assert_eq!((poison.with.as_str(), amounts(&poison)), ("Stinger", vec![(OutcomeKind::Condition, "", "Sick")]));
}

#[test]
fn a_figure_that_is_not_printed_says_whose_it_is() {
    assert!(action_of("Regeneration. Its wounds close as you watch.").by_hand.contains("Check the figures"));
}

#[test]
fn an_exploit_in_other_words_acts_with_the_printed_dice() {
    let player =
        format!("Pell\nA young human thief who hums (5d6)\n{SCORES}\nAim. Spend an action first, to steady the shot.");
    assert!(!linked(&read_one(&player)).exploits[0].actions.is_empty());
    let strike = action_of("Deadly strike. Once a turn, it deals 2d6 more damage with a melee attack.");
    assert_eq!(amounts(&strike), [(OutcomeKind::Damage, "2d6", "")]);
}

#[test]
fn a_weapon_gains_the_traits_that_it_acts_by_and_keeps_its_own() {
    let known = CONTENT.items().find(|it| it.name == "Stun baton").unwrap();
    let sheet = linked(sheet_of(&raider("Mastercraft stun baton 7d6 (1d6+4 blunt damage; push)")));
    assert_eq!(sheet.weapons[0].traits, format!("push, {}", known.traits.join(", ")));
    let grenade = linked(sheet_of(&raider("Stun grenade 4d6 (1d6 sonic damage; range 5; burst 9)"))).weapons.remove(0);
    assert!(!grenade.actions.is_empty() && grenade.traits.matches("burst").count() == 1, "{grenade:?}");
}

#[test]
fn copying_it_out_and_in_again_adds_no_words() {
    let sheet = linked(sheet_of(&raider("Regeneration. It regains 4d6 HEALTH at the start of its turn.")));
    let again = linked(&read_one(&write_stat_block(&sheet)));
    assert_eq!(again.exploits[0].rule_in_words(), sheet.exploits[0].rule_in_words());
}
