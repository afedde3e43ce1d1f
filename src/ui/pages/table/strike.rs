//! Rolling an attack, and applying it. The two are one undo step.

use super::fight::Fight;
use crate::storage::Draft;
use crate::table::{Aim, Landing, Strike, Table};
use crate::ui::prelude::*;
use crate::ui::state::Done;
use crate::ui::woin::chip;

const NO_CONDITION: &str = "Its damage type has no condition, so the critical gives the attacker a Luck die.";

#[derive(Clone, Copy)]
pub struct Striking {
    fight: Fight,
    latest: Local<Option<Strike>>,
    /// The aim as the latest roll left it.
    rolled_with: Local<Aim>,
    /// What the latest roll's undo step is called, and the number that joins its damage to it.
    step: Local<(String, u32)>,
    /// The latest hit, with the real damage that has been typed since.
    amended: Live<Option<Strike>>,
    /// What typed damage would do, when there is nothing more to roll for it.
    foreseen: Live<Option<Strike>>,
}

impl Striking {
    pub fn new(fight: Fight) -> Self {
        let resumed = fight.table.peek().resume_strike(&*app().shelf.peek());
        let step = (Option::as_ref(&resumed).map_or_else(String::new, |it| fight.attack_label(it.attacker)), serial());
        let latest = Local::new(resumed);
        let amended = latest.map(move |latest| {
            fight.table.get().with_typed_damage(latest.as_ref()?, &fight.aim.get(), &*app().shelf.get())
        });
        let foreseen = amended.map(move |amended| match amended {
            Some(_) => None,
            None => fight.table.get().foresee_strike(&fight.aim.get(), &*app().shelf.get()),
        });
        Self { fight, latest, amended, rolled_with: Local::new(Aim::default()), step: Local::new(step), foreseen }
    }

    fn change(self, work: &mut dyn FnMut(&mut Table, &mut Draft) -> Done) -> bool {
        let (label, burst) = &*self.step.peek();
        app().change_table_as_part(label, *burst, work)
    }

    /// For Enter in a field of the real dice.
    pub fn enter(self) {
        if self.amended.peek().is_some() { self.apply() } else { self.go() }
    }

    /// Rolls, or records real dice. Damage that has been typed and foreseen is applied at once.
    fn go(self) {
        if self.amended.peek().is_some() {
            self.fight.aim.edit("", Aim::clear_real_dice);
        }
        let (aim, is_foreseen) = (self.fight.aim.peek(), self.foreseen.peek().is_some());
        let (mut rolled, mut told) = (None, String::new());
        self.step.set((self.fight.attack_label(aim.attacker), serial()));
        let was_rolled = self.change(&mut |table, draft| {
            let strike;
            (strike, draft.rolls) = table.roll_strike(&aim, &mut draft.shelf, draft.rng)?;
            if is_foreseen {
                told = land(&strike, table, draft)?;
            }
            rolled = Some(strike);
            Ok(())
        });
        if was_rolled {
            self.latest.set(rolled);
            self.fight.aim.edit("", Aim::after_rolling);
            self.rolled_with.set(Aim::clone(&self.fight.aim.peek()));
            if is_foreseen {
                tell(&told);
            } else {
                app().say("");
                crate::browser::focus::reveal(".strike".into());
            }
        }
    }

    fn apply(self) {
        let (amended, latest) = (self.amended.peek(), self.latest.peek());
        let Some(strike) = Option::as_ref(&amended).or(Option::as_ref(&latest)) else { return };
        let mut told = String::new();
        if self.change(&mut |table, draft| land(strike, table, draft).map(|words| told = words)) {
            self.fight.aim.edit("", Aim::clear_real_dice);
            tell(&told);
        }
    }

    /// A hit for as long as it waits to be applied, and a miss until anything else is tapped.
    fn standing(self) -> Live<Option<Strike>> {
        let stands = move |it: &Strike| {
            if it.hits() { self.fight.table.get().is_open(it) } else { self.fight.aim.get() == self.rolled_with.get() }
        };
        self.latest.map(move |latest| self.amended.cloned().or_else(|| latest.clone().filter(stands)))
    }

    pub fn roll_button(self) -> View {
        let (fight, standing) = (self.fight, self.standing());
        draw(move || {
            let (aim, table, shelf) = (fight.aim.get(), fight.table.get(), app().shelf.get());
            let plan = table.plan_strike(&aim, &*shelf);
            let pool = plan.as_ref().map(|plan| plan.pool_in_words()).unwrap_or_default();
            let is_waiting = Option::as_ref(&standing.get()).is_some_and(Strike::hits);
            let label = match (&*self.foreseen.get(), aim.real.total.trim(), aim.real.damage.trim()) {
                (Some(strike), ..) => format!("Apply {}", table.strike_in_words(strike, &*shelf)),
                _ if self.amended.get().is_some() => format!("Roll {pool} again"),
                (None, "", "") => format!("Roll {pool}{}", if is_waiting { " again" } else { "" }),
                (None, "", damage) => format!("Record {damage} damage"),
                (None, total, _) => format!("Record {total}"),
            };
            let is_ready = plan.is_ok() && !aim.targets.is_empty() && !is_waiting;
            button(&label, move || self.go())
                .class(if is_ready { "button primary strike-roll" } else { "button strike-roll" })
                .into()
        })
    }

