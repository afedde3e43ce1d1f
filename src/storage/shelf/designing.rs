//! Changing a Lucky Number game under those who play it. A change that would alter any of them waits as a proposal.

use super::Shelf;
use crate::basics::{RecordId, Refusal};
use crate::lucky::{Character, Game, Roster};
use crate::storage::format::{Body, RecordKind};

const GONE: &str = "That game has been deleted, so nothing was changed. Look in the trash.";

/// What a change to their game would do to one character.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Affected {
    pub name: String,
    pub changes: Vec<String>,
}

impl Shelf {
    /// Its saved characters, those in the trash too, and the foes who are at a table.
    pub fn affected_by(&self, id: RecordId, design: &Game) -> Vec<Affected> {
        let Some(game) = self.game(id) else { return Vec::new() };
        let saved = self.players_of(id).into_iter().filter_map(|record| match &record.body {
            Body::Lucky(sheet) if record.trashed => Some((format!("{} (in the trash)", record.name()), &**sheet)),
            Body::Lucky(sheet) => Some((record.name().to_owned(), &**sheet)),
            _ => None,
        });
        let tables = self.of_kinds(&[RecordKind::Table]).into_iter().filter_map(|it| self.table(it.id));
        let copies = tables.flat_map(|table| table.seats.with(self).all()).filter(|it| it.copy_id().is_some());
        let foes = copies.filter_map(|it| Some((format!("{} (at the table)", it.title()), it.lucky()?.0)));
        let affected = |(name, sheet): (String, &Character), has_points| Affected {
            name,
            changes: sheet.changes_under(game, design, has_points),
        };
        let foes = foes.filter(|(_, sheet)| sheet.game == id).map(|it| affected(it, false));
        saved.map(|it| affected(it, true)).chain(foes).filter(|it| !it.changes.is_empty()).collect()
    }

    /// The editor's every change comes here, as the whole design that it now shows.
    pub fn edit_game(&mut self, id: RecordId, design: Game) -> Result<(), Refusal> {
        let design = Game { proposed: None, ..design };
        let is_harmless = self.affected_by(id, &design).is_empty();
        let game = self.game_mut(id).ok_or(GONE)?;
        match is_harmless {
            true => *game = design,
            false => game.proposed = Some(design.into()),
        }
        Ok(())
    }

    pub fn apply_proposal(&mut self, id: RecordId) -> Result<(), Refusal> {
        let design = self.game_mut(id).ok_or(GONE)?.proposed.take().ok_or("Those changes are no longer waiting.")?;
        self.redesign(id, &design)
    }

    /// Puts the design in the game's place, and has all who play it follow.
    pub(crate) fn redesign(&mut self, id: RecordId, design: &Game) -> Result<(), Refusal> {
        let old = std::mem::replace(self.game_mut(id).ok_or(GONE)?, design.clone());
        for record in self.all().cloned().collect::<Vec<_>>() {
            let mut followed = record.body.clone();
            match &mut followed {
                Body::Lucky(sheet) if sheet.game == id => sheet.follow(&old, design),
                Body::Table(table) => table.follow_game(id, &old, design),
                _ => {}
            }
            if followed != record.body {
                self.get_mut(record.id).into_iter().for_each(|record| record.body = followed.clone());
            }
        }
        Ok(())
    }
}
