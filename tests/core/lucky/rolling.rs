use pipsheet::lucky::*;

use super::*;
use crate::support::*;

fn lucky(sides: &[i32], faces: &[i32]) -> LuckyNumber {
    LuckyNumber {
        id: 0,
        sides: sides.iter().map(|&it| it.into()).collect(),
        faces: faces.iter().map(|&it| it.into()).collect(),
    }
}

#[test]
fn the_value_and_the_difficulty_move_the_rank() {
    let test = Test { using: Using::value(BOXING), difficulty: Difficulty::Difficult, shift: 1.into(), against: None };
    let attempt = test.attempt(&game(), Some(&person("", &[(BOXING, 4)])), &Shelf::default()).unwrap();
    let result = |typed: &str| attempt.throw(typed, &mut rng(0)).map(|it| (it.ranks(), it.final_rank, it.passed));
    assert_eq!(result("15"), Ok(("rank E → C".into(), 2, true)));
    assert_eq!(result("3 3"), Ok(("rank F → D".into(), 3, false)));
    assert_eq!(result("11"), Ok(("rank A".into(), -2, true)));
    assert_refused(result("21"), "2d10 cannot show 21");
    assert_refused(result("11 1"), "2d10 cannot show that");
    assert_near(attempt.chance(), 0.70);
}

#[test]
fn only_the_unskilled_get_tools_and_preparation() {
    let game = Game { defaulting: true, ..game() };
    let character = person("", &[(1, 3), (BOXING, 1)]);
    let shift = |value, default_to| {
        attempt(&game, &character, Using { tools: true, preparation: true, default_to, ..Using::value(value) })
            .shift
            .value()
    };
    assert_eq!([shift(QUICKNESS, None), shift(BOXING, None), shift(QUICKNESS, Some(1))], [2, 1, 3]);
}

#[test]
fn defaulting_rolls_the_ability_on_the_higher_scale() {
    let (character, using) = (person("", &[(1, 3)]), Using { default_to: Some(1), ..Using::value(BOXING) });
    let rolled = |game: &Game| {
        let attempt = attempt(game, &character, using.clone());
        (attempt.scale.dice_name(), attempt.shift.value())
    };
    let mut game = Game { defaulting: true, defaulting_penalty: 1.into(), ..game() };
    assert_eq!(rolled(&game), ("2d10".into(), 2));
    game.ability_scale = Base::Thirteen.rules();
    assert_eq!(rolled(&game), ("2d12".into(), 2));
    game.defaulting = false;
    assert_eq!(rolled(&game), ("2d10".into(), 0));
}

#[test]
fn the_positive_negative_variant_counts_from_the_average() {
    for (base, value, shift, word) in [
        (Base::Seven, 1, -1, "Poor"),
        (Base::Seven, 5, 3, "Great"),
        (Base::Eleven, 3, 0, "Average"),
        (Base::Eleven, 0, 0, ""),
        (Base::Thirteen, 1, -3, "Very Poor"),
        (Base::Thirteen, 8, 4, "Great"),
    ] {
        let game = Game { positive_negative: true, skill_scale: base.rules(), ..game() };
        let character = person("", &[(BOXING, value)]);
        assert_eq!(
            (attempt(&game, &character, Using::value(BOXING)).shift.value(), character.word(&game, BOXING)),
            (shift, word)
        );
    }
}

#[test]
fn a_lucky_number_follows_the_game_s_settings() {
    let character =
        Character { lucky_numbers: vec![lucky(&[6, 6], &[4, 3]), lucky(&[6, 6], &[6, 1])], ..person("", &[]) };
    for (any_order, several, upside_down, ways) in [
        (false, false, false, 1.0),
        (true, false, false, 2.0),
        (false, true, false, 2.0),
        (true, true, false, 4.0),
        (false, true, true, 1.0),
    ] {
        let mut game = Game { lucky: LuckyRules { any_order, several, ..LuckyRules::default() }, ..game() };
        game.ability_scale.upside_down = upside_down;
        assert_near(attempt(&game, &character, Using::value(1)).lucky_chance(), ways / 36.0);
    }
}

#[test]
fn only_a_critical_lucky_number_passes_whatever_the_shift() {
    let character = Character { lucky_numbers: vec![lucky(&[6, 6], &[4, 3])], ..person("", &[]) };
    for (meaning, passes) in [(Meaning::Critical, true), (Meaning::Omen, false), (Meaning::Nothing, false)] {
        let game = Game { lucky: LuckyRules { meaning, ..LuckyRules::default() }, ..game() };
        let hopeless = Test { using: Using::value(1), shift: (-20).into(), ..Test::default() };
        let attempt = hopeless.attempt(&game, Some(&character), &Shelf::default()).unwrap();
        let [thrown, reversed] = ["4 3", "3 4"].map(|faces| attempt.throw(faces, &mut rng(0)).unwrap());
        assert_eq!((thrown.lucky, thrown.passed, reversed.lucky), (Some(meaning), passes, None));
        assert_near(attempt.chance(), f64::from(passes) / 36.0);
    }
}

