//! An actor of the Sandbox world, which keeps every value under `attributes.p_*`.

use serde_json::Value;

use super::Conversion;
use super::values::{as_label, number, words};
use crate::basics::{Choice, Refusal, refuse, same_name};
use crate::storage::MAX_ROWS;
use crate::woin::{Attribute, Kind, Power, Protection, ProtectionKind, Size, Stat};

/// Each without its `p_`, or an NPC's `p_npc_`.
const STATS: [(&str, Stat); 14] = [
    ("max_health", Stat::HealthMax),
    ("melee_defense", Stat::MeleeDefense),
    ("ranged_defense", Stat::RangedDefense),
    ("mental_defense", Stat::MentalDefense),
    ("vital_defense", Stat::VitalDefense),
    ("speed", Stat::Speed),
    ("climb", Stat::Climb),
    ("swim", Stat::Swim),
    ("jump_horiz", Stat::JumpHorizontal),
    ("jump_vert", Stat::JumpVertical),
    ("initiative", Stat::Initiative),
    ("perception", Stat::Perception),
    ("carry", Stat::Carry),
    ("mdp", Stat::MaxDicePool),
];

impl Conversion {
    pub(super) fn read_sandbox(&mut self, data: &Value) -> Result<(), Refusal> {
        let fields = data["attributes"].as_object().into_iter().flatten();
        let fields: Vec<_> = fields.filter_map(|(name, it)| Some((name.strip_prefix("p_")?, &it["value"]))).collect();
        if fields.iter().filter(|(_, value)| !is_blank(value)).count() > MAX_ROWS {
            return refuse("attributes: A list can hold at most 500 rows.");
        }
        let is_npc = fields.iter().any(|(name, value)| name.starts_with("npc_") && !is_blank(value));
        self.sheet.kind = if is_npc { Kind::Npc } else { Kind::Player };

        let mut powers = Vec::new();
        for (field, value) in fields {
            let name = field.strip_prefix("npc_").unwrap_or(field);
            match Power::named(name) {
                Some(power) => powers.push((power, value)),
                None => self.read_sandbox_field(name, value, name != field),
            }
        }
        self.take_powers(&powers);
        if let Some((_, pool)) = self.printed.extract_if(.., |(stat, _)| *stat == Stat::MaxDicePool).last() {
            (pool != self.sheet.stat(Stat::MaxDicePool))
                .then(|| self.sheet.set_override(Stat::MaxDicePool, Some(pool)));
        }

        for name in data["citems"].as_array().into_iter().flatten().map(|item| words(&item["name"])) {
            let is_a_skill = self.sheet.skills.iter().any(|skill| same_name(&skill.name, &name));
            match Size::named(&name) {
                Some(size) => self.sheet.size = size,
                None => self.unplaced.extend((!is_a_skill && !name.is_empty()).then_some(name)),
            }
        }
        Ok(())
    }

    fn read_sandbox_field(&mut self, name: &str, value: &Value, is_for_npcs: bool) {
        let stat = STATS.iter().find(|(known, _)| *known == name).map(|(_, stat)| *stat);
        match (Attribute::named(name), stat.zip(number(value)), name.strip_prefix("skill_")) {
            (Some(attribute), ..) => {
                let score = self.score(attribute.label(), value);
                self.sheet.set_score(attribute, score);
            }
            _ if name == "health" => self.left.extend(number(value).map(|left| (Stat::HealthMax, left))),
            _ if is_blank(value) => {}
            // An NPC's own field outranks the one that is worked out for players.
            (_, Some((stat, figure)), _) if is_for_npcs || self.printed.iter().all(|(known, _)| *known != stat) => {
                self.printed.retain(|(known, _)| *known != stat);
                self.printed.push((stat, figure));
            }
            (_, Some(_), _) => {}
            (.., Some(skill)) => {
                let ranks = self.score(skill, value);
                self.sheet.add_skill(&skill.replace('_', " "), ranks);
            }
            _ if name == "soak" => {
                let amount = number(value).unwrap_or(0).into();
                self.sheet.protections.push(Protection {
                    kind: ProtectionKind::Natural,
                    amount,
                    ..Protection::default()
                });
            }
            _ if name == "grade" => self.sheet.set_grade(number(value).unwrap_or(5)),
            _ => self.unplaced.push(format!(
                "{}: {}",
                as_label(name),
                if *value == true { "yes".into() } else { words(value) }
            )),
        }
    }
}

fn is_blank(value: &Value) -> bool {
    *value != true && matches!(words(value).as_str(), "" | "0")
}
