//! A game is changed under its characters.

use pipsheet::basics::Choice;
use pipsheet::storage::Library;
use pipsheet::table::{Sheets, Side, Table};
use proptest::prelude::*;

use super::*;
use crate::support::*;

const ROAD: RecordId = READY_MADE[0];
const PURSE: RowId = 42;

/// Open Road, with the example at each of these levels of Health.
fn played_by(levels: &[i32]) -> (Library, Vec<RecordId>) {
    let (mut library, game) = (Device::default().tab(), ready_made_game(ROAD).unwrap());
    library.work(|draft| _ = draft.shelf.provide_game(ROAD));
    let add = |(number, &level): (usize, &i32)| {
        let mut sheet = Character { name: format!("Odo {number}"), ..example() };
        sheet.set_level(&game.monitors[0], level);
        library.add(Body::Lucky(sheet.into()))
    };
    let ids = levels.iter().enumerate().map(add).collect();
    (library, ids)
}

fn design(library: &mut Library, change: impl Fn(&mut Game)) {
    library.work(|draft| {
        let mut game = draft.shelf.game(ROAD).unwrap().as_designed().clone();
        change(&mut game);
        draft.shelf.edit_game(ROAD, game).unwrap();
    });
}

fn said(library: &Library) -> Vec<String> {
    let proposed = library.shelf().game(ROAD).unwrap().proposed.iter();
    let affected = proposed.flat_map(|it| library.shelf().affected_by(ROAD, it));
    let mut lines: Vec<String> = affected.map(|it| format!("{}: {}", it.name, it.changes.join(", "))).collect();
    lines.sort();
    lines
}

fn apply(library: &mut Library) {
    library.work(|draft| draft.shelf.apply_proposal(ROAD).unwrap());
}

fn level(library: &Library, id: RecordId, track: RowId) -> i32 {
    library.shelf().lucky(id).unwrap().level(library.shelf().game(ROAD).unwrap().monitor_of(track).unwrap())
}

#[test]
fn a_higher_top_is_told_first_and_leaves_the_unhurt_unhurt_the_hurt_as_hurt_and_the_dead_dead() {
    let (mut library, ids) = played_by(&[7, 5, 0]);
    let levels = |library: &Library| ids.iter().map(|&id| level(library, id, HEALTH)).collect::<Vec<_>>();
    design(&mut library, |game| game.monitors[0].set_top(10));
    let told = ["Odo 0: Health 7 / 7 → 10 / 10", "Odo 1: Health 5 / 7 → 8 / 10", "Odo 2: Health 0 / 7 → 0 / 10"];
    assert_eq!((said(&library), levels(&library)), (told.map(String::from).into(), vec![7, 5, 0]));
    apply(&mut library);
    assert_eq!((said(&library).len(), levels(&library)), (0, vec![10, 8, 0]));
    design(&mut library, |game| game.monitors[0].set_top(2));
    apply(&mut library);
    assert_eq!(levels(&library), [2, 1, 0]);
    library.undo();
    assert_eq!(levels(&library), [10, 8, 0]);
}

#[test]
fn what_alters_nobody_is_made_at_once_and_so_is_a_change_that_is_typed_back() {
    let (mut library, _) = played_by(&[7]);
    design(&mut library, |game| game.skills[0].name = "Fists".into());
    design(&mut library, |game| game.monitors[0].set_top(9));
    design(&mut library, |game| game.monitors[0].set_top(7));
    let game = library.shelf().game(ROAD).unwrap();
    assert_eq!((game.skills[0].name.as_str(), &game.proposed), ("Fists", &None));
}

#[test]
fn a_foe_at_the_table_and_a_character_on_another_device_follow_too() {
    let (mut master, ids) = played_by(&[7]);
    let (mut player, theirs) = played_by(&[6]);
    let mut table = Table::default();
    let copy = master.shelf().lucky(ids[0]).unwrap().clone().into();
    table.add_copy(&copy, Side::Foe, master.shelf(), &mut rng(0)).unwrap();
    let table = master.add(Body::Table(table.into()));
    design(&mut master, |game| game.monitors[0].set_top(10));
    assert_eq!(said(&master)[0], "Odo 0 (at the table): Health 7 / 7 → 10 / 10");
    assert!(!master.file(ROAD).contains("proposed"));
    apply(&mut master);
    let foe = master.shelf().table(table).unwrap().seats.with(master.shelf()).all().next().unwrap().lucky().unwrap();
    assert_eq!(foe.0.level(&foe.1.monitors[0]), 10);

    let sent = pipsheet::exchange::read_text(&master.link(ROAD)).unwrap();
    player.take(&sent, Some(pipsheet::exchange::Keep::Theirs)).unwrap();
    assert_eq!(level(&player, theirs[0], HEALTH), 9);
}

