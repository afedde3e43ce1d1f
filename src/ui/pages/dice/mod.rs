//! The roller and its odds with no sheet. Its address holds its state, so it can be bookmarked.

mod query;

use std::sync::Arc;

use leptos::prelude::Effect;

use crate::browser::{address, focus};
use crate::dice::{Distribution, Odds, Pool, Roll, Term, Typed, chances_to_reach, read_notation, read_target};
use crate::lucky::{Attempt, Difficulty};
use crate::sheet::LogEntry;
use crate::storage::{DICE_LOG, Setting};
use crate::ui::lucky::{ladder, scale_fields};
use crate::ui::prelude::*;
use crate::ui::roller::{Dock, earlier, result_card, uses_real_dice};
use crate::ui::woin::{benchmark_field, real_dice_fields};
use crate::woin::{Benchmark, HouseRules, Verdict};
use query::Query;

pub fn dice_page(text: String) -> View {
    let query = Local::new(Query::read(&text));
    let dock = Dock::new(DICE_LOG);
    let three_sixes = Local::new(false);
    Effect::new(move |first: Option<()>| {
        let route = Route::Dice(query.get().write());
        first.inspect(|()| address::rewrite(&route.href()));
        focus::set_title(&query.get().title());
    });
    let roll = move || roll(dock, &query.peek(), three_sixes);
    let again = move |entry: &LogEntry| {
        query.set(Query::read(&entry.query));
        dock.roll_again(&roll);
    };
    let dice = query.map(|query| match query.lucky {
        true => Some(query.scale.scale().dice_name()),
        false => query.pool().ok().map(|(pool, _)| pool.to_string()),
    });
    let is_lucky = move || query.get().lucky;
    let typed = move || match is_lucky() {
        true => views![text_field("Faces or total rolled", *dock.typed).on_enter(roll)],
        false => real_dice_fields(dock, three_sixes, roll, move || query.get().pool().ok().map(|(pool, _)| pool)),
    };
    let roller = views![
        tabs(
            &["Dice pool", "Lucky Number"],
            query.via(|query| query.lucky.into(), |query, tab| query.lucky = tab == 1)
        ),
        switch(is_lucky, move |&lucky| if lucky { scale_setup(*query) } else { pool_setup(*query, roll) }),
        switch(
            move || (is_lucky(), uses_real_dice()),
            move |&(_, real_dice)| if real_dice { block("dock-typed", typed()) } else { nothing() }
        ),
        block("actions roll-row", views![dock.roll_button(dice, Arc::new(roll)), setting_switch(Setting::RealDice)]),
        result_card(dock.log),
        earlier(dock, Arc::new(again)),
    ];
    let tables = switch(is_lucky, move |&lucky| if lucky { scale_tables(*query, dock) } else { pool_tables(*query) });
    block(
        "page",
        views![
            plain_header("Dice", "Any roll, with its exact odds.", Vec::new()),
            block("dice-page", views![block("card", roller), tables])
        ],
    )
}

fn roll(dock: Dock, query: &Query, three_sixes: Local<bool>) {
    let typed = dock.typed_result();
    let sixes = *three_sixes.peek();
    let make_entry = |rng: &mut crate::dice::Generator| -> Result<LogEntry, Refusal> {
        if query.lucky {
            let attempt = Attempt::plain(&query.scale, query.shift.get());
            return Ok(LogEntry::of_throw(
                &format!("{}, shift {}", attempt.name, signed(query.shift.get())),
                attempt.throw(&typed, rng)?,
                None,
            ));
        }
        let (pool, target) = query.pool()?;
        let roll = Roll::typed_or_rolled(Typed::read(&typed, sixes)?, &pool, rng)?;
        let (verdict, detail) =
            (Verdict::of_check(&roll, target), target.map(|target| format!("against {target}")).unwrap_or_default());
        Ok(LogEntry { detail, ..LogEntry::of_roll(&pool.to_string(), roll, verdict) })
    };
    let mut result = Ok(String::new());
    app().update(|library| {
        result = make_entry(library.rng()).map(|entry| {
            let words = entry.as_text();
            library.log_roll(dock.id, LogEntry { query: query.write(), ..entry });
            words
        });
    });
    app().report(result.map(|words| {
        app().announce(&words);
        dock.rolled();
        three_sixes.set(false);
    }));
}

