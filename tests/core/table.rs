use pipsheet::basics::{RecordId, RowId};
use pipsheet::dice::Roll;
use pipsheet::lucky::{self, InitiativeRule, READY_MADE};
use pipsheet::storage::{Body, Record, Shelf};
use pipsheet::table::*;
use pipsheet::woin::Attribute::*;
use pipsheet::woin::{Character, Check, Countdown, HouseRules, Progress, Speed};

use crate::support::*;
use crate::woin::sheet;

fn id(number: u128) -> RecordId {
    RecordId::fixed(number)
}

/// The sheets have ids from 1, and so have their seats.
fn seated(bodies: Vec<Body>) -> (Shelf, Table) {
    let (mut shelf, mut table) = (Shelf::default(), Table::default());
    for (body, number) in bodies.into_iter().zip(1..) {
        shelf.put(Record::new(id(number), body));
        table.join_party(id(number), &shelf, &mut rng(0)).unwrap();
        table.seats.last_mut().unwrap().id = number as RowId;
    }
    (shelf, table)
}

fn party(names: &[&str]) -> (Shelf, Table) {
    seated(names.iter().map(|name| Body::Woin(named(name).into())).collect())
}

fn task(kind: TaskKind, pools: &[i32], target: i32) -> Task {
    Task { target: target.into(), ..Task::new(kind, pools.iter().map(|&dice| Participant::typed(dice)).collect()) }
}

fn first_chance(task: &Task) -> pipsheet::dice::Chance {
    task.odds(&Shelf::default()).unwrap()[0].1
}

fn play(task: &mut Task, results: &[(i32, bool)]) -> String {
    for (participant, &(total, sixes)) in task.participants.iter_mut().zip(results) {
        (participant.typed_total, participant.typed_sixes) = (Some(total.into()), sixes);
    }
    task.roll(&mut Shelf::default(), &mut rng(0)).unwrap();
    task.standing()
}

fn as_roll(faces: &[i32]) -> Roll {
    Roll::without_dice(faces.iter().sum(), faces.iter().filter(|&&face| face == 6).count() >= 3)
}

#[test]
fn a_task_refuses_a_total_that_the_dice_cannot_show() {
    let mut task = task(TaskKind::Opposed, &[3, 3], 0);
    task.participants[1].typed_total = Some(19.into());
    assert_refused(task.roll(&mut Shelf::default(), &mut rng(0)), "3d6 cannot show 19");
    assert_eq!((task.rounds.len(), task.participants[1].typed_total), (0, Some(19.into())));
}

/// The chance of getting to `needed` first, given the points that each equally likely round gives the two sides.
fn race(rounds: &[(i32, i32)], needed: i32, ours: i32, theirs: i32) -> f64 {
    if ours.max(theirs) >= needed {
        return (ours >= needed).into();
    }
    let scoring = rounds.iter().filter(|round| **round != (0, 0)).count() as f64;
    let share = |gain: (i32, i32)| rounds.iter().filter(|round| **round == gain).count() as f64 / scoring;
    [(1, 0), (2, 0), (0, 1), (0, 2)]
        .map(|gain| share(gain) * race(rounds, needed, ours + gain.0, theirs + gain.1))
        .iter()
        .sum()
}

#[test]
fn group_odds_match_brute_force() {
    for pools in [&[1, 2][..], &[1, 2, 2], &[1, 1, 2, 1]] {
        let throws = every_throw(&vec![6; pools.iter().sum::<i32>() as usize]);
        let half_succeed = |faces: &&Vec<i32>| {
            let mut faces = faces.iter();
            2 * pools.iter().filter(|&&dice| faces.by_ref().take(dice as usize).sum::<i32>() >= 5).count()
                >= pools.len()
        };
        let expected = throws.iter().filter(half_succeed).count() as f64 / throws.len() as f64;
        assert_near(first_chance(&task(TaskKind::Group, pools, 5)), expected);
    }
}

#[test]
fn extended_task_odds_match_brute_force_from_any_point() {
    let points = |roll: Roll| if roll.total < 14 { (0, 1) } else { (1 + i32::from(roll.three_sixes), 0) };
    let rounds: Vec<_> = every_throw(&[6; 4]).iter().map(|faces| points(as_roll(faces))).collect();
    let mut task = task(TaskKind::Extended, &[4], 14);
    assert_near(first_chance(&task), race(&rounds, 3, 0, 0));
    assert_eq!(play(&mut task, &[(13, false)]), "So far: 0 successes, 1 failure.");
    assert_near(first_chance(&task), race(&rounds, 3, 0, 1));
    assert_eq!(play(&mut task, &[(20, true)]), "So far: 2 successes, 1 failure.");
    assert_near(first_chance(&task), race(&rounds, 3, 2, 1));
    assert_eq!(play(&mut task, &[(14, false)]), "Success: 3 successes, 1 failure.");
    assert_refused(task.roll(&mut Shelf::default(), &mut rng(0)), "over");
}

