use crate::lucky::Throw;
use crate::sheet::{LogEntry, Mark};
use crate::ui::prelude::*;

pub fn verdict(entry: &LogEntry) -> View {
    let class = match entry.mark() {
        Mark::Critical => "verdict critical",
        Mark::Failed => "verdict bad",
        Mark::Plain => "verdict",
    };
    span(class, &entry.verdict())
}

pub fn dice_of(entry: &LogEntry) -> View {
    entry.roll().map(rolled_dice).or(entry.throw().map(colored_dice)).unwrap_or_else(nothing)
}

pub fn latest_roll(log: &[LogEntry]) -> Option<&LogEntry> {
    log.iter().find(|entry| !entry.is_event())
}

/// The latest roll. It is built afresh for each one, which is what sets its dice tumbling.
pub fn result_card(log: Live<Vec<LogEntry>>) -> View {
    let key = move || latest_roll(&log.get()).map(|entry| (entry.id, entry.undone));
    switch(key, move |_| {
        let log = log.peek();
        let Some(entry) = latest_roll(&log) else { return nothing() };
        let class = if entry.undone { "result undone" } else { "result" };
        if !entry.has_total() {
            let words = [entry.title.as_str(), &entry.detail, if entry.undone { "(undone)" } else { "" }].join(" ");
            return block(class, views![paragraph("call-out", words.trim()), hint(&entry.changes)]);
        }
        let about = [entry.title.as_str(), &entry.detail, if entry.undone { "undone" } else { "" }];
        let about: Vec<&str> = about.into_iter().filter(|part| !part.is_empty()).collect();
        let line = views![
            stat_value("big", "roll-total", &entry.total().to_string()),
            verdict(entry),
            span("aside", &about.join(" · "))
        ];
        block(class, views![block("result-line", line), dice_of(entry)])
    })
}

pub fn colored_dice(throw: &Throw) -> View {
    let faces = throw.faces.iter().zip(&throw.sides).zip(crate::lucky::DIE_COLOURS);
    let mut dice = each(faces, |((&face, &sides), colour)| die(sides, face, colour));
    dice.extend(throw.typed.then(|| {
        span("hint", &if throw.faces.is_empty() { format!("Real dice: {}", throw.total) } else { "Real dice".into() })
    }));
    block("dice", dice)
}
