//! A draft copies what it takes, so a group's pack can change from under it.

use super::exploits::insert_exploit;
use super::grants::Grants;
use super::settling::settle;
use super::steps::copy_increases;
use super::{ExploitList, Page};
use crate::basics::Refusal;
use crate::woin::character::{Action, Change, Character, Exploit, Perk, Slot, StepKind};
use crate::woin::pack::Content;

/// With its entry's present words and figures, and all that was picked or rolled for it.
fn refreshed(exploit: &Exploit, content: &Content) -> Exploit {
    let listed = content.exploit(&exploit.source).filter(|it| content.record_of(&it.key).is_some());
    let Some(listed) = listed.filter(|it| !it.first_taking_only) else { return exploit.clone() };
    let now = listed.copy_with(&exploit.option);
    let mut new = Exploit { name: now.name, text: now.text, uses_a_day: now.uses_a_day, ..exploit.clone() };
    let own_perks: Vec<Perk> = exploit.perks.iter().map(|it| Perk { id: 0, ..it.clone() }).collect();
    if own_perks != now.perks && now.perks.iter().all(|it| it.change != Change::Rolled) {
        new.perks = now.perks;
    }
    if exploit.actions.iter().map(Action::copied).ne(now.actions.iter().cloned()) {
        new.actions = now.actions;
    }
    new
}

fn refresh_step(character: &mut Character, content: &Content, at: usize) -> Option<()> {
    let step = character.life_path.get_mut(at)?;
    step.exploits = step.exploits.iter().map(|it| refreshed(it, content)).collect();
    let listed = content.source_of(step).filter(|it| content.record_of(&it.key).is_some())?;
    (step.name, step.called) = (listed.title().into(), listed.called.clone());
    if step.kind == StepKind::Heritage {
        let is_listed = |it: &Exploit| listed.exploits.iter().any(|key| key == content.exploit_key(&it.source));
        step.exploits.retain(|it| is_listed(it) || !it.granted_by.is_empty());
        let held: Vec<String> = step.exploits.iter().map(|it| content.exploit_key(&it.source).into()).collect();
        for key in listed.exploits.iter().filter(|key| !held.contains(key) && content.exploit(key).is_some()) {
            insert_exploit(character, content, ExploitList::Step(at), usize::MAX, key);
        }
    }
    copy_increases(character, content, at)
}

impl Page {
    fn refresh(self, character: &mut Character, content: &Content) {
        let slots: &[Slot] = match self {
            Self::Step(at) => return refresh_step(character, content, at).unwrap_or_default(),
            Self::FreeExploits => &[Slot::Opening, Slot::Free],
            Self::TraitAndAge => &[Slot::Trait, Slot::Age],
            _ => &[],
        };
        let in_slots = character.exploits.iter_mut().filter(|it| it.slot.is_some_and(|slot| slots.contains(&slot)));
        in_slots.for_each(|exploit| *exploit = refreshed(exploit, content));
    }

    /// Words for it, if what was chosen here is no longer as its pack has it.
    pub fn outdated(self, character: &Character, content: &Content) -> Option<String> {
        content.packs().find(|(_, record)| record.is_some() && character.draft.is_some())?;
        let mut now = character.clone();
        self.refresh(&mut now, content);
        let what = if let Self::Step(at) = self { character.life_path.get(at)?.title() } else { "An exploit" };
        (now != *character).then(|| format!("{what} has changed in its pack."))
    }

    /// Copies what was chosen here afresh, and keeps the picks.
    pub fn follow_the_pack(self, character: &mut Character, content: &Content) -> Result<(), Refusal> {
        let grants = Grants::of(character);
        self.refresh(character, content);
        grants.follow(character, content);
        settle(character, content);
        Ok(())
    }
}
