//! Sending pasted creatures straight to the fight, or to a group's pack.

use crate::basics::listed;
use crate::exchange::ImportPreview;
use crate::storage::Body;
use crate::table::Side;
use crate::ui::prelude::*;
use crate::ui::records::{by_name, name_of};
use crate::woin::Character;

fn names(sheets: &[&Character]) -> String {
    listed(&sheets.iter().map(|it| or_else(&it.name, "Unnamed").into()).collect::<Vec<_>>(), 3)
}

/// Shown only while everything in the import is a creature.
pub fn other_ways(preview: Live<ImportPreview>) -> View {
    let choosing = Local::new(false);
    let packs = move || {
        let shelf = app().shelf.peek();
        let own = by_name(shelf.all().filter(|it| shelf.pack(it.id).is_some()))
            .into_iter()
            .map(|(id, name)| (Some(id), name));
        let option =
            |(id, name): (Option<RecordId>, String)| button(&name, move || to_a_pack(&preview.peek(), id)).into();
        named_group("menu packs", "Packs", each(own.chain([(None, "A new pack".into())]), option))
    };
    let ways = move || {
        let choose = draw(move || {
            button("Add to a pack…", move || choosing.set(!*choosing.peek())).expanded(*choosing.get()).into()
        });
        group(views![
            when(move || *choosing.get(), packs),
            button("Add to the fight", move || to_the_fight(&preview.peek())),
            choose
        ])
    };
    when(move || preview.get().creatures().is_some(), ways)
}

fn to_the_fight(preview: &ImportPreview) {
    let sheets = preview.creatures().unwrap_or_default();
    let added = app().change_table("add pasted foes", |table, draft| {
        sheets
            .iter()
            .try_for_each(|&sheet| table.add_copy(&sheet.clone().into(), Side::Foe, &draft.shelf, draft.rng).map(drop))
    });
    if added {
        app().close_dialog();
        app().say_with_undo(&format!("{} joined the table.", names(&sheets)));
    }
}

fn to_a_pack(preview: &ImportPreview, pack: Option<RecordId>) {
    let (sheets, mut added_to) = (preview.creatures().unwrap_or_default(), RecordId::default());
    let added = app().change("add pasted creatures", |draft| {
        added_to = pack.unwrap_or_else(|| draft.add(Body::Pack(Box::default())));
        let pack = draft.shelf.pack_mut(added_to).ok_or("That pack has been deleted.")?;
        sheets.iter().for_each(|sheet| pack.add_creature(sheet, draft.rng));
        Ok(())
    });
    if added {
        app().close_dialog();
        app().say_with_undo(&format!("{} went into {}.", names(&sheets), name_of(added_to)));
    }
}
