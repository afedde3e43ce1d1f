//! Gear in play: how it is kept, used, improved and parted with.

use pipsheet::basics::Decimal;
use pipsheet::woin::{ActionOffer, Attribute, Check, ItemKey, Kept, Size, Stat};

use super::*;
use crate::support::*;

/// With ids, as once it is saved.
fn saved(character: Character) -> Character {
    let mut library = Device::default().tab();
    let id = library.add_woin(character);
    library.woin(id)
}

fn owning(mut character: Character, keys: &[&str]) -> Character {
    for key in keys {
        Order::one(CONTENT.item(key).unwrap(), Quality::Standard).take(&mut character, &CONTENT);
    }
    saved(character)
}

fn soldier(keys: &[&str]) -> Character {
    let soldier = crate::woin::sheet(&[(Attribute::Str, 6), (Attribute::Agi, 6)], &[("swords", 3), ("dodging", 1)]);
    owning(Character { era: Some(Era::Fantasy), ..soldier }, keys)
}

#[track_caller]
fn key_of(character: &Character, name: &str) -> ItemKey {
    character.belongings().into_iter().find(|(_, it)| it.title() == name).unwrap().0
}

#[track_caller]
fn keep(character: &mut Character, name: &str, kept: Kept) {
    character.keep_item(key_of(character, name), kept).unwrap();
    *character = saved(character.clone());
}

#[track_caller]
fn action(character: &Character, name: &str) -> Check {
    ActionOffer::all(character).into_iter().find(|it| it.name == name).unwrap().check
}

fn guard(character: &Character) -> (i32, i32, String) {
    (character.stat(Stat::Soak), character.stat(Stat::RangedDefense), character.load().to_string())
}

#[test]
fn armor_that_is_taken_off_keeps_its_figures_and_can_be_worn_again() {
    let mut knight =
        soldier(&["armor/fantasy/leather-armor", "armor/fantasy/chainmail", "armor/fantasy/wooden-buckler"]);
    let dressed = knight.clone();
    assert_eq!(guard(&knight), (6, 13, "50".into()));
    keep(&mut knight, "Chainmail", Kept::Carried);
    assert_eq!(guard(&knight), (0, 15, "50".into()));
    keep(&mut knight, "Leather armor", Kept::Ready);
    keep(&mut knight, "Wooden buckler", Kept::Stowed);
    assert_eq!(guard(&knight), (4, 14, "65".into()));

    keep(&mut knight, "Chainmail", Kept::Ready);
    keep(&mut knight, "Wooden buckler", Kept::Ready);
    assert_eq!(
        (knight.armor.ineffective.as_str(), &knight.shield),
        (dressed.armor.ineffective.as_str(), &dressed.shield)
    );
    assert_eq!((guard(&knight), knight.gear.len()), ((6, 13, "65".into()), 1));
}

#[test]
fn a_stowed_weapon_neither_attacks_nor_defends_nor_weighs() {
    let mut knight = soldier(&["weapon/fantasy/longsword"]);
    let standing = |it: &Character| {
        let attack = ActionOffer::all(it).into_iter().find(|it| it.name == "Longsword");
        (attack.map(|it| it.about.contains("not in hand")), it.stat(Stat::MeleeDefense), it.load().to_string())
    };
    assert_eq!(standing(&knight), (Some(false), 18, "4".into()));
    keep(&mut knight, "Longsword", Kept::Carried);
    assert_eq!(standing(&knight), (Some(true), 18, "4".into()));
    keep(&mut knight, "Longsword", Kept::Stowed);
    assert_eq!(standing(&knight), (None, 14, "0".into()));
}

#[test]
fn one_helmet_is_worn_and_a_mount_counts_only_while_it_is_ridden() {
    let helmets: Vec<&str> = CONTENT.items().filter(|it| it.category == "helmet").map(|it| &*it.key).take(2).collect();
    let kept: Vec<Kept> = soldier(&helmets).gear.iter().map(|it| it.kept).collect();
    assert_eq!(kept, [Kept::Carried, Kept::Ready]);

    let mut rider = soldier(&["weapon/fantasy/longsword", "gear/fantasy/mount/riding-horse"]);
    let figures = |it: &Character| {
        let attack = action(it, "Longsword");
        let dice = [attack.plan(it), attack.damage_roll().plan(it)].map(|plan| plan.unwrap().dice.value());
        (it.stat(Stat::Speed), it.stat(Stat::MeleeDefense), dice)
    };
    assert_eq!(figures(&rider), (6, 18, [5, 3]));
    keep(&mut rider, "Riding horse", Kept::Ready);
    assert_eq!(figures(&rider), (13, 22, [6, 4]));
}

