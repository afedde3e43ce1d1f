//! What every roller shares: the dock, the result and the log.

mod log;
mod result;

use std::sync::Arc;

pub use log::{earlier, log_line};
pub use result::{colored_dice, dice_of, latest_roll, result_card};

use crate::basics::{Effect, Tally, Unit};
use crate::sheet::LogEntry;
use crate::storage::Setting;
use crate::ui::prelude::*;

/// Docked at the side of a wide screen; otherwise a bar at the foot that opens upward.
#[derive(Clone, Copy)]
pub struct Dock {
    pub id: RecordId,
    pub open: Local<bool>,
    /// The latest roll was made since the last tap on the sheet, so the closed bar shows it.
    pub fresh: Local<bool>,
    /// What the player has read off real dice.
    pub typed: Local<String>,
    pub log: Live<Vec<LogEntry>>,
}

/// One game's side of the dock.
pub struct DockParts {
    pub setup: Vec<View>,
    /// The title and the chance, for the closed bar.
    pub summary: Live<(String, String)>,
    /// Such as "4d6 + 1 Luck". `None` while there is nothing to roll.
    pub dice: Live<Option<String>>,
    pub typed_fields: Box<dyn Thunk<Vec<View>>>,
    pub roll: Arc<dyn Thunk<()>>,
    pub again: Again,
    /// Buttons under the latest result.
    pub follow_up: View,
}

pub type Again = Arc<dyn Fn(&LogEntry) + Send + Sync>;

pub fn uses_real_dice() -> bool {
    app().setting(Setting::RealDice) == "on"
}

impl Dock {
    pub fn new(id: RecordId) -> Self {
        Self {
            id,
            open: Local::new(false),
            fresh: Local::new(false),
            typed: Local::new(String::new()),
            log: app().log(id, 6),
        }
    }

    /// Blank when the app should roll.
    pub fn typed_result(self) -> String {
        if uses_real_dice() { self.typed.get().trim().into() } else { String::new() }
    }

    /// Rolls what has just been loaded from the log or, with real dice, waits for their result.
    pub fn roll_again(self, roll: &dyn Fn()) {
        if uses_real_dice() {
            self.typed.set(String::new());
            self.fresh.set(false);
            crate::browser::focus::focus_soon(".dock-typed input".into());
        } else {
            roll();
        }
    }

    /// For a phone's tabs that are not about rolling. The result is there again when the roller is opened.
    pub fn fold_result(self) {
        leptos::prelude::queue_microtask(move || self.fresh.set(false));
    }

    pub fn rolled(self) {
        self.fresh.set(true);
        self.typed.set(String::new());
        crate::browser::focus::reveal_result();
    }

    pub fn roll_button(self, dice: Live<Option<String>>, roll: Arc<dyn Thunk<()>>) -> View {
        draw(move || {
            let label = match (&*dice.get(), self.typed_result()) {
                (None, _) => "Roll".into(),
                (Some(dice), typed) if typed.is_empty() => format!("Roll {dice}"),
                (Some(_), typed) => format!("Rolled {typed}: record it"),
            };
            let roll = roll.clone();
            button(&label, move || roll.run())
                .class(if dice.get().is_some() { "button primary roll" } else { "button roll" })
                .into()
        })
    }

    pub fn view(self, parts: DockParts) -> View {
        let DockParts { setup, summary, dice, typed_fields, roll, again, follow_up } = parts;
        let handle = draw(move || {
            let (open, (title, chance)) = (*self.open.get(), &*summary.get());
            let words =
                block("words", views![span("unseen", "Dice options: "), span("title", title), span("hint", chance)]);
            button("", move || self.open.set(!open))
                .class("handle")
                .content(views![icon(Icon::Up), words])
                .expanded(open)
                .into()
        });
        let class = move || {
            format!(
                "dock{}{}",
                if *self.open.get() { " open" } else { "" },
                if *self.fresh.get() { " fresh" } else { "" }
            )
        };
        let parts = views![
            page_class_when(move || *self.open.get(), "dock-open"),
            block("dock-setup", setup),
            when(uses_real_dice, move || block("dock-typed", typed_fields.run())),
            block("dock-bar", views![handle, self.roll_button(dice, roll)]),
            block("dock-result", views![result_card(self.log), follow_up]),
            block("dock-log", views![earlier(self, again)]),
        ];
        view! { <section class=class aria-label="Dice">{group(parts)}</section> }.erase()
    }
}

/// How a pool or a shift was built: a chip for each thing added, and a line for whatever then changed it.
pub fn build_chips(tally: &Tally) -> View {
    let (mut chips, mut notes, mut before) = (Vec::new(), Vec::new(), 0);
    for part in tally.parts() {
        match part.effect {
            Effect::Add(amount) if amount >= 0 && part.unit == Unit::Dice => {
                chips.push(span("chip", &format!("{} {amount}d6", part.label)))
            }
            Effect::Add(amount) => chips.push(span(
                if amount < 0 { "chip minus" } else { "chip" },
                &format!("{} {}", part.label, part.change()),
            )),
            _ => {
                notes.push(format!("{} becomes {}, {}", part.unit.show(before), part.unit.show(part.total), part.label))
            }
        }
        before = part.total;
    }
    group(views![block("chips", chips), hint(&notes.join("; "))])
}
