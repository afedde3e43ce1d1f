//! WOIN stat blocks, as people really paste them, and as Pipsheet writes them for a forum.

mod attributes;
mod header;
mod lists;
mod numbers;
mod page;
mod write;

pub use numbers::override_printed;
pub use write::write_stat_block;

use super::Item;
use crate::basics::{Refusal, refuse};
use crate::storage::{MAX_FIELD, MAX_ROWS};
use crate::woin::Character;
use page::Page;

pub fn read_stat_blocks(text: &str) -> Result<Vec<Item>, Refusal> {
    let whole = Page::new(text);
    let runs = attributes::find_runs(&whole);
    if runs.is_empty() {
        return refuse(
            "No attribute scores, such as STR 4 (2d6), were found. Import takes Pipsheet files and links, \
             WOIN stat blocks and Foundry VTT actors.",
        );
    } else if runs.len() > MAX_ROWS {
        return refuse("That is more than 500 stat blocks, the limit for a list.");
    }
    // Each block after the first starts at its name, and runs to the next one's.
    let mut starts = vec![0];
    starts.extend(runs.windows(2).map(|pair| header::locate(&whole, pair[0].end..pair[1].start).start));
    starts.push(whole.len());
    starts.windows(2).map(|bounds| read_block(whole.slice(bounds[0]..bounds[1]))).collect()
}

fn read_block(text: &str) -> Result<Item, Refusal> {
    if text.chars().count() > MAX_FIELD {
        return refuse("A stat block can hold at most 50,000 characters.");
    }
    let mut page = Page::new(text);
    let mut character = Character::new();
    let mut warnings = Vec::new();
    let run = attributes::find_runs(&page).into_iter().next().ok_or("No attribute scores were found.")?;
    let pool = header::read(&mut page, run.start, &mut character);
    attributes::read(&mut page, run, &mut character, &mut warnings);
    // Lists and prose go first, because they can hold the stats' words.
    lists::read_skills(&mut page, &mut character, &mut warnings);
    lists::read_exploits(&mut page, &mut character);
    let printed = numbers::read(&mut page, &mut character, pool);
    lists::read_attacks(&mut page, &mut character);
    lists::read_gear(&mut page, &mut character);
    let printed = override_printed(&mut character, &printed);

    let leftovers = page.leftovers();
    if !leftovers.is_empty() {
        character.notes = leftovers.join("\n");
        warnings.push(format!("Not understood, so put in the notes: {}", leftovers.join(" | ")));
    }
    Item::foreign(character, warnings, printed)
}
