//! Skills, exploits, attacks and gear.

use winnow::ascii::Caseless;
use winnow::combinator::{alt, opt};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_till};

use super::numbers::{OTHER_WORDS, WORDS};
use super::page::{Page, Parsed, TAKEN, check_bracket, dice, number, score, spaces};
use crate::woin::{Character, Exploit, Gear, Reach, Weapon};

const GEAR_WORDS: [&str; 2] = ["GEAR", "EQUIPMENT"];
const LONGEST_NAME: usize = 60;

type PrintedSkill = (String, (i32, Option<i32>));

/// "low-g: 1 (1d6)" or "haggling 6 (3d6)".
fn skill(rest: &mut &str) -> Parsed<PrintedSkill> {
    *rest = rest.trim_start_matches([' ', '\n', ',', ';', '-', '•']);
    let ends_name = |letter: char| letter.is_ascii_digit() || matches!(letter, '\n' | ',' | ';' | '.' | TAKEN);
    let name = take_till(1..LONGEST_NAME, ends_name).parse_next(rest)?.trim_end_matches([' ', ':']);
    let first_word = name.split([' ', ':']).next().unwrap_or_default();
    let score = score(rest)?;
    // With no bracket to vouch for it, a stat's word ends the list.
    let is_stat = WORDS
        .iter()
        .flat_map(|(_, words)| words.iter())
        .chain(&OTHER_WORDS)
        .any(|word| word.eq_ignore_ascii_case(name));
    let next_list = ["Gear", "GEAR", "Equipment", "Exploits", "EXPLOITS"].contains(&first_word);
    let ends_here = rest.is_empty() || rest.starts_with([',', ';', '\n', '.']);
    if name.is_empty() || next_list || (score.1.is_none() && (!ends_here || (is_stat && name == name.to_uppercase()))) {
        return Err(EmptyError);
    }
    Ok((name.into(), score))
}

pub fn read_skills(page: &mut Page, character: &mut Character, warnings: &mut Vec<String>) {
    let list = |rest: &mut &str| winnow::combinator::repeat(1.., skill).parse_next(rest);
    let Some((span, skills)) = page.find::<Vec<PrintedSkill>>(&["SKILL TOTALS", "SKILLS"], list) else { return };
    page.take(span);
    for (name, score) in skills {
        check_bracket(&name, score, warnings);
        character.add_skill(&name, score.0.min(999));
    }
}

/// "Sea legs. On a deck…", "Shortcut - Knows a…" or "Lookout: Wakes…".
fn title_and_text(line: &str, under_heading: bool) -> Option<(&str, &str)> {
    let (at, mark) = [". ", " - ", ": "].into_iter().filter_map(|mark| Some((line.find(mark)?, mark))).min()?;
    let (title, text) = (line[..at].trim_start_matches(['-', '•', ' ']), line[at + mark.len()..].trim());
    let plain = title.starts_with(char::is_uppercase)
        && !title.contains(|letter: char| letter.is_ascii_digit() || letter == ';');
    let brief = title.split_whitespace().count() <= 6
        && text.contains(' ')
        && !text.starts_with(|letter: char| letter.is_ascii_digit());
    (!title.contains(TAKEN) && (under_heading || (plain && brief))).then_some((title, text))
}

pub fn read_exploits(page: &mut Page, character: &mut Character) {
    let is_stats = |at: usize| {
        let stat_word = WORDS
            .iter()
            .flat_map(|(_, words)| words.iter())
            .chain(&OTHER_WORDS)
            .find_map(|word| page.word_at(at, word));
        stat_word.is_some_and(|end| {
            page.from(end).starts_with(':') || !page.from(end).trim_start().starts_with(char::is_lowercase)
        }) || GEAR_WORDS.iter().any(|word| page.word_at(at, word).is_some())
    };
    // Prose before the attributes is an introduction, not an exploit.
    let start = page.from(0).find(TAKEN).unwrap_or(0);
    let (mut under_heading, mut open, mut spans) = (false, false, Vec::new());
    for (at, line) in page.lines(start..page.len()) {
        if line.trim_end_matches(':').eq_ignore_ascii_case("exploits") {
            under_heading = true;
        } else if let Some((title, text)) =
            title_and_text(line, under_heading && !open).filter(|_| under_heading || !is_stats(at))
        {
            character.exploits.push(Exploit { name: title.into(), text: text.into(), ..Exploit::default() });
        } else if let Some(exploit) =
            character.exploits.last_mut().filter(|_| open && !line.is_empty() && !is_stats(at) && !line.contains(TAKEN))
        {
            exploit.text = format!("{} {line}", exploit.text);
        } else if under_heading
            && !line.is_empty()
            && line.len() < LONGEST_NAME
            && !is_stats(at)
            && !line.contains(TAKEN)
        {
            character.exploits.push(Exploit { name: line.trim_end_matches('.').into(), ..Exploit::default() });
        } else {
            open &= line.is_empty();
            continue;
        }
        open = character
            .exploits
            .last()
            .is_some_and(|it| !it.text.is_empty() && !it.text.ends_with(['.', '!', '?', ')', '"']));
        spans.push(at..at + line.len());
    }
    spans.into_iter().for_each(|span| drop(page.take(span)));
}

