//! What an update brings, as a player would say it: "10 XP, 50 gold, Healing potion, health 28 → 19".

use std::collections::BTreeMap;

use crate::basics::{Choice, Decimal, counted, same_name};
use crate::exchange::differences::build_differences;
use crate::lucky::Points;
use crate::storage::{Body, Shelf};
use crate::woin::{LooseItem, State};
use crate::{lucky, woin};

/// Never empty if the two differ.
pub fn news(before: &Body, after: &Body, shelf: &Shelf) -> Vec<String> {
    let mut lines = match (before, after) {
        (Body::Woin(before), Body::Woin(after)) => woin_news(before, after),
        (Body::Lucky(before), Body::Lucky(after)) => lucky_news(before, after),
        _ => Vec::new(),
    };
    lines.extend(build_differences(&without_news(before), &without_news(after), shelf));
    if lines.is_empty() && before != after {
        lines.push("small changes".into());
    }
    lines
}

/// Each balance that is below nothing once they are merged, and was on neither side.
pub fn debts(sides: [&Body; 2], merged: &Body) -> Vec<String> {
    let owed = |body: &Body| match body {
        Body::Woin(it) => vec![
            (it.xp_left() < 0).then(|| format!("{} XP", -it.xp_left())),
            (it.owed.hundredths() > 0).then(|| it.sum_in_words(it.owed)),
        ],
        Body::Lucky(it) => {
            let short = |&kind: &Points| {
                (it.balance(kind) < 0).then(|| format!("{} {}", -it.balance(kind), kind.label().to_lowercase()))
            };
            Points::ALL.iter().map(short).collect()
        }
        _ => Vec::new(),
    };
    let new = owed(merged).into_iter().enumerate().filter(|(at, _)| sides.iter().all(|side| owed(side)[*at].is_none()));
    new.filter_map(|(_, sum)| Some(format!("The two devices have spent {} more than there was.", sum?))).collect()
}

/// Without what has been told already.
fn without_news(body: &Body) -> Body {
    let mut body = body.clone();
    if let Body::Woin(sheet) = &mut body {
        sheet.list_armor_as_gear();
        (sheet.gear, sheet.weapons, sheet.money, sheet.owed) = Default::default();
        sheet.all_exploits_mut().for_each(|exploit| exploit.used = 0.into());
    } else if let Body::Lucky(sheet) = &mut body {
        sheet.armor.iter_mut().for_each(|piece| piece.wear = 0.into());
    }
    body
}

/// What was awarded and what was spent, apart, since a sum of the two would hide both.
fn earnings(noun: &str, before: &[i32], after: &[i32]) -> Vec<String> {
    let total = |lines: &[i32], sign: i32| lines.iter().map(|amount| (amount * sign).max(0)).sum::<i32>();
    let [awarded, spent] = [1, -1].map(|sign| total(after, sign) - total(before, sign));
    let told = [(awarded, "", " taken back"), (spent, " spent", " given back")].into_iter().filter(|it| it.0 != 0);
    told.map(|(by, more, less)| format!("{} {noun}{}", by.abs(), if by > 0 { more } else { less })).collect()
}

fn woin_news(before: &woin::Character, after: &woin::Character) -> Vec<String> {
    let [old_xp, new_xp] = [before, after].map(|it| it.xp.iter().map(|line| line.amount.get()).collect::<Vec<_>>());
    let mut lines = earnings("XP", &old_xp, &new_xp);

    let purse = |it: &woin::Character| it.money.hundredths() - it.owed.hundredths();
    let by = purse(after) - purse(before);
    let unit = if after.currency.trim().is_empty() { " in money" } else { "" };
    let sum = format!("{}{unit}", after.sum_in_words(Decimal::of_hundredths(by.abs())));
    lines.extend((by != 0).then(|| if by > 0 { sum } else { format!("{sum} spent") }));
    lines.extend(item_news(before, after));

    let play = after.changes_since(before);
    let play = play.strip_prefix("Health").map_or_else(|| play.clone(), |rest| format!("health{rest}"));
    lines.extend(Some(play).filter(|it| !it.is_empty()));
    for exploit in after.all_exploits() {
        if before.all_exploits().find(|it| same_name(&it.name, &exploit.name)).is_some_and(|it| it.used != exploit.used)
        {
            lines.push(format!("{}: {} left", exploit.name, counted(exploit.uses_left(), "use", "uses")));
        }
    }
    let used_today = |it: &State| [it.rested, it.luck_refilled, it.power_recovered];
    let names = ["today's rest", "today's Luck refill", "today's recovery of points"];
    let days = names.into_iter().zip(used_today(&before.state).into_iter().zip(used_today(&after.state)));
    lines.extend(
        days.filter(|(_, (old, new))| old != new)
            .map(|(name, (_, used))| format!("{name} {}", if used { "used" } else { "is back" })),
    );
    lines
}

