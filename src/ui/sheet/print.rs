//! The parts of a paper sheet. It is built only while printing, so it costs nothing in play.

use crate::ui::prelude::*;

/// `sheet` is told whether to leave everything blank.
pub fn print_sheet(sheet: impl Fn(bool) -> Vec<View> + Send + Sync + 'static) -> View {
    draw(move || if *app().printing.get() { block("paper", sheet(*app().print_blank.get())) } else { nothing() })
}

/// A labelled box, with room for a pencil when the value is blank.
pub fn boxed(label: &str, value: &str) -> View {
    block("box", views![span("label", label), span("value", value)])
}

/// Small squares to tick.
pub fn ticks(count: i32) -> String {
    "☐ ".repeat(count.clamp(0, 40) as usize)
}

/// A ruled table with some spare lines.
pub fn print_list(title: &str, columns: &[&str], mut rows: Vec<Vec<String>>, spare: usize) -> View {
    rows.resize(rows.len() + spare, vec![String::new(); columns.len()]);
    data_table(title, columns, rows, None)
}

pub fn print_text(title: &str, words: &str) -> View {
    block("writing", views![heading(title), paragraph("prose", words)])
}
