//! Aiming an attack: the weapon, the target, the position and the odds.

use super::check::check_button;
use super::fight::Fight;
use super::strike::Striking;
use crate::basics::listed;
use crate::table::{Aim, Side};
use crate::ui::prelude::*;
use crate::ui::roller::uses_real_dice;
use crate::ui::woin::{Actor, Chips, chip};
use crate::woin::{Character, Check, IncomingDamage};

pub fn attack(fight: Fight, who: Actor) -> View {
    let (aim, character) = (fight.aim, who.character);
    let striking = Striking::new(fight);
    let picked = aim.map(|aim| Aim {
        check: Check { basis: aim.check.basis, row: aim.check.row, power: aim.check.power, ..Check::default() },
        ..Aim::default()
    });

    let attacks = draw(move || {
        let (character, picked) = (character.get(), picked.get());
        let option = |check: Check| {
            let (face, is_picked) = (attack_face(&character, &check), picked.is_with(&check));
            let pick = move || {
                aim.edit("", |aim| aim.pick(&check, &who.character.peek()));
                fight.show_the_targets();
            };
            button("", pick).content(face).class("button attack").pressed(is_picked).into()
        };
        group(each(Check::attacks_of(&character), option))
    });
    let is_armed = aim.map(Aim::is_armed);
    group(views![
        block("panel-label", views![heading("Attacks")]),
        block("roll-chips attacks", views![attacks, check_button(who)]),
        when(move || *is_armed.get(), move || aiming(fight, who, striking)),
        striking.result(),
    ])
}

fn attack_face(character: &Character, check: &Check) -> Vec<View> {
    let (Ok(weapon), Ok(plan)) = (check.weapon(character), check.gather(character)) else { return Vec::new() };
    let attack = weapon.attack(character, check.row);
    let damage = check.damage_roll().plan(character).map_or("no damage".into(), |plan| plan.pool_in_words());
    let shots = weapon.ammunition.map(|left| format!(", {} left", left.get())).unwrap_or_default();
    // Bare hands are seldom used, and say no more than they must.
    let is_spare = check.row.is_none() && check.power.is_none() && !character.weapons.is_empty();
    let joint = if weapon.harmless && !attack.details.is_empty() { "," } else { "" };
    let cost = Some(check.cost_in_words(character))
        .filter(|it| !it.is_empty())
        .map(|it| format!(", {it}"))
        .unwrap_or_default();
    let about = if is_spare { String::new() } else { format!(" {damage}{joint} {}{shots}{cost}", attack.details) };
    views![span("", &format!("{} {}", attack.name, plan.dice.show())), span("hint", &about)]
}

fn aiming(fight: Fight, who: Actor, striking: Striking) -> View {
    let aim = fight.aim;
    let is_a_player = fight.seat(aim.peek().attacker).peek().fights_for(&*app().shelf.peek()) == Side::Party;
    let real_dice =
        Local::new(uses_real_dice() || aim.peek().real != Default::default() || (is_a_player && !*app().narrow.peek()));
    let toggle = move || {
        real_dice.set(!*real_dice.peek());
        aim.edit("", Aim::clear_real_dice);
        crate::browser::focus::focus_soon(".real-dice input".into());
    };
    let toggle = draw(move || button("Real dice", toggle).pressed(*real_dice.get()).into());

    group(views![
        block("panel-label at-whom", views![draw(move || heading(&at_whom(fight, &who.character.get())))]),
        block("roll-chips position", views![chips(fight, who)]),
        when(move || *real_dice.get(), move || real_dice_fields(fight, who, striking)),
        striking.foresight(),
        block("odds-line", views![odds(fight, who), actions(views![toggle, striking.roll_button()])]),
    ])
}

fn at_whom(fight: Fight, attacker: &Character) -> String {
    let (aim, table, exposures) = (fight.aim.get(), fight.table.get(), fight.exposures.get());
    let defense = aim.check.weapon(attacker).map_or("", |weapon| weapon.defense().label());
    let names: Vec<String> = aim.targets.iter().map(|&seat| table.name_of(seat, &*app().shelf.get())).collect();
    match aim.targets[..] {
        [] if aim.area => format!("Tap each target · {defense}"),
        [] => format!("Tap a target · {defense}"),
        [only] => {
            let figure = exposures.iter().find(|it| it.seat == only).map_or(0, |it| it.defense);
            format!("At {} · {defense} {figure}", names[0])
        }
        _ => format!("At {} · {defense}", listed(&names, 4)),
    }
}

/// The one target's sheet.
fn target(fight: Fight) -> Live<Option<Character>> {
    let only = fight.aim.map(|aim| aim.targets.first().copied().filter(|_| aim.targets.len() == 1));
    only.map(move |only| fight.table.get().seats.row((*only)?)?.woin(&*app().shelf.get()))
}

