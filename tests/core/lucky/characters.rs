use pipsheet::basics::Choice;
use pipsheet::lucky::*;

use super::*;
use crate::support::*;

#[test]
fn points_are_three_fifths_of_the_most_and_overspending_only_warns() {
    let points = |game: &Game| [Group::Abilities, Group::Skills].map(|group| game.points(group).value());
    assert_eq!([points(&game()), points(&Game { growth: true, ..game() })], [[7, 27], [7, 16]]);
    let character = person("", &[(1, 3), (2, 3)]);
    assert_eq!((character.budget(&game(), Group::Abilities).left(), character.value(&game(), 1)), (-1, 3));
    assert!(character.problems(&game()).contains(&"Abilities: 1 over the budget.".into()));
}

#[test]
fn spreading_spends_exactly_what_is_left() {
    let mut character = person("", &[(BOXING, 5)]);
    character.spread_points(&game(), Group::Skills);
    assert_eq!((character.budget(&game(), Group::Skills).left(), character.value(&game(), BOXING)), (0, 5));
}

#[test]
fn the_zero_rule_needs_four_abilities_and_no_defaulting() {
    let zero = Game { zero_rule: true, ..game() };
    let games =
        [game(), Game { defaulting: true, ..zero.clone() }, Game { abilities: traits(1, 3), ..zero.clone() }, zero];
    assert_eq!(
        games.map(|game| (person("", &[(1, 0)]).value(&game, 1), game.zero_rule_problem().is_some())),
        [(1, false), (1, true), (1, true), (0, false)]
    );
}

#[test]
fn nine_skills_exchange_three_for_one() {
    let (mut game, mut character) = (game(), person("", &[]));
    assert_refused(character.set_traded(&game.monitors[0], Group::Skills, 1), "does not let");
    game.monitors[0].tradable = true;
    let health = &game.monitors[0];
    assert_refused(character.set_traded(health, Group::Skills, -1), "off its track");
    character.set_traded(health, Group::Skills, 2).unwrap();
    character.set_traded(health, Group::Abilities, -1).unwrap();
    assert_eq!([Group::Abilities, Group::Skills].map(|group| character.budget(&game, group).points.value()), [6, 33]);
    assert_eq!(character.level(health), 6);
    assert_eq!(Game { abilities: traits(1, 2), ..game }.exchange_rate(Group::Abilities), 1);
}

#[test]
fn changing_a_game_loses_no_value() {
    let (mut game, character) = (game(), person("", &[(BOXING, 5)]));
    game.skill_scale = Base::Seven.rules();
    assert_eq!(character.value(&game, BOXING), 4);
    assert!(character.value_problem(&game, BOXING).unwrap().contains("goes up to 4"));
    game.skills[0].retired = true;
    assert_eq!(character.kept_values(&game), [("value 11".into(), 5)]);
    assert_eq!(character.value(&super::game(), BOXING), 5);
    game.abilities.clear();
    assert!(game.list_problem(Group::Abilities).unwrap().contains("no abilities"));
}

#[test]
fn a_game_in_use_cannot_be_deleted() {
    let mut shelf = shelf(&game(), &[person("Ada", &[])]);
    shelf.trash(RecordId::fixed(0)).unwrap();
    assert_refused(shelf.trash(GAME), "in use by Ada");
    shelf.empty_trash_of(&shelf.clone());
    assert_eq!(shelf.trash(GAME), Ok(()));
}

#[test]
fn health_is_a_track_with_eight_labels() {
    let (health, mut character) = (Monitor::health(), person("", &[]));
    assert!((0..=7).all(|level| !health.label(level).is_empty()));
    assert_eq!(character.level(&health), 7);
    character.take_damage(&health, 9);
    assert_eq!(character.level(&health), 0);
}

#[test]
fn experience_buys_one_step_at_the_game_s_cost() {
    for (cost, expected) in [(Cost::Sum, [1, 7]), (Cost::Product, [1, 12])] {
        let (game, mut character) = (Game { growth: true, cost, ..game() }, person("", &[(BOXING, 3)]));
        assert_eq!([QUICKNESS, BOXING].map(|id| character.cost_to_raise(&game, id)), expected);
        assert_refused(character.raise(&game, BOXING), "Needs");
        character.award(Points::Experience, 13, "");
        character.raise(&game, BOXING).unwrap();
        assert_eq!((character.value(&game, BOXING), character.balance(Points::Experience)), (4, 13 - expected[1]));
        assert_eq!(character.budget(&game, Group::Skills).spent, 3);
    }
}

