//! What a spell is made of.

use crate::basics::same_name;

/// A line for each: its skill, its name, its MP if that is one number, and how its cost grows.
const ENHANCEMENTS: &str = include_str!("spell-enhancements.tsv");

pub(crate) static SECRETS: [&str; 36] = [
    "acid",
    "air",
    "aquan",
    "automaton",
    "avian",
    "beast",
    "death",
    "demon",
    "earth",
    "evil",
    "fey",
    "fire",
    "goblinoid",
    "good",
    "ice",
    "insect",
    "lava",
    "life",
    "light",
    "lightning",
    "magic",
    "metal",
    "mist",
    "ooze",
    "person",
    "plant",
    "reptile",
    "self",
    "shadow",
    "sound",
    "space",
    "spirit",
    "undead",
    "void",
    "water",
    "wood",
];

pub(crate) struct ListedEnhancement {
    skill: &'static str,
    pub name: &'static str,
    pub mp: Option<i32>,
    pub cost_rule: &'static str,
}

fn enhancements() -> impl Iterator<Item = ListedEnhancement> {
    ENHANCEMENTS.lines().map(|line| {
        let mut cells = line.split('\t');
        let mut next = || cells.next().unwrap_or_default();
        ListedEnhancement { skill: next(), name: next(), mp: next().parse().ok(), cost_rule: next() }
    })
}

/// Its own, and those that any spell can have.
pub(crate) fn enhancements_of(skill: &str) -> impl Iterator<Item = ListedEnhancement> {
    enhancements().filter(move |it| it.skill == "general" || same_name(it.skill, skill))
}

pub(crate) fn magical_skills() -> Vec<&'static str> {
    let mut skills: Vec<&str> = enhancements().map(|it| it.skill).filter(|skill| *skill != "general").collect();
    skills.dedup();
    skills
}
