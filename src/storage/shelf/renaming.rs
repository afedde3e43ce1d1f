//! Some fields refer to a skill or a weapon by its name. When it is renamed, they follow.

use super::Shelf;
use crate::basics::{RecordId, Refusal, RowId, Rows, or_else, same_name};
use crate::lucky::{ChallengeKind, Roster, Weapon};
use crate::storage::format::RecordKind;
use crate::table::Sheets;
use crate::woin::Stat;

/// A row of a character's sheet whose name other fields may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    /// A WOIN skill.
    Skill(RowId),
    /// The ranks that a life path step gives: the step, and its gain.
    Gain(RowId, RowId),
    /// A Lucky Number weapon.
    Weapon(RowId),
}

/// Somewhere that holds a name.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Holder {
    Row(Named),
    /// An exploit's gain, or a line of the ledger.
    Gained(RowId),
    SkillOfWeapon(RowId),
    SkillOfBareHands,
    SkillOfPower(RowId),
    SkillOfStat(Stat),
    /// A table, a task or challenge on it, and who is taking part.
    AtTable(RecordId, RowId, RowId),
}

/// One renaming, which may take many keystrokes. What follows it is settled at the start, because on its way the name
/// may be blank, or the same as another's.
#[derive(Clone, Debug, PartialEq)]
pub struct Renaming {
    sheet: RecordId,
    row: Named,
    old_name: String,
    followers: Vec<Holder>,
    /// Of a row that was typed below what its gains give. It leaves them behind, and keeps this many.
    own_ranks: Option<i32>,
}

impl Renaming {
    /// Before the first keystroke.
    pub fn begin(shelf: &Shelf, sheet: RecordId, row: Named) -> Self {
        let mut holders: Vec<(Holder, String)> = Vec::new();
        each_holder(&mut shelf.clone(), sheet, row, &mut |holder, name| {
            holders.push((holder, if matches!(holder, Holder::Row(_)) { shown(row, name) } else { name.clone() }));
        });
        let own = holders.iter().position(|(holder, _)| *holder == Holder::Row(row));
        let old_name = own.map(|at| holders.remove(at).1).unwrap_or_default();
        holders.retain(|(_, name)| same_name(name, &old_name));
        // A skill's row speaks for its gains. Any other row that keeps the old name keeps the references too.
        let keeps_the_name = |(holder, _): &(Holder, String)| match (row, holder) {
            (Named::Skill(_), Holder::Row(Named::Gain(..))) => false,
            (_, holder) => matches!(holder, Holder::Row(_)),
        };
        let own_ranks = match (row, shelf.woin(sheet)) {
            (Named::Skill(id), Some(it)) => {
                it.skills.row(id).filter(|row| row.ranks.get() < 0).map(|_| it.row_ranks(id))
            }
            _ => None,
        };
        if own_ranks.is_some() || holders.iter().any(keeps_the_name) {
            holders.clear();
        }
        Self { sheet, row, old_name, followers: holders.into_iter().map(|(holder, _)| holder).collect(), own_ranks }
    }

    /// Gives the row this name. While a skill's is blank, the references keep the old one.
    pub fn apply(&self, shelf: &mut Shelf, name: &str) -> Result<(), Refusal> {
        let (reference, mut found) = (or_else(&shown(self.row, name), &self.old_name).to_owned(), false);
        each_holder(shelf, self.sheet, self.row, &mut |holder, held| {
            if holder == Holder::Row(self.row) {
                (*held, found) = (name.into(), true);
            } else if self.followers.contains(&holder) {
                held.clone_from(&reference);
            }
        });
        if let (Named::Skill(row), Some(ranks)) = (self.row, self.own_ranks) {
            shelf.woin_mut(self.sheet).into_iter().for_each(|sheet| sheet.set_row_ranks(row, ranks));
        }
        if found { Ok(()) } else { Err("That is no longer there, so nothing was changed.".into()) }
    }
}

/// What a row with this name is referred to by.
fn shown(row: Named, name: &str) -> String {
    match row {
        Named::Weapon(_) => Weapon { name: name.into(), ..Weapon::default() }.title().into(),
        Named::Skill(_) | Named::Gain(..) => name.trim().into(),
    }
}

type Visit<'a> = &'a mut dyn FnMut(Holder, &mut String);

fn each_holder(shelf: &mut Shelf, sheet: RecordId, row: Named, visit: Visit) {
    match row {
        Named::Weapon(weapon) => each_weapon_name(shelf, sheet, weapon, visit),
        Named::Skill(_) | Named::Gain(..) => each_skill_name(shelf, sheet, visit),
    }
}

fn table_ids(shelf: &Shelf) -> Vec<RecordId> {
    shelf.all().filter(|record| record.kind() == RecordKind::Table).map(|record| record.id).collect()
}

fn each_skill_name(shelf: &mut Shelf, sheet: RecordId, visit: Visit) {
    let Some(character) = shelf.woin_mut(sheet) else { return };
    character.skills.iter_mut().for_each(|skill| visit(Holder::Row(Named::Skill(skill.id)), &mut skill.name));
    for step in &mut character.life_path {
        step.skills.iter_mut().for_each(|gain| visit(Holder::Row(Named::Gain(step.id, gain.id)), &mut gain.name));
    }
    for gain in character.all_exploits_mut().flat_map(|exploit| &mut exploit.skills) {
        visit(Holder::Gained(gain.id), &mut gain.name);
    }
    character.xp.iter_mut().for_each(|line| visit(Holder::Gained(line.id), &mut line.skill));
    visit(Holder::SkillOfBareHands, &mut character.unarmed_skill);
    character.weapons.iter_mut().for_each(|weapon| visit(Holder::SkillOfWeapon(weapon.id), &mut weapon.skill));
    character.powers.iter_mut().for_each(|power| visit(Holder::SkillOfPower(power.id), &mut power.skill));
    character.picked_skills.iter_mut().for_each(|(&stat, name)| visit(Holder::SkillOfStat(stat), name));
    for id in table_ids(shelf) {
        let Some(table) = shelf.table_mut(id) else { continue };
        for task in &mut table.tasks {
            for participant in task.participants.iter_mut().filter(|it| it.character == Some(sheet)) {
                visit(Holder::AtTable(id, task.id, participant.id), &mut participant.check.skill);
            }
        }
    }
}

/// A melee weapon and a ranged one can share a name, and are never mistaken for each other.
fn each_weapon_name(shelf: &mut Shelf, sheet: RecordId, weapon: RowId, visit: Visit) {
    let Some(ranged) = shelf.lucky(sheet).and_then(|it| it.weapons.row(weapon)).map(|it| it.ranged) else { return };
    for weapon in shelf.lucky_mut(sheet).into_iter().flat_map(|it| &mut it.weapons).filter(|it| it.ranged == ranged) {
        visit(Holder::Row(Named::Weapon(weapon.id)), &mut weapon.name);
    }
    for id in table_ids(shelf) {
        let challenges = shelf.table_mut(id).into_iter().flat_map(|table| &mut table.challenges);
        for challenge in challenges.filter(|it| (it.kind == ChallengeKind::Ranged) == ranged) {
            for entrant in challenge.entrants.iter_mut().filter(|it| it.character == Some(sheet)) {
                visit(Holder::AtTable(id, challenge.id, entrant.id), &mut entrant.weapon);
            }
        }
    }
}
