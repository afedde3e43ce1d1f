use pipsheet::lucky::ChallengeKind::*;
use pipsheet::lucky::*;
use pipsheet::table::{Table, apply_challenge_damage, roll_challenge};

use super::*;
use crate::support::*;

/// Ada has boxing 4, and Bo quickness 3.
pub fn pair() -> [Character; 2] {
    [person("Ada", &[(BOXING, 4)]), person("Bo", &[(QUICKNESS, 3)])]
}

pub fn between(kind: ChallengeKind, values: &[RowId]) -> Challenge {
    let entrant = |(&value, id): (&RowId, u128)| Entrant {
        id: id as RowId + 1,
        character: Some(RecordId::fixed(id)),
        using: Using::value(value),
        weapon: "arm".into(),
        ..Entrant::default()
    };
    Challenge::new(GAME, kind, values.iter().zip(0..).map(entrant).collect())
}

pub fn typed(kind: ChallengeKind, values: &[i32]) -> Challenge {
    Challenge::new(GAME, kind, values.iter().map(|&value| Entrant::typed(value)).collect())
}

fn shifts(challenge: &Challenge, shelf: &Shelf) -> Vec<i32> {
    challenge.attempts(shelf).unwrap().iter().map(|attempt| attempt.shift.value()).collect()
}

pub fn play(challenge: &mut Challenge, shelf: &Shelf, totals: &[i32]) -> Vec<Placing> {
    challenge.entrants.iter_mut().zip(totals).for_each(|(entrant, total)| entrant.typed_dice = total.to_string());
    challenge.roll(shelf, &mut rng(0)).unwrap().placings
}

fn places_of(placings: &[Placing]) -> Vec<Option<i32>> {
    placings.iter().map(|placing| placing.place.map(|place| place.get())).collect()
}

fn damage(kind: ChallengeKind, game: &Game, characters: &[Character], totals: &[i32]) -> Vec<i32> {
    let placings = play(&mut between(kind, &[BOXING, QUICKNESS]), &shelf(game, characters), totals);
    placings.iter().map(|placing| placing.damage_taken.get()).collect()
}

#[test]
fn a_sustained_run_ends_at_its_first_failure() {
    let (shelf, mut run) = (shelf(&game(), &[]), typed(Sustained, &[0]));
    assert_near(run.odds(&shelf).unwrap()[0].1, 0.44_f64.powi(3));
    play(&mut run, &shelf, &[11]);
    assert_near(run.odds(&shelf).unwrap()[0].1, 0.44_f64.powi(2));
    play(&mut run, &shelf, &[2]);
    assert_eq!((run.is_over(), run.standing().as_str()), (true, "Failure: 1 of 3 passes."));
}

#[test]
fn a_collaboration_needs_enough_passes() {
    let (shelf, mut task) = (shelf(&game(), &[]), typed(Collaborative, &[0, 0, 0]));
    assert_near(task.odds(&shelf).unwrap()[0].1, 3.0 * 0.44 * 0.44 * 0.56 + 0.44_f64.powi(3));
    play(&mut task, &shelf, &[11, 2, 9]);
    assert_eq!(task.standing(), "Success: 2 of 2 passes.");
}

#[test]
fn boxing_4_against_quickness_3() {
    let (shelf, mut fight) = (shelf(&game(), &pair()), between(Adversarial, &[BOXING, QUICKNESS]));
    assert_eq!(shifts(&fight, &shelf), [1, -1]);
    for ((_, chance), expected) in
        fight.odds(&shelf).unwrap().into_iter().zip([0.58 * 0.72, 0.28 * 0.42, 0.58 * 0.28, 0.42 * 0.72])
    {
        assert_near(chance, expected);
    }
    for (totals, standing) in [([14, 12], "Both pass."), ([14, 13], "Only Ada passes."), ([15, 13], "Neither passes.")]
    {
        play(&mut fight, &shelf, &totals);
        assert_eq!(fight.standing(), standing);
    }
    fight.difficulty = Difficulty::Slight;
    assert_eq!(shifts(&fight, &shelf), [0, -2]);
    fight.halved = true;
    assert_eq!(shifts(&fight, &shelf), [1, 0]);
}

