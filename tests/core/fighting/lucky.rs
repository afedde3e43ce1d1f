//! A Lucky Number fight.

use pipsheet::lucky::{self, Arms, InitiativeRule, QuickFoe, Roster};
use pipsheet::table::{
    LuckyAim, Sheets, Tactic, apply_challenge_damage, lucky_party, roll_challenge, spend_success_points,
};

use super::forecast::assert_forecasts;
use super::*;

const BODY: RowId = 1;

/// One ability on Lucky 7, and Health.
fn rules(initiative: InitiativeRule) -> lucky::Game {
    lucky::Game {
        abilities: vec![lucky::Trait { id: BODY, name: "Body".into(), ..Default::default() }],
        monitors: vec![lucky::Monitor { id: 9, ..lucky::Monitor::health() }],
        initiative,
        ..lucky::Game::new()
    }
}

fn quick(name: &str, fighting: i32, level: i32, arms: Arms) -> QuickFoe {
    QuickFoe { name: name.into(), fighting, level, armor: 0, arms }
}

impl Game {
    /// The first is in the party, and the rest are foes.
    fn of_lucky(rules: &lucky::Game, fighters: &[QuickFoe]) -> (Self, Vec<RowId>) {
        let mut game = Self::new();
        let id = game.library.add(Body::Game(rules.clone().into()));
        let player = game.library.add(Body::Lucky(fighters[0].sheet(id, rules).into()));
        game.play(|table, draft| table.join_party(player, &draft.shelf, draft.rng).unwrap());
        for foe in &fighters[1..] {
            game.play(|table, draft| {
                table.add_copy(&foe.sheet(id, rules).into(), Side::Foe, &draft.shelf, draft.rng).unwrap()
            });
        }
        let seats = game.table().seats.iter().map(|seat| seat.id).collect();
        (game, seats)
    }

    fn levels(&self) -> Vec<i32> {
        let sheets = self.at().all().filter_map(Combatant::lucky);
        sheets.map(|(sheet, game)| sheet.level(game.health().unwrap())).collect()
    }

    fn lucky_aim(&self, attacker: RowId, target: RowId, dice: [&str; 2]) -> Aim {
        let (sheet, game) = self.combatant(attacker).lucky().unwrap();
        let armed = LuckyAim::with((!sheet.weapons.is_empty()).then_some(0), sheet, game);
        Aim::Lucky(LuckyAim { attacker, target: Some(target), dice: dice.map(String::from), ..armed })
    }

    fn lucky_attack(&mut self, attacker: RowId, target: RowId, dice: [&str; 2]) -> PendingHit {
        self.roll(&self.lucky_aim(attacker, target, dice)).unwrap()
    }
}

fn ada_and_two_goblins() -> (Game, Vec<RowId>) {
    let goblin = quick("Goblin", 2, 3, Arms::Bare);
    let (mut game, seats) =
        Game::of_lucky(&rules(InitiativeRule::Fixed), &[quick("Ada", 3, 7, Arms::Melee), goblin.clone(), goblin]);
    game.start();
    (game, seats)
}

#[test]
fn melee_hurts_both_is_applied_once_and_is_one_undo() {
    let (mut game, seats) = ada_and_two_goblins();
    // Her shift is 3 + 1 - 2, which passes on ranks A to D: all but 2, 3, 11 and 12.
    let chances = game.lucky_aim(seats[0], 0, ["", ""]).chances(game.at()).unwrap();
    assert_eq!(chances.len(), 2);
    assert_near(chances[0].to_hit, 30.0 / 36.0);

    let hit = game.lucky_attack(seats[0], seats[1], ["8", "7"]);
    assert_eq!(hit.in_words(game.at()), "2 to Goblin 1: 3 → 1; 1 to Ada: 7 → 6");
    game.apply(&hit).unwrap();
    assert_refused(game.apply(&hit), "applied already");
    assert_eq!(game.levels(), [6, 1, 3]);
    assert!(game.log().contains(&"Goblin 1: Bare hands against Ada: 7 rank A → B. Pass".into()), "{:?}", game.log());
    game.library.undo();
    assert_eq!((game.levels(), game.table().pending.is_empty()), (vec![7, 3, 3], true));
}

