//! Taking a hit: the amount, its type, the sum, and a critical's condition.

use std::cell::Cell;

use rand::RngExt;

use super::{Actor, rider_chip};
use crate::sheet::{HitReactions, HitTaken, take_hit};
use crate::ui::forms::{DamageForm, Incoming, damage_form};
use crate::ui::prelude::*;
use crate::woin::{Critical, Damage, IncomingDamage, RiderOffer, Words};

/// What the dialog asks besides the amount.
#[derive(Clone, Default, PartialEq)]
struct Particulars {
    damage_type: String,
    second_type: String,
    /// Those that are switched on, of the words that matter to this character.
    words: Vec<String>,
    sixes: i32,
    luck: i32,
    on_the_mind: bool,
    critical: bool,
    condition: &'static str,
}

pub fn damage_button(actor: Actor) -> Button {
    button("Damage", move || {
        app().open_dialog(&format!("Damage to {}", actor.name()), move || later!(damage, actor: Actor))
    })
}

fn damage(actor: Actor) -> View {
    let (character, incoming, asked) =
        (actor.character, Local::new(Incoming::default()), Local::new(Particulars::default()));
    let hit = Live::new(move || {
        let (incoming, asked) = (incoming.get(), asked.get());
        let types = [&*asked.damage_type, &asked.second_type].join(" ").trim().into();
        let (amount, past_soak) = (incoming.amount.clone(), incoming.past_protection);
        let hit = IncomingDamage {
            amount,
            types,
            past_soak,
            on_the_mind: asked.on_the_mind,
            words: Words::of(&asked.words.iter().map(String::as_str).collect::<Vec<_>>()),
            luck: asked.luck,
            ..Default::default()
        };
        IncomingDamage { sixes: asked.sixes.min(hit.sixes_that_could_matter(&character.get())), ..hit }
    });
    let rolled = Local::new(None::<(IncomingDamage, Damage)>);
    let damage = hit.map(move |hit| match &*rolled.get() {
        Some((rolled_for, damage)) if rolled_for.rolls_the_same(&character.get(), hit) => {
            Some(damage.with_sixes_of(hit))
        }
        _ => hit.without_rolling(&character.get()).ok()?,
    });
    let to_roll = hit.map(move |hit| damage.get().is_none() && hit.without_rolling(&character.get()).is_ok());
    let was_rolled = damage.map(|damage| damage.as_ref().is_some_and(|it| !it.all_dice().dice.is_empty()));
    let reactions = Local::new(HitReactions::default());
    let working = damage.map(move |damage| {
        let (character, damage) = (character.get(), damage.as_ref()?);
        Some(reactions.get().answer(&character, &hit.get(), damage).explain(&character, damage))
    });
    let outcome = draw(move || match (&*damage.get(), &*working.get()) {
        (Some(damage), Some(taken)) => {
            let (character, dice) = (character.get(), damage.all_dice());
            let words =
                format!("{}: health {} → {}", actor.name(), character.health_left(), character.health_after(taken));
            group(views![if dice.dice.is_empty() { nothing() } else { rolled_dice(&dice) }, paragraph("lead", &words)])
        }
        _ => nothing(),
    });
    let critical = draw(move || {
        if !asked.get().critical || reactions.get().avoid(&character.get(), &hit.get()) {
            nothing()
        } else if hit.get().is_never_critical_on(&character.get()) {
            hint(&format!("{} is immune, so the critical inflicts nothing.", actor.name()))
        } else {
            critical_choices(Critical::of(&hit.get().types), *asked)
        }
    });
    let form = DamageForm {
        incoming,
        amount: |field| field.placeholder("7, or 2d6+3"),
        past_label: "Past SOAK",
        beside: types(actor, *asked),
        below: group(views![
            outcome,
            reaction_chips(actor, reactions, hit),
            what_dealt_it(actor, *asked),
            questions(actor, *asked, hit, was_rolled),
            critical
        ]),
        working,
        to_roll,
    };
    damage_form(form, move |_| {
        let hit = IncomingDamage::clone(&hit.peek());
        if let Some(damage) = &*damage.peek() {
            let asked = asked.peek();
            return take(actor, &hit, damage, asked.critical.then_some(asked.condition), &reactions.peek());
        }
        let roll = app().with_dice(|rng| Some(hit.roll(&character.peek(), rng)))?;
        app().report(roll.map(|damage| rolled.set(Some((hit, damage)))));
        None
    })
}

fn types(actor: Actor, asked: Place<Particulars>) -> View {
    let options = actor.character.map(|character| {
        let known = character.damage_types_to_offer().into_iter().map(|it| (it.clone(), it));
        [(String::new(), "None".into())].into_iter().chain(known).collect()
    });
    let has_one = move || !(asked.get().damage_type.is_empty() && asked.get().second_type.is_empty());
    group(views![
        select("Type", at!(asked.damage_type), options),
        when(has_one, move || select("And", at!(asked.second_type), options))
    ])
}

