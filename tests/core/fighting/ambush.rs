use pipsheet::table::{Ambush, AmbushRoll};
use pipsheet::woin::{Attribute, Exploit, Feature, Perk};

use super::*;

fn watcher(name: &str, perception: i32) -> Character {
    let mut sheet = plain(name);
    sheet.set_override(Stat::Perception, Some(perception));
    sheet
}

/// Ada and Bo, against a guard who is quick and a hound that is alert.
fn camp() -> (Game, [RowId; 4]) {
    let mut game = Game::new();
    let (ada, bo) = (game.player(plain("Ada")), game.player(plain("Bo")));
    let seats = [ada, bo, game.foe(&watcher("Guard", 1)), game.foe(&watcher("Hound", 2))];
    seats.into_iter().zip([10, 20, 30, 5]).for_each(|(seat, number)| game.type_initiative(seat, number));
    (game, seats)
}

fn with_totals(totals: &[(RowId, &str)]) -> Ambush {
    let roll = |&(seat, total): &(RowId, &str)| AmbushRoll { seat, total: total.into(), ..AmbushRoll::default() };
    Ambush { rolls: totals.iter().map(roll).collect(), ..Ambush::default() }
}

impl Game {
    fn try_ambush(&mut self, ambush: &Ambush) -> Result<String, Refusal> {
        self.attempt(None, |table, draft| table.try_ambush(ambush, &mut draft.shelf, draft.rng, &mut draft.rolls))
    }

    fn grant_ambush(&mut self, by: Side) -> Result<(), Refusal> {
        let ambush = Ambush { by, ..Ambush::default() };
        self.attempt(None, |table, draft| table.grant_ambush(&ambush, &draft.shelf, draft.rng).map(drop))
    }
}

#[test]
fn ambushers_who_win_have_one_action_each_before_round_1() {
    let (mut game, [ada, bo, _, hound]) = camp();
    let told = game.try_ambush(&with_totals(&[(hound, "5"), (ada, "6"), (bo, "5")])).unwrap();
    assert_eq!(told, "The ambush succeeds: 1 of 2 beat Hound’s 5");
    assert_eq!((game.acting(), game.sheet(bo).actions_left()), ("0 Bo".into(), 1));
    assert!(game.log().last().unwrap().starts_with("Ambush turn"), "{:?}", game.log());
    assert_eq!(game.turns().next(), NextTurn::Of(vec![ada]));

    game.restart();
    assert_eq!((game.next(), game.sheet(ada).actions_left()), ("0 Ada".into(), 1));
    assert_eq!([game.next(), game.next()], ["1 Guard", "1 Bo"]);
    assert_eq!(game.sheet(bo).actions_left(), 2);
    assert_eq!([game.next(), game.next(), game.next()], ["1 Ada", "1 Hound", "2 Guard"]);
}

#[test]
fn a_tie_with_the_lookout_fails_and_the_fight_starts_as_usual() {
    let (mut game, [ada, bo, _, hound]) = camp();
    let told = game.try_ambush(&with_totals(&[(hound, "6"), (ada, "6"), (bo, "5")])).unwrap();
    assert_eq!((told.as_str(), game.acting().as_str()), ("The ambush fails: 0 of 2 beat Hound’s 6", "1 Guard"));
    assert_refused(game.grant_ambush(Side::Party), "too late");
}

#[test]
fn a_total_that_the_dice_cannot_show_starts_nothing() {
    let (mut game, [.., hound]) = camp();
    assert_refused(game.try_ambush(&with_totals(&[(hound, "13")])), "Hound: 2d6 cannot show 13");
    assert!(!game.table().is_fighting());
}

#[test]
fn a_granted_ambush_passes_over_the_fallen_and_gives_the_first_their_own_turn_too() {
    let (mut game, [_, _, guard, hound]) = camp();
    game.wound(hound, 30);
    game.grant_ambush(Side::Foe).unwrap();
    assert_eq!((game.acting(), game.sheet(guard).actions_left()), ("0 Guard".into(), 1));
    assert!(game.turns().may_delay_until(guard).is_empty());
    assert_eq!((game.next(), game.sheet(guard).actions_left()), ("1 Guard".into(), 2));
}

#[test]
fn the_chance_of_an_ambush_matches_brute_force_with_an_exploit_s_chip() {
    let (mut game, [ada, bo, _, hound]) = camp();
    let perk = Perk { on: Feature::Checks, amount: 1.into(), when: "in an ambush".into(), ..Perk::default() };
    let exploit = Exploit { name: "Ambusher".into(), perks: vec![perk], ..Exploit::default() };
    game.change(ada, |sheet| sheet.exploits.push(exploit.clone()));
    let mut ambush = Ambush { attribute: Attribute::Cha, skill: "bluffing".into(), ..Ambush::default() };
    let chip = ambush.check_of(ada, game.at()).situations_to_offer(&game.sheet(ada)).remove(0).name;
    ambush.set_roll(AmbushRoll { situations: vec![chip], ..ambush.roll_of(ada) });
    assert_eq!([ada, bo, hound].map(|seat| ambush.plan_of(seat, game.at()).unwrap().pool.dice()), [3, 2, 2]);

    let throws = every_throw(&[6; 7]);
    let total = |faces: &[i32]| faces.iter().sum::<i32>();
    let wins = throws.iter().filter(|faces| total(&faces[..3]).max(total(&faces[3..5])) > total(&faces[5..]));
    assert_near(ambush.chance(game.at()).unwrap(), wins.count() as f64 / throws.len() as f64);
}

#[test]
fn one_who_is_never_caught_out_acts_in_the_other_side_s_ambush_turn() {
    let (mut game, _) = camp();
    let mut pirate = plain("Pirate");
    pirate.exploits.push(Exploit {
        perks: CONTENT.exploit("fantasy/pirate/crows-nest").unwrap().perks.clone(),
        ..Exploit::default()
    });
    let seat = game.player(pirate);
    game.type_initiative(seat, 15);
    game.grant_ambush(Side::Foe).unwrap();
    assert_eq!([game.acting(), game.next(), game.next(), game.next()], ["0 Guard", "0 Pirate", "0 Hound", "1 Guard"]);
}
