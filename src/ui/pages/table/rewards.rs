//! The XP for the fights that have ended.

use super::forecast::Outlook;
use crate::basics::listed;
use crate::table::{Award, Lineup, Reward, Table};
use crate::ui::prelude::*;
use crate::woin::Difficulty;

pub fn rewards(table: Live<Table>) -> View {
    let xp = for_ids(table.map(|table| table.rewards.iter().map(|it| it.id).collect()), move |id| reward(table, id));
    group(views![xp, super::lucky::waiting_prizes()])
}

/// What the forecast calls the fight, for those who fought it and rested, is picked out as soon as it is known.
fn reward(table: Live<Table>, id: RowId) -> View {
    let reward = table.map(move |table| table.rewards.row(id).cloned().unwrap_or_default());
    let offer = reward.map(Offer::of);
    // Once, since what they gain from it must not change how hard it was.
    let lineup = Lineup::of_reward(&reward.peek(), &table.peek(), &*app().shelf.peek());
    if !lineup.is_a_fight() {
        return draw(move || offer.get().card(None));
    }
    let (outlook, work) = Outlook::of(Live::new(move || lineup.clone()));
    let word = outlook.latest.map(|it| it.as_ref()?.difficulty());
    group(views![work, draw(move || offer.get().card(*word.get()))])
}

/// In a fight, they wait behind this.
pub fn rewards_button(table: Live<Table>) -> View {
    let has_any = table.map(Table::has_rewards);
    let all =
        move || group(views![rewards(table), when(move || !*has_any.get(), || hint("There is no more XP to give."))]);
    when(
        move || *has_any.get(),
        move || button("XP to give", move || app().open_dialog("XP", all)).class("button gold").into(),
    )
}

#[derive(Clone, Default, PartialEq)]
struct Offer {
    id: RowId,
    fight: String,
    awards: Vec<(Difficulty, Vec<Award>)>,
}

fn names(awards: &[Award]) -> String {
    listed(&awards.iter().map(|it| it.name.clone()).collect::<Vec<_>>(), usize::MAX)
}

/// Such as "10 each", when that is what it comes to.
fn same_for_all(awards: &[Award]) -> Option<String> {
    let [first, others @ ..] = awards else { return None };
    (!others.is_empty() && others.iter().all(|it| it.xp == first.xp)).then(|| format!("{} each", first.xp))
}

fn one_by_one(awards: &[Award]) -> String {
    awards.iter().map(|it| format!("{}\u{a0}{}", it.name, it.xp)).collect::<Vec<_>>().join(", ")
}

impl Offer {
    fn of(reward: &Reward) -> Self {
        let awards = Difficulty::ALL.iter().map(|&it| (it, reward.awards(it, &*app().shelf.get()))).collect();
        Self { id: reward.id, fight: reward.fight.clone(), awards }
    }

    fn card(&self, forecast: Option<Difficulty>) -> View {
        let id = self.id;
        let give = move |label: &str, difficulty: Option<Difficulty>| {
            app().change_table(label, |table, draft| {
                table.give_xp(id, difficulty, &mut draft.shelf).map(|rolls| draft.rolls = rolls)
            })
        };
        let option = |(difficulty, awards): &(Difficulty, Vec<Award>)| {
            let (difficulty, each) = (*difficulty, same_for_all(awards));
            let told = each.as_ref().map_or_else(|| one_by_one(awards), |each| format!("{each}, to {}", names(awards)));
            let give = move || {
                _ = give("give XP", Some(difficulty)).then(|| app().say_with_undo(&format!("XP given: {told}.")))
            };
            let is_forecast = forecast == Some(difficulty);
            let amounts =
                each.unwrap_or_else(|| one_by_one(awards)) + if is_forecast { ", as forecast when rested" } else { "" };
            let words = views![span("name", difficulty.label()), span("hint", &amounts)];
            button("", give).class(if is_forecast { "option chosen" } else { "option" }).content(words).into()
        };
        let whose = self.awards.first().map(|(_, awards)| names(awards)).unwrap_or_default();
        let question =
            format!("{}: how hard was it? This XP is for {}.", self.fight, or_else(&whose, "nobody who is left"));
        let head = block(
            "card-head",
            views![paragraph("name", &question), button("No XP", move || _ = give("give no XP", None))],
        );
        named_group("card", "XP", views![head, block("menu options", each(&self.awards, option))])
    }
}
