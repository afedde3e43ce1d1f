//! The shop, for a draft and for a sheet.

use super::Chooser;
use super::offer::offer_face;
use crate::browser::names::searchable;
use crate::ui::prelude::*;
use crate::woin::build::{self, Difference, Figures, Page};
use crate::woin::pack::{Era, Item, ItemKind};
use crate::woin::{Character, Purchase, Quality};

const SHELVES: [&[ItemKind]; 3] =
    [&[ItemKind::Weapon], &[ItemKind::Armor, ItemKind::Shield, ItemKind::Worn], &[ItemKind::Gear]];
const TABS: [&str; 5] = ["For you", "Weapons", "Armor", "Gear", "Bought"];
const BOUGHT: usize = 4;
const PAGE: usize = 30;

#[derive(Clone, Copy)]
struct Shop {
    chooser: Chooser,
    quality: Local<Quality>,
    before: Live<Figures>,
    /// The key of the item that was tapped while it was out of reach.
    doubted: Local<String>,
}

impl Chooser {
    pub fn shop(self) -> View {
        let shop = Shop {
            chooser: self,
            quality: Local::new(Quality::Standard),
            before: self.character.map(Figures::of),
            doubted: Local::new(String::new()),
        };
        let (tab, search, setting) =
            (Local::new(0), Local::new(String::new()), Local::new(self.character.peek().setting()));
        let is_draft = self.character.peek().draft.is_some();
        // The order goes by the character as they came in, so that a purchase moves nothing.
        let at_the_door = Character::clone(&self.character.peek());
        let customer =
            self.read(
                move |it, content| {
                    if is_draft { build::without_page(it, content, Page::Gear) } else { at_the_door.clone() }
                },
            );
        let wares = customer.map(move |it| shop.wares(it, *tab.get(), &search.get(), *setting.get()));

        let most = Local::new(PAGE);
        let shown = gradually(wares.map(move |keys| keys.iter().take(*most.get()).cloned().collect()), 10);
        let listing = move || {
            let more = when(
                move || wares.get().len() > *most.get(),
                move || actions(views![button("Show more", move || most.update(|most| *most += PAGE))]),
            );
            let filters = views![
                text_field("Search", *search).placeholder("or type your own").class("search"),
                choice_field("Setting", *setting),
                select(
                    "Quality",
                    shop.quality
                        .via(|it| it.key().into(), |it, key: String| *it = Quality::named(&key).unwrap_or_default()),
                    Live::new(qualities)
                ),
            ];
            stack(views![
                block("fields filters", filters),
                block("offers", views![keyed(shown, move |key| shop.ware(key))]),
                more,
                shop.own(search)
            ])
        };
        let content =
            switch(move || *tab.get() == BOUGHT, move |&is_bought| if is_bought { shop.bought() } else { listing() });
        stack(views![block("till", views![tabs(&TABS[..BOUGHT + usize::from(is_draft)], *tab), shop.purse()]), content])
    }
}

fn qualities() -> Options {
    Quality::for_sale().map(|it| (it.key().into(), it.label().into())).collect()
}

impl Shop {
    /// A search looks through every shelf.
    fn wares(self, customer: &Character, tab: usize, search: &str, setting: Era) -> Vec<String> {
        let (content, search) = (self.chooser.content.get(), searchable(search));
        let mut wares = match tab.checked_sub(1).and_then(|shelf| SHELVES.get(shelf)) {
            _ if !search.trim().is_empty() => build::wares(customer, &content, ItemKind::ALL, setting),
            Some(kinds) => build::wares(customer, &content, kinds, setting),
            None => build::suggested_wares(customer, &content),
        };
        if !search.trim().is_empty() {
            let lines: Vec<String> =
                wares.iter().map(|it| format!("{} {}", it.name, it.in_words()).replace('\n', " ")).collect();
            let texts = searchable(&lines.join("\n"));
            let mut texts = texts.split('\n');
            wares
                .retain(|_| texts.next().is_some_and(|text| search.split_whitespace().all(|word| text.contains(word))));
        }
        wares.into_iter().map(|item| item.key.clone()).collect()
    }

