use litemap::LiteMap;
use serde::{Deserialize, Serialize};

use super::{
    Adjustment, AgeBand, Armor, Attribute, BeforeTemplates, Draft, Era, Exploit, Gear, HouseRules, KnownPower,
    Protection, Shield, Size, Stat, State, Step, Weapon, XpEntry,
};
use crate::basics::{Choice, Decimal, Int, RowId, as_object, choice, is_default, rows};

/// The typed part of a score. It is negative when a typed total is less than the life path gives.
pub type Score = Int<-9999, 9999>;

choice! {
    Kind { #[default] Player = "player" "Player character", Npc = "npc" "NPC" }
}

choice! {
    /// What the supernatural attribute is called.
    Power { #[default] Mag = "MAG" "MAG", Psi = "PSI" "PSI", Chi = "CHI" "CHI" }
}

impl Power {
    pub(crate) fn label_of(self, attribute: Attribute) -> &'static str {
        if attribute == Attribute::Mag { self.label() } else { attribute.label() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Skill {
    pub id: RowId,
    pub name: String,
    pub ranks: Score,
}

rows!(Skill);

/// The player's choices, and nothing that can be derived from them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Character {
    pub name: String,
    pub player: String,
    /// Where the Characters page files it. Blank for none.
    pub folder: String,
    pub heritage: String,
    pub career: String,
    pub personal_trait: String,
    pub hook: String,
    /// A word such as "young". Adults have none.
    pub age: String,
    /// Years that the life path does not account for.
    pub years: Int<-9999, 9999>,
    /// `None` goes by the word in `age`.
    pub age_band: Option<AgeBand>,
    /// The setting whose content is offered first.
    pub era: Option<Era>,
    /// Present until the builder's Finish.
    pub draft: Option<Draft>,
    pub kind: Kind,
    pub size: Size,
    /// Beyond the usual two in a turn.
    pub extra_actions: Int<-2, 18>,
    /// Every check has the maximum dice pool.
    pub paragon: bool,
    /// Present while a template can be taken off.
    pub before_templates: Option<BeforeTemplates>,
    /// The grade while the life path has no origin or career.
    pub grade: Int<0, 999>,
    /// Added to the life path's count of steps, once it has some.
    pub grades_off_path: Score,
    /// `grade` stands until the recorded steps outnumber it.
    pub keeps_typed_grade: bool,
    #[serde(with = "as_object")]
    pub attributes: LiteMap<Attribute, Score>,
    pub power: Power,
    pub skills: Vec<Skill>,
    /// The skill that bare hands use. Blank is unarmed combat.
    pub unarmed_skill: String,
    pub natural_climber: bool,
    pub natural_swimmer: bool,
    /// Rolled or typed. `None` takes the average.
    pub health: Option<Int<1, 99_999>>,
    /// The health pool when health was last rolled, typed or kept.
    pub health_dice: Int<0, 9999>,
    /// The stored roll of a PSI sheet's power points.
    pub psi_points: Option<Int<0, 99_999>>,
    pub armor: Armor,
    pub shield: Shield,
    /// SOAK besides the armor's, vulnerabilities and immunities.
    pub protections: Vec<Protection>,
    pub weapons: Vec<Weapon>,
    /// Spells, psionic powers or chi stances, as `power` says.
    pub powers: Vec<KnownPower>,
    /// Secrets that no exploit taught, with commas between.
    pub other_secrets: String,
    pub gear: Vec<Gear>,
    pub money: Decimal,
    /// What was spent of money that a changed choice has taken away.
    #[serde(skip_serializing_if = "is_default")]
    pub owed: Decimal,
    pub currency: String,
    pub exploits: Vec<Exploit>,
    pub notes: String,
    pub life_path: Vec<Step>,
    pub xp: Vec<XpEntry>,
    /// What the rules have against its choices, until each is mended or overruled.
    pub unmet: Vec<String>,
    pub adjustments: Vec<Adjustment>,
    #[serde(with = "as_object")]
    pub overrides: LiteMap<Stat, Int<-999_999, 999_999>>,
    /// The skill that the player picked for a defense or perception, instead of the usual ones.
    #[serde(with = "as_object")]
    pub picked_skills: LiteMap<Stat, String>,
    pub house_rules: HouseRules,
    /// An earlier release stored it, and it is still to gain the actions of its entries.
    pub from_before_actions: bool,
    pub state: State,
}

impl Character {
    /// A new human of grade 5.
    pub fn new() -> Self {
        let mut character = Self { grade: 5.into(), ..Self::default() };
        Attribute::ALL.iter().for_each(|&it| character.set_score(it, if it == Attribute::Mag { 0 } else { 3 }));
        character
    }

    /// Someone with no sheet: the same score in every attribute, and no cap on their pool.
    pub fn stand_in(score: i32) -> Self {
        let mut character = Self::default();
        character.set_override(Stat::MaxDicePool, Some(crate::dice::MAX_DICE));
        Attribute::ALL.iter().for_each(|&attribute| character.set_score(attribute, score));
        character
    }

    pub fn attribute_label(&self, attribute: Attribute) -> &'static str {
        self.power.label_of(attribute)
    }

    /// Such as "A young stubborn human smuggler who collects old locks (5d6)".
    pub fn descriptor(&self) -> String {
        let age = if self.age.trim().eq_ignore_ascii_case("adult") { "" } else { &self.age };
        let mut words = vec![age, &self.personal_trait, self.shown_heritage(), self.shown_career()];
        words.retain(|word| !word.trim().is_empty());
        if words.is_empty() {
            words.push(if self.kind == Kind::Npc { "creature" } else { "character" });
        }
        let noun = words.iter().map(|word| word.trim()).collect::<Vec<_>>().join(" ");
        let hook = match self.hook.trim() {
            "" => String::new(),
            hook => format!(" who {}", hook.strip_prefix("who ").unwrap_or(hook)),
        };
        format!("{} {noun}{hook} ({}d6)", article(&noun), self.stat(Stat::MaxDicePool))
    }

    /// What the rules have against it, each as a sentence.
    pub fn flags(&self) -> Vec<String> {
        let debt = (self.owed.hundredths() > 0).then(|| format!("{} owed.", self.sum_in_words(self.owed)));
        self.unmet.iter().cloned().chain(debt).collect()
    }

    /// The group allows one of [`Self::flags`].
    pub fn overrule(&mut self, flag: &str) {
        match self.unmet.iter().position(|it| it == flag) {
            Some(at) => _ = self.unmet.remove(at),
            None if self.flags().iter().any(|it| it == flag) => self.owed = Decimal::default(),
            None => {}
        }
    }

    pub fn setting(&self) -> Era {
        self.era.unwrap_or_default()
    }
}

fn article(noun: &str) -> &'static str {
    let noun = noun.to_ascii_lowercase();
    let starts = |starts: &[&str]| starts.iter().any(|start| noun.starts_with(start));
    let vowel =
        starts(&["a", "e", "i", "o", "u", "hon", "heir"]) && !starts(&["eu", "one", "uniq", "unif", "univ", "use"]);
    if vowel { "An" } else { "A" }
}

impl Character {
    /// An NPC with this build, unhurt and with every use of its exploits.
    pub fn fresh_copy(&self) -> Self {
        let mut copy =
            Self { kind: Kind::Npc, state: State::default(), draft: None, folder: String::new(), ..self.clone() };
        if self.kind == Kind::Player {
            // A player character's least pool is 3d6, and the copy keeps it.
            let pool = Stat::MaxDicePool;
            (copy.stat(pool) != self.stat(pool)).then(|| copy.set_override(pool, Some(self.stat(pool))));
        }
        copy.all_exploits_mut().for_each(|exploit| exploit.used = 0.into());
        copy.let_dawn_come();
        // A pack's rows have no ids, and an attack is picked by its id.
        let mut numbers = 1..;
        let mut number = |id: &mut RowId| *id = numbers.next().filter(|_| *id == 0).unwrap_or(*id);
        copy.weapons.iter_mut().for_each(|it| number(&mut it.id));
        copy.powers.iter_mut().for_each(|it| number(&mut it.id));
        copy.all_exploits_mut().for_each(|it| number(&mut it.id));
        copy.gear.iter_mut().for_each(|it| number(&mut it.id));
        copy
    }
}
