//! One combatant's row in the turn order.

use super::combatant;
use crate::dice::Chance;
use crate::table::{Aim, Combatant, HitChance, Side, Standing};
use crate::ui::lucky::{self, Player};
use crate::ui::pages::table::board::Board;
use crate::ui::prelude::*;
use crate::ui::woin::rule::open_rule;
use crate::ui::woin::{Actor, damage_button};
use crate::woin::{Character, NamedRule, Stat};

/// All that a row shows of its combatant.
#[derive(Clone, Default, PartialEq)]
struct Glance {
    name: String,
    side: Side,
    standing: Standing,
    is_out: bool,
    /// Such as "Dying" and "Out".
    marks: Vec<String>,
    /// Their conditions and their effects.
    afflictions: Vec<NamedRule>,
    /// The four defenses and SOAK.
    guard: Vec<i32>,
    /// In their place, for a Lucky Number fighter.
    lucky_guard: String,
    /// What is left, and the most.
    health: Option<(i32, i32)>,
}

/// What the rows show of the turn and of the attack that is being aimed.
#[derive(Clone, Default, PartialEq)]
pub struct Spotlight {
    acting: Vec<RowId>,
    shown: Option<RowId>,
    targets: Vec<RowId>,
    chances: Vec<HitChance>,
}

impl Spotlight {
    pub fn of(board: Board) -> Live<Self> {
        let spotlight = move || Self {
            acting: board.acting.cloned(),
            shown: *board.shown.get(),
            targets: board.aim.get().iter().flat_map(Aim::targets).copied().collect(),
            chances: board.chances.cloned(),
        };
        Live::new(spotlight).relayed()
    }
}

impl Glance {
    fn of(seat: Combatant) -> Self {
        let woin = seat.woin();
        let standing = seat.standing();
        let marks = [seat.standing_in_words(), if seat.sitting_out { "Out" } else { "" }.into()];
        let figures =
            |it: &Character| Stat::DEFENSES.into_iter().chain([Stat::Soak]).map(|stat| it.stat(stat)).collect();
        let lucky = seat.lucky();
        let track = lucky.and_then(|(it, game)| {
            game.health().map(|track| (it.level(track), it.starting_level(track).max(it.level(track))))
        });
        Self {
            name: seat.title(),
            side: seat.side,
            standing,
            is_out: seat.sitting_out,
            marks: marks.into_iter().filter(|it| !it.is_empty()).collect(),
            afflictions: woin.filter(|_| !standing.is_finished()).map(NamedRule::of_all_that_is_on).unwrap_or_default(),
            guard: woin.map(figures).unwrap_or_default(),
            lucky_guard: lucky
                .filter(|_| !standing.is_finished())
                .map(|(it, game)| it.guard_in_words(game))
                .unwrap_or_default(),
            health: woin.map(|it| (it.health_left(), it.stat(Stat::HealthMax))).or(track),
        }
    }
}

pub fn row(board: Board, id: RowId, held: Local<Option<Vec<RowId>>>, spotlight: Live<Spotlight>) -> View {
    let (seat, who, player) = (board.seat(id), board.who(id), board.player(id));
    // Through the seat's own records, so that a change to another sheet works nothing out again here.
    let records = seat.map(|seat| app().shelf.get().only_for(seat));
    let glance = Live::new(move || Glance::of(Combatant::of(&seat.get(), &*records.get()))).relayed();
    let name = glance.map(|it| it.name.clone());

    let number = seat.via(|seat| seat.initiative.get(), |seat, number| seat.initiative.type_in(number));
    let initiative = switch(
        move || name.cloned(),
        move |name| {
            optional_number_field(&format!("Initiative of {name}"), number, 0, 9999)
                .hide_label()
                .placeholder("–")
                .on_enter(move || held.set(None))
                .into()
        },
    );
    let more = draw(move || {
        icon_button(Icon::More, &format!("More for {}", name.get()), move || combatant::open(board, id, who, player))
            .quiet()
            .into()
    });

    let is_acting = spotlight.map(move |it| it.acting.contains(&id));
    let class = Live::new(move || {
        let (glance, spotlight) = (glance.get(), spotlight.get());
        let is_target = spotlight.targets.contains(&id);
        let is_apart = glance.is_out || glance.standing.is_finished();
        let signs = [(is_apart, " apart"), (is_target, " target"), (spotlight.shown == Some(id), " shown")];
        signs.into_iter().filter(|(holds, _)| *holds).fold("combatant".to_owned(), |all, (_, class)| all + class)
    });
    view! {
        <div class=move || class.cloned() role="group" aria-label=move || name.cloned()
            aria-current=move || is_acting.get().then_some("true")>
            {initiative} {face(board, id, glance, spotlight)} {gauge(who, player, glance)} {more}
        </div>
    }
    .erase()
}

