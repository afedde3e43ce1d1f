//! What one tap does to one or more sheets.

use pipsheet::basics::RecordId;
use pipsheet::lucky::{self, ChallengeKind, Difficulty, Game, Magic, Points, READY_MADE, Roster, Test, Using};
use pipsheet::sheet::Mark;
use pipsheet::sheet::take_harm;
use pipsheet::storage::{Body, Library, Shelf};
use pipsheet::table::{
    Participant, Sheets, Side, Table, TaskKind, give_first_aid, party_task, roll_test, spend_success_points,
};
use pipsheet::woin::{Attribute, Check, Countdown, Speed, Stat};

use crate::support::*;

fn open_road() -> Game {
    lucky::ready_made_game(READY_MADE[0]).unwrap()
}

fn with_two_players() -> (Library, [RecordId; 2]) {
    let mut library = Device::default().tab();
    library.work(|draft| _ = draft.shelf.provide_game(READY_MADE[0]));
    let ids = [(); 2].map(|()| library.add(Body::Lucky(lucky::example().into())));
    (library, ids)
}

#[test]
fn first_aid_halts_the_countdown_when_and_only_when_the_helper_succeeds() {
    let mut library = Device::default().tab();
    let [helper, patient] = ["Ada", "Bo"].map(|name| library.add_woin(named(name)));
    library.edit(helper, |it| it.add_skill("medicine", 1));
    library.edit(patient, |it| {
        let damage = it.health_left() + 11;
        crate::woin::wound(it, damage)
    });
    let outcomes = (0..20).map(|seed| {
        let mut shelf = library.shelf().clone();
        let entry = give_first_aid(&mut shelf, helper, patient, "medicine", &mut rng(seed)).unwrap();
        assert_eq!(
            (entry.title.as_str(), entry.detail.as_str(), entry.roll().unwrap().dice.len()),
            ("First aid", "against 11", 3)
        );
        assert_eq!(shelf.woin(patient).unwrap().dying().unwrap().halted, entry.total() >= 11);
        entry.mark() == Mark::Failed
    });
    assert!((1..20).contains(&outcomes.filter(|failed| *failed).count()));
}

#[test]
fn a_test_marks_its_value_as_used_and_a_miracle_is_left_to_the_storyteller() {
    let (library, [id, _]) = with_two_players();
    let mut shelf = library.shelf().clone();
    let game = shelf.game_mut(READY_MADE[0]).unwrap();
    (game.raise_only_used, game.monitors[0].magic) = (true, Magic::Miracles);
    let (might, faith) = (game.abilities[0].id, game.monitors[0].id);
    let mut roll =
        |value| roll_test(&mut shelf, id, &Test { using: Using::value(value), ..Test::default() }, "3 4", &mut rng(0));
    let says_so = [might, faith].map(|value| roll(value).unwrap().detail.contains("the storyteller decides"));
    assert_eq!((says_so, shelf.lucky(id).unwrap().rating(might).used), ([false, true], true));
}

#[test]
fn success_points_raise_one_s_own_track_or_lower_an_adversary_s() {
    let (library, [spender, adversary]) = with_two_players();
    let (mut shelf, game) = (library.shelf().clone(), open_road());
    let health = game.health().unwrap();
    let sheet = shelf.lucky_mut(spender).unwrap();
    sheet.ledger.clear();
    sheet.award(Points::Success, 5, "");
    sheet.set_level(health, 2);
    spend_success_points(&mut shelf, spender, Some(health.id), 1, None).unwrap();
    spend_success_points(&mut shelf, spender, Some(health.id), 3, Some(adversary)).unwrap();
    assert_refused(spend_success_points(&mut shelf, spender, None, 1, None), "Choose a monitor");
    assert_refused(spend_success_points(&mut shelf, spender, Some(health.id), 1, Some(RecordId::default())), "gone");
    assert_eq!([spender, adversary].map(|id| shelf.lucky(id).unwrap().level(health)), [3, 4]);
    assert_eq!(shelf.lucky(spender).unwrap().balance(Points::Success), 1);
}

#[test]
fn an_attack_finds_its_weapon_s_value() {
    let weapon = |id, ranged, rolled_with| lucky::Weapon { id, ranged, rolled_with, ..Default::default() };
    let weapons = vec![weapon(1, true, Some(12)), weapon(2, false, None), weapon(3, false, Some(13))];
    let character = lucky::Character { weapons, ..lucky::example() };
    for (weapon, kind, value) in [
        (Some(1), ChallengeKind::Ranged, Some(12)),
        (Some(2), ChallengeKind::Melee, Some(11)),
        (Some(3), ChallengeKind::Melee, Some(13)),
        (None, ChallengeKind::Melee, Some(11)),
    ] {
        let attack = character.attack(&open_road(), RecordId::default(), weapon);
        assert_eq!((attack.kind, attack.entrants[0].using.value), (kind, value));
    }
}

#[test]
fn a_participant_who_takes_over_keeps_only_the_attribute() {
    let mut participant =
        Participant::of(RecordId::default(), Check { luck: 2.into(), ..Check::of(Attribute::Str, "oars") });
    participant.hand_to(Some(RecordId::fixed(7)));
    assert_eq!(participant, Participant::of(RecordId::fixed(7), Check::of(Attribute::Str, "")));
}

