use super::*;

fn for_step(button: Button, verb: &str, step: &Option<String>) -> View {
    button.tip(step.as_ref().map(|step| format!("{verb}: {step}"))).disabled(step.is_none()).into()
}

pub fn undo_button() -> View {
    draw(|| for_step(button("Undo", || app().undo()).class("button undo"), "Undo", &app().undoable.get().undo))
}

/// For a page's header. Undo leaves its slot and stays in view as the page scrolls.
pub fn undo_buttons() -> View {
    let redo = draw(|| for_step(icon_button(Icon::Redo, "Redo", || app().redo()), "Redo", &app().undoable.get().redo));
    group(views![block("undo-slot", views![undo_button()]), redo])
}
