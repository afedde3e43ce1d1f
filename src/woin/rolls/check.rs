//! What the player has tapped for one roll.

use litemap::LiteMap;
use serde::{Deserialize, Serialize};

use super::Position;
use crate::basics::{Int, Refusal, RowId, as_object, choice, is_default, same_name};
use crate::dice::MAX_TARGET;
use crate::woin::actions::{ActionChoice, ChosenAction};
use crate::woin::character::{ActionKey, Attribute, Character, Maneuver, Power, Words};

choice! {
    /// What a roll is for.
    Basis {
        #[default]
        Attribute = "attribute" "Check",
        Initiative = "initiative" "Initiative",
        Perception = "perception" "Perception",
        Attack = "attack" "Attack",
        /// An action that is a check, such as most spells.
        Action = "action" "Action",
        /// An action with no roll to succeed.
        Use = "use" "Use",
        /// An action's damage, or its healing.
        Damage = "damage" "Damage",
        Rest = "rest" "An hour's rest",
        ShakeOff = "shake-off" "Shake off",
        Dying = "dying" "Dying countdown",
    }
}

impl Basis {
    /// Whether complications, bonus dice and a target apply.
    pub fn is_check(self) -> bool {
        matches!(self, Self::Attribute | Self::Initiative | Self::Perception | Self::Attack | Self::Action)
    }

    /// Whether the target is a defense.
    pub fn is_combat(self) -> bool {
        matches!(self, Self::Attack | Self::Damage)
    }

    /// Whether it is the using of an action, which is then paid for.
    pub fn uses_an_action(self) -> bool {
        matches!(self, Self::Attack | Self::Action | Self::Use)
    }

    pub fn takes_luck(self) -> bool {
        self.is_check() || self == Self::Damage
    }

    pub fn takes_hook(self) -> bool {
        matches!(self, Self::Attribute | Self::Perception | Self::Action)
    }

    pub fn takes_target(self) -> bool {
        self.is_check() && self != Self::Initiative
    }
}

/// The player's choices for one roll. The log keeps it, for rolling again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Check {
    pub basis: Basis,
    pub attribute: Option<Attribute>,
    pub skill: String,
    /// The row that gave the skill, for finding it again once it has been renamed.
    pub skill_row: Option<RowId>,
    /// The gear of a check, or the condition to shake off.
    pub row: Option<RowId>,
    /// The attribute scores of those who aid, added up.
    pub aid: Int<0, 999_999>,
    pub complications: Int<0, 99>,
    pub bonus: Int<0, 99>,
    pub helpers: Int<0, 99>,
    pub opposing_luck: Int<0, 99>,
    /// Damage dice bought with attack dice.
    pub traded: Int<0, 99>,
    pub luck: Int<0, 99>,
    pub hook: bool,
    /// How many times each of an attack's positions counts, by its key.
    #[serde(with = "as_object")]
    pub positions: LiteMap<String, Int<0, 9>>,
    /// The names of the exploits' chips that apply to it.
    pub situations: Vec<String>,
    /// It needs sight, as every attack does.
    pub by_sight: bool,
    /// The action that it uses, or whose damage it is.
    #[serde(skip_serializing_if = "is_default")]
    pub using: ActionChoice,
    /// It follows from the target, and so is never stored.
    #[serde(skip)]
    pub against: Opposition,
    /// For damage on a sheet: the log entry of its attack.
    pub follows: Option<RowId>,
    /// It is the daily WIL check for PP.
    pub recovers_power: bool,
    pub target: Option<Int<0, MAX_TARGET>>,
    /// It has been rolled as it stands.
    pub rolled: bool,
    /// The target was chosen for a roll that has been made, and so is not for the next pool.
    pub target_used: bool,
}

/// What the one target of an attack brings to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opposition {
    /// Such as "prone". `None` with no target.
    pub words: Option<Words>,
    /// Dice on the attack, each with its cause.
    pub dice: Vec<(String, i32)>,
    /// Cover is among them, so that no more of it counts.
    pub has_cover: bool,
    /// A reaction has made it miss, whatever is rolled.
    pub is_ignored: bool,
}

impl Check {
    /// An attack with a weapon or, with `None`, with bare hands.
    pub fn attack_with(weapon: Option<RowId>) -> Self {
        Self { basis: Basis::Attack, using: ActionKey::weapon(weapon).into(), ..Self::default() }
    }

    /// The using of any action, with whatever kind of roll it calls for.
    pub fn of_action(character: &Character, using: ActionChoice) -> Self {
        let basis = match character.action(using.action).map(|known| (known.action.attack, known.action.check)) {
            Ok((Some(_), _)) => Basis::Attack,
            Ok((None, Some(_))) => Basis::Action,
            _ => Basis::Use,
        };
        Self { basis, using, ..Self::default() }
    }

    /// The WIL check whose total PP regain. `None` for MP and chi: see [`Character::recover_power`].
    pub fn to_recover_power(character: &Character) -> Option<Self> {
        (character.power == Power::Psi).then(|| Self { recovers_power: true, ..Self::of(Attribute::Wil, "") })
    }

