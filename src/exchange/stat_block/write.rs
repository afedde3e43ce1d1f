use super::numbers::{WORDS, override_printed};
use crate::basics::{Choice, or_else};
use crate::exchange::read_text;
use crate::storage::Body;
use crate::woin::{ArmorKind, Attribute, Character, Kind, Reach, Stat, dice};

/// Printed only when reading the block would otherwise give another number.
const RARE: [Stat; 8] = [
    Stat::HealthPool,
    Stat::LuckPool,
    Stat::Encumbrance,
    Stat::ZeroG,
    Stat::HighG,
    Stat::LowG,
    Stat::PowerPoints,
    Stat::Iq,
];

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Words that no reader can take for a stat: their digits and punctuation become look-alikes.
fn defused(text: &str) -> String {
    let look_alike = |letter: char| match letter {
        ' ' | 'a'..='z' => letter,
        _ if letter.is_ascii_graphic() => char::from_u32(letter as u32 + 0xFEE0).unwrap_or(' '),
        '\u{ad}' | '\u{200b}' | '\u{feff}' => '·',
        _ if letter.is_control() => '·',
        _ => letter,
    };
    let text: String = one_line(text).to_ascii_lowercase().chars().map(look_alike).collect();
    text.char_indices().take_while(|(at, _)| *at < 52).map(|(_, letter)| letter).collect()
}

fn numbers(character: &Character) -> Vec<i32> {
    let mut numbers: Vec<i32> = Stat::ALL.iter().map(|&stat| character.stat(stat)).collect();
    Attribute::ALL.iter().for_each(|&attribute| numbers.push(character.score(attribute)));
    numbers.push(character.known_skills().iter().map(|skill| skill.ranks).sum());
    numbers.push(character.weapons.len() as i32);
    numbers
}

/// Plain text for a forum. Importing it gives the same numbers, even from a sheet with a name such as "HEALTH 99".
pub fn write_stat_block(character: &Character) -> String {
    // Printed numbers stand for the creature at rest.
    let character = &Character { state: Default::default(), ..character.clone() };
    let block = write(character, one_line);
    let read = read_text(&block).unwrap_or_default();
    match read.items.as_slice() {
        [only] if matches!(&only.arrival.record.body, Body::Woin(read) if numbers(read) == numbers(character)) => block,
        _ => write(character, defused),
    }
}

fn write(character: &Character, one_line: fn(&str) -> String) -> String {
    let value = |stat: Stat| character.stat(stat);
    let printed = |stat: Stat| {
        let word = WORDS.iter().find(|(known, _)| *known == stat).map_or("", |(_, words)| words[0]);
        let natural =
            (stat == Stat::Climb && character.natural_climber) || (stat == Stat::Swim && character.natural_swimmer);
        format!("{word}{} {}", if natural { "+" } else { "" }, character.derive(stat).tally.show())
    };
    let line = |stats: &[Stat]| stats.iter().map(|&stat| printed(stat)).collect::<Vec<_>>().join("; ");
    let attribute = |&attribute: &Attribute| {
        let score = character.score(attribute);
        (attribute != Attribute::Mag || score > 0)
            .then(|| format!("{} {score} ({}d6)", character.attribute_label(attribute), dice(score)))
    };
    let attributes: Vec<String> = Attribute::ALL.iter().filter_map(attribute).collect();
    let descriptor = character.descriptor();
    let (article, rest) = descriptor.split_once(' ').unwrap_or_default();
    let (words, pool) = rest.rsplit_once(' ').unwrap_or_default();
    let opening = if character.kind == Kind::Npc { character.size.label() } else { article };
    let description = format!("{opening} {} {pool}", one_line(words));
    let armor = Some(one_line(&character.armor.name).replace([')', '('], ""))
        .filter(|it| !it.is_empty() && character.armor.kind != ArmorKind::None);
    let attack = |weapon: &crate::woin::Weapon| {
        let attack = character.attack_with(weapon, None);
        let reach = if weapon.reach == Reach::Ranged { "ranged" } else { "melee" };
        let range = if weapon.range.get() > 0 { format!("; range {}", weapon.range.get()) } else { String::new() };
        let damage = format!("{} {}", attack.damage(), one_line(&weapon.damage_type));
        format!("{} {} {reach} ({} damage{range})", one_line(&attack.name), attack.pool.show(), damage.trim_end())
    };
    let skills = character
        .known_skills()
        .into_iter()
        .map(|skill| format!("{} {} ({}d6)", one_line(&skill.name), skill.ranks, skill.dice()));
    let gear = character.gear.iter().map(|gear| match gear.quantity.get() {
        1 => one_line(&gear.name).replace(',', ""),
        quantity => format!("{} ×{quantity}", one_line(&gear.name).replace(',', "")),
    });
    let exploits = character
        .all_exploits()
        .map(|exploit| format!("{}. {}", one_line(or_else(&exploit.name, "Exploit")), one_line(&exploit.text)));
    let list = |heading: &str, items: Vec<String>, between: &str| {
        if items.is_empty() { String::new() } else { format!("{heading}{}", items.join(between)) }
    };

    let paragraphs = [
        vec![one_line(or_else(&character.name, "Unnamed character")), description],
        attributes.chunks(3).map(|row| row.join(" ")).collect(),
        vec![
            format!("GRADE {}; SIZE {}", character.explain_grade().value(), character.size.label()),
            format!(
                "{}; SOAK {}{}",
                printed(Stat::HealthMax),
                value(Stat::Soak),
                armor.map(|name| format!(" ({name})")).unwrap_or_default()
            ),
            line(&Stat::DEFENSES),
            line(&[Stat::Initiative, Stat::Perception]),
            format!(
                "{}; JUMP {}'/{}'",
                line(&[Stat::Speed, Stat::Climb, Stat::Swim]),
                value(Stat::JumpHorizontal),
                value(Stat::JumpVertical)
            ),
            format!("{}lb (max lift {}lb)", printed(Stat::Carry), value(Stat::MaxLift)),
            line(&rare_stats(character)),
        ],
        character.weapons.iter().map(attack).collect(),
        vec![list("Skills ", skills.collect(), ", "), list("Gear ", gear.collect(), ", ")],
        vec![list("Exploits:\n", exploits.collect(), "\n")],
    ];
    let join = |parts: Vec<String>, between: &str| {
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
    };
    join(paragraphs.into_iter().map(|lines| join(lines, "\n")).collect(), "\n\n") + "\n"
}

fn rare_stats(character: &Character) -> Vec<Stat> {
    let mut bare = Character { power: character.power, ..Character::new() };
    Attribute::ALL.iter().for_each(|&attribute| bare.set_score(attribute, character.score(attribute)));
    character.known_skills().iter().for_each(|skill| bare.add_skill(&skill.name, skill.ranks));
    override_printed(&mut bare, &RARE.map(|stat| (stat, character.stat(stat))))
}
