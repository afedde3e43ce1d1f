//! A link, and its QR code.

use std::time::Duration;

use leptos::prelude::set_timeout;

use super::export::shared;
use crate::browser::{address, device};
use crate::exchange::{QrCode, code_texts};
use crate::ui::prelude::*;

const DISCORD_LIMIT: usize = 2000;

/// Long enough for a slow phone to read a part, and under three changes a second.
const EACH_PART: Duration = Duration::from_millis(350);

/// `about` says what is in it.
pub fn link_and_code(data: String, about: &str) -> View {
    let site = address::site();
    let codes: Option<Vec<QrCode>> = code_texts(&site, &data).iter().map(|text| QrCode::of(text)).collect();
    let code = match codes.unwrap_or_default() {
        none if none.is_empty() => paragraph("warning", "This is too big for a QR code. Send the link instead."),
        one if one.len() == 1 => picture(&one[0]),
        several => in_turn(several),
    };

    let link = format!("{site}{}", Route::Shared(data).href());
    let mut words = about.to_owned();
    if site.is_empty() {
        words += " This Pipsheet has no web address, so paste the link into Import.";
    }
    if link.len() > DISCORD_LIMIT {
        words += " The link is over 2,000 characters, too long for some chat apps.";
    }
    let field = view! { <input type="text" readonly aria-label="Link" value=link.clone() /> }.erase();
    let to_send = link.clone();
    let mut buttons = views![button("Copy link", move || app().copy(&link))];
    buttons.extend(
        (device::can("share") && !site.is_empty())
            .then(|| button("Send link", move || device::share("", &to_send, shared)).into()),
    );
    group(views![code, hint(&words), field, actions(buttons)])
}

fn picture(QrCode { side, path }: &QrCode) -> View {
    view! {
        <svg class="qr" role="img" aria-label="QR code of the link" viewBox=format!("0 0 {side} {side}")><path d=path.clone() /></svg>
    }
    .erase()
}

/// It can be held at each part, for a photo.
fn in_turn(codes: Vec<QrCode>) -> View {
    let (count, shown, is_held) = (codes.len(), Local::new(0), Local::new(false));
    keep_turning(shown, is_held);
    let hold = draw(move || button("Hold", move || is_held.set(!*is_held.peek())).pressed(*is_held.get()).into());
    let next = move || button("Next part", move || shown.update(|shown| *shown += 1)).repeats().into();
    let which = text(move || format!("Part {} of {count}. Scan in Pipsheet gathers them.", *shown.get() % count + 1));
    group(views![
        draw(move || picture(&codes[*shown.get() % count])),
        block("actions unbroken", views![block("hint grow", views![which]), when(move || *is_held.get(), next), hold])
    ])
}

fn keep_turning(shown: Local<usize>, is_held: Local<bool>) {
    let turn = move || {
        if let Some(held) = is_held.try_peek() {
            shown.update(|shown| *shown += usize::from(!*held));
            keep_turning(shown, is_held);
        }
    };
    set_timeout(turn, EACH_PART);
}
