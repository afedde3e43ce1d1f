//! A stat block as it was pasted, with what was used marked. What was not understood can be given a meaning.

use leptos::task::spawn_local;

use crate::exchange::{Fate, ImportPreview, Item, Meaning, Piece, Unread};
use crate::ui::choosing::content_if_any;
use crate::ui::prelude::*;
use crate::ui::woin::PRINTED_STATS;

const LINES_AT_A_TIME: usize = 200;

const MEANINGS: [(Meaning, &str); 4] = [
    (Meaning::Attack, "An attack"),
    (Meaning::Exploit, "An exploit"),
    (Meaning::Note, "A note"),
    (Meaning::Nothing, "Nothing"),
];

/// One creature's place in an import.
#[derive(Clone, Copy)]
struct Pasted {
    preview: Place<ImportPreview>,
    index: usize,
    item: Live<Item>,
    /// The unread piece whose meanings are on show.
    asked: Local<Option<usize>>,
}

pub fn pasted_text(preview: Place<ImportPreview>, index: usize, item: Live<Item>) -> View {
    let pasted = Pasted { preview, index, item, asked: Local::new(None) };
    let count = item.peek().pasted.lines.len();
    let positions = Live::new(move || (0..count).collect::<Vec<usize>>());
    let line = move |at: usize| item.peek().pasted.lines.get(at).map_or_else(nothing, |pieces| pasted.line(pieces));
    let key = views![span("used", "Used"), span("noted", "In its notes")];
    let lines = for_ids(gradually(positions, LINES_AT_A_TIME), line);
    named_group("pasted", "The pasted text", views![block("key", key), lines])
}

fn in_words(meaning: Option<Meaning>) -> &'static str {
    match meaning {
        Some(Meaning::Figure(stat)) => stat.label(),
        _ => MEANINGS.iter().find(|(it, _)| Some(*it) == meaning).map_or("Not understood", |(_, words)| words),
    }
}

impl Pasted {
    fn line(self, pieces: &[Piece]) -> View {
        let piece = |piece: &Piece| match piece.fate {
            Fate::Filler => span("", &piece.text),
            Fate::Used => span("used", &piece.text),
            Fate::Noted => span("noted", &piece.text),
            Fate::Unread(at) => self.unread(at),
        };
        block("pasted-line", each(pieces, piece))
    }

    fn unread(self, at: usize) -> View {
        let unread = self.item.map(move |item| item.pasted.unread.get(at).cloned().unwrap_or_default());
        let is_asked = self.asked.map(move |asked| *asked == Some(at));
        let ask = draw(move || {
            let (Unread { text, meaning, .. }, is_open) = (&*unread.get(), *is_asked.get());
            button("", move || self.asked.set((!is_open).then_some(at)))
                .content(views![span("", text), span("hint", in_words(*meaning))])
                .class(if meaning.is_none() { "button unread" } else { "button unread settled" })
                .name(&format!("{text}: {}", in_words(*meaning)))
                .expanded(is_open)
                .into()
        });
        group(views![ask, when(move || *is_asked.get(), move || self.meanings(at, unread))])
    }

    fn meanings(self, at: usize, unread: Live<Unread>) -> View {
        let option = move |(meaning, words): (Meaning, &'static str)| {
            draw(move || {
                button(words, move || self.give(at, meaning)).pressed(unread.get().meaning == Some(meaning)).into()
            })
        };
        let stat = self.preview.via(
            move |_| match unread.get().meaning {
                Some(Meaning::Figure(stat)) => stat.key().to_owned(),
                _ => String::new(),
            },
            move |preview, key: String| {
                preview.give_meaning(self.index, at, Choice::named(&key).map_or(Meaning::Note, Meaning::Figure));
            },
        );
        let stats = Live::new(|| {
            let stats = PRINTED_STATS.iter().map(|stat| (stat.key().into(), stat.label().into()));
            [(String::new(), "Choose".into())].into_iter().chain(stats).collect()
        });
        let mut options = each(MEANINGS, option);
        if unread.peek().has_a_figure() {
            options.push(select("Or its number is", stat, stats));
        } else if unread.peek().has_a_number() {
            options.push(hint("Its number is not clear. Mend it in the pasted text, and it is read again."));
        }
        named_group("actions meanings", "What it is", options)
    }

    fn give(self, at: usize, meaning: Meaning) {
        let Self { preview, index, .. } = self;
        preview.edit("", |preview| preview.give_meaning(index, at, meaning));
        spawn_local(async move {
            if let Some(content) = content_if_any().await.filter(|_| preview.try_peek().is_some()) {
                preview.edit("", |preview| preview.link_meaning(index, at, &content));
            }
        });
    }
}