    /// How typed damage comes to what its Apply says.
    pub fn foresight(self) -> View {
        let steps = self.foreseen.map(move |strike| {
            let [only] = &strike.as_ref()?.landings[..] else { return None };
            let target = self.fight.table.get().seats.row(only.target)?.woin(&*app().shelf.get())?;
            Some(only.steps_in_words(&target).join("; "))
        });
        draw(move || hint(steps.get().as_deref().unwrap_or_default()))
    }

    pub fn result(self) -> View {
        let standing = self.standing();
        // Built afresh for each roll, which is what sets its dice tumbling.
        switch(
            move || Option::as_ref(&standing.get()).map(|strike| (strike.id, strike.damage.clone())),
            move |_| match &*standing.peek() {
                None => nothing(),
                Some(strike) => {
                    let landings =
                        draw(move || Option::as_ref(&standing.get()).map_or_else(nothing, |it| self.landings(it)));
                    block(
                        "result strike",
                        views![dice(strike), hint(if strike.earns_luck() { NO_CONDITION } else { "" }), landings],
                    )
                }
            },
        )
    }

    fn landings(self, strike: &Strike) -> View {
        let (table, shelf) = (self.fight.table.get(), app().shelf.get());
        let line =
            |landing: &Landing| {
                let target = table.seats.row(landing.target).and_then(|seat| seat.woin(&*shelf)).unwrap_or_default();
                let mut words = Vec::new();
                if strike.landings.len() > 1 {
                    let what = if landing.is_hit() {
                        table.landing_in_words(landing, &*shelf)
                    } else {
                        table.name_of(landing.target, &*shelf)
                    };
                    words.push(format!("{} against {}: {what}", landing.verdict.label(), landing.defense));
                }
                words.extend(landing.steps_in_words(&target));
                let mut parts = views![span("hint grow", &words.join("; "))];
                parts.extend(landing.is_hit().then(|| {
                    self.choices(landing, strike.may_absorb(&target), &table.name_of(landing.target, &*shelf))
                }));
                block("roll-chips landing", parts)
            };
        let apply = button(&format!("Apply {}", table.strike_in_words(strike, &*shelf)), move || self.apply())
            .class("button primary apply");
        match strike.hits() {
            true => block("landings", views![block("each-landing", each(&strike.landings, line)), apply]),
            false => nothing(),
        }
    }

    /// A critical's condition, those of the weapon, and the target's Luck.
    fn choices(self, landing: &Landing, may_absorb: i32, name: &str) -> View {
        let target = landing.target;
        let change = move |change: &dyn Fn(&mut Landing)| {
            self.latest.update(|it| {
                it.iter_mut().flat_map(|it| &mut it.landings).filter(|it| it.target == target).for_each(change)
            })
        };
        let mut chips = each(landing.critical.choices(), |condition| {
            button(condition, move || change(&|it| it.chosen = condition)).pressed(landing.chosen == condition).into()
        });
        chips.extend(each(landing.riders.iter().enumerate(), |(at, &(condition, wanted))| {
            button(condition, move || change(&|it| it.riders[at].1 = !wanted)).pressed(wanted).into()
        }));
        if may_absorb > 0 {
            let spent = landing.blow.luck;
            let absorb = chip(
                "Absorb",
                &format!("{spent} of {may_absorb} Luck"),
                spent > 0,
                button("", move || self.absorb(target)).repeats(),
            );
            chips.push(absorb.name(&format!("Absorb, {spent} of {may_absorb} Luck: {name}")).into());
        }
        group(chips)
    }

    fn absorb(self, target: RowId) {
        let Some(mut strike) = Option::clone(&self.latest.peek()) else { return };
        let (table, shelf) = (self.fight.table.peek(), app().shelf.peek());
        let absorbed = app().with_dice(|rng| table.absorb(&mut strike, target, &*shelf, rng).err());
        app().report(absorbed.map_or(Ok(()), Err));
        self.latest.set(Some(strike));
    }
}

/// Applies the hits, and returns what came of them.
fn land(strike: &Strike, table: &mut Table, draft: &mut Draft) -> Result<String, Refusal> {
    let hits = strike.landings.iter().filter(|it| it.is_hit());
    let mut told: Vec<String> = hits.clone().map(|it| table.landing_in_words(it, &draft.shelf)).collect();
    draft.rolls.extend(table.apply_strike(strike, &mut draft.shelf)?);
    for (words, seat) in told.iter_mut().zip(hits.filter_map(|it| table.seats.row(it.target))) {
        let standing = seat.standing(&draft.shelf).in_words();
        words.extend((!standing.is_empty()).then(|| format!(". {standing}")));
    }
    Ok(format!("{}.", told.join("; ")))
}

fn tell(landed: &str) {
    app().say_with_undo(landed);
    crate::browser::focus::keep_near(".strike-roll");
}

fn dice(strike: &Strike) -> View {
    let best =
        strike.landings.iter().max_by_key(|it| (it.is_hit(), it.verdict.is_critical())).cloned().unwrap_or_default();
    let class = match (best.verdict.is_critical(), best.is_hit()) {
        (true, _) => "verdict critical",
        (_, true) => "verdict",
        _ => "verdict bad",
    };
    let line = |id: &'static str, roll: Option<&crate::dice::Roll>, words: View| {
        let total = roll.map(|it| it.total.to_string()).unwrap_or_default();
        block("strike-line", views![stat_value("figure", id, &total), words, roll.map_or_else(nothing, rolled_dice)])
    };
    let damage = |roll| line("damage-total", Some(roll), span("", or_else(&best.blow.types, "damage")));
    group(views![
        line("roll-total", strike.attack.as_ref(), span(class, best.verdict.label())),
        strike.damage.as_ref().map_or_else(nothing, damage)
    ])
}
