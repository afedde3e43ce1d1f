//! The roller and its odds with no sheet. Its address holds its state, so it can be bookmarked.

mod setup;

use std::sync::Arc;

use leptos::prelude::Effect;

use crate::browser::{address, focus};
use crate::dice::{
    Chance, Distribution, Odds, Pool, chance_with_one_more_exploding, chances_to_reach, read_notation, read_target,
};
use crate::lucky::{Attempt, Difficulty};
use crate::sheet::{LogEntry, Repeat};
use crate::storage::{DICE_LOG, Setting};
use crate::ui::lucky::{ladder, scale_fields};
use crate::ui::prelude::*;
use crate::ui::roller::{Dock, earlier, result_card, uses_real_dice};
use crate::ui::woin::{benchmark_field, real_dice_fields};
use crate::woin::{Benchmark, HouseRules};
use setup::Setup;

pub fn dice_page(query: Query) -> View {
    let setup = Local::new(Setup::of(&query));
    let dock = Dock::new(DICE_LOG);
    let three_sixes = Local::new(false);
    Effect::new(move |first: Option<()>| {
        let route = Route::Dice(setup.get().query());
        first.inspect(|()| address::rewrite(&route.href()));
        focus::set_title(&setup.get().title());
    });
    let roll = move || roll(dock, &setup.peek(), three_sixes);
    let again = move |entry: &LogEntry| {
        if let Some(Repeat::Query(query)) = &entry.again {
            setup.set(Setup::of(&Query::parse(query)));
        }
        dock.roll_again(&roll);
    };
    let dice = setup.map(|setup| match setup.lucky {
        true => Some(setup.scale.scale().dice_name()),
        false => setup.pool().ok().map(|(pool, _)| pool.to_string()),
    });
    let is_lucky = move || setup.get().lucky;
    let typed = move || match is_lucky() {
        true => views![text_field("Faces or total rolled", *dock.typed).on_enter(roll)],
        false => real_dice_fields(dock, three_sixes, roll, move || setup.get().pool().ok().map(|(pool, _)| pool)),
    };
    let roller = views![
        tabs(
            &["Dice pool", "Lucky Number"],
            setup.via(|setup| setup.lucky.into(), |setup, tab| setup.lucky = tab == 1)
        ),
        switch(is_lucky, move |&lucky| if lucky { scale_setup(*setup) } else { pool_setup(*setup, roll) }),
        switch(
            move || (is_lucky(), uses_real_dice()),
            move |&(_, real_dice)| if real_dice { block("dock-typed", typed()) } else { nothing() }
        ),
        block("actions roll-row", views![dock.roll_button(dice, Arc::new(roll)), setting_switch(Setting::RealDice)]),
        result_card(dock.log),
        earlier(dock, Arc::new(again)),
    ];
    let tables = switch(is_lucky, move |&lucky| if lucky { scale_tables(*setup, dock) } else { pool_tables(*setup) });
    block(
        "page",
        views![
            plain_header("Dice", "Any roll, with its exact odds.", Vec::new()),
            block("dice-page", views![block("card", roller), tables])
        ],
    )
}

fn roll(dock: Dock, setup: &Setup, three_sixes: Local<bool>) {
    let typed = dock.typed_result();
    let sixes = *three_sixes.peek();
    let mut result = Ok(String::new());
    app().update(|library| {
        result = setup.roll(&typed, sixes, library.rng()).map(|entry| {
            let words = entry.as_text();
            library.log_roll(dock.id, LogEntry { again: Some(Repeat::Query(setup.query().to_string())), ..entry });
            words
        });
    });
    app().report(result.map(|words| {
        app().announce(&words);
        dock.rolled();
        three_sixes.set(false);
    }));
}

fn pool_setup(setup: Place<Setup>, roll: impl Fn() + Copy + Send + Sync + 'static) -> View {
    let fault = draw(move || {
        let notation = &setup.get().roll;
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
    let target = setup.via(
        |setup| read_target(&setup.target).ok().flatten(),
        |setup, target| setup.target = target.map(|it| it.to_string()).unwrap_or_default(),
    );
    let odds = draw(move || {
        let Ok((pool, target)) = setup.get().pool() else { return nothing() };
        let odds = Odds::of(&pool, target);
        let more = target.and_then(|target| chance_with_one_more_exploding(&pool, target));
        let more = more.map(|chance| format!("With one more exploding die: {chance}"));
        let line = target.map_or_else(nothing, |_| chance_line(odds.success, "to succeed", odds.critical));
        group(views![line, chart(&odds), hint(&more.unwrap_or_default())])
    });
    stack(views![
        text_field("Dice", at!(setup.roll)).on_enter(roll),
        fault,
        hint("Such as 5d6+2d6!+3, 2d10 or d6-1. A ! makes dice explode."),
        fields(views![
            benchmark_field(target, Live::new(HouseRules::default), true),
            text_field("Target", at!(setup.target)).class("number").number_pad().on_enter(roll)
        ]),
        problem(move || read_target(&setup.get().target).err().map(|refusal| refusal.0)),
        odds,
    ])
}

fn pool_tables(setup: Place<Setup>) -> View {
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
        let Some((pool, target)) = setup.get().pool().ok().filter(|_| *shown.get()) else { return nothing() };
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

fn scale_setup(setup: Place<Setup>) -> View {
    let chance =
        draw(move || chance_line(setup.get().scale.scale().pass_chance(setup.get().shift.get()), "to pass", None));
    let shift = stepper("Shift", span("", "skill plus difficulty"), plain(at!(setup.shift)), range(-99, 99));
    stack(views![scale_fields("Scale", at!(setup.scale)), shift, chance])
}

fn scale_tables(setup: Place<Setup>, dock: Dock) -> View {
    block(
        "card",
        views![draw(move || {
            let (setup, log) = (setup.get(), dock.log.get());
            let attempt = Attempt::plain(&setup.scale, setup.shift.get());
            let columns: Vec<&str> = ["Value"].into_iter().chain(Difficulty::LABELS.iter().copied()).collect();
            let row = |(value, chances): (usize, &Vec<Chance>)| {
                [value.to_string()].into_iter().chain(chances.iter().map(Chance::to_string)).collect()
            };
            let rows = setup.scale.pass_chart(false).iter().enumerate().map(row).collect();
            let chances = data_table("Chance of each difficulty", &columns, rows, None);
            group(views![ladder(&attempt, log.first().and_then(|entry| entry.throw())), chances])
        })],
    )
}
