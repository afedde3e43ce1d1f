//! The offers that would serve a draft as it stands.

use super::intent::Intent;
use super::preferences::Preferences;
use super::{Question, without_answers};
use crate::woin::character::Character;
use crate::woin::pack::Content;

/// Beyond as many as the question wants.
const SPARE_SUGGESTIONS: usize = 2;

impl Question {
    /// Their keys, the best first. There are none until something has been chosen, or where all would serve alike.
    pub fn suggested(self, character: &Character, content: &Content) -> Vec<String> {
        if character.draft.is_none() {
            return Vec::new();
        }
        let bare = without_answers(character, content, &[self]);
        let asked = self.ask(&bare, content);
        let open: Vec<_> = asked.offers.iter().filter(|it| it.closed.is_empty()).collect();
        let mut shares = vec![0.0; open.len()];
        for intent in Intent::all_likely(&bare, content) {
            let taste = Preferences::new(&bare, content, intent);
            let likings: Vec<f64> = open.iter().map(|offer| taste.liking(self, offer)).collect();
            let best = likings.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
            shares.iter_mut().zip(likings).for_each(|(share, liking)| *share += liking / best);
        }

        let mut ranked: Vec<(f64, &String)> = shares.into_iter().zip(open.iter().map(|it| &it.key)).collect();
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        let least = ranked.last().map_or(0.0, |(share, _)| *share);
        let better =
            ranked.into_iter().take(asked.wanted + SPARE_SUGGESTIONS).filter(|(share, _)| *share > 2.0 * least);
        better.map(|(_, key)| key.clone()).collect()
    }
}
