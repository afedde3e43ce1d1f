use crate::dice::Chance;
use crate::table::Table;
use crate::ui::prelude::*;
use crate::woin::{Countdown, Speed};

pub fn open() {
    app().open_dialog("Countdowns", || list(app().table()));
}

pub fn card_of_countdowns(table: Saved<Table>) -> View {
    card("Countdowns", views![list(table)])
}

fn list(table: Saved<Table>) -> View {
    let fresh = || Countdown { each_round: true, ..Countdown::new("", 4, Speed::Slow) };
    row_list(at!(table.countdowns), "countdown", fresh, move |countdown, id| countdown_fields(table, countdown, id))
}

/// In a fight, each one's dice are always in view, and so is its end.
pub fn chips(table: Saved<Table>) -> View {
    let running = table.map(|table| if table.is_fighting() { table.countdowns.clone() } else { Vec::new() });
    let owed = table.map(|table| table.owed_countdowns.clone());
    let chip = move |countdown: &Countdown| {
        let name = or_else(&countdown.name, "A countdown");
        match countdown.dice.get() {
            0 => button(&format!("Time is up: {name}"), open).class("button danger"),
            dice if owed.get().contains(&countdown.id) => {
                button(&format!("{name}: roll {}", counted(dice, "die", "dice")), open).primary()
            }
            dice => button(&format!("{name}: {}", counted(dice, "die", "dice")), open).class("button gold"),
        }
        .into()
    };
    draw(move || group(each(running.get().iter(), chip)))
}

fn countdown_fields(table: Saved<Table>, countdown: Place<Countdown>, id: RowId) -> Vec<View> {
    let removed = Local::new(None::<i32>);
    let roll = move || {
        let rolled = table.roll("roll a countdown", |table, tray| table.roll_countdown(id, *removed.peek(), tray.rng));
        if rolled {
            removed.set(None);
            app().announce(&format!(
                "{}: {} left",
                or_else(&countdown.peek().name, "Countdown"),
                counted(countdown.peek().dice.get(), "die", "dice")
            ));
        }
    };
    let standing = draw(move || {
        let it = countdown.get();
        let mut dice = each(&it.last_faces, |face| {
            die(6, face.get(), if face.get() >= it.speed.removes_from() { "removed" } else { "" })
        });
        if dice.is_empty() {
            dice = each(0..it.dice.get(), |_| decoration(span("die", "")));
        }
        let words = match (it.dice.get(), it.turns.get()) {
            (0, 0) => "A countdown of 0 dice has nothing to roll. Give it at least one.".into(),
            (0, turns) => format!("It has ended, after {}.", counted(turns, "turn", "turns")),
            (dice, _) => format!(
                "{} left, removed on {}. Expect {} more turns.",
                counted(dice, "die", "dice"),
                it.speed.removed_faces(),
                tenths(it.mean_turns())
            ),
        };
        block(
            "stack wide",
            views![block("dice small", dice), paragraph(if it.dice.get() == 0 { "warning" } else { "" }, &words)],
        )
    });
    let odds = draw(move || {
        let row = |(turns, chance): (i32, Chance)| cells![counted(turns, "turn", "turns"), chance];
        data_table(
            "Chance of ending",
            &["Within", "Chance"],
            countdown.get().outlook().into_iter().map(row).collect(),
            None,
        )
    });
    let dice = countdown.via(|it| it.dice.get(), Countdown::set_dice);
    views![
        text_field("Countdown name", at!(countdown.name)),
        number_field("Dice", dice, 0, 100),
        choice_field("Speed", at!(countdown.speed)),
        standing,
        draw(move || button(if removed.get().is_some() { "Record the turn" } else { "Roll a turn" }, roll)
            .primary()
            .disabled(countdown.get().dice.get() == 0)
            .into()),
        checkbox("Each round", at!(countdown.each_round)),
        checkbox("Halted", at!(countdown.halted)),
        disclosure(
            "Odds, and real dice",
            table.peek().real_dice == Some(true),
            views![optional_number_field("Dice removed at the table", *removed, 0, 100).class("").on_enter(roll), odds]
        ),
    ]
}
