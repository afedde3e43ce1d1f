//! Choosing skills and secrets: a step's, and those that an exploit gives.

use std::collections::HashSet;

use super::question::toggle;
use super::steps::{after_steps, listing};
use super::{Asked, ExploitList, ExploitPlace, Offer};
use crate::basics::{counted, same_name};
use crate::woin::character::{Character, SECRET_OF_SELF, SUGGESTED_SKILLS, SkillGain, StepKind};
use crate::woin::pack::{Content, ExploitChoice, TermKind, Topic};

/// A category with more skills than this is folded away.
const FEW: usize = 4;
const DEFENSIVE: &str = "[defensive]";

fn add_offer(offers: &mut Vec<Offer>, name: &str) {
    if !offers.iter().any(|known| known.key.eq_ignore_ascii_case(name.trim())) {
        offers.push(Offer::named(name));
    }
}

fn mark_chosen<'a>(offers: &mut Vec<Offer>, chosen: impl Iterator<Item = &'a String>) {
    for name in chosen {
        add_offer(offers, name);
        offers.iter_mut().filter(|offer| same_name(&offer.key, name)).for_each(|offer| offer.chosen = true);
    }
}

/// As the packs spell it, if they have it.
pub(super) fn spelled<'a>(content: &'a Content, skill: &'a str) -> &'a str {
    content.skill(skill).map_or(skill, |term| &term.name)
}

/// Those that are named come first, with any of a category that the character has already.
fn skill_offers(character: &Character, content: &Content, choices: &[String]) -> Vec<Offer> {
    let (known, mut offers) = (character.known_skills(), Vec::new());
    let is_known = |name: &str| known.iter().any(|skill| same_name(&skill.name, name));
    let is_a_list = |choice: &&String| choice.starts_with('[') || *choice == "any";
    let mut named = HashSet::new();
    let mut add = |name: &str, group: &str| {
        let group =
            if content.belongs_in(character.setting(), name) || is_known(name) { group } else { "Other settings" };
        if named.insert(name.trim().to_ascii_lowercase()) {
            offers.push(Offer { group: group.into(), ..Offer::named(name) });
        }
    };
    choices.iter().filter(|it| !is_a_list(it)).for_each(|name| add(name, ""));

    for choice in choices.iter().filter(is_a_list) {
        let (names, is_any) = (content.spell_out(TermKind::Skill, choice), choice == "any");
        for &name in &names {
            let is_usual = is_any && SUGGESTED_SKILLS.contains(&name) && content.is_usual_in(character.setting(), name);
            let is_shown = is_usual || (choice != DEFENSIVE && names.len() <= FEW) || is_known(name);
            let group = match choice.trim_matches(['[', ']']) {
                _ if is_shown => String::new(),
                "any" => "Any skill".into(),
                category => capitalised(category),
            };
            add(name, &group);
        }
    }
    offers
}

pub(super) fn ask_step_skills(character: &Character, content: &Content, at: usize) -> Option<Asked> {
    let listed = listing(character, content, at)?;
    let mut choices = listed.skills.clone();
    choices.extend((listed.kind != StepKind::Heritage).then(|| DEFENSIVE.into()));
    let mut offers = skill_offers(&after_steps(character, at), content, &choices);
    mark_chosen(&mut offers, character.life_path[at].skills.iter().map(|gain| &gain.name));
    let title = if listed.skills_to_pick() == 2 { "Two skills" } else { "Three skills" };
    Some(Asked { title: title.into(), wanted: listed.skills_to_pick(), offers, takes_own: true })
}

pub(super) fn take_step_skill(character: &mut Character, content: &Content, at: usize, name: &str) -> Option<()> {
    let gain = SkillGain { name: spelled(content, name).into(), ranks: 1.into(), ..SkillGain::default() };
    let wanted = listing(character, content, at)?.skills_to_pick();
    toggle(&mut character.life_path[at].skills, wanted, |it| same_name(&it.name, name), gain);
    Some(())
}

pub(super) fn ask_of<'a>(
    character: &Character,
    content: &'a Content,
    place: ExploitPlace,
    topic: Topic,
) -> Option<&'a ExploitChoice> {
    let exploit = place.exploit(character)?;
    let is_open = |ask: &&ExploitChoice| ask.topic == topic && !ask.is_settled();
    content
        .exploit(&exploit.source)?
        .asks
        .iter()
        .filter(is_open)
        .find(|it| it.option.is_empty() || it.option == exploit.option)
}

/// What `[career]`, `[degree]` and `[new]` stand for on this sheet.
fn skills_meant(character: &Character, content: &Content, place: ExploitPlace, choice: &str) -> Vec<String> {
    let step = if let ExploitList::Step(at) = place.0 { Some(at) } else { None };
    let meant: Vec<String> = match choice {
        "[career]" => {
            step.and_then(|at| listing(character, content, at)).map(|it| it.skills.clone()).unwrap_or_default()
        }
        "[degree]" => {
            let degrees =
                character.all_exploits().filter(|it| content.exploit(&it.source).is_some_and(|listed| listed.degree));
            degrees.flat_map(|it| &it.skills).map(|gain| gain.name.clone()).collect()
        }
        "[new]" => Vec::new(),
        _ => vec![choice.into()],
    };
    if meant.is_empty() { vec!["any".into()] } else { meant }
}

