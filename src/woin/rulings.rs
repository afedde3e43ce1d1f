use super::character::Stat;

/// The licence requires this notice, unchanged.
pub const CREDIT: &str = "This work includes material taken from the WOIN Rules Reference Document (WRRD) by EN Publishing and available at https://www.woinrules.com, based on the What's OLD is NEW (WOIN) game system available at https://www.woinrpg.com. The WRRD is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.";

/// What Pipsheet does where the sources are silent or disagree, by topic.
pub const RULINGS: &[(&str, &str)] = &[
    (
        "Quality",
        "Poor is −1 die, exceptional +2, artisanal +4 and legendary +5. Bad equipment counts in full, before the cap.",
    ),
    ("Empty pools", "A pool stops at 0 dice, both before and after the cap. It then needs a Luck die to be rolled."),
    ("Targets", "Meeting the target is a success."),
    (
        "Criticals",
        "Sixes on Luck dice and on explosions count. A critical's Luck die can lift the pool over its usual size.",
    ),
    (
        "Benchmarks",
        "Severe is 29, where the quick reference misprints 39. Superhuman stays 38, though other tools have 37.",
    ),
    ("Absorbing damage", "Luck takes whole dice off damage before it is rolled."),
    ("Aiding", "The leader's skill and maximum dice pool apply, and those who aid add no helper's die."),
    ("Opposed checks", "Equal totals are a tie."),
    ("Contests", "A tie scores for neither side. A win with three sixes scores twice."),
    (
        "Health",
        "Roll it, type it, or take the average rounded up; it is at least 10. When the pool grows you may re-roll, and keep either result.",
    ),
    (
        "Ambushes",
        "The other side's most perceptive rolls once. At least half of the ambushers must beat that total, and a tie does not.",
    ),
    ("Initiative and perception", "Both are capped at the maximum dice pool."),
    (
        "Climbing, swimming and gravity",
        "Halving rounds up and ignores size. A natural climber or swimmer is not halved.",
    ),
    (
        "A spell's price",
        "One round, touch and one target are free. A long casting takes off at most half. A contingency halves the duration's MP, rounded up: a day is 9 MP by the table and so 5, where the reference's example has 6 and 3. Telekinesis costs 1 MP for each size from tiny.",
    ),
    (
        "Casting",
        "A spell takes one action, so a signature spell gains only its die. An unknown secret is flagged, and not refused. Your own MP are spent before your implement's. With the secret of self a spell is for its caster, except that Shielding and Withstanding then guard anyone against everything.",
    ),
    (
        "What a spell does",
        "The dearer price of a condition buys its severe stage. Shielding and Attracting change melee and ranged defense. Where the reference names none, the defense that an enhancement attacks and the damage type of a secret are model-labelled. A summoned creature sits on its caster's side.",
    ),
    ("Standing jumps", "Half the distance, rounded down."),
    (
        "Encumbrance",
        "The load divided by the increment, rounded up, less 1. It comes off movement after halving. Too great a load is flagged.",
    ),
    ("Defense skills", "You may pick any skill for a defense, such as running."),
    (
        "Defense modifiers",
        "Size, shield and armor change melee and ranged defense only. The minimum of 10 outranks the cap.",
    ),
    (
        "Conditions",
        "They apply on top of an override. Halving rounds up, and none takes a defense below 10. Their damage passes SOAK. A halved maximum holds health down to it, and is no wound. Your own conditions end only when you say so.",
    ),
    ("Life path", "A step can give any increases, skill ranks, exploits and years."),
    (
        "New day",
        "It restores Luck, its refill, the rest, MP, chi and exploits' uses, and ends the listed conditions. It heals nothing, and PP come back only by their WIL check.",
    ),
    ("Sixes", "The damage taken is the total less SOAK, or the number of sixes if that is more."),
    ("Cover", "Cover, darkness and firing into melee count once between them."),
    (
        "An overridden SOAK",
        "It is the armor's if any is worn, as when a creature's gear lists armor, and otherwise natural. A better SOAK from a stance or a timed effect counts instead.",
    ),
    (
        "Physical damage",
        "It is blunt, ballistic, crushing, falling, piercing and slashing damage, and any other from a weapon or a body but for psionic, holy, unholy and necrotic. Fists and claws count as weapons.",
    ),
    (
        "Physical conditions",
        "All but Afraid, Angry, Charmed, Confused, Cursed, Forgetful, Manic, Placid and Sleeping. An immunity to poison also stops Poisoned.",
    ),
    ("Damage from an unknown source", "An immunity stops it only where its types are enough to tell."),
    (
        "Vulnerability",
        "The worst that applies counts. Against a typed total its dice are rolled here, and at most double it.",
    ),
    ("A minute", "It is ten rounds. An effect of a round or a minute is counted by the turns of whoever gave it."),
    ("The end of a fight", "Five minutes are taken to pass: short effects end, everyone stands, and the stunned wake."),
    (
        "A grab",
        "It ends by an escape, or when the grabber falls, and is not shaken off. A creature grabs and escapes with its printed attacks.",
    ),
    (
        "Once a round",
        "It holds for an exploit that rides on an attack or answers one. One that is an attack of its own can be used twice, as a weapon can.",
    ),
    ("A free reaction", "It is the round's reaction, and takes no action."),
    ("Area weapons", "They attack vital defense, unless they name another."),
    ("Vicious", "Shaking off has one die to lose, so its conditions end only on a 6."),
    (
        "Regeneration",
        "No hit shortens the countdown of a creature that regenerates below 0 health. The game master says what finishes it.",
    ),
    ("Daichin stance", "All four defenses rise to the best of them."),
    (
        "A new day",
        "It is that day's one recovery of MP or chi, if any were spent. If none were, the recovery can be taken later.",
    ),
    ("Death", "Healing does not undo it. Someone who is brought back has 1 health."),
    ("A career's skills", "The two are different skills. One that the player types is taken to fit the list."),
    ("The free exploit", "It is a universal one, or a psionic power or chi stance for those who have the attribute."),
    ("Traits", "LUC and the supernatural attribute have no traits, so they count as neither highest nor lowest."),
    (
        "One supernatural attribute",
        "The first step that raises MAG, PSI or CHI decides which it is. A step that raises another is closed.",
    ),
    (
        "Age",
        "Where a heritage's bands are unknown the player says which applies. The first guess is a human's, stretched by the length of its careers.",
    ),
    (
        "Exploits that give exploits",
        "Those that are named come without their prerequisites. A martial art's hard and soft lists are missing from the reference document, so any universal exploit is offered.",
    ),
    ("Rerolls", "A die is thrown again once, and the new face stands. Luck dice are thrown again too."),
    ("Half-price spells", "An aspect's MP is halved and rounded up."),
    ("Never ambushed", "One who cannot be ambushed acts in the ambush turn."),
    ("Selling", "A trader pays half of an item's price. Haggling is rolled for each purchase."),
    ("A surprise's health", "It is the pool's average, which the player can roll in its place."),
    (
        "Past steps",
        "Recording them on a typed sheet neither lowers its grade nor adds to its typed scores, unless the player says that they are not counted yet.",
    ),
];

