use crate::browser::device::time_in_words;
use crate::storage::{HISTORY_LENGTH, RestorePoint};
use crate::ui::prelude::*;

pub fn history(id: RecordId) -> View {
    let points = app().with_library(|library| library.restore_points.of(id));
    let words = if points.is_empty() {
        "There are no restore points yet. One is kept before the first change of each day, and before an import or an upgrade replaces this.".into()
    } else {
        format!(
            "Restoring makes a copy, so the present version stays as it is. The latest {HISTORY_LENGTH} points are kept, or fewer of a very large record."
        )
    };
    let paused = match app().with_library(|library| library.restore_points.is_paused()) {
        true => "Storage is nearly full, so no new points are being kept. You can free some room on the About page.",
        false => "",
    };
    let line = |point: RestorePoint| {
        let time = time_in_words(point.at);
        let words = block("grow", views![span("", &time), hint(point.reason.label())]);
        actions(views![
            words,
            button("Restore as a copy", move || restore(&point)).name(&format!("Restore as a copy: {time}"))
        ])
    };
    group(views![hint(&words), paragraph("warning", paused), stack(each(points, line))])
}

fn restore(point: &RestorePoint) {
    let mut restored = Ok(());
    app().update(|library| restored = library.restore_as_copy(point));
    if app().report(restored) {
        Route::Home.open();
        app().say("Restored as a copy.");
    }
}
