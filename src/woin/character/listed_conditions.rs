//! The 24 conditions. A stage lists all its effects, those of the stages below it included.

use self::Effect::*;
use super::Stage;
use crate::basics::same_name;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect {
    HalfSpeed,
    SpeedAtMost(i32),
    NoJumping,
    OneActionFewer,
    ActionsAtMost(i32),
    /// In dice.
    DamageEachTurn(i32),
    DyingCountdown,
    /// Melee and ranged defense are 10.
    Defenseless,
    Defenses(i32),
    /// Dice on perception and initiative.
    Alertness(i32),
    CheckDice(i32),
    SightDice(i32),
    DamageDice(i32),
    HalfSoak,
    NoSoak,
    HalfCarry,
    NoCarry,
    HalfHealth,
    NoLuck,
    NoSkills,
    NoHealing,
    /// To shake it off.
    OnlyASix,
}

type Stages = [(&'static str, &'static [Effect]); 3];

pub(crate) struct ListedCondition {
    pub name: &'static str,
    /// The gist and the effects of each.
    pub stages: Stages,
    /// From this stage on it cannot be persistent.
    pub fleeting_from: Option<Stage>,
}

const fn listed(name: &'static str, stages: Stages) -> ListedCondition {
    ListedCondition { name, stages, fleeting_from: None }
}

const fn fleeting(name: &'static str, from: Stage, stages: Stages) -> ListedCondition {
    ListedCondition { name, stages, fleeting_from: Some(from) }
}

/// Also by the names of older printings.
pub(crate) fn listed_condition(name: &str) -> Option<&'static ListedCondition> {
    let older = [("pain", "Pained"), ("drunk", "Staggered"), ("disarmored", "Exposed")];
    let name = older.into_iter().find(|(old, _)| same_name(old, name)).map_or(name, |(_, new)| new);
    CONDITIONS.iter().find(|listed| same_name(listed.name, name))
}

