//! The form for a heritage, an origin or a career.

use super::Editor;
use super::parts::{prerequisites, words_field};
use crate::ui::prelude::*;
use crate::woin::pack::{ListedStep, NamedAttribute, Pack, Subject};
use crate::woin::{Size, StepKind};

pub fn form(editor: Editor, step: Place<ListedStep>) -> Vec<View> {
    let increase = move |&attribute: &NamedAttribute| {
        let set = move |step: &mut ListedStep, by| step.set_increase(attribute, by);
        let place = step.via(move |step| step.increases.get(&attribute).map(|by| by.get()), set);
        optional_number_field(&format!("Increase to {}", attribute.label()), place, -99, 99)
            .caption(attribute.label())
            .into()
    };
    let is_heritage = step.peek().kind == StepKind::Heritage;
    views![
        fields(views![text_field("Name", at!(step.name)), choice_field("Setting", at!(step.era))]),
        fields(if is_heritage {
            heritage_fields(step)
        } else {
            views![text_field("Years", at!(step.years)).placeholder("1d6")]
        }),
        text_field("Gist", at!(step.gist)),
        subheading("Attributes"),
        block("increases", each(NamedAttribute::ALL, increase)),
        words_field("Skills to choose from", at!(step.skills)).placeholder("stealth, bows, [crafting]"),
        hint("A category goes in square brackets, and “any” is every skill."),
        subheading("Exploits"),
        exploits(editor, step),
        if is_heritage { nothing() } else { prerequisites(at!(step.needs)) },
    ]
}

fn heritage_fields(step: Place<ListedStep>) -> Vec<View> {
    let size = step.via(|it| it.sizes.first().copied().unwrap_or_default(), |it, size: Size| it.sizes = vec![size]);
    views![
        choice_field("Size", size),
        optional_int_field("Length of careers, %", at!(step.years_percent)).class("").placeholder("100"),
        optional_int_field("Adult from", at!(step.adult_from)),
        optional_int_field("Old from", at!(step.old_from)),
    ]
}

fn exploits(editor: Editor, step: Place<ListedStep>) -> View {
    let keys = at!(step.exploits);
    let line = move |key: &String| {
        let pack = editor.pack.get();
        let (name, key) = (pack.name_of(&editor.content.peek(), key).to_owned(), key.clone());
        let own = pack.exploits.iter().find(|it| it.key == key).map(|it| it.id);
        let edit = own.map(|row| {
            button("Edit", move || editor.open((Subject::Exploit, row))).name(&format!("Edit {name}")).into()
        });
        let remove = move || keys.edit("remove exploit", |keys| keys.retain(|known| *known != key));
        let remove = icon_button(Icon::Trash, &format!("Remove {name}"), remove).quiet();
        block("actions unbroken", views![span("name grow", &name), edit.unwrap_or_else(nothing), remove])
    };
    let add_new = move || {
        if editor.pack.roll("add exploit", |pack, tray| pack.add_exploit_to(step.peek().id, tray.rng).map(drop)) {
            editor.open_newest(Subject::Exploit);
        }
    };
    let add_known = move || {
        editor.find_entry("Add an exploit", &[Subject::Exploit], move |entry| {
            let key = Pack::reference_to(editor.id, &entry.key);
            keys.edit("add exploit", |keys| keys.extend((!keys.contains(&key)).then(|| key.clone())));
        });
    };
    group(views![
        draw(move || stack(each(keys.get().iter(), line))),
        actions(views![
            button("New exploit", add_new).class("button add"),
            button("An existing exploit…", add_known).class("button add")
        ]),
    ])
}