#[test]
fn opponents_share_the_higher_scale_and_meet_trumps_and_shifts() {
    let on_two_scales = between(Adversarial, &[1, QUICKNESS]).attempts(&shelf(&game(), &pair())).unwrap();
    assert!(on_two_scales.iter().all(|attempt| attempt.scale.dice_name() == "2d10"));
    let fight = between(Adversarial, &[BOXING, QUICKNESS]);
    assert_eq!(shifts(&fight, &shelf(&Game { rings: vec![Ring::of(&[11, 12, 13])], ..game() }, &pair())), [1, -2]);
    let poor = [person("Ada", &[(BOXING, 4)]), person("Bo", &[(QUICKNESS, 1)])];
    assert_eq!(shifts(&fight, &shelf(&Game { positive_negative: true, ..game() }, &poor)), [3, -3]);
}

#[test]
fn a_competition_goes_to_the_unclamped_rank_then_the_value_then_the_monitor_then_a_re_roll() {
    let winner = |game: &Game, characters: &[Character], totals: &[i32]| {
        let placings = play(&mut between(Competitive, &[BOXING, QUICKNESS]), &shelf(game, characters), totals);
        assert_eq!(placings.iter().filter(|it| it.place == Some(1.into())).count(), 1);
        placings.into_iter().find(|it| it.place == Some(1.into())).map(|it| (it.name, it.note)).unwrap()
    };
    assert_eq!(winner(&game(), &pair(), &[13, 11]), ("Bo".into(), String::new()));
    assert_eq!(winner(&game(), &pair(), &[20, 20]).0, "Ada");
    assert_eq!(winner(&game(), &pair(), &[12, 11]), ("Ada".into(), "wins the tie on the higher value".into()));
    let mut equals = [person("Ada", &[(BOXING, 3)]), person("Bo", &[(QUICKNESS, 3)])];
    equals[0].take_damage(&game().monitors[0], 1);
    let by_health = Game { tie_break: Some(HEALTH), ..game() };
    assert_eq!(winner(&by_health, &equals, &[10, 12]), ("Bo".into(), "wins the tie on the higher Health".into()));
    let (shelf, mut level) = (shelf(&game(), &equals), between(Competitive, &[BOXING, QUICKNESS]));
    play(&mut level, &shelf, &[10, 12]);
    play(&mut level, &shelf, &[3, 9]);
    assert_eq!(level.rounds[0].placings[1].outcome(), "Place 1: tied; re-rolled 9");
}

#[test]
fn competitive_odds_match_brute_force() {
    let (values, shelf) = ([2, 2, 1], shelf(&Game { skill_scale: Base::Seven.rules(), ..game() }, &[]));
    let mut wins = [0.0; 3];
    for faces in every_throw(&[6; 6]) {
        let key = |who: usize| (values[who] - (faces[2 * who] + faces[2 * who + 1] - 7).abs(), values[who]);
        let leaders: Vec<usize> = (0..3).filter(|&who| (0..3).all(|other| key(who) >= key(other))).collect();
        leaders.iter().for_each(|&who| wins[who] += 1.0 / leaders.len() as f64 / 46_656.0);
    }
    let odds = typed(Competitive, &values).odds(&shelf).unwrap();
    (0..3).for_each(|who| assert_near(odds[who].1, wins[who]));
}

#[test]
fn a_free_for_all_keeps_score_by_side() {
    let (shelf, mut brawl) = (shelf(&game(), &[]), typed(FreeForAll, &[1, 2, 4]));
    brawl.entrants[..2].iter_mut().for_each(|entrant| entrant.side = "Crew".into());
    assert_eq!(places_of(&play(&mut brawl, &shelf, &[11, 2, 18])), [Some(1), Some(3), Some(2)]);
    play(&mut brawl, &shelf, &[2, 11, 18]);
    assert_eq!(brawl.standing(), "Crew: 2 wins. Entrant 3: 0 wins.");
    brawl.adversarial = true;
    assert_eq!(shifts(&brawl, &shelf), [-3, -2, 3]);
}

