use std::sync::Arc;

use crate::table::Table;
use crate::ui::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub title: String,
    /// In a line.
    pub rule: String,
    pub standing: String,
    pub begun: bool,
    pub over: bool,
    /// The next roll is a roll-off.
    pub is_tied: bool,
}

/// What a task's card and a challenge's have in common.
pub struct Tracker {
    /// `None` until it is on the table.
    pub id: Option<RowId>,
    pub state: Live<State>,
    /// Even once it has begun, because real dice are typed there.
    pub shows_setup: bool,
    pub setup: Vec<View>,
    pub odds: View,
    pub chart: View,
    pub roll: Arc<dyn Thunk<()>>,
    pub restart: fn(&mut Table, RowId),
}

pub fn tracker(Tracker { id, state, shows_setup, setup, odds, chart, roll, restart }: Tracker) -> View {
    let (is_stored, id) = (id.is_some(), id.unwrap_or_default());
    let remove = move || {
        let label = format!("remove {}", state.peek().title);
        app().close_dialog();
        app().change_table(&label, |table, _| {
            table.remove_tracker(id);
            Ok(())
        });
        app().offer_undo();
    };
    let start_again = move || {
        app().change_table(&format!("start {} again", state.peek().title), |table, _| {
            restart(table, id);
            Ok(())
        });
        app().offer_undo();
    };
    let head = draw(move || {
        let State { title, rule, .. } = &*state.get();
        let removal = icon_button(Icon::Trash, &format!("Remove {title}"), remove).quiet();
        block(
            "actions unbroken",
            views![
                block("grow", views![subheading(title), hint(rule)]),
                if is_stored { removal.into() } else { nothing() }
            ],
        )
    });
    let buttons = draw(move || {
        let (State { begun, over, is_tied, .. }, roll) = (&*state.get(), roll.clone());
        let roll = move || {
            roll.run();
            crate::browser::focus::reveal(format!("#tracker-{id} .standing"));
        };
        let go = if *over {
            nothing()
        } else {
            let again = if *is_tied { "Roll off the tie" } else { "Roll the next round" };
            button(if *begun { again } else { "Roll it" }, roll).primary().into()
        };
        let again = if *begun { button("Start again", start_again).into() } else { nothing() };
        block("actions commit", views![go, again])
    });
    let standing = view! { <p class="standing" role="status">{text(move || state.get().standing.clone())}</p> }.erase();
    let parts = views![
        head,
        disclosure("Who takes part, and real dice", !state.peek().begun || (shows_setup && !state.peek().over), setup),
        odds,
        buttons,
        standing,
        chart
    ];
    view! { <div class="stack tracker" id=format!("tracker-{id}")>{group(parts)}</div> }.erase()
}
