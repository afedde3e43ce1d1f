//! An attack's dice, and what it would do.

use super::rolling::Rolling;
use super::settling::Settling;
use crate::basics::listed;
use crate::dice::Roll;
use crate::lucky::Placing;
use crate::table::{AttackRoll, Combatants, PendingHit, ReactionOffer, WoinAttack};
use crate::ui::prelude::*;
use crate::ui::roller::colored_dice;
use crate::ui::woin::rule::rule_text;
use crate::ui::woin::{by_hand, chip, rider_chip};
use crate::woin::{NamedRule, TargetHit};

const NO_CONDITION: &str = "This critical has no condition, so it gives the attacker a Luck die.";

/// The attack that is on show.
pub fn result(rolling: Rolling) -> View {
    let (settling, featured) = (rolling.settling, rolling.featured);
    let each_roll =
        move || Option::as_ref(&featured.get()).map(|hit| (hit.id, hit.woin().map(|it| it.rolled.amount.clone())));
    // Built afresh for each roll, which is what sets its dice tumbling.
    switch(each_roll, move |_| {
        let Some(hit) = &*featured.peek() else { return nothing() };
        let dice = match &hit.roll {
            AttackRoll::Woin(attack) => settling.board.read(|at| woin_dice(attack, at)),
            AttackRoll::Lucky(attack) => group(each(&attack.placings, lucky_dice)),
        };
        let outcome = draw(move || {
            let apply = button("", move || rolling.apply_featured()).class("button primary apply");
            Option::as_ref(&featured.get()).map_or_else(nothing, |hit| outcome(settling, hit, apply))
        });
        block("result strike", views![dice, outcome])
    })
}

/// A line for each of these, with its choices and its Apply.
pub fn waiting_hits(settling: Settling, hits: Live<Vec<RowId>>) -> View {
    let board = settling.board;
    for_ids(hits, move |id| {
        let hit = board.table.map(move |table| table.pending.row(id).cloned());
        let line = draw(move || {
            let Some(hit) = &*hit.get() else { return nothing() };
            let attacker = board.read(|at| at.title(hit.attacker()));
            let title = if attacker.is_empty() {
                format!("{} still waits", hit.woin().map_or("A hit", |it| &it.rolled.action.title))
            } else {
                let other = hit.woin().map(|it| &it.rolled.action).filter(|it| it.against.is_none());
                format!("{attacker}’s {} still waits", other.map_or("hit", |it| &it.title))
            };
            group(views![span("name", &title), outcome(settling, hit, button("", move || settling.apply(id, None)))])
        });
        block("result waiting-hit", views![line])
    })
}

fn outcome(settling: Settling, hit: &PendingHit, apply: Button) -> View {
    let (id, (title, words)) = (hit.id, settling.board.read(|at| (hit.title(at), hit.in_words(at))));
    let lines = match &hit.roll {
        AttackRoll::Woin(attack) if hit.hit_seats().is_empty() => return answers_to_a_miss(settling, attack),
        AttackRoll::Woin(attack) => {
            let targets = settling.board.read(|at| attack.outcomes(at));
            let mut lines = each(&targets, |target| target_line(settling, id, attack, target, targets.len() > 1));
            lines.push(by_hand(&attack.rolled.action.by_hand));
            lines
        }
        AttackRoll::Lucky(attack) => {
            let noted = attack.placings.iter().rev().filter(|it| !it.note.is_empty());
            each(noted, |it| hint(&format!("{} {}", it.name, it.note)))
        }
    };
    let buttons = (!hit.hit_seats().is_empty()).then(|| {
        let drop = icon_button(Icon::Trash, &format!("Drop {title}"), move || settling.drop(id, &title)).quiet();
        let rules = hit.woin().map_or_else(nothing, |attack| rules_button(settling, attack));
        block(
            "actions unbroken settle",
            views![drop, rules, apply.content(views![span("", &format!("Apply {words}"))])],
        )
    });
    block("outcome-line", views![block("each-target", lines), buttons.unwrap_or_else(nothing)])
}

/// The rules of the conditions that are named beside Apply.
fn rules_button(settling: Settling, attack: &WoinAttack) -> View {
    let mut rules: Vec<NamedRule> = Vec::new();
    for rule in settling.board.read(|at| attack.outcomes(at)).iter().flat_map(TargetHit::rules) {
        rules.extend((!rules.contains(&rule)).then_some(rule));
    }
    if rules.is_empty() {
        return nothing();
    }
    let name = format!("The rule of {}", listed(&rules.iter().map(|it| it.name.clone()).collect::<Vec<_>>(), 3));
    let open = move || {
        let all = rules.clone();
        app().open_dialog("Conditions", move || {
            stack(each(&all, |it| group(views![subheading(&it.name), rule_text(&it.text)])))
        });
    };
    button("", open).class("rule").content(views![span("rule-name", "Rules")]).name(&name).into()
}

