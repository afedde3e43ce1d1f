//! The sheet so far. What the open page has changed stands out.

use super::Builder;
use crate::ui::prelude::*;
use crate::ui::woin::short_label;
use crate::woin::build::{self, Figures, Page};
use crate::woin::{Stat, dice};

/// The first five are on a phone's closed strip.
const STATS: [Stat; 12] = [
    Stat::HealthMax,
    Stat::MeleeDefense,
    Stat::RangedDefense,
    Stat::MentalDefense,
    Stat::VitalDefense,
    Stat::Soak,
    Stat::Initiative,
    Stat::Perception,
    Stat::LuckPool,
    Stat::Speed,
    Stat::JumpHorizontal,
    Stat::Carry,
];

impl Builder {
    pub(super) fn so_far(self) -> View {
        let now = self.choices.map(Figures::of);
        let before = self.settled.map(move |it| match *self.page.get() {
            Page::Setting | Page::Name => Figures::clone(&now.get()),
            page => Figures::of(&build::without_page(it, &self.chooser.content.get(), page)),
        });
        let open = Local::new(false);
        let toggle = draw(move || {
            let face = views![icon(if *open.get() { Icon::Up } else { Icon::Down })];
            button("", move || open.set(!*open.peek()))
                .class("opener")
                .content(face)
                .name("The sheet so far")
                .expanded(*open.get())
                .into()
        });
        let descriptor = self.chooser.character.map(|it| it.descriptor());
        let parts = views![
            toggle,
            draw(move || paragraph("name descriptor", &descriptor.get())),
            draw(move || group(views![scores(&now.get(), &before.get()), stats(&now.get(), &before.get())])),
            draw(move || lists(&now.get(), &before.get())),
        ];
        named_group("so-far", "The sheet so far", parts)
    }

    /// All of it with nothing marked, for the last page of a screen that has only the strip.
    pub(super) fn whole_sheet(self) -> View {
        let now = self.choices.map(Figures::of);
        block("card recap", views![draw(move || lists(&now.get(), &now.get()))])
    }
}

fn scores(now: &Figures, before: &Figures) -> View {
    let tile = |(&(label, score), &(_, was)): (&(&str, i32), &(&str, i32))| {
        let from = if was == score { nothing() } else { span("was", &format!("{was}→")) };
        let parts = views![
            span("label", label),
            span("figure", &format!("{}d6", dice(score))),
            block("score-now", views![from, span("", &score.to_string())])
        ];
        block(if was == score { "score-tile" } else { "score-tile changed" }, parts)
    };
    block("score-tiles", each(now.scores.iter().zip(&before.scores), tile))
}

fn stats(now: &Figures, before: &Figures) -> View {
    let tile = |stat: Stat| {
        let (value, was) = (now.stat(stat), before.stat(stat));
        let from = if was == value { nothing() } else { span("was", &format!("{}→", was.trim_end_matches("d6"))) };
        let label = if stat == Stat::LuckPool { "Luck" } else { short_label(stat) };
        let parts = views![span("label", label), block("figure", views![from, stat_value("", stat.key(), value)])];
        block(if was == value { "stat-tile" } else { "stat-tile changed" }, parts)
    };
    block("stat-tiles", each(STATS, tile))
}

fn lists(now: &Figures, before: &Figures) -> View {
    let list = |title: &str, items: Vec<(String, bool)>| match items.is_empty() {
        true => nothing(),
        false => group(views![
            heading(title),
            block("run-on", each(items, |(words, is_new)| span(if is_new { "changed" } else { "" }, &words)))
        ]),
    };
    let skills = now.skills.iter().map(|it| (format!("{} {}", it.name, it.ranks), before.ranks(&it.name) != it.ranks));
    let marked = |now: &[String], before: &[String]| now.iter().map(|it| (it.clone(), !before.contains(it))).collect();
    let parts = views![
        list("Skills", skills.collect()),
        list("Exploits", marked(&now.exploits, &before.exploits)),
        list("Arms and armor", marked(&now.arms, &before.arms)),
    ];
    block("sheet-lists", parts)
}
