//! Entries, items and purchases that share a name are still different things.

use pipsheet::basics::RecordId;
use pipsheet::woin::pack::{Compendium, Subject};
use pipsheet::woin::{Attribute, Power, Quality, Stat};
use serde_json::json;

use super::*;

const ONE: RecordId = RecordId::fixed(0x5eed << 112 | 0xaa);
const OTHER: RecordId = RecordId::fixed(0x5eed << 112 | 0xab);

fn ratters() -> Pack {
    let pack = json!({
        "steps": [
            { "kind": "heritage", "name": "Ratter", "increases": { "END": 2 }, "skills": ["climbing"] },
            { "kind": "career", "name": "Ratter", "increases": { "AGI": 1 }, "skills": ["stealth"], "exploits": ["Ratter"] },
        ],
        "exploits": [{ "id": 1, "kind": "career", "name": "Ratter" }, { "name": "Fleet" }],
        "items": [
            { "id": 1, "name": "Backpack", "cost": 50, "perks": [{ "on": "carry", "amount": 40 }] },
            { "kind": "weapon", "name": "Longsword", "cost": 15, "damage_dice": 5 },
        ],
    });
    Pack::read(&pack).unwrap()
}

fn content() -> Content {
    CONTENT.clone().with_own(ONE, &ratters())
}

fn take(character: &mut Character, content: &Content, question: Question, name: &str) {
    let key = offer(&question.ask(character, content), name).key;
    question.choose(character, content, &key, &mut rng(0)).unwrap();
}

fn ratter(content: &Content) -> Character {
    let mut ratter = draft(Era::Fantasy);
    for question in [Question::Step(0), Question::Step(2), Question::StepExploit(2)] {
        take(&mut ratter, content, question, "Ratter");
    }
    ratter
}

fn shopper(keys: &[&str]) -> Character {
    let mut shopper = draft(Era::Any);
    build::set_money_rolled(&mut shopper, Some(20));
    keys.iter().for_each(|key| buy_one(&mut shopper, &content(), key, Quality::Standard).unwrap());
    shopper
}

#[test]
fn a_heritage_a_career_and_an_exploit_of_one_name_each_give_their_own_figures() {
    assert_eq!(ratters().problems(Some(&CONTENT)), [""; 0]);
    let ratter = ratter(&content());
    assert_eq!([Attribute::End, Attribute::Agi].map(|it| ratter.score(it)), [5, 4]);
    assert_eq!(Question::Skills(2).ask(&ratter, &content()).offers[0].name, "stealth");
}

#[test]
fn packs_whose_ids_differ_only_at_the_end_each_offer_their_own() {
    let mut other = ratters();
    other.steps[1].increases.iter_mut().for_each(|(_, by)| *by = 3.into());
    let (content, blank) = (content().with_own(OTHER, &other), draft(Era::Fantasy));
    let agility = |offer: Offer| {
        let mut ratter = blank.clone();
        Question::Step(2).choose(&mut ratter, &content, &offer.key, &mut rng(0)).unwrap();
        ratter.score(Attribute::Agi)
    };
    let offers = Question::Step(2).ask(&blank, &content).offers.into_iter();
    assert_eq!(offers.filter(|it| it.name == "Ratter").map(agility).collect::<Vec<_>>(), [4, 6]);
}

#[test]
fn the_short_keys_that_format_2_stored_still_find_their_entries() {
    let content = content();
    let (now, mut then) = (ratter(&content), ratter(&content));
    for at in [0, 2] {
        then.life_path[at].source = "5eed0000:Ratter".into();
    }
    then.life_path[2].exploits[0].source = "5eed0000:Ratter".into();

    let questions = [Question::Step(0), Question::Step(2), Question::Skills(2), Question::StepExploit(2)];
    for question in questions.into_iter().chain([Question::Step(3), Question::AddExploit]) {
        assert_eq!(question.ask(&then, &content), question.ask(&now, &content), "{question:?}");
    }
    let compendium = Compendium::of(&content, &str::to_lowercase);
    for subject in [Subject::Heritage, Subject::Career, Subject::Exploit] {
        assert_eq!(compendium.find(subject, "5eed0000:Ratter").map(|it| it.subject), Some(subject));
    }
}