    fn purse(self) -> View {
        let words = self
            .chooser
            .character
            .map(|it| (format!("{} {} left", it.money, it.currency.trim()), format!("carrying {} lb", it.load())));
        draw(move || {
            block("purse-line", views![stat_value("name", "money-left", &words.get().0), span("hint", &words.get().1)])
        })
    }

    fn ware(self, key: &str) -> View {
        let item = Local::new(self.chooser.content.peek().item(key).cloned().unwrap_or_default());
        let character = self.chooser.character;
        // In a draft, a second tap on a weapon or on armor gives it back.
        let owned = character.map(move |it| build::purchase_of(it, &item.get(), *self.quality.get()));
        let bar = character.map(move |it| {
            if owned.get().is_some() { String::new() } else { build::bar_to_item(it, &item.get(), *self.quality.get()) }
        });
        let tap = move || match *owned.peek() {
            Some(at) => self.give_back(at),
            None if bar.peek().is_empty() => self.take(&item.peek(), true),
            None => self.doubted.set(item.peek().key.clone()),
        };
        let face = draw(move || {
            let (item, quality, is_owned) = (item.get(), *self.quality.get(), owned.get().is_some());
            let changes = if is_owned {
                vec![Difference::new("", "Bought".into())]
            } else {
                build::changes_with_item(&character.get(), &self.before.get(), &item, quality)
            };
            let content = self.chooser.content.get();
            let remark =
                format!("{} {} {}", content.own_pack_of(&item.key), item.price(quality), character.get().currency);
            let face = offer_face(item.title(), remark.trim(), &item.in_words(), &changes, &bar.get());
            button("", tap)
                .class(if bar.get().is_empty() { "offer" } else { "offer closed" })
                .content(face)
                .pressed(is_owned)
                .into()
        });
        let ruling = move || {
            let anyway = button("Take it anyway", move || self.take(&item.peek(), false));
            block("ruling actions", views![span("hint grow", "A group can overrule this."), anyway])
        };
        group(views![face, when(move || *self.doubted.get() == item.get().key, ruling)])
    }

    fn take(self, item: &Item, pays: bool) {
        let (quality, label) =
            (*self.quality.peek(), format!("{} {}", if pays { "buy" } else { "take" }, item.title()));
        let taken = self.chooser.run(&label, &|it, content, _| match pays {
            true => build::buy(it, content, &item.key, quality),
            false => {
                build::receive_item(it, item, quality);
                Ok(())
            }
        });
        self.doubted.set(String::new());
        if taken && (item.kind == ItemKind::Gear || self.chooser.character.peek().draft.is_none()) {
            app().offer_undo();
        }
    }

    fn give_back(self, at: usize) {
        let name =
            build::purchases(&self.chooser.character.peek()).get(at).map(|it| it.name.clone()).unwrap_or_default();
        self.chooser.run(&format!("give back {name}"), &|it, _, _| build::give_back(it, at));
    }

    fn own(self, search: Local<String>) -> View {
        draw(move || {
            let item = Item { name: search.get().trim().into(), ..Item::default() };
            let label = format!("Take “{}” as your own", item.name);
            if item.name.is_empty() {
                nothing()
            } else {
                actions(views![button(&label, move || self.take(&item, false)).class("button add")])
            }
        })
    }

    fn bought(self) -> View {
        let bought = self.chooser.character.map(|it| build::purchases(it).to_vec());
        let line = move |(at, it): (usize, &Purchase)| {
            let quality = if it.quality == Quality::Standard { "" } else { it.quality.label() };
            let back = button("Give back", move || self.give_back(at)).name(&format!("Give back {}", it.name));
            block(
                "actions unbroken",
                views![span("name grow", &it.name), span("hint", &format!("{quality} {}", it.price)), back],
            )
        };
        draw(move || {
            if bought.get().is_empty() {
                hint("Nothing yet.")
            } else {
                block("card", each(bought.get().iter().enumerate(), line))
            }
        })
    }
}