/// The stacks of each name.
fn stacks(sheet: &woin::Character) -> BTreeMap<String, Vec<LooseItem>> {
    let mut stacks: BTreeMap<String, Vec<LooseItem>> = BTreeMap::new();
    for (_, item) in sheet.belongings() {
        stacks.entry(item.title().into()).or_default().push(item);
    }
    stacks
}

fn item_news(before: &woin::Character, after: &woin::Character) -> Vec<String> {
    let (before, after) = (stacks(before), stacks(after));
    let names = after.keys().chain(before.keys().filter(|name| !after.contains_key(*name)));
    let line = |name: &String| {
        let both = [&before, &after].map(|stacks| stacks.get(name).map_or(&[][..], Vec::as_slice));
        let [had, has] = both.map(|stacks| stacks.iter().map(LooseItem::count).sum::<i32>());
        let [old_shots, shots] = both.map(|stacks| stacks.iter().map(uses_in).sum::<i32>());
        let [old, new] = both.map(|stacks| stacks.iter().map(LooseItem::as_new).collect::<Vec<_>>());
        let so_many = |count: i32| if count == 1 { name.clone() } else { format!("{count} × {name}") };
        let moved = old.iter().zip(&new).find(|(old, new)| old.kept() != new.kept()).map(|(_, new)| new);
        let kept = moved.and_then(|it| it.kind().ways_to_keep().into_iter().find(|(way, _)| *way == it.kept()));
        let words = match has - had {
            0 if old_shots != shots => format!("{name}: {old_shots} → {shots} left"),
            0 if old == new => return None,
            0 => format!("{name} {}", kept.map_or("changed".into(), |(_, word)| word.to_lowercase())),
            more if more > 0 => so_many(more),
            _ if has > 0 => format!("{name} {had} → {has}"),
            fewer => format!("{} gone", so_many(-fewer)),
        };
        Some((has > had, words))
    };
    // A gain is only a name, so the gains go with the money.
    let (gains, others): (Vec<_>, Vec<_>) = names.filter_map(line).partition(|(is_a_gain, _)| *is_a_gain);
    let others = others.into_iter().map(|(_, words)| words);
    gains.into_iter().map(|(_, words)| words).chain(others).collect()
}

/// Ammunition or charges.
fn uses_in(item: &LooseItem) -> i32 {
    match item {
        LooseItem::Weapon(weapon) => weapon.ammunition,
        LooseItem::Gear(gear) => gear.charges,
    }
    .map_or(0, |uses| uses.get())
}

fn lucky_news(before: &lucky::Character, after: &lucky::Character) -> Vec<String> {
    let of_a_kind = |&points: &Points| {
        let amounts = |it: &lucky::Character| -> Vec<i32> {
            it.ledger.iter().filter(|line| line.points == points).map(|line| line.amount.get()).collect()
        };
        earnings(&points.label().to_lowercase(), &amounts(before), &amounts(after))
    };
    let wear = |piece: &lucky::Armor| {
        let was = before.armor.iter().find(|it| same_name(&it.name, &piece.name)).filter(|it| it.wear != piece.wear)?;
        Some(format!("wear on {} {} → {}", piece.name, was.wear.get(), piece.wear.get()))
    };
    Points::ALL.iter().flat_map(of_a_kind).chain(after.armor.iter().filter_map(wear)).collect()
}
