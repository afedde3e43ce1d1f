//! A whole paste, cut into blocks at each run of scores.

use super::block::ReadBlock;
use super::state::Reading;
use crate::basics::{Refusal, Saved, each_text, from_json, refuse};
use crate::exchange::item::Item;
use crate::exchange::stat_block::syntax::attributes::find_runs;
use crate::exchange::stat_block::syntax::header::{Among, locate};
use crate::exchange::stat_block::syntax::lines::is_of_figures;
use crate::exchange::stat_block::syntax::tables::without_tables;
use crate::exchange::stat_block::syntax::weapon_tables::without_weapon_tables;
use crate::exchange::stat_block::text::markup::{Quotations, plain_lines};
use crate::storage::{MAX_FIELD, MAX_ROWS};

/// In bytes. The publisher's whole bestiary is under a quarter of it.
const LONGEST_PASTE: usize = 2_000_000;

const NO_SCORES: &str = "No attribute scores, such as STR 4 (2d6), were found: a stat block needs four or more in a row. \
    Import takes Pipsheet files and links, \
    WOIN stat blocks and Foundry VTT actors.";

pub fn read_stat_blocks(pasted: &str) -> Result<Vec<Item>, Refusal> {
    if pasted.len() > LONGEST_PASTE {
        return refuse("That is over 2 MB of text, the limit for stat blocks. Paste it in parts.");
    }
    let mut quotations = Quotations::default();
    let text = without_weapon_tables(&without_tables(&plain_lines(pasted, &mut quotations))).join("\n");
    let runs = find_runs(&text);
    if runs.is_empty() {
        return refuse(NO_SCORES);
    } else if runs.len() > MAX_ROWS {
        return refuse("That is more than 500 stat blocks, the limit for a list.");
    }

    // Each block after the first starts at its name, and runs to the next one's.
    let above_the_first = text[..runs[0].start].lines().next_back();
    let layout = if above_the_first.is_some_and(is_of_figures) { Among::FiguresFirst } else { Among::ScoresFirst };
    let mut starts = vec![0];
    starts.extend(runs.windows(2).map(|pair| locate(&text, pair[0].end..pair[1].start, layout).start));
    starts.push(text.len());
    let blocks = starts.windows(2).zip(&runs);
    blocks
        .map(|(bounds, run)| {
            read_block(&text[bounds[0]..bounds[1]], run.start - bounds[0], runs.len() > 1, &quotations)
        })
        .collect()
}

fn read_block(text: &str, scores: usize, is_among_others: bool, quotations: &Quotations) -> Result<Item, Refusal> {
    if text.chars().count() > MAX_FIELD {
        return refuse("A stat block can hold at most 50,000 characters.");
    }
    let ReadBlock { sheet, mut warnings, overridden, mut pasted } =
        Reading::of(text, &locate(text, 0..scores, Among::Nothing), scores, is_among_others).finish();
    let mut json = sheet.to_json();
    each_text(&mut json, &mut |text| *text = quotations.put_back(text));
    warnings.iter_mut().for_each(|text| *text = quotations.put_back(text));
    pasted.each_text(&|text| *text = quotations.put_back(text));
    warnings.extend(pasted.warning());
    Ok(Item { pasted, ..Item::foreign(from_json(&json)?, warnings, overridden)? })
}
