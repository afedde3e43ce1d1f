//! A Lucky Number attack: the weapon, the target, Roll and Apply. The last two are one undo step.

use super::fight::Fight;
use super::lucky_check::check_button;
use crate::lucky::{Game, Placing};
use crate::table::{Aim, Clash, LuckyAim};
use crate::ui::lucky::{Player, aids, difficulty_chips, faces_field, named};
use crate::ui::prelude::*;
use crate::ui::roller::{colored_dice, uses_real_dice};

#[derive(Clone, Copy)]
struct Attacker {
    fight: Fight,
    seat: RowId,
    player: Player,
    /// Joins a roll and its damage in one undo step.
    burst: Local<u32>,
}

pub fn attack(fight: Fight, seat: RowId, player: Player) -> View {
    let attacker = Attacker { fight, seat, player, burst: Local::new(serial()) };
    let is_armed = fight.aim.map(|aim| aim.lucky.is_some());
    group(views![
        block("panel-label", views![heading("Attacks")]),
        block("roll-chips attacks", views![draw(move || attacker.weapons()), check_button(player)]),
        when(move || *is_armed.get(), move || attacker.aiming()),
        attacker.result(),
    ])
}

impl Attacker {
    fn weapons(self) -> View {
        let (character, game, aim) = (self.player.character.get(), self.player.game.get(), self.fight.aim);
        let option = |at: Option<usize>| {
            let (chosen, weapon) = (LuckyAim::with(at, &character, &game), at.and_then(|at| character.weapons.get(at)));
            let value = chosen.using.value.map(|id| format!(" {} {}", game.name_of(id), character.value(&game, id)));
            let figure = match weapon {
                Some(weapon) if weapon.ranged => format!(", damage {}", weapon.damage.get()),
                Some(weapon) if weapon.bonus.get() != 0 => format!(" {}", signed(weapon.bonus.get())),
                _ => String::new(),
            };
            let face = views![
                span("", weapon.map_or("Bare hands", |it| it.title())),
                span("hint", &(value.unwrap_or_default() + &figure))
            ];
            let is_picked = aim.get().lucky.as_ref().is_some_and(|it| it.weapon == at);
            let pick = move || {
                aim.edit("", |aim| aim.lucky = aim.lucky.take().filter(|it| it.weapon == at).or(Some(chosen.clone())));
                self.fight.show_the_targets();
            };
            button("", pick).content(face).class("button attack").pressed(is_picked).into()
        };
        group(each((0..character.weapons.len()).map(Some).chain([None]), option))
    }

