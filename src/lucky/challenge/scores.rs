//! The running scores of a free-for-all.

use serde::{Deserialize, Serialize};

use super::{Challenge, Placing};
use crate::basics::{Int, RecordId, RowId, Rows, counted, same_name};

/// What a side, or an entrant who has none, scored in the rounds that an earlier release did not keep.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Score {
    pub id: RowId,
    /// 0 for a side.
    pub entrant: RowId,
    pub name: String,
    pub points: Int<0, 999_999>,
}

/// A side, or an entrant who has none.
#[derive(Default)]
struct Scorer {
    /// With whoever was in that place, so that a newcomer to it starts from nothing. `None` for a side.
    entrant: Option<(RowId, Option<RecordId>)>,
    name: String,
    wins: i32,
    passes: i32,
}

fn find_or_add(all: &mut Vec<Scorer>, scorer: Scorer) -> &mut Scorer {
    let is_the_same = |it: &Scorer| match (it.entrant, scorer.entrant) {
        (Some(one), Some(other)) if one.0 != 0 => one == other,
        _ => same_name(&it.name, &scorer.name),
    };
    let at = all.iter().position(is_the_same).unwrap_or(all.len());
    match all.get_mut(at) {
        Some(known) if scorer.entrant.is_some() => known.name = scorer.name,
        Some(_) => {}
        None => all.push(scorer),
    }
    &mut all[at]
}

impl Challenge {
    fn placings(&self) -> impl DoubleEndedIterator<Item = &Placing> {
        self.rounds.iter().flat_map(|round| &round.placings)
    }

    /// A side that nobody is on any more has been renamed, to whatever those who were on it are on.
    fn present_name_of<'a>(&'a self, side: &'a str) -> &'a str {
        if self.entrants.iter().any(|it| same_name(&it.side, side)) {
            return side;
        }
        let members = self.placings().rev().filter(|it| same_name(&it.side, side));
        members
            .filter_map(|it| Some(self.entrants.row(it.entrant)?.side.trim()))
            .find(|it| !it.is_empty())
            .unwrap_or(side)
    }

    /// Each round is scored as it was played: a win where it had places, and otherwise a pass.
    pub(super) fn score_line(&self) -> String {
        let side = |name: &str| Scorer { name: self.present_name_of(name).into(), ..Scorer::default() };
        let mut all = Vec::new();
        for earlier in &self.earlier_scores {
            let first = self.placings().find(|it| it.entrant == earlier.entrant);
            let entrant = Some((earlier.entrant, first.and_then(|it| it.character)));
            let scorer = if earlier.entrant == 0 {
                side(&earlier.name)
            } else {
                Scorer { entrant, name: earlier.name.clone(), ..Scorer::default() }
            };
            let scorer = find_or_add(&mut all, scorer);
            let had_places = self.placings().next().is_some_and(|it| it.place.is_some());
            *if had_places { &mut scorer.wins } else { &mut scorer.passes } += earlier.points.get();
        }
        for it in self.placings() {
            let scorer = match it.side.as_str() {
                "" => Scorer { entrant: Some((it.entrant, it.character)), name: it.name.clone(), ..Scorer::default() },
                name => side(name),
            };
            let scorer = find_or_add(&mut all, scorer);
            scorer.wins += i32::from(it.came_first());
            scorer.passes += i32::from(it.place.is_none() && it.passed());
        }

        let [has_wins, has_passes] = [true, false].map(|placed| self.placings().any(|it| it.place.is_some() == placed));
        let line = |it: &Scorer| {
            let wins = has_wins.then(|| counted(it.wins, "win", "wins"));
            let scores: Vec<String> =
                wins.into_iter().chain(has_passes.then(|| counted(it.passes, "pass", "passes"))).collect();
            format!("{}: {}.", it.name, scores.join(", "))
        };
        all.iter().map(line).collect::<Vec<_>>().join(" ")
    }
}
