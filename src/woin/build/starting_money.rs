//! A draft's money: what was rolled, and what its purchases have left of it.

use rand::Rng;

use super::grants::money_from_exploits;
use crate::basics::{Decimal, Refusal, Tally};
use crate::dice::{Pool, Roll, Typed};
use crate::woin::character::{Attribute, Character, Feature, Purchase, Quality};

/// What a draft has bought.
pub fn purchases(character: &Character) -> &[Purchase] {
    character.draft.as_ref().map_or(&[], |draft| &draft.bought)
}

pub(crate) fn money_dice(character: &Character) -> i32 {
    character.attribute_dice(Attribute::Rep) + character.attribute_dice(Attribute::Luc)
}

/// Rolls a draft's starting money, or rolls it again.
pub fn roll_money(character: &mut Character, rng: &mut dyn Rng) -> Result<(), Refusal> {
    set_money_rolled(character, Some(Roll::of(&Pool::d6(money_dice(character), 0)?, rng).total));
    Ok(())
}

/// Rolls it if that is still to do. Where the pool has grown since, only the new dice are rolled, and added.
pub(super) fn complete_money_roll(character: &mut Character, rng: &mut dyn Rng) -> Result<(), Refusal> {
    let rolled = character.draft.as_ref().and_then(|it| Some((it.money_rolled?.get(), it.money_dice.get())));
    let (total, dice) = rolled.unwrap_or_default();
    let more = money_dice(character) - dice;
    if more > 0 || rolled.is_none() {
        set_money_rolled(character, Some(total + Roll::of(&Pool::d6(more.max(0), 0)?, rng).total));
    }
    Ok(())
}

/// Takes what real dice showed, if they can show it.
pub fn type_money_rolled(character: &mut Character, total: Option<i32>) -> Result<(), Refusal> {
    let pool = Pool::d6(money_dice(character), 0)?;
    total.map(|total| Roll::typed(Typed::total(total), &pool)).transpose()?;
    set_money_rolled(character, total);
    Ok(())
}

pub fn set_money_rolled(character: &mut Character, total: Option<i32>) {
    let dice = money_dice(character).into();
    character.draft.iter_mut().for_each(|draft| (draft.money_rolled, draft.money_dice) = (total.map(Into::into), dice));
    settle_purse(character);
}

pub(crate) fn money_rolled(character: &Character) -> Option<i32> {
    character.draft.as_ref()?.money_rolled.map(|total| total.get())
}

/// Before anything is bought.
pub fn explain_starting_money(character: &Character) -> Tally {
    let mut tally = Tally::default();
    tally
        .add("REP and LUC dice", money_rolled(character).unwrap_or(0))
        .times("20 a point", 20)
        .at_least("at least 100", 100);
    tally.add_any("exploits", money_from_exploits(character));
    tally
}

/// In hundredths. It is negative once a changed choice has taken away money that was spent.
pub(super) fn starting_money_left(character: &Character) -> i64 {
    let is_free = |it: &&Purchase| {
        let grants = Feature::FreeWeapon.perks_in_force(character);
        it.quality == Quality::Standard
            && grants.iter().any(|(_, perk)| perk.of.split(',').any(|of| of.trim() == it.skill))
    };
    let free = purchases(character).iter().filter(is_free).map(|it| it.price.hundredths()).max().unwrap_or(0);
    let listed: i64 = purchases(character).iter().map(|it| it.price.hundredths() * i64::from(it.count())).sum();
    let spent = (listed - free) * i64::from(Feature::StartingPrices.total(character, 100).clamp(0, 1000)) / 100;
    i64::from(explain_starting_money(character).value()) * 100 - spent
}

pub(super) fn settle_purse(character: &mut Character) {
    if character.draft.is_some() {
        character.money = Decimal::of_hundredths(starting_money_left(character));
    }
}

pub(super) fn money_flags(character: &Character) -> Vec<String> {
    let (left, now) = (starting_money_left(character), money_dice(character));
    let then = character.draft.as_ref().filter(|it| it.money_rolled.is_some()).map(|it| it.money_dice.get());
    let stale = then
        .filter(|&then| then != now)
        .map(|then| format!("Money was rolled on {then}d6, and the pool is now {now}d6."));
    (left < 0)
        .then(|| format!("The gear costs {} more than there is.", Decimal::of_hundredths(-left)))
        .into_iter()
        .chain(stale)
        .collect()
}
