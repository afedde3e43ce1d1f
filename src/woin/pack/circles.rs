//! Prerequisites that lead back to themselves, so that nobody can ever meet them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Content, Pack, Prerequisite, PrerequisiteKind};

/// A step or an exploit as a prerequisite is met by it: by its kind and its name.
type Needed = (PrerequisiteKind, String);

struct Gated<'a> {
    title: &'a str,
    /// Each is met by any one of its ways.
    needs: Vec<Vec<Needed>>,
}

fn needed(kind: PrerequisiteKind, name: &str) -> Needed {
    (kind, name.trim().to_lowercase())
}

fn entries(pack: &Pack) -> impl Iterator<Item = (Needed, &str, &[Prerequisite])> {
    let steps = pack.steps.iter().map(|it| (needed(PrerequisiteKind::Step, &it.name), it.title(), &it.needs[..]));
    steps.chain(pack.exploits.iter().map(|it| (needed(PrerequisiteKind::Exploit, &it.name), it.title(), &it.needs[..])))
}

/// The names along each circle, with the first again at its end. `content` has the pack in it.
pub(super) fn circles<'a>(pack: &'a Pack, content: &Content) -> Vec<Vec<&'a str>> {
    let ways = |ways: &[Prerequisite]| ways.iter().map(|way| needed(way.kind, content.name_of(&way.name))).collect();
    let gated: Vec<(Needed, Gated)> = entries(pack)
        .map(|(it, title, needs)| (it, Gated { title, needs: needs.chunk_by(|_, next| next.or).map(ways).collect() }))
        .collect();

    // A built-in entry of the same name meets a prerequisite as well as the pack's own does.
    let mut closed: BTreeSet<&Needed> = gated.iter().map(|(it, _)| it).collect();
    for (other, _) in content.packs().filter(|&(other, record)| record.is_none() && other != pack) {
        entries(other).for_each(|(it, ..)| _ = closed.remove(&it));
    }
    let unmet = |entry: &Gated, closed: &BTreeSet<&Needed>| {
        entry.needs.iter().find(|ways| ways.iter().all(|way| closed.contains(way))).map(|ways| ways[0].clone())
    };
    loop {
        let count = closed.len();
        for (it, entry) in &gated {
            if unmet(entry, &closed).is_none() {
                closed.remove(it);
            }
        }
        if closed.len() == count {
            break;
        }
    }

    // Whatever is still closed waits for another that is, so a walk from it ends in a circle.
    let still_closed = gated.iter().filter(|(it, _)| closed.contains(it));
    let mut waiting: BTreeMap<Needed, (&str, Needed)> =
        still_closed.filter_map(|(it, entry)| Some((it.clone(), (entry.title, unmet(entry, &closed)?)))).collect();
    gated.iter().filter_map(|(start, _)| walk(start.clone(), &mut waiting)).collect()
}

/// Takes what it passes out of `waiting`, so that each circle is found once.
fn walk<'a>(mut here: Needed, waiting: &mut BTreeMap<Needed, (&'a str, Needed)>) -> Option<Vec<&'a str>> {
    let mut passed: Vec<(Needed, &str)> = Vec::new();
    while let Some((title, next)) = waiting.remove(&here) {
        passed.push((std::mem::replace(&mut here, next), title));
    }
    let circle = &passed[passed.iter().position(|(it, _)| *it == here)?..];
    Some(circle.iter().chain(&circle[..1]).map(|&(_, title)| title).collect())
}
