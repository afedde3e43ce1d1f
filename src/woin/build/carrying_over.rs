//! When a step is changed, whatever was picked for the old one and is legal for the new one stays.

use super::exploits::{is_on_offer, take_exploit};
use super::steps::{copy_increases, listing, swaps_for};
use super::{ExploitList, ExploitPlace, Question};
use crate::basics::same_name;
use crate::woin::character::{Character, Exploit, Step, StepKind};
use crate::woin::pack::Content;

/// The step at this position has just been copied from its entry, with nothing picked.
pub(super) fn carry_picks_over(character: &mut Character, content: &Content, at: usize, old: &Step) -> Option<()> {
    let listed = listing(character, content, at)?.into_owned();
    let swaps = swaps_for(character, &listed);
    let step = &mut character.life_path[at];
    let mut free = listed.free_increases.iter().map(|it| it.get()).collect::<Vec<_>>();
    step.placed = old.placed.clone();
    step.placed.retain(|_, by| free.iter().position(|&it| it == by.get()).map(|at| free.remove(at)).is_some());
    step.swap = old.swap.filter(|swap| swaps.contains(swap));
    step.size = old.size.filter(|size| listed.sizes.contains(size)).or(step.size);
    copy_increases(character, content, at)?;

    carry_skills_over(character, content, at, old);
    match old.kind {
        StepKind::Heritage => carry_answers_over(character, content, at, old),
        _ => carry_exploit_over(character, content, at, old),
    }
    Some(())
}

/// With none to keep, a step that is taken again starts with last time's.
fn carry_skills_over(character: &mut Character, content: &Content, at: usize, old: &Step) {
    let mut skills = old.skills.clone();
    if !skills.is_empty() {
        let offers = Question::Skills(at).ask(character, content).offers;
        skills.retain(|gain| offers.iter().any(|offer| same_name(&offer.key, &gain.name)));
    }
    let source = &character.life_path[at].source;
    let last_time = character.life_path[..at].iter().rfind(|step| content.is_source_of(source, step));
    if let Some(last_time) = last_time.filter(|_| skills.is_empty()) {
        skills.clone_from(&last_time.skills);
        skills.iter_mut().for_each(|gain| gain.id = 0);
    }
    character.life_path[at].skills = skills;
}

/// One that anybody can take, or that the player typed, stays as it is. Another career's of the same name stands in.
fn carry_exploit_over(character: &mut Character, content: &Content, at: usize, old: &Step) {
    let Some(exploit) = old.exploits.first() else { return };
    let question = Question::StepExploit(at);
    if content.exploit(&exploit.source).is_none() || is_on_offer(character, content, question, &exploit.source) {
        character.life_path[at].exploits.clone_from(&old.exploits);
        return;
    }
    let own = listing(character, content, at).map(|it| it.exploits.clone()).unwrap_or_default();
    let twin = own.iter().find(|key| same_name(content.name_of(key), &exploit.name));
    if let Some(twin) = twin.filter(|&key| character.life_path[at].exploits.iter().all(|it| it.source != *key)) {
        take_exploit(character, content, question, twin, exploit.overruled);
    }
}

/// What two heritages' exploits both ask, such as a secret, keeps its answer.
fn carry_answers_over(character: &mut Character, content: &Content, at: usize, old: &Step) {
    let asks = |exploit: &Exploit| {
        let asks = content.exploit(&exploit.source).map_or(&[][..], |it| &it.asks);
        asks.iter().map(|it| (it.topic, it.count, it.among.clone(), it.option.clone())).collect::<Vec<_>>()
    };
    let mut before = character.clone();
    before.life_path[at] = old.clone();
    for (nth, answered) in old.exploits.iter().enumerate().filter(|(_, it)| it.granted_by.is_empty()) {
        let exploits = &mut character.life_path[at].exploits;
        let is_alike = |it: &Exploit| it.granted_by.is_empty() && !asks(it).is_empty() && asks(it) == asks(answered);
        let Some(new) = exploits.iter().position(is_alike) else { continue };

        let Exploit { skills, secrets, items, option, .. } = answered.clone();
        exploits[new] = Exploit { skills, secrets, items, option, ..exploits[new].clone() };
        let giver = exploits[new].source.clone();
        let regiven = |gift: &Exploit| match gift.granted_by == answered.source {
            true => Exploit { granted_by: giver.clone(), ..gift.clone() },
            false => gift.clone(),
        };
        let gifts = &old.exploits[nth + 1..ExploitPlace(ExploitList::Step(at), nth).end_of_gifts(&before)];
        exploits.splice(new + 1..new + 1, gifts.iter().map(regiven));
    }
}