#[test]
fn a_focus_value_starts_full_however_it_is_reached() {
    for kinds in [&[MonitorKind::Focus][..], &[MonitorKind::Record, MonitorKind::Focus]] {
        let mut game = game();
        game.add_monitor();
        let track = game.monitors.last_mut().unwrap();
        kinds.iter().for_each(|&kind| track.reshape(|it| it.kind = kind));
        assert_eq!(track.level_in_words(person("Ada", &[]).level(track)), "8 / 8");
        track.reshape(|it| it.multiple = 3.into());
        assert_eq!(track.start.get(), 12);
        track.start = 2.into();
        track.reshape(|it| it.rating = 6.into());
        assert_eq!(track.start.get(), 2);
    }
}

#[test]
fn an_exchange_that_is_no_longer_allowed_is_named_and_undone() {
    let (mut library, ids) = played_by(&[7]);
    let game = ready_made_game(ROAD).unwrap();
    let budget = |library: &Library| library.shelf().lucky(ids[0]).unwrap().budget(&game, Group::Skills).points.value();
    let before = budget(&library);
    library
        .work(|draft| draft.shelf.lucky_mut(ids[0]).unwrap().set_traded(&game.monitors[1], Group::Skills, 2).unwrap());
    design(&mut library, |game| game.monitors[1].tradable = false);
    let told =
        "Odo 0: Purse 1 → 3, the exchange of Purse and 6 points for skills is undone, points left for skills 6 → 0";
    assert_eq!(said(&library), [told]);
    apply(&mut library);
    assert_eq!((level(&library, ids[0], PURSE), budget(&library)), (3, before));
}

#[test]
fn a_change_that_leaves_someone_overspent_says_so() {
    let (mut library, _) = played_by(&[7]);
    design(&mut library, |game| game.abilities[0].retired = true);
    assert_eq!(said(&library), ["Odo 0: loses Might 1, points left for abilities 0 → -1"]);
}

#[test]
fn a_no_to_armor_and_a_no_to_real_dice_are_there_after_a_reload() {
    let device = Device::default();
    let mut library = device.tab();
    library.work(|draft| _ = draft.shelf.provide_game(ROAD));
    design(&mut library, |game| game.monitors[0].armored = Some(false));
    let table = library.add(Body::Table(Table { real_dice: Some(false), ..Table::default() }.into()));
    let later = device.tab();
    let game = later.shelf().game(ROAD).unwrap();
    assert!(!game.armor_covers(&game.monitors[0]));
    assert_eq!(later.shelf().table(table).unwrap().real_dice, Some(false));
}

#[test]
fn the_designer_s_odds_follow_the_dice_and_the_track() {
    let mut game = game();
    game.lucky.meaning = Meaning::Nothing;
    assert_eq!(Calibre::ALL.iter().map(|it| it.value(&game, Group::Skills)).collect::<Vec<_>>(), [1, 3, 5]);
    // On 2d10, ranks A to D hold 58 of 100 throws, and A to F hold 80.
    assert_near(Calibre::Weak.chances(&game, Group::Skills)[Difficulty::Routine.index()], 0.58);
    assert_near(Calibre::Typical.chances(&game, Group::Skills)[Difficulty::Routine.index()], 0.80);
    game.skill_scale = Base::Seven.rules();
    assert_near(Calibre::Weak.chances(&game, Group::Skills)[Difficulty::Routine.index()], 24.0 / 36.0);

    // With one level each, a duel ends as soon as either passes: it goes on with (20/36)², or 31%.
    game.monitors[0].set_top(1);
    assert_eq!(game.typical_duel(), Some([1, 1, 2]));
    let usual_at = |top| {
        let mut game = game.clone();
        game.monitors[0].set_top(top);
        game.typical_duel().unwrap()[1]
    };
    assert!(usual_at(7) > 1 && usual_at(20) > usual_at(7));
    game.monitors.clear();
    assert_eq!(game.typical_duel(), None);
}