#[test]
fn a_fighter_whose_track_has_run_out_is_named_and_passed_over() {
    let (mut game, seats) = ada_and_two_goblins();
    let hit = game.lucky_attack(seats[0], seats[1], ["7", "12"]);
    game.apply(&hit).unwrap();
    assert_eq!(game.combatant(seats[1]).standing_in_words(), "Out of Health");
    assert!(game.log().last().unwrap().ends_with("Health 3 → 0: it has run out"));
    assert_eq!(game.next(), "1 Goblin 2");
}

#[test]
fn an_encounter_runs_fresh_and_holds_on_to_its_game() {
    let (mut game, seats) = ada_and_two_goblins();
    let hit = game.lucky_attack(seats[0], seats[1], ["8", "7"]);
    game.apply(&hit).unwrap();
    let kept = game.play(|table, draft| table.keep_as_encounter(&draft.shelf, draft.rng).unwrap());
    assert_eq!(game.table().encounters[0].summary(), "Goblin × 2");
    game.finish().unwrap();
    game.play(|table, draft| table.run_encounter(kept, &draft.shelf, draft.rng).unwrap());
    assert_eq!(game.levels(), [6, 3, 3]);

    let (mut shelf, ada) = (game.shelf().clone(), game.table().seats.saved()[0]);
    let rules = shelf.lucky(ada).unwrap().game;
    shelf.trash(ada).unwrap();
    shelf.empty_trash_of(&shelf.clone());
    assert_refused(shelf.trash(rules), "in use by");
}

/// What one attack deals and takes, for each of the 1,296 throws of both sides' 2d6. A shot has its fixed damage.
fn endings(shifts: [i32; 2], shot: Option<i32>) -> Vec<(i32, i32)> {
    let ending = |faces: Vec<i32>| {
        let [ours, theirs] = [0, 1].map(|side| (faces[2 * side] + faces[2 * side + 1] - 7).abs() - shifts[side]);
        let blow = |ours: i32, theirs: i32| if ours <= 1 { (theirs - ours).max(1) } else { 0 };
        shot.map_or((blow(ours, theirs), blow(theirs, ours)), |damage| (if ours <= 1 { damage } else { 0 }, 0))
    };
    every_throw(&[6; 4]).into_iter().map(ending).collect()
}

/// The chance that she stands and he does not, when she attacks first, or both attack `together`.
fn exact_duel(levels: [i32; 2], hers: &[(i32, i32)], his: &[(i32, i32)], together: bool) -> f64 {
    let (mut states, mut won) = (std::collections::BTreeMap::from([(levels, 1.0)]), 0.0);
    for turn in 0..200 {
        let mut next = std::collections::BTreeMap::new();
        for ([her, him], chance) in states {
            for &(dealt, taken) in if turn % 2 == 0 { hers } else { his } {
                let (to_him, to_her) = if turn % 2 == 0 { (dealt, taken) } else { (taken, dealt) };
                *next.entry([(her - to_her).max(0), (him - to_him).max(0)]).or_insert(0.0) += chance / 1296.0;
            }
        }
        if turn % 2 == 1 || !together {
            won += next.iter().filter(|([her, him], _)| *her > 0 && *him == 0).map(|(_, chance)| chance).sum::<f64>();
            next.retain(|&[her, him], _| her > 0 && him > 0);
        }
        states = next;
    }
    won
}

#[test]
fn the_forecast_of_a_duel_comes_out_as_its_exact_odds_say() {
    let melee = exact_duel([4, 6], &endings([1, 0], None), &endings([0, 1], None), false);
    let shots = |together| exact_duel([7, 7], &endings([1, 0], Some(4)), &endings([2, 0], Some(4)), together);
    let archers = [quick("Ada", 1, 7, Arms::Light), quick("Guard", 2, 7, Arms::Light)];
    for (initiative, fighters, exact) in [
        (InitiativeRule::Fixed, [quick("Ada", 2, 4, Arms::Melee), quick("Guard", 2, 6, Arms::Bare)], melee),
        (InitiativeRule::Fixed, archers.clone(), shots(false)),
        // With no value named, everyone ties and acts together.
        (InitiativeRule::Highest, archers, shots(true)),
    ] {
        let (game, _) = Game::of_lucky(&rules(initiative), &fighters);
        assert!((0.05..0.8).contains(&exact));
        assert_forecasts(&game, Tactic::Sensible, exact);
    }
}

