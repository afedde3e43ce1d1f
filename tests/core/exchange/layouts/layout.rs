//! The ways in which people lay a creature out.

use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Names {
    Full,
    Short,
    /// Somebody's own, which nothing can read.
    Private,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Defenses {
    EachLabelled,
    NumberFirst,
    Slashes,
    SlashesWithALegend,
    /// The older printings have one for melee and ranged, and no vital defense.
    Single,
}

#[derive(Clone, Copy, Debug)]
pub enum Case {
    AsWritten,
    Lower,
    Upper,
}

/// The letters in braces of each pattern stand for the creature's own words and figures.
#[derive(Clone, Debug)]
pub struct Layout {
    pub header: &'static str,
    pub score: &'static str,
    pub attack: &'static str,
    pub range: &'static str,
    pub attacks_heading: &'static str,
    pub skill: &'static str,
    pub between_skills: &'static str,
    pub after_a_label: &'static str,
    pub between: &'static str,
    pub markup: (&'static str, &'static str),
    pub names: Names,
    pub defenses: Defenses,
    pub case: Case,
    pub dash: &'static str,
    pub flat_bonus: &'static str,
    /// Of the figures, the defenses, the attacks and the skills.
    pub order: Vec<usize>,
    /// How far each group of figures is turned round.
    pub turn: usize,
}

const SKILLS: usize = 3;

const HEADERS: [&str; 12] = [
    "{name}\n{size} sentient beast ({pool}d6)",
    "{name}\n{size} sentient\nbeast ({pool}d6)",
    "{name}\n{size} sentient beast\n({pool}d6)",
    "{name}\n{size}\nsentient beast ({pool}d6)",
    "{name}\n{size} beast (max dice\npool {pool}d6)",
    "{name} ~ {size} beast, {pool}d6 max",
    "{name}, {size} beast ({pool}d6)",
    "{name} ({size} beast, {pool}d6)",
    "{name} | {size} | MDP {pool}d6",
    "{name}\n{size} beast\nMax dice pool: {pool}d6",
    "Name: {name}\nSize: {size}\nMDP: {pool}",
    "{name} [{pool}d6]\nSize {size}",
];

const ATTACKS: [&str; 10] = [
    "{name} {pool}{ against} ({damage}{ type} damage{; range})",
    "{name} {pool}{ against}, {damage}{ type}{, range}",
    "{name} (attack {pool}{, against}, damage {damage}{ type}{, range})",
    "{name} ~ {pool}{ against} ~ {damage}{ type}{ ~ range}",
    "{name} ({pool}{ against}): {damage}{ type} damage{, range}",
    "{name}: {pool} to hit{, against}, {damage}{ type}{, range}",
    "{name} | {pool}{ | against} | {damage}{ type}{ | range}",
    "{name}: dmg {damage}{ type}, atk {pool}{, against}{, range}",
    "{name} [{pool}{ against}] [{damage}{ type}{; range}]",
    "{name} {pool}{ against} / {damage}{ type}{ / range}",
];

pub fn any_layout() -> impl Strategy<Value = Layout> {
    let patterns = (
        select(&HEADERS[..]),
        select(&["{score} ({dice}d6)", "{score}", "{score} [{dice}d6]", "{dice}d6 ({score})", "{dice}d6"][..]),
        select(&ATTACKS[..]),
        select(&["range ", "rng ", "range: "][..]),
        select(&["", "", "Attacks: ", "Weapons ~ "][..]),
        select(&["{name} {score} ({dice}d6)", "{name} {score}", "{name}: {score}", "{name} ({score})"][..]),
    );
    let punctuation = (
        select(&[", ", "; ", " | ", " / ", " • ", " ~ ", "\n"][..]),
        select(&[" ", " ", ": ", " = ", " ~ ", "\t"][..]),
        select(&["\n", " ", ", ", "; ", " | ", " / ", " • ", " ~ "][..]),
        select(&[("", ""), ("", ""), ("**", "**"), ("[b]", "[/b]"), ("<strong>", "</strong>"), ("__", "__")][..]),
        select(&["-", "–", "—"][..]),
    );
    let defenses = [
        Defenses::EachLabelled,
        Defenses::NumberFirst,
        Defenses::Slashes,
        Defenses::SlashesWithALegend,
        Defenses::Single,
    ];
    let wording = (
        select(&[Names::Full, Names::Full, Names::Short, Names::Short, Names::Private][..]),
        select(defenses.to_vec()),
        select(&[Case::AsWritten, Case::Lower, Case::Upper][..]),
        select(&["", "", "", "+2"][..]),
        Just(vec![0, 1, 2, SKILLS]).prop_shuffle(),
        0..9_usize,
    );
    (patterns, punctuation, wording).prop_map(|(patterns, punctuation, wording)| {
        let (header, score, attack, range, attacks_heading, skill) = patterns;
        let (between_skills, after_a_label, between, markup, dash) = punctuation;
        let (names, defenses, case, flat_bonus, mut order, turn) = wording;
        // A skill can have any name, so nothing could tell "Wounds 20" from one more in a column of them.
        if between_skills == "\n" && names == Names::Private {
            order.sort_by_key(|&part| part == SKILLS);
        }
        Layout {
            header,
            score,
            attack,
            range,
            attacks_heading,
            skill,
            between_skills,
            after_a_label,
            between,
            markup,
            names,
            defenses,
            case,
            dash,
            flat_bonus,
            order,
            turn,
        }
    })
}