#[test]
fn raising_keeps_to_the_game_s_limits() {
    let mut character = person("", &[(QUICKNESS, 6)]);
    character.award(Points::Experience, 99, "");
    assert_refused(character.raise(&game(), BOXING), "static");
    let game = Game { growth: true, raise_only_used: true, raise_abilities_once: true, ..game() };
    assert_refused(character.raise(&game, QUICKNESS), "highest");
    assert_refused(character.raise(&game, 1), "Not used");
    character.mark_used(&game, 1);
    character.raise(&game, 1).unwrap();
    character.mark_used(&game, 1);
    assert_refused(character.raise(&game, 1), "only once");
}

#[test]
fn success_points_move_a_monitor_value_point_for_point() {
    let (health, mut ada, mut bo) = (Monitor::health(), person("Ada", &[]), person("Bo", &[]));
    ada.award(Points::Success, 5, "");
    ada.take_damage(&health, 2);
    assert_refused(ada.spend_success(&health, 3, None), "off its track");
    ada.spend_success(&health, 1, None).unwrap();
    ada.spend_success(&health, 3, Some(&mut bo)).unwrap();
    assert_refused(ada.spend_success(&health, 2, Some(&mut bo)), "there is 1");
    assert_eq!([ada.level(&health), bo.level(&health), ada.success_tally()], [6, 4, 5]);
}

#[test]
fn the_ready_made_games_are_sound_and_show_the_whole_toolkit() {
    let games = READY_MADE.map(|id| ready_made_game(id).unwrap());
    for base in Base::ALL {
        assert!(games.iter().flat_map(Game::dice_sets).any(|rules| rules.base == *base));
    }
    assert!(games.iter().any(|game| game.rings.iter().any(|ring| game.ring_problem(ring).is_none())));
    assert!(games.iter().flat_map(|game| &game.skills).any(|skill| skill.magic));
    assert!(games.iter().flat_map(|game| &game.monitors).any(|monitor| monitor.kind == MonitorKind::Focus));
    for game in &games {
        assert_eq!(Character::new(GAME, game).problems(game), Vec::<String>::new());
    }
    assert_eq!(example().problems(&games[0]), Vec::<String>::new());
    assert_eq!([Group::Abilities, Group::Skills].map(|group| example().budget(&games[0], group).left()), [0, 0]);
}

#[test]
fn a_change_to_the_game_moves_no_value_that_was_left_where_it_started() {
    let mut game = game();
    let character = Character::new(GAME, &game);
    (game.zero_rule, game.monitors[0].start) = (true, 2.into());
    assert_eq!((character.value(&game, 1), character.level(&game.monitors[0])), (1, 7));
}

#[test]
fn taking_up_a_weapon_takes_its_skill_even_with_no_name() {
    let mut character = person("Ada", &[]);
    character.weapons.push(Weapon { rolled_with: Some(BOXING), bonus: 2.into(), ..Weapon::default() });
    let mut entrant = Entrant { character: Some(RecordId::fixed(0)), ..Entrant::default() };
    entrant.take_up(character.weapons.first());
    assert_eq!(entrant.using, Using::value(BOXING));
    let fight = Challenge::new(GAME, ChallengeKind::Melee, vec![entrant, Entrant::typed(0)]);
    assert_eq!(fight.attempts(&shelf(&game(), &[character])).unwrap()[0].shift.value(), 2);
}

#[test]
fn a_second_combination_and_an_organisation_with_no_aspect_are_pointed_out() {
    let (mut game, mut ada, rules) = (game(), person("Ada", &[]), Base::Seven.rules());
    (0..2).for_each(|_| ada.add_lucky_number(&rules));
    ada.lucky_numbers.iter_mut().zip(1..).for_each(|(it, id)| it.id = id);
    assert_eq!([1, 2].map(|id| ada.lucky_number_problem(&game, &rules, id).is_some()), [false, true]);
    game.lucky.several = true;
    assert_eq!(ada.lucky_number_problem(&game, &rules, 2), None);
    assert_eq!([Organisation::new(GAME), Organisation::default()].map(|it| it.problem().is_some()), [false, true]);
}

#[test]
fn renaming_a_skill_moves_no_attack_once_the_game_is_played() {
    let melee_after_renaming = |is_played| {
        let mut game = ready_made_game(READY_MADE[0]).unwrap();
        let mut skills = game.skills.clone();
        skills[0].name = "Fisticuffs".into();
        game.set_list(Group::Skills, skills, is_played);
        game.name_of(game.attack_value(false).unwrap()).to_owned()
    };
    assert_eq!([true, false].map(melee_after_renaming), ["Fisticuffs", "Might"]);
}
