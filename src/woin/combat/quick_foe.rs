//! A whole stat block from a maximum dice pool, a role and a size.

use super::creature_tables::{ROLES, SIZES};
use crate::basics::{Choice, Int, choice};
use crate::woin::character::{Attribute, Character, Defense, Kind, Reach, Size, Stat, Weapon, lowest_score};

choice! {
    /// How a creature fights.
    Role {
        Ninja = "ninja" "Ninja", Artillery = "artillery" "Artillery",
        #[default]
        Brute = "brute" "Brute",
        Skirmisher = "skirmisher" "Skirmisher", Support = "support" "Support",
        Trickster = "trickster" "Trickster", Expert = "expert" "Expert",
    }
}

choice! {
    /// A [`Size`], or the one past them all that only creatures have.
    CreatureSize {
        Tiny = "tiny" "Tiny", Small = "small" "Small",
        #[default]
        Medium = "medium" "Medium",
        Large = "large" "Large", Enormous = "enormous" "Enormous", Gigantic = "gigantic" "Gigantic",
        Colossal = "colossal" "Colossal", Titanic = "titanic" "Titanic",
    }
}

/// The rules advise against more.
const MOST_SOAK: i32 = 20;

/// The three choices that make a creature.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct QuickFoe {
    pub pool: Int<1, 30>,
    pub role: Role,
    pub size: CreatureSize,
}

impl QuickFoe {
    /// Its figures are overrides, as those of a published creature are.
    pub fn sheet(self) -> Character {
        let (role, size) = (&ROLES[self.role.index()], &SIZES[self.size.index()]);
        let mut sheet = Character {
            name: self.name(),
            kind: Kind::Npc,
            size: Size::named(self.size.key()).unwrap_or(Size::Colossal),
            weapons: self.attacks(),
            extra_actions: (size.actions - 2).into(),
            notes: format!("{} {}. Reach {} ft.", self.size.label(), self.role.key(), 5 * size.reach),
            ..Character::default()
        };

        for (&attribute, percent) in Attribute::ALL.iter().zip(role.attributes) {
            let most = match attribute {
                Attribute::Str => size.most_strength,
                Attribute::Mag if !self.attacks_minds() => Some(0),
                _ => None,
            };
            sheet.set_score(attribute, lowest_score(self.share(percent)).min(most.unwrap_or(i32::MAX)));
        }
        for ((stat, percent), for_size) in Stat::DEFENSES.into_iter().zip(role.defenses).zip(size.defenses) {
            sheet.set_override(stat, Some((self.share(percent) + for_size).max(10)));
        }
        for (stat, figure) in [
            (Stat::MaxDicePool, self.pool.get()),
            (Stat::HealthMax, self.share(role.health * size.health_percent / 100)),
            (Stat::Soak, self.share(role.soak).min(MOST_SOAK)),
            (Stat::Initiative, self.share(role.initiative)),
            (Stat::Perception, self.share(role.perception)),
            (Stat::Speed, self.share(role.speed)),
        ] {
            sheet.set_override(stat, Some(figure));
        }
        sheet
    }

    fn name(self) -> String {
        match self.size {
            CreatureSize::Medium => self.role.label().into(),
            size => format!("{} {}", size.label(), self.role.key()),
        }
    }

    /// A percentage of the pool, rounded up.
    fn share(self, percent: i32) -> i32 {
        (self.pool.get() * percent + 99) / 100
    }

    /// Only where that is what the role does best.
    fn attacks_minds(self) -> bool {
        let [melee, ranged, mental] = ROLES[self.role.index()].attacks;
        mental > melee.max(ranged)
    }

    /// The best comes first.
    fn attacks(self) -> Vec<Weapon> {
        let role = &ROLES[self.role.index()];
        let [melee, ranged, mental] = role.attacks.map(|percent| self.share(percent));
        let from_afar =
            |weapon: Weapon| Weapon { reach: Reach::Ranged, range: self.share(role.range).into(), ..weapon };

        let mut attacks =
            vec![attack("Melee attack", melee, "blunt"), from_afar(attack("Ranged attack", ranged, "piercing"))];
        if ranged > melee {
            attacks.reverse();
        }
        if self.attacks_minds() {
            let on_the_mind = Weapon { against: Some(Defense::Mental), ..attack("Mental attack", mental, "psionic") };
            attacks.insert(0, from_afar(on_the_mind));
        }
        attacks
    }
}

/// Its damage is half its pool, and half a die is 3.
fn attack(name: &str, pool: i32, damage_type: &str) -> Weapon {
    Weapon {
        name: name.into(),
        pool_override: Some(pool.into()),
        fixed_damage: true,
        damage_dice: (pool / 2).into(),
        damage_bonus: (pool % 2 * 3).into(),
        damage_type: damage_type.into(),
        ..Weapon::default()
    }
}
