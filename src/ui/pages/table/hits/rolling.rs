//! Rolling the attack that has been aimed.

use super::settling::{Settling, tell};
use crate::table::{Aim, AttackRoll, Combatants, PendingHit, WoinAttack};
use crate::ui::pages::table::board::Board;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Rolling {
    pub settling: Settling,
    /// The latest roll if it missed, and the aim as it left it.
    missed: Local<Option<(PendingHit, Option<Aim>)>>,
    /// The attack whose dice are on show: a miss until anything else is tapped, or else the newest hit that waits from
    /// whoever is shown, with any real damage that has been typed for it.
    pub featured: Live<Option<PendingHit>>,
    /// Whether what has been typed is that hit's damage.
    pub is_finishing: Live<bool>,
    /// What typed damage would do as an attack of its own, when there is nothing more to roll for it.
    pub foreseen: Live<Option<WoinAttack>>,
}

impl Rolling {
    pub fn new(settling: Settling) -> Self {
        let (board, missed) = (settling.board, Local::new(None::<(PendingHit, Option<Aim>)>));
        let newest = Live::new(move || match &*missed.get() {
            Some((miss, aim)) if *aim == *board.aim.get() => Some(miss.clone()),
            _ => board.table.get().pending.iter().rfind(|hit| Some(hit.attacker()) == *board.shown.get()).cloned(),
        });
        let is_finishing = newest.map(move |hit| match (hit.as_ref().and_then(PendingHit::woin), &*board.aim.get()) {
            (Some(attack), Some(Aim::Woin(aim))) => attack.is_finished_by(aim),
            _ => false,
        });
        let featured = newest.map(move |hit| {
            let mut hit = hit.clone()?;
            if let (true, AttackRoll::Woin(attack), Some(Aim::Woin(aim))) =
                (*is_finishing.get(), &mut hit.roll, &*board.aim.get())
            {
                // A number that is half typed leaves the hit as it was. Apply says what is wrong with it.
                let _ = attack.take_real_damage(&aim.real);
            }
            Some(hit)
        });
        let foreseen = board.aim.map(move |aim| match aim {
            Some(Aim::Woin(aim)) if !*is_finishing.get() => aim.foresee(&board.table.get().seats, &*app().shelf.get()),
            _ => None,
        });
        Self { settling, missed, featured, is_finishing, foreseen }
    }

    fn board(self) -> Board {
        self.settling.board
    }

    /// Whether the attack on show is a hit, so that another roll would be a second attack.
    pub fn has_a_hit(self) -> bool {
        Option::as_ref(&self.featured.get()).is_some_and(|hit| !hit.hit_seats().is_empty())
    }

    /// For Enter in a field of the real dice.
    pub fn enter(self) {
        if *self.is_finishing.peek() { self.apply_featured() } else { self.roll() }
    }

    pub(super) fn apply_featured(self) {
        let aim = self.board().aim.peek();
        let typed = Option::as_ref(&aim).filter(|_| *self.is_finishing.peek());
        self.featured.peek().iter().for_each(|hit| self.settling.apply(hit.id, typed));
    }

    /// Rolls, or records real dice. Damage that has been typed and foreseen is applied at once.
    pub fn roll(self) {
        let is_foreseen = self.foreseen.peek().is_some();
        self.roll_and_apply_if(&|_, _| is_foreseen);
    }

    /// For what one does to oneself. It waits only if it leaves a choice, and it leaves nothing picked.
    pub fn use_at_once(self) {
        self.roll_and_apply_if(&|attack, at| !attack.leaves_a_choice(at));
        self.board().aim.edit("", |aim| *aim = None);
    }

    fn roll_and_apply_if(self, is_settled: &dyn Fn(&WoinAttack, Combatants) -> bool) {
        let board = self.board();
        if *self.is_finishing.peek() {
            board.change_aim(Aim::clear_real_dice);
        }
        let Some(aim) = Option::clone(&board.aim.peek()) else { return };
        let burst = serial();
        let (mut rolled, mut told) = (PendingHit::default(), None);
        let was_rolled =
            app().change_table_as_part(&self.settling.label(aim.attacker()), burst, &mut |table, draft| {
                rolled = table.roll_attack(&aim, &mut draft.shelf, draft.rng, &mut draft.rolls)?;
                told = match rolled.woin().filter(|attack| is_settled(attack, table.seats.with(&draft.shelf))) {
                    Some(attack) => {
                        let applied = table.apply_hit(rolled.id, &mut draft.shelf, draft.rng, &mut draft.rolls)?;
                        Some(attack.with_what_is_by_hand(&applied))
                    }
                    None => None,
                };
                Ok(())
            });
        if !was_rolled {
            return;
        }
        board.change_aim(|aim| board.peek(|at| aim.after_rolling(at)));
        self.settling.latest.set((rolled.id, burst));
        self.missed.set(rolled.hit_seats().is_empty().then(|| (rolled, Option::clone(&board.aim.peek()))));
        if let Some(told) = told {
            tell(&told);
        } else {
            app().say("");
            crate::browser::focus::reveal(".strike".into());
            // A hit on several can be taller than its panel.
            crate::browser::focus::reveal(".strike .apply".into());
        }
    }
}
