//! Where the player's attention is: the focus, the dialog and the page's title.

use leptos::prelude::{document, request_animation_frame, window};
use wasm_bindgen::prelude::{JsCast, wasm_bindgen};
use web_sys::{HtmlDialogElement, HtmlElement};

fn find<T: JsCast>(selector: &str) -> Option<T> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    let _ = find::<HtmlElement>(selector).map(|element| element.focus());
}

/// Waits for the page to catch up with a change. Leaves the focus alone if it has moved into a field meanwhile.
pub fn focus_soon(selector: String) {
    let before = document().active_element();
    request_animation_frame(move || {
        if document().active_element() == before || find::<HtmlElement>(":is(input, textarea, select):focus").is_none()
        {
            focus(&selector);
        }
    });
}

/// For a new page's heading, which must not pull the page back to its top.
pub fn focus_heading() {
    request_animation_frame(|| {
        if find::<HtmlElement>(":is(input, textarea, select):focus").is_none() {
            keep_near("h1");
        }
    });
}

pub fn scroll() -> f64 {
    window().scroll_y().unwrap_or(0.0)
}

#[wasm_bindgen(js_namespace = pipsheet)]
extern "C" {
    /// Waits, if need be, for the page to grow that long.
    #[wasm_bindgen(js_name = scrollBackTo)]
    pub fn scroll_back_to(top: f64);
}

pub fn click(selector: &str) {
    find::<HtmlElement>(selector).inspect(|element| element.click());
}

pub fn show_dialog() {
    let _ = find::<HtmlDialogElement>("dialog:not([open])").map(|dialog| dialog.show_modal());
    focus(if find::<HtmlElement>("dialog [data-first]").is_some() { "dialog [data-first]" } else { "dialog h2" });
}

/// For a page or a dialog whose content has come late, and so has missed its turn for the focus.
pub fn settle() {
    request_animation_frame(|| match find::<HtmlElement>("dialog[open]") {
        Some(_) if find::<HtmlElement>("dialog h2:focus").is_some() => show_dialog(),
        None if find::<HtmlElement>("main :focus").is_none() => keep_near("h1"),
        _ => {}
    });
}

/// The browser returns the focus to where it was.
pub fn close_dialog() {
    find::<HtmlDialogElement>("dialog").inspect(|dialog| dialog.close());
}

pub fn set_title(title: &str) {
    super::address::set_title(&format!("{title} · Pipsheet"));
}

pub fn set_page_classes(classes: &str) {
    document().document_element().inspect(|html| html.set_class_name(classes));
}

/// For when the focused element is about to go. It does not scroll the page.
pub fn keep_near(selector: &str) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = find::<HtmlElement>(selector).map(|element| element.focus_with_options(&options));
}

/// Scrolls the dock, and never the page, until the latest roll is clear of the dock's foot.
pub fn reveal_result() {
    request_animation_frame(|| {
        if let (Some(dock), Some(result)) = (find::<HtmlElement>(".dock"), find::<HtmlElement>(".dock-result")) {
            let lowest = result.offset_top() + result.offset_height() + 80 - dock.client_height();
            dock.set_scroll_top(dock.scroll_top().max(lowest));
        }
        super::device::place_message();
    });
}

/// Scrolls no further than it takes to show something, once the page has caught up with a change.
pub fn reveal(selector: String) {
    request_animation_frame(move || {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        find::<HtmlElement>(&selector).inspect(|it| it.scroll_into_view_with_scroll_into_view_options(&options));
    });
}

/// Scrolls the page or the dialog to its top and focuses something there, once the page has caught up with a change.
pub fn bring_to_top(selector: &'static str) {
    request_animation_frame(move || {
        match find::<HtmlElement>("dialog[open]") {
            Some(dialog) => dialog.set_scroll_top(0),
            None => window().scroll_to_with_x_and_y(0.0, 0.0),
        }
        keep_near(selector);
    });
}

pub fn jump_to_section(name: &str) {
    find::<HtmlElement>(&format!("[data-section='{name}']")).inspect(|it| it.scroll_into_view());
}
