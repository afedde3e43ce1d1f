//! From an entry to a character, or to a pack of the group's own.

use crate::storage::{Body, RecordKind};
use crate::ui::choosing::{Chooser, Picker, picker};
use crate::ui::prelude::*;
use crate::ui::records::{by_name, name_of};
use crate::woin::build::{self, ExploitList, ExploitPlace};
use crate::woin::pack::{Content, Entry, Subject};

pub fn ways_to_add(content: Live<Content>, entry: &Entry) -> View {
    let dialog = |label: &'static str, list: fn(Live<Content>, &Entry) -> View| {
        let entry = entry.clone();
        button(label, move || {
            let entry = entry.clone();
            app().open_dialog(label, move || list(content, &entry));
        })
    };
    let key = entry.key.clone();
    let mut ways = match entry.subject {
        Subject::Secret | Subject::WeaponTrait => Vec::new(),
        Subject::Creature => {
            views![button("Add to my characters", move || add_creature(&content.peek(), &key)).primary()]
        }
        _ => views![dialog("Add to a character", characters).primary()],
    };
    if !matches!(entry.subject, Subject::Secret | Subject::WeaponTrait | Subject::Skill | Subject::Condition) {
        ways.push(dialog("Copy to a pack", packs).into());
    }
    actions(ways)
}

fn add_creature(content: &Content, key: &str) {
    let Some(creature) = content.creature(key) else { return };
    let added = app().change(&format!("add {}", creature.sheet.name), |draft| {
        draft.add(Body::Woin(creature.sheet.clone().into()));
        Ok(())
    });
    if added {
        app().say_with_undo(&format!("{} is among your characters, as an NPC.", or_else(&creature.sheet.name, "It")));
    }
}

fn characters(content: Live<Content>, entry: &Entry) -> View {
    let shelf = app().shelf.peek();
    let finished = shelf
        .of_kinds(&[RecordKind::Woin])
        .into_iter()
        .filter(|it| shelf.woin(it.id).is_some_and(|it| it.draft.is_none()));
    let option = |(id, name): (RecordId, String)| {
        let about = shelf.woin(id).map(|it| build::outlook_with(it, &content.peek(), entry)).unwrap_or_default();
        let (chooser, entry) = (Chooser::new(id, content), entry.clone());
        option_button(&name, &about, move || give(id, chooser, &entry))
    };
    match each(by_name(finished), option) {
        none if none.is_empty() => {
            hint("There is no finished WOIN character here yet. Build one from the Characters page.")
        }
        options => group(views![
            hint("It costs no XP or money. A sheet's own Advance and Shop do charge."),
            block("menu", options)
        ]),
    }
}

fn give(id: RecordId, chooser: Chooser, entry: &Entry) {
    if !chooser.run(&format!("add {}", entry.name), &|it, content, rng| build::take_entry(it, content, entry, rng)) {
        return;
    }
    let character = chooser.character.peek();
    let spot = ExploitPlace(ExploitList::Sheet, character.exploits.len().saturating_sub(1));
    let follows = match entry.subject.step_kind() {
        Some(kind) => Some(Picker::Step(character.last_recorded(kind))),
        None => (entry.subject == Subject::Exploit && chooser.has_questions(spot)).then_some(Picker::Gifts(spot)),
    };
    match follows {
        Some(next) => app().open_dialog(&name_of(id), move || picker(id, next)),
        None => {
            app().close_dialog();
            app().say_with_undo(&format!("{} has {}.", name_of(id), entry.name));
        }
    }
}

fn packs(content: Live<Content>, entry: &Entry) -> View {
    let option = |pack: Option<RecordId>, name: &str| {
        let entry = entry.clone();
        option_button(name, "", move || copy_to(pack, &content.peek(), &entry))
    };
    let mut options: Vec<View> =
        content.peek().packs().filter_map(|(pack, id)| Some(option(Some(id?), pack.title()))).collect();
    options.push(option(None, "A new pack"));
    block("menu", options)
}

fn copy_to(pack: Option<RecordId>, content: &Content, entry: &Entry) {
    let mut copied_to = None;
    app().change(&format!("copy {}", entry.name), |draft| {
        let id = pack.unwrap_or_else(|| draft.add(Body::Pack(Box::default())));
        let pack = draft.shelf.pack_mut(id).ok_or("That pack has been deleted.")?;
        copied_to = pack.add_entry(id, entry.subject, Some((content, &entry.key)), draft.rng).map(|_| Some(id))?;
        Ok(())
    });
    copied_to.into_iter().for_each(|id| Route::Pack(id).open());
}
