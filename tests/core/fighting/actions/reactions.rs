use super::*;

fn target(keys: &[&str]) -> Character {
    taking(fighter("Wren", 30, 10, 1, [5, 2, 0]), keys)
}

impl Game {
    /// A hit of 12 that waits.
    fn hit_for_twelve(&mut self, attacker: RowId, target: RowId) -> PendingHit {
        self.attack(&WoinAim { real: real("15", "12"), ..self.aim(attacker, &[target]) }).unwrap()
    }

    fn react(&mut self, hit: &PendingHit, seat: RowId, name: &str) {
        let offers = hit.woin().unwrap().reactions_to_offer(seat, self.at());
        let reaction = offers.iter().find(|it| it.offer.name == name).unwrap().reaction;
        self.amend(hit, |attack, _| attack.toggle_reaction(seat, reaction));
    }
}

#[test]
fn someone_with_no_reactions_is_offered_none() {
    let (mut game, wren, bandit) = Game::duel(target(&[]), &plain("Bandit"));
    assert!(game.aim(bandit, &[wren]).reactions_to_offer(game.at()).is_empty());
    assert!(game.hit_for_twelve(bandit, wren).woin().unwrap().reactions_to_offer(wren, game.at()).is_empty());
}

#[test]
fn a_dodge_takes_two_dice_before_the_roll_and_spends_the_reaction_until_their_turn() {
    let (mut game, wren, bandit) = Game::duel(target(&["universal/dodge"]), &plain("Bandit"));
    game.next();
    let mut aim = game.aim(bandit, &[wren]);
    let dodge = |game: &Game| game.aim(bandit, &[wren]).reactions_to_offer(game.at()).remove(0).offer;
    aim.switch_reaction(dodge(&game).key);
    assert_eq!(game.pool(&aim), "Pool 5 − Dodge 2");
    assert_eq!(game.attack(&aim).unwrap().woin().unwrap().rolled.to_hit.as_ref().unwrap().dice.len(), 3);
    assert!(dodge(&game).is_used && game.sheet(wren).state.turn.reaction);

    game.next();
    assert!(!dodge(&game).is_used);
}

#[test]
fn a_lucky_escape_takes_no_damage_once_a_day_and_is_paid_for_only_when_applied() {
    let (mut game, wren, bandit) = Game::duel(target(&["universal/lucky-escape"]), &plain("Bandit"));
    let hit = game.hit_for_twelve(bandit, wren);
    game.react(&hit, wren, "Lucky Escape");
    game.restart();
    assert_eq!((game.waiting(), game.sheet(wren).exploits[0].uses_left()), (vec!["0 to Wren: 30 → 30".into()], 1));
    game.apply(&hit).unwrap();
    assert_eq!((game.sheet(wren).health_left(), game.sheet(wren).exploits[0].uses_left()), (30, 0));
    assert!(game.hit_for_twelve(bandit, wren).woin().unwrap().reactions_to_offer(wren, game.at()).is_empty());
}

#[test]
fn rolling_with_it_takes_off_two_dice_and_leaves_them_prone() {
    let (mut game, wren, bandit) = Game::duel(target(&["universal/roll-with-it"]), &plain("Bandit"));
    let hit = game.hit_for_twelve(bandit, wren);
    game.react(&hit, wren, "Roll with it");
    let taken = game.outcome(&hit).taken.value();
    game.apply(&hit).unwrap();
    assert!(taken <= 9, "{taken}");
    assert_eq!((game.sheet(wren).health_left(), game.sheet(wren).is_prone()), (30 - taken, true));
}

#[test]
fn a_protector_takes_an_ally_s_hit_against_their_own_soak() {
    let (mut game, wren, bandit) = Game::duel(target(&[]), &plain("Bandit"));
    let guard = game.player(taking(fighter("Guard", 20, 30, 5, [1, 1, 0]), &["universal/protector"]));
    game.foe(&taking(plain("Henchman"), &["universal/protector"]));
    let hit = game.hit_for_twelve(bandit, wren);
    let offers = hit.woin().unwrap().reactions_to_offer(wren, game.at());
    assert_eq!(offers.iter().map(|it| it.who.as_str()).collect::<Vec<_>>(), ["Guard"]);

    game.react(&hit, wren, "Protector");
    game.apply(&hit).unwrap();
    assert_eq!([wren, guard].map(|seat| game.sheet(seat).health_left()), [30, 13]);
    assert!(game.sheet(guard).state.turn.reaction);
}

#[test]
fn a_miss_can_be_answered_at_once() {
    let mut archer = plain("Archer");
    archer.weapons[0].reach = pipsheet::woin::Reach::Ranged;
    let (mut game, wren, archer) = Game::duel(target(&["universal/dive-for-cover"]), &archer);
    let miss = game.attack(&WoinAim { real: real("6", ""), ..game.aim(archer, &[wren]) }).unwrap();
    let offers = miss.woin().unwrap().reactions_to_offer(wren, game.at());
    let dive = offers.iter().find(|it| it.offer.name == "Dive prone").unwrap().reaction;
    game.play(|table, draft| table.answer_miss(dive, archer, &mut draft.shelf, draft.rng, &mut draft.rolls).unwrap());
    assert_eq!(game.pool(&game.aim(archer, &[wren])), "Pool 5 − Prone target 1");
}

#[test]
fn spines_answer_every_hit_that_wounds_and_are_not_answered_in_turn() {
    let spines = serde_json::json!({ "name": "Spines", "actions": [
        { "when": "every-hit", "with": "melee", "outcomes": [{ "kind": "damage", "amount": "3", "only": "wound" }] }
    ]});
    let spiny = |name| Character { exploits: vec![pipsheet::basics::from_json(&spines).unwrap()], ..plain(name) };
    let (mut game, one, other) = Game::duel(spiny("One"), &spiny("Other"));
    game.land(game.aim(one, &[other]), "15", "4");
    game.land(game.aim(one, &[other]), "15", "9");
    assert_eq!([one, other].map(|seat| game.sheet(seat).health_left()), [11, 9]);
}

#[test]
fn a_protector_who_is_in_the_area_too_takes_both_hits_one_after_the_other() {
    let mut dragon = plain("Dragon");
    dragon.weapons[0].traits = "cone 6".into();
    let (mut game, wren, dragon) = Game::duel(target(&[]), &dragon);
    let guard = game.player(taking(fighter("Guard", 20, 10, 5, [1, 1, 0]), &["universal/protector"]));
    let hit = game.attack(&WoinAim { real: real("15", "12"), ..game.aim(dragon, &[wren, guard]) }).unwrap();
    game.react(&hit, wren, "Protector");
    assert_eq!(game.waiting(), ["to Guard"]);
    assert!(game.apply(&hit).unwrap().starts_with("7 to Guard: 20 → 13; 7 to Guard: 13 → 6"));
    assert_eq!([wren, guard].map(|seat| game.sheet(seat).health_left()), [30, 6]);
}

#[test]
fn what_lessens_damage_is_not_offered_against_a_grab() {
    let (mut game, wren, bandit) = Game::duel(target(&["universal/roll-with-it"]), &plain("Bandit"));
    let grab = WoinAim { real: real("15", ""), ..game.maneuver(game.aim(bandit, &[wren]), Maneuver::Grab) };
    assert!(game.attack(&grab).unwrap().woin().unwrap().reactions_to_offer(wren, game.at()).is_empty());
}
