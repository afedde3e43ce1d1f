//! Random edits, of the kinds that the screens make.

use pipsheet::basics::{Choice, Decimal};
use pipsheet::lucky::{self, READY_MADE};
use pipsheet::storage::{Body, Draft, Library, Record, RecordKind};
use pipsheet::table::{Participant, Sheets, Side, Table, Task, TaskKind};
use pipsheet::woin::{self, Attribute, Character, Check, Gear, Size, Stat, Weapon};
use proptest::prelude::*;

use crate::support::Actions;

#[derive(Clone, Debug)]
pub struct AnyEdit {
    kind: u8,
    pick: usize,
    number: i32,
    text: String,
}

pub fn any_edits(most: usize) -> impl Strategy<Value = Vec<AnyEdit>> {
    let number = prop_oneof![4 => 0..20, 1 => -99_999..99_999];
    let edit = (0..22_u8, 0..99_usize, number, "\\PC{0,12}|[\"\\\\\n<&\0]{1,4}");
    prop::collection::vec(edit.prop_map(|(kind, pick, number, text)| AnyEdit { kind, pick, number, text }), 1..most)
}

/// One record of each kind.
pub fn furnish(library: &mut Library) {
    library.work(|draft| {
        draft.shelf.provide_game(READY_MADE[0]).unwrap();
        draft.add(Body::Woin(woin::example().into()));
        draft.add(Body::Lucky(lucky::example().into()));
        draft.add(Body::Organisation(lucky::Organisation::new(READY_MADE[0]).into()));
        draft.add(Body::Table(Table::default().into()));
    });
}

pub fn without_dates(library: &Library) -> Vec<Record> {
    library.records().into_iter().map(|record| Record { modified: 0, ..record }).collect()
}

impl AnyEdit {
    fn choice<C: Choice>(&self) -> C {
        C::ALL[self.pick % C::ALL.len()]
    }

    pub fn on_sheet(&self, sheet: &mut Character) {
        let (text, number) = (self.text.clone(), self.number);
        match self.kind {
            0 => sheet.name = text,
            1 => sheet.set_score(self.choice::<Attribute>(), number.clamp(0, 999)),
            2 => sheet.add_skill(&text, number.clamp(0, 999)),
            3 if !sheet.skills.is_empty() => _ = sheet.skills.remove(self.pick % sheet.skills.len()),
            4 => sheet.life_path.reverse(),
            5 => sheet.gear.insert(
                0,
                Gear { weight: Decimal::new(f64::from(number) / 7.0).unwrap_or_default(), ..Gear::named(&text) },
            ),
            6 => sheet.set_override(self.choice(), (number > 3).then_some(number)),
            7 => sheet.adjust_by(&text, self.choice::<Stat>(), number),
            8 => crate::woin::wound(sheet, number.abs()),
            9 => _ = sheet.inflict(&text),
            10 => sheet.weapons.push(Weapon { name: text, damage_bonus: (number % 100).into(), ..Weapon::default() }),
            11 => sheet.size = self.choice::<Size>(),
            12 => sheet.set_grade(number),
            13 => sheet.set_health((number > 3).then_some(number)),
            _ => sheet.notes = text,
        }
    }

    pub fn on_shelf(&self, draft: &mut Draft) {
        let find = |kind: RecordKind| {
            let found = draft.shelf.of_kinds(&[kind]);
            found.get(self.pick % found.len().max(1)).map(|record| record.id)
        };
        let (sheet, player, table) =
            (find(RecordKind::Woin), find(RecordKind::Lucky).unwrap(), find(RecordKind::Table).unwrap());
        match (self.kind, sheet) {
            (15, _) | (_, None) => _ = draft.add(Body::Woin(Character::new().into())),
            (16, Some(id)) => draft.shelf.trash(id).unwrap(),
            (17, _) => draft.shelf.empty_trash_of(&draft.shelf.clone()),
            (18, _) => {
                draft.shelf.lucky_mut(player).unwrap().rating_mut(self.pick as u32).bought = Some(self.number.into())
            }
            (19, _) => draft.shelf.game_mut(READY_MADE[0]).unwrap().skill_scale.set_shift(self.choice(), self.number),
            (20, Some(id)) => {
                let mut changed = draft.shelf.table(table).unwrap().clone();
                let sheet = draft.shelf.woin(id).unwrap().clone().into();
                let seated = changed.join_party(id, &draft.shelf, draft.rng);
                seated.or_else(|_| changed.add_copy(&sheet, Side::Foe, &draft.shelf, draft.rng)).unwrap();
                changed.tasks.push(Task::new(self.choice::<TaskKind>(), vec![Participant::of(id, Check::default())]));
                *draft.shelf.table_mut(table).unwrap() = changed;
            }
            (21, Some(id)) => {
                draft.shelf.get_mut(id).unwrap().portrait = format!("data:image/png;base64,{}", self.pick)
            }
            (_, Some(id)) => self.on_sheet(draft.shelf.woin_mut(id).unwrap()),
        }
    }
}
