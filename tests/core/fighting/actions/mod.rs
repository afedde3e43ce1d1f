mod changed_rolls;
mod every_action;
mod maneuvers;
mod odd_exploits;
mod on_a_sheet;
mod powers;
mod reactions;
mod spells;
mod time;
mod traits;

use pipsheet::woin::build::{self, Question};
use pipsheet::woin::{ActionOffer, Maneuver, Quality};

use super::*;

/// With these exploits of the packs, whatever their prerequisites.
fn taking(mut sheet: Character, keys: &[&str]) -> Character {
    for key in keys {
        Question::AddExploit.overrule(&mut sheet, &CONTENT, key, &mut rng(0)).unwrap();
    }
    Character { kind: sheet.kind, ..sheet.fresh_copy() }
}

/// With this weapon of the packs, and no other.
fn wielding(mut sheet: Character, name: &str) -> Character {
    sheet.weapons.clear();
    build::Order::one(CONTENT.items().find(|it| it.name == name).unwrap(), Quality::Standard)
        .take(&mut sheet, &CONTENT);
    sheet.weapons[0].id = 1;
    sheet
}

#[track_caller]
fn offer(sheet: &Character, name: &str) -> ActionOffer {
    let all = ActionOffer::all(sheet);
    all.iter().find(|it| it.name == name).unwrap_or_else(|| panic!("no {name} among {all:#?}")).clone()
}

#[track_caller]
fn with_rider(mut check: Check, sheet: &Character, name: &str) -> Check {
    let offers = check.chosen(sheet).unwrap().riders_to_offer();
    let rider = offers.iter().find(|it| it.name == name).unwrap_or_else(|| panic!("no {name} among {offers:#?}"));
    check.using.switch_rider(rider.key, sheet);
    check
}

fn conditions(sheet: &Character) -> Vec<String> {
    sheet.state.active_conditions().map(|it| it.title()).collect()
}

impl Game {
    /// A player who acts first, and a foe.
    fn duel(player: Character, foe: &Character) -> (Self, RowId, RowId) {
        let mut game = Self::new();
        let (player, foe) = (game.player(player), game.foe(foe));
        game.type_initiative(player, 20);
        game.type_initiative(foe, 10);
        game.start();
        (game, player, foe)
    }

    /// As by tapping it in the list, and then each target.
    #[track_caller]
    fn pick(&self, attacker: RowId, name: &str, targets: &[RowId]) -> WoinAim {
        let mut aim = WoinAim { attacker, ..WoinAim::default() };
        aim.pick(&offer(&self.sheet(attacker), name).check, self.at());
        targets.iter().for_each(|&seat| aim.tap(seat));
        aim
    }

    fn maneuver(&self, mut aim: WoinAim, maneuver: Maneuver) -> WoinAim {
        let sheet = self.sheet(aim.attacker);
        aim.amend(self.at(), &|check| check.using.switch_maneuver(maneuver, &sheet));
        aim
    }

    #[track_caller]
    fn riding(&self, aim: WoinAim, name: &str) -> WoinAim {
        WoinAim { check: with_rider(aim.check.clone(), &self.sheet(aim.attacker), name), ..aim }
    }

    /// Where its dice come from.
    fn pool(&self, aim: &WoinAim) -> String {
        aim.plan(self.at()).unwrap().sources()
    }

    /// Rolls it with this typed total and damage, and applies it.
    #[track_caller]
    fn land(&mut self, aim: WoinAim, total: &str, damage: &str) -> String {
        let hit = self.attack(&WoinAim { real: real(total, damage), ..aim }).unwrap();
        self.apply(&hit).unwrap()
    }

    /// Makes the first roll of what is due under this title.
    #[track_caller]
    fn settle(&mut self, seat: RowId, title: &str, typed: &str) -> String {
        let all = self.turns().due(seat);
        let roll = all.iter().find(|it| it.title == title).unwrap_or_else(|| panic!("{all:#?}")).rolls[0].0;
        self.attempt(None, |table, draft| {
            table.roll_due(seat, roll, typed, &mut draft.shelf, draft.rng, &mut draft.rolls)
        })
        .unwrap()
    }
}
