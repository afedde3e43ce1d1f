//! What the player says that an unread piece is. They can change their mind, so each meaning can be taken back.

use super::reading::Reading;
use super::syntax::attack_figures::AttackFigures;
use super::syntax::exploits::title_and_text;
use super::syntax::figures::first_number;
use super::text::tokens::{DASHES, DIVIDERS, dice, number, starts};
use crate::basics::{Row, RowId, or_else};
use crate::exchange::item::Item;
use crate::exchange::pasted::{Meaning, Unread};
use crate::storage::Body;
use crate::woin::pack::Content;
use crate::woin::{Character, Exploit, Weapon};

/// A longer line with no title of its own is named by its start.
const MOST_WORDS_OF_A_NAME: usize = 4;

impl Item {
    /// `at` is the piece's position among the unread ones.
    pub fn give_meaning(&mut self, at: usize, meaning: Meaning) {
        let warning = self.pasted.warning();
        let (Body::Woin(sheet), Some(unread)) = (&mut self.record.body, self.pasted.unread.get_mut(at)) else { return };
        if unread.meaning == Some(meaning) {
            return;
        }
        take_back(sheet, unread);
        unread.meaning = Some(meaning);
        give(sheet, unread, meaning);
        self.warnings.retain(|it| Some(it) != warning.as_ref());
        self.warnings.extend(self.pasted.warning());
    }

    pub(crate) fn link_meaning(&mut self, at: usize, content: &Content) {
        let (Body::Woin(sheet), Some(unread)) = (&mut self.record.body, self.pasted.unread.get(at)) else { return };
        let weapon = sheet.weapons.iter().position(|it| it.id == unread.row);
        let exploit = sheet.exploits.iter().position(|it| it.id == unread.row);
        match (unread.meaning, weapon, exploit) {
            (Some(Meaning::Attack), Some(at), _) => _ = content.link_weapon(sheet, at),
            (Some(Meaning::Exploit), _, Some(at)) => _ = content.link_exploit(sheet, at),
            _ => return,
        }
        self.name_new_rows();
    }
}

fn take_back(sheet: &mut Character, unread: &Unread) {
    match unread.meaning {
        Some(Meaning::Attack) => sheet.weapons.retain(|it| it.id != unread.row),
        Some(Meaning::Exploit) => sheet.exploits.retain(|it| it.id != unread.row),
        Some(Meaning::Figure(stat)) => sheet.set_override(stat, unread.replaced),
        Some(Meaning::Note | Meaning::Nothing) | None => {}
    }
    let mut lines: Vec<&str> = sheet.notes.lines().collect();
    if let Some(at) = lines.iter().rposition(|line| *line == unread.note).filter(|_| unread.is_in_the_notes()) {
        lines.remove(at);
        sheet.notes = lines.join("\n");
    }
}

fn give(sheet: &mut Character, unread: &mut Unread, meaning: Meaning) {
    match meaning {
        Meaning::Attack => {
            unread.row = id_for(&sheet.weapons, unread.row);
            sheet.weapons.push(Weapon { id: unread.row, ..as_an_attack(&unread.text) });
        }
        Meaning::Exploit => {
            unread.row = id_for(&sheet.exploits, unread.row);
            sheet.exploits.push(Exploit { id: unread.row, ..as_an_exploit(&unread.text) });
        }
        Meaning::Figure(stat) => {
            let mut digits = unread.text.trim_start_matches(|it: char| !it.is_ascii_digit());
            unread.replaced = sheet.overrides.get(&stat).map(|it| it.get());
            sheet.set_override(stat, dice(&mut digits).or_else(|| number(&mut digits)).or(unread.replaced));
        }
        Meaning::Note if sheet.notes.is_empty() => sheet.notes.clone_from(&unread.note),
        Meaning::Note => sheet.notes = format!("{}\n{}", sheet.notes, unread.note),
        Meaning::Nothing => {}
    }
}

/// Past the piece's earlier one too, so that a form that is open does not take the new row for the old.
fn id_for(rows: &[impl Row], earlier: RowId) -> RowId {
    rows.iter().map(Row::id).fold(earlier, RowId::max).saturating_add(1)
}

fn name_in(text: &str) -> String {
    let is_an_end = |it: char| DIVIDERS.contains(&it) || ":([.".contains(it);
    let name = text[..first_number(text).unwrap_or(text.len())].split(is_an_end).next().unwrap_or_default();
    let words = name.split_whitespace().take_while(|word| !word.starts_with(DASHES));
    words.take(MOST_WORDS_OF_A_NAME).collect::<Vec<_>>().join(" ")
}

/// Its figures are picked out from among whatever words.
fn as_an_attack(text: &str) -> Weapon {
    let (mut figures, mut end) = (AttackFigures::default(), 0);
    for at in starts(text).filter(|&at| !text[..at].ends_with(char::is_alphanumeric)) {
        let mut rest = &text[at..];
        if at >= end && figures.read_figure(&mut rest, false) {
            end = text.len() - rest.len();
        }
    }
    Reading::default().weapon(or_else(&name_in(text), "Attack"), None, figures)
}

fn as_an_exploit(line: &str) -> Exploit {
    let name = name_in(line);
    let rest = if name == line { "" } else { line };
    let (name, text) = title_and_text(line, true).unwrap_or((or_else(&name, "Exploit"), rest));
    Exploit { name: name.into(), text: text.into(), ..Exploit::default() }
}
