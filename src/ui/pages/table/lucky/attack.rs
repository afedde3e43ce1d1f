//! Aiming a Lucky Number attack: the weapon, the target and the odds.

use super::check::check_button;
use crate::lucky::{Attempt, DamageOdds, Game, Points};
use crate::table::{Aim, LuckyAim};
use crate::ui::lucky::{Player, aids, difficulty_chips, faces_field, named, success_button, using_field};
use crate::ui::pages::table::board::Board;
use crate::ui::pages::table::hits::Rolling;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
struct Attacker {
    board: Board,
    rolling: Rolling,
    seat: RowId,
    player: Player,
}

pub fn attack(rolling: Rolling, seat: RowId, player: Player, real_dice: Live<bool>) -> View {
    let attacker = Attacker { board: rolling.settling.board, rolling, seat, player };
    let has_points = move || player.character.get().balance(Points::Success) > 0;
    let is_armed = attacker.board.aim.map(Option::is_some);
    group(views![
        block("panel-label", views![heading("Attacks")]),
        block(
            "roll-chips attacks",
            views![
                draw(move || attacker.weapons()),
                check_button(player, real_dice),
                when(has_points, move || success_button(player).into())
            ]
        ),
        when(move || *is_armed.get(), move || attacker.aiming(real_dice)),
    ])
}

fn as_lucky(aim: &Option<Aim>) -> Option<&LuckyAim> {
    if let Some(Aim::Lucky(aim)) = aim { Some(aim) } else { None }
}

impl Attacker {
    fn weapons(self) -> View {
        let (character, game, aim) = (self.player.character.get(), self.player.game.get(), self.board.aim);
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
            let is_picked = as_lucky(&aim.get()).is_some_and(|it| it.weapon == at);
            let pick = move || {
                let target = as_lucky(&aim.peek()).and_then(|it| it.target);
                if !is_picked {
                    aim.edit("", |aim| {
                        *aim = Some(Aim::Lucky(LuckyAim { attacker: self.seat, target, ..chosen.clone() }))
                    });
                }
                self.board.show_the_targets();
            };
            button("", pick).content(face).class("button attack").pressed(is_picked).into()
        };
        group(each((0..character.weapons.len()).map(Some).chain([None]), option))
    }

    fn aiming(self, real_dice: Live<bool>) -> View {
        let Self { board, rolling, player: Player { character, game, .. }, .. } = self;
        let aim =
            board.aim.via(|aim| as_lucky(aim).cloned().unwrap_or_default(), |old, aim| *old = Some(Aim::Lucky(aim)));
        let chosen = aim.map(move |aim| {
            aim.using.chosen_value(&game.get(), Some(&character.get()), &*app().shelf.get()).unwrap_or_default()
        });
        let rules = chosen.map(|it| it.rules.clone());
        let (is_melee, more) = (aim.map(move |aim| !aim.is_ranged(&character.get())), Local::new(false));

        let untyped = aim.map(|aim| LuckyAim { dice: Default::default(), ..aim.clone() });
        let plan = untyped.map(move |aim| board.read(|at| aim.plan(at).ok()));

        let at_whom = draw(move || {
            let kind = if *is_melee.get() { "melee, and they strike back" } else { "ranged" };
            match aim.get().target {
                Some(target) => heading(&format!("At {} · {kind}", board.name_of(target))),
                None => heading(&format!("Tap a target · {kind}")),
            }
        });
        let rare = move || {
            let values = game.map(|game: &Game| named(game, &game.rollable()));
            fields(views![
                using_field(at!(aim.using), game, character.map(|it| Some(it.clone()))),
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
                let attempt = plan.map(move |plan| {
                    let planned = plan.as_ref().and_then(|(attempts, _)| attempts.get(at).cloned());
                    planned.unwrap_or_else(|| Attempt::plain(&rules.get(), 0))
                });
                // In melee the other's dice may be still to come.
                let answered = move || _ = (!*is_melee.peek()).then(|| rolling.roll());
                faces_field(
                    attempt,
                    dice,
                    move |dice| text_field(label, dice).on_enter(move || rolling.roll()),
                    answered,
                )
            };
            block(
                "fields real-dice real-faces",
                views![
                    field("Faces or total rolled", 0),
                    when(move || *is_melee.get(), move || field("The target's", 1))
                ],
            )
        };
        let switches = group(views![
            draw(move || button("More…", move || more.set(!*more.peek())).expanded(*more.get()).into()),
            board.real_dice_button(real_dice)
        ]);
        group(views![
            block("panel-label at-whom", views![at_whom]),
            difficulty_chips(at!(aim.difficulty), rules),
            block("fields aids", views![aids(at!(aim.using), chosen, game)]),
            when(move || *more.get(), rare),
            when(move || *real_dice.get(), typed),
            self.odds_line(plan, switches),
        ])
    }

    fn odds_line(self, plan: Live<Option<(Vec<Attempt>, DamageOdds)>>, switches: View) -> View {
        let Self { board, rolling, .. } = self;
        let odds = draw(move || {
            let Some((attempts, damage_odds)) = &*plan.get() else { return span("grow", "") };
            let (dealt, taken) = damage_odds.expected();
            let back = attempts.get(1).map(|it| format!(". They hit back {}: {} expected", it.chance(), tenths(taken)));
            let expected = span("hint", &format!("{} damage expected{}", tenths(dealt), back.unwrap_or_default()));
            let shift: Vec<String> =
                attempts[0].shift.parts().iter().map(|it| format!("{} {}", it.label, it.change())).collect();
            let chance = views![span("figure", &attempts[0].chance().to_string()), span("", " to hit "), expected];
            block("grow", views![block("chance", chance), paragraph("hint sources", &shift.join(", "))])
        });
        let roll = draw(move || {
            let dice = Option::as_ref(&plan.get()).map(|(attempts, _)| attempts[0].scale.dice_name());
            let (has_a_hit, is_typed) = (rolling.has_a_hit(), board.aim.get().iter().any(Aim::has_real_dice));
            let class = if dice.is_some() && !has_a_hit { "button primary strike-roll" } else { "button strike-roll" };
            let label = format!("Roll {}{}", dice.unwrap_or_default(), if has_a_hit { " again" } else { "" });
            button(if is_typed { "Record it" } else { label.trim() }, move || rolling.roll()).class(class).into()
        });
        block("odds-line", views![odds, actions(views![switches, roll])])
    }
}
