use super::{
    Armor, Base, Challenge, ChallengeKind, Character, Entrant, Game, Monitor, MonitorKind, Throw, Using, Weapon,
};
use crate::basics::{Choice, RecordId, Refusal, RowId, Rows, Tally, choice, read_whole_number, same_name};

choice! {
    Graded {
        #[default]
        Off = "off" "Fixed",
        Printed = "printed" "Graded as printed: the best roll hurts least",
        Reversed = "reversed" "Graded in reverse: the best roll hurts most",
    }
}

choice! {
    Grade { #[default] Light = "light" "light", Medium = "medium" "medium", Heavy = "heavy" "heavy" }
}

choice! {
    ShieldRule { #[default] Attack = "attack" "Against the attack", Damage = "damage" "Against the damage" }
}

impl Graded {
    /// The mark of each passing rank, from A.
    pub fn marks(self, base: Base) -> Vec<Grade> {
        use Grade::{Heavy, Light, Medium};
        let mut marks = match base {
            Base::Seven => vec![Medium, Heavy],
            Base::Eleven => vec![Light, Medium, Heavy],
            Base::Thirteen => vec![Light, Medium, Medium, Heavy],
        };
        match self {
            Self::Off => marks.clear(),
            Self::Printed => {}
            Self::Reversed => marks.reverse(),
        }
        marks
    }
}

/// A ranged weapon's damage for a hit that ended on this rank, before armor.
pub fn graded_damage(damage: i32, graded: Graded, base: Base, final_rank: i32) -> Tally {
    let mut tally = Tally::default();
    tally.add("weapon", damage);
    let marks = graded.marks(base);
    if let Some(&grade) = marks.get(final_rank.max(0) as usize).or(marks.last()) {
        let parts = [4, 2, 1][grade as usize];
        tally.becomes(&format!("{} hit", grade.label()), (damage + parts - 1) / parts);
    }
    tally
}

pub(super) fn melee_damage(ours: &Throw, theirs: &Throw) -> Tally {
    let mut tally = Tally::default();
    tally.add("ranks ahead", (theirs.final_rank - ours.final_rank).max(0)).at_least("at least 1", 1);
    tally
}

impl Armor {
    pub fn protection(&self) -> i32 {
        if self.stowed { 0 } else { (self.value.get() - self.wear.get()).max(0) }
    }
}

/// Parts of the names that groups give to their fighting values, the likeliest first.
const MELEE_WORDS: &[&str] =
    &["melee", "fight", "brawl", "combat", "sword", "blade", "might", "strength", "vigor", "body"];
const RANGED_WORDS: &[&str] =
    &["ranged", "shoot", "archery", "gun", "pistol", "rifle", "firearm", "throw", "agil", "dexter", "quick", "senses"];

impl Game {
    /// The monitor value that damage usually comes off.
    pub fn health(&self) -> Option<&Monitor> {
        let monitors = self.active_monitors();
        let first = monitors.iter().find(|monitor| monitor.kind == MonitorKind::General).or(monitors.first());
        self.active_monitor(self.damage_track).or(first.copied())
    }

    /// What an attack is rolled with, if its weapon names nothing.
    pub fn attack_value(&self, ranged: bool) -> Option<RowId> {
        let chosen = [self.melee_value, self.ranged_value][usize::from(ranged)].filter(|&id| self.is_in_play(id));
        let called = |word: &&str| self.candidates().find(|it| it.name.to_lowercase().contains(word)).map(|it| it.id);
        let guess = || if ranged { RANGED_WORDS } else { MELEE_WORDS }.iter().find_map(called);
        chosen
            .or_else(guess)
            .or_else(|| if ranged { self.attack_value(false) } else { self.candidates().next().map(|it| it.id) })
    }

    /// The value that a weapon names or, failing that, the one that is called what it is.
    fn value_of_weapon(&self, weapon: &Weapon) -> Option<RowId> {
        let namesake = || self.candidates().find(|it| same_name(&it.name, &weapon.name)).map(|it| it.id);
        weapon.rolled_with.filter(|&id| self.is_in_play(id)).or_else(namesake)
    }

    /// Writes down what attacks are rolled with, so that no change of name moves it.
    pub fn settle_attack_values(&mut self) {
        (self.melee_value, self.ranged_value) = (self.attack_value(false), self.attack_value(true));
    }

    /// The usual damage of ranged weapons in this game, in words.
    pub fn ranged_damage_hint(&self) -> Option<String> {
        let full = self.health()?.maximum()?;
        let (least, most) = ((full + 1) / 2, (3 * full / 4).max((full + 1) / 2));
        Some(format!("Light ranged weapons deal {least} to {most}, heavy ones {} or more.", full + 1))
    }
}

impl Character {
    pub fn armor_value(&self) -> i32 {
        self.armor.iter().filter(|piece| !piece.shield).map(Armor::protection).sum()
    }

    pub fn shield_value(&self) -> i32 {
        self.armor.iter().filter(|piece| piece.shield).map(Armor::protection).max().unwrap_or(0)
    }

    /// What typed damage would take off a monitor value.
    pub(crate) fn explain_damage(&self, game: &Game, damage: i32, past_armor: bool) -> Tally {
        let mut tally = Tally::default();
        tally.add("damage", damage);
        if past_armor { tally } else { self.protect(game, tally) }
    }

    /// Takes typed damage off a monitor value, through armor or past it, and says how it was worked out.
    pub fn suffer(
        &mut self,
        game: &Game,
        monitor: Option<RowId>,
        typed: &str,
        past_armor: bool,
    ) -> Result<Tally, Refusal> {
        let monitor = game.active_monitor(monitor).ok_or("Choose the monitor value that it comes off.")?;
        let taken = self.explain_damage(game, read_whole_number(typed, 0, 99_999)?, past_armor);
        self.take_damage(monitor, taken.value());
        Ok(taken)
    }

    /// Opens an attack by this character, whose record is `id`, with a weapon or bare hands.
    /// A weapon with no value of its own uses the one `picked`; bare hands fall back on a melee weapon's.
    pub fn attack(&self, id: RecordId, weapon: Option<RowId>, picked: Option<RowId>) -> Challenge {
        let weapon = weapon.and_then(|weapon| self.weapons.row(weapon));
        let value = match weapon {
            Some(weapon) => weapon.rolled_with.or(picked),
            None => picked.or_else(|| self.weapons.iter().filter(|it| !it.ranged).find_map(|it| it.rolled_with)),
        };
        let attacker = Entrant {
            character: Some(id),
            weapon: weapon.map_or("", Weapon::title).into(),
            weapon_row: weapon.map(|it| it.id),
            using: Using { value, ..Using::default() },
            ..Entrant::default()
        };
        let kind = if weapon.is_some_and(|it| it.ranged) { ChallengeKind::Ranged } else { ChallengeKind::Melee };
        Challenge::new(self.game, kind, vec![attacker])
    }

    /// The same, with the game's own value where that leaves none that is in play.
    pub(crate) fn attack_in(
        &self,
        game: &Game,
        id: RecordId,
        weapon: Option<RowId>,
        picked: Option<RowId>,
    ) -> Challenge {
        let mut challenge = self.attack(id, weapon, picked);
        let usual = self.armed(game, weapon.and_then(|id| self.weapons.row(id))).using.value;
        if let Some(Entrant { using, .. }) = challenge.entrants.first_mut() {
            using.value = using.value.filter(|&id| game.is_in_play(id)).or(usual);
        }
        challenge
    }

    /// As they come to a fight with this weapon, or with bare hands. They roll the weapon's own value, or the game's.
    pub fn armed(&self, game: &Game, weapon: Option<&Weapon>) -> Entrant {
        let own = weapon.and_then(|it| game.value_of_weapon(it));
        let value = own.or_else(|| game.attack_value(weapon.is_some_and(|it| it.ranged)));
        Entrant {
            weapon: weapon.map_or("", Weapon::title).into(),
            weapon_row: weapon.map(|it| it.id),
            using: Using { value, ..Using::default() },
            ..Entrant::default()
        }
    }

    /// What they meet a melee attack with: the weapon, or the bare hands, that gives the best shift.
    pub fn on_guard(&self, game: &Game) -> Entrant {
        let shift = |weapon: &Option<&Weapon>| {
            let value = self.armed(game, *weapon).using.value.map_or(0, |id| self.value(game, id));
            value + weapon.map_or(0, |it| it.bonus.get())
        };
        let melee = self.weapons.iter().rev().filter(|it| !it.ranged).map(Some);
        self.armed(game, [None].into_iter().chain(melee).max_by_key(shift).flatten())
    }

    /// The track that damage comes off, once it has run out.
    pub fn spent_track<'a>(&self, game: &'a Game) -> Option<&'a Monitor> {
        game.health().filter(|track| self.level(track) == 0 && self.starting_level(track) > 0)
    }

    /// Takes this character's armor, and perhaps shield, off some damage.
    pub fn protect(&self, game: &Game, mut damage: Tally) -> Tally {
        let least = i32::from(game.armor_leaves_one && damage.value() > 0);
        damage.add_any("armor", -self.armor_value());
        damage.add_any("shield", if game.shields == ShieldRule::Damage { -self.shield_value() } else { 0 });
        damage.at_least(&format!("at least {least}"), least);
        damage
    }
}
