pub const CREDIT: &str =
    "The Lucky Number System is by Tom Ayers. Pipsheet applies its rules and explains them in its own words.";

/// What Pipsheet does where the text is silent or unreadable, by topic.
pub const RULINGS: [(&str, &str); 19] = [
    ("Percentages", "All are computed. The printed chart has slips, such as 36% for the 37.5% of Lucky 13's rank C."),
    ("The pass line", "On any dice it is the rank whose running chance is nearest 50%, and the one nearer A on a tie."),
    (
        "Variants",
        "They take their difficulties, highest value and points from a base scale. Mixed dice have at most 12 sides.",
    ),
    ("Ranks off the scale", "A rank is shown clamped to the scale. Opposed results compare it unclamped."),
    (
        "Lucky 13 difficulties",
        "Its chart is barely legible. The shifts here are our reading, and a game can change them.",
    ),
    ("Tools and preparation", "Only the unskilled get them. Someone who defaults does not."),
    ("Defaulting", "The ability's value is rolled on the higher scale. The chart is for reference only."),
    ("Positive/negative", "No skill at all is a shift of 0. An opponent's difficulty is their shift, not their value."),
    ("The Lucky Number", "Each character picks their own. As a critical success it passes whatever the shift."),
    (
        "Competitive ties",
        "When the game's monitor value is level too, the tie is re-rolled: by the players, if they rolled real dice.",
    ),
    (
        "Melee",
        "It is adversarial, and a weapon helps only its wielder's shift. A pass deals its lead in ranks, and at least 1.",
    ),
    (
        "Graded damage",
        "It goes by the final rank, rounds up, and comes before armor. A rank with no mark takes the last one. Lucky 7's A is medium.",
    ),
    (
        "Armor",
        "Wear and repair are entered by hand. Pieces of armor add up; the best shield counts. They cover only the tracks that the game names.",
    ),
    ("Points", "The budget is rounded to the nearest whole number. Overspending warns and does not block."),
    (
        "Exchanging",
        "A monitor point is worth a point for every three abilities or skills, rounded down, and at least 1.",
    ),
    ("Miracles", "A miracle is a roll on a monitor value. The storyteller decides what it means."),
    ("Organisations", "Their aspects roll on the game's ability scale, or on its skill scale if it has no abilities."),
    (
        "Experience",
        "Values rise one step at a time, for at least 1 point, in growth games. Raising one clears its mark of use.",
    ),
    ("Success points", "They move a monitor value point for point."),
];

/// The same for a fight at the table.
pub(crate) const FIGHT_RULINGS: [(&str, &str); 3] = [
    (
        "Attacks",
        "One is rolled with its weapon's own value, or else the game's, or the best of a ring of magics. In melee the target answers with their best.",
    ),
    ("A track that runs out", "That fighter has no more turns, but finishes one that they share with others who tied."),
    ("Foes", "A quick foe has no Lucky Number, and can start lower on its track than a character does."),
];