impl Stat {
    /// The formula in words, for the Rules page.
    pub fn rule(self) -> &'static str {
        match self {
            Self::MaxDicePool => "By grade. At least 3d6 for a player character.",
            Self::HealthPool => "END dice + WIL dice + skill dice.",
            Self::HealthMax => "A roll of the health pool, or its average. At least 10.",
            Self::LuckPool => "LUC dice, each day, with one refill.",
            Self::MeleeDefense => {
                "STR or AGI + skill (or a melee weapon's) + gear, capped, as a score; then size, shield and armor. From 10 to 4 × the maximum dice pool."
            }
            Self::RangedDefense => {
                "AGI + skill + gear, capped, as a score; then size, shield and armor. The same limits."
            }
            Self::MentalDefense => "WIL or CHA + skill, capped, as a score. The same limits.",
            Self::VitalDefense => "END + skill, capped, as a score. The same limits.",
            Self::Soak => "The best of armor, natural and special SOAK. It comes off damage, but each 6 deals 1.",
            Self::Initiative | Self::Perception => "INT dice + skill dice, capped.",
            Self::Speed => "STR dice + AGI dice + skill dice, in squares. 1 less if Small or Tiny.",
            Self::Climb | Self::Swim | Self::ZeroG | Self::HighG | Self::LowG => {
                "STR dice + AGI dice + skill dice, halved."
            }
            Self::JumpHorizontal => "2 × AGI, in feet.",
            Self::JumpVertical => "STR in feet, but no more than horizontal.",
            Self::Carry => "10 × (STR + END + skill ranks), in pounds.",
            Self::MaxLift => "50 × STR, in pounds.",
            Self::Encumbrance => {
                "1 for each carry increment after the first. It comes off movement, and off STR, AGI and END checks."
            }
            Self::PowerPoints => "3 × MAG; or CHI dice; or a roll of PSI dice + WIL dice.",
            Self::Iq => "60 + 10 × LOG.",
        }
    }
}