/// Nothing, for someone who has none that answers a hit.
fn reaction_chips(actor: Actor, reactions: Local<HitReactions>, hit: Live<IncomingDamage>) -> View {
    let offers = hit.map(move |hit| reactions.get().offers(&actor.character.get(), hit));
    let chip = move |offer: &RiderOffer| {
        let key = offer.key;
        let switch_it = move || {
            // Their dice are drawn once, so that tapping again rolls nothing afresh.
            let seed = Some(reactions.peek().seed).filter(|&seed| seed != 0);
            let seed = seed.unwrap_or_else(|| app().with_dice(|rng| rng.random()));
            reactions.update(|it| {
                it.seed = seed;
                it.switch(key);
            });
        };
        rider_chip(&offer.name, offer, button("", switch_it))
    };
    draw(move || {
        let offers = offers.get();
        let rules = each(offers.iter().filter(|it| it.is_taken), |it| prose("hint prose", &it.rule));
        if offers.is_empty() {
            nothing()
        } else {
            group(views![block("roll-chips", each(offers.iter(), chip)), group(rules)])
        }
    })
}

/// Nothing for most, whose protections go only by type.
fn what_dealt_it(actor: Actor, asked: Place<Particulars>) -> View {
    let words = actor.character.map(|character| character.attack_words_that_matter());
    let toggle = move |word: String| {
        let (label, is_on) = (word.clone(), asked.get().words.contains(&word));
        let switch_it = move || {
            asked.edit("", |asked| {
                asked.words.retain(|it| *it != word);
                asked.words.extend((!is_on).then(|| word.clone()));
            })
        };
        button(&label, switch_it).pressed(is_on).into()
    };
    draw(move || match words.get().to_vec() {
        words if words.is_empty() => nothing(),
        words => {
            group(views![hint("What dealt it? With none picked, only its type counts."), actions(each(words, toggle))])
        }
    })
}

fn questions(actor: Actor, asked: Place<Particulars>, hit: Live<IncomingDamage>, was_rolled: Live<bool>) -> View {
    let character = actor.character;
    let sixes = hit.map(move |hit| (0, hit.sixes_that_could_matter(&character.get())));
    // Luck is spent before the dice are seen.
    let luck = character
        .map(move |it| if *was_rolled.get() { (asked.get().luck, asked.get().luck) } else { (0, it.luck_to_spend()) });
    let rolls_luck = character.peek().house_rules.follow_reference;
    let wasted = "Luck takes nothing off a number. Type what was rolled without the absorbed dice, or type the dice, such as 3d6.";
    let how = if rolls_luck { "each is rolled and taken off" } else { "one whole die each, before it is rolled" };
    group(views![
        when(
            move || sixes.get().1 > 0,
            move || stepper("Sixes rolled", span("", "each deals 1 through any SOAK"), at!(asked.sixes), sixes)
        ),
        stepper("Luck to absorb", span("", how), at!(asked.luck), luck),
        when(move || hit.get().wastes_luck(&character.get()), move || paragraph("warning", wasted)),
        fields(views![
            checkbox("Critical hit", at!(asked.critical)),
            checkbox("Against mental defense", at!(asked.on_the_mind))
        ]),
    ])
}

fn critical_choices(critical: Critical, asked: Place<Particulars>) -> View {
    let choose = move |name: &'static str| asked.edit("", |asked| asked.condition = name);
    let option = |name| button(name, move || choose(name)).pressed(asked.get().condition == name).into();
    let (mut words, mut buttons) = (critical.in_words(), each(critical.choices(), option));
    if !buttons.is_empty() {
        words += " If you pick none, it is rolled.";
        buttons.push(
            button("Roll for it", move || choose(app().with_dice(|rng| critical.roll(rng)).unwrap_or_default())).into(),
        );
    }
    group(views![hint(&words), actions(buttons)])
}

fn take(
    actor: Actor,
    hit: &IncomingDamage,
    damage: &Damage,
    critical: Option<&str>,
    reactions: &HitReactions,
) -> Option<String> {
    let (name, outcome) = (actor.name(), Cell::default());
    let entry = actor.log(&format!("damage to {name}"), &|character, rng| {
        let HitTaken { entry, taken, told } = take_hit(character, hit, damage, critical, reactions, rng)?;
        outcome.set((taken, told));
        Ok(entry)
    })?;
    let (taken, told) = outcome.take();
    let mut sentences = vec![format!("{name}: {} damage, {taken} taken.", entry.total())];
    sentences.extend(told.iter().map(|it| format!("{it}.")));
    sentences.push(actor.reword(&entry.changes));
    Some(sentences.join(" ").trim().into())
}