fn edit(game: &mut Game, (what, which, number): (u8, usize, i32)) {
    let (skill, track) = (which % game.skills.len(), which % game.monitors.len());
    match what {
        0 => game.monitors[track].set_top(number),
        1 => game.monitors[track].start = number.into(),
        2 => game.monitors[track].reshape(|it| it.kind = MonitorKind::ALL[number as usize % 3]),
        3 => game.monitors[track].reshape(|it| it.rating = number.into()),
        4 => game.monitors[track].tradable ^= true,
        5 => game.monitors[track].retired ^= true,
        6 => game.add_monitor(),
        7 => game.skills[skill].retired ^= true,
        8 => game.skills[skill].name = format!("Skill {number}"),
        9 => game.abilities.push(Trait::default()),
        10 => game.set_scale(Group::ALL[which % 2], Base::ALL[number as usize % 3].rules()),
        11 => game.uses = Uses::ALL[number as usize % 3],
        12 => (game.zero_rule, game.defaulting) = (!game.zero_rule, which % 2 == 0),
        13 => game.positive_negative ^= true,
        _ => game.growth ^= true,
    }
}

/// As the sheet shows them: each value and track that is in play by its id, with its name, and then the balances.
fn figures(library: &Library, id: RecordId) -> (Vec<(RowId, String, String)>, [i32; 2]) {
    let (sheet, game) = (library.shelf().lucky(id).unwrap(), library.shelf().game(ROAD).unwrap());
    let values = Group::ALL.iter().flat_map(|&group| game.traits(group)).filter(|it| sheet.value(game, it.id) > 0);
    let values = values.map(|it| (it.id, sheet.value(game, it.id).to_string()));
    let tracks = game.active_monitors().into_iter().map(|it| (it.id, it.level_in_words(sheet.level(it))));
    let all = values.chain(tracks).map(|(id, shown)| (id, game.name_of(id).to_owned(), shown)).collect();
    (all, [Points::Experience, Points::Success].map(|it| sheet.balance(it)))
}

fn points_left(library: &Library, id: RecordId) -> [i32; 2] {
    let (sheet, game) = (library.shelf().lucky(id).unwrap(), library.shelf().game(ROAD).unwrap());
    [Group::Abilities, Group::Skills].map(|group| sheet.budget(game, group).left())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_character_changes_unless_the_editor_said_so(
        edits in prop::collection::vec(((0..15_u8, 0..9_usize, 1..13), any::<bool>()), 1..20),
    ) {
        let (mut library, ids) = played_by(&[7, 3, 0]);
        let road = ready_made_game(ROAD).unwrap();
        library.work(|draft| {
            let sheet = draft.shelf.lucky_mut(ids[1]).unwrap();
            sheet.award(Points::Experience, 20, "");
            sheet.raise(&road, 16).unwrap();
            sheet.set_traded(&road.monitors[1], Group::Skills, 1).unwrap();
        });
        for (change, is_applied) in edits {
            let before: Vec<_> = ids.iter().map(|&id| figures(&library, id)).collect();
            let points_before: Vec<_> = ids.iter().map(|&id| points_left(&library, id)).collect();
            design(&mut library, |game| edit(game, change));
            let told = if is_applied { said(&library) } else { Vec::new() };
            if !told.is_empty() {
                apply(&mut library);
            }
            for (number, (&id, (was, balances))) in ids.iter().zip(before).enumerate() {
                let (now, balances_now) = figures(&library, id);
                prop_assert_eq!(balances_now, balances);
                let told = told.iter().find_map(|line| line.strip_prefix(&format!("Odo {number}: "))).unwrap_or("");
                let mut expected: Vec<String> = Vec::new();
                for (id, name, shown) in &now {
                    match was.iter().find(|it| it.0 == *id) {
                        Some((_, _, old)) if old == shown => {}
                        Some((_, _, old)) => expected.push(format!("{name} {old} → {shown}")),
                        None => expected.push(format!("gains {name} {shown}")),
                    }
                }
                let lost = was.iter().filter(|old| now.iter().all(|it| it.0 != old.0));
                expected.extend(lost.map(|(_, name, shown)| format!("loses {name} {shown}")));
                for &group in library.shelf().game(ROAD).unwrap().groups() {
                    let (was, now) = (points_before[number][group.index()], points_left(&library, id)[group.index()]);
                    expected.extend((was != now).then(|| format!("points left for {} {was} → {now}", group.key())));
                }
                let is_a_figure = |it: &&str| !it.is_empty() && !it.contains("exchange") && !it.contains("Lucky Number");
                prop_assert_eq!(told.split(", ").filter(is_a_figure).collect::<Vec<_>>(), expected);
            }
        }
    }
}
