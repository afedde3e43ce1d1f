use super::*;
use crate::basics::{Part, Tally};
use crate::dice::Chance;

/// A message beside a field, for as long as there is one.
pub fn problem(message: impl Fn() -> Option<String> + Send + Sync + 'static) -> View {
    #[inline(never)]
    fn shown(message: Live<Option<String>>) -> View {
        draw(move || alert(message.get().as_deref().unwrap_or_default()))
    }
    shown(Live::new(message))
}

#[inline(never)]
pub fn card(title: &str, mut children: Vec<View>) -> View {
    children.insert(0, heading(title));
    block("card", children)
}

pub fn actions(buttons: Vec<View>) -> View {
    block("actions", buttons)
}

pub fn fields(fields: Vec<View>) -> View {
    block("fields", fields)
}

pub fn stack(children: Vec<View>) -> View {
    block("stack", children)
}

/// What is rarely needed, one tap away.
#[inline(never)]
pub fn disclosure(summary: &str, open: bool, children: Vec<View>) -> View {
    view! { <details open=open><summary>{summary.to_owned()}</summary>{stack(children)}</details> }.erase()
}

/// The same, for what is costly to keep up to date. It is built when it is first opened.
pub fn folded(summary: &str, children: impl Fn() -> Vec<View> + Send + Sync + 'static) -> View {
    let opened = Local::new(false);
    let content = when(move || *opened.get(), move || stack(children()));
    view! { <details on:toggle=move |_| opened.set(true)><summary>{summary.to_owned()}</summary>{content}</details> }
        .erase()
}

#[inline(never)]
pub fn page_header(before: View, title: View, subtitle: View, buttons: Vec<View>) -> View {
    let title = view! { <h1 tabindex="-1">{title}</h1> }.erase();
    block(
        "page-header",
        views![before, block("titles", views![title, block("subtitle", views![subtitle])]), actions(buttons)],
    )
}

pub fn plain_header(title: &str, subtitle: &str, buttons: Vec<View>) -> View {
    page_header(nothing(), span("", title), span("", subtitle), buttons)
}

/// The first cell of each row is its heading. A row whose index is `marked` stands out.
#[inline(never)]
pub fn data_table(caption: &str, columns: &[&str], rows: Vec<Vec<String>>, marked: Option<usize>) -> View {
    let cell = |(column, cell): (usize, String)| {
        if column == 0 { header("row", &cell) } else { view! { <td>{phrase(&cell)}</td> }.erase() }
    };
    let body = each(rows.into_iter().enumerate(), |(index, cells)| {
        table_row(if marked == Some(index) { "marked" } else { "" }, each(cells.into_iter().enumerate(), cell))
    });
    table(caption, columns, body)
}

/// Named rows of chances, each shaded by its size.
pub fn chance_table(caption: &str, columns: &[String], rows: Vec<(String, Vec<Chance>)>) -> View {
    let cell = |chance: Chance| {
        let style = format!("--share:{}%", (chance.get() * 100.0) as i32);
        view! { <td style=style>{phrase(&chance.to_string())}</td> }.erase()
    };
    let row = |(name, chances): (String, Vec<Chance>)| {
        table_row("", [header("row", &name)].into_iter().chain(each(chances, cell)).collect())
    };
    block("shaded", views![table(caption, &columns.iter().map(String::as_str).collect::<Vec<_>>(), each(rows, row))])
}

fn header(scope: &'static str, words: &str) -> View {
    view! { <th scope=scope>{phrase(words)}</th> }.erase()
}

fn table_row(class: &'static str, cells: Vec<View>) -> View {
    view! { <tr class=class>{group(cells)}</tr> }.erase()
}

fn table(caption: &str, columns: &[&str], body: Vec<View>) -> View {
    let head = table_row("", each(columns, |name| header("col", name)));
    // A wide table scrolls by itself, so it must take the focus for the keyboard's sake.
    view! {
        <div class="scroller" tabindex="0" role="group" aria-label=caption.to_owned()>
            <table><caption>{caption.to_owned()}</caption><thead>{head}</thead><tbody>{group(body)}</tbody></table>
        </div>
    }
    .erase()
}

/// A row for [`data_table`], from anything that can be shown.
macro_rules! cells {
    ($($cell:expr),* $(,)?) => {
        vec![$($cell.to_string()),*]
    };
}
pub(crate) use cells;

/// Each step of a sum, with the running total.
pub fn tally_table(tally: &Tally) -> View {
    let step = |part: &Part| {
        block(
            "step",
            views![span("", &part.label), span("change", &part.change()), span("total", &part.unit.show(part.total))],
        )
    };
    block("tally", each(tally.parts(), step))
}

/// A label that opens the reasons for a number.
pub fn explained(label: &str, name: &str, tally: Tally) -> View {
    let title = name.to_owned();
    let open = move || {
        let tally = tally.clone();
        app().open_dialog(&title, move || tally_table(&tally));
    };
    button(label, open).class("why").name(&format!("{label}: explain {name}")).into()
}

/// A large choice in a menu, with a line about it.
pub fn option_button(title: &str, about: &str, action: impl Fn() + Send + Sync + 'static) -> View {
    button("", action).class("option").content(views![span("name", title), span("hint", about)]).into()
}

/// A line of a list that loads the roller: a name, a dim remark and a bold figure.
pub fn list_button(name: &str, remark: &str, figure: &str, button: Button) -> View {
    let face = views![span("grow", name), span("hint", remark), span("name", figure)];
    button.class("line").content(face).name(format!("{name} {remark} {figure}").trim()).into()
}

/// A label over a computed value.
pub fn figure_tile(label: &str, id: &'static str, value: &str) -> View {
    block("tile", views![span("label", label), stat_value("figure", id, value)])
}
