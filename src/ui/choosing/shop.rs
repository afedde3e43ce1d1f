//! The shop, for a draft and for a sheet.

use std::cell::Cell;

use super::Chooser;
use super::offer::{offer_face, ruling};
use crate::browser::names::searchable;
use crate::ui::prelude::*;
use crate::woin::build::{self, Difference, Figures, Order, Page};
use crate::woin::pack::{Era, Item, ItemKind};
use crate::woin::{Character, Purchase, Quality};

const SHELVES: [&[ItemKind]; 3] = [
    &[ItemKind::Weapon],
    &[ItemKind::Armor, ItemKind::Shield, ItemKind::Worn],
    &[ItemKind::Gear, ItemKind::Implant, ItemKind::Mount],
];
const TABS: [&str; 5] = ["For you", "Weapons", "Armor", "Gear", "Bought"];
const GEAR: usize = 3;
const BOUGHT: usize = 4;
const PAGE: usize = 30;

#[derive(Clone, Copy)]
struct Shop {
    chooser: Chooser,
    quality: Local<Quality>,
    count: Local<i32>,
    /// Of the gear that is listed. Blank is all.
    category: Local<String>,
    before: Live<Figures>,
    /// The key of the item that was tapped while it was out of reach.
    doubted: Local<String>,
}

impl Chooser {
    pub fn shop(self) -> View {
        let shop = Shop {
            chooser: self,
            quality: Local::new(Quality::Standard),
            count: Local::new(1),
            category: Local::new(String::new()),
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
                number_field("How many", *shop.count, 1, 999),
                when(move || *tab.get() == GEAR, move || select("Kind", *shop.category, shop.categories(setting))),
            ];
            stack(views![
                block("fields filters", filters),
                block("offers", views![keyed(shown, move |key| shop.ware(key))]),
                more,
                when(move || wares.get().is_empty(), || hint("Nothing like that is sold in this setting.")),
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
            Some(kinds) => {
                let (mut wares, category) = (build::wares(customer, &content, kinds, setting), self.category.get());
                wares.retain(|it| tab != GEAR || category.is_empty() || it.category == *category);
                wares
            }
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

    fn categories(self, setting: Local<Era>) -> Live<Options> {
        self.chooser.content.map(move |content| {
            let gear =
                content.items().filter(|it| SHELVES[GEAR - 1].contains(&it.kind) && it.era.exists_in(*setting.get()));
            let mut names: Vec<&String> = gear.map(|it| &it.category).filter(|it| !it.is_empty()).collect();
            names.sort();
            names.dedup();
            [(String::new(), "All".into())]
                .into_iter()
                .chain(names.into_iter().map(|it| (it.clone(), it.clone())))
                .collect()
        })
    }

    fn order(self, item: &Item) -> Order<'_> {
        Order { item, quality: *self.quality.get(), count: *self.count.get() }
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
        let bought = character.map(move |it| {
            let at = self.order(&item.get()).purchase_in(it)?;
            Some((at, build::purchases(it)[at].count()))
        });
        // Nobody starts with two suits of armor, so in a draft a second tap gives it back.
        let is_worn = matches!(item.peek().kind, ItemKind::Armor | ItemKind::Shield);
        let bar = self.chooser.read(move |it, content| match *bought.get() {
            Some(_) if is_worn => String::new(),
            _ => self.order(&item.get()).bar(it, content),
        });
        let tap = move || match *bought.peek() {
            Some((at, _)) if is_worn => self.give_back(at),
            _ if bar.peek().is_empty() => self.take(&item.peek(), true),
            _ => self.doubted.set(item.peek().key.clone()),
        };
        let face = draw(move || {
            let (item, content, character) = (item.get(), self.chooser.content.get(), character.get());
            let changes = match *bought.get() {
                Some((_, 1)) => vec![Difference::new("", "Bought".into())],
                Some((_, count)) => vec![Difference::new("", format!("Bought {count}"))],
                None => self.order(&item).changes(&character, &content, &self.before.get()),
            };
            let price = character.sum_in_words(self.order(&item).price(&content));
            let remark = format!("{} {price}", content.own_pack_of(&item.key));
            let closed = if bought.get().is_some() { String::new() } else { bar.cloned() };
            let face = offer_face(item.title(), remark.trim(), &item.in_words(), &changes, &closed);
            let class = if closed.is_empty() { "offer" } else { "offer closed" };
            button("", tap).class(class).content(face).pressed(bought.get().is_some()).into()
        });
        let anyway = move || ruling(move || self.take(&item.peek(), false));
        group(views![face, when(move || *self.doubted.get() == item.get().key, anyway)])
    }

    fn take(self, item: &Item, pays: bool) {
        let order = Order { item, quality: *self.quality.peek(), count: *self.count.peek() };
        let what = if order.count == 1 { item.title().into() } else { format!("{} × {}", order.count, item.title()) };
        let (label, haggled) = (format!("{} {what}", if pays { "buy" } else { "take" }), Cell::new(0));
        let taken = self.chooser.run(&label, &|it, content, rng| {
            match pays {
                true => haggled.set(order.buy(it, content, rng)?),
                false => order.take(it, content),
            }
            Ok(())
        });
        self.doubted.set(String::new());
        if taken && haggled.get() > 0 {
            app().say_with_undo(&format!("{what}, haggled down by {}%.", haggled.get()));
        } else if taken {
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
            let name = if it.count() == 1 { it.name.clone() } else { format!("{} × {}", it.count(), it.name) };
            let back = button("Give back", move || self.give_back(at)).name(&format!("Give back {}", it.name));
            block(
                "actions unbroken",
                views![
                    span("name grow", &name),
                    span("hint", &format!("{quality} {}{}", it.price, if it.count() > 1 { " each" } else { "" })),
                    back
                ],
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