#[test]
fn a_herb_acts_and_is_used_up() {
    let herb = "gear/fantasy/herb/tanglethorn";
    let mut patient = soldier(&[herb, herb]);
    crate::woin::wound(&mut patient, 5);
    let dose = action(&patient, "Tanglethorn").using.action;
    use_action(&mut patient, dose).unwrap();
    assert_eq!((patient.state.wounds.get(), patient.gear[0].quantity.get()), (4, 1));
    assert_refused(use_action(&mut patient.clone(), dose), "once a day");
}

#[test]
fn special_ammunition_is_a_chip_on_a_gun_and_each_shot_spends_a_round() {
    let rounds = ["armor-piercing-rounds", "hollow-point-rounds"].map(|it| format!("gear/modern/ammunition/{it}"));
    let mut shooter = soldier(&["weapon/modern/revolver", "weapon/fantasy/longbow", &rounds[0], &rounds[1]]);
    let chips = |weapon| action(&shooter, weapon).chosen(&shooter).unwrap().riders_to_offer();
    assert!(chips("Longbow").iter().all(|it| !it.name.ends_with("rounds")));
    let [piercing, hollow] = ["Armor-piercing rounds", "Hollow-point rounds"].map(|name| {
        let mut shot = action(&shooter, "Revolver");
        shot.using.riders.push(chips("Revolver").iter().find(|it| it.name == name).unwrap().key);
        shot
    });

    let mut target = named("Golem");
    target.set_override(Stat::Soak, Some(8));
    let most = |shot: &Check| shot.odds_against(&shooter, &target).unwrap().taken.iter().rposition(|&it| it > 0.0);
    assert_eq!([&action(&shooter, "Revolver"), &piercing, &hollow].map(most), [Some(4), Some(6), Some(3)]);
    piercing.roll(&mut shooter, None, &mut rng(0)).unwrap();
    assert_eq!([0, 1].map(|at| shooter.gear[at].quantity.get()), [19, 20]);
}

#[test]
fn items_are_sold_for_half_dropped_and_given_by_the_number() {
    let mut trader = soldier(&["gear/fantasy/torch"; 5]);
    let torches = key_of(&trader, "Torch");
    let price = build::sale_price(&trader, &CONTENT, torches, 3);
    build::sell(&mut trader, &CONTENT, torches, 3, price).unwrap();
    assert_eq!((trader.money.to_string(), trader.gear[0].quantity.get()), ("1.5".into(), 2));
    assert_refused(build::sell(&mut trader, &CONTENT, torches, 3, price), "only 2 left");

    let mut friend = soldier(&["gear/fantasy/torch"]);
    let gift = build::sell(&mut trader, &CONTENT, torches, 2, Decimal::default()).unwrap();
    build::receive(&mut friend, trader.size, gift);
    assert_eq!((trader.gear.len(), friend.gear.len(), friend.gear[0].quantity.get()), (0, 1, 3));
    assert_refused(build::sell(&mut trader, &CONTENT, torches, 1, price), "no longer on the sheet");
}

#[test]
fn what_is_given_is_carried_and_suits_its_new_owner() {
    let mut giver = soldier(&["weapon/fantasy/longsword", "armor/fantasy/chainmail"]);
    let mut goblin = Character { size: Size::Small, ..soldier(&["armor/fantasy/leather-armor"]) };
    for key in [key_of(&giver, "Longsword"), ItemKey::Armor] {
        let gift = build::sell(&mut giver, &CONTENT, key, 1, Decimal::default()).unwrap();
        build::receive(&mut goblin, giver.size, gift);
    }
    let mut goblin = saved(goblin);
    assert_eq!(
        (giver.belongings().len(), goblin.stat(Stat::Soak), goblin.weapons[0].attribute),
        (0, 4, Some(Attribute::Str))
    );
    keep(&mut goblin, "Chainmail", Kept::Ready);
    assert_eq!(goblin.stat(Stat::Soak), 6);
}

