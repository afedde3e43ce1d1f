//! An encounter on paper: each kind of foe's stat block, and a line for each one's wounds.

use crate::table::{FoeGroup, Sheet, Table};
use crate::ui::forms::paper::{print_list, print_sheet};
use crate::ui::prelude::*;
use crate::ui::state::Paper;
use crate::ui::woin::digest;
use crate::woin::{Attribute, Character, Exploit, Stat};

/// The encounter that was asked for. The browser's own Print gives the foes at the table.
pub fn paper(table: Live<Table>) -> View {
    print_sheet(move |_| {
        let table = table.get();
        let encounter = match *app().paper.get() {
            Some(Paper::Encounter(id)) => table.encounters.row(id).cloned(),
            _ => table.foes_as_encounter(&*app().shelf.get()).ok(),
        };
        let encounter = encounter.unwrap_or_default();
        let title = views![span("label", "Encounter"), span("value", encounter.title()), hint(&encounter.summary())];
        views![block("boxes head", views![block("box main", title)]), group(each(&encounter.groups, foes))]
    })
}

fn foes(group: &FoeGroup) -> View {
    let shelf = app().shelf.get();
    let (figures, health) = match group.foe.sheet() {
        Sheet::Woin(sheet) => (creature(sheet), sheet.stat(Stat::HealthMax)),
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

fn creature(sheet: &Character) -> View {
    let exploit = |it: &Exploit| listing(&format!("{}.", it.title()), vec![it.text.clone()]);
    let powers = listing("Powers", sheet.powers.iter().map(|it| it.title().into()).collect());
    let exploits = group(views![group(each(sheet.all_exploits(), exploit)), powers]);
    let attributes = Attribute::ALL.iter().map(|&it| (sheet.attribute_label(it).to_owned(), sheet.attribute_dice(it)));
    let skills = sheet.known_skills().into_iter().map(|it| (it.name.clone(), it.dice()));
    let dice =
        attributes.chain(skills).filter(|(_, dice)| *dice > 0).map(|(name, dice)| format!("{name}\u{a0}{dice}d6"));
    let movement = [Stat::Climb, Stat::Swim, Stat::JumpHorizontal, Stat::JumpVertical, Stat::Carry, Stat::MaxLift];
    let movement = movement.map(|stat| format!("{}\u{a0}{}", stat.label(), sheet.stat(stat)));
    group(views![
        digest(sheet, exploits),
        listing("Dice", dice.collect()),
        listing("Also", movement.into()),
        prose("prose", &sheet.notes)
    ])
}
