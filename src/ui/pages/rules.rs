//! Both games' tables and our rulings, drawn from the data that the rules themselves use.

use crate::lucky::{self, Base, Dice, Difficulty, Graded, ScaleRules, defaulting_chart};
use crate::table::TaskKind;
use crate::ui::lucky::scale_table;
use crate::ui::prelude::*;
use crate::woin::{
    self, ArmorKind, Attribute, Benchmark, Countdown, LuckUse, Quality, SKILL_LEVELS, ShieldKind, Size, Speed, Stat,
};

pub fn rules_page() -> View {
    let tab = remembered("tab", 0);
    let content = switch(move || *tab.get(), |&tab| if tab == 0 { woin_rules() } else { lucky_rules() });
    let header =
        plain_header("Rules", "The tables that Pipsheet uses, and its rulings where the books are silent.", Vec::new());
    block("page", views![header, block("card slim", views![tabs(&["WOIN", "Lucky Number"], *tab)]), content])
}

fn table(caption: &str, columns: &[&str], rows: &mut dyn Iterator<Item = Vec<String>>) -> View {
    block("card", views![data_table(caption, columns, rows.collect(), None)])
}

fn rulings(rulings: &[(&str, &str)], credit: &str) -> View {
    card(
        "Our rulings",
        views![
            block(
                "rulings",
                each(rulings, |(topic, ruling)| block("", views![subheading(topic), paragraph("", ruling)]))
            ),
            hint(credit)
        ],
    )
}

/// The run of numbers from 1 to 200 that give this result, such as "6–9".
fn span_giving(result: i32, rule: fn(i32) -> i32) -> String {
    let mut giving = (1..200).filter(|&number| rule(number) == result);
    let first = giving.next().unwrap_or(0);
    giving.next_back().map_or(first.to_string(), |last| format!("{first}–{last}"))
}

fn woin_rules() -> View {
    let d6 = |dice: i32| format!("{dice}d6");
    let new_human = woin::Character::new();
    let tables = views![
        table(
            "Scores and ranks as dice",
            &["Score", "Dice"],
            &mut (1..=15).map(|dice| cells![span_giving(dice, woin::dice), d6(dice)])
        ),
        table(
            "Maximum dice pool",
            &["Grade", "Dice"],
            &mut (1..=13).map(|dice| cells![span_giving(dice, woin::grade_pool), d6(dice)])
        ),
        table(
            "Benchmarks",
            &["Benchmark", "Target"],
            &mut [cells!["Trivial", "no roll"]]
                .into_iter()
                .chain(Benchmark::ALL.iter().map(|it| cells![it.label(), it.printed()]))
        ),
        table("Static defense", &["Pool", "Score"], &mut (1..=13).map(|dice| cells![d6(dice), woin::average(dice)])),
        table(
            "Attributes (4 is average, 12 the human top)",
            &["Attribute", "A new human"],
            &mut Attribute::ALL.iter().map(|&it| cells![it.label(), new_human.score(it)])
        ),
        table(
            "Skill levels",
            &["Level", "Ranks", "Dice"],
            &mut SKILL_LEVELS.iter().map(|(ranks, name)| cells![name, ranks, d6(woin::dice(*ranks))])
        ),
        table(
            "Size",
            &["Size", "Defense", "Unarmed"],
            &mut Size::ALL.iter().map(|it| cells![it.label(), signed(it.defense()), d6(it.unarmed_dice())])
        ),
        table(
            "Shields",
            &["Shield", "Defense"],
            &mut ShieldKind::ALL[1..].iter().map(|it| cells![it.label(), signed(it.defense())])
        ),
        table(
            "Armor",
            &["Armor", "Defense"],
            &mut ArmorKind::ALL[1..].iter().map(|it| cells![it.label(), signed(it.defense())])
        ),
        table(
            "Equipment quality",
            &["Quality", "Dice"],
            &mut Quality::ALL.iter().map(|it| cells![it.label(), signed(it.dice())])
        ),
        table(
            "Countdowns",
            &["Speed", "Removes", "Turns for 4d6"],
            &mut Speed::ALL.iter().map(|&it| cells![
                it.label(),
                it.removed_faces(),
                tenths(Countdown::new("", 4, it).mean_turns())
            ])
        ),
        table(
            "Other kinds of check",
            &["Kind", "Rule"],
            &mut TaskKind::ALL.iter().map(|it| cells![it.label(), it.summary()])
        ),
        card(
            "One Luck die can",
            each(["Add an exploding die to a check or to damage"].iter().chain(LuckUse::LABELS), |words| paragraph(
                "", words
            ))
        ),
    ];
    let formulas = table(
        "Derived stats",
        &["Stat", "Formula", "Skills that count"],
        &mut Stat::ALL.iter().map(|it| cells![it.label(), it.rule(), it.skills().join(", ")]),
    );
    group(views![block("masonry", tables), block("wordy", views![formulas]), rulings(woin::RULINGS, woin::CREDIT)])
}

