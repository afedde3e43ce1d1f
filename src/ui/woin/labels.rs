use crate::basics::Choice;
use crate::ui::state::{Query, Route};
use crate::woin::Stat;

pub fn short_label(stat: Stat) -> &'static str {
    match stat {
        Stat::MaxDicePool => "Max pool",
        Stat::MeleeDefense => "Melee",
        Stat::RangedDefense => "Ranged",
        Stat::MentalDefense => "Mental",
        Stat::VitalDefense => "Vital",
        Stat::Initiative => "Init.",
        Stat::Perception => "Percep.",
        Stat::JumpHorizontal => "Jump",
        Stat::JumpVertical => "Jump up",
        Stat::Carry => "Carry",
        Stat::MaxLift => "Max lift",
        Stat::Encumbrance => "Encumb.",
        Stat::HealthPool => "H. pool",
        Stat::PowerPoints => "Power",
        other => other.label(),
    }
}

pub fn unit(stat: Stat) -> &'static str {
    match stat {
        Stat::Speed => "sq",
        Stat::JumpHorizontal | Stat::JumpVertical => "ft",
        Stat::Carry | Stat::MaxLift => "lb",
        _ => "",
    }
}

pub fn route_to_entry(subject: crate::woin::pack::Subject, key: &str) -> Route {
    Route::Compendium(Query::default().with("kind", subject.key()).with("entry", key))
}
