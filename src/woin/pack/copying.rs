//! Adding entries to a group's pack, from nothing or from a copy, and taking them out.

use rand::{Rng, RngExt};

use super::keys::prefix_of;
use super::{Content, Creature, ExploitKind, Item, ListedExploit, ListedStep, Pack, Prerequisite, Subject};
use crate::basics::{RecordId, Refusal, RowId, refuse};
use crate::woin::character::{ArmorKind, Character, Era, ItemKind, Kind, Stat, StepKind};

impl Pack {
    /// A sheet from elsewhere, as one of its creatures.
    pub fn add_creature(&mut self, sheet: &Character, rng: &mut dyn Rng) {
        let key = format!("creature-{}", rng.random_range(1000..100_000_000));
        self.creatures.push(Creature { key, sheet: sheet.fresh_copy(), ..Default::default() });
    }

    /// Adds a blank entry, or a copy of the one with the key `like`, and returns the new one's key.
    pub fn add_entry(
        &mut self,
        own_id: RecordId,
        subject: Subject,
        like: Option<(&Content, &str)>,
        rng: &mut dyn Rng,
    ) -> Result<String, Refusal> {
        let key = format!("{:08x}", rng.random::<u32>());
        let by_name = |need: &mut Prerequisite| {
            need.name = like.map_or(need.name.as_str(), |(content, _)| content.name_of(&need.name)).into()
        };
        match subject {
            Subject::Heritage | Subject::Origin | Subject::Career => {
                let blank = || blank_step(subject.step_kind().unwrap_or_default());
                let mut step = like.and_then(|(content, key)| content.step(key)).cloned().unwrap_or_else(blank);
                step.exploits.iter_mut().for_each(|key| *key = Self::reference_to(own_id, key));
                // A form shows prerequisites by name, and they are met by name too.
                step.needs.iter_mut().for_each(by_name);
                self.steps.push(ListedStep { id: 0, key: key.clone(), ..step });
            }
            Subject::Exploit => {
                let mut exploit = like.and_then(|(content, key)| content.exploit(key)).cloned().unwrap_or_default();
                exploit.needs.iter_mut().for_each(by_name);
                self.exploits.push(ListedExploit { id: 0, key: key.clone(), ..exploit });
            }
            Subject::Weapon | Subject::Armor | Subject::Gear => {
                let item =
                    like.and_then(|(content, key)| content.item(key)).cloned().unwrap_or_else(|| blank_item(subject));
                self.items.push(Item { id: 0, key: key.clone(), ..item });
            }
            Subject::Creature => {
                let creature =
                    like.and_then(|(content, key)| content.creature(key)).cloned().unwrap_or_else(blank_creature);
                self.creatures.push(Creature { id: 0, key: key.clone(), ..creature });
            }
            _ => return refuse("A pack holds heritages, origins, careers, exploits, items and creatures."),
        }
        Ok(key)
    }

    /// Adds a blank exploit that only the step in this row offers, and returns its key.
    pub(crate) fn add_exploit_to(&mut self, row: RowId, rng: &mut dyn Rng) -> Result<String, Refusal> {
        let key = self.add_entry(RecordId::default(), Subject::Exploit, None, rng)?;
        let step = self.steps.iter_mut().find(|it| it.id == row).ok_or("That entry is no longer in the pack.")?;
        step.exploits.push(key.clone());
        let kind = [ExploitKind::Heritage, ExploitKind::Origin, ExploitKind::Career][step.kind as usize];
        self.exploits.last_mut().into_iter().for_each(|exploit| exploit.kind = kind);
        Ok(key)
    }

    /// How an entry of this pack refers to the entry with this key.
    pub(crate) fn reference_to(own_id: RecordId, key: &str) -> String {
        key.strip_prefix(&prefix_of(own_id)).unwrap_or(key).into()
    }

    /// What the exploit that this pack refers to is called.
    pub(crate) fn name_of<'a>(&'a self, content: &'a Content, key: &'a str) -> &'a str {
        self.exploits.iter().find(|it| it.key == key).map_or_else(|| content.name_of(key), ListedExploit::title)
    }

    /// Each entry's subject, row and name.
    pub(crate) fn contents(&self) -> Vec<(Subject, RowId, &str)> {
        let steps = self.steps.iter().map(|it| (Subject::of_step(it.kind), it.id, it.name.as_str()));
        let exploits = self.exploits.iter().map(|it| (Subject::Exploit, it.id, it.name.as_str()));
        let items = self.items.iter().map(|it| (Subject::of_item(it.kind), it.id, it.name.as_str()));
        let creatures = self.creatures.iter().map(|it| (Subject::Creature, it.id, it.sheet.name.as_str()));
        steps.chain(exploits).chain(items).chain(creatures).collect()
    }

    /// If it is an exploit, the pack's steps stop offering it. A row's id is unique only within its list.
    pub fn remove_entry(&mut self, subject: Subject, row: RowId) {
        match subject {
            Subject::Exploit => self.remove_exploit(row),
            Subject::Weapon | Subject::Armor | Subject::Gear => self.items.retain(|it| it.id != row),
            Subject::Creature => self.creatures.retain(|it| it.id != row),
            _ => self.steps.retain(|it| it.id != row),
        }
    }

    fn remove_exploit(&mut self, row: RowId) {
        let Some(at) = self.exploits.iter().position(|it| it.id == row) else { return };
        let keyed = self.with_prefix("");
        for (step, keyed_step) in self.steps.iter_mut().zip(&keyed.steps) {
            let mut keys = keyed_step.exploits.iter();
            step.exploits.retain(|_| keys.next() != Some(&keyed.exploits[at].key));
        }
        self.exploits.remove(at);
    }
}

fn blank_step(kind: StepKind) -> ListedStep {
    ListedStep { free_increases: Vec::new(), sizes: Vec::new(), ..ListedStep::own(kind, "") }
}

fn blank_item(subject: Subject) -> Item {
    match subject {
        Subject::Weapon => Item { kind: ItemKind::Weapon, damage_dice: 2.into(), ..Item::default() },
        Subject::Armor => Item { kind: ItemKind::Armor, armor: ArmorKind::Light, soak: 4.into(), ..Item::default() },
        _ => Item::default(),
    }
}

fn blank_creature() -> Creature {
    let mut sheet = Character { kind: Kind::Npc, ..Character::new() };
    sheet.set_override(Stat::MaxDicePool, Some(5));
    Creature { era: Era::Any, sheet, ..Creature::default() }
}
