//! What a creature's role and size give it. They are not the publisher's own tables, and so are a starting point.

/// Each figure is a percentage of the maximum dice pool.
pub(crate) struct RoleFigures {
    /// In dice, from STR to the supernatural one.
    pub attributes: [i32; 10],
    /// Melee, ranged, mental and vital.
    pub defenses: [i32; 4],
    pub health: i32,
    pub soak: i32,
    pub initiative: i32,
    pub perception: i32,
    pub speed: i32,
    /// Melee, ranged and mental.
    pub attacks: [i32; 3],
    pub range: i32,
}

/// In the order of `Role`.
pub(crate) static ROLES: [RoleFigures; 7] = [
    // Ninja
    RoleFigures {
        attributes: [50, 60, 50, 50, 50, 50, 50, 20, 50, 40],
        defenses: [400, 300, 200, 300],
        health: 600,
        soak: 100,
        initiative: 100,
        perception: 75,
        speed: 150,
        attacks: [100, 50, 50],
        range: 150,
    },
    // Artillery
    RoleFigures {
        attributes: [30, 50, 30, 60, 50, 50, 50, 20, 50, 50],
        defenses: [200, 400, 300, 200],
        health: 300,
        soak: 50,
        initiative: 75,
        perception: 100,
        speed: 50,
        attacks: [50, 100, 50],
        range: 200,
    },
    // Brute
    RoleFigures {
        attributes: [60, 30, 60, 30, 30, 50, 30, 20, 50, 30],
        defenses: [400, 200, 200, 400],
        health: 1000,
        soak: 200,
        initiative: 50,
        perception: 50,
        speed: 50,
        attacks: [100, 75, 50],
        range: 150,
    },
    // Skirmisher
    RoleFigures {
        attributes: [30, 50, 30, 60, 50, 30, 50, 20, 50, 40],
        defenses: [200, 400, 300, 300],
        health: 300,
        soak: 50,
        initiative: 75,
        perception: 100,
        speed: 150,
        attacks: [50, 100, 50],
        range: 200,
    },
    // Support
    RoleFigures {
        attributes: [50, 50, 50, 50, 50, 50, 50, 60, 50, 60],
        defenses: [300, 300, 400, 300],
        health: 600,
        soak: 100,
        initiative: 75,
        perception: 75,
        speed: 100,
        attacks: [75, 75, 75],
        range: 150,
    },
    // Trickster
    RoleFigures {
        attributes: [30, 50, 30, 60, 60, 50, 60, 30, 50, 80],
        defenses: [200, 300, 400, 200],
        health: 300,
        soak: 50,
        initiative: 100,
        perception: 100,
        speed: 150,
        attacks: [50, 75, 100],
        range: 150,
    },
    // Expert
    RoleFigures {
        attributes: [30, 50, 30, 50, 60, 50, 50, 30, 50, 60],
        defenses: [200, 300, 400, 200],
        health: 300,
        soak: 50,
        initiative: 50,
        perception: 75,
        speed: 100,
        attacks: [50, 50, 75],
        range: 150,
    },
];

pub(crate) struct SizeFigures {
    /// Added to melee, ranged, mental and vital defense.
    pub defenses: [i32; 4],
    pub health_percent: i32,
    pub most_strength: Option<i32>,
    /// In squares.
    pub reach: i32,
    pub actions: i32,
}

const fn size(
    defenses: [i32; 4],
    health_percent: i32,
    most_strength: Option<i32>,
    reach: i32,
    actions: i32,
) -> SizeFigures {
    SizeFigures { defenses, health_percent, most_strength, reach, actions }
}

/// In the order of `CreatureSize`.
pub(crate) static SIZES: [SizeFigures; 8] = [
    size([4, 4, 0, -2], 100, Some(1), 1, 2),
    size([2, 2, 0, -2], 100, Some(3), 1, 2),
    size([0, 0, 0, 0], 100, Some(10), 1, 2),
    size([-2, -4, 0, 2], 100, Some(15), 1, 2),
    size([-4, -8, 0, 4], 150, Some(21), 2, 3),
    size([-8, -16, 0, 6], 200, Some(45), 3, 4),
    size([-16, -32, 0, 8], 300, Some(78), 4, 5),
    size([-16, -32, 0, 16], 500, None, 8, 6),
];
