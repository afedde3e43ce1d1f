mod attacks;
mod checks;
mod creatures;
mod foes;
mod forecast;
mod lucky;
mod turns;

use pipsheet::basics::{RecordId, Refusal, RowId, Rows};
use pipsheet::storage::{Body, Draft, Edit, Library};
use pipsheet::table::{Aim, RealDice, Side, Strike, Table};
use pipsheet::woin::{Character, Check, Stat, Weapon};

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
    library: Library,
    id: RecordId,
}

impl Game {
    fn new() -> Self {
        let mut library = Device::default().tab();
        let id = library.add(Body::default());
        Self { library, id }
    }

    fn table(&self) -> &Table {
        self.library.shelf().table(self.id).unwrap()
    }

    fn shelf(&self) -> &pipsheet::storage::Shelf {
        self.library.shelf()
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
        self.play(|table, draft| table.join_party(id, &draft.shelf, draft.rng).unwrap());
        self.table().seats.last().unwrap().id
    }

    fn foe(&mut self, sheet: &Character) -> RowId {
        self.play(|table, draft| table.add_copy(sheet, Side::Foe, &draft.shelf, draft.rng).unwrap())
    }

    fn type_initiative(&mut self, seat: RowId, number: i32) {
        self.play(|table, _| table.seats.row_mut(seat).unwrap().type_initiative(Some(number)));
    }

    fn start(&mut self) {
        self.play(|table, draft| draft.rolls = table.start_fight(&draft.shelf, draft.rng).unwrap());
    }

    fn next(&mut self) -> String {
        self.play(|table, draft| table.next_turn(&draft.shelf, draft.rng).unwrap());
        self.acting()
    }

    /// Such as "1 Ada", with the round.
    fn acting(&self) -> String {
        format!("{} {}", self.table().round.get(), self.names(&self.table().acting(self.shelf())).join(" and "))
    }

    fn names(&self, seats: &[RowId]) -> Vec<String> {
        seats.iter().map(|&seat| self.table().name_of(seat, self.shelf())).collect()
    }

    fn seated(&self) -> Vec<String> {
        self.names(&self.table().listed_order(self.shelf()))
    }

    fn sheet(&self, seat: RowId) -> Character {
        self.table().seats.row(seat).unwrap().woin(self.shelf()).unwrap()
    }

    fn change(&mut self, seat: RowId, change: impl Fn(&mut Character)) {
        let never_refused = |sheet: &mut Character| {
            change(sheet);
            Ok(())
        };
        self.play(|table, draft| table.change_seat(seat, &mut draft.shelf, never_refused).unwrap());
    }

    fn wound(&mut self, seat: RowId, damage: i32) {
        self.change(seat, |sheet| crate::woin::wound(sheet, damage));
    }

    /// With their first attack.
    fn aim(&self, attacker: RowId, targets: &[RowId]) -> Aim {
        let (mut aim, sheet) = (Aim { attacker, ..Aim::default() }, self.sheet(attacker));
        aim.pick(&Check::attacks_of(&sheet)[0], &sheet);
        Aim { targets: targets.into(), ..aim }
    }

    fn strike(&mut self, aim: &Aim) -> Result<Strike, Refusal> {
        self.attempt(Some(7), |table, draft| {
            let (strike, rolls) = table.roll_strike(aim, &mut draft.shelf, draft.rng)?;
            draft.rolls = rolls;
            Ok(strike)
        })
    }

    fn apply(&mut self, strike: &Strike) -> Result<(), Refusal> {
        self.attempt(Some(7), |table, draft| {
            table.apply_strike(strike, &mut draft.shelf).map(|rolls| draft.rolls = rolls)
        })
    }

    /// Oldest first.
    fn log(&self) -> Vec<String> {
        self.library.log(self.id, 200).iter().rev().map(|entry| entry.as_text()).collect()
    }
}

fn real(total: &str, damage: &str) -> RealDice {
    RealDice { total: total.into(), damage: damage.into(), ..RealDice::default() }
}