pub(super) fn ask_given_skills(character: &Character, content: &Content, place: ExploitPlace) -> Option<Asked> {
    let (exploit, ask) = (place.exploit(character)?, ask_of(character, content, place, Topic::Skills)?);
    let choices: Vec<String> =
        ask.among.iter().flat_map(|choice| skills_meant(character, content, place, choice)).collect();
    let mut before =
        if let ExploitList::Step(at) = place.0 { after_steps(character, at + 1) } else { character.clone() };
    place.exploit_mut(&mut before)?.skills.retain(|gain| !gain.picked);

    let mut offers = skill_offers(&before, content, &choices);
    mark_chosen(&mut offers, exploit.skills.iter().filter(|gain| gain.picked).map(|gain| &gain.name));
    let too_high = if ask.among == ["[new]"] { Some(1) } else { ask.up_to.map(|rank| rank.get()) };
    for known in before.known_skills().iter().filter(|known| too_high.is_some_and(|rank| known.ranks >= rank)) {
        // One that was picked before another step raised it is wasted, but no fault.
        let offers = offers.iter_mut().filter(|offer| same_name(&offer.key, &known.name) && !offer.chosen);
        offers.for_each(|offer| offer.closed = format!("Has rank {} already", known.ranks));
    }
    let rank = ask.up_to.map_or(String::new(), |rank| format!(" at rank {}", rank.get()));
    let title = format!("{}: {}{rank}", exploit.title(), counted(ask.count.get(), "skill", "skills"));
    let open = offers.iter().filter(|offer| offer.closed.is_empty()).count();
    Some(Asked { title, wanted: open.min(ask.count.get() as usize), offers, takes_own: true })
}

pub(super) fn take_given_skill(
    character: &mut Character,
    content: &Content,
    place: ExploitPlace,
    name: &str,
) -> Option<()> {
    let ask = ask_of(character, content, place, Topic::Skills)?;
    let gain =
        SkillGain { id: 0, name: spelled(content, name).into(), ranks: 1.into(), up_to: ask.up_to, picked: true };
    let gains = &mut place.exploit_mut(character)?.skills;
    let mut picked: Vec<SkillGain> = gains.extract_if(.., |gain| gain.picked).collect();
    toggle(&mut picked, ask.count.get() as usize, |it| same_name(&it.name, name), gain);
    gains.extend(picked);
    Some(())
}

pub(super) fn ask_secrets(character: &Character, content: &Content, place: ExploitPlace) -> Option<Asked> {
    let (exploit, ask) = (place.exploit(character)?, ask_of(character, content, place, Topic::Secrets)?);
    let mut offers = Vec::new();
    for name in ask.among.iter().flat_map(|choice| content.spell_out(TermKind::Secret, choice)) {
        add_offer(&mut offers, name);
    }
    // Everybody knows that one.
    offers.retain(|offer| offer.key != SECRET_OF_SELF);
    mark_chosen(&mut offers, exploit.secrets.iter());
    for offer in &mut offers {
        // A later career that teaches it again does not make this choice wrong.
        let mut in_order = character.life_path.iter().flat_map(|step| &step.exploits).chain(character.all_exploits());
        let teacher = in_order.find(|it| it.secrets.iter().any(|secret| same_name(secret, &offer.key)));
        offer.closed = if teacher.is_some_and(|it| !std::ptr::eq(it, exploit)) { "Known already" } else { "" }.into();
    }
    let title = format!("{}: {}", exploit.title(), counted(ask.count.get(), "secret", "secrets"));
    let open = offers.iter().filter(|offer| offer.closed.is_empty() || offer.chosen).count();
    Some(Asked { title, wanted: open.min(ask.count.get() as usize), offers, takes_own: true })
}

pub(super) fn take_secret(character: &mut Character, content: &Content, place: ExploitPlace, name: &str) -> Option<()> {
    let wanted = ask_of(character, content, place, Topic::Secrets)?.count.get() as usize;
    toggle(&mut place.exploit_mut(character)?.secrets, wanted, |it| same_name(it, name), name.into());
    Some(())
}

/// Every skill, with the sheet's own first.
pub(super) fn any_skill_offers(character: &Character, content: &Content) -> Vec<Offer> {
    let known = character.known_skills().into_iter().map(|skill| skill.name);
    let mut offers = skill_offers(character, content, &known.chain(["any".into()]).collect::<Vec<_>>());
    offers.iter_mut().filter(|it| character.skill(&it.key).ranks == 0).for_each(|it| it.group = "A new skill".into());
    offers
}

pub(super) fn ask_skill_to_add(character: &Character, content: &Content) -> Asked {
    let offers = skill_offers(character, content, &["any".into()]);
    Asked { title: "A rank in a skill".into(), wanted: 0, offers, takes_own: true }
}

pub(super) fn add_rank(character: &mut Character, content: &Content, name: &str) {
    match character.skills.iter_mut().find(|skill| same_name(&skill.name, name)) {
        Some(skill) => skill.ranks.shift(1),
        None => character.add_skill(spelled(content, name), 1),
    }
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
