//! Choosing for a hit, applying it or dropping it. While nothing comes between, all is one undo step with its roll.

use crate::storage::Draft;
use crate::table::{Aim, Combatants, PendingHit, Table, WoinAttack};
use crate::ui::pages::table::board::Board;
use crate::ui::prelude::*;
use crate::ui::state::Done;
use crate::woin::Reaction;

#[derive(Clone, Copy)]
pub struct Settling {
    pub board: Board,
    /// The attack that was rolled last, and the number that joins its undo step.
    pub(super) latest: Local<(RowId, u32)>,
}

impl Settling {
    pub fn new(board: Board) -> Self {
        Self { board, latest: Local::new((0, 0)) }
    }

    /// What Undo calls an attack with its damage.
    pub(super) fn label(self, attacker: RowId) -> String {
        format!("the attack by {}", or_else(&self.board.name_of(attacker), "a foe who has gone"))
    }

    fn change(self, hit: RowId, work: &mut dyn FnMut(&mut Table, &mut Draft) -> Done) -> bool {
        let attacker = self.board.table.peek().pending.row(hit).map_or(0, PendingHit::attacker);
        let (latest, burst) = *self.latest.peek();
        app().change_table_as_part(&self.label(attacker), if latest == hit { burst } else { hit }, work)
    }

    pub(super) fn amend(self, hit: RowId, amend: &dyn Fn(&mut WoinAttack, Combatants) -> Done) {
        self.change(hit, &mut |table, draft| table.amend_hit(hit, &draft.shelf, amend));
    }

    /// With `typed`, the real damage in that aim takes the place of the hit's own.
    pub(super) fn apply(self, hit: RowId, typed: Option<&Aim>) {
        let mut told = String::new();
        let applied = self.change(hit, &mut |table, draft| {
            if let Some(Aim::Woin(aim)) = typed {
                table.amend_hit(hit, &draft.shelf, &|attack, _| attack.take_real_damage(&aim.real))?;
            }
            told = table.apply_hit(hit, &mut draft.shelf, draft.rng, &mut draft.rolls)?;
            Ok(())
        });
        if applied {
            typed.into_iter().for_each(|_| self.board.change_aim(Aim::clear_real_dice));
            tell(&told);
        }
    }

    pub(super) fn answer_miss(self, reaction: Reaction, attacker: RowId) {
        let mut told = String::new();
        let answered =
            app().change_table(&format!("the reaction of {}", self.board.name_of(reaction.seat)), |table, draft| {
                told = table.answer_miss(reaction, attacker, &mut draft.shelf, draft.rng, &mut draft.rolls)?;
                Ok(())
            });
        answered.then(|| tell(&told));
    }

    pub(super) fn drop(self, hit: RowId, title: &str) {
        if app().change_table(&format!("drop {title}"), |table, _| table.drop_hit(hit).map(drop)) {
            app().say_with_undo(&format!("Dropped: {title}."));
            crate::browser::focus::keep_near(".strike-roll");
        }
    }
}

pub(super) fn tell(what_came_of_it: &str) {
    app().say_with_undo(&format!("{what_came_of_it}."));
    crate::browser::focus::keep_near(".strike-roll");
}
