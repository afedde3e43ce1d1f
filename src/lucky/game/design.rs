//! A game: its abilities, skills, monitor values and trumps.

use serde::{Deserialize, Serialize};

use super::{Graded, InitiativeRule, LuckyRules, Monitor, MonitorKind, ScaleRules, ShieldRule};
use crate::basics::{Int, RowId, Rows, choice, or_else, rows};

choice! {
    Uses { #[default] Both = "both" "Abilities and skills", Abilities = "abilities" "Abilities only", Skills = "skills" "Skills only" }
}

choice! {
    Group { #[default] Abilities = "abilities" "Abilities", Skills = "skills" "Skills" }
}

impl Group {
    pub fn singular(self) -> &'static str {
        ["ability", "skill"][self as usize]
    }
}

choice! {
    /// What raising a value by one step costs.
    Cost { #[default] Sum = "sum" "Present value plus the new one", Product = "product" "Present value times the new one" }
}

/// An ability, a skill, or a school of a magical monitor value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Trait {
    pub id: RowId,
    pub name: String,
    pub magic: bool,
    /// Taken out of the game. Characters keep their values, in case it comes back.
    pub retired: bool,
}

/// Each member trumps the next, and the last trumps the first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ring {
    pub id: RowId,
    pub members: Vec<RowId>,
    pub shift: Int<-99, 99>,
}

/// One pair's own shift. It outranks any ring.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TrumpPair {
    pub id: RowId,
    pub trump: RowId,
    pub trumped: RowId,
    pub shift: Int<-99, 99>,
}

rows!(Trait, Ring, TrumpPair);

impl Ring {
    pub fn of(members: &[RowId]) -> Self {
        Self { id: 0, members: members.to_vec(), shift: (-1).into() }
    }

    /// Adds a member at the end, or takes it out.
    pub fn toggle(&mut self, member: RowId) {
        match self.members.iter().position(|known| *known == member) {
            Some(at) => _ = self.members.remove(at),
            None => self.members.push(member),
        }
    }
}

/// What a group designs before it makes characters.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Game {
    pub name: String,
    pub notes: String,
    pub uses: Uses,
    pub growth: bool,
    pub abilities: Vec<Trait>,
    pub ability_scale: ScaleRules,
    pub skills: Vec<Trait>,
    pub skill_scale: ScaleRules,
    pub monitors: Vec<Monitor>,
    pub zero_rule: bool,
    pub positive_negative: bool,
    pub defaulting: bool,
    pub defaulting_penalty: Int<0, 99>,
    pub lucky: LuckyRules,
    pub rings: Vec<Ring>,
    pub trump_pairs: Vec<TrumpPair>,
    /// The monitor value that breaks competitive ties. With none, they are re-rolled.
    pub tie_break: Option<RowId>,
    pub initiative: InitiativeRule,
    pub initiative_value: Option<RowId>,
    pub graded_damage: Graded,
    pub armor_leaves_one: bool,
    pub shields: ShieldRule,
    pub cost: Cost,
    pub raise_only_used: bool,
    pub raise_abilities_once: bool,
    /// The monitor value that damage comes off. With none, it is the first general one.
    pub damage_track: Option<RowId>,
    /// What an attack is rolled with, if its weapon names nothing. With none, the values' names decide.
    pub melee_value: Option<RowId>,
    pub ranged_value: Option<RowId>,
    /// The design as its editor has it, while that would alter characters and has not been applied.
    pub proposed: Option<Box<Game>>,
}

impl Game {
    /// A start for a design of one's own.
    pub fn new() -> Self {
        let ability = |name: &str| Trait { name: name.into(), ..Trait::default() };
        Self {
            uses: Uses::Abilities,
            abilities: ["Body", "Mind", "Heart"].map(ability).into(),
            monitors: vec![Monitor::health()],
            ..Self::default()
        }
    }

    /// What the editor shows.
    pub fn as_designed(&self) -> &Self {
        self.proposed.as_deref().unwrap_or(self)
    }

    pub fn title(&self) -> &str {
        or_else(&self.name, "Unnamed game")
    }