#[test]
fn of_those_who_tie_only_the_standing_have_the_turn_and_the_end_is_told() {
    let (mut game, seats) = ada_and_two_goblins();
    game.type_initiative(seats[2], 2);
    let hit = game.lucky_attack(seats[0], seats[1], ["7", "12"]);
    game.apply(&hit).unwrap();
    assert_eq!((game.next().as_str(), game.at().result()), ("1 Goblin 2", None));
    let hit = game.lucky_attack(seats[2], seats[0], ["12", "7"]);
    game.apply(&hit).unwrap();
    assert_eq!(game.at().result(), Some("The foes are all down."));
}

#[test]
fn an_ally_takes_part_in_a_challenge_armed_and_keeps_its_wounds() {
    let (mut game, seats) = ada_and_two_goblins();
    game.play(|table, draft| {
        table.seats.row_mut(seats[1]).unwrap().side = Side::Ally;
        let party = lucky_party(None, table.seats.with(&draft.shelf));
        let melee =
            draft.shelf.with_copies(table).new_challenge(lucky::ChallengeKind::Melee, &party, &Default::default());
        table.start_challenge(melee.unwrap(), &mut rng(0));
        table.challenges[0].entrants.iter_mut().zip(["7", "12"]).for_each(|(it, dice)| it.typed_dice = dice.into());
    });
    game.play(|table, draft| {
        draft
            .with_copies(table, &mut |table, draft| {
                roll_challenge(&mut table.challenges[0], &mut draft.shelf, draft.rng).map(drop)
            })
            .unwrap()
    });
    let round = game.table().challenges[0].rounds[0].clone();
    assert_eq!(game.table().challenges[0].entrants[0].weapon, "Melee weapon");
    let hit = [round.id, round.placings[1].id];
    game.play(|table, draft| {
        draft
            .with_copies(table, &mut |table, draft| {
                apply_challenge_damage(&mut table.challenges[0], hit, 9, &mut draft.shelf)
            })
            .unwrap()
    });
    assert_eq!((game.levels(), game.library.records().len()), (vec![7, 0, 3], 3));
}

/// Ada and the first goblin tie, and the second goblin comes after them.
fn a_tie() -> (Game, Vec<RowId>) {
    let goblin = quick("Goblin", 2, 3, Arms::Bare);
    let (mut game, seats) =
        Game::of_lucky(&rules(InitiativeRule::Roll), &[quick("Ada", 3, 7, Arms::Melee), goblin.clone(), goblin]);
    seats.iter().zip([6, 8, 2]).for_each(|(&seat, total)| game.type_initiative(seat, total));
    game.start();
    (game, seats)
}

#[test]
fn in_a_tie_the_first_hit_still_waits_when_the_second_fighter_rolls() {
    let (mut game, seats) = a_tie();
    let first = game.lucky_attack(seats[0], seats[1], ["7", "12"]);
    game.next();
    let second = game.lucky_attack(seats[1], seats[0], ["7", "2"]);
    assert_eq!(game.waiting().len(), 2);
    for hit in [first, second] {
        game.apply(&hit).unwrap();
    }
    assert_eq!(game.levels(), [5, 0, 3]);
}

