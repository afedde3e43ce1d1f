//! What someone brings to a roll, before any difficulty.

use serde::{Deserialize, Serialize};

use crate::basics::{Int, RecordId, Refusal, RowId, Tally, refuse};
use crate::lucky::character::{Character, Organisation};
use crate::lucky::game::{Game, Group, Magic, ScaleRules};

/// Where the rules find the records that a sheet or a challenge refers to.
pub trait Roster {
    fn game(&self, id: RecordId) -> Option<&Game>;
    fn lucky(&self, id: RecordId) -> Option<&Character>;
    fn organisation(&self, id: RecordId) -> Option<&Organisation>;
}

/// The player's choice of what to roll with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Using {
    /// An ability, skill, monitor value or school; or, with an organisation, one of its aspects' values.
    pub value: Option<RowId>,
    pub organisation: Option<RecordId>,
    /// The ability that stands in for a missing skill.
    pub default_to: Option<RowId>,
    /// The value of someone who has no sheet.
    pub typed: Int<0, 99>,
    pub tools: bool,
    pub preparation: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChosenValue {
    pub name: String,
    pub rules: ScaleRules,
    /// The value alone, as a shift. It is an opponent's difficulty, and the first tie-break.
    pub strength: i32,
    /// The strength with tools, preparation or the defaulting penalty.
    pub shift: Tally,
    /// The ability, skill or school that is really rolled, for trumps and for marking as used.
    pub rolled: Option<RowId>,
    pub unskilled: bool,
    pub may_default: bool,
    pub miracle: bool,
}

impl Character {
    /// Each ability and monitor value of their organisations' aspects, with its name.
    pub fn aspect_values(&self, roster: &dyn Roster) -> Vec<(Using, String)> {
        let mut values = Vec::new();
        for &id in &self.organisations {
            for aspect in roster.organisation(id).into_iter().flat_map(|it| &it.aspects) {
                let abilities = aspect.abilities.iter().map(|it| (it.id, &it.name));
                for (value, name) in abilities.chain(aspect.monitors.iter().map(|it| (it.id, &it.name))) {
                    let using = Using { organisation: Some(id), ..Using::value(value) };
                    values.push((using, format!("{} {name}", aspect.name).trim().to_owned()));
                }
            }
        }
        values
    }
}

impl Using {
    pub fn value(id: RowId) -> Self {
        Self { value: Some(id), ..Self::default() }
    }

    /// The value, unless it is an organisation's.
    pub(crate) fn own_value(&self) -> Option<RowId> {
        self.value.filter(|_| self.organisation.is_none())
    }

    /// Tools, preparation and defaulting were for the last value, and do not carry over.
    pub(crate) fn choose(&mut self, value: Option<RowId>, organisation: Option<RecordId>) {
        *self = Self { value, organisation, typed: self.typed, ..Self::default() };
    }

    pub fn chosen_value(
        &self,
        game: &Game,
        character: Option<&Character>,
        roster: &dyn Roster,
    ) -> Result<ChosenValue, Refusal> {
        self.chosen_value_on(game.main_scale(), game, character, roster)
    }

    /// `otherwise` is the scale of someone who has picked no value.
    pub(super) fn chosen_value_on(
        &self,
        otherwise: &ScaleRules,
        game: &Game,
        character: Option<&Character>,
        roster: &dyn Roster,
    ) -> Result<ChosenValue, Refusal> {
        let mut chosen = ChosenValue { name: "Unskilled".into(), rules: otherwise.clone(), ..ChosenValue::default() };
        let mut value = if character.is_some() { 0 } else { self.typed.get() };
        let mut is_monitor = false;
        if let (Some(organisation), Some(id)) = (self.organisation, self.value) {
            if character.is_some_and(|it| !it.organisations.contains(&organisation)) {
                return refuse("They no longer belong to that organisation. Choose another value.");
            }
            let found = roster.organisation(organisation).and_then(|organisation| organisation.value(id));
            (chosen.name, value) = found.ok_or("That organisation no longer has this aspect.")?;
            chosen.rules = game.scale_of(game.groups()[0]).clone();
        } else if let Some(id) = self.value {
            (chosen.name, chosen.rolled) = (game.name_of(id).into(), Some(id));
            if !game.is_in_play(id) && (game.group_of(id).is_some() || game.monitor_of(id).is_some()) {
                return refuse(format!("{} is no longer in the game. Choose another value.", chosen.name));
            } else if let Some(group) = game.group_of(id) {
                value = character.map_or(value, |character| character.value(game, id));
                chosen.rules = game.scale_of(group).clone();
                chosen.may_default =
                    value == 0 && group == Group::Skills && game.allows_defaulting() && character.is_some();
            } else if let Some(monitor) = game.monitor_of(id) {
                value = character.map_or(value, |character| monitor.value(character.level(monitor), game));
                (chosen.rules, chosen.miracle) = (monitor.scale.clone(), monitor.magic == Magic::Miracles);
                is_monitor = true;
            } else {
                return refuse("That value is no longer in the game.");
            }
        } else if value > 0 {
            chosen.name = "Value".into();
        }

        let mut own_scale = chosen.rules.clone();
        let mut label = chosen.name.clone();
        let defaulting =
            self.default_to.filter(|&id| game.is_in_play(id)).zip(character).filter(|_| chosen.may_default);
        if let Some((ability, character)) = defaulting {
            (value, own_scale, label) =
                (character.value(game, ability), game.ability_scale.clone(), game.name_of(ability).into());
            chosen.name = format!("{label} for {}", chosen.name);
            chosen.rules = game.skill_scale.higher(&game.ability_scale).clone();
            chosen.rolled = Some(ability);
        }

        chosen.unskilled = value == 0 && !is_monitor && defaulting.is_none();
        let shift = &mut chosen.shift;
        shift.add(&label, value).at_most("the scale's highest", game.highest_value(&own_scale));
        if game.positive_negative && !chosen.unskilled {
            shift.add("less the average", -own_scale.base.average_value());
        }
        chosen.strength = shift.value();
        if chosen.unskilled {
            shift.add_any("tools", self.tools.into()).add_any("preparation", self.preparation.into());
        } else if defaulting.is_some() {
            shift.add_any("defaulting", -game.defaulting_penalty.get());
        }
        Ok(chosen)
    }
}
