//! A character from a stat block or another tool, as it will be, and the way to correct it.

use super::pasted_text::pasted_text;
use crate::exchange::{Comparison, ImportPreview, Offer};
use crate::storage::Body;
use crate::ui::prelude::*;
use crate::ui::woin::{digest, stat_block_fields};
use crate::woin::{Character, Stat};

pub fn foreign_card(preview: Place<ImportPreview>, index: usize, offer: Place<Offer>) -> View {
    let item = preview.map(move |preview| preview.contents().items.get(index).cloned().unwrap_or_default());
    let sheet = preview.via(
        move |preview| match preview.contents().items.get(index).map(|item| &item.record.body) {
            Some(Body::Woin(sheet)) => Character::clone(sheet),
            _ => Character::default(),
        },
        move |preview, sheet| preview.correct(index, sheet),
    );
    let correcting = Local::new(false);

    let head = draw(move || {
        let name = or_else(&sheet.get().name, "Unnamed character").to_owned();
        let (declined, open) = (offer.get().declined, *correcting.get());
        let correct = button("Correct", move || correcting.set(!open)).name(&format!("Correct {name}")).expanded(open);
        let leave = button("Leave out", move || offer.edit("", |it| it.declined = !declined))
            .name(&format!("Leave out {name}"));
        let title = block("grow", views![span("name", &name), hint(sheet.get().kind.label())]);
        block("actions unbroken", views![title, correct.disabled(declined), leave.pressed(declined)])
    });
    let store = move || checkbox(&format!("Store {}", item.peek().record.name()), at!(offer.picked));
    let form = move || {
        let about = views![
            text_field("Name", at!(sheet.name)),
            choice_field("Role", at!(sheet.kind)),
            choice_field("Size", at!(sheet.size)),
            number_field("Grade", sheet.via(|it| it.explain_grade().value(), Character::set_grade), 0, 999),
        ];
        block("stack nested", views![fields(about), group(stat_block_fields(sheet))])
    };
    let body = move || {
        let is_here = move || offer.get().comparison == Comparison::Identical && !*correcting.get();
        // This warning shrinks as meanings are given. Above the text, it would move that from under a finger.
        let unread = item.map(|item| item.pasted.warning());
        let mut warnings = item.peek().warnings.clone();
        warnings.retain(|it| Some(it) != Option::as_ref(&unread.peek()));
        let result = views![
            draw(move || paragraph("warning", unread.get().as_deref().unwrap_or_default())),
            when(move || *correcting.get(), form),
            draw(move || summary(&sheet.get())),
            draw(move || overrides(preview, index, &item.get().printed, &sheet.get())),
            draw(move || matched(&offer.get().matched)),
        ];
        let pasted = (!item.peek().pasted.lines.is_empty()).then(|| pasted_text(preview, index, item));
        group(views![
            when(move || preview.peek().short_of_room && offer.peek().adds_anything(), store),
            when(is_here, || paragraph("warning", "Already here, and identical. It will be skipped.")),
            group(each(&warnings, |warning| paragraph("warning", warning))),
            block("beside", views![pasted.unwrap_or_else(nothing), stack(result)]),
        ])
    };
    let name = item.peek().record.name().to_owned();
    named_group("card", &name, views![head, when(move || !offer.get().declined, body)])
}

fn summary(sheet: &Character) -> View {
    let exploits = listing("Exploits", sheet.all_exploits().map(|it| it.name.clone()).collect());
    let notes =
        (!sheet.notes.is_empty()).then(|| disclosure("Its notes", false, views![prose("hint prose", &sheet.notes)]));
    group(views![digest(sheet, exploits), notes.unwrap_or_else(nothing)])
}

fn overrides(preview: Place<ImportPreview>, index: usize, printed: &[Stat], sheet: &Character) -> View {
    let line = |&stat: &Stat| {
        Some(format!("{} {} (formula {})", stat.label(), sheet.stat(stat), sheet.derive(stat).overridden?))
    };
    let lines: Vec<String> = printed.iter().filter_map(line).collect();
    if lines.is_empty() {
        return nothing();
    }
    let drop_them = move || preview.edit("use the formulas", |preview| preview.drop_printed(index));
    let words = hint(&format!("Printed numbers kept as overrides: {}.", lines.join(", ")));
    actions(views![block("grow", views![words]), button("Use the formulas instead", drop_them)])
}

fn matched(matched: &[(String, String)]) -> View {
    let line = |(name, gist): &(String, String)| {
        block("read-line", views![span("name", &format!("{name} ")), span("hint", gist)])
    };
    if matched.is_empty() {
        nothing()
    } else {
        disclosure(&format!("{} known from the packs", matched.len()), false, each(matched, line))
    }
}