#[test]
fn initiative_is_among_the_ready_and_ties_act_together() {
    for (initiative, expected) in [
        (InitiativeRule::Roll, [Some(1), Some(1), Some(3), None]),
        (InitiativeRule::Highest, [Some(3), Some(1), Some(1), None]),
        (InitiativeRule::Fixed, [Some(1), Some(2), Some(3), None]),
    ] {
        let mut order = typed(Initiative, &[1, 3, 3, 6]);
        order.entrants[3].unready = true;
        assert_eq!(
            places_of(&play(&mut order, &shelf(&Game { initiative, ..game() }, &[]), &[10, 12, 20, 11])),
            expected
        );
    }
}

#[test]
fn melee_deals_the_lead_in_ranks_and_at_least_1() {
    assert_eq!(damage(Melee, &game(), &pair(), &[11, 14]), [0, 5]);
    assert_eq!(damage(Melee, &game(), &pair(), &[14, 11]), [1, 1]);
    assert_eq!(damage(Melee, &game(), &pair(), &[20, 19]), [0, 0]);
    let mut armed = pair();
    armed[0].weapons.push(Weapon { name: "arm".into(), bonus: 2.into(), ..Weapon::default() });
    assert_eq!(shifts(&between(Melee, &[BOXING, QUICKNESS]), &shelf(&game(), &armed)), [3, -1]);
}

#[test]
fn graded_damage_rounds_up_by_the_final_rank() {
    let by_rank = |graded, base| [-2, 0, 1, 2, 3, 5].map(|rank| graded_damage(5, graded, base, rank).value());
    assert_eq!(by_rank(Graded::Off, Base::Seven), [5; 6]);
    assert_eq!(by_rank(Graded::Printed, Base::Seven), [3, 3, 5, 5, 5, 5]);
    assert_eq!(by_rank(Graded::Printed, Base::Eleven), [2, 2, 3, 5, 5, 5]);
    assert_eq!(by_rank(Graded::Printed, Base::Thirteen), [2, 2, 3, 3, 5, 5]);
    assert_eq!(by_rank(Graded::Reversed, Base::Eleven), [5, 5, 3, 2, 2, 2]);
}

#[test]
fn worn_armor_and_a_shield_protect_as_the_game_says() {
    let mut duel = pair();
    duel[0].weapons.push(Weapon { name: "arm".into(), ranged: true, damage: 5.into(), ..Weapon::default() });
    duel[1].armor = vec![
        Armor { value: 3.into(), wear: 1.into(), ..Armor::default() },
        Armor { value: 3.into(), shield: true, ..Armor::default() },
    ];
    assert_eq!([14, 15].map(|total| damage(Ranged, &game(), &duel, &[total])[1]), [3, 0]);
    let against_damage = Game { shields: ShieldRule::Damage, ..game() };
    assert_eq!(damage(Ranged, &against_damage, &duel, &[15]), [0, 0]);
    assert_eq!(damage(Ranged, &Game { armor_leaves_one: true, ..against_damage }, &duel, &[15]), [0, 1]);
    assert_eq!(damage(Ranged, &Game { graded_damage: Graded::Printed, ..game() }, &duel, &[13]), [0, 1]);
    assert_eq!(game().ranged_damage_hint().unwrap(), "Light ranged weapons deal 4 to 5, heavy ones 8 or more.");
}

#[test]
fn rolling_marks_what_was_used_and_damage_is_applied_once() {
    let game = Game { raise_only_used: true, ..game() };
    let (mut shelf, mut table) = (shelf(&game, &pair()), Table::default());
    table.challenges.push(between(Melee, &[BOXING, QUICKNESS]));
    table.challenges[0].entrants.iter_mut().zip(["11", "14"]).for_each(|(it, total)| it.typed_dice = total.into());
    assert_eq!(roll_challenge(&mut table.challenges[0], &mut shelf, &mut rng(0)).unwrap().len(), 2);
    table.challenges[0].rounds[0].placings[1].id = 9;
    apply_challenge_damage(&mut table.challenges[0], [0, 9], HEALTH, &mut shelf).unwrap();
    assert_refused(apply_challenge_damage(&mut table.challenges[0], [0, 9], HEALTH, &mut shelf), "already");
    let bo = shelf.lucky(RecordId::fixed(1)).unwrap();
    assert_eq!((bo.level(&game.monitors[0]), bo.rating(QUICKNESS).used), (2, true));
}
