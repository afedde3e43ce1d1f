//! What an update brings, and its questions.

use crate::exchange::{Clash, ImportPreview, Update};
use crate::ui::prelude::*;

const NO_COMMON_VERSION: &str =
    "The two have no version in common, so whatever either has is kept, even if the other has removed it.";

/// For the character at this position.
pub fn update(preview: Place<ImportPreview>, index: usize) -> View {
    let update = preview.map(move |it| it.offers.get(index).and_then(|offer| offer.update.clone()).unwrap_or_default());
    let question = move |at: usize| {
        let clash = update.map(move |update| update.clashes.get(at).cloned().unwrap_or_default());
        let elsewhere = match &*update.peek() {
            Update { is_from_the_table: true, .. } => "at the table",
            Update { is_from_the_player: true, .. } => "from the player",
            _ => "there",
        };
        let Clash { what, here, there, .. } = Clash::clone(&clash.peek());
        let (there, here) = (format!("{there} {elsewhere}"), format!("{here} here"));
        let asked = paragraph("name", &format!("{what}: {there}, {here}"));
        let option = |(label, theirs): (String, bool)| {
            let answer = move || {
                let mut answered = ImportPreview::clone(&preview.peek());
                app().with_library(|library| answered.answer(index, at, theirs, library));
                preview.edit("answer", |preview| preview.clone_from(&answered));
            };
            draw(move || button(&label, answer).pressed(clash.get().takes_theirs == theirs).into())
        };
        named_group("stack clash", &what, views![asked, actions(each([(there, true), (here, false)], option))])
    };
    // The questions come first, since an answer changes the length of the news.
    group(views![
        group(each(0..update.peek().clashes.len(), question)),
        draw(move || paragraph("lead", &update.get().in_words())),
        draw(move || group(each(&update.get().warnings, |it| paragraph("warning", it)))),
        hint(if update.peek().has_common_version { "" } else { NO_COMMON_VERSION }),
    ])
}
