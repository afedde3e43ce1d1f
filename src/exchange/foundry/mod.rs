//! Actors exported from Foundry VTT: those of the `woinfoundry` system, and those of the Sandbox world.

mod actor;
mod equipment;
mod sandbox;
mod values;

use serde_json::Value;

use crate::basics::{Refusal, refuse};
use crate::exchange::item::Item;
use crate::exchange::stat_block::override_printed;
use crate::storage::{MAX_ROWS, parse_json};
use crate::woin::{Character, Stat};
use values::{has_too_many_tags, number, system, words};

pub const A_COMPENDIUM: &str = "That is a Foundry compendium pack, with one document on each line. \
    In Foundry, import the actor from the pack, choose Export Data, and bring that file here.";

pub fn is_actor(value: &Value) -> bool {
    value["type"].is_string() && value["name"].is_string() && system(value).is_object()
}

pub fn is_compendium(text: &str) -> bool {
    let is_document = |line: &str| parse_json(line).is_ok_and(|it| it["_id"].is_string() || is_actor(&it));
    text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).take(2).filter(|line| is_document(line)).count()
        == 2
}

/// An actor on its way to a sheet.
#[derive(Default)]
struct Conversion {
    sheet: Character,
    /// The numbers that Foundry shows.
    printed: Vec<(Stat, i32)>,
    /// What the sheet has no field for.
    unplaced: Vec<String>,
    warnings: Vec<String>,
    /// Health, Luck and power points that are left.
    left: Vec<(Stat, i32)>,
}

pub fn read_actor(actor: &Value) -> Result<Item, Refusal> {
    let attributes = &system(actor)["attributes"];
    let is_of_sandbox = number(&attributes["p_str"]["value"]).is_some();
    if actor["type"] == "spacecraft" {
        return refuse("That Foundry actor is a spacecraft. Pipsheet takes characters and NPCs.");
    } else if !is_of_sandbox && number(&attributes["strength"]["value"]).is_none() {
        return refuse(
            "That Foundry file has no WOIN attributes. Pipsheet reads actors of the woinfoundry system and of the Sandbox world.",
        );
    } else if [&actor["items"], &system(actor)["citems"]]
        .iter()
        .any(|list| list.as_array().is_some_and(|it| it.len() > MAX_ROWS))
    {
        return refuse("items: A list can hold at most 500 rows.");
    } else if has_too_many_tags(actor) {
        return refuse("A field of that Foundry actor has over 5,000 HTML tags, which is past the limit.");
    }

    let sheet =
        Character { name: words(&actor["name"]), notes: words(&system(actor)["biography"]), ..Character::new() };
    let mut conversion = Conversion { sheet, ..Conversion::default() };
    if is_of_sandbox {
        conversion.read_sandbox(system(actor))?
    } else {
        conversion.read_woinfoundry(actor)
    }
    conversion.finish()
}

impl Conversion {
    /// A score or a rank, with a warning if it is past the limit.
    fn score(&mut self, name: &str, value: &Value) -> i32 {
        let score = number(value).unwrap_or(0);
        if number(value).is_none() && !words(value).is_empty() {
            self.warnings.push(format!("{name} is “{:.40}”, which is not a number, so it is 0.", words(value)));
        } else if score > 999 {
            self.warnings.push(format!("{name} {score} is past the limit of 999, so it is 999."));
        }
        score.clamp(0, 999)
    }

    fn finish(self) -> Result<Item, Refusal> {
        let Self { mut sheet, printed, unplaced, mut warnings, left } = self;
        let overridden = override_printed(&mut sheet, &printed);
        for (stat, left) in left {
            let spent = sheet.stat(stat) - left;
            match stat {
                Stat::HealthMax => sheet.state.wounds = spent.into(),
                Stat::LuckPool => sheet.state.luck_spent = spent.into(),
                _ => sheet.state.power_spent = spent.into(),
            }
        }
        warnings.extend(
            unplaced.iter().map(|line| format!("Put in the notes: {}", line.chars().take(120).collect::<String>())),
        );
        sheet.notes = [sheet.notes, unplaced.join("\n")].join("\n\n").trim().into();
        Item::foreign(sheet, warnings, overridden)
    }
}
