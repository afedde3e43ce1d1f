//! The 24 conditions. A stage lists all its effects, those of the stages below it included.

use self::Effect::*;
use super::Stage;
use crate::basics::same_name;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect {
    HalfSpeed,
    SpeedAtMost(i32),
    NoJumping,
    Prone,
    /// An escape ends it.
    Held,
    OneActionFewer,
    ActionsAtMost(i32),
    /// The dice, and their damage type.
    DamageEachTurn(i32, &'static str),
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

pub(crate) struct ListedStage {
    pub gist: &'static str,
    /// Its gist says only what it adds to the stage before.
    pub is_further: bool,
    pub effects: &'static [Effect],
}

const fn stage(gist: &'static str, effects: &'static [Effect]) -> ListedStage {
    ListedStage { gist, is_further: false, effects }
}

const fn further(gist: &'static str, effects: &'static [Effect]) -> ListedStage {
    ListedStage { gist, is_further: true, effects }
}

type Stages = [ListedStage; 3];

pub(crate) struct ListedCondition {
    pub name: &'static str,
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
            stage("No approaching the source", &[]),
            stage("Flee or cower", &[]),
            stage("Only flee or cower; 1d6 psychic a round", &[DamageEachTurn(1, "psionic")]),
        ],
    ),
    listed(
        "Angry",
        [
            stage("Only attack or close on an enemy", &[]),
            stage("Attack the nearest foe, else the nearest ally", &[]),
            stage("Attack the nearest creature; +1d6 damage; physical defenses 10", &[DamageDice(1), Defenseless]),
        ],
    ),
    fleeting(
        "Bleeding",
        Stage::Initial,
        [
            stage("1d6 damage each turn", &[DamageEachTurn(1, "")]),
            stage("2d6 damage each turn", &[DamageEachTurn(2, "")]),
            stage("2d6 each turn and a dying countdown", &[DamageEachTurn(2, ""), DyingCountdown]),
        ],
    ),
    listed(
        "Blind",
        [
            stage("Sight 30 ft; half speed; no flank or crossfire bonus", &[HalfSpeed]),
            stage("No sight or ranged weapons; half speed; −2d6 sight-based actions", &[HalfSpeed, SightDice(-2)]),
            further("As severe; physical defenses 10", &[HalfSpeed, SightDice(-2), Defenseless]),
        ],
    ),
    fleeting(
        "Burning",
        Stage::Initial,
        [
            stage("1d6 fire a round", &[DamageEachTurn(1, "heat")]),
            stage("2d6 fire a round", &[DamageEachTurn(2, "heat")]),
            stage(
                "3d6 fire a round (4d6 in metal armor); non-metal gear ruined; metal cannot be held",
                &[DamageEachTurn(3, "heat")],
            ),
        ],
    ),
    listed(
        "Charmed",
        [
            stage("Will not harm, or help flank, the charmer", &[]),
            stage("Obeys orders within its nature", &[]),
            stage("Obeys any order", &[]),
        ],
    ),
    listed(
        "Confused",
        [
            stage("Drops held items; cannot tell sides", &[]),
            stage("Each turn d6: Afraid, Angry, Forgetful, Manic, Staggered, Dazed", &[]),
            further("As severe, at the severe stage", &[]),
        ],
    ),
    listed(
        "Cursed",
        [
            stage("No luck spending", &[NoLuck]),
            further("Also allies within 30 ft", &[NoLuck]),
            further("Also allies within 100 ft", &[NoLuck]),
        ],
    ),
    listed(
        "Dazed",
        [
            stage("One action fewer; hits knock prone", &[OneActionFewer]),
            stage("No actions", &[ActionsAtMost(0)]),
            stage("Unconscious", &[ActionsAtMost(0)]),
        ],
    ),
    listed(
        "Deaf",
        [
            stage("Hearing 30 ft; −1d6 perception and initiative", &[Alertness(-1)]),
            stage("No hearing; −2d6 perception and initiative", &[Alertness(-2)]),
            stage("No hearing; −3d6 perception and initiative", &[Alertness(-3)]),
        ],
    ),
    listed(
        "Disarmed",
        [
            stage("Weapon unusable", &[]),
            stage("Ends only on a 6", &[OnlyASix]),
            stage("Weapon needs an hour's repair", &[OnlyASix]),
        ],
    ),
    listed(
        "Downed",
        [
            stage("Prone, unable to rise", &[Prone]),
            stage("Prone; physical defenses 10", &[Prone, Defenseless]),
            further("As severe; no actions", &[Prone, Defenseless, ActionsAtMost(0)]),
        ],
    ),
    listed(
        "Exposed",
        [
            stage("Soak halved, rounding up", &[HalfSoak]),
            stage("Soak 0", &[NoSoak]),
            stage("Soak 0 until an hour's armor repair", &[NoSoak]),
        ],
    ),
    listed(
        "Fatigued",
        [
            stage("One action fewer; carry halved", &[OneActionFewer, HalfCarry]),
            further("Maximum health also halved", &[OneActionFewer, HalfCarry, HalfHealth]),
            further("Speed also halved; drops everything", &[OneActionFewer, NoCarry, HalfHealth, HalfSpeed]),
        ],
    ),
    listed(
        "Forgetful",
        [
            stage("No skills or spells", &[NoSkills]),
            stage("No memory of self or allies", &[NoSkills]),
            further("Also cannot communicate", &[NoSkills]),
        ],
    ),
    listed(
        "Manic",
        [
            stage("No hostile actions", &[]),
            stage("Only laughs", &[ActionsAtMost(0)]),
            stage("Prone; physical defenses 10", &[Prone, ActionsAtMost(0), Defenseless]),
        ],
    ),
    listed(
        "Pained",
        [
            stage("A second action costs 1d6 damage", &[]),
            stage("Acting at all costs 1d6 damage", &[]),
            further("Speed also halved", &[HalfSpeed]),
        ],
    ),
    listed(
        "Placid",
        [
            stage("No aggressive actions", &[]),
            further("Also obeys anyone's harmless orders", &[]),
            further("Also obeys harmful orders", &[]),
        ],
    ),
    fleeting(
        "Poisoned",
        Stage::Severe,
        [
            stage("No healing", &[NoHealing]),
            further("Also 1d6 poison each turn", &[NoHealing, DamageEachTurn(1, "poison")]),
            stage(
                "2d6 poison each turn, no healing, Sick",
                &[NoHealing, DamageEachTurn(2, "poison"), NoJumping, OneActionFewer],
            ),
        ],
    ),
    listed(
        "Restrained",
        [
            stage("Cannot leave the square; only small or unarmed attacks on a grabber", &[Held, SpeedAtMost(0)]),
            stage(
                "Only escape attempts; physical defenses 10 except against the grabber",
                &[Held, SpeedAtMost(0), Defenseless],
            ),
            stage("No actions", &[Held, SpeedAtMost(0), Defenseless, ActionsAtMost(0)]),
        ],
    ),
    listed(
        "Sick",
        [
            stage("No jumping; one action fewer", &[OneActionFewer, NoJumping]),
            further("Also −2d6 on all checks", &[OneActionFewer, CheckDice(-2), NoJumping]),
            further("Speed also halved", &[OneActionFewer, CheckDice(-2), HalfSpeed, NoJumping]),
        ],
    ),
    listed(
        "Sleeping",
        [
            stage("One action a turn", &[ActionsAtMost(1)]),
            stage("Asleep; noise does not wake", &[ActionsAtMost(0)]),
            stage("Nothing wakes", &[ActionsAtMost(0)]),
        ],
    ),
    listed(
        "Slowed",
        [
            stage("Speeds halved; physical defenses −4", &[HalfSpeed, Defenses(-4)]),
            stage("Speeds halved; physical defenses 10; one action fewer", &[HalfSpeed, Defenseless, OneActionFewer]),
            further("As severe; 5 ft a round", &[HalfSpeed, Defenseless, OneActionFewer, SpeedAtMost(1)]),
        ],
    ),
    listed(
        "Staggered",
        [
            stage("One move a round", &[]),
            stage("No moving; drifts 1d6 squares randomly", &[SpeedAtMost(0)]),
            stage("No actions; drifts 1d6 squares randomly", &[SpeedAtMost(0), ActionsAtMost(0)]),
        ],
    ),
];