#[test]
fn contest_odds_match_brute_force() {
    let points = |faces: &Vec<i32>| {
        let (ours, theirs) = (as_roll(&faces[..3]), as_roll(&faces[3..]));
        let score = |one: &Roll, other: &Roll| i32::from(one.total > other.total) * (1 + i32::from(one.three_sixes));
        (score(&ours, &theirs), score(&theirs, &ours))
    };
    let rounds: Vec<_> = every_throw(&[6; 7]).iter().map(points).collect();
    let contest = Task { needed: 2.into(), ..task(TaskKind::Contest, &[3, 4], 0) };
    assert_near(first_chance(&contest), race(&rounds, 2, 0, 0));
}

#[test]
fn a_tie_scores_for_nobody_and_three_sixes_score_twice() {
    let mut contest = task(TaskKind::Contest, &[4, 4], 0);
    play(&mut contest, &[(20, true), (20, false)]);
    assert_eq!(contest.progress(), Progress::default());
    play(&mut contest, &[(19, true), (21, true)]);
    assert_eq!(play(&mut contest, &[(9, false), (10, false)]), "Side 2 wins, 3 to 0.");
    assert_eq!(play(&mut task(TaskKind::Opposed, &[4, 4], 0), &[(9, false), (9, false)]), "A tie.");
}

#[test]
fn half_a_group_is_enough() {
    let (pass, fail) = ((10, false), (9, false));
    assert_eq!(play(&mut task(TaskKind::Group, &[3; 4], 10), &[pass, pass, fail, fail]), "Success: 2 of 4 succeed.");
    assert_eq!(play(&mut task(TaskKind::Group, &[3; 3], 10), &[pass, fail, fail]), "Failure: 1 of 3 succeed.");
}

#[test]
fn aiding_adds_scores_under_the_leader_s_skill_and_cap() {
    let leader = Character { grade: 8.into(), ..sheet(&[(Str, 5)], &[("hauling", 3)]) };
    let (shelf, _) = seated(vec![Body::Woin(leader.into()), Body::Woin(sheet(&[(Str, 5)], &[]).into())]);
    let check = Check { helpers: 2.into(), ..Check::of(Str, "hauling") };
    let mut task =
        Task::new(TaskKind::Aiding, vec![Participant::of(id(1), check.clone()), Participant::of(id(2), check)]);
    assert_eq!(task.plans(&shelf, false).unwrap()[0].pool.to_string(), "6d6");
    task.participants.push(Participant::typed(50));
    assert_eq!(task.plans(&shelf, false).unwrap()[0].pool.to_string(), "7d6");
}

#[test]
fn luck_in_a_task_is_spent_on_one_round() {
    let (mut shelf, _) = party(&["Ada"]);
    let mut task =
        Task::new(TaskKind::Extended, vec![Participant::of(id(1), Check { luck: 1.into(), ..Check::of(Str, "") })]);
    assert_eq!([false, true].map(|later| task.plans(&shelf, later).unwrap()[0].pool.to_string()), ["2d6+1d6!", "2d6"]);
    task.roll(&mut shelf, &mut rng(0)).unwrap();
    task.roll(&mut shelf, &mut rng(0)).unwrap();
    assert_eq!(shelf.woin(id(1)).unwrap().luck_left(), 1);
}

#[test]
fn turns_go_by_initiative_and_countdowns_roll_as_the_round_ends() {
    let (shelf, mut table) = party(&["Ada", "Bo", "Cy"]);
    table.seats.iter_mut().zip([6, 12, 5]).for_each(|(seat, rolled)| seat.initiative.type_in(Some(rolled)));
    table.countdowns =
        [true, false].map(|each_round| Countdown { each_round, ..Countdown::new("", 9, Speed::Slow) }).into();
    assert!(table.start_fight(&shelf, &mut rng(0)).unwrap().is_empty(), "typed numbers stand");
    let mut turns = Vec::new();
    for _ in 0..4 {
        turns.push((table.round(), table.turns(&shelf).acting()));
        table.next_turn(&shelf, &mut rng(0)).unwrap();
    }
    assert_eq!(turns, [(1, vec![2]), (1, vec![1]), (1, vec![3]), (2, vec![2])]);
    assert_eq!(table.countdowns.iter().map(|it| it.turns.get()).collect::<Vec<_>>(), [1, 0]);
    table.unseat(1, &shelf, &mut rng(0));
    assert_eq!((table.round(), table.turns(&shelf).acting()), (2, vec![3]));
}

