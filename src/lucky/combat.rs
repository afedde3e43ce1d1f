use super::{
    Armor, Base, Challenge, ChallengeKind, Character, Entrant, Game, Monitor, MonitorKind, Throw, Using, Weapon,
};
use crate::basics::{Choice, RecordId, Refusal, RowId, Rows, Tally, choice, read_whole_number};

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

impl Game {
    /// The monitor value that damage usually comes off.
    pub fn health(&self) -> Option<&Monitor> {
        let monitors = self.active_monitors();
        monitors.iter().find(|monitor| monitor.kind == MonitorKind::General).or(monitors.first()).copied()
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
        let monitor =
            monitor.and_then(|id| game.monitors.row(id)).ok_or("Choose the monitor value that it comes off.")?;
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
            using: Using { value, ..Using::default() },
            ..Entrant::default()
        };
        let kind = if weapon.is_some_and(|it| it.ranged) { ChallengeKind::Ranged } else { ChallengeKind::Melee };
        Challenge::new(self.game, kind, vec![attacker])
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