fn lucky_rules() -> View {
    let bases = Base::ALL;
    let by_scale = |caption: &str, first: &str, rows: &mut dyn Iterator<Item = Vec<String>>| {
        table(caption, &[&[first], Base::LABELS].concat(), rows)
    };
    let row = |name: &str, cell: &dyn Fn(Base) -> String| {
        [name.to_owned()].into_iter().chain(bases.iter().map(|&base| cell(base))).collect::<Vec<_>>()
    };
    let scales = [Dice::Two, Dice::Bell]
        .into_iter()
        .flat_map(|dice| bases.iter().map(move |base| ScaleRules { dice, ..base.rules() }));
    let mut tables = each(scales, |rules| block("card", views![scale_table(&rules)]));
    let values = [
        row("Highest value", &|base| base.highest_value(false).to_string()),
        row("Highest, positive/negative", &|base| base.highest_value(true).to_string()),
        row("Highest at the start, static", &|base| base.highest_starting_value(false).to_string()),
        row("Highest at the start, growth", &|base| base.highest_starting_value(true).to_string()),
    ];
    let word = |value: i32, base: Base| {
        base.words()
            .get(value as usize - 1)
            .map(|word| format!("{word} {}", signed(base.shift_from_average(value))))
            .unwrap_or_default()
    };
    let mark = |rank: i32, base: Base| {
        Graded::Printed.marks(base).get(rank as usize).map_or("", |grade| grade.label()).to_owned()
    };
    let mut chart = defaulting_chart()
        .into_iter()
        .map(|row| row.iter().rev().map(|rank| rank.map(String::from).unwrap_or_default()).collect());
    tables.extend([
        by_scale(
            "Difficulties",
            "Shift",
            &mut Difficulty::ALL.iter().map(|&it| row(it.label(), &|base| signed(base.printed_shift(it)))),
        ),
        by_scale("Values", "Limit", &mut values.into_iter()),
        by_scale(
            "Positive/negative variant",
            "Value",
            &mut (1..=8).map(|value| row(&value.to_string(), &|base| word(value, base))),
        ),
        by_scale(
            "Graded damage, as printed",
            "Rank",
            &mut (0..4).map(|rank| row(&lucky::rank_letter(rank).to_string(), &|base| mark(rank, base))),
        ),
        table("Defaulting chart, for reference", &Base::LABELS.iter().rev().copied().collect::<Vec<_>>(), &mut chart),
        table(
            "Kinds of challenge",
            &["Kind", "Rule"],
            &mut lucky::ChallengeKind::ALL.iter().map(|it| cells![it.label(), it.summary()]),
        ),
    ]);
    let how = "Roll, and find the total's rank: A is nearest the median. Your value moves it toward A, and the difficulty moves it away. It passes if it ends on the pass line or better.";
    group(views![
        paragraph("lead", how),
        block("masonry", tables),
        rulings(&[&lucky::RULINGS[..], &lucky::FIGHT_RULINGS].concat(), lucky::CREDIT)
    ])
}
