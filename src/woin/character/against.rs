//! Reading what a protection is against, as a stat block or a player words it.

use super::damage_types::{MATERIALS, plain_words};
use super::{Quality, listed_condition};
use crate::basics::Choice;

/// One thing that a protection can name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Threat {
    /// Any damage.
    Everything,
    Physical,
    Energy,
    /// Fists and claws too.
    Weapons,
    /// `melee`, `ranged`, `area` or `power`.
    Manner(&'static str),
    Material(&'static str),
    Quality(Quality),
    MentalAttacks,
    Criticals,
    Conditions,
    PhysicalConditions,
    MentalConditions,
    Condition(&'static str),
    /// A damage type, or any words that are none of the above.
    Named(String),
}

/// Such as "all physical damage not caused by cold iron": any of some threats, but for some others.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Against {
    pub any_of: Vec<Threat>,
    pub except: Vec<Threat>,
    pub only_below_half_health: bool,
    /// Each of its items names one thing, as in "fire, void damage".
    pub is_a_list: bool,
}

/// Phrases of several words, and how each is read.
const PHRASES: [(&str, &str); 10] = [
    ("physical damage and conditions", "physical and physical conditions"),
    ("mental effects", "mental and mental conditions"),
    ("physical conditions", "physicalconditions"),
    ("mental conditions", "mentalconditions"),
    ("less than half health", "halfhealth"),
    ("below half health", "halfhealth"),
    ("other than", "except"),
    ("nonmagical", "non magical"),
    // Unlike "non-magical", it holds until the damage is known to be a power's.
    ("mundane", "non power"),
    ("cold iron", "coldiron"),
];

const EXCEPT: [&str; 4] = ["except", "unless", "but", "not"];

const FILLER: &str = "a an are at based by caused do does effect effects for from hit hits is it made of quality that the \
    they those to when which while with";

impl Against {
    pub(crate) fn read(text: &str) -> Self {
        let mut text = format!(" {} ", plain_words(&text.replace([',', ';', '/', '&'], " and ")).join(" "));
        for (phrase, reading) in PHRASES {
            text = text.replace(&format!(" {phrase} "), &format!(" {reading} "));
        }
        let mut words: Vec<&str> = text.split_whitespace().collect();
        let mut against = Self { only_below_half_health: words.contains(&"halfhealth"), ..Self::default() };
        words.retain(|&word| word != "halfhealth" && FILLER.split(' ').all(|it| it != word));

        let (named, excepted) = words.split_at(words.iter().position(|it| EXCEPT.contains(it)).unwrap_or(words.len()));
        for item in items(named) {
            let (is_not, is): (Vec<_>, Vec<_>) = (0..item.len()).partition(|&at| at > 0 && item[at - 1] == "non");
            against.except.extend(is_not.into_iter().map(|at| threat(item[at])));
            against.any_of.extend(threats(is.into_iter().map(|at| item[at]).filter(|&word| word != "non")));
        }
        for item in items(excepted) {
            let threats = threats(item.iter().copied().filter(|word| !EXCEPT.contains(word)));
            against.except.extend(threats.into_iter().filter(|it| *it != Threat::Everything));
        }
        let is_one = |item: &[&str]| item.iter().filter(|word| threat(word) != Threat::Everything).count() <= 1;
        against.is_a_list = items(&words).all(is_one);
        if against.any_of.is_empty() && !against.except.is_empty() {
            against.any_of.push(Threat::Everything);
        }
        against
    }
}

fn items<'a>(words: &'a [&'a str]) -> impl Iterator<Item = &'a [&'a str]> {
    words.split(|word| matches!(*word, "and" | "or"))
}

/// Only the narrowest of an item's words count: "all ranged weapons" is ranged, and "all weapons" is weapons.
fn threats<'a>(words: impl Iterator<Item = &'a str>) -> Vec<Threat> {
    let breadth = |threat: &Threat| match threat {
        Threat::Everything => 2,
        Threat::Weapons | Threat::Conditions => 1,
        _ => 0,
    };
    let mut threats: Vec<Threat> = words.map(threat).collect();
    let narrowest = threats.iter().map(breadth).min();
    threats.retain(|it| Some(breadth(it)) == narrowest);
    threats.dedup();
    threats
}

fn threat(word: &str) -> Threat {
    match word {
        "everything" | "anything" | "all" | "any" | "attack" | "attacks" | "damage" => Threat::Everything,
        "physical" => Threat::Physical,
        "energy" => Threat::Energy,
        "weapon" | "weapons" => Threat::Weapons,
        "melee" => Threat::Manner("melee"),
        "ranged" => Threat::Manner("ranged"),
        "area" | "burst" | "explosives" | "explosions" => Threat::Manner("area"),
        "magic" | "magical" | "spells" | "powers" => Threat::Manner("power"),
        "mental" => Threat::MentalAttacks,
        "critical" | "criticals" | "crits" => Threat::Criticals,
        "condition" | "conditions" => Threat::Conditions,
        "physicalconditions" => Threat::PhysicalConditions,
        "mentalconditions" => Threat::MentalConditions,
        "fear" => Threat::Condition("Afraid"),
        "fatigue" => Threat::Condition("Fatigued"),
        "sleep" => Threat::Condition("Sleeping"),
        "coldiron" => Threat::Material("cold iron"),
        _ => (MATERIALS.into_iter().find(|it| *it == word).map(Threat::Material))
            .or_else(|| Quality::named(word).map(Threat::Quality))
            .or_else(|| listed_condition(word).map(|it| Threat::Condition(it.name)))
            .unwrap_or_else(|| Threat::Named(word.into())),
    }
}