#[test]
fn a_lucky_number_must_add_up_to_the_median() {
    let with = |dice: Dice, base: Base| ScaleRules { dice, ..base.rules() };
    assert!(lucky(&[6, 6], &[4, 4]).problem(&Base::Seven.rules()).unwrap().contains("must add up to 7"));
    assert!(lucky(&[6, 6], &[7, 0]).problem(&Base::Seven.rules()).unwrap().contains("no 7"));
    assert_eq!(with(Dice::Bell, Base::Eleven).lucky_totals(), [11]);
    assert_eq!(ScaleRules { mixed: vec![6.into(), 7.into()], ..with(Dice::Mixed, Base::Seven) }.lucky_totals(), [7, 8]);
}

#[test]
fn each_member_of_a_ring_trumps_the_next() {
    let mut game = Game { rings: vec![Ring::of(&[11, 12, 13])], ..game() };
    assert_eq!(
        [(12, 11), (13, 12), (11, 13), (11, 12), (14, 11)].map(|(ours, theirs)| game.trump_shift(ours, theirs)),
        [-1, -1, -1, 0, 0]
    );
    game.trump_pairs.push(TrumpPair { id: 1, trump: 11, trumped: 12, shift: (-3).into() });
    let test = Test { using: Using::value(12), against: Some(11), ..Test::default() };
    assert_eq!(test.attempt(&game, Some(&person("", &[(12, 2)])), &Shelf::default()).unwrap().shift.value(), -1);
    game.rings[0].toggle(12);
    assert!(game.ring_problem(&game.rings[0]).unwrap().contains("three or more"));
    assert_eq!(game.trump_shift(11, 13), 0);
}

#[test]
fn monitor_values_roll_by_their_kind() {
    let house = ready_made_game(READY_MADE[2]).unwrap();
    let sanity = house.monitors[1].clone();
    let mut character = Character::default();
    character.set_level(&sanity, 13);
    let roll = attempt(&house, &character, Using::value(sanity.id));
    assert_eq!((roll.shift.value(), roll.scale.dice_name(), sanity.maximum()), (7, "2d12".into(), Some(14)));
    assert_eq!([7, 3].map(|level| Monitor::health().value(level, &house)), [4, 3]);
    assert!(attempt(&house, &character, Using::value(243)).miracle);

    let mut wealth = Monitor::new("Wealth", MonitorKind::Record, 0);
    assert_eq!((wealth.maximum(), wealth.can_roll()), (None, false));
    (wealth.rolled, wealth.multiple) = (true, 3.into());
    assert_eq!((wealth.can_roll(), wealth.value(7, &house)), (true, 3));
}

#[test]
fn a_magical_monitor_value_splits_into_a_ring_of_schools() {
    let mana = Monitor {
        id: 50,
        magic: Magic::Magic,
        schools: traits(51, 3),
        ..Monitor::new("Mana", MonitorKind::General, 3)
    };
    let game = Game { monitors: vec![mana], rings: vec![Ring::of(&[51, 52, 53])], ..game() };
    let test = Test { using: Using::value(52), against: Some(51), ..Test::default() };
    assert_eq!(test.attempt(&game, Some(&person("", &[])), &Shelf::default()).unwrap().shift.value(), 2);
}

#[test]
fn a_member_rolls_with_an_organisation_s_aspect() {
    let (mut shelf, mut guild) = (shelf(&game(), &[]), Organisation::new(GAME));
    guild.aspects[0].abilities[1] = AspectAbility { id: 7, name: "Sails".into(), value: 4.into() };
    assert_eq!(guild.aspects[0].problem(), None);
    guild.aspects[0].abilities.pop();
    assert!(guild.aspects[0].problem().unwrap().contains("three to five"));
    shelf.put(Record::new(RecordId::fixed(7), Body::Organisation(guild.into())));
    let test = Test { using: Using { organisation: Some(RecordId::fixed(7)), ..Using::value(7) }, ..Test::default() };
    let member = Character { organisations: vec![RecordId::fixed(7)], ..person("", &[]) };
    let attempt = test.attempt(&game(), Some(&member), &shelf).unwrap();
    assert_eq!((attempt.name.as_str(), attempt.shift.value()), ("Sails", 4));
}
