//! What the latest roll leads to.

use super::roller::Roller;
use crate::sheet::{FollowUp, LogEntry, confirm_hit};
use crate::ui::prelude::*;
use crate::ui::roller::latest_roll;
use crate::ui::woin::rule::rule_button;
use crate::woin::{Check, Critical};

/// With no defense typed, every attack may have hit, and the older ones soon stop mattering.
const MOST_OWED: usize = 2;
/// How far back in the log an attack's damage is looked for.
const ENTRIES_SEARCHED: usize = 30;

impl Roller {
    /// Under the latest result: what to call out, and what can be done next.
    pub(super) fn follow_ups(self) -> View {
        let log = app().log(self.actor.id, ENTRIES_SEARCHED);
        // After a restart the closed bar takes up where it was.
        if !FollowUp::damage_still_owed(&log.peek(), &self.actor.character.peek()).is_empty()
            || latest_roll(&log.peek()).is_some_and(|it| FollowUp::of(it, &self.actor.character.peek()).asks_if_it_hit)
        {
            self.dock.fresh.set(true);
        }
        draw(move || {
            let log = log.get();
            let latest = latest_roll(&log).filter(|entry| !entry.undone);
            group(views![latest.map_or_else(nothing, |it| self.follow_up(it)), self.damage_still_owed(&log, latest)])
        })
    }

    fn follow_up(self, entry: &LogEntry) -> View {
        let (actor, id) = (self.actor, entry.id);
        let FollowUp { damage, critical, offers_luck, against, rules, on_a_hit, asks_if_it_hit, by_hand } =
            FollowUp::of(entry, &actor.character.get());
        let words = critical.as_ref().map(Critical::in_words).unwrap_or_default();
        let mut buttons = each(damage, |damage| {
            button("Now the damage", move || self.tap(&|check| check.clone_from(&damage))).into()
        });
        buttons.extend(critical.filter(|it| it.choices().len() > 1).map(|it| self.roll_for_condition(it)));
        if asks_if_it_hit {
            let attack = entry.clone();
            let confirm = move || {
                let entry = actor.log("take the hit's effect", &|character, rng| confirm_hit(character, &attack, rng));
                entry.inspect(|entry| actor.tell(entry));
            };
            buttons.insert(0, button("It hit", confirm).into());
        }
        if offers_luck {
            let take = move || {
                actor.play_quietly("take a critical's Luck die", &|character| {
                    character.take_critical_luck(id);
                    Ok(())
                });
            };
            buttons.push(button("No obvious effect? Take a Luck die", take).class("button gold").into());
        }
        buttons.extend(entry.check().filter(|_| entry.has_total()).map(|check| self.again_button(check)));
        buttons.extend(each(&rules, |rule| rule_button(rule).into()));
        let on_a_hit = if on_a_hit.is_empty() { String::new() } else { format!("On a hit: {}.", on_a_hit.join(", ")) };
        group(views![
            paragraph("call-out", format!("{against} {on_a_hit}").trim()),
            hint(&words),
            crate::ui::woin::by_hand(&by_hand),
            actions(buttons)
        ])
    }

    /// A button for each earlier attack whose damage has not been rolled.
    fn damage_still_owed(self, log: &[LogEntry], latest: Option<&LogEntry>) -> View {
        let mut owed = FollowUp::damage_still_owed(log, &self.actor.character.get());
        owed.retain(|(entry, _)| Some(entry.id) != latest.map(|it| it.id));
        let offer = |(entry, damage): (&LogEntry, Check)| {
            let label = format!("Damage for {} ({})", entry.title, entry.total());
            button(&label, move || self.tap(&|check| check.clone_from(&damage))).into()
        };
        if owed.is_empty() { nothing() } else { actions(each(owed.into_iter().take(MOST_OWED), offer)) }
    }

    fn roll_for_condition(self, critical: Critical) -> View {
        let roll = move || {
            let entry = self.actor.log("roll a critical's condition", &|_, rng| {
                let title = format!("The critical inflicts {}", critical.roll(rng).unwrap_or_default());
                Ok(LogEntry { detail: "rolled".into(), ..LogEntry::of_event(&title, String::new()) })
            });
            entry.inspect(|entry| app().say(&format!("{}.", entry.title)));
        };
        button("Roll the condition", roll).into()
    }

    fn again_button(self, check: &Check) -> View {
        let (character, logged) = (self.actor.character.get(), check.clone());
        let cost = check.repeated(&character).cost_in_words(&character);
        button(&if cost.is_empty() { "Again".into() } else { format!("Again, spending {cost}") }, move || {
            self.again(&logged)
        })
        .into()
    }
}
