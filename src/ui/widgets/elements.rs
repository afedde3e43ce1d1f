//! Single elements. A user's text only ever goes in as text.

use super::*;

#[inline(never)]
pub fn block(class: &'static str, children: Vec<View>) -> View {
    view! { <div class=class>{group(children)}</div> }.erase()
}

#[inline(never)]
pub fn named_group(class: &'static str, name: &str, children: Vec<View>) -> View {
    view! { <div class=class role="group" aria-label=name.to_owned()>{group(children)}</div> }.erase()
}

/// A part of a long page that can be jumped to by its name.
pub fn section(name: &'static str, content: View) -> View {
    view! { <div data-section=name>{content}</div> }.erase()
}

#[inline(never)]
pub fn span(class: &'static str, words: &str) -> View {
    view! { <span class=class>{phrase(words)}</span> }.erase()
}

/// Hidden from screen readers, which are told the same in another way.
pub fn decoration(content: View) -> View {
    view! { <span aria-hidden="true">{content}</span> }.erase()
}

/// The element that shows a computed value.
#[inline(never)]
pub fn stat_value(class: &'static str, id: &'static str, value: &str) -> View {
    view! { <span class=class data-stat=id>{value.to_owned()}</span> }.erase()
}

#[inline(never)]
pub fn link(class: &'static str, route: &Route, content: Vec<View>) -> View {
    view! { <a class=class href=route.href()>{group(content)}</a> }.erase()
}

#[inline(never)]
pub fn heading(words: &str) -> View {
    view! { <h2>{phrase(words)}</h2> }.erase()
}

#[inline(never)]
pub fn subheading(words: &str) -> View {
    view! { <h3>{phrase(words)}</h3> }.erase()
}

/// Nothing, for no words.
#[inline(never)]
pub fn paragraph(class: &'static str, words: &str) -> View {
    if words.is_empty() { nothing() } else { view! { <p class=class>{phrase(words)}</p> }.erase() }
}

/// The player's own writing, which runs in its own direction.
pub fn prose(class: &'static str, words: &str) -> View {
    if words.is_empty() { nothing() } else { view! { <p class=class dir="auto">{words.to_owned()}</p> }.erase() }
}

pub fn hint(words: &str) -> View {
    paragraph("hint", words)
}

#[inline(never)]
pub fn alert(words: &str) -> View {
    if words.is_empty() { nothing() } else { view! { <p class="problem" role="alert">{phrase(words)}</p> }.erase() }
}

pub fn portrait(image: &str) -> View {
    if image.is_empty() { nothing() } else { view! { <img class="portrait" alt="" src=image.to_owned() /> }.erase() }
}

pub fn meter(class: &'static str, part: i32, whole: i32) -> View {
    let percent = (i64::from(part) * 100 / i64::from(whole.max(1))).clamp(0, 100);
    block(class, views![view! { <div style=format!("width:{percent}%") /> }.erase()])
}

pub fn banner(class: &'static str, words: &str, buttons: Vec<View>) -> View {
    let role = if class.contains("urgent") { "alert" } else { "status" };
    view! { <div class=class role=role>{paragraph("", words)} {actions(buttons)}</div> }.erase()
}

/// A line with its label in bold. Nothing, for no items.
#[inline(never)]
pub fn listing(label: &str, items: Vec<String>) -> View {
    if items.is_empty() {
        nothing()
    } else {
        block("read-line", views![span("name", &format!("{label} ")), span("", &items.join(" · "))])
    }
}
