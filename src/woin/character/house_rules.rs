use litemap::LiteMap;
use serde::{Deserialize, Serialize};

use crate::basics::{Choice, Int, as_object, choice};

choice! {
    /// Trivial is not among them, because it needs no roll.
    Benchmark {
        #[default]
        Easy = "easy" "Easy", Routine = "routine" "Routine", Challenging = "challenging" "Challenging",
        Difficult = "difficult" "Difficult", Demanding = "demanding" "Demanding", Strenuous = "strenuous" "Strenuous",
        Severe = "severe" "Severe", Herculean = "herculean" "Herculean", Superhuman = "superhuman" "Superhuman",
        Impossible = "impossible" "Impossible", Legendary = "legendary" "Legendary", Mythical = "mythical" "Mythical",
    }
}

impl Benchmark {
    pub fn printed(self) -> i32 {
        [7, 10, 13, 16, 21, 25, 29, 33, 38, 40, 42, 45][self as usize]
    }
}

/// What a group has changed. The default is the rules as written.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HouseRules {
    /// Defenses may pass 4 x the maximum dice pool.
    pub uncapped_defenses: bool,
    /// Two attack dice buy one damage die, as in older printings.
    pub trade_two_for_one: bool,
    /// Where the reference document differs from the quick reference, it is followed.
    pub follow_reference: bool,
    /// LUC adds to health, age adds to Luck, and good equipment needs no skill.
    pub cinematic: bool,
    /// An encounter gives the same XP at every grade.
    pub slow_xp: bool,
    #[serde(with = "as_object")]
    pub benchmarks: LiteMap<String, Int<1, 999>>,
}

/// Ends the label of a step that [`HouseRules::follow_reference`] adds.
pub(crate) const BY_THE_REFERENCE: &str = "by the reference document";

impl HouseRules {
    /// Such as "Difficult 16", for a total with no target. `None` beats only what needs no roll.
    pub(crate) fn beaten_by(&self, total: i32) -> Option<String> {
        let beaten = Benchmark::ALL.iter().filter(|&&it| self.target(it) <= total).max_by_key(|&&it| self.target(it));
        beaten.map(|&it| self.title(it))
    }

    pub(crate) fn title(&self, benchmark: Benchmark) -> String {
        let note = if self.target(benchmark) == benchmark.printed() { "" } else { " (house rule)" };
        format!("{} {}{note}", benchmark.label(), self.target(benchmark))
    }

    pub fn target(&self, benchmark: Benchmark) -> i32 {
        self.benchmarks.get(benchmark.key()).map_or(benchmark.printed(), |target| target.get())
    }

    pub fn set_target(&mut self, benchmark: Benchmark, target: i32) {
        if target == benchmark.printed() {
            self.benchmarks.remove(benchmark.key());
        } else {
            self.benchmarks.insert(benchmark.key().into(), target.into());
        }
    }

    /// Attack dice for each damage die.
    pub fn trade_cost(&self) -> i32 {
        if self.trade_two_for_one { 2 } else { 1 }
    }
}
