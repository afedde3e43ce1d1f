use super::ladder::ladder;
use crate::lucky::{Attempt, Dice, Difficulty, ScaleRules, rank_letter};
use crate::ui::prelude::*;

/// The choice of dice.
pub fn scale_fields(label: &str, rules: Place<ScaleRules>) -> View {
    let die = move |(index, label): (usize, &str)| {
        let sides = rules.via(
            move |it| it.sides().get(index).map(i32::to_string).unwrap_or_default(),
            move |it, sides| it.set_mixed_die(index, sides.parse().ok()),
        );
        let options = move || {
            (index == 2)
                .then(|| (String::new(), "None".into()))
                .into_iter()
                .chain((2..=12).map(|sides| (sides.to_string(), format!("d{sides}"))))
                .collect()
        };
        select(label, sides, Live::new(options))
    };
    fields(views![
        choice_field(label, at!(rules.base)),
        choice_field("Curve", at!(rules.dice)),
        when(
            move || rules.get().dice == Dice::Mixed,
            move || group(each(["Red die", "Blue die", "Green die"].into_iter().enumerate(), die))
        ),
        checkbox("Upside down", at!(rules.upside_down)),
    ])
}

/// A scale with its live picture, and its rarer settings. `extra` goes among those.
pub fn scale_editor(label: &str, rules: Place<ScaleRules>, positive_negative: Live<bool>, extra: View) -> View {
    let picture = draw(move || {
        let rules = rules.get();
        group(views![ladder(&Attempt::plain(&rules, 0), None), pass_chart(&rules, *positive_negative.get())])
    });
    let line = rules.via(
        |it| it.pass_line.map(|line| line.get().to_string()).unwrap_or_default(),
        |it, line| it.pass_line = line.parse::<i32>().ok().map(Int::from),
    );
    let lines = rules.map(|rules| {
        let scale = rules.scale();
        let ranks = (0..=scale.last_rank())
            .map(|rank| (rank.to_string(), format!("{} ({})", rank_letter(rank), scale.cumulative(rank))));
        [(String::new(), "Nearest 50%".into())].into_iter().chain(ranks).collect()
    });
    let shift = move |&it: &Difficulty| {
        number_field(
            it.label(),
            rules.via(move |rules| rules.shift(it), move |rules, shift| rules.set_shift(it, shift)),
            -99,
            99,
        )
        .into()
    };
    let rare = views![fields(views![select("Pass line", line, lines), extra]), fields(each(Difficulty::ALL, shift))];
    stack(views![scale_fields(label, rules), picture, disclosure("Pass line and difficulties", false, rare)])
}

pub fn pass_chart(rules: &ScaleRules, positive_negative: bool) -> View {
    let columns = Difficulty::ALL.iter().map(|&it| format!("{} {}", it.label(), signed(rules.shift(it))));
    let name = |value: usize| if value == 0 { "None".into() } else { value.to_string() };
    let rows =
        rules.pass_chart(positive_negative).into_iter().enumerate().map(|(value, chances)| (name(value), chances));
    let columns: Vec<String> = ["Value".into()].into_iter().chain(columns).collect();
    chance_table(&format!("The chance to pass on {}", rules.name()), &columns, rows.collect())
}