#[test]
fn an_entry_that_had_no_key_is_the_same_entry_under_a_new_name() {
    let (ratter, mut pack) = (ratter(&content()), ratters());
    pack.steps[1].name = "Rat-catcher".into();
    let asked = Question::Step(2).ask(&ratter, &CONTENT.clone().with_own(ONE, &pack));
    assert!(offer(&asked, "Rat-catcher").chosen);
}

#[test]
fn taking_a_built_in_exploit_closes_its_built_in_twin_and_not_a_pack_s_of_that_name() {
    let asked = Question::AddExploit.ask(&with_exploits(&["universal/fleet"]), &content());
    let closed: Vec<&str> = asked.offers.iter().filter(|it| it.name == "Fleet").map(|it| &*it.closed).collect();
    assert_eq!(closed, ["", "Already taken", "Already taken"]);
}

#[test]
fn deleting_an_entry_leaves_those_that_share_its_name_or_its_row_s_id() {
    let mut pack = ratters();
    pack.remove_entry(Subject::Exploit, 1);
    assert_eq!([pack.steps.len(), pack.exploits.len(), pack.items.len()], [2, 1, 2]);
    assert_eq!(pack.steps[1].exploits, [""; 0]);
}

#[test]
fn two_backpacks_are_two_items_and_each_is_given_back_alone() {
    let plain = shopper(&["gear/future/backpack"]);
    let mut both = shopper(&["gear/future/backpack", &format!("{ONE}:Backpack")]);
    assert_eq!((both.gear.len(), both.stat(Stat::Carry)), (2, plain.stat(Stat::Carry) + 40));
    build::give_back(&mut both, 1).unwrap();
    assert_eq!(both, plain);
}

#[test]
fn a_new_pair_of_binoculars_joins_only_a_pair_that_is_carried() {
    let key = "gear/future/binoculars";
    let mut owner = shopper(&[key, key]);
    build::finish(&mut owner, &CONTENT).unwrap();
    owner.gear[0].kept = pipsheet::woin::Kept::Stowed;
    buy_one(&mut owner, &CONTENT, key, Quality::Standard).unwrap();
    let rows: Vec<_> = owner.gear.iter().map(|it| (it.quantity.get(), it.is_in_use())).collect();
    assert_eq!(rows, [(2, false), (1, true)]);
}

#[test]
fn only_the_item_that_was_bought_is_given_back() {
    let (content, own_sword) = (content(), format!("{ONE}:Longsword"));
    let mut buyer = shopper(&["armor/fantasy/ringmail", "weapon/fantasy/longsword"]);
    let keys = ["armor/fantasy/ringmail", "gear/fantasy/barding/ringmail", "weapon/fantasy/longsword", &own_sword];
    let purchases = keys.map(|key| Order::one(content.item(key).unwrap(), Quality::Standard).purchase_in(&buyer));
    assert_eq!(purchases, [Some(0), None, Some(1), None]);

    buy_one(&mut buyer, &content, &own_sword, Quality::Standard).unwrap();
    build::give_back(&mut buyer, 1).unwrap();
    assert_eq!(buyer.weapons.iter().map(|it| it.damage_dice.get()).collect::<Vec<_>>(), [5]);
}

#[test]
fn only_the_stance_that_is_held_counts() {
    let crane = |speed| {
        let perks = json!([{ "on": "speed", "amount": speed, "when": "in stance" }]);
        Pack::read(&json!({ "exploits": [{ "kind": "stance", "name": "Crane", "perks": perks }] })).unwrap()
    };
    let content = Content::default().with_own(ONE, &crane(1)).with_own(OTHER, &crane(3));
    let mut monk = Character { power: Power::Chi, ..Character::new() };
    monk.set_score(Attribute::Mag, 6);
    let speed = monk.stat(Stat::Speed);
    for pack in [ONE, OTHER] {
        Question::AddExploit.choose(&mut monk, &content, &format!("{pack}:Crane"), &mut rng(0)).unwrap();
    }
    monk.powers[1].id = 2;
    crate::support::use_action(&mut monk, pipsheet::woin::ActionKey::power(2)).unwrap();
    assert_eq!(monk.stat(Stat::Speed), speed + 3);
}
