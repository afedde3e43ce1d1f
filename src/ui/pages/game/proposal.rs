//! Changes to a game that would alter its characters. They are told first, and wait to be applied.

use crate::storage::Affected;
use crate::ui::prelude::*;

pub fn proposal(id: RecordId) -> View {
    let affected = app().shelf.map(move |shelf| Some(shelf.affected_by(id, shelf.game(id)?.proposed.as_ref()?)));
    let apply = move || {
        if app().change("apply the changes to the game", |draft| draft.shelf.apply_proposal(id)) {
            app().say_with_undo("The game and its characters are changed.");
        }
    };
    let discard = move || {
        app().change("discard the changes to the game", |draft| {
            draft.shelf.game_mut(id).into_iter().for_each(|game| game.proposed = None);
            Ok(())
        });
        app().offer_undo();
    };
    let line = |Affected { name, changes }: &Affected| {
        block("", views![span("name", &format!("{name}: ")), span("", &changes.join(", "))])
    };
    let bar = move || {
        let lines = draw(move || group(each(affected.get().iter().flatten(), line)));
        let who = view! { <div class="who-changes" tabindex="0" role="status">{lines}</div> }.erase();
        let buttons = actions(views![button("Discard", discard), button("Apply the changes", apply).primary()]);
        named_group(
            "card proposal",
            "Not applied yet",
            views![block("card-head", views![heading("Not applied yet"), buttons]), who],
        )
    };
    when(move || affected.get().is_some(), bar)
}
