//! The game master's scanner, which stays open and seats each character that it reads.

use std::sync::Arc;

use leptos::task::spawn_local;

use super::preview::{Finish, Reading, add, compare_with_actions, preview_then};
use super::scanner::scanner;
use crate::exchange::{ImportPreview, Receipt, read_link};
use crate::ui::prelude::*;

pub fn open_party_scanner() {
    app().open_dialog("Scan the party", party_scanner);
}

/// A character who has been read.
#[derive(Clone, Default, PartialEq)]
struct Arrival {
    id: RecordId,
    /// What came with them, and the record's `update` while that stands.
    news: String,
    update: u32,
}

fn party_scanner() -> View {
    let (reading, waiting) = (Local::new(Reading::default()), Local::new(Vec::<String>::new()));
    let arrivals = Local::new(Vec::<Arrival>::new());
    let scan = Scan { reading, waiting, arrivals };
    let finish: Finish = Arc::new(move |receipt| scan.seat(receipt));
    let skip = move || actions(views![button("Skip this one", move || scan.go_on())]);
    let results = group(views![
        when(move || !reading.get().preview.offers.is_empty(), skip),
        preview_then(reading, finish),
        draw(move || seated(&arrivals.get())),
    ]);
    let arrive = move |data: String| {
        waiting.update(|waiting| waiting.push(data.clone()));
        if reading.peek().preview.offers.is_empty() {
            scan.go_on();
        }
    };
    block(
        "stack seating",
        views![
            scanner("Each player taps Share, and shows the code.", results, Arc::new(arrive)),
            when(
                move || reading.get().preview.offers.is_empty(),
                || block("actions commit", views![button("Done", || app().close_dialog()).primary()])
            ),
        ],
    )
}

#[derive(Clone, Copy)]
struct Scan {
    /// The one that needs a decision, if any.
    reading: Local<Reading>,
    /// The links that were read meanwhile.
    waiting: Local<Vec<String>>,
    arrivals: Local<Vec<Arrival>>,
}

impl Scan {
    fn go_on(self) {
        self.reading.set(Reading::default());
        let Some(data) = self.waiting.peek().first().cloned() else { return };
        self.waiting.update(|waiting| _ = waiting.remove(0));
        app().update(|library| library.refresh());
        let mut read = read_link(&data).map(|contents| app().with_library(|it| ImportPreview::of(contents, it)));
        spawn_local(async move {
            if let Ok(preview) = &mut read {
                compare_with_actions(preview).await;
            }
            let is_plain = read.as_ref().is_ok_and(|preview| preview.plain_arrival().is_some());
            self.reading.set(Reading::of(read));
            if is_plain && self.reading.try_peek().is_some() {
                add(self.reading, false, &|receipt| self.seat(receipt));
            }
        });
    }

    fn seat(self, receipt: &Receipt) {
        let read = self.reading.peek();
        let news = read.preview.offers.iter().filter_map(|offer| offer.chosen_update()).flat_map(|it| it.news.clone());
        let news = news.collect::<Vec<_>>().join(", ");
        for &id in &receipt.characters {
            let is_seated = app()
                .shelf
                .peek()
                .table(app().table_id().unwrap_or_default())
                .is_some_and(|it| it.seats.saved().contains(&id));
            if !is_seated {
                app().change_table("add to the party", |table, draft| {
                    table.join_party(id, &draft.shelf, draft.rng).map(drop)
                });
            }
            self.arrivals.update(|all| {
                let update = app().shelf.peek().get(id).map_or(0, |record| record.update);
                all.retain(|other| other.id != id);
                all.insert(0, Arrival { id, news: news.clone(), update });
            });
        }
        match receipt.characters.first().and_then(|&id| Some(app().shelf.peek().get(id)?.name().to_owned())) {
            Some(name) => app().announce(&format!("{name} is seated.")),
            None => app().say_with_undo(&receipt.in_words()),
        }
        self.go_on();
    }
}

/// The latest first. It follows the table, so that Undo shows here too.
fn seated(arrivals: &[Arrival]) -> View {
    let shelf = app().shelf.get();
    let at_table = app().table_id().and_then(|id| shelf.table(id)).map(|it| it.seats.saved()).unwrap_or_default();
    let line = |Arrival { id, news, update }: &Arrival| {
        let Some(record) = shelf.get(*id).filter(|_| at_table.contains(id)) else { return nothing() };
        named_group(
            "grow",
            record.name(),
            views![
                span("name", &format!("{} is seated", record.name())),
                hint(if record.update == *update { news } else { "" })
            ],
        )
    };
    block("stack", each(arrivals, line))
}
