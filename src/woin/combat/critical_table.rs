//! The condition that a critical hit inflicts.

/// Each with the highest face of a d6 that gives it.
pub(crate) type Choices = &'static [(i32, &'static str)];

/// A damage type, what it always inflicts, and what it inflicts by choice or by a roll.
pub(crate) static CRITICAL_HITS: [(&str, Option<&str>, Choices); 11] = [
    ("acid", None, &[(3, "Pained"), (6, "Burning")]),
    ("ballistic", None, &[(4, "Bleeding"), (6, "Slowed")]),
    ("blunt", None, &[(2, "Dazed"), (3, "Deaf"), (5, "Downed"), (6, "Staggered")]),
    ("cold", None, &[(3, "Slowed"), (6, "Restrained")]),
    ("electricity", None, &[(3, "Dazed"), (6, "Pained")]),
    ("heat", Some("Burning"), &[]),
    ("piercing", None, &[(3, "Bleeding"), (6, "Pained")]),
    ("poison", Some("Poisoned"), &[(1, "Sleeping"), (3, "Fatigued"), (6, "Sick")]),
    ("psionic", None, &[(3, "Dazed"), (6, "Confused")]),
    ("slashing", None, &[(2, "Bleeding"), (4, "Blind"), (6, "Slowed")]),
    ("sonic", None, &[(3, "Deaf"), (5, "Dazed"), (6, "Sick")]),
];