    fn aiming(self) -> View {
        let Self { fight, player: Player { character, game, .. }, .. } = self;
        let aim = fight.aim.via(|aim| aim.lucky.clone().unwrap_or_default(), |aim, lucky| aim.lucky = Some(lucky));
        let chosen = aim.map(move |aim| {
            aim.using.chosen_value(&game.get(), Some(&character.get()), &*app().shelf.get()).unwrap_or_default()
        });
        let rules = chosen.map(|it| it.rules.clone());
        let is_melee = aim.map(move |aim| !aim.is_ranged(&character.get()));
        let (more, real_dice) = (Local::new(false), Local::new(uses_real_dice()));

        let at_whom = draw(move || {
            let kind = if *is_melee.get() { "melee, and they strike back" } else { "ranged" };
            match fight.aim.get().targets.first() {
                Some(&target) => heading(&format!("At {} · {kind}", fight.name_of(target))),
                None => heading(&format!("Tap a target · {kind}")),
            }
        });
        let rare = move || {
            let values = game.map(|game: &Game| named(game, &game.rollable()));
            let value = aim.via(|aim| aim.using.value, |aim, value| aim.using.choose(value, None));
            fields(views![
                optional_id_field("Using", value, "Nothing in particular", values),
                when(
                    move || *is_melee.get(),
                    move || optional_id_field("They answer with", at!(aim.answer), "Their best", values)
                ),
                int_field("Other shift", at!(aim.shift)),
            ])
        };
        let typed = move || {
            let field = move |label: &'static str, at: usize| {
                let dice = aim.via(move |aim| aim.dice[at].clone(), move |aim, dice| aim.dice[at] = dice);
                faces_field(rules, move || text_field(label, dice).on_enter(move || self.roll()))
            };
            block(
                "fields real-dice real-faces",
                views![
                    field("Faces or total rolled", 0),
                    when(move || *is_melee.get(), move || field("The target's", 1))
                ],
            )
        };
        let switches = draw(move || {
            let flip = move || {
                real_dice.set(!*real_dice.peek());
                crate::browser::focus::focus_soon(".real-dice input".into());
                fight.aim.edit("", Aim::after_rolling);
            };
            group(views![
                button("More…", move || more.set(!*more.peek())).expanded(*more.get()),
                button("Real dice", flip).pressed(*real_dice.get())
            ])
        });
        group(views![
            block("panel-label at-whom", views![at_whom]),
            difficulty_chips(at!(aim.difficulty), rules),
            block("fields aids", views![aids(at!(aim.using), chosen, game)]),
            when(move || *more.get(), rare),
            when(move || *real_dice.get(), typed),
            self.odds_line(switches),
        ])
    }

    fn odds_line(self, switches: View) -> View {
        let fight = self.fight;
        let untyped = fight.aim.map(|aim| Aim { targets: aim.targets.clone(), ..aim.at_anyone() });
        let plan = untyped
            .map(move |aim| fight.table.get().plan_clash(aim, &*app().shelf.get()).map(Some).unwrap_or_default());
        let odds = draw(move || {
            let Some((attempts, damage_odds)) = &*plan.get() else { return span("grow", "") };
            let (dealt, taken) = damage_odds.expected();
            let back = attempts.get(1).map(|it| format!(". They hit back {}: {} expected", it.chance(), tenths(taken)));
            let expected = span("hint", &format!("{} damage expected{}", tenths(dealt), back.unwrap_or_default()));
            let shift: Vec<String> =
                attempts[0].shift.parts().iter().map(|it| format!("{} {}", it.label, it.change())).collect();
            block(
                "grow",
                views![
                    block(
                        "chance",
                        views![span("figure", &attempts[0].chance().to_string()), span("", " to hit "), expected]
                    ),
                    paragraph("hint sources", &shift.join(", "))
                ],
            )
        });
        let roll = draw(move || {
            let dice = Option::as_ref(&plan.get()).map(|(attempts, _)| attempts[0].scale.dice_name());
            let is_waiting = fight.table.get().clash.iter().flat_map(Clash::waiting).count() > 0;
            let is_typed = fight.aim.get().lucky.iter().flat_map(|it| &it.dice).any(|it| !it.trim().is_empty());
            let class = if dice.is_some() && !is_waiting { "button primary strike-roll" } else { "button strike-roll" };
            let label = format!("Roll {}{}", dice.unwrap_or_default(), if is_waiting { " again" } else { "" });
            button(if is_typed { "Record it" } else { label.trim() }, move || self.roll()).class(class).into()
        });
        block("odds-line", views![odds, actions(views![switches, roll])])
    }

    fn roll(self) {
        let aim = self.fight.aim.peek();
        self.burst.set(serial());
        let rolled =
            app().change_table_as_part(&self.fight.attack_label(self.seat), *self.burst.peek(), &mut |table, draft| {
                table.roll_clash(&aim, &mut draft.shelf, draft.rng).map(|rolls| draft.rolls = rolls)
            });
        if rolled {
            app().say("");
            self.fight.aim.edit("", Aim::after_rolling);
            crate::browser::focus::reveal(".strike".into());
        }
    }

    fn apply(self, clash: &Clash) {
        let mut told = Vec::new();
        let applied =
            app().change_table_as_part(&self.fight.attack_label(self.seat), *self.burst.peek(), &mut |table, draft| {
                told = vec![table.clash_in_words(&draft.shelf)];
                draft.rolls = table.apply_clash(clash.id, &mut draft.shelf)?;
                for seat in clash.waiting().filter_map(|it| table.seats.row(it.entrant)) {
                    let standing = seat.standing_in_words(&draft.shelf);
                    told.extend((!standing.is_empty()).then(|| format!("{}: {standing}", seat.title(&draft.shelf))));
                }
                Ok(())
            });
        if applied {
            app().say_with_undo(&format!("{}.", told.join(". ")));
            crate::browser::focus::keep_near(".strike-roll");
        }
    }

    /// Built afresh for each roll, which is what sets its dice tumbling.
    fn result(self) -> View {
        let table = self.fight.table;
        let is_theirs = move |clash: &Clash| {
            clash.waiting().count() > 0 || clash.placings.first().is_some_and(|it| it.entrant == self.seat)
        };
        switch(
            move || table.get().clash.clone().filter(is_theirs),
            move |clash| {
                let Some(clash) = clash.clone() else { return nothing() };
                let (throws, sums) = (each(&clash.placings, thrown), each(clash.placings.iter().rev(), sum));
                let apply = draw(move || {
                    let (words, clash) = (table.get().clash_in_words(&*app().shelf.get()), clash.clone());
                    let apply =
                        button(&format!("Apply {words}"), move || self.apply(&clash)).class("button primary apply");
                    if words.is_empty() { nothing() } else { apply.into() }
                });
                block(
                    "result strike",
                    views![group(throws), block("landings", views![block("each-landing", sums), apply])],
                )
            },
        )
    }
}

fn thrown(placing: &Placing) -> View {
    let Some(throw) = &placing.throw else { return nothing() };
    let verdict = span(if throw.passed { "verdict" } else { "verdict bad" }, &throw.verdict());
    let beyond = if throw.final_rank < 0 { format!(", and {} beyond", throw.final_rank.abs()) } else { String::new() };
    let about = span("hint", &format!("{}, {}{beyond}", placing.name, throw.ranks()));
    block(
        "strike-line throw",
        views![
            stat_value("figure", "roll-total", &throw.total.to_string()),
            block("whose", views![verdict, about]),
            colored_dice(throw)
        ],
    )
}

fn sum(placing: &Placing) -> View {
    if placing.note.is_empty() { nothing() } else { hint(&format!("{} {}", placing.name, placing.note)) }
}
