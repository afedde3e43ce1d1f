use pipsheet::storage::Shelf;
use pipsheet::table::{Participant, Task, TaskKind, party_task};
use pipsheet::woin::{Attribute, Check};

use super::*;

fn contest(totals: &[[i32; 2]]) -> Task {
    let mut task = Task::new(
        TaskKind::Contest,
        ["Guard 3", "Ada"].map(|name| Participant { name: name.into(), ..Participant::typed(4) }).into(),
    );
    for round in totals {
        task.participants.iter_mut().zip(round).for_each(|(it, &total)| it.typed_total = Some(total.into()));
        task.roll(&mut Shelf::default(), &mut rng(0)).unwrap();
    }
    task
}

#[test]
fn a_group_check_starts_with_the_party_who_can_act() {
    let mut game = Game::new();
    let [_, down, out, asleep, _] = ["Ada", "Bo", "Cy", "Di", "Ed"].map(|name| game.player(plain(name)));
    game.foe(&plain("Guard"));
    game.wound(down, 14);
    game.change(asleep, |sheet| (0..3).for_each(|_| sheet.inflict("Sleeping").unwrap()));
    game.play(|table, draft| table.sit_out(out, true, &draft.shelf, draft.rng));
    for kind in [TaskKind::Group, TaskKind::Aiding] {
        let task = party_task(kind, game.at()).unwrap();
        assert_eq!(
            (0..task.participants.len()).map(|at| task.name_of(at, game.shelf())).collect::<Vec<_>>(),
            ["Ada", "Ed"]
        );
    }
}

#[test]
fn lowering_what_is_needed_never_hands_a_contest_to_the_loser() {
    let (first, second) = ([12, 8], [8, 12]);
    let lowered = |totals: &[[i32; 2]]| Task { needed: 2.into(), ..contest(totals) };
    assert_eq!(contest(&[first]).standing(), "Guard 3 leads, 1 to 0.");
    assert_eq!(lowered(&[first, first, second, second, second]).standing(), "Ada wins, 3 to 2.");

    let level = lowered(&[first, first, second, second]);
    assert_eq!((level.standing().as_str(), level.is_over()), ("Level, at 2 each.", false));
    assert_near(level.odds(&Shelf::default()).unwrap()[0].1, 0.5);
}

#[test]
fn aiding_keeps_its_attribute_whoever_leads() {
    let mut game = Game::new();
    let cast =
        vec![Participant { check: Check::of(Attribute::Str, ""), ..Participant::typed(4) }, Participant::typed(5)];
    game.play(|table, _| table.tasks.push(Task::new(TaskKind::Aiding, cast.clone())));
    game.play(|table, _| table.tasks[0].add_participant().unwrap());
    (0..2).for_each(|_| _ = game.play(|table, _| table.tasks[0].participants.remove(0)));
    assert_eq!(game.table().tasks[0].attribute(), Attribute::Str);
}

#[test]
fn a_check_has_no_more_luck_than_there_is_and_names_a_way_out_when_someone_has_left() {
    let mut game = Game::new();
    let guard = game.foe(&plain("Guard"));
    let lucky = Check { luck: 5.into(), ..Check::of(Attribute::Str, "") };
    let task = Task::new(TaskKind::Extended, vec![Participant::of(game.table().seats[0].actor().unwrap(), lucky)]);
    assert_eq!(task.plans(&game.shelf().with_copies(game.table()), false).unwrap()[0].luck, 2);

    game.play(|table, draft| {
        draft
            .with_copies(table, &mut |_, draft| {
                task.clone().roll(&mut draft.shelf, draft.rng).map(|rolls| draft.rolls = rolls)
            })
            .unwrap()
    });
    assert_eq!((game.sheet(guard).luck_left(), game.library.logs.latest_of_seat(game.id, guard, 9).len()), (0, 1));
    assert_eq!(game.library.names(), ["Table"]);
    game.play(|table, draft| table.unseat(guard, &draft.shelf, draft.rng));
    assert_refused(task.odds(&game.shelf().with_copies(game.table())), "Pick someone else");
}
