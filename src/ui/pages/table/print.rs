//! Encounters on paper: each kind of foe's stat block, and a line for each one's wounds.

use super::foes::stat_block;
use crate::table::{Encounter, FoeGroup, Hazard, Sheet, Table};
use crate::ui::forms::paper::{print_list, print_sheet};
use crate::ui::prelude::*;
use crate::ui::state::Paper;
use crate::woin::{Countdown, Stat};

/// The encounter or the adventure that was asked for. The browser's own Print gives the foes at the table.
pub fn paper(table: Live<Table>) -> View {
    print_sheet(move |_| {
        let table = table.get();
        match *app().paper.get() {
            Some(Paper::Adventure(id)) => each(table.adventure_with(id).into_iter().zip(1..), |(it, number)| {
                encounter(it, &format!("{}, encounter {number}", it.adventure.trim()))
            }),
            Some(Paper::Encounter(id)) => each(table.encounters.row(id), |it| encounter(it, "Encounter")),
            _ => each(table.foes_as_encounter(&*app().shelf.get()), |it| encounter(&it, "Encounter")),
        }
    })
}

fn encounter(encounter: &Encounter, label: &str) -> View {
    let title = views![span("label", label), span("value", encounter.title()), hint(&encounter.summary())];
    let trap = |it: &Hazard| listing(it.title(), it.actions.iter().map(|it| it.in_words()).collect());
    let countdown =
        |it: &Countdown| listing(it.title(), vec![format!("a {} countdown of {}d6", it.speed.key(), it.dice.get())]);
    let game = encounter.lucky_game(app().table_to_read().peek().seats.with(&*app().shelf.peek())).cloned();
    let treasure = Vec::from_iter((!encounter.treasure.is_empty()).then(|| encounter.treasure.in_words(game.as_ref())));
    block(
        "printed-encounter",
        views![
            block("boxes head", views![block("box main", title)]),
            prose("prose", &encounter.notes),
            group(each(&encounter.hazards, trap)),
            group(each(&encounter.countdowns, countdown)),
            listing("Treasure", treasure),
            group(each(&encounter.groups, foes))
        ],
    )
}

fn foes(group: &FoeGroup) -> View {
    let shelf = app().shelf.get();
    let (figures, health) = match group.foe.sheet() {
        Sheet::Woin(sheet) => (stat_block(sheet), sheet.stat(Stat::HealthMax)),
        Sheet::Lucky(sheet) => match shelf.game(sheet.game) {
            Some(game) => {
                (prose("prose", &sheet.in_words(game)), game.health().map_or(0, |it| sheet.starting_level(it)))
            }
            None => (hint("Their game is not on this device."), 0),
        },
    };
    let name = |number: i32| if group.count() > 1 { format!("{} {number}", group.title()) } else { group.title() };
    let lines = (1..=group.count()).map(|number| cells![name(number), "", health, ""]);
    let wounds =
        print_list(&group.title(), &["Foe", "Initiative", "Health", "Wounds and conditions"], lines.collect(), 0);
    block("foe-block", views![wounds, figures])
}