/// With an attack picked it takes them as the target. Otherwise it shows their own attacks.
fn face(board: Board, id: RowId, glance: Live<Glance>, spotlight: Live<Spotlight>) -> View {
    let chance = spotlight.map(move |it| it.chances.iter().find(|it| it.seat == id).copied());
    let is_target = spotlight.map(move |it| it.targets.contains(&id));
    let tap = move || match *chance.peek() {
        Some(_) => board.change_aim(|aim| aim.tap(id)),
        None => board.look_at(id),
    };
    draw(move || {
        let glance = glance.get();
        let (sign, side) = match glance.side {
            Side::Party => ("side party", "party"),
            Side::Ally => ("side ally", "ally"),
            Side::Foe => ("side foe", "foe"),
        };
        let mut title =
            views![decoration(span(sign, "")), seat_name(&glance.name), span("unseen", &format!(", {side}, "))];
        title.extend(each(&glance.marks, |mark| span("mark", mark)));
        title.extend(each(&glance.afflictions, |rule| affliction(rule, chance)));
        let words = block("words", views![block("title", title), guard(&glance)]);

        let face =
            button("", tap).class("seat-face").content(views![words, chance.get().map_or_else(nothing, chance_to_hit)]);
        if chance.get().is_some() { face.pressed(*is_target.get()) } else { face }.into()
    })
}

/// It opens its rule, unless the row is being picked as a target. The row's More has the same for the keyboard.
fn affliction(rule: &NamedRule, chance: Live<Option<HitChance>>) -> View {
    let opened = rule.clone();
    let tap = move |event: leptos::ev::MouseEvent| {
        if chance.peek().is_none() {
            event.stop_propagation();
            open_rule(&opened.name, &opened.text);
        }
    };
    view! { <span class="mark" on:click=tap>{phrase(&rule.name)}</span> }.erase()
}

/// A long name is cut short before a copy's number, which is all that tells it from the others.
fn seat_name(name: &str) -> View {
    let (stem, number) = name.split_at(name.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end().len());
    block("name seat-name", views![span("stem", stem), span("", number)])
}

fn guard(glance: &Glance) -> View {
    let (false, [defenses @ .., soak]) = (glance.standing.is_finished(), &glance.guard[..]) else {
        return if glance.lucky_guard.is_empty() {
            nothing()
        } else {
            block("hint guard-line", views![span("", &glance.lucky_guard)])
        };
    };
    let defense = |(stat, value): (Stat, &i32)| {
        group(views![
            span("unseen", &format!(" {} ", stat.label())),
            stat_value("defense", stat.key(), &value.to_string())
        ])
    };
    let mut figures = each(Stat::DEFENSES.into_iter().zip(defenses), defense);
    figures.extend(views![span("soak", " SOAK "), stat_value("", Stat::Soak.key(), &soak.to_string())]);
    block("hint guard-line", figures)
}

fn chance_to_hit(chance: HitChance) -> View {
    if chance.defense == 0 && chance.to_hit == Chance::ALWAYS {
        return nothing();
    }
    let figure = stat_value("chance-figure", "to-hit", &chance.to_hit.to_string());
    block(
        "to-hit",
        views![span("unseen", " "), figure, span("hint", if chance.immune { " but immune" } else { " to hit" })],
    )
}

/// Their health, which a tap takes damage off.
fn gauge(who: Actor, player: Player, glance: Live<Glance>) -> View {
    let health = glance.map(|it| it.health);
    let figures = draw(move || {
        let Some((left, most)) = *health.get() else { return nothing() };
        let line = views![
            stat_value("name", "health", &left.to_string()),
            span("unit", " / "),
            stat_value("unit", "health-max", &most.to_string())
        ];
        group(views![
            span("unseen", "Health"),
            block("value", line),
            meter(if left * 2 > most { "meter hale" } else { "meter" }, left, most)
        ])
    });
    let damage = switch(
        move || (glance.get().guard.is_empty(), health.get().is_some()),
        move |&kind| match kind {
            (false, _) => damage_button(who).into(),
            (true, true) => lucky::damage_button(player),
            _ => nothing(),
        },
    );
    block("seat-health", views![figures, damage])
}
