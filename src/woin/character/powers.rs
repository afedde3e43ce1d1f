//! Spells, psionic powers and chi stances.

use serde::{Deserialize, Serialize};

use super::{Action, ActionKey, Adjustment, Attribute, Character, Defense, Effect, Holder, Power, Stat};
use crate::basics::{Choice, Int, Refusal, RowId, Rows, Tally, or_else, refuse, rows};

/// One thing that a typed spell does, with its cost.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Enhancement {
    pub id: RowId,
    pub name: String,
    pub mp: Int<0, 999>,
}

/// A spell, a psionic power or a chi stance. The sheet's supernatural attribute says which.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KnownPower {
    pub id: RowId,
    pub name: String,
    pub text: String,
    pub skill: String,
    pub secret: String,
    pub enhancements: Vec<Enhancement>,
    /// A psionic power's PP, or those of a spell's MP that are not in its `enhancements`.
    pub points: Int<0, 999>,
    /// `None` is no attack.
    pub against: Option<Defense>,
    pub damage_dice: Int<0, 99>,
    pub damage_type: String,
    /// They apply while a stance is held.
    pub adjustments: Vec<Adjustment>,
    /// The `source` of the exploit that it comes and goes with. Blank for a player's own.
    pub source: String,
    /// What a designed spell does, in place of `against` and its damage. Its cost and its pool are the spell's own.
    pub action: Option<Action>,
    /// The creature that a summoning brings.
    pub summons: Option<Box<Character>>,
    pub signature: bool,
}

rows!(Enhancement, KnownPower);

impl KnownPower {
    pub(crate) fn title(&self) -> &str {
        or_else(&self.name, "Unnamed power")
    }

    /// In MP, PP or chi.
    pub(crate) fn explain_cost(&self, character: &Character) -> Tally {
        let mut tally = Tally::default();
        match character.power {
            Power::Mag => {
                for enhancement in &self.enhancements {
                    tally.add(or_else(&enhancement.name, "enhancement"), enhancement.mp.get());
                }
                tally.add_any("the rest", self.points.get())
            }
            Power::Psi => tally.add("PP", self.points.get()),
            Power::Chi => tally.add("a stance, for a round", 1),
        };
        tally
    }

    /// What a spell's check must reach, whatever the defense, when it is cast with so many more MP.
    pub(crate) fn spell_target(&self, character: &Character, more_points: i32) -> Option<i32> {
        let own = self.action.as_ref().and_then(|action| action.check).map_or(0, Int::get);
        (character.power == Power::Mag).then(|| own.max(10 + self.explain_cost(character).value() + more_points))
    }

    /// Such as "3 MP, target 13, against mental, 2d6 heat".
    pub(crate) fn in_words(&self, character: &Character) -> String {
        let mut words = vec![format!("{} {}", self.explain_cost(character).value(), character.power.points())];
        words.extend(self.spell_target(character, 0).map(|target| format!("target {target}")));
        if let Some(defense) = self.against.filter(|_| character.power != Power::Chi) {
            words.push(format!("against {}", defense.key()));
            let dice = self.damage_dice.get();
            words.extend((dice > 0).then(|| format!("{dice}d6 {}", self.damage_type).trim().into()));
        }
        if let Some(action) = &self.action {
            let counted = self.explain_cost(character).value() - action.fixed_points.get();
            words.extend(action.attack.map(|defense| format!("against {}", defense.key())));
            words.extend(action.outcomes.iter().map(|it| it.clone().settled(character, counted).in_words()));
            words.extend([&action.range, &action.by_hand].into_iter().filter(|it| !it.is_empty()).cloned());
        }
        words.join(", ")
    }

    /// Its cost, if the character can ever pay that at once.
    pub(crate) fn within_score(&self, character: &Character) -> Result<i32, Refusal> {
        let (cost, score) = (self.explain_cost(character).value(), character.score(Attribute::Mag));
        if cost > score {
            let (points, attribute) = (character.power.points(), character.power.label());
            return refuse(format!(
                "{} costs {cost} {points}, and {attribute} {score} allows {score} at most.",
                self.title()
            ));
        }
        Ok(cost)
    }
}

impl Power {
    pub(crate) fn points(self) -> &'static str {
        ["MP", "PP", "Chi"][self.index()]
    }

    /// What one row is called.
    pub(crate) fn noun(self) -> &'static str {
        ["spell", "power", "stance"][self.index()]
    }

    pub(crate) fn heading(self) -> &'static str {
        ["Spells", "Psionic powers", "Chi stances"][self.index()]
    }

    /// How its points come back, once a day.
    pub(crate) fn recovery(self) -> &'static str {
        ["Rest an hour for MP", "Meditate for PP", "Meditate for chi"][self.index()]
    }
}

impl Character {
    pub(crate) fn has_powers(&self) -> bool {
        self.score(Attribute::Mag) > 0
    }

    /// A spell needs a mind that remembers it.
    pub(crate) fn may_cast(&self) -> Result<(), Refusal> {
        let cause = self.state.under(Effect::NoSkills).filter(|_| self.power == Power::Mag);
        cause.map_or(Ok(()), |cause| refuse(format!("{cause} allows no spells.")))
    }

    /// The stance that holds this action takes the place of the one that was held.
    pub(crate) fn take_stance(&mut self, action: ActionKey) {
        let stance = match action.holder {
            Holder::Power => self.powers.row(action.row).map(|it| (it.title().into(), it.source.clone())),
            _ => self.all_exploits().find(|it| it.id == action.row).map(|it| (it.title().into(), it.source.clone())),
        };
        self.state.end_stance();
        (self.state.stance, self.state.stance_source) = stance.unwrap_or_default();
    }

    pub(crate) fn stance(&self) -> Option<&KnownPower> {
        self.powers.iter().find(|it| self.power == Power::Chi && self.state.holds_stance(it.title(), &it.source))
    }

    pub(crate) fn may_recover_power(&self) -> Result<(), Refusal> {
        let points = self.power.points();
        if self.state.power_recovered {
            return refuse(format!("{points} have been recovered once today. A new day allows it again."));
        }
        if self.power_left() >= self.stat(Stat::PowerPoints) {
            return refuse(format!("{points} are full, so today's recovery is kept for later."));
        }
        Ok(())
    }

    /// All MP or chi come back, once a day.
    pub fn recover_power(&mut self) -> Result<(), Refusal> {
        self.may_recover_power()?;
        if self.power == Power::Psi {
            return refuse("PP come back by a WIL check.");
        }
        self.regain_power(i32::MAX);
        Ok(())
    }

    pub(crate) fn regain_power(&mut self, points: i32) {
        self.state.power_spent.shift(-points.max(0));
        self.state.power_recovered = true;
    }
}
