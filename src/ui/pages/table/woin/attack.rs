//! Aiming an attack: the weapon, the target, the position and the odds.

use super::action_list::action_list;
use crate::basics::listed;
use crate::table::{Aim, WoinAim};
use crate::ui::pages::table::board::Board;
use crate::ui::pages::table::hits::Rolling;
use crate::ui::prelude::*;
use crate::ui::woin::{Actor, Chips, chip, rider_chip, turn_pips};
use crate::woin::{Basis, Character, Check};

#[derive(Clone, Copy)]
struct Attacker {
    board: Board,
    rolling: Rolling,
    who: Actor,
    aim: Place<WoinAim>,
}

pub fn attack(rolling: Rolling, seat: RowId, who: Actor, real_dice: Live<bool>) -> View {
    let board = rolling.settling.board;
    let aim = board.aim.via(
        move |aim| {
            if let Some(Aim::Woin(aim)) = aim { aim.clone() } else { WoinAim { attacker: seat, ..WoinAim::default() } }
        },
        |old, aim| *old = Some(Aim::Woin(aim)),
    );
    let attacker = Attacker { board, rolling, who, aim };
    let is_armed = board.aim.map(Option::is_some);
    let has_a_label = move || !*app().narrow.get() && who.character.get().dying().is_none();
    group(views![
        when(has_a_label, move || block("panel-label with-pips", views![heading("Actions"), turn_pips(who)])),
        action_list(rolling, who, aim, real_dice),
        when(move || *is_armed.get(), move || attacker.aiming(real_dice)),
    ])
}

impl Attacker {
    fn aiming(self, real_dice: Live<bool>) -> View {
        let (aim, board) = (self.aim, self.board);
        let is_rolled = aim.map(|aim| aim.check.basis != Basis::Use);
        // A chip reads the check as it is aimed, since the target decides which of them apply.
        let check = aim.via(
            move |aim| board.read(|at| aim.aimed(at)).unwrap_or_else(|_| aim.check.clone()),
            move |aim, new: Check| board.peek(|at| aim.amend(at, &|check| *check = new.at_nobody())),
        );
        let chips = Chips { character: **self.who.character, check };
        let waste = aim.map(move |aim| board.read(|at| aim.waste_in_words(at)));
        let buttons = actions(views![self.board.real_dice_button(real_dice), self.roll_button()]);
        group(views![
            block("panel-label at-whom", views![draw(move || heading(&self.at_whom()))]),
            block(
                "roll-chips position moves",
                views![self.reactions(), chips.more_points(), chips.riders(), chips.maneuvers()]
            ),
            when(move || *is_rolled.get(), move || block("roll-chips position", views![self.chips(chips)])),
            block("remarks", views![chips.remarks()]),
            draw(move || paragraph("warning", waste.get().as_deref().unwrap_or_default())),
            when(move || *real_dice.get(), move || self.real_dice_fields()),
            self.foresight(),
            block("odds-line", views![self.odds(), buttons]),
        ])
    }

    fn at_whom(self) -> String {
        let aim = self.aim.get();
        let defense = self.board.read(|at| aim.defense_in_words(at));
        let against = defense.as_ref().map(|defense| format!(" · {defense}")).unwrap_or_default();
        let names: Vec<String> = self.board.read(|at| aim.targets.iter().map(|&seat| at.title(seat)).collect());
        match aim.targets[..] {
            [] if aim.area => format!("Tap each target{against}"),
            [] => format!("Tap a target{against}"),
            [_] if defense.is_some() => {
                let figure = self.board.read(|at| aim.aimed(at)).ok().and_then(|it| it.target).map_or(0, Int::get);
                format!("At {}{against} {figure}", names[0])
            }
            _ => format!("{} {}{against}", if defense.is_some() { "At" } else { "On" }, listed(&names, 4)),
        }
    }

