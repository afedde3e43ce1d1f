//! Three games to play at once, or to start a design from.

use super::{
    Base, Cost, Game, Graded, InitiativeRule, LuckyRules, Magic, Meaning, Monitor, MonitorKind, Ring, ShieldRule,
    Trait, Uses,
};
use crate::basics::{RecordId, RowId};

/// The first is the one that a newcomer gets.
pub const READY_MADE: [RecordId; 3] = [
    RecordId::fixed(0x7a1e5c0d_0007_4000_8000_000000000001),
    RecordId::fixed(0x7a1e5c0d_0011_4000_8000_000000000002),
    RecordId::fixed(0x7a1e5c0d_0013_4000_8000_000000000003),
];

pub fn ready_made_game(id: RecordId) -> Option<Game> {
    let index = READY_MADE.iter().position(|known| *known == id)?;
    Some([open_road, hedge_witches, the_quiet_house][index]())
}

/// No two games share an id, so a character who changes game does not carry values into the wrong skills.
fn traits(first_id: RowId, names: &[&str]) -> Vec<Trait> {
    names.iter().zip(first_id..).map(|(&name, id)| Trait { id, name: name.into(), ..Trait::default() }).collect()
}

pub(crate) fn open_road() -> Game {
    let purse = Monitor { id: 42, tradable: true, ..Monitor::new("Purse", MonitorKind::Record, 3) };
    Game {
        name: "Open Road".into(),
        notes: "Light adventure, anywhere. Four abilities, nine skills, and characters who grow.".into(),
        growth: true,
        abilities: traits(1, &["Might", "Quickness", "Wits", "Charm"]),
        skills: traits(
            11,
            &["Brawling", "Shooting", "Athletics", "Sneaking", "Noticing", "Talking", "Mending", "Lore", "Wayfaring"],
        ),
        skill_scale: Base::Eleven.rules(),
        monitors: vec![Monitor { id: 41, ..Monitor::health() }, purse],
        defaulting: true,
        defaulting_penalty: 1.into(),
        armor_leaves_one: true,
        raise_abilities_once: true,
        ..Game::default()
    }
}

fn hedge_witches() -> Game {
    let mut skills = traits(111, &["Ember", "Thorn", "Rain", "Herbs", "Gossip", "Broomstick"]);
    skills[..3].iter_mut().for_each(|school| school.magic = true);
    let standing = Monitor { id: 142, tradable: true, ..Monitor::new("Standing", MonitorKind::Record, 2) };
    Game {
        name: "Hedge Witches".into(),
        notes: "Village rivals with three magics: Ember burns Thorn, Thorn drinks Rain, and Rain drowns Ember.".into(),
        uses: Uses::Skills,
        growth: true,
        skills,
        skill_scale: Base::Eleven.rules(),
        monitors: vec![Monitor { id: 141, ..Monitor::health() }, standing],
        rings: vec![Ring { id: 1, ..Ring::of(&[111, 112, 113]) }],
        lucky: LuckyRules { any_order: true, ..LuckyRules::default() },
        tie_break: Some(142),
        graded_damage: Graded::Reversed,
        shields: ShieldRule::Damage,
        cost: Cost::Product,
        raise_only_used: true,
        ..Game::default()
    }
}

fn the_quiet_house() -> Game {
    let on_thirteen = |id: RowId, monitor: Monitor| Monitor { id, scale: Base::Thirteen.rules(), ..monitor };
    let sanity = Monitor { rating: 7.into(), ..Monitor::new("Sanity", MonitorKind::Focus, 14) };
    let faith = Monitor { top: 3.into(), magic: Magic::Miracles, ..Monitor::new("Faith", MonitorKind::General, 1) };
    Game {
        name: "The Quiet House".into(),
        notes:
            "One night of slow horror. Sanity is what is at stake, and a Lucky Number means that the house has noticed."
                .into(),
        uses: Uses::Abilities,
        abilities: traits(201, &["Nerve", "Reason", "Senses", "Vigor", "Guile"]),
        ability_scale: Base::Thirteen.rules(),
        monitors: vec![Monitor { id: 241, ..Monitor::health() }, on_thirteen(242, sanity), on_thirteen(243, faith)],
        zero_rule: true,
        lucky: LuckyRules { meaning: Meaning::Omen, ..LuckyRules::default() },
        initiative: InitiativeRule::Highest,
        initiative_value: Some(203),
        ..Game::default()
    }
}
