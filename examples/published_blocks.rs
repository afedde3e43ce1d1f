//! How many of the publisher's stat blocks import whole. See scripts/measure-import.

use std::collections::BTreeMap;

use pipsheet::basics::Choice;
use pipsheet::exchange::{Item, read_text};
use pipsheet::storage::Body;
use pipsheet::woin::{Attribute, Character, Defense, IncomingDamage, Reach, Stat, Weapon};
use serde_json::Value;

fn read_json(path: &std::path::Path) -> Value {
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    serde_json::from_str(&text).expect("it is JSON")
}

fn sheet_of(item: &Item) -> &Character {
    let Body::Woin(sheet) = &item.record.body else { panic!("a stat block is a WOIN character") };
    sheet
}

fn as_compared(weapon: &Weapon) -> String {
    let defense = weapon.against.unwrap_or(if weapon.reach == Reach::Melee { Defense::Melee } else { Defense::Ranged });
    let damage = match (weapon.damage_dice.get(), weapon.damage_bonus.get()) {
        _ if weapon.harmless => "none".into(),
        (0, flat) => flat.to_string(),
        (dice, 0) => format!("{dice}d6"),
        (dice, flat) => format!("{dice}d6{flat:+}"),
    };
    format!("{}d6 {} {damage}", weapon.pool_override.map_or(0, |it| it.get()), defense.key())
}

/// Where a sheet differs from the bestiary's entry. That corrects the pages' spelling, so skills go by their ranks.
fn differences(sheet: &Character, entry: &Value) -> Vec<String> {
    let mut found = Vec::new();
    let mut compare = |what: &str, read: String, listed: String| {
        found.extend((read != listed).then(|| format!("{what} {read}, not {listed}")))
    };
    let figure = |value: &Value| value.as_f64().map(|it| (it.ceil() as i32).to_string());

    for &attribute in Attribute::ALL {
        let names = if attribute == Attribute::Mag { vec!["MAG", "PSI", "CHI"] } else { vec![attribute.key()] };
        let listed = names.iter().find_map(|name| figure(&entry["attributes"][name]));
        // The bestiary leaves out a supernatural score that is printed as SUP.
        let listed = listed.or((attribute != Attribute::Mag).then(|| "0".into()));
        listed.into_iter().for_each(|listed| compare(attribute.key(), sheet.score(attribute).to_string(), listed));
    }
    let defenses =
        Stat::DEFENSES.into_iter().zip(Defense::KEYS).map(|(stat, key)| (stat, figure(&entry["defense"][key])));
    let speed = figure(&entry["movement"]["speed"]).or(figure(&entry["movement"]["fly"]));
    for (stat, listed) in defenses.chain([(Stat::HealthMax, figure(&entry["health"])), (Stat::Speed, speed)]) {
        listed.into_iter().for_each(|listed| compare(stat.label(), sheet.stat(stat).to_string(), listed));
    }

    // Its SOAK is against one type of damage where its note says "v blunt".
    let types = entry["soak_note"].as_str().and_then(|note| note.strip_prefix("v ")).unwrap_or_default().into();
    let soak = IncomingDamage { types, ..IncomingDamage::default() }.soak_of(sheet).value();
    compare("SOAK", soak.to_string(), figure(&entry["soak"]).unwrap_or("0".into()));

    let sorted = |mut ranks: Vec<String>| {
        ranks.retain(|ranks| ranks != "0");
        ranks.sort();
        format!("[{}]", ranks.join(" "))
    };
    let listed = entry["skills"].as_object().into_iter().flatten().filter_map(|(_, ranks)| figure(ranks));
    compare(
        "skills",
        sorted(sheet.skills.iter().map(|it| it.ranks.get().to_string()).collect()),
        sorted(listed.collect()),
    );

    let attack = |it: &Value| {
        // It has "melee/vital" for a blow that must beat vital defense, and a flat damage among the tags.
        let defense = it["kind"].as_str().and_then(|kind| kind.rsplit('/').next()).unwrap_or_default();
        let flat = it["tags"][0].as_str().filter(|tag| tag.ends_with(" damage")).and_then(|tag| tag.split(' ').next());
        format!(
            "{}d6 {defense} {}",
            it["dice"],
            it["damage"].as_str().or(flat).unwrap_or("none").trim_end_matches("+0")
        )
    };
    let listed: Vec<String> = entry["attacks"].as_array().into_iter().flatten().map(attack).collect();
    compare(
        "attacks",
        format!("{:?}", sheet.weapons.iter().map(as_compared).collect::<Vec<_>>()),
        format!("{listed:?}"),
    );
    found
}