    /// What the one target can do before the roll.
    fn reactions(self) -> View {
        let (aim, board) = (self.aim, self.board);
        let offers = aim.map(move |aim| board.read(|at| aim.reactions_to_offer(at)));
        draw(move || {
            group(each(offers.get().iter(), |it| {
                let key = it.offer.key;
                let take = button("", move || aim.edit("", |aim| aim.switch_reaction(key)));
                rider_chip(&format!("{}: {}", it.who, it.offer.name), &it.offer, take)
            }))
        })
    }

    /// The one target's sheet.
    fn target(self) -> Live<Option<Character>> {
        let targets = self.aim.map(|aim| WoinAim { targets: aim.targets.clone(), ..WoinAim::default() });
        targets.map(move |aim| self.board.read(|at| aim.only_target(at).cloned()))
    }

    fn chips(self, chips: Chips) -> View {
        let (aim, character, more, target) = (self.aim, self.who.character, Local::new(false), self.target());
        let check = chips.check;
        let spare_luck = aim.map(move |aim| aim.luck_to_spare(&character.get()));

        let counted = draw(move || {
            let (check, spare) = (check.get(), *spare_luck.get());
            let traded = chips.counting("Trade", 1, check.most_traded(&character.get()), |check| &mut check.traded);
            group(views![chips.counting("Luck", 1, check.luck.get() + spare, |check| &mut check.luck), traded])
        });
        let area = draw(move || {
            let (is_area, is_by_choice) = (aim.get().area, aim.get().check.using.as_area);
            let switch = button("", move || aim.edit("", |aim| self.board.peek(|at| aim.switch_area(at))));
            chip("Area", "", is_area, switch.disabled(is_area && !is_by_choice)).into()
        });
        let rare = move || {
            let counted = draw(move || {
                let (now, spare) = (aim.get().luck_on_damage.get(), *spare_luck.get());
                let step = move || aim.edit("", |aim| aim.luck_on_damage = if spare > 0 { now + 1 } else { 0 }.into());
                let step = button("", step).repeats().disabled(spare <= 0 && now == 0);
                let theirs = Option::as_ref(&target.get()).map_or(0, Character::luck_to_spend);
                group(views![
                    chip("Luck on damage", &if now > 0 { signed(now) } else { String::new() }, now > 0, step),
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
    fn damage_dice(self) -> Live<String> {
        self.aim.map(move |aim| {
            self.board.read(|at| aim.damage_plan(at)).map(|plan| plan.pool_in_words()).unwrap_or_default()
        })
    }

    fn odds(self) -> View {
        let (aim, target) = (self.aim, self.target());
        let check =
            aim.map(move |aim| (self.board.read(|at| aim.aimed(at)).unwrap_or_default(), aim.luck_on_damage.get() > 0));
        let dice = self.damage_dice();
        let refusal = aim.map(move |aim| self.board.read(|at| aim.plan(at).err()));
        draw(move || {
            let (character, (check, has_more_luck)) = (self.who.character.get(), &*check.get());
            if let Some(refusal) = &*refusal.get() {
                // After a roll that has worked, it is only about rolling again.
                return block("grow", views![if check.rolled { hint(&refusal.0) } else { alert(&refusal.0) }]);
            }
            if check.basis == Basis::Use {
                let does = check.chosen(&character).map(|chosen| check.does_in_words(&chosen)).unwrap_or_default();
                return block("grow", views![hint(&does)]);
            }
            let pool = check.plan(&character).map(|plan| plan.sources()).unwrap_or_default();
            let caution = check.caution(&character).map(|it| format!(", {it}")).unwrap_or_default();
            let odds = Option::as_ref(&target.get()).and_then(|target| check.odds_as_aimed(&character, target).ok());
            let chosen = check.chosen(&character).ok();
            let (is_attack, deals_damage) = chosen.map_or((true, false), |it| (it.is_attack(), it.deals_damage()));
            let damage = match dice.get().as_str() {
                "" => String::new(),
                dice => format!(". {} {dice}", if deals_damage { "Damage" } else { "Heals" }),
            };
            let figures = odds.map_or_else(nothing, |it| {
                let over = if *has_more_luck { "over " } else { "" };
                let expected = format!("{over}{} damage expected", tenths(it.expected_damage()));
                let expected = block("hint", views![span("", &expected), span("roomy", " after SOAK")]);
                let expected = if deals_damage { expected } else { nothing() };
                block(
                    "chance",
                    views![
                        span("figure", &it.to_hit.to_string()),
                        span("", if is_attack { " to hit " } else { " to work " }),
                        expected
                    ],
                )
            });
            block("grow", views![figures, paragraph("hint sources", &format!("{pool}{caution}{damage}"))])
        })
    }

    fn real_dice_fields(self) -> View {
        let (aim, dice, go) = (self.aim, self.damage_dice(), move || self.rolling.enter());
        let most_sixes = aim.map(move |aim| (0, self.board.read(|at| aim.most_sixes(at))));
        let is_rolled = aim.map(|aim| aim.check.basis != Basis::Use);
        let heals = aim.map(move |aim| aim.check.chosen(&self.who.character.get()).is_ok_and(|it| !it.deals_damage()));
        let damage = move |&(ref dice, heals): &(String, bool)| {
            if dice.is_empty() {
                return nothing();
            }
            text_field(if heals { "Healing rolled" } else { "Damage rolled" }, at!(aim.real.damage))
                .placeholder(dice)
                .number_pad()
                .on_enter(go)
                .into()
        };
        let total = move || {
            text_field("Total rolled", at!(aim.real.total)).class("to-hit-total").number_pad().on_enter(go).into()
        };
        let sixes = move || stepper("Sixes in it", nothing(), at!(aim.real.sixes), most_sixes);
        block(
            "fields real-dice",
            views![
                when(move || *is_rolled.get(), total),
                switch(move || (dice.cloned(), *heals.get()), damage),
                when(move || *is_rolled.get(), move || switch_button("Three sixes", at!(aim.real.three_sixes))),
                when(move || most_sixes.get().1 > 0, sixes),
            ],
        )
    }

    /// How typed damage comes to what its Apply says.
    fn foresight(self) -> View {
        let steps = self.rolling.foreseen.map(move |attack| {
            let [only] = &self.board.read(|at| attack.as_ref().map(|it| it.outcomes(at)))?[..] else { return None };
            Some(only.steps_in_words().join("; "))
        });
        draw(move || hint(steps.get().as_deref().unwrap_or_default()))
    }

    fn roll_button(self) -> View {
        let Self { board, rolling, .. } = self;
        draw(move || {
            let (aim, has_a_hit) = (self.aim.get(), rolling.has_a_hit());
            let pool = board.read(|at| {
                aim.plan(at).map(|plan| if plan.basis == Basis::Use { aim.damage_plan(at) } else { Some(plan) })
            });
            let pool = pool.map(|plan| plan.map(|plan| plan.pool_in_words()).unwrap_or_default());
            let is_ready = pool.is_ok() && !aim.targets.is_empty() && !has_a_hit;
            let pool = pool.unwrap_or_default();
            let label = match (&*rolling.foreseen.get(), aim.real.total.trim(), aim.real.damage.trim()) {
                (Some(attack), ..) => format!("Apply {}", board.read(|at| attack.in_words(at))),
                _ if *rolling.is_finishing.get() => format!("Roll {pool} again"),
                (None, "", "") if pool.is_empty() && aim.check.basis == Basis::Use => "Use".into(),
                (None, "", "") => format!("Roll {pool}{}", if has_a_hit { " again" } else { "" }),
                (None, "", damage) => format!("Record {damage} damage"),
                (None, total, _) => format!("Record {total}"),
            };
            let class = if is_ready { "button primary strike-roll" } else { "button strike-roll" };
            button(&label, move || rolling.roll()).class(class).into()
        })
    }
}
