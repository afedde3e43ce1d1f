//! Built-in actions that depend on one another, or on their weapon.

use pipsheet::woin::{ActionKey, Attribute, Check, Defense, Holder, Power, Quality, Targets};

use super::*;
use crate::support::*;

const FIRST_ACTION: ActionKey = ActionKey { holder: Holder::Exploit, row: 1, nth: Some(0) };

fn with_exploit(key: &str) -> Character {
    let mut character = with_exploits(&[key]);
    character.exploits[0].id = 1;
    character
}

#[test]
fn what_comes_with_an_effect_waits_for_it() {
    let mut berserker = with_exploit("fantasy/berserker/frenzy");
    let mut mutant = with_exploit("mutant/major/internal-combustion-engine");
    assert_eq!([berserker.turn_start_actions().len(), mutant.auras().len()], [0, 0]);
    [&mut berserker, &mut mutant].into_iter().for_each(|it| drop(use_action(it, FIRST_ACTION).unwrap()));
    assert_eq!([berserker.turn_start_actions().len(), mutant.auras().len()], [1, 1]);
}

#[test]
fn the_sun_stance_heals_each_time_that_it_is_taken() {
    let mut monk = with_exploit("chi/surya-sun-stance");
    monk.power = Power::Chi;
    monk.set_score(Attribute::Mag, 6);
    for wounds in [0, 8, 8] {
        (monk.state.wounds, monk.state.stance) = (wounds.into(), String::new());
        use_action(&mut monk, FIRST_ACTION).unwrap();
        assert!(monk.state.wounds.get() < wounds.max(1) && monk.state.stance.contains("Sun"));
    }
}

#[test]
fn every_area_weapon_has_a_shape_and_attacks_all_in_it() {
    let area_weapons: Vec<_> = CONTENT.items().filter(|it| it.area).collect();
    assert_eq!(area_weapons.len(), 26);
    for item in area_weapons {
        assert!(item.traits[0].starts_with("burst ") || item.traits[0].starts_with("cone "), "{}", item.key);
        let mut character = Character::new();
        build::Order::one(item, Quality::Standard).take(&mut character, &CONTENT);
        let check = Check::of_action(&character, ActionKey::weapon(Some(0)).into());
        let chosen = check.chosen(&character).unwrap();
        assert_eq!((chosen.defense(), chosen.targets()), (Some(Defense::Vital), Targets::Several), "{}", item.key);
    }
}
