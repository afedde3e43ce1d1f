mod actions;
mod ambush;
mod attacks;
mod checks;
mod creatures;
mod foes;
mod forecast;
mod lucky;
mod preparing;
mod storing;
mod turns;
mod upgrading;
mod waiting;

use pipsheet::basics::{RecordId, Refusal, RowId, Rows};
use pipsheet::storage::{Body, Draft, Edit, Library};
use pipsheet::table::{
    Aim, Combatant, Combatants, NextTurn, PendingHit, RealDice, Side, Table, Turns, WoinAim, WoinAttack,
};
use pipsheet::woin::{Character, Check, Stat, TargetHit, Weapon};

use crate::building::CONTENT;
use crate::support::*;

fn creature(name: &str) -> Character {
    CONTENT.creatures().find(|it| it.sheet.name == name).unwrap().sheet.clone()
}

/// One attack of `[pool, damage dice, flat damage]`, and the same figure for every defense.
fn fighter(name: &str, health: i32, defense: i32, soak: i32, [pool, dice, flat]: [i32; 3]) -> Character {
    let sword = Weapon {
        id: 1,
        name: "Sword".into(),
        pool_override: Some(pool.into()),
        fixed_damage: true,
        damage_dice: dice.into(),
        damage_bonus: flat.into(),
        damage_type: "slashing".into(),
        ..Weapon::default()
    };
    let mut sheet = Character { weapons: vec![sword], ..named(name) };
    sheet.set_override(Stat::HealthMax, Some(health));
    sheet.set_override(Stat::Soak, Some(soak));
    Stat::DEFENSES.into_iter().for_each(|stat| sheet.set_override(stat, Some(defense)));
    sheet
}

fn plain(name: &str) -> Character {
    fighter(name, 14, 12, 4, [5, 2, 2])
}

/// A table in a library, changed as the screen changes it.
struct Game {
    device: Device,
    library: Library,
    id: RecordId,
}

impl Game {
    fn new() -> Self {
        let device = Device::default();
        let mut library = device.tab();
        let id = library.add(Body::default());
        Self { device, library, id }
    }

    fn table(&self) -> &Table {
        self.library.shelf().table(self.id).unwrap()
    }

    fn shelf(&self) -> &pipsheet::storage::Shelf {
        self.library.shelf()
    }

    fn at(&self) -> Combatants<'_> {
        self.table().seats.with(self.shelf())
    }

    fn combatant(&self, seat: RowId) -> Combatant<'_> {
        self.at().get(seat).unwrap()
    }

    fn turns(&self) -> Turns<'_> {
        self.table().turns(self.shelf())
    }

    /// As after closing the browser.
    fn restart(&mut self) {
        self.library = self.device.tab();
    }

    fn attempt<T>(
        &mut self,
        burst: Option<u32>,
        mut work: impl FnMut(&mut Table, &mut Draft) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (id, mut result) = (self.id, None);
        self.library.run(Edit { label: "play", burst }, &mut |draft| {
            draft.at_table(Some(id), true, &mut |table, draft| work(table, draft).map(|it| result = Some(it)))
        })?;
        Ok(result.unwrap())
    }

    fn play<T>(&mut self, mut work: impl FnMut(&mut Table, &mut Draft) -> T) -> T {
        self.attempt(None, |table, draft| Ok(work(table, draft))).unwrap()
    }

    fn player(&mut self, sheet: Character) -> RowId {
        let id = self.library.add_woin(sheet);
        self.play(|table, draft| table.join_party(id, &draft.shelf, draft.rng).unwrap())
    }

    fn foe(&mut self, sheet: &Character) -> RowId {
        self.play(|table, draft| table.add_copy(&sheet.clone().into(), Side::Foe, &draft.shelf, draft.rng).unwrap())
    }

    fn type_initiative(&mut self, seat: RowId, number: i32) {
        self.play(|table, _| table.seats.row_mut(seat).unwrap().initiative.type_in(Some(number)));
    }

    fn start(&mut self) {
        self.play(|table, draft| draft.rolls = table.start_fight(&draft.shelf, draft.rng).unwrap());
    }

    fn finish(&mut self) -> Result<(), Refusal> {
        self.attempt(None, |table, draft| table.finish_fight(&draft.shelf, draft.rng))
    }

    fn next(&mut self) -> String {
        self.play(|table, draft| table.next_turn(&draft.shelf, draft.rng).unwrap());
        self.acting()
    }

    /// Such as "1 Ada", with the round.
    fn acting(&self) -> String {
        format!("{} {}", self.table().round(), self.names(&self.turns().acting()).join(" and "))
    }

    fn names(&self, seats: &[RowId]) -> Vec<String> {
        seats.iter().map(|&seat| self.at().title(seat)).collect()
    }

    fn seated(&self) -> Vec<String> {
        self.names(&self.turns().listed())
    }

    fn sheet(&self, seat: RowId) -> Character {
        self.at().woin(seat).unwrap().clone()
    }

    fn change(&mut self, seat: RowId, change: impl Fn(&mut Character)) {
        let never_refused = |sheet: &mut Character| {
            change(sheet);
            Ok(())
        };
        self.play(|table, draft| table.seats.change_woin(seat, &mut draft.shelf, never_refused).unwrap());
    }

    fn wound(&mut self, seat: RowId, damage: i32) {
        self.change(seat, |sheet| crate::woin::wound(sheet, damage));
    }

    /// With their first attack.
    fn aim(&self, attacker: RowId, targets: &[RowId]) -> WoinAim {
        let (mut aim, sheet) = (WoinAim { attacker, ..WoinAim::default() }, self.sheet(attacker));
        aim.pick(&Check::attacks_of(&sheet)[0], self.at());
        WoinAim { targets: targets.into(), ..aim }
    }

    fn roll(&mut self, aim: &Aim) -> Result<PendingHit, Refusal> {
        self.attempt(Some(7), |table, draft| table.roll_attack(aim, &mut draft.shelf, draft.rng, &mut draft.rolls))
    }

    fn attack(&mut self, aim: &WoinAim) -> Result<PendingHit, Refusal> {
        self.roll(&Aim::Woin(aim.clone()))
    }

    fn amend(&mut self, hit: &PendingHit, amend: impl Fn(&mut WoinAttack, Combatants) -> Result<(), Refusal>) {
        self.attempt(Some(7), |table, draft| table.amend_hit(hit.id, &draft.shelf, &amend)).unwrap();
    }

    /// What a hit that waits would do to its first target.
    fn outcome(&self, hit: &PendingHit) -> TargetHit {
        self.table().pending.row(hit.id).unwrap().woin().unwrap().outcomes(self.at()).remove(0)
    }

    /// What each Apply says.
    fn waiting(&self) -> Vec<String> {
        self.table().pending.iter().map(|hit| hit.in_words(self.at())).collect()
    }

    fn apply(&mut self, hit: &PendingHit) -> Result<String, Refusal> {
        self.attempt(Some(7), |table, draft| table.apply_hit(hit.id, &mut draft.shelf, draft.rng, &mut draft.rolls))
    }

    /// Oldest first.
    fn log(&self) -> Vec<String> {
        self.library.log(self.id, 200).iter().rev().map(|entry| entry.as_text()).collect()
    }
}

fn real(total: &str, damage: &str) -> RealDice {
    RealDice { total: total.into(), damage: damage.into(), ..RealDice::default() }
}
