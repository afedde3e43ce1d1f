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
        checkbox("Follow the reference document where it differs", at!(rules.follow_reference)),
        hint(
            "Size changes vital defense and carrying; a tower shield is +3 in melee; leadership serves mental defense; carry adds to lift; good armor soaks more; Luck that absorbs damage is rolled."
        ),
        checkbox("Cinematic mode", at!(rules.cinematic)),
        hint("LUC adds to health; adults have one more Luck die and the old two; good equipment needs no skill."),
        checkbox("The slow track: an encounter gives 2, 5, 10 or 15 XP at any grade", at!(rules.slow_xp)),
        subheading("Benchmarks"),
        fields(each(Benchmark::ALL, target)),
    ])
}