    pub fn chosen<'a>(&self, character: &'a Character) -> Result<ChosenAction<'a>, Refusal> {
        let lies_prone = self.positions.keys().any(|key| key.starts_with("prone-target"));
        let said = lies_prone.then(|| Words::of(&["prone", "smaller", "no-larger"]));
        ChosenAction::of(character, &self.using, self.against.words.as_ref().or(said.as_ref()))
    }

    /// `None` for a roll that is of no action, or of one that has gone.
    pub fn its_action<'a>(&self, character: &'a Character) -> Option<ChosenAction<'a>> {
        (self.basis.uses_an_action() || self.basis == Basis::Damage).then(|| self.chosen(character).ok()).flatten()
    }

    /// Without what it has taken from a target.
    pub fn at_nobody(&self) -> Self {
        Self { target: None, against: Opposition::default(), ..self.clone() }
    }

    /// Whether this is the action that has been picked, whatever rides on it.
    pub fn uses(&self, other: &Self) -> bool {
        let is_an_escape = |it: &Self| it.using.maneuver == Some(Maneuver::Escape);
        (self.basis, self.using.action, is_an_escape(self)) == (other.basis, other.using.action, is_an_escape(other))
    }

    pub fn of(attribute: Attribute, skill: &str) -> Self {
        Self { attribute: Some(attribute), skill: skill.into(), ..Self::default() }
    }

    /// The check that a helper with this skill, or with a blank none, makes to save the patient.
    pub fn first_aid(patient: &Character, skill: &str) -> Self {
        Self { target: Some(patient.first_aid_target().into()), ..Self::of(Attribute::Log, skill) }
    }

    /// Starts another kind of roll. A defense stays from one attack to the next, and a target until it has been used.
    pub fn switch_to(&mut self, basis: Basis, row: Option<RowId>) {
        let stays = basis.is_combat() == self.basis.is_combat() && (basis.is_combat() || !self.target_used);
        *self = Self { basis, row, target: self.target.filter(|_| stays), ..Self::default() };
    }

    pub fn is_of_attribute(&self) -> bool {
        self.basis == Basis::Attribute
    }

    /// Starts the roll that an action calls for.
    pub fn switch_to_action(&mut self, action: &Self) {
        self.switch_to(action.basis, None);
        self.using = action.using.clone();
        self.target = self.target.filter(|_| action.basis == Basis::Attack);
    }

    pub(crate) fn set_target(&mut self, target: Option<i32>) {
        (self.target, self.target_used) = (target.map(Int::from), false);
    }

    fn become_attribute_check(&mut self) {
        if self.basis != Basis::Attribute {
            self.switch_to(Basis::Attribute, None);
        }
        if self.target_used {
            self.set_target(None);
        }
    }

    /// After a roll it starts a new pool. Before one it keeps the skill.
    pub fn pick_attribute(&mut self, attribute: Attribute) {
        self.become_attribute_check();
        if self.attribute.is_some() && self.rolled {
            (self.skill, self.skill_row) = (String::new(), None);
        }
        (self.attribute, self.rolled) = (Some(attribute), false);
    }

    /// Picking it again before the roll puts it back.
    pub fn pick_skill(&mut self, skill: &str) {
        self.become_attribute_check();
        (self.skill, self.rolled) = (if self.skill == skill && !self.rolled { "" } else { skill }.into(), false);
    }

    pub fn pick_gear(&mut self, gear: RowId) {
        if self.basis != Basis::Attribute {
            self.switch_to(Basis::Attribute, None);
        }
        self.row = (self.row != Some(gear)).then_some(gear);
    }

    /// An implement is in a spell's pool already, so tapping it leaves the spell loaded.
    pub fn tap_gear(&mut self, gear: RowId, character: &Character) {
        let is_casting = self.basis.uses_an_action() && character.spell_of(self.using.action).is_some();
        if !(is_casting && character.implements().any(|it| it.id == gear)) {
            self.pick_gear(gear);
        }
    }

    pub(crate) fn times(&self, position: &Position) -> i32 {
        self.positions.get(position.key).map_or(0, |times| times.get().min(position.most))
    }

    /// Counts it once more, or past its limit not at all.
    pub(crate) fn step_position(&mut self, position: &Position) {
        match (self.times(position) + 1) % (position.most + 1) {
            0 => self.positions.remove(position.key),
            times => self.positions.insert(position.key.into(), times.into()),
        };
    }

    /// The damage roll that follows this attack.
    pub fn damage_roll(&self) -> Self {
        let Self { traded, target, .. } = *self;
        let (positions, situations) = (self.positions.clone(), self.situations.clone());
        let (using, against) = (self.using.clone(), self.against.clone());
        Self { basis: Basis::Damage, using, against, traded, target, positions, situations, ..Self::default() }
    }

    /// As the start of an extended task or an opposed check, which needs an attribute.
    pub fn for_task(&self) -> Self {
        Self { attribute: self.attribute.or(Some(Attribute::Agi)), ..self.clone() }
    }

    /// Equipment, Luck, riders, the hook and every other modifier are for one roll only.
    pub fn after_rolling(&mut self) {
        let Self { basis, attribute, skill_row, row, aid, target, .. } = *self;
        let using = self.using.action.into();
        let (skill, row) = (std::mem::take(&mut self.skill), row.filter(|_| basis != Basis::Attribute));
        let (rolled, target_used) = (true, target.is_some());
        *self = Self {
            basis,
            attribute,
            skill,
            skill_row,
            row,
            using,
            aid,
            target,
            rolled,
            target_used,
            ..Self::default()
        };
    }

    /// Picks one of this sheet's skills for a check, or puts it back.
    pub fn pick_known_skill(&mut self, character: &Character, name: &str) {
        self.skill = self.skill_name(character).into();
        self.pick_skill(name);
        self.skill_row = character.skill_rows().find(|(_, known)| same_name(known, &self.skill)).map(|(row, _)| row);
    }

    /// What a check's skill is called now.
    pub(crate) fn skill_name<'a>(&'a self, character: &'a Character) -> &'a str {
        let is_gone = !self.skill.is_empty() && !character.skill_rows().any(|(_, name)| same_name(name, &self.skill));
        let renamed = character.skill_rows().find(|(row, _)| is_gone && Some(*row) == self.skill_row);
        renamed.map_or(&self.skill, |(_, name)| name.trim())
    }
}
