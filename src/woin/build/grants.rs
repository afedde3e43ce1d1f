//! What exploits and a heritage put into fields that the player can also change.

use crate::basics::Choice;
use crate::woin::character::{Change, Character, Feature, Size};

/// As they stand before a change.
pub(super) struct Grants {
    money: i32,
    size: Option<Size>,
}

pub(super) fn money_from_exploits(character: &Character) -> i32 {
    let perks = character.adding_exploits().flat_map(|exploit| &exploit.perks);
    perks.filter(|it| it.on == Feature::Money && it.change == Change::Add).map(|it| it.amount.get()).sum()
}

impl Grants {
    pub(crate) fn of(character: &Character) -> Self {
        let changed = Feature::Size.perks_in_force(character).last().and_then(|(_, perk)| Size::named(&perk.of));
        Self {
            money: money_from_exploits(character),
            size: changed.or(character.adding_steps().find_map(|step| step.size)),
        }
    }

    /// After exploits have come or gone: the purse, the size and the powers follow.
    pub(super) fn follow(&self, character: &mut Character) {
        let now = Self::of(character);
        // A purse that is past its limit stays as it is.
        let _ = character.set_money((character.money.hundredths() + i64::from(now.money - self.money) * 100).max(0));
        if now.size != self.size {
            character.size = now.size.unwrap_or_default();
        }
        let sources: Vec<String> = character.all_exploits().map(|exploit| exploit.source.clone()).collect();
        character.powers.retain(|power| power.source.is_empty() || sources.contains(&power.source));
    }
}
