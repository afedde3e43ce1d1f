//! The bestiary's creatures, written as people type them and read back.

mod layout;
mod writing;

use pipsheet::basics::Choice;
use pipsheet::exchange::{Fate, Item, Piece, read_text};
use pipsheet::woin::{Attribute, Character, Stat};
use proptest::prelude::*;
use proptest::sample::Index;

use super::sheet_of;
use crate::building::CONTENT;
use crate::support::*;
use layout::{Names, any_layout};
use writing::{Fact, Written, write};

fn creature(index: Index) -> &'static Character {
    let all: Vec<_> = CONTENT.creatures().collect();
    &index.get(&all).sheet
}

fn facts_of(sheet: &Character) -> Vec<Fact> {
    let mut facts = vec![Fact::Name(sheet.name.to_lowercase()), Fact::Size(sheet.size.label())];
    facts.extend(Attribute::ALL.iter().map(|&it| Fact::Score(it, sheet.score(it))));
    facts.extend(Stat::ALL.iter().map(|&it| Fact::Stat(it, sheet.stat(it))));
    facts.extend(sheet.skills.iter().map(|it| Fact::Skill(it.name.to_lowercase(), it.ranks.get())));
    facts.extend(sheet.weapons.iter().map(|it| Fact::of_attack(sheet, it)));
    facts
}

/// Whether the line that holds these words is shown as not understood.
fn is_reported(item: &Item, words: &str) -> bool {
    let is_unread = |pieces: &&Vec<Piece>| pieces.iter().any(|it| matches!(it.fate, Fate::Unread(_)));
    let mut lines = item.pasted.lines.iter().filter(is_unread);
    lines.any(|pieces| pieces.iter().map(|it| it.text.as_str()).collect::<String>().contains(words))
}

fn read(text: &str) -> Result<Item, TestCaseError> {
    let mut items = read_text(text).map_err(|refusal| TestCaseError::fail(format!("{refusal}\n{text}")))?.items;
    prop_assert_eq!(items.len(), 1, "\n{}", text);
    Ok(items.remove(0))
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn each_field_is_right_or_reported(index in any::<Index>(), layout in any_layout()) {
        let Written { text, facts } = write(creature(index), &layout);
        let item = read(&text)?;
        let (sheet, told) = (sheet_of(&item), format!("\n{text}\n{:#?}", item.warnings));
        let found = facts_of(sheet);

        for (fact, words) in &facts {
            prop_assert!(found.contains(fact) || is_reported(&item, words), "{fact:?} is not in {found:?}{told}");
        }
        for fact in found.iter().filter(|it| matches!(it, Fact::Skill(..) | Fact::Attack { .. })) {
            prop_assert!(facts.iter().any(|(written, _)| written == fact), "{fact:?} was not written{told}");
        }
        prop_assert!(sheet.exploits.is_empty() && sheet.gear.is_empty(), "{:?}{told}", sheet.exploits);
        let warns_of = |words: &str| item.warnings.iter().any(|it| it.contains(words));
        // So that reporting everything does not pass.
        if layout.names != Names::Private {
            prop_assert!(item.pasted.unread.is_empty(), "{told}");
            prop_assert_eq!(warns_of("flat bonus"), !layout.flat_bonus.is_empty(), "{}", told);
        }
        prop_assert_eq!(warns_of("Only dice"), !layout.score.contains("{score}"), "{}", told);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    /// A number that could be any other without a trace has been dropped.
    #[test]
    fn every_number_counts(index in any::<Index>(), layout in any_layout(), which in any::<Index>()) {
        let text = write(creature(index), &layout).text;
        let is_a_last_digit = |&at: &usize| {
            let bytes = text.as_bytes();
            bytes[at].is_ascii_digit() && !bytes.get(at + 1).is_some_and(u8::is_ascii_digit) && !text[..at].ends_with(['d', 'D'])
        };
        let at = *which.get(&(0..text.len()).filter(is_a_last_digit).collect::<Vec<_>>());
        let changed = format!("{}{}{}", &text[..at], if &text[at..=at] == "7" { 8 } else { 7 }, &text[at + 1..]);
        let (before, after) = (read(&text)?, read(&changed)?);
        prop_assert!(before.record != after.record || before.warnings != after.warnings, "\n{text}\n\n{changed}");
    }

    #[test]
    fn a_stray_figure_anywhere_is_reported(
        index in any::<Index>(),
        layout in any_layout(),
        which in any::<Index>(),
        stray in prop::sample::select(&[", 917", " (917)", "; 91d6", " | 917", "\n917 lost", "\nLost: 917 of them today", "\nLost – 91d6 – or so"][..]),
    ) {
        let text = write(creature(index), &layout).text;
        let ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).chain([text.len()]).collect();
        // Above the scores, a line of its own would be the name.
        let at = *which.get(&ends[layout.header.lines().count() + if layout.between == "\n" { 3 } else { 0 }..]);
        let text = format!("{}{stray}{}", &text[..at], &text[at..]);
        let items = read_text(&text).unwrap().items;
        let is_told = |item: &Item| item.pasted.unread.iter().any(|it| it.text.contains("91")) || item.warnings.iter().any(|it| it.contains("91"));
        // After an attack that had no damage, that is what the dice are.
        let is_damage = stray.starts_with(';') && sheet_of(&items[0]).weapons.iter().any(|it| it.damage_dice.get() == 91);
        prop_assert!(items.iter().any(is_told) || is_damage, "\n{text}\n{:?}", facts_of(sheet_of(&items[0])));
    }
}