#[test]
fn a_kept_roll_for_health_is_at_least_10_and_a_discarded_one_changes_nothing() {
    let mut sheet = named("Ada");
    let healths = [Some(8), Some(15), None].map(|kept| {
        sheet.settle_health_roll(kept);
        sheet.settle_psi_roll(kept);
        (sheet.stat(Stat::HealthMax), sheet.psi_points.unwrap().get())
    });
    assert_eq!(healths, [(10, 8), (15, 15), (15, 15)]);
}

#[test]
fn typed_damage_goes_through_armor_or_past_it() {
    let game = open_road();
    let (mut sheet, health) = (lucky::example(), game.health().unwrap());
    let armor = sheet.armor_value();
    let mut harm = |monitor, amount, past_armor| take_harm(&mut sheet, &game, monitor, amount, past_armor);
    assert_eq!(harm(Some(health.id), "3", false).unwrap().0, 3 - armor);
    let (taken, entry) = harm(Some(health.id), "2", true).unwrap();
    assert_eq!((taken, entry.changes.as_str()), (2, "Health 5 → 3"));
    assert_refused(harm(Some(health.id), "2.5", true), "whole number");
    assert_refused(harm(None, "2", true), "Choose the monitor");
    assert!(armor > 0 && sheet.level(health) == 2 + armor);
}

#[test]
fn a_countdown_s_turn_is_rolled_or_recorded() {
    let mut countdown = Countdown::new("", 5, Speed::Slow);
    countdown.play_turn(Some(2), &mut rng(0)).unwrap();
    assert_refused(countdown.play_turn(Some(4), &mut rng(0)), "from 0 to 3");
    countdown.play_turn(None, &mut rng(0)).unwrap();
    assert_eq!((countdown.turns.get(), countdown.last_faces.len()), (2, 3));
}

#[test]
fn the_party_s_check_and_challenge_take_those_who_play_that_game() {
    let (mut library, [first, second]) = with_two_players();
    let guard = library.add_woin(named("Guard"));
    library.work(|draft| draft.shelf.move_to_game(second, READY_MADE[1]).unwrap());
    let mut table = Table::default();
    [guard, first, second].into_iter().for_each(|id| _ = table.join_party(id, library.shelf(), &mut rng(0)).unwrap());
    table.add_copy(&named("Guard").into(), Side::Party, library.shelf(), &mut rng(0)).unwrap();
    let task = party_task(TaskKind::Group, table.seats.with(library.shelf())).unwrap();
    assert_eq!(
        task.participants.iter().map(|it| it.character).collect::<Vec<_>>(),
        [Some(guard), table.seats[3].copy_id()]
    );

    let test = Test { difficulty: Difficulty::Serious, ..Test::default() };
    let challenge = library.shelf().new_challenge(ChallengeKind::Competitive, &table.seats.saved(), &test).unwrap();
    assert_eq!((challenge.game, challenge.difficulty), (READY_MADE[0], Difficulty::Serious));
    assert_eq!(challenge.entrants.iter().map(|it| it.character).collect::<Vec<_>>(), [Some(first), None]);
    assert_refused(Shelf::default().new_challenge(ChallengeKind::Melee, &[], &test), "game first");
}

#[test]
fn seats_are_listed_as_they_sit_until_the_fight_starts() {
    let mut library = Device::default().tab();
    let mut table = Table::default();
    ["Ada", "Bo", "Cy"]
        .map(|name| library.add_woin(named(name)))
        .into_iter()
        .for_each(|id| _ = table.join_party(id, library.shelf(), &mut rng(0)).unwrap());
    table.seats.iter_mut().zip(1..).for_each(|(seat, id)| seat.id = id);
    (table.seats[0].sitting_out, table.seats[2].initiative.number) = (true, Some(99.into()));
    assert_eq!(
        (table.turns(library.shelf()).listed(), table.seats[1].initiative.get().is_none()),
        (vec![1, 2, 3], true)
    );
    table.start_fight(library.shelf(), &mut rng(0)).unwrap();
    assert_eq!(
        (table.turns(library.shelf()).listed(), table.seats[1].initiative.get().is_none()),
        (vec![3, 2, 1], false)
    );
}

#[test]
fn a_founder_belongs_to_the_organisation_and_a_restored_copy_keeps_the_portrait() {
    let (mut library, [founder, _]) = with_two_players();
    let mut guild = RecordId::default();
    library.work(|draft| guild = draft.found_organisation(READY_MADE[0], Some(founder)).unwrap());
    assert_eq!(library.shelf().lucky(founder).unwrap().organisations, [guild]);

    let device = Device::default();
    let mut library = device.tab();
    let id = library.add_woin(named("Ada"));
    device.wait(DAY);
    library.work(|draft| draft.shelf.get_mut(id).unwrap().portrait = "data:image/png;base64,AA".into());
    library.restore_as_copy(&library.restore_points.of(id)[0]).unwrap();
    assert_eq!(library.names(), ["Ada", "Ada (restored)"]);
    assert!(library.records().iter().all(|record| !record.portrait.is_empty()));
}
