//! The running scores of a free-for-all.

use serde::{Deserialize, Serialize};

use super::{Challenge, ChallengeKind, Round};
use crate::basics::{Int, RowId, counted, or_else, same_name};

/// Every tap saves the whole table, so a free-for-all charts no more rounds than this.
pub const CHARTED_ROUNDS: usize = 20;

/// The wins or passes of a side, or of an entrant who has none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Score {
    pub id: RowId,
    /// 0 for a side.
    pub entrant: RowId,
    pub name: String,
    pub points: Int<0, 999_999>,
}

impl Challenge {
    fn count(&self, round: &Round, scores: &mut Vec<Score>) {
        for placing in &round.placings {
            let (entrant, name) =
                (if placing.side.is_empty() { placing.entrant } else { 0 }, or_else(&placing.side, &placing.name));
            let is_theirs = |it: &Score| match (it.entrant, entrant) {
                (0, _) | (_, 0) => same_name(&it.name, name),
                (one, other) => one == other,
            };
            let at = scores.iter().position(is_theirs).unwrap_or_else(|| {
                scores.push(Score { name: name.into(), ..Score::default() });
                scores.len() - 1
            });
            if entrant != 0 {
                (scores[at].entrant, scores[at].name) = (entrant, name.into());
            }
            scores[at].points.shift(if self.adversarial { placing.passed() } else { placing.came_first() }.into());
        }
    }

    pub(super) fn fold_oldest_round(&mut self) {
        if self.kind == ChallengeKind::FreeForAll && self.rounds.len() > CHARTED_ROUNDS {
            let (oldest, mut scores) = (self.rounds.remove(0), std::mem::take(&mut self.earlier_scores));
            self.count(&oldest, &mut scores);
            self.earlier_scores = scores;
            self.earlier_rounds.shift(1);
        }
    }

    pub(super) fn score_line(&self) -> String {
        let mut scores = self.earlier_scores.clone();
        self.rounds.iter().for_each(|round| self.count(round, &mut scores));
        let (one, many) = if self.adversarial { ("pass", "passes") } else { ("win", "wins") };
        let line = |it: &Score| format!("{}: {}.", it.name, counted(it.points.get(), one, many));
        scores.iter().map(line).collect::<Vec<_>>().join(" ")
    }
}
