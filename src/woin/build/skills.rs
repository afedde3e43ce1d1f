//! Choosing skills and secrets: a step's, and those that an exploit gives.

use std::collections::HashSet;

use super::question::toggle;
use super::{Asked, Holder, Offer, Spot};
use crate::basics::{counted, same_name};
use crate::woin::pack::{Ask, Content, TermKind, Topic};
use crate::woin::{Character, Gain, SUGGESTED_SKILLS, StepKind};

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

impl Character {
    /// Those that are named come first, with any of a category that the character has already.
    pub(super) fn skill_offers(&self, content: &Content, choices: &[String]) -> Vec<Offer> {
        let (known, mut offers) = (self.known_skills(), Vec::new());
        let is_known = |name: &str| known.iter().any(|skill| same_name(&skill.name, name));
        let is_a_list = |choice: &&String| choice.starts_with('[') || *choice == "any";
        let mut named = HashSet::new();
        let mut add = |name: &str, group: &str| {
            if named.insert(name.trim().to_ascii_lowercase()) {
                offers.push(Offer { group: group.into(), ..Offer::named(name) });
            }
        };
        choices.iter().filter(|it| !is_a_list(it)).for_each(|name| add(name, ""));

        for choice in choices.iter().filter(is_a_list) {
            let (names, is_any) = (content.spell_out(TermKind::Skill, choice), choice == "any");
            for &name in &names {
                let is_usual = is_any && SUGGESTED_SKILLS.contains(&name) && content.is_usual_in(self.setting(), name);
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

    pub(super) fn ask_step_skills(&self, content: &Content, at: usize) -> Option<Asked> {
        let listed = self.listing(content, at)?;
        let mut choices = listed.skills.clone();
        choices.extend((listed.kind != StepKind::Heritage).then(|| DEFENSIVE.into()));
        let mut offers = self.after_steps(at).skill_offers(content, &choices);
        mark_chosen(&mut offers, self.life_path[at].skills.iter().map(|gain| &gain.name));
        let title = if listed.skills_to_pick() == 2 { "Two skills" } else { "Three skills" };
        Some(Asked { title: title.into(), wanted: listed.skills_to_pick(), offers, takes_own: true })
    }

    pub(super) fn take_step_skill(&mut self, content: &Content, at: usize, name: &str) -> Option<()> {
        let gain = Gain { name: spelled(content, name).into(), ranks: 1.into(), ..Gain::default() };
        let wanted = self.listing(content, at)?.skills_to_pick();
        toggle(&mut self.life_path[at].skills, wanted, |it| same_name(&it.name, name), gain);
        Some(())
    }

    pub(super) fn ask_of<'a>(&self, content: &'a Content, spot: Spot, topic: Topic) -> Option<&'a Ask> {
        let exploit = self.exploit_at(spot)?;
        let is_open = |ask: &&Ask| ask.topic == topic && !ask.is_settled();
        content
            .exploit(&exploit.source)?
            .asks
            .iter()
            .filter(is_open)
            .find(|it| it.option.is_empty() || it.option == exploit.option)
    }

    /// What `[career]`, `[degree]` and `[new]` stand for on this sheet.
    fn skills_meant(&self, content: &Content, spot: Spot, choice: &str) -> Vec<String> {
        let step = if let Holder::Step(at) = spot.0 { Some(at) } else { None };
        let meant: Vec<String> = match choice {
            "[career]" => step.and_then(|at| self.listing(content, at)).map(|it| it.skills.clone()).unwrap_or_default(),
            "[degree]" => {
                let degrees = self.all_exploits().filter(|it| same_name(&it.name, "Bachelor"));
                degrees.flat_map(|it| &it.skills).map(|gain| gain.name.clone()).collect()
            }
            "[new]" => Vec::new(),
            _ => vec![choice.into()],
        };
        if meant.is_empty() { vec!["any".into()] } else { meant }
    }

    pub(super) fn ask_given_skills(&self, content: &Content, spot: Spot) -> Option<Asked> {
        let (exploit, ask) = (self.exploit_at(spot)?, self.ask_of(content, spot, Topic::Skills)?);
        let choices: Vec<String> =
            ask.among.iter().flat_map(|choice| self.skills_meant(content, spot, choice)).collect();
        let mut before = if let Holder::Step(at) = spot.0 { self.after_steps(at + 1) } else { self.clone() };
        before.exploit_at_mut(spot)?.skills.retain(|gain| !gain.picked);

        let mut offers = before.skill_offers(content, &choices);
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

    pub(super) fn take_given_skill(&mut self, content: &Content, spot: Spot, name: &str) -> Option<()> {
        let ask = self.ask_of(content, spot, Topic::Skills)?;
        let gain = Gain { id: 0, name: spelled(content, name).into(), ranks: 1.into(), up_to: ask.up_to, picked: true };
        let gains = &mut self.exploit_at_mut(spot)?.skills;
        let mut picked: Vec<Gain> = gains.extract_if(.., |gain| gain.picked).collect();
        toggle(&mut picked, ask.count.get() as usize, |it| same_name(&it.name, name), gain);
        gains.extend(picked);
        Some(())
    }

    pub(super) fn ask_secrets(&self, content: &Content, spot: Spot) -> Option<Asked> {
        let (exploit, ask) = (self.exploit_at(spot)?, self.ask_of(content, spot, Topic::Secrets)?);
        let mut offers = Vec::new();
        for name in ask.among.iter().flat_map(|choice| content.spell_out(TermKind::Secret, choice)) {
            add_offer(&mut offers, name);
        }
        mark_chosen(&mut offers, exploit.secrets.iter());
        for offer in &mut offers {
            // A later career that teaches it again does not make this choice wrong.
            let mut in_order = self.life_path.iter().flat_map(|step| &step.exploits).chain(self.all_exploits());
            let teacher = in_order.find(|it| it.secrets.iter().any(|secret| same_name(secret, &offer.key)));
            offer.closed =
                if teacher.is_some_and(|it| !std::ptr::eq(it, exploit)) { "Known already" } else { "" }.into();
        }
        let title = format!("{}: {}", exploit.title(), counted(ask.count.get(), "secret", "secrets"));
        let open = offers.iter().filter(|offer| offer.closed.is_empty() || offer.chosen).count();
        Some(Asked { title, wanted: open.min(ask.count.get() as usize), offers, takes_own: true })
    }

    pub(super) fn take_secret(&mut self, content: &Content, spot: Spot, name: &str) -> Option<()> {
        let wanted = self.ask_of(content, spot, Topic::Secrets)?.count.get() as usize;
        toggle(&mut self.exploit_at_mut(spot)?.secrets, wanted, |it| same_name(it, name), name.into());
        Some(())
    }

    /// Every skill, with the sheet's own first.
    pub(super) fn any_skill_offers(&self, content: &Content) -> Vec<Offer> {
        let known = self.known_skills().into_iter().map(|skill| skill.name);
        let mut offers = self.skill_offers(content, &known.chain(["any".into()]).collect::<Vec<_>>());
        offers.iter_mut().filter(|it| self.skill(&it.key).ranks == 0).for_each(|it| it.group = "A new skill".into());
        offers
    }

    pub(super) fn ask_skill_to_add(&self, content: &Content) -> Asked {
        let offers = self.skill_offers(content, &["any".into()]);
        Asked { title: "A rank in a skill".into(), wanted: 0, offers, takes_own: true }
    }

    pub(super) fn add_rank(&mut self, content: &Content, name: &str) {
        match self.skills.iter_mut().find(|skill| same_name(&skill.name, name)) {
            Some(skill) => skill.ranks.shift(1),
            None => self.add_skill(spelled(content, name), 1),
        }
    }
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
