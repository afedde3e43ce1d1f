//! A character, and the values that they have in their game.

use litemap::LiteMap;
use serde::{Deserialize, Serialize};

use super::{Award, FormerGame, LuckyNumber, Track};
use crate::basics::{Choice, Int, RecordId, RowId, Tally, as_object, or_else, rows};
use crate::lucky::game::{Game, Group, Trait};

/// A character's value in one ability or skill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rating {
    /// Bought with points. `None` is the lowest that the game allows.
    pub bought: Option<Int<0, 99>>,
    /// Steps raised with experience.
    pub raised: Int<0, 99>,
    /// Used in play since it was last raised.
    pub used: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Background {
    pub id: RowId,
    pub name: String,
    pub word: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weapon {
    pub id: RowId,
    pub name: String,
    pub ranged: bool,
    /// The ability or skill that it is usually rolled with.
    pub rolled_with: Option<RowId>,
    /// Added to the wielder's shift in melee.
    pub bonus: Int<-99, 99>,
    /// The fixed damage at range.
    pub damage: Int<0, 9999>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Armor {
    pub id: RowId,
    pub name: String,
    pub value: Int<0, 999>,
    pub wear: Int<0, 999>,
    pub shield: bool,
    pub stowed: bool,
}

rows!(Background, Weapon, Armor);

impl Weapon {
    pub fn title(&self) -> &str {
        or_else(&self.name, "Weapon")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Character {
    pub name: String,
    pub player: String,
    /// Where the Characters page files it. Blank for none.
    pub folder: String,
    pub concept: String,
    pub game: RecordId,
    /// By the id of the game's ability or skill. Nothing is removed when the game changes.
    #[serde(with = "as_object")]
    pub ratings: LiteMap<String, Rating>,
    /// By the id of the game's monitor value.
    #[serde(with = "as_object")]
    pub tracks: LiteMap<String, Track>,
    /// Their values in the games that they have left.
    pub former_games: Vec<FormerGame>,
    pub backgrounds: Vec<Background>,
    pub lucky_numbers: Vec<LuckyNumber>,
    pub weapons: Vec<Weapon>,
    pub armor: Vec<Armor>,
    pub organisations: Vec<RecordId>,
    pub ledger: Vec<Award>,
    pub notes: String,
}

impl Character {
    /// With a Lucky Number for each of the game's sets of dice, ready to roll.
    pub fn new(game_id: RecordId, game: &Game) -> Self {
        let mut character = Self::default();
        character.join(game_id, game);
        character
    }

    /// Moves to a game. The values of the old one are kept, and return if the character does.
    pub fn join(&mut self, game_id: RecordId, game: &Game) {
        self.game = game_id;
        // Written down now, so that a later change to the game does not move them.
        for &group in game.groups().iter().filter(|&&group| game.lowest_value(group) > 0) {
            for it in game.traits(group) {
                self.rating_mut(it.id).bought.get_or_insert(game.lowest_value(group).into());
            }
        }
        for monitor in game.active_monitors() {
            self.track_mut(monitor).level.get_or_insert(monitor.start);
        }
        for rules in game.dice_sets() {
            if self.lucky_faces(game, rules).is_empty() {
                self.add_lucky_number(rules);
            }
        }
    }

    pub fn set_membership(&mut self, organisation: RecordId, belongs: bool) {
        self.organisations.retain(|other| *other != organisation);
        self.organisations.extend(belongs.then_some(organisation));
    }

    pub fn rating(&self, id: RowId) -> Rating {
        self.ratings.get(&id.to_string()).cloned().unwrap_or_default()
    }

    pub fn rating_mut(&mut self, id: RowId) -> &mut Rating {
        self.ratings.entry(id.to_string()).or_default()
    }

    pub fn bought(&self, game: &Game, id: RowId) -> i32 {
        self.bought_in(game, game.group_of(id).unwrap_or(Group::Skills), id)
    }

    /// The same with no search of the game's lists, for going through all of one.
    pub(super) fn bought_in(&self, game: &Game, group: Group, id: RowId) -> i32 {
        self.rating(id).bought.map_or(game.lowest_value(group), Int::get)
    }

    /// A value outside its scale is kept as typed, and rolls as the nearest allowed one.
    fn explain_value(&self, game: &Game, id: RowId) -> Tally {
        let group = game.group_of(id).unwrap_or(Group::Skills);
        let mut tally = Tally::default();
        tally
            .add("bought with points", self.bought(game, id))
            .add_any("raised with experience", self.rating(id).raised.get())
            .at_most("the scale's highest", game.highest_value(game.scale_of(group)))
            .at_least("an ability is at least 1", game.lowest_value(group));
        tally
    }

    pub fn value(&self, game: &Game, id: RowId) -> i32 {
        self.explain_value(game, id).value()
    }

    /// The positive/negative variant's word for a value, or a blank.
    pub fn word(&self, game: &Game, id: RowId) -> &'static str {
        let words = game.scale_of(game.group_of(id).unwrap_or(Group::Skills)).base.words();
        let index = usize::try_from(self.value(game, id) - 1).ok().filter(|_| game.positive_negative);
        index.and_then(|index| words.get(index)).copied().unwrap_or("")
    }

    /// The values of abilities and skills that the game no longer uses, with their names.
    pub fn kept_values(&self, game: &Game) -> Vec<(String, i32)> {
        let kept = |(it, group): (&Trait, Group)| {
            let rating = self.rating(it.id);
            let value = rating.bought.map_or(0, Int::get) + rating.raised.get();
            let is_out = it.retired || !game.groups().contains(&group);
            (is_out && value > 0).then(|| (or_else(&it.name, "unnamed").to_owned(), value))
        };
        Group::ALL
            .iter()
            .flat_map(|&group| game.list(group).iter().map(move |it| (it, group)))
            .filter_map(kept)
            .collect()
    }
}
