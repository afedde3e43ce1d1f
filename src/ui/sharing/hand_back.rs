//! The game master's code and link for the whole party.

use super::code::link_and_code;
use crate::exchange::{HandBack, HandedBack};
use crate::ui::prelude::*;

pub fn open_hand_back() {
    app().open_dialog("Hand back", hand_back);
}

fn hand_back() -> View {
    let (table, mut made) = (app().table().peek(), Ok(HandBack::default()));
    app().update(|library| made = HandBack::of(library, &table.seats.saved()));
    let HandBack { data, party } = match made {
        Ok(made) => made,
        Err(refusal) => return alert(&refusal.0),
    };
    let waiting = match (!table.has_rewards(), table.spoils.is_empty()) {
        (true, true) => "",
        (false, true) => "There is a reward at the table that has not been given yet.",
        (true, false) => "There are spoils at the table that have not been shared yet.",
        (false, false) => "There are a reward and spoils at the table that have not been given yet.",
    };
    let about = "Each player taps Scan, or opens the link, and takes their own character's part. It has no notes, and players need not enter any of it themselves.";
    group(views![paragraph("warning", waiting), link_and_code(data, about), block("stack", each(&party, member))])
}

fn member(HandedBack { name, news }: &HandedBack) -> View {
    let words = match news {
        Some(news) if news.is_empty() => "As it was when it was scanned".into(),
        Some(news) => news.join(", "),
        None => "The whole sheet. Scan its player's code once, and only changes are sent.".into(),
    };
    named_group("grow", name, views![span("name", name), hint(&words)])
}