pub(crate) static CONDITIONS: [ListedCondition; 24] = [
    fleeting(
        "Afraid",
        Stage::Extreme,
        [
            ("No approaching the source", &[]),
            ("Flee or cower", &[]),
            ("Only flee or cower; 1d6 psychic a round", &[DamageEachTurn(1)]),
        ],
    ),
    listed(
        "Angry",
        [
            ("Only attack or close on an enemy", &[]),
            ("Attack the nearest foe, else the nearest ally", &[]),
            ("Attack the nearest creature; +1d6 damage; physical defenses 10", &[DamageDice(1), Defenseless]),
        ],
    ),
    fleeting(
        "Bleeding",
        Stage::Initial,
        [
            ("1d6 damage each turn", &[DamageEachTurn(1)]),
            ("2d6 damage each turn", &[DamageEachTurn(2)]),
            ("2d6 each turn and a dying countdown", &[DamageEachTurn(2), DyingCountdown]),
        ],
    ),
    listed(
        "Blind",
        [
            ("Sight 30 ft; half speed; no flank or crossfire bonus", &[HalfSpeed]),
            ("No sight or ranged weapons; half speed; −2d6 sight-based actions", &[HalfSpeed, SightDice(-2)]),
            ("As severe; physical defenses 10", &[HalfSpeed, SightDice(-2), Defenseless]),
        ],
    ),
    fleeting(
        "Burning",
        Stage::Initial,
        [
            ("1d6 fire a round", &[DamageEachTurn(1)]),
            ("2d6 fire a round", &[DamageEachTurn(2)]),
            (
                "3d6 fire a round (4d6 in metal armor); non-metal gear ruined; metal cannot be held",
                &[DamageEachTurn(3)],
            ),
        ],
    ),
    listed(
        "Charmed",
        [
            ("Will not harm, or help flank, the charmer", &[]),
            ("Obeys orders within its nature", &[]),
            ("Obeys any order", &[]),
        ],
    ),
    listed(
        "Confused",
        [
            ("Drops held items; cannot tell sides", &[]),
            ("Each turn d6: Afraid, Angry, Forgetful, Manic, Staggered, Dazed", &[]),
            ("As severe, at the severe stage", &[]),
        ],
    ),
    listed(
        "Cursed",
        [
            ("No luck spending", &[NoLuck]),
            ("Also allies within 30 ft", &[NoLuck]),
            ("Also allies within 100 ft", &[NoLuck]),
        ],
    ),
    listed(
        "Dazed",
        [
            ("One action fewer; hits knock prone", &[OneActionFewer]),
            ("No actions", &[ActionsAtMost(0)]),
            ("Unconscious", &[ActionsAtMost(0)]),
        ],
    ),
    listed(
        "Deaf",
        [
            ("Hearing 30 ft; −1d6 perception and initiative", &[Alertness(-1)]),
            ("No hearing; −2d6 perception and initiative", &[Alertness(-2)]),
            ("No hearing; −3d6 perception and initiative", &[Alertness(-3)]),
        ],
    ),
    listed(
        "Disarmed",
        [("Weapon unusable", &[]), ("Ends only on a 6", &[OnlyASix]), ("Weapon needs an hour's repair", &[OnlyASix])],
    ),
    listed(
        "Downed",
        [
            ("Prone, unable to rise", &[]),
            ("Prone; physical defenses 10", &[Defenseless]),
            ("As severe; no actions", &[Defenseless, ActionsAtMost(0)]),
        ],
    ),
    listed(
        "Exposed",
        [
            ("Soak halved, rounding up", &[HalfSoak]),
            ("Soak 0", &[NoSoak]),
            ("Soak 0 until an hour's armor repair", &[NoSoak]),
        ],
    ),
    listed(
        "Fatigued",
        [
            ("One action fewer; carry halved", &[OneActionFewer, HalfCarry]),
            ("Maximum health also halved", &[OneActionFewer, HalfCarry, HalfHealth]),
            ("Speed also halved; drops everything", &[OneActionFewer, NoCarry, HalfHealth, HalfSpeed]),
        ],
    ),
    listed(
        "Forgetful",
        [
            ("No skills or spells", &[NoSkills]),
            ("No memory of self or allies", &[NoSkills]),
            ("Also cannot communicate", &[NoSkills]),
        ],
    ),
    listed(
        "Manic",
        [
            ("No hostile actions", &[]),
            ("Only laughs", &[ActionsAtMost(0)]),
            ("Prone; physical defenses 10", &[ActionsAtMost(0), Defenseless]),
        ],
    ),
    listed(
        "Pained",
        [
            ("A second action costs 1d6 damage", &[]),
            ("Acting at all costs 1d6 damage", &[]),
            ("Speed also halved", &[HalfSpeed]),
        ],
    ),
    listed(
        "Placid",
        [
            ("No aggressive actions", &[]),
            ("Also obeys anyone's harmless orders", &[]),
            ("Also obeys harmful orders", &[]),
        ],
    ),
    fleeting(
        "Poisoned",
        Stage::Severe,
        [
            ("No healing", &[NoHealing]),
            ("Also 1d6 poison each turn", &[NoHealing, DamageEachTurn(1)]),
            ("2d6 poison each turn, no healing, Sick", &[NoHealing, DamageEachTurn(2), NoJumping, OneActionFewer]),
        ],
    ),
    listed(
        "Restrained",
        [
            ("Cannot leave the square; only small or unarmed attacks on a grabber", &[SpeedAtMost(0)]),
            ("Only escape attempts; physical defenses 10 except against the grabber", &[SpeedAtMost(0), Defenseless]),
            ("No actions", &[SpeedAtMost(0), Defenseless, ActionsAtMost(0)]),
        ],
    ),
    listed(
        "Sick",
        [
            ("No jumping; one action fewer", &[OneActionFewer, NoJumping]),
            ("Also −2d6 on all checks", &[OneActionFewer, CheckDice(-2), NoJumping]),
            ("Speed also halved", &[OneActionFewer, CheckDice(-2), HalfSpeed, NoJumping]),
        ],
    ),
    listed(
        "Sleeping",
        [
            ("One action a turn", &[ActionsAtMost(1)]),
            ("Asleep; noise does not wake", &[ActionsAtMost(0)]),
            ("Nothing wakes", &[ActionsAtMost(0)]),
        ],
    ),
    listed(
        "Slowed",
        [
            ("Speeds halved; physical defenses −4", &[HalfSpeed, Defenses(-4)]),
            ("Speeds halved; physical defenses 10; one action fewer", &[HalfSpeed, Defenseless, OneActionFewer]),
            ("As severe; 5 ft a round", &[HalfSpeed, Defenseless, OneActionFewer, SpeedAtMost(1)]),
        ],
    ),
    listed(
        "Staggered",
        [
            ("One move a round", &[]),
            ("No moving; drifts 1d6 squares randomly", &[SpeedAtMost(0)]),
            ("No actions; drifts 1d6 squares randomly", &[SpeedAtMost(0), ActionsAtMost(0)]),
        ],
    ),
];