/// "4d6 ranged (2d6+1 ballistic damage; range 4)": the weapon, and whatever else the brackets hold.
fn attack(rest: &mut &str) -> Parsed<(Weapon, Vec<String>)> {
    let reach = alt((Caseless("melee").value(Reach::Melee), Caseless("ranged").value(Reach::Ranged)));
    let (pool, _, reach, _, damage_dice) = (dice, spaces, opt(reach), (spaces, '(', spaces), dice).parse_next(rest)?;
    let flat = opt((spaces, one_of(['+', '-']), spaces, number)).parse_next(rest)?;
    let (remarks, _) = (take_till(0..200, [')', TAKEN]), ')').parse_next(rest)?;
    let mut remarks: Vec<String> = remarks
        .replace('\n', " ")
        .replace(" range ", "; range ")
        .split([';', ','])
        .map(|it| it.trim().into())
        .collect();
    let damage_type = remarks.remove(0).trim_end_matches("damage").trim_end_matches("DAMAGE").trim().into();
    let range_of = |remark: &String| {
        number(
            &mut remark.to_ascii_lowercase().strip_prefix("range")?.trim_start_matches(|it: char| !it.is_ascii_digit()),
        )
        .ok()
    };
    let range = remarks.iter().find_map(range_of);
    remarks.retain(|remark| !remark.is_empty() && range_of(remark).is_none());
    let weapon = Weapon {
        reach: reach.unwrap_or(if range.is_some() { Reach::Ranged } else { Reach::Melee }),
        damage_dice: damage_dice.into(),
        damage_bonus: flat.map_or(0, |(_, sign, _, flat)| if sign == '-' { -flat } else { flat }).into(),
        range: range.unwrap_or(0).into(),
        pool_override: Some(pool.into()),
        fixed_damage: true,
        damage_type,
        ..Weapon::default()
    };
    Ok((weapon, remarks))
}

pub fn read_attacks(page: &mut Page, character: &mut Character) {
    // When line breaks are lost, this is what stands just before the first attack's name.
    let mut name_from = page.find(&["ACTIONS"], number).map_or(0, |(span, _)| span.end);
    for at in 0..page.len() {
        let mut rest = page.from(at);
        let Ok((mut weapon, remarks)) = attack(&mut rest) else { continue };
        let end = page.len() - rest.len();
        let line_start = page.slice(0..at).rfind(['\n', TAKEN]).map_or(0, |before| before + 1);
        name_from = if name_from <= at { name_from.max(line_start) } else { line_start };
        let is_symbol =
            |letter: char| !letter.is_alphanumeric() || letter >= '\u{1f000}' || ('Ⓐ'..='ⓩ').contains(&letter);
        weapon.name = page.take(name_from..at).trim_start_matches(is_symbol).trim_end_matches([' ', ':']).into();
        weapon.damage_type =
            [weapon.damage_type].into_iter().chain(remarks).filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", ");
        page.take(at..end);
        character.weapons.push(weapon);
    }
}

pub fn read_gear(page: &mut Page, character: &mut Character) {
    let line = |rest: &mut &str| -> Parsed<String> {
        let mut text = take_till(1.., ['\n', TAKEN]).parse_next(rest)?.to_owned();
        while text.ends_with(',') {
            let Some((_, more)) = opt(('\n', take_till(1.., ['\n', TAKEN]))).parse_next(rest)? else { break };
            text += more;
        }
        Ok(text)
    };
    let Some((span, list)) = page.find(&GEAR_WORDS, line) else { return };
    page.take(span);
    for item in list.split([',', ';']).map(|item| item.trim().trim_end_matches('.')).filter(|item| !item.is_empty()) {
        let counted = item.rsplit_once(" ×").and_then(|(name, count)| Some((name, count.parse::<i32>().ok()?)));
        let (name, quantity) = counted.unwrap_or((item, 1));
        character.gear.push(Gear { quantity: quantity.into(), ..Gear::named(name) });
    }
}
