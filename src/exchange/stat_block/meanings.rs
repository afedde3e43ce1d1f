//! What the player says that an unread piece is. They can change their mind, so each meaning can be taken back.

use super::loose_attacks::{attacks_in, name_in};
use super::syntax::exploits::title_and_text;
use super::text::tokens::{dice, number};
use super::text::typos::mistyped;
use crate::basics::{Choice, Row, RowId, or_else};
use crate::exchange::item::Item;
use crate::exchange::pasted::{Meaning, Unread};
use crate::storage::Body;
use crate::woin::pack::Content;
use crate::woin::{Character, Exploit, Weapon};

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
        for &row in &unread.rows {
            let weapon = sheet.weapons.iter().position(|it| it.id == row);
            let exploit = sheet.exploits.iter().position(|it| it.id == row);
            match (unread.meaning, weapon, exploit) {
                (Some(Meaning::Attack), Some(at), _) => _ = content.link_weapon(sheet, at),
                (Some(Meaning::Exploit), _, Some(at)) => _ = content.link_exploit(sheet, at),
                _ => {}
            }
        }
        self.name_new_rows();
    }

    /// Gives each unread piece the meaning that the same words had in an earlier reading.
    pub(crate) fn keep_meanings(&mut self, earlier: &Self, content: Option<&Content>) {
        let mut unclaimed: Vec<&Unread> = earlier.pasted.unread.iter().collect();
        for at in 0..self.pasted.unread.len() {
            let same = unclaimed.iter().position(|it| it.text == self.pasted.unread[at].text);
            if let Some(meaning) = same.and_then(|same| unclaimed.remove(same).meaning) {
                self.give_meaning(at, meaning);
                content.into_iter().for_each(|content| self.link_meaning(at, content));
            }
        }
    }
}

impl Unread {
    /// Whether it has a number that is clear enough to be a stat's.
    pub fn has_a_figure(&self) -> bool {
        figure_in(&self.text).is_some()
    }
}

fn take_back(sheet: &mut Character, unread: &Unread) {
    match unread.meaning {
        Some(Meaning::Attack) => sheet.weapons.retain(|it| !unread.rows.contains(&it.id)),
        Some(Meaning::Exploit) => sheet.exploits.retain(|it| !unread.rows.contains(&it.id)),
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
    let earlier = unread.rows.last().copied().unwrap_or_default();
    unread.doubts.clear();
    match meaning {
        Meaning::Attack => {
            let (weapons, doubts) = attacks_in(&unread.text);
            (unread.rows, unread.doubts) = (Vec::new(), doubts);
            for weapon in weapons {
                let id = id_for(&sheet.weapons, earlier);
                unread.rows.push(id);
                sheet.weapons.push(Weapon { id, ..weapon });
            }
        }
        Meaning::Exploit => {
            let id = id_for(&sheet.exploits, earlier);
            unread.rows = vec![id];
            sheet.exploits.push(Exploit { id, ..as_an_exploit(&unread.text) });
        }
        Meaning::Figure(stat) => {
            let figure = figure_in(&unread.text);
            if figure.is_none() {
                unread.doubts.push(format!("“{}” has no clear number, so {} is unchanged.", unread.text, stat.label()));
            }
            unread.replaced = sheet.overrides.get(&stat).map(|it| it.get());
            sheet.set_override(stat, figure.or(unread.replaced));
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

/// Its first number or dice, unless that is mistyped.
fn figure_in(text: &str) -> Option<i32> {
    let digit = text.find(|it: char| it.is_ascii_digit())?;
    let word = text[..digit].trim_end_matches(|it: char| it.is_ascii_alphabetic()).len();
    let mut digits = Some(&text[digit..]).filter(|_| !mistyped(&mut &text[word..]))?;
    dice(&mut digits).or_else(|| number(&mut digits))
}

fn as_an_exploit(line: &str) -> Exploit {
    let name = name_in(line);
    let rest = if name == line { "" } else { line };
    let (name, text) = title_and_text(line, true).unwrap_or((or_else(&name, "Exploit"), rest));
    Exploit { name: name.into(), text: text.into(), ..Exploit::default() }
}