#[test]
fn with_real_dice_a_round_asks_for_its_countdowns_and_loses_none_that_is_forgotten() {
    let (shelf, mut table) = party(&["Ada"]);
    table.real_dice = Some(true);
    table.countdowns = vec![Countdown { id: 7, each_round: true, ..Countdown::new("", 40, Speed::Slow) }];
    table.start_fight(&shelf, &mut rng(0)).unwrap();
    let standing = |table: &Table| (table.countdowns[0].turns.get(), table.owed_countdowns.clone());

    table.next_turn(&shelf, &mut rng(0)).unwrap();
    assert_eq!(standing(&table), (0, vec![7]));
    assert_refused(table.roll_countdown(7, Some(41), &mut rng(0)), "from 0 to 40");
    table.roll_countdown(7, Some(2), &mut rng(0)).unwrap();
    assert_eq!((standing(&table), table.countdowns[0].dice.get()), ((1, vec![]), 38));
    (0..2).for_each(|_| table.next_turn(&shelf, &mut rng(0)).unwrap());
    assert_eq!(standing(&table), (2, vec![7]));
}

#[test]
fn a_lucky_number_party_uses_its_game_s_initiative() {
    let (mut shelf, mut table) = seated(vec![Body::Lucky(lucky::example().into()); 3]);
    shelf.provide_game(READY_MADE[0]).unwrap();
    table.seats.iter_mut().zip([20, 11, 9]).for_each(|(seat, rolled)| seat.initiative.type_in(Some(rolled)));
    assert_eq!(table.turns(&shelf).order(), [[2], [3], [1]]);

    let game = shelf.game_mut(READY_MADE[0]).unwrap();
    (game.initiative, game.initiative_value) = (InitiativeRule::Highest, Some(2));
    shelf.lucky_mut(id(3)).unwrap().rating_mut(2).bought = Some(3.into());
    table.finish_fight(&shelf, &mut rng(0)).unwrap();
    table.start_fight(&shelf, &mut rng(0)).unwrap();
    assert_eq!(table.turns(&shelf).order(), [vec![3], vec![1, 2]]);

    shelf.game_mut(READY_MADE[0]).unwrap().initiative = InitiativeRule::Fixed;
    table.finish_fight(&shelf, &mut rng(0)).unwrap();
    table.start_fight(&shelf, &mut rng(0)).unwrap();
    assert_eq!(table.turns(&shelf).order(), [[1], [2], [3]]);
}

#[test]
fn house_rules_reach_the_whole_party() {
    let (mut shelf, mut table) = party(&["Ada", "Bo"]);
    adopt_house_rules(&HouseRules { trade_two_for_one: true, ..HouseRules::default() }, &mut table.seats, &mut shelf);
    assert_eq!([1, 2].map(|number| shelf.woin(id(number)).unwrap().house_rules.trade_cost()), [2, 2]);
}

#[test]
fn what_cannot_be_rolled_is_refused_in_words() {
    assert_refused(Table::default().start_fight(&Shelf::default(), &mut rng(0)), "Nobody");
    assert_refused(Table::default().next_turn(&Shelf::default(), &mut rng(0)), "Nobody");
    assert_refused(task(TaskKind::Opposed, &[3, 0], 0).odds(&Shelf::default()), "pool of 0");
    assert_refused(Task::default().odds(&Shelf::default()), "at least 2");

    let (mut shelf, table) = party(&["Ada", "Bo"]);
    let task = Task::new(TaskKind::Opposed, vec![Participant::of(id(1), Check::of(Str, ""))]);
    shelf.trash(id(1)).unwrap();
    assert_refused(task.odds(&shelf), "deleted");
    assert_eq!((table.turns(&shelf).order(), table.seats.with(&shelf).title(1)), (vec![vec![2]], "Ada".into()));
    shelf.restore(id(1)).unwrap();
    assert_eq!(table.turns(&shelf).order().len(), 2);
}

#[test]
fn the_last_to_act_leaving_ends_the_round_as_a_turn_would() {
    let (shelf, mut table) = party(&["Ada", "Bo"]);
    table.seats.iter_mut().zip([12, 5]).for_each(|(seat, rolled)| seat.initiative.type_in(Some(rolled)));
    table.start_fight(&shelf, &mut rng(0)).unwrap();
    table.next_turn(&shelf, &mut rng(0)).unwrap();
    table.countdowns = vec![Countdown { each_round: true, ..Countdown::new("", 9, Speed::Slow) }];
    table.sit_out(2, true, &shelf, &mut rng(0));
    assert_eq!((table.round(), table.turns(&shelf).up(), table.countdowns[0].turns.get()), (2, Some(1), 1));
}

#[test]
fn an_abandoned_challenge_gives_way_and_a_prepared_one_stays() {
    let melee = lucky::Challenge::new(READY_MADE[0], lucky::ChallengeKind::Melee, Vec::new());
    let mut table = Table::default();
    for name in ["Ambush", "", ""] {
        table.start_challenge(lucky::Challenge { name: name.into(), ..melee.clone() }, &mut rng(0));
    }
    assert_eq!(table.challenges.iter().map(|it| it.title()).collect::<Vec<_>>(), ["Ambush", "Melee"]);
}