#[test]
fn a_haggler_pays_less_and_a_fence_gets_more() {
    let mut smuggler = saved(with_exploits(&["modern/smuggler/haggler", "modern/smuggler/fence"]));
    smuggler.money = Decimal::whole(200);
    let mail = Order::one(CONTENT.item("armor/fantasy/chainmail").unwrap(), Quality::Standard);
    let percent = mail.buy(&mut smuggler, &CONTENT, &mut rng(0)).unwrap();
    assert!((3..=18).contains(&percent) && smuggler.money.hundredths() == 200 * i64::from(percent));
    let fence = &mut smuggler.exploits[1];
    fence.switch_situation(&fence.lasting_situations()[0].name);
    assert_eq!(build::sale_price(&smuggler, &CONTENT, ItemKey::Armor, 1), Decimal::whole(150));
}

#[test]
fn a_customization_is_paid_for_takes_a_slot_and_changes_only_its_own_item() {
    let knife = "weapon/fantasy/knife-or-dagger";
    let mut owner = Character { money: Decimal::whole(4000), ..soldier(&[knife, knife, "weapon/fantasy/longbow"]) };
    let fit = |owner: &mut Character, item: &str, name: &str| {
        let key = key_of(owner, item);
        let offers = build::customization_offers(owner, &CONTENT, &owner.belonging(key).unwrap());
        let offer = offers.iter().find(|it| it.name == name).unwrap();
        build::customize(owner, &CONTENT, (key, &offer.key), false, &mut rng(0))
    };
    ["High damage", "Guard"].iter().for_each(|it| fit(&mut owner, "Knife or dagger", it).unwrap());
    fit(&mut owner, "Longbow", "Rangefinder").unwrap();
    assert_refused(fit(&mut owner, "Knife or dagger", "Light"), "Its 2 slots are full");
    assert_refused(fit(&mut owner, "Longbow", "Fast"), "Needs 8200 more");

    let owner = saved(owner);
    let damage =
        |it: &pipsheet::woin::Weapon| Check::attack_with(Some(it.id)).damage_roll().plan(&owner).unwrap().dice.value();
    let figures: Vec<_> = owner.weapons.iter().map(|it| (damage(it), it.range.get(), it.count())).collect();
    assert_eq!(figures, [(2, owner.weapons[2].range.get(), 1), (2, 27, 1), (1, owner.weapons[0].range.get(), 1)]);
}

#[test]
fn enchanted_armor_acts_only_while_it_is_worn() {
    let mut knight = soldier(&["armor/fantasy/chainmail"]);
    for name in ["healing", "weightless"] {
        let key = format!("customization/fantasy/armor/{name}");
        build::customize(&mut knight, &CONTENT, (ItemKey::Armor, &key), true, &mut rng(0)).unwrap();
    }
    crate::woin::wound(&mut knight, 9);
    let healing = action(&knight, "Healing").using.action;
    use_action(&mut knight, healing).unwrap();
    assert!(knight.state.wounds.get() <= 6 && guard(&knight) == (6, 14, "0".into()));
    keep(&mut knight, "Chainmail", Kept::Carried);
    assert!(ActionOffer::all(&knight).iter().all(|it| it.name != "Healing"));
}

#[test]
fn an_exploit_s_step_of_quality_is_on_one_item_at_a_time_and_is_not_given_away() {
    let mut rich = owning(with_exploits(&["trait/affluent"]), &["weapon/fantasy/longsword", "weapon/fantasy/longbow"]);
    let qualities = |it: &Character| it.weapons.iter().map(|it| it.quality).collect::<Vec<_>>();
    assert_eq!(qualities(&rich), [Quality::High, Quality::Standard]);
    let bow = key_of(&rich, "Longbow");
    build::look_after(&mut rich, bow, "Affluent").unwrap();
    assert_eq!(qualities(&rich), [Quality::Standard, Quality::High]);
    assert_refused(build::look_after(&mut rich, bow, "Affluent"), "no more");
    assert_eq!(build::sell(&mut rich, &CONTENT, bow, 1, Decimal::default()).unwrap().quality(), Quality::Standard);
}