fn answers_to_a_miss(settling: Settling, attack: &WoinAttack) -> View {
    let attacker = attack.attacker;
    let offers = settling.board.read(|at| {
        attack.outcomes(at).iter().flat_map(|target| attack.reactions_to_offer(target.seat, at)).collect::<Vec<_>>()
    });
    let answer = |ReactionOffer { reaction, who, offer }| {
        rider_chip(
            &format!("{who}: {}", offer.name),
            &offer,
            button("", move || settling.answer_miss(reaction, attacker)),
        )
    };
    if offers.is_empty() { nothing() } else { block("roll-chips target-line", each(offers, answer)) }
}

fn target_line(
    settling: Settling,
    hit: RowId,
    attack: &WoinAttack,
    target: &TargetHit,
    is_one_of_several: bool,
) -> View {
    let mut words = target.steps_in_words();
    if is_one_of_several {
        let what = if target.is_hit() { target.in_words() } else { target.name.clone() };
        let verdict = target.verdict.label().to_lowercase();
        words.insert(0, format!("{} ({verdict} against {})", what.trim_start_matches("to "), target.defense));
    }
    let seat = target.seat;
    let offers =
        if target.is_hit() { settling.board.read(|at| attack.reactions_to_offer(seat, at)) } else { Vec::new() };
    let reactions = each(offers, |ReactionOffer { reaction, who, offer }| {
        let name = if reaction.seat == seat { offer.name.clone() } else { format!("{who}: {}", offer.name) };
        rider_chip(
            &name,
            &offer,
            button("", move || settling.amend(hit, &|attack, _| attack.toggle_reaction(seat, reaction))),
        )
    });
    block(
        "roll-chips target-line",
        views![span("hint grow", &words.join("; ")), choices(settling, hit, target), group(reactions)],
    )
}

/// A critical's condition, whatever else the hit does, and the target's Luck.
fn choices(settling: Settling, hit: RowId, target: &TargetHit) -> View {
    let seat = target.seat;
    let mut chips = each(target.critical.choices(), |condition| {
        let choose = move || settling.amend(hit, &|attack, _| attack.choose_condition(seat, condition));
        button(condition, choose).pressed(target.chosen == condition).into()
    });
    chips.extend(each(&target.consequences, |it| {
        let key = it.key.clone();
        let toggle = move || settling.amend(hit, &|attack, _| attack.toggle_consequence(seat, &key));
        chip(&it.label, &it.barred, it.wanted, button("", toggle)).into()
    }));
    if target.may_absorb > 0 {
        let spent = format!("{} of {} Luck", target.incoming.luck, target.may_absorb);
        let step = button("", move || settling.amend(hit, &|attack, at| attack.absorb(seat, at))).repeats();
        let absorb = chip("Absorb", &spent, target.incoming.luck > 0, step);
        chips.push(absorb.name(&format!("Absorb, {spent}: {}", target.name)).into());
    }
    group(chips)
}

fn woin_dice(attack: &WoinAttack, at: Combatants) -> View {
    let best =
        attack.outcomes(at).into_iter().max_by_key(|it| (it.is_hit(), it.verdict.is_critical())).unwrap_or_default();
    let class = match (best.verdict.is_critical(), best.is_hit()) {
        (true, _) => "verdict critical",
        (_, true) => "verdict",
        _ => "verdict bad",
    };
    let line = |id: &'static str, roll: Option<&Roll>, words: View| {
        let total = roll.map(|it| it.total.to_string()).unwrap_or_default();
        block("strike-line", views![stat_value("figure", id, &total), words, roll.map_or_else(nothing, rolled_dice)])
    };
    let what = if attack.rolled.heals { "healing" } else { or_else(&attack.rolled.action.damage_type, "damage") };
    let damage = |roll| line("damage-total", Some(roll), span("", what));
    let is_rolled = attack.rolled.action.against.is_some() || attack.rolled.to_hit.is_some();
    group(views![
        if is_rolled {
            line("roll-total", attack.rolled.to_hit.as_ref(), span(class, best.verdict.label()))
        } else {
            nothing()
        },
        attack.rolled.amount.as_ref().map_or_else(nothing, damage),
        hint(if attack.earns_luck(at) { NO_CONDITION } else { "" }),
    ])
}

fn lucky_dice(placing: &Placing) -> View {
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
