//! An actor of the `woinfoundry` system.

use serde_json::Value;

use super::Conversion;
use super::values::{ATTRIBUTES, as_label, attribute_named, decimal, leading_number, number, system, whole, words};
use crate::basics::{Choice, Decimal};
use crate::woin::{Attribute, Exploit, Kind, Power, Size, Stat, dice};

/// Where the actor keeps each stat. A 0 there was never filled in.
const PRINTED: [(&str, &str, Stat); 13] = [
    ("defense", "melee", Stat::MeleeDefense),
    ("defense", "ranged", Stat::RangedDefense),
    ("defense", "mental", Stat::MentalDefense),
    ("defense", "vital", Stat::VitalDefense),
    ("movement", "speed", Stat::Speed),
    ("movement", "climb", Stat::Climb),
    ("movement", "swim", Stat::Swim),
    ("movement", "jumpH", Stat::JumpHorizontal),
    ("movement", "jumpV", Stat::JumpVertical),
    ("movement", "highG", Stat::HighG),
    ("movement", "lowG", Stat::LowG),
    ("movement", "zeroG", Stat::ZeroG),
    ("details", "carry_increment", Stat::Carry),
];

/// What the system fills a new actor's details with.
const PLACEHOLDERS: [&str; 3] = ["mars", "Moisture Farmer", "0"];
const PLACEHOLDER_HEIGHT: &str = "120";

/// The field is labelled "With/Who", so it holds either a thing or what they do.
fn as_hook(text: &str) -> String {
    let text = text.strip_prefix("who ").or(text.strip_prefix("with ")).unwrap_or(text);
    let first = text.split(' ').next().unwrap_or_default().to_lowercase();
    let is_a_verb = (first.ends_with('s') && !first.ends_with("ss") && !first.ends_with("ous"))
        || first.ends_with("ed")
        || ["can", "cannot", "can't", "will", "won't", "never", "always", "once", "must"].contains(&first.as_str());
    if text.is_empty() || is_a_verb { text.into() } else { format!("has {text}") }
}

impl Conversion {
    pub(super) fn read_woinfoundry(&mut self, actor: &Value) {
        let (data, items) = (system(actor), actor["items"].as_array().map_or(&[][..], Vec::as_slice));
        self.sheet.kind = if actor["type"] == "character" { Kind::Player } else { Kind::Npc };
        self.read_scores(data);
        self.read_credits(&data["credits"]);
        self.read_details(&data["details"]);
        // A weapon goes by its skill, which can come after it.
        items.iter().filter(|item| item["type"] != "item").for_each(|item| self.read_item(item));
        self.read_equipment(items, &data["soak"]);
        self.read_initiative(&data["initiative"]);

        self.printed.extend(PRINTED.iter().map(|&(group, field, stat)| (stat, whole(&data[group][field]))));
        for (field, stat) in [("health", Stat::HealthMax), ("luck", Stat::LuckPool), ("power", Stat::PowerPoints)] {
            let most = whole(&data[field]["max"]);
            self.printed.push((stat, most));
            self.left.extend(number(&data[field]["value"]).filter(|_| most > 0).map(|left| (stat, left)));
        }
        self.printed.retain(|(_, value)| *value > 0);
    }

    fn read_scores(&mut self, data: &Value) {
        for (name, &attribute) in ATTRIBUTES.iter().zip(Attribute::ALL) {
            let score = self.score(attribute.label(), &data["attributes"][name]["value"]);
            self.sheet.set_score(attribute, score);
        }
        let powers = [("magic", Power::Mag), ("psionics", Power::Psi), ("chi", Power::Chi)];
        self.take_powers(&powers.map(|(name, power)| (power, &data["attributes"][name]["value"])));

        let (sheet, advancement) = (&mut self.sheet, &data["advancement"]);
        sheet.set_grade(number(&advancement["grade"]).unwrap_or(5));
        // A grade such as "_7" is how that system's users override the cap.
        if advancement["grade"].as_str().is_some_and(|grade| grade.starts_with('_')) {
            sheet.set_override(Stat::MaxDicePool, number(&advancement["dice_cap"]));
        }
        for (list, sign) in [("xp_gain", 1), ("xp_spent", -1)] {
            for entry in advancement[list].as_array().into_iter().flatten() {
                sheet.record_xp(&words(&entry["name"]), sign * whole(&entry["value"]));
            }
        }
    }

