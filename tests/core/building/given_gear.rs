//! The gear that exploits give.

use pipsheet::basics::Decimal;
use pipsheet::woin::build::{ExploitList, ExploitPlace, Page};
use pipsheet::woin::{Kept, Stat};

use super::*;

fn gear(character: &Character) -> Vec<(String, Quality, Kept)> {
    character.belongings().iter().map(|(_, it)| (it.counted_title(), it.quality(), it.kept())).collect()
}

#[test]
fn an_elf_s_musket_is_a_question_costs_nothing_and_leaves_with_the_heritage() {
    let mut elf = draft(Era::Fantasy);
    take_step(&mut elf, 0, "Grand Elf", &[], &[]);
    let question = asked_by(&elf, "Cultural Weapon");
    assert!(Page::Step(0).questions(&elf, &CONTENT).contains(&question));
    pick(&mut elf, question, &["Handgonne", "Musket"]);
    assert_eq!((gear(&elf), elf.money), (vec![("Musket".into(), Quality::Standard, Kept::Ready)], Decimal::whole(100)));
    buy_one(&mut elf, &CONTENT, "weapon/fantasy/musket", Quality::Standard).unwrap();
    take_step(&mut elf, 0, "Orc", &[], &[]);
    assert_eq!((gear(&elf)[0].0.as_str(), elf.money), ("Musket", Decimal::whole(0)));
}

#[test]
fn equipped_s_chainmail_is_worn_over_what_was_bought_until_another_item_is_picked() {
    let mut soldier = draft(Era::Fantasy);
    buy_one(&mut soldier, &CONTENT, "armor/fantasy/leather-armor", Quality::Standard).unwrap();
    take_step(&mut soldier, 2, "Man-at-Arms", &[], &["Equipped"]);
    let question = asked_by(&soldier, "Equipped");
    pick(&mut soldier, question, &["Chainmail"]);
    let leather = |kept| ("Leather armor".to_owned(), Quality::Standard, kept);
    assert_eq!(gear(&soldier), [("Chainmail".into(), Quality::High, Kept::Ready), leather(Kept::Stowed)]);
    pick(&mut soldier, question, &["Longsword"]);
    assert_eq!(gear(&soldier), [("Longsword".into(), Quality::High, Kept::Ready), leather(Kept::Ready)]);
    assert_eq!(soldier.money, Decimal::whole(65));
}

#[test]
fn starting_cybernetics_act() {
    let mut cyborg = draft(Era::Modern);
    take_step(&mut cyborg, 0, "Augmented", &[], &[]);
    let at = cyborg.life_path[0].exploits.iter().position(|it| it.name == "Alteration").unwrap();
    let place = ExploitPlace(ExploitList::Step(0), at);
    pick(&mut cyborg, Question::Option(place), &["One major"]);
    pick(&mut cyborg, Question::GivenItems(place), &["Durarmor/sub-dermal plating"]);
    assert_eq!(cyborg.stat(Stat::Soak), 5);
    pick(&mut cyborg, Question::Option(place), &["Two minor"]);
    pick(&mut cyborg, Question::GivenItems(place), &["Psionic scrambler", "Digiclaws"]);
    assert_eq!((cyborg.stat(Stat::Soak), cyborg.stat(Stat::MentalDefense), cyborg.gear.len()), (0, 15, 2));
}

#[test]
fn what_needs_no_choice_is_given_at_once_and_a_smith_pays_the_standard_price() {
    let burglar = with_exploits(&["modern/burglar/locksmith"]);
    assert_eq!(gear(&burglar), [("Thieves' tools".into(), Quality::Exceptional, Kept::Ready)]);

    let mut smith = Character { money: Decimal::whole(20), ..with_exploits(&["fantasy/smith/master-forge"]) };
    let question = asked_by(&smith, "Master forge");
    question.choose(&mut smith, &CONTENT, "weapon/fantasy/longsword", &mut rng(0)).unwrap();
    assert_eq!((smith.weapons[0].quality, smith.money), (Quality::Mastercraft, Decimal::whole(5)));
}
