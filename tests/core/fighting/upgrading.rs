//! Tables that earlier releases stored go on from where they were.

use pipsheet::exchange::read_text;
use pipsheet::storage::Store;
use pipsheet::table::{Sheets, Standing};
use pipsheet::woin::Difficulty;
use serde_json::{Value, json};

use super::*;

/// The table of this name, both as it was stored and as it comes out of the backup.
fn opened(release: &str, name: &str) -> [Game; 2] {
    let stored = Device::of_fixture(&format!("{release}/local-storage.json"));
    let restored = Device::default();
    restored.tab().take(&read_text(&fixture(&format!("{release}/backup.json"))).unwrap(), None).unwrap();
    [stored, restored].map(|device| {
        let library = device.tab();
        let is_it = |id| library.shelf().table(id).is_some_and(|table| table.title() == name);
        let id = library.shelf().all().map(|record| record.id).find(|&id| is_it(id)).unwrap();
        Game { device, library, id }
    })
}

/// In the shape of `tables-as-shown.json`, which was read off release 2's screen.
fn as_shown(game: &Game) -> Value {
    let row = |seat| {
        let it = game.combatant(seat);
        let level = it.lucky().map(|(sheet, game)| sheet.level(game.health().unwrap()));
        let health = level.or(it.woin().map(Character::health_left)).unwrap();
        let conditions = it.woin().into_iter().flat_map(|it| it.state.active_conditions()).map(|it| it.title());
        [it.title(), health.to_string()].into_iter().chain(conditions).collect::<Vec<_>>().join(" | ")
    };
    let (turns, NextTurn::Of(next)) = (game.turns(), game.turns().next()) else { panic!("nobody is next") };
    let mut buttons = vec![format!("Next turn: {}", game.names(&next)[0])];
    buttons.extend(turns.due(turns.up().unwrap()).into_iter().flat_map(|due| due.rolls).map(|(_, label)| label));
    buttons.extend(game.waiting().iter().map(|words| format!("Apply {words}")));
    let rows: Vec<String> = turns.listed().into_iter().map(row).collect();
    json!({ "rows": rows, "acting": game.names(&turns.acting()), "buttons": buttons })
}

#[test]
fn release_2_s_fights_show_what_they_showed_and_their_hits_land() {
    let shown: Value = serde_json::from_str(&fixture("release-2/tables-as-shown.json")).unwrap();
    for (name, told, turns) in [
        ("The ford", "9 to Ione Tarrow: 19 → 10, Bleeding", ["1 Ione Tarrow", "1 Bandit 2", "1 Greater Bandit 3"]),
        (
            "On the road",
            "7 to Brawler 2: 4 → 0. Brawler 2: Out of Health",
            ["1 Odo Fenwick and Brawler 1", "2 Odo Fenwick and Brawler 1", "2 Odo Fenwick and Brawler 1"],
        ),
    ] {
        for mut game in opened("release-2", name) {
            assert_eq!(as_shown(&game), shown[name]);
            game.play(|table, _| table.name.push('!'));
            game.restart();
            assert_eq!(as_shown(&game), shown[name]);
            assert_eq!(game.apply(&game.table().pending[0].clone()).unwrap(), told);
            assert_eq!([game.next(), game.next(), game.next()], turns);
        }
    }
}

#[test]
fn release_2_s_encounters_and_its_offer_of_xp_are_kept() {
    for game in opened("release-2", "The ford") {
        let encounters: Vec<_> = game.table().encounters.iter().map(|it| (it.title(), it.summary())).collect();
        assert_eq!(
            encounters,
            [("The ford", "Bandit × 3 and Bandit Lord".into()), ("The camp", "Bandit × 2 and Wolf".into())]
        );
    }
    for game in opened("release-2", "Last night") {
        let awards = game.table().rewards[0].awards(Difficulty::Hard, game.shelf());
        assert_eq!(awards.into_iter().map(|it| (it.name, it.xp)).collect::<Vec<_>>(), [("Tamsin".into(), 10)]);
    }
}

#[test]
fn a_copy_of_format_1_gets_a_sheet_of_its_own_with_its_own_wounds() {
    for mut game in opened("format-1", "Every table field") {
        let original = game.table().seats.saved()[0];
        let (saved, copy) = (game.shelf().woin(original).unwrap().clone(), game.sheet(1047));
        assert_eq!((copy.state.wounds.get(), Character { state: saved.state.clone(), ..copy }), (2, saved));
        assert_eq!(game.combatant(1047).actor(), "c091e500-0000-4000-8000-000000000417".parse().ok());
        assert_eq!(
            (game.combatant(1047).title().as_str(), game.combatant(1047).sitting_out),
            ("Every WOIN field 2", true)
        );
        assert_eq!(game.acting(), "3 Every WOIN field");

        game.wound(1047, 9999);
        assert!(matches!(game.combatant(1047).standing(), Standing::Dying(_)));
        game.change(1047, |sheet| sheet.set_override(Stat::HealthMax, Some(77)));
        assert_ne!(game.shelf().woin(original).unwrap().stat(Stat::HealthMax), 77);
    }
}

#[test]
fn in_format_1_those_above_the_one_who_acts_have_had_their_turn_and_an_npc_is_a_foe() {
    let (device, names) = (Device::default(), ["Ada", "Bo", "Cy", "Guard"]);
    let store = |number: usize, kind: &str, data: Value| {
        let id = RecordId::fixed(number as u128 + 1);
        let envelope = json!({ "format": 1, "id": id, "kind": kind, "data": data });
        device.clone().set(&format!("pipsheet:record:{id}"), &envelope.to_string()).unwrap();
        id
    };
    let seat = |(at, initiative): (usize, i32)| {
        let kind = if names[at] == "Guard" { "npc" } else { "player" };
        let sheet = json!({ "name": names[at], "kind": kind, "overrides": { "health-max": 9 } });
        json!({ "id": at + 1, "character": store(at, "woin-character", sheet), "initiative": initiative })
    };
    let seats: Vec<Value> = [20, 15, 15, 5].into_iter().enumerate().map(seat).collect();
    let id = store(9, "table", json!({ "seats": seats, "round": 2, "turn": 2 }));

    let mut game = Game { library: device.tab(), device, id };
    assert_eq!(
        game.at().all().map(|it| it.side).collect::<Vec<_>>(),
        [Side::Party, Side::Party, Side::Party, Side::Foe]
    );
    assert_eq!(game.acting(), "2 Bo and Cy");
    assert_eq!([game.next(), game.next(), game.next()], ["2 Bo and Cy", "2 Guard", "3 Ada"]);
}