fn chips(fight: Fight, who: Actor) -> View {
    let (aim, character, more, target) = (fight.aim, who.character, Local::new(false), target(fight));
    let check = at!(aim.check);
    let chips = Chips { character: **character, check };

    let counted = draw(move || {
        let (character, check) = (character.get(), check.get());
        let luck = character.luck_to_spend() - aim.get().luck_on_damage.get();
        let traded = chips.counting("Trade", 1, check.most_traded(&character), |check| &mut check.traded);
        group(views![chips.counting("Luck", 1, luck, |check| &mut check.luck), traded])
    });
    let area = draw(move || {
        chip("Area", "", aim.get().area, button("", move || aim.edit("", |aim| aim.set_area(!aim.area)))).into()
    });
    let rare = move || {
        let counted = draw(move || {
            let (now, spare) =
                (aim.get().luck_on_damage.get(), character.get().luck_to_spend() - check.get().luck.get());
            let step = button("", move || {
                aim.edit("", |aim| aim.luck_on_damage = if now < spare { now + 1 } else { 0 }.into())
            });
            let theirs = Option::as_ref(&target.get()).map_or(0, Character::luck_to_spend);
            group(views![
                chip(
                    "Luck on damage",
                    &if now > 0 { signed(now) } else { String::new() },
                    now > 0,
                    step.repeats().disabled(spare + now <= 0)
                ),
                chips.counting("Target's Luck", -1, theirs, |check| &mut check.opposing_luck),
                chips.counting("Bonus", 1, 5, |check| &mut check.bonus),
                chips.counting("Complications", -1, 5, |check| &mut check.complications),
            ])
        });
        group(views![counted, chips.positions(false)])
    };
    group(views![
        chips.positions(true),
        counted,
        chips.situations(),
        area,
        draw(move || button("More…", move || more.set(!*more.peek())).expanded(*more.get()).into()),
        when(move || *more.get(), rare),
    ])
}

/// With any that have been traded for. Blank for none.
fn damage_dice(fight: Fight, who: Actor) -> Live<String> {
    fight.aim.map(move |aim| {
        let character = who.character.get();
        aim.damage_check(&character).plan(&character).map(|plan| plan.pool_in_words()).unwrap_or_default()
    })
}

fn odds(fight: Fight, who: Actor) -> View {
    let (aim, target) = (fight.aim, target(fight));
    let check = aim.map(|aim| (aim.check.clone(), aim.luck_on_damage.get() > 0));
    let damage =
        damage_dice(fight, who).map(|dice| if dice.is_empty() { String::new() } else { format!(". Damage {dice}") });
    let refusal = aim.map(move |aim| fight.table.get().plan_strike(aim, &*app().shelf.get()).err());
    draw(move || {
        let (character, (check, has_more_luck)) = (who.character.get(), &*check.get());
        if let Some(refusal) = &*refusal.get() {
            return block("grow", views![alert(&refusal.0)]);
        }
        let pool = check.plan(&character).map(|plan| plan.sources()).unwrap_or_default();
        let caution = check.caution(&character).map(|it| format!(", {it}")).unwrap_or_default();
        let prospect = Option::as_ref(&target.get()).and_then(|target| check.odds_against(&character, target).ok());
        let figures = prospect.map_or_else(nothing, |it| {
            let expected = format!(
                "{}{} damage expected",
                if *has_more_luck { "over " } else { "" },
                tenths(it.expected_damage())
            );
            let expected = block("hint", views![span("", &expected), span("roomy", " after SOAK")]);
            block("chance", views![span("figure", &it.to_hit.to_string()), span("", " to hit "), expected])
        });
        block("grow", views![figures, paragraph("hint sources", &format!("{pool}{caution}{}", damage.get()))])
    })
}

fn real_dice_fields(fight: Fight, who: Actor, striking: Striking) -> View {
    let (aim, target, go) = (fight.aim, target(fight), move || striking.enter());
    let most_sixes = aim.map(move |aim| {
        let blow = IncomingDamage {
            amount: aim.real.damage.clone(),
            ..aim.check.incoming_damage(&who.character.get()).unwrap_or_default()
        };
        let most =
            Option::as_ref(&target.get()).map_or(blow.number().unwrap_or(0) / 6, |it| blow.sixes_that_could_matter(it));
        (0, most)
    });
    let dice = damage_dice(fight, who);
    let sixes = move || stepper("Sixes in it", nothing(), at!(aim.real.sixes), most_sixes);
    block(
        "fields real-dice",
        views![
            text_field("Total rolled", at!(aim.real.total)).class("to-hit-total").number_pad().on_enter(go),
            switch(
                move || dice.cloned(),
                move |dice| text_field("Damage rolled", at!(aim.real.damage))
                    .placeholder(dice)
                    .number_pad()
                    .on_enter(go)
                    .into()
            ),
            switch_button("Three sixes", at!(aim.real.three_sixes)),
            when(move || most_sixes.get().1 > 0, sixes),
        ],
    )
}
