use crate::ui::prelude::*;
use crate::woin::{Benchmark, HouseRules};

pub fn house_rule_fields(rules: Place<HouseRules>) -> View {
    let target = |&benchmark: &Benchmark| {
        let place =
            rules.via(move |rules| rules.target(benchmark), move |rules, target| rules.set_target(benchmark, target));
        number_field(benchmark.label(), place, 1, 999).into()
    };
    stack(views![
        checkbox("Defenses are at most 4 × the maximum dice pool", inverse(at!(rules.uncapped_defenses))),
        checkbox("Two attack dice buy one damage die, as in older printings", at!(rules.trade_two_for_one)),
        subheading("Benchmarks"),
        fields(each(Benchmark::ALL, target)),
    ])
}