    pub fn groups(&self) -> &'static [Group] {
        match self.uses {
            Uses::Both => &[Group::Abilities, Group::Skills],
            Uses::Abilities => &[Group::Abilities],
            Uses::Skills => &[Group::Skills],
        }
    }

    /// Retired ones too.
    pub fn list(&self, group: Group) -> &[Trait] {
        [&self.abilities, &self.skills][group as usize]
    }

    /// In a game that has characters, what attacks are rolled with must not move with a change of name.
    pub fn set_list(&mut self, group: Group, list: Vec<Trait>, is_played: bool) {
        if is_played {
            self.settle_attack_values();
        }
        *[&mut self.abilities, &mut self.skills][group as usize] = list;
    }

    /// Those in play.
    pub fn traits(&self, group: Group) -> Vec<&Trait> {
        self.list(group).iter().filter(|it| !it.retired && self.groups().contains(&group)).collect()
    }

    pub fn active_monitors(&self) -> Vec<&Monitor> {
        self.monitors.iter().filter(|monitor| !monitor.retired).collect()
    }

    /// Of those in play.
    pub fn monitor_ids(&self) -> Vec<RowId> {
        self.active_monitors().iter().map(|monitor| monitor.id).collect()
    }

    pub fn scale_of(&self, group: Group) -> &ScaleRules {
        [&self.ability_scale, &self.skill_scale][group as usize]
    }

    /// For rolls that belong to no ability or skill.
    pub fn main_scale(&self) -> &ScaleRules {
        if self.uses == Uses::Abilities { &self.ability_scale } else { &self.skill_scale }
    }

    pub fn group_of(&self, id: RowId) -> Option<Group> {
        [Group::Abilities, Group::Skills].into_iter().find(|&group| self.list(group).row(id).is_some())
    }

    /// The monitor value with this id, or the one that has it as a school.
    pub fn monitor_of(&self, id: RowId) -> Option<&Monitor> {
        self.monitors.iter().find(|monitor| monitor.id == id || monitor.schools.row(id).is_some())
    }

    pub fn name_of(&self, id: RowId) -> &str {
        let mut traits =
            self.abilities.iter().chain(&self.skills).chain(self.monitors.iter().flat_map(|it| &it.schools));
        let name =
            traits.find(|it| it.id == id).map(|it| &it.name).or_else(|| self.monitors.row(id).map(|it| &it.name));
        name.map_or("a value that is gone", |name| or_else(name, "unnamed"))
    }

    /// What can be in a trump ring: abilities, skills and schools of magic.
    pub fn trump_candidates(&self) -> Vec<RowId> {
        self.candidates().map(|it| it.id).collect()
    }

    pub(crate) fn candidates(&self) -> impl Iterator<Item = &Trait> {
        let traits = self.groups().iter().flat_map(|&group| self.traits(group));
        traits.chain(self.active_monitors().into_iter().flat_map(Monitor::active_schools))
    }

    /// The same, each with its name.
    pub(crate) fn named_candidates(&self) -> Vec<(RowId, String)> {
        self.candidates().map(|it| (it.id, or_else(&it.name, "unnamed").into())).collect()
    }

    /// Whether it is an ability, skill, school or monitor value that has not been taken out of the game.
    pub fn is_in_play(&self, id: RowId) -> bool {
        self.candidates().any(|it| it.id == id) || self.monitors.row(id).is_some_and(|it| !it.retired)
    }

    /// The monitor value with this id, unless it has been taken out of the game.
    pub(crate) fn active_monitor(&self, id: Option<RowId>) -> Option<&Monitor> {
        self.monitors.row(id?).filter(|it| !it.retired)
    }

    /// A general track, on the game's own scale.
    pub fn add_monitor(&mut self) {
        let scale = ScaleRules { highest_starting_value: None, ..self.main_scale().clone() };
        self.monitors.push(Monitor { scale, ..Monitor::new("", MonitorKind::General, 7) });
    }

    /// Monitor values that rolled the game's dice go on doing so.
    pub fn set_scale(&mut self, group: Group, rules: ScaleRules) {
        let dice_of = |game: &Self| ScaleRules { highest_starting_value: None, ..game.main_scale().clone() };
        let before = dice_of(self);
        *[&mut self.ability_scale, &mut self.skill_scale][group as usize] = rules;
        let after = dice_of(self);
        self.monitors.iter_mut().filter(|it| it.scale == before).for_each(|it| it.scale = after.clone());
    }

    /// Everything that can be rolled.
    pub fn rollable(&self) -> Vec<RowId> {
        let mut ids = self.trump_candidates();
        ids.extend(self.active_monitors().iter().filter(|monitor| monitor.can_roll()).map(|monitor| monitor.id));
        ids
    }

    pub fn highest_value(&self, scale: &ScaleRules) -> i32 {
        scale.base.highest_value(self.positive_negative)
    }

    pub fn highest_starting_value(&self, group: Group) -> i32 {
        let scale = self.scale_of(group);
        let starting = scale.highest_starting_value.map_or(scale.base.highest_starting_value(self.growth), Int::get);
        starting.min(self.highest_value(scale))
    }

    pub fn allows_defaulting(&self) -> bool {
        self.defaulting && self.uses == Uses::Both
    }

    pub fn zero_rule_applies(&self) -> bool {
        let mut abilities = self.abilities.iter().filter(|it| !it.retired);
        self.zero_rule && self.uses != Uses::Skills && abilities.nth(3).is_some() && !self.allows_defaulting()
    }

    pub fn lowest_value(&self, group: Group) -> i32 {
        (group == Group::Abilities && !self.zero_rule_applies()).into()
    }

    /// The extra shift for `ours` when it meets `theirs`. Rings of fewer than three count for nothing.
    pub fn trump_shift(&self, ours: RowId, theirs: RowId) -> i32 {
        if let Some(pair) = self.trump_pairs.iter().find(|pair| (pair.trump, pair.trumped) == (theirs, ours)) {
            return if self.is_in_play(theirs) { pair.shift.get() } else { 0 };
        }
        let trumps = |ring: &&Ring| {
            let members = self.ring_members(ring);
            members.len() >= 3
                && members.iter().zip(members.iter().cycle().skip(1)).any(|pair| pair == (&theirs, &ours))
        };
        self.rings.iter().filter(|ring| ring.members.contains(&theirs)).find(trumps).map_or(0, |ring| ring.shift.get())
    }

    /// Whatever trumps this.
    pub fn trumps_of(&self, ours: RowId) -> Vec<RowId> {
        self.trump_candidates().into_iter().filter(|&theirs| self.trump_shift(ours, theirs) != 0).collect()
    }

    /// Those of a ring that are still in play.
    pub fn ring_members(&self, ring: &Ring) -> Vec<RowId> {
        let in_play = self.trump_candidates();
        ring.members.iter().copied().filter(|member| in_play.contains(member)).collect()
    }
}
