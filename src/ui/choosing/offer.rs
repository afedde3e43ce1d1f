//! One offer, with what it would change or why it is closed.

use super::question::{Asking, has_chips};
use crate::ui::prelude::*;
use crate::woin::build::{Difference, Offer};

impl Asking {
    pub(super) fn offer(self, key: &str) -> View {
        let key = key.to_owned();
        let offer = self
            .asked
            .map(move |asked| asked.offers.iter().find(|offer| offer.key == key).cloned().unwrap_or_default());
        let key = offer.map(|offer| offer.key.clone());
        let changes = self.bare.map(move |bare| {
            self.question.figures_with(bare, &self.chooser.content.get(), &key.get()).changes_from(&self.before.get())
        });
        let is_doubted = self.doubted.map(move |doubted| *doubted == *key.get());
        let tap = move || match &*offer.peek() {
            Offer { closed, chosen: false, key, .. } if !closed.is_empty() => {
                self.doubted.set(if *is_doubted.peek() { String::new() } else { key.clone() })
            }
            offer => self.choose(&offer.key, false),
        };
        let face = draw(move || {
            let offer = offer.get();
            let is_closed = !offer.closed.is_empty();
            let changes = if is_closed && !*is_doubted.get() { Vec::new() } else { changes.cloned() };
            let (class, mut face) =
                if has_chips(self.question) { chip(&offer, &changes) } else { row(&offer, &changes) };
            if self.suggested.get().contains(&offer.key) {
                face.insert(if has_chips(self.question) { face.len() } else { 1 }, span("suggested", " Suggested "));
            }
            button("", tap).class(class[usize::from(is_closed)]).content(face).pressed(offer.chosen).into()
        });
        group(views![face, when(move || *is_doubted.get(), move || ruling(move || self.choose(&key.peek(), true)))])
    }
}

/// Under a closed offer that has been tapped.
pub(super) fn ruling(overrule: impl Fn() + Send + Sync + 'static) -> View {
    block("ruling actions", views![span("hint grow", "A group can overrule this."), button("Take it anyway", overrule)])
}

/// The classes when it is open and when it is closed, and what it shows.
type Face = ([&'static str; 2], Vec<View>);

/// A change to the thing itself goes without its name.
fn without_name(offer: &Offer, changes: &[Difference]) -> Vec<Difference> {
    let short = |change: &Difference| match change.of == offer.name {
        true if change.is_new => Difference::new("", "new".into()),
        true => Difference { of: String::new(), ..change.clone() },
        false => change.clone(),
    };
    changes.iter().map(short).collect()
}

fn chip(offer: &Offer, changes: &[Difference]) -> Face {
    let changes: Vec<String> = without_name(offer, changes).iter().map(Difference::to_string).collect();
    let note = if offer.closed.is_empty() { changes.join(" · ") } else { offer.closed.clone() };
    (["button pick", "button pick closed"], views![span("name", &offer.name), span("", " "), span("hint", &note)])
}

fn row(offer: &Offer, changes: &[Difference]) -> Face {
    let face = offer_face(&offer.name, &offer.remark, &offer.gist, &without_name(offer, changes), &offer.closed);
    (["offer", "offer closed"], face)
}

/// The spaces keep the parts apart in the button's spoken name.
pub(super) fn offer_face(name: &str, remark: &str, gist: &str, changes: &[Difference], closed: &str) -> Vec<View> {
    let part =
        |class: &'static str, words: &str| if words.is_empty() { nothing() } else { span(class, &format!("{words} ")) };
    let change =
        |change: &Difference| part(if change.gains_dice { "change die-gained" } else { "change" }, &change.to_string());
    let changes = if changes.is_empty() { nothing() } else { block("changes", each(changes, change)) };
    views![part("name", name), part("tag", remark), part("hint", gist), changes, part("bar", closed)]
}