#[test]
fn who_is_up_in_a_tie_outlasts_a_restart_and_undo_takes_back_only_the_turn() {
    let (mut game, seats) = a_tie();
    let hit = game.lucky_attack(seats[0], seats[2], ["8", "7"]);
    game.apply(&hit).unwrap();
    let hurt = game.levels();
    assert_eq!((game.turns().up(), game.turns().next()), (Some(seats[0]), NextTurn::Of(vec![seats[1]])));
    assert_eq!((game.next().as_str(), game.turns().up()), ("1 Ada and Goblin 1", Some(seats[1])));
    game.library.undo();
    assert_eq!((game.turns().up(), game.levels()), (Some(seats[0]), hurt));

    game.next();
    game.restart();
    assert_eq!((game.turns().up(), game.turns().next()), (Some(seats[1]), NextTurn::Of(vec![seats[2]])));
    assert_eq!(game.next(), "1 Goblin 2");
    assert_eq!(game.turns().next(), NextTurn::Of(seats[..2].into()));
}

#[test]
fn one_who_falls_in_a_shared_turn_still_has_their_part_of_it() {
    let (mut game, seats) = a_tie();
    let hit = game.lucky_attack(seats[0], seats[1], ["7", "12"]);
    assert!(game.apply(&hit).unwrap().ends_with("Goblin 1: Out of Health"));
    game.next();
    assert_eq!(game.turns().up(), Some(seats[1]));
    assert_eq!([game.next(), game.next()], ["1 Goblin 2", "2 Ada"]);
}

#[test]
fn a_foe_has_a_page_and_success_points_can_lower_it() {
    let (mut game, seats) = ada_and_two_goblins();
    let (ada, goblin) = (game.combatant(seats[0]).page().unwrap(), game.combatant(seats[1]).page().unwrap());
    game.library.work(|draft| draft.shelf.lucky_mut(ada).unwrap().award(lucky::Points::Success, 2, ""));
    game.play(|table, draft| {
        let mut spend =
            |_: &mut Table, draft: &mut Draft| spend_success_points(&mut draft.shelf, ada, Some(9), 2, Some(goblin));
        draft.with_copies(table, &mut spend).unwrap();
    });
    assert_eq!(game.levels(), [7, 1, 3]);
}

#[test]
fn an_organisation_s_aspect_can_be_attacked_with() {
    let (mut game, seats) = ada_and_two_goblins();
    let ada = game.combatant(seats[0]).page().unwrap();
    game.library.work(|draft| _ = draft.found_organisation(draft.shelf.lucky(ada).unwrap().game, Some(ada)).unwrap());
    let shelf = game.library.shelf();
    let (using, name) = shelf.lucky(ada).unwrap().aspect_values(shelf).remove(1);
    let Aim::Lucky(aim) = game.lucky_aim(seats[0], seats[1], ["7", "12"]) else { panic!() };
    let aim = LuckyAim { using, ..aim };
    assert_eq!(aim.plan(game.at()).unwrap().0[0].name, name);
    assert_eq!(game.roll(&Aim::Lucky(aim)).unwrap().hit_seats(), [seats[1]]);
}

#[test]
fn an_encounter_s_reward_waits_after_the_fight_and_is_given_once() {
    let (mut game, seats) = ada_and_two_goblins();
    let ada = game.combatant(seats[0]).page().unwrap();
    game.library.work(|draft| draft.shelf.lucky_mut(ada).unwrap().tracks.get_mut("9").unwrap().level = Some(3.into()));
    let each = lucky::Prize { experience: 4.into(), success_points: 1.into(), track: Some(9), levels: 2.into() };
    game.play(|table, draft| {
        table.treasure.prize = each.clone();
        table.finish_fight(&draft.shelf, draft.rng).unwrap();
    });
    assert!(game.table().spoils.is_empty());
    let id = game.table().prizes[0].id;
    game.play(|table, draft| {
        let logged = table.give_prize(id, &mut draft.shelf).unwrap();
        assert_eq!(logged[0].1.title, "4 experience, 1 success point and 2 Health");
        assert_refused(table.give_prize(id, &mut draft.shelf), "given already");
    });
    let sheet = game.library.shelf().lucky(ada).unwrap();
    assert_eq!(
        [sheet.balance(lucky::Points::Experience), sheet.balance(lucky::Points::Success), game.levels()[0]],
        [4, 1, 5]
    );
}