fn pool_setup(query: Place<Query>, roll: impl Fn() + Copy + Send + Sync + 'static) -> View {
    let fault = draw(move || {
        let notation = &query.get().roll;
        let Err(error) = read_notation(notation) else { return nothing() };
        let part = |skip: usize, take: usize| notation.chars().skip(skip).take(take).collect::<String>();
        let from = error.place.saturating_sub(20);
        let pointed = views![
            span("", &part(from, error.place - from)),
            span("here", or_else(&part(error.place, 1), "\u{a0}")),
            span("", &part(error.place + 1, 20))
        ];
        group(views![decoration(block("code", pointed)), alert(&error.to_string())])
    });
    let target = query.via(
        |query| read_target(&query.target).ok().flatten(),
        |query, target| query.target = target.map(|it| it.to_string()).unwrap_or_default(),
    );
    let odds = draw(move || {
        let Ok((pool, target)) = query.get().pool() else { return nothing() };
        let odds = Odds::of(&pool, target);
        let more = pool.clone().with(Term::exploding(1, 6)).ok().zip(target).filter(|_| pool.is_all_d6());
        let more = more
            .map(|(pool, target)| format!("With one more exploding die: {}", chances_to_reach(&pool, &[target])[0]));
        let line = target.map_or_else(nothing, |_| chance_line(odds.success, "to succeed", odds.critical));
        group(views![line, chart(&odds), hint(&more.unwrap_or_default())])
    });
    stack(views![
        text_field("Dice", at!(query.roll)).on_enter(roll),
        fault,
        hint("Such as 5d6+2d6!+3, 2d10 or d6-1. A ! makes dice explode."),
        fields(views![
            benchmark_field(target, Live::new(HouseRules::default), true),
            text_field("Target", at!(query.target)).class("number").number_pad().on_enter(roll)
        ]),
        problem(move || read_target(&query.get().target).err().map(|refusal| refusal.0)),
        odds,
    ])
}

fn pool_tables(query: Place<Query>) -> View {
    let luck = Local::new(0);
    let benchmarks = draw(move || {
        let targets: Vec<i32> = Benchmark::ALL.iter().map(|benchmark| benchmark.printed()).collect();
        let names: Vec<String> = Benchmark::ALL.iter().map(|it| format!("{} {}", it.label(), it.printed())).collect();
        let columns: Vec<&str> = ["Pool"].into_iter().chain(names.iter().map(String::as_str)).collect();
        let row = |pool: Pool| {
            [pool.to_string()]
                .into_iter()
                .chain(chances_to_reach(&pool, &targets).iter().map(ToString::to_string))
                .collect()
        };
        data_table(
            "Chance of each benchmark",
            &columns,
            (1..=15).filter_map(|dice| Pool::d6(dice, *luck.get()).ok()).map(row).collect(),
            None,
        )
    });
    let shown = Local::new(false);
    let totals = draw(move || {
        let Some((pool, target)) = query.get().pool().ok().filter(|_| *shown.get()) else { return nothing() };
        let bars = Odds::of(&pool, target).bars;
        let totals = Distribution::below(&pool, bars.last().map_or(0, |bar| bar.from));
        data_table(
            "Chance of each total",
            &["Total", "Or more"],
            bars.iter().map(|bar| cells![bar.from, totals.at_least(bar.from)]).collect(),
            None,
        )
    });
    block(
        "card",
        views![
            benchmarks,
            stepper("Luck dice in the table", nothing(), *luck, range(0, 10)),
            actions(views![switch_button("Show the chart as a table", *shown)]),
            totals
        ],
    )
}

fn scale_setup(query: Place<Query>) -> View {
    let chance =
        draw(move || chance_line(query.get().scale.scale().pass_chance(query.get().shift.get()), "to pass", None));
    let shift = stepper("Shift", span("", "skill plus difficulty"), plain(at!(query.shift)), range(-99, 99));
    stack(views![scale_fields("Scale", at!(query.scale)), shift, chance])
}

fn scale_tables(query: Place<Query>, dock: Dock) -> View {
    block(
        "card",
        views![draw(move || {
            let (query, log) = (query.get(), dock.log.get());
            let attempt = Attempt::plain(&query.scale, query.shift.get());
            let columns: Vec<&str> = ["Value"].into_iter().chain(Difficulty::LABELS.iter().copied()).collect();
            let chance = |value: i32, difficulty: &Difficulty| {
                attempt.scale.pass_chance(value + query.scale.shift(*difficulty)).to_string()
            };
            let row = |value: i32| {
                [value.to_string()].into_iter().chain(Difficulty::ALL.iter().map(|it| chance(value, it))).collect()
            };
            let chances = data_table(
                "Chance of each difficulty",
                &columns,
                (0..=query.scale.base.highest_value(false)).map(row).collect(),
                None,
            );
            group(views![ladder(&attempt, log.first().and_then(|entry| entry.throw.as_ref())), chances])
        })],
    )
}
