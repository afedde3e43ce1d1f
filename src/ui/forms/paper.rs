//! The parts of a paper sheet. It is built only while printing, so it costs nothing in play.

use crate::browser::device;
use crate::ui::prelude::*;
use crate::ui::state::Paper;

pub fn print(paper: Paper) {
    app().close_dialog();
    app().paper.set(Some(paper));
    device::print();
}

/// For the sheet's menu. They wait for the code that draws the paper.
pub fn print_entries(_: RecordId) -> Vec<View> {
    views![later!(print_buttons)]
}

fn print_buttons() -> View {
    group(views![button("Print", || print(Paper::Filled)), button("Print a blank sheet", || print(Paper::Blank))])
}

/// `sheet` is told whether to leave everything blank.
pub fn print_sheet(sheet: impl Fn(bool) -> Vec<View> + Send + Sync + 'static) -> View {
    draw(move || app().paper.get().map_or_else(nothing, |paper| block("paper", sheet(paper == Paper::Blank))))
}

/// A labelled box, with room for a pencil when the value is blank.
pub fn boxed(label: &str, value: &str) -> View {
    block("box", views![span("label", label), span("value", value)])
}

pub fn tick(marked: bool) -> &'static str {
    if marked { "☒" } else { "☐" }
}

/// Small squares to tick, of which the first are marked.
pub fn ticks(marked: i32, count: i32) -> String {
    (0..count.min(40)).map(|index| tick(index < marked)).collect::<Vec<_>>().join(" ")
}

/// A ruled table with some spare lines.
pub fn print_list(title: &str, columns: &[&str], mut rows: Vec<Vec<String>>, spare: usize) -> View {
    rows.resize(rows.len() + spare, vec![String::new(); columns.len()]);
    data_table(title, columns, rows, None)
}

pub fn print_text(title: &str, words: &str) -> View {
    block("writing", views![heading(title), prose("prose", words)])
}