    /// The field is free text. Whatever is more than one sum goes in the notes too.
    fn read_credits(&mut self, credits: &Value) {
        let (money, text) = (decimal(credits).and_then(Decimal::new), words(credits));
        (self.sheet.money, self.sheet.currency) = (money.unwrap_or_default(), "credits".into());
        let unit = leading_number(&text).map(|(_, rest)| rest.trim().to_lowercase());
        let is_one_sum = money.is_some() && unit.is_some_and(|unit| ["", "cr", "credits"].contains(&unit.as_str()));
        self.unplaced.extend((!is_one_sum && !text.is_empty()).then(|| format!("Credits: {text}")));
    }

    /// A sheet has one supernatural attribute: the highest.
    pub(super) fn take_powers(&mut self, powers: &[(Power, &Value)]) {
        let mut scores: Vec<(i32, Power)> =
            powers.iter().map(|&(power, value)| (self.score(power.label(), value), power)).collect();
        scores.retain(|(score, _)| *score > 0);
        scores.sort_by_key(|&(score, _)| -score);
        if let Some((&(score, power), others)) = scores.split_first() {
            self.sheet.power = power;
            self.sheet.set_score(Attribute::Mag, score);
            self.unplaced.extend(others.iter().map(|(score, power)| format!("{} {score}", power.label())));
        }
    }

    fn read_details(&mut self, details: &Value) {
        for (field, value) in details.as_object().into_iter().flatten() {
            let (text, sheet) = (words(value), &mut self.sheet);
            let size = text.split_whitespace().find_map(Size::named).filter(|_| field == "size");
            match field.as_str() {
                _ if text.is_empty() || PLACEHOLDERS.contains(&text.as_str()) => {}
                "height" if text.trim_end_matches("cm").trim_end() == PLACEHOLDER_HEIGHT => {}
                // These start as a list of examples.
                "is" | "with" | "species" | "age" if text.contains('/') => {}
                "is" => sheet.career = text.trim_start_matches("a ").trim_start_matches("an ").into(),
                "with" => sheet.hook = as_hook(&text),
                "species" => sheet.heritage = text,
                "age" => match text.parse::<i32>() {
                    Ok(years) => sheet.years = years.into(),
                    Err(_) => sheet.age = text,
                },
                "traits" | "trait" if text.len() < 40 => sheet.personal_trait = text,
                "carry_increment" => {}
                _ if size.is_some() => sheet.size = size.unwrap_or_default(),
                _ => self.unplaced.push(format!("{}: {text}", as_label(field))),
            }
        }
    }

    fn read_item(&mut self, item: &Value) {
        let (name, data) = (words(&item["name"]), system(item));
        let text = words(&data["description"]);
        match item["type"].as_str().unwrap_or_default() {
            "exploit" => return self.sheet.exploits.push(Exploit { name, text, ..Exploit::default() }),
            "skill" => {
                let ranks = self.score(&name, &data["score"]);
                self.sheet.add_skill(&name, ranks);
            }
            other => self.unplaced.push(format!("{name} ({other})")),
        }
        self.unplaced.extend((!text.is_empty()).then(|| format!("{name}: {text}")));
    }

    /// Foundry rolls the attribute and the one skill that are picked for it, and not INT with tactics or reactions.
    fn read_initiative(&mut self, initiative: &Value) {
        let (sheet, skill, modifier) = (&mut self.sheet, words(&initiative["skill"]), whole(&initiative["mod"]));
        sheet.adjust_by("Foundry modifier", Stat::Initiative, modifier);
        let attribute = attribute_named(&initiative["attribute"]).unwrap_or(Attribute::Int);
        if attribute != Attribute::Int {
            let with = if skill.is_empty() { String::new() } else { format!(" and {skill}") };
            self.unplaced.push(format!("Initiative is rolled with {}{with}", sheet.attribute_label(attribute)));
        }
        let shown = match whole(&initiative["value"]) {
            0 if !skill.is_empty() || attribute != Attribute::Int => {
                let pool = sheet.attribute_dice(attribute) + dice(sheet.explain_ranks(&skill).value());
                pool.min(sheet.stat(Stat::MaxDicePool)) + modifier
            }
            shown => shown,
        };
        self.printed.push((Stat::Initiative, shown));
    }
}
