mod acting;
mod advancing;
mod changing;
mod choosing;
mod compendium;
mod gear;
mod given_gear;
mod namesakes;
mod own_actions;
mod own_packs;
mod packs;
mod perks;
mod referee;
mod shop;
mod surprises;
mod worked_example;

use std::sync::LazyLock;

use pipsheet::basics::Refusal;
use pipsheet::woin::build::{self, Asked, Offer, Order, Question};
use pipsheet::woin::pack::{Content, Era, Pack};
use pipsheet::woin::{Character, HouseRules, Quality};
use serde_json::Value;

use crate::support::rng;

const PACKS: [&str; 3] = ["characters", "equipment", "creatures"];

pub fn pack_json(name: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(format!("packs/{name}.json")).unwrap()).unwrap()
}

pub static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    PACKS.iter().fold(Content::default(), |content, name| content.with(Pack::read(&pack_json(name)).unwrap()))
});

fn draft(setting: Era) -> Character {
    let mut character = build::start_draft(HouseRules::default());
    build::set_setting(&mut character, &CONTENT, setting);
    character
}

pub fn surprise(seed: u64) -> Character {
    let mut character = build::start_draft(HouseRules::default());
    build::surprise(&mut character, &CONTENT, &mut rng(seed)).unwrap();
    character
}

#[track_caller]
fn offer(asked: &Asked, name: &str) -> Offer {
    let mut named = asked.offers.iter().filter(|offer| offer.name == name);
    let found = named.clone().find(|offer| offer.group.is_empty()).or(named.next());
    found.unwrap_or_else(|| panic!("“{}” does not offer {name}", asked.title)).clone()
}

/// Taps each offer by its name.
#[track_caller]
pub fn pick(character: &mut Character, question: Question, names: &[&str]) {
    for name in names {
        let key = offer(&question.ask(character, &CONTENT), name).key;
        question.choose(character, &CONTENT, &key, &mut rng(1)).unwrap();
    }
}

#[track_caller]
fn take_step(character: &mut Character, at: usize, name: &str, skills: &[&str], exploit: &[&str]) {
    pick(character, Question::Step(at), &[name]);
    character.life_path[at].skills.clear();
    pick(character, Question::Skills(at), skills);
    pick(character, Question::StepExploit(at), exploit);
}

/// The question that the exploit of this name asks, and that is still open.
#[track_caller]
fn asked_by(character: &Character, exploit: &str) -> Question {
    let mut open = build::open_questions(character, &CONTENT).into_iter();
    open.find(|it| it.ask(character, &CONTENT).title.starts_with(exploit)).unwrap()
}

fn buy_one(character: &mut Character, content: &Content, key: &str, quality: Quality) -> Result<(), Refusal> {
    Order::one(content.item(key).unwrap(), quality).buy(character, content, &mut rng(1)).map(drop)
}

/// A new human with these exploits, by their keys.
fn with_exploits(keys: &[&str]) -> Character {
    let mut character = Character::new();
    keys.iter().for_each(|key| assert!(CONTENT.exploit(key).is_some(), "{key}"));
    keys.iter().for_each(|key| Question::AddExploit.overrule(&mut character, &CONTENT, key, &mut rng(1)).unwrap());
    character
}
