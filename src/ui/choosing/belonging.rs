//! What else can be done with one item: selling it, giving it away, dropping it, and improving it.

use super::offer::offer_face;
use super::{Chooser, with_content};
use crate::basics::Decimal;
use crate::storage::RecordKind;
use crate::ui::prelude::*;
use crate::ui::records::{by_name, name_at_the_table, seat_of};
use crate::ui::woin::Actor;
use crate::woin::build::{self, Offer, QualityOffer};
use crate::woin::{ItemKey, Kind, LooseItem};

#[derive(Clone, Copy)]
struct Belonging {
    actor: Actor,
    chooser: Chooser,
    key: ItemKey,
    item: Live<LooseItem>,
    /// How many of the stack are meant.
    count: Local<i32>,
}

pub fn open_item(actor: Actor, key: ItemKey) {
    let title = actor.character.peek().belonging(key).map(|it| it.title().to_owned()).unwrap_or_default();
    app().open_dialog(&title, move || {
        with_content(move |content| {
            let item = actor.character.map(move |it| it.belonging(key).unwrap_or_default());
            let (chooser, count) =
                (Chooser { character: actor.character, content }, Local::new(item.peek().count().min(1)));
            Belonging { actor, chooser, key, item, count }.view()
        })
    });
}

impl Belonging {
    fn view(self) -> View {
        let most = self.item.map(|it| (1, it.count()));
        let how_many = move || stepper("How many", text(move || format!("of {}", most.get().1)), *self.count, most);
        stack(views![
            draw(move || hint(&self.item.get().in_words())),
            when(move || most.get().1 > 1, how_many),
            self.selling(),
            self.giving(),
            self.care(),
            self.customizing(),
        ])
    }

    /// Such as "3 × Torch".
    fn meant(self) -> String {
        LooseItem::clone(&self.item.peek()).with_count(*self.count.peek()).counted_title()
    }

    fn part_with(self, verb: &str, price: Decimal) {
        let (meant, count) = (self.meant(), *self.count.peek());
        let sum = Some(self.actor.character.peek().sum_in_words(price)).filter(|_| price.hundredths() > 0);
        let told =
            format!("{} {verb}s {meant}{}.", self.actor.name(), sum.map(|it| format!(" for {it}")).unwrap_or_default());
        if self.chooser.run(&format!("{verb} {meant}"), &|it, content, _| {
            build::sell(it, content, self.key, count, price).map(drop)
        }) {
            app().close_dialog();
            app().say_with_undo(&told);
        }
    }

    fn selling(self) -> View {
        let usual = self.chooser.read(move |it, content| build::sale_price(it, content, self.key, *self.count.get()));
        let form = move |usual: &Decimal| {
            let price = Local::new(*usual);
            fields(views![
                decimal_field("Price", *price),
                button("Sell", move || self.part_with("sell", *price.peek())),
                button("Drop", move || self.part_with("drop", Decimal::default())),
            ])
        };
        switch(move || *usual.get(), form)
    }

    fn giving(self) -> View {
        let option = move |(id, name): (RecordId, String)| {
            button(&name, move || self.give_to(id)).name(&format!("Give to {name}")).into()
        };
        match each(companions(self.actor.id), option) {
            nobody if nobody.is_empty() => nothing(),
            options => group(views![subheading("Give to"), actions(options)]),
        }
    }

    fn give_to(self, receiver: RecordId) {
        let (content, meant, count) = (self.chooser.content.peek(), self.meant(), *self.count.peek());
        let told = format!("{} gives {meant} to {}.", self.actor.name(), name_at_the_table(receiver));
        let given = app().change_cast(&format!("give {meant}"), &mut |_, draft| {
            let gone = "One of the two has gone, so nothing was given.";
            let giver = draft.shelf.woin_mut(self.actor.id).ok_or(gone)?;
            let item = build::sell(giver, &content, self.key, count, Decimal::default())?;
            let size = giver.size;
            build::receive(draft.shelf.woin_mut(receiver).ok_or(gone)?, size, item);
            Ok(())
        });
        if given {
            app().close_dialog();
            app().say_with_undo(&told);
        }
    }

    fn care(self) -> View {
        let offers = self.actor.character.map(move |it| build::quality_offers(it, &self.item.get()));
        let option = move |offer: &QualityOffer| {
            let exploit = offer.exploit.clone();
            let take = move || {
                self.actor
                    .character
                    .try_edit(&format!("move {exploit}"), |it| build::look_after(it, self.key, &exploit));
            };
            button(&offer.exploit, take).pressed(offer.is_taken).disabled(offer.is_taken).into()
        };
        draw(move || match offers.get().is_empty() {
            true => nothing(),
            false => group(views![subheading("A step of quality, from"), actions(each(offers.get().iter(), option))]),
        })
    }

    fn customizing(self) -> View {
        let offers = self.chooser.read(move |it, content| build::customization_offers(it, content, &self.item.get()));
        let doubted = Local::new(String::new());
        let fit = move |offer: &Offer, overruled: bool| {
            let label = format!("fit {}", offer.name);
            if self
                .chooser
                .run(&label, &|it, content, rng| build::customize(it, content, (self.key, &offer.key), overruled, rng))
            {
                doubted.set(String::new());
                app().offer_undo();
            }
        };
        let option = move |offer: &Offer| {
            let (tapped, overruled, is_open) = (offer.clone(), offer.clone(), offer.closed.is_empty());
            let tap = button("", move || if is_open { fit(&tapped, false) } else { doubted.set(tapped.key.clone()) });
            let face = offer_face(&offer.name, &offer.remark, &offer.gist, &[], &offer.closed);
            let ruling = (*doubted.get() == offer.key).then(|| super::offer::ruling(move || fit(&overruled, true)));
            group(views![
                tap.class(if is_open { "offer" } else { "offer closed" }).content(face),
                ruling.unwrap_or_else(nothing)
            ])
        };
        let slots = move || {
            let item = self.item.get();
            hint(&format!(
                "{} of {} slots used.",
                item.improved().customizations.len(),
                build::customization_slots(&item)
            ))
        };
        let list = move || views![draw(slots), draw(move || block("offers", each(offers.get().iter(), option)))];
        when(move || !offers.get().is_empty(), move || folded("Customize", list))
    }
}

/// The others at their table or, for one who is at none, the other player characters here.
fn companions(giver: RecordId) -> Vec<(RecordId, String)> {
    let (shelf, table) = (app().shelf.peek(), app().table().peek());
    let mut all = match seat_of(giver) {
        Some(_) => {
            let seated = table.seats.iter().filter(|seat| table.seats.with(&*shelf).woin(seat.id).is_ok());
            seated.filter_map(|seat| seat.actor()).map(|id| (id, name_at_the_table(id))).collect()
        }
        None => {
            let plays = |id| shelf.woin(id).is_some_and(|it| it.draft.is_none() && it.kind == Kind::Player);
            by_name(shelf.of_kinds(&[RecordKind::Woin]).into_iter().filter(|it| plays(it.id)))
        }
    };
    all.retain(|(id, _)| *id != giver);
    all
}
