use std::ops::Range;

use super::page::{Page, check_bracket, gap, score};
use crate::basics::Choice;
use crate::woin::{Attribute, Character, Kind, Power};

const NAMES: [&str; 14] =
    ["STR", "AGI", "AGL", "END", "INT", "LOG", "WIL", "CHA", "LUC", "REP", "MAG", "PSI", "CHI", "POW"];

const CAPTIONS: [&str; 3] = ["Physical", "Mental", "Personal"];
/// Fewer in a row than this is prose that mentions attributes.
const LEAST_IN_A_RUN: usize = 4;

struct Printed {
    name: &'static str,
    span: Range<usize>,
    /// `None` is a negative score, which means that there is none.
    score: Option<(i32, Option<i32>)>,
}

fn printed_at(page: &Page, at: usize) -> Option<Printed> {
    let (name, end) = NAMES.iter().find_map(|&name| Some((name, page.word_at(at, name)?)))?;
    let mut rest = page.from(end);
    gap(&mut rest);
    rest = rest.trim_start_matches('\n');
    let negative = rest.starts_with('-');
    rest = rest.strip_prefix('-').unwrap_or(rest);
    let score = score(&mut rest).ok()?;
    Some(Printed { name, span: at..page.len() - rest.len(), score: (!negative).then_some(score) })
}

/// The attributes that follow one another from here.
fn run_from(page: &Page, mut at: usize) -> Vec<Printed> {
    let mut run: Vec<Printed> = Vec::new();
    while let Some(printed) = printed_at(page, at) {
        if printed.name == "STR" && run.iter().any(|earlier| earlier.name == "STR") {
            break;
        }
        at = page.len() - page.from(printed.span.end).trim_start_matches([' ', '\n', ',', ';', '|', '/']).len();
        run.push(printed);
        if run.len() > 2 * NAMES.len() {
            break;
        }
    }
    run
}

/// `names` are those of the last run.
fn drop_if_short(runs: &mut Vec<Range<usize>>, names: &[&str]) {
    runs.pop_if(|_| (1..LEAST_IN_A_RUN).contains(&names.len()));
}

/// Each run of attributes is one creature.
pub fn find_runs(page: &Page) -> Vec<Range<usize>> {
    let (mut runs, mut at): (Vec<Range<usize>>, usize) = (Vec::new(), 0);
    let mut names_so_far: Vec<&str> = Vec::new();
    while at < page.len() {
        let run = run_from(page, at);
        let Some(end) = run.last().map(|last| last.span.end) else {
            at += 1;
            continue;
        };
        // A caption such as "Mental" can stand between one creature's attributes.
        let continues = run.iter().all(|printed| !names_so_far.contains(&printed.name));
        match runs.last_mut() {
            Some(last) if continues && at - last.end <= 16 => last.end = end,
            _ => {
                drop_if_short(&mut runs, &names_so_far);
                names_so_far.clear();
                runs.push(at..end);
            }
        }
        names_so_far.extend(run.iter().map(|printed| printed.name));
        at = end;
    }
    drop_if_short(&mut runs, &names_so_far);
    runs
}

pub fn read(page: &mut Page, run: Range<usize>, character: &mut Character, warnings: &mut Vec<String>) {
    for (at, caption) in run.clone().flat_map(|at| CAPTIONS.map(|caption| (at, caption))) {
        if let Some(end) = page.word_at(at, caption) {
            page.take(at..end);
        }
    }
    let mut seen = Vec::new();
    for printed in run.filter_map(|at| printed_at(page, at)).collect::<Vec<_>>() {
        let attribute = Attribute::named(printed.name).unwrap_or(if printed.name == "AGL" {
            Attribute::Agi
        } else {
            Attribute::Mag
        });
        match printed.score {
            None | Some((0, _)) if attribute == Attribute::Mag => {}
            Some(score) if !seen.contains(&attribute) => {
                seen.push(attribute);
                character.set_score(attribute, score.0.min(999));
                check_bracket(printed.name, score, warnings);
                character.power = Power::named(printed.name).unwrap_or(character.power);
            }
            // A second, different score stays on the page, and so reaches the notes.
            Some((score, _)) if score == character.score(attribute) && attribute != Attribute::Mag => {}
            _ => continue,
        }
        page.take(printed.span);
    }
    for &attribute in Attribute::ALL.iter().filter(|attribute| !seen.contains(attribute)) {
        match attribute {
            Attribute::Mag => {}
            Attribute::Rep if character.kind == Kind::Npc => character.set_score(attribute, 0),
            _ => warnings.push(format!("No {} score was found, so it is 3.", attribute.label())),
        }
    }
}