/// For the few that the bestiary leaves out: each of their numbers stands in the page after its own word.
fn not_in_the_page(sheet: &Character, page: &str) -> Vec<String> {
    let page = page.replace(',', "").replace("DEFENSE", "DEFENCE");
    let defenses =
        Stat::DEFENSES.map(|stat| (stat.label().to_uppercase().replace("DEFENSE", "DEFENCE"), sheet.stat(stat)));
    let scores = Attribute::ALL[..7].iter().map(|&it| (it.key().to_owned(), sheet.score(it)));
    let others =
        [("HEALTH", Stat::HealthMax), ("SOAK", Stat::Soak)].map(|(word, stat)| (word.to_owned(), sheet.stat(stat)));
    let printed = scores.chain(defenses).chain(others).map(|(word, figure)| format!("{word} {figure}"));
    let mut missing: Vec<String> = printed.filter(|it| !page.contains(it)).collect();
    missing.extend((sheet.skills.is_empty() || sheet.weapons.is_empty()).then(|| "no skills or no attacks".into()));
    missing
}

fn main() {
    let path =
        std::env::args().nth(1).filter(|it| !it.starts_with("--")).expect("give the path of reference-pages.json");
    let path = std::path::Path::new(&path);
    let (pages, bestiary) = (read_json(path), read_json(&path.with_file_name("bestiary.json")));
    let mut unmatched: BTreeMap<&str, Vec<&Value>> = BTreeMap::new();
    bestiary
        .as_array()
        .into_iter()
        .flatten()
        .for_each(|it| unmatched.entry(it["page"].as_str().unwrap_or_default()).or_default().push(it));
    let (mut blocks, mut whole, mut silent) = (0, 0, 0);

    for (address, page) in
        pages.as_object().into_iter().flatten().filter(|(address, _)| address.starts_with("/bestiary/"))
    {
        let (page, entries) = (page.as_str().unwrap_or_default(), unmatched.entry(address).or_default());
        for item in read_text(page).unwrap_or_default().items {
            let sheet = sheet_of(&item);
            let nearest = (0..entries.len())
                .min_by_key(|&at| (differences(sheet, entries[at]).len(), entries[at]["name"] != *sheet.name));
            let entry = nearest
                .filter(|&at| entries[at]["name"] == *sheet.name || differences(sheet, entries[at]).len() < 4)
                .map(|at| entries.remove(at));
            let mut faults = entry.map_or_else(|| not_in_the_page(sheet, page), |entry| differences(sheet, entry));
            let is_named =
                page.lines().any(|line| line.starts_with('#') && line.trim_matches(['#', ' ', '*']) == sheet.name);
            faults.extend((!is_named && entry.is_none_or(|it| it["name"] != *sheet.name)).then(|| "its name".into()));

            blocks += 1;
            whole += usize::from(faults.is_empty());
            silent += usize::from(!faults.is_empty() && item.warnings.is_empty());
            if !faults.is_empty() {
                println!("{address}, {}: {}\n    {:?}", sheet.name, faults.join("; "), item.warnings);
            }
        }
    }
    let lost: Vec<&Value> = unmatched.into_values().flatten().map(|it| &it["name"]).collect();
    println!("Not found: {lost:?}");
    let all = blocks + lost.len();
    println!(
        "{whole} of {all} are whole ({:.1}%). {silent} of the rest have no warning.",
        100.0 * whole as f64 / all as f64
    );
}
