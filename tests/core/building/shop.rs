use pipsheet::basics::Decimal;
use pipsheet::woin::build::{Figures, Page};
use pipsheet::woin::{Attack, Attribute, ItemKind, Quality, Stat};

use super::*;
use crate::support::*;

const SWORD: &str = "weapon/fantasy/longsword";

fn customer(heritage: &str, rolled: i32) -> Character {
    let mut character = draft(Era::Fantasy);
    take_step(&mut character, 0, heritage, &[], &[]);
    build::set_money_rolled(&mut character, Some(rolled));
    character
}

fn buy(character: &mut Character, keys: &[&str]) {
    keys.iter().for_each(|key| buy_one(character, &CONTENT, key, Quality::Standard).unwrap());
}

#[test]
fn money_is_twenty_times_the_roll_and_at_least_100() {
    assert_eq!([4, 14].map(|rolled| customer("Orc", rolled).money), [100, 280].map(Decimal::whole));
}

#[test]
fn the_builder_takes_no_total_that_its_dice_cannot_show() {
    let mut human = customer("Human", 10);
    take_step(&mut human, 1, "Urchin", &[], &[]);
    let before = human.clone();
    assert_refused(build::type_money_rolled(&mut human, Some(81)), "cannot show 81");
    assert_refused(build::type_years_rolled(&mut human, &CONTENT, 1, 81), "cannot show 81");
    assert_refused(build::type_health_rolled(&mut human, Some(81)), "cannot show 81");
    assert_eq!(human, before);

    build::type_money_rolled(&mut human, Some(12)).unwrap();
    build::type_years_rolled(&mut human, &CONTENT, 1, 12).unwrap();
    build::type_health_rolled(&mut human, Some(12)).unwrap();
    assert_eq!(
        (human.money, human.life_path[1].years.get(), human.stat(Stat::HealthMax)),
        (Decimal::whole(240), 12, 12)
    );
}

#[test]
fn quality_raises_the_price() {
    let sword = CONTENT.item(SWORD).unwrap();
    let prices = [Quality::Standard, Quality::High, Quality::Exceptional, Quality::Legendary].map(|it| sword.price(it));
    assert_eq!(prices, [15, 145, 325, 17_500].map(Decimal::whole));
    assert_refused(buy_one(&mut customer("Orc", 5), &CONTENT, SWORD, Quality::High), "Needs 45 more");
}

#[test]
fn an_item_says_what_it_would_do_and_then_does_it() {
    let mut orc = customer("Orc", 30);
    pick(&mut orc, Question::Skills(0), &["swords"]);
    let changes =
        |key| Order::one(CONTENT.item(key).unwrap(), Quality::High).changes(&orc, &CONTENT, &Figures::of(&orc));
    assert_eq!(
        changes(SWORD).iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["attack 4d6 for 3d6+4", "melee defense 10 → 14", "load 0 → 4 lb"]
    );
    buy(&mut orc, &[SWORD, "armor/fantasy/chainmail", "armor/fantasy/great-helm"]);
    assert_eq!((Attack::all(&orc)[0].pool.value(), orc.stat(Stat::Soak)), (3, 6 + 4));
    assert_eq!(pipsheet::woin::Check::of(Attribute::Int, "").plan(&orc).unwrap().sources(), "INT 3 − Great helm 2");
}

#[test]
fn a_draft_gets_its_money_back_and_a_sheet_keeps_its_old_armor() {
    let mut orc = customer("Orc", 30);
    let before = orc.clone();
    buy(&mut orc, &["armor/fantasy/chainmail", SWORD, "armor/fantasy/leather-armor"]);
    assert_eq!(build::purchases(&orc).len(), 2);
    let mut finished = orc.clone();
    (0..2).for_each(|_| build::give_back(&mut orc, 0).unwrap());
    assert_eq!(orc, before);

    build::finish(&mut finished, &CONTENT).unwrap();
    buy(&mut finished, &["armor/fantasy/chainmail"]);
    assert!(finished.gear[0].kept == pipsheet::woin::Kept::Stowed && finished.gear[0].name == "Leather armor");
}

#[test]
fn losing_money_that_was_spent_is_flagged() {
    let mut noble = customer("Orc", 5);
    take_step(&mut noble, 1, "Noble", &[], &[]);
    build::set_money_rolled(&mut noble, Some(5));
    buy_one(&mut noble, &CONTENT, SWORD, Quality::Exceptional).unwrap();
    take_step(&mut noble, 1, "Urchin", &[], &[]);
    assert_eq!(
        (noble.weapons.len(), Page::Gear.standing(&noble, &CONTENT).1),
        (1, vec!["The gear costs 225 more than there is.".into()])
    );
}

#[test]
fn size_decides_what_can_be_wielded_and_with_what() {
    let mut goblin = customer("Goblin", 30);
    assert_refused(buy_one(&mut goblin, &CONTENT, "weapon/fantasy/halberd", Quality::Standard), "Too large");
    buy(&mut goblin, &[SWORD]);
    assert_eq!(Attack::all(&goblin)[0].attribute, Attribute::Str);
}

#[test]
fn a_second_knife_is_a_second_knife_and_a_clip_goes_back_whole() {
    let (mut orc, knife) = (customer("Orc", 30), "weapon/fantasy/knife-or-dagger");
    let before = orc.clone();
    buy(&mut orc, &[knife, knife, "gear/modern/ammunition/tracer-rounds"]);
    let counts = |it: &Character| it.belongings().iter().map(|(_, it)| it.counted_title()).collect::<Vec<_>>();
    assert_eq!(
        (counts(&orc), orc.money),
        (vec!["2 × Knife or dagger".into(), "20 × Tracer rounds".into()], Decimal::whole(496))
    );
    [1, 0].into_iter().for_each(|at| build::give_back(&mut orc, at).unwrap());
    assert_eq!(counts(&orc), ["Knife or dagger"]);
    build::give_back(&mut orc, 0).unwrap();
    assert_eq!(orc, before);
}

#[test]
fn fractions_of_a_gold_piece_add_up() {
    let mut draft = customer("Orc", 5);
    let mut sheet = draft.clone();
    build::finish(&mut sheet, &CONTENT).unwrap();
    for it in [&mut draft, &mut sheet] {
        buy(it, &["gear/fantasy/sack"; 3]);
        let candles = Order { count: 7, ..Order::one(CONTENT.item("gear/fantasy/candle").unwrap(), Quality::Standard) };
        candles.buy(it, &CONTENT, &mut rng(0)).unwrap();
        assert_eq!([it.money.to_string(), it.load().to_string()], ["98.3", "2.2"]);
    }
}

#[test]
fn each_setting_has_a_kit_that_costs_what_it_holds_and_a_shop_that_opens_on_it() {
    for era in [Era::Fantasy, Era::Modern, Era::Future] {
        let mut buyer = draft(era);
        let shelf = build::wares(&buyer, &CONTENT, &[ItemKind::Gear], era);
        let kit = shelf[0];
        assert!(kit.era == era && shelf[..30].iter().all(|it| !matches!(&*it.category, "service" | "barding")));
        assert!(build::suggested_wares(&buyer, &CONTENT).iter().any(|it| it.key == kit.key));
        buy(&mut buyer, &[&kit.key]);
        assert_eq!((buyer.gear.len(), buyer.money.hundredths()), (kit.contains.len(), 10_000 - kit.cost.hundredths()));
    }
}
