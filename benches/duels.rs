//! Holds the forecast against the publisher's guide to creatures, one on one. It prints the table in docs/forecast.md.

use pipsheet::basics::{Choice, RecordId};
use pipsheet::dice::Generator;
use pipsheet::storage::{Body, Record, Shelf};
use pipsheet::table::{Forecaster, Lineup, Side, Table, Tactic};
use pipsheet::woin::pack::{Content, Pack};
use pipsheet::woin::{Character, CreatureSize, HouseRules, QuickFoe, Role, Stat, build};
use rand::SeedableRng;
use serde_json::json;

const SURPRISES_OF_A_CONCEPT: u64 = 2;
const FIGHTS: u32 = 100;

/// A new character's maximum dice pool.
const POOL: i32 = 5;

fn content() -> Content {
    let packs = [
        include_str!("../packs/characters.json"),
        include_str!("../packs/equipment.json"),
        include_str!("../packs/creatures.json"),
    ];
    let read = |text: &str| Pack::read(&serde_json::from_str(text).expect("JSON")).expect("a pack");
    packs.into_iter().map(read).fold(Content::default(), Content::with)
}

fn fighters(content: &Content) -> Vec<Character> {
    let mut all = Vec::new();
    for concept in content.concepts().filter(|it| it.fights) {
        for seed in 0..SURPRISES_OF_A_CONCEPT {
            let mut sheet = build::start_draft(HouseRules::default());
            build::set_concept(&mut sheet, content, &concept.key);
            build::surprise(&mut sheet, content, &mut Generator::seed_from_u64(seed)).expect("a surprise");
            build::finish(&mut sheet, content).expect("a draft");
            all.push(sheet);
        }
    }
    all
}

/// The figures of the publisher's own sample character.
fn sample() -> Character {
    let weapon = |name, reach, dice, of| json!({ "name": name, "reach": reach, "pool_override": 5, "fixed_damage": true, "damage_dice": dice, "damage_bonus": 2, "damage_type": of });
    let overrides = json!({
        "health-max": 28, "soak": 6, "initiative": 3,
        "melee-defense": 18, "ranged-defense": 12, "mental-defense": 11, "vital-defense": 10,
    });
    let weapons = [weapon("Rapier", "melee", 1, "piercing"), weapon("Musket", "ranged", 2, "ballistic")];
    let sheet = json!({ "grade": 5, "attributes": { "AGI": 8, "LUC": 6 }, "overrides": overrides, "weapons": weapons });
    pipsheet::basics::from_json(&sheet).expect("a sheet")
}

fn wins(character: &Character, foe: &Character) -> f64 {
    let (rng, mut shelf, mut table) = (&mut Generator::seed_from_u64(0), Shelf::default(), Table::default());
    let id = RecordId::random(rng);
    shelf.put(Record::new(id, Body::Woin(character.fresh_copy().into())));
    table.join_party(id, &shelf, rng).expect("a seat");
    table.add_copy(&foe.clone().into(), Side::Foe, &shelf, rng).expect("a seat");
    Forecaster::new(Lineup::of(&table, &shelf), FIGHTS, 0).finish().under(Tactic::Sensible).party_wins
}

fn mean_wins(characters: &[Character], foes: &[Character]) -> String {
    let all = characters.iter().flat_map(|character| foes.iter().map(move |foe| wins(character, foe)));
    format!("{:.0}%", 100.0 * all.sum::<f64>() / (characters.len() * foes.len()) as f64)
}

fn main() {
    let content = content();
    let fighters = fighters(&content);
    println!("{} surprises\n", fighters.len());
    println!(
        "| The creature has | Creatures | Surprises beat them | The sample beats them | Surprises beat the guide's own | The sample does |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let mut one_die_more = Vec::new();
    for more in -1..=3 {
        let listed = content.creatures().map(|it| it.sheet.clone());
        let listed: Vec<Character> = listed.filter(|it| it.stat(Stat::MaxDicePool) == POOL + more).collect();
        let by_the_guide = |&role| QuickFoe { pool: (POOL + more).into(), role, size: CreatureSize::Medium }.sheet();
        let made: Vec<Character> = Role::ALL.iter().map(by_the_guide).collect();
        let shares =
            [&listed, &made].map(|foes| [mean_wins(&fighters, foes), mean_wins(&[sample()], foes)].join(" | "));
        println!("| {}d6 | {} | {} |", POOL + more, listed.len(), shares.join(" | "));
        one_die_more.extend(listed.into_iter().filter(|_| more == 1));
    }

    let two_for_one = HouseRules { trade_two_for_one: true, ..HouseRules::default() };
    let by_the_reference = HouseRules { follow_reference: true, ..HouseRules::default() };
    for (name, rules) in
        [("trades at two for one", two_for_one), ("the reference document's formulas", by_the_reference)]
    {
        let under: Vec<_> = fighters.iter().map(|it| Character { house_rules: rules.clone(), ..it.clone() }).collect();
        println!("\nWith {name}, surprises beat those of one die more in {}.", mean_wins(&under, &one_die_more));
    }
}
