//! What a design would come to, for showing at each tap.

use super::SpellDesign;
use crate::basics::{Choice, Tally};
use crate::dice::Chance;
use crate::woin::character::{ActionKey, Character, KnownPower};
use crate::woin::pack::Content;
use crate::woin::rolls::Check;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SpellPreview {
    pub price: Tally,
    /// The most that one spell may cost.
    pub limit: i32,
    /// The caster's MP, with their implement's.
    pub points_left: i32,
    /// Such as "target 16, or a higher ranged defense".
    pub target: String,
    /// The pool, and its chance of reaching the target. `None` while it cannot be cast.
    pub roll: Option<(String, Chance)>,
    pub does: String,
    pub by_hand: Vec<String>,
    pub unknown_secret: Option<String>,
    /// Why it cannot be cast now. Blank if it can.
    pub closed: String,
    /// One that cannot be paid for yet can still be kept.
    pub can_be_kept: bool,
}

impl SpellDesign {
    pub fn preview(&self, caster: &Character, content: &Content) -> SpellPreview {
        let bare = SpellPreview {
            price: self.price(caster, content),
            limit: caster.most_points_at_once(),
            points_left: caster.points_for_spells(),
            ..SpellPreview::default()
        };
        let spell = match self.spell(caster, content) {
            Ok(spell) => KnownPower { id: 1, ..spell },
            Err(refusal) => return SpellPreview { closed: refusal.0, ..bare },
        };
        let (unknown_secret, target) =
            (caster.unknown_secret_in_words(&spell), spell.spell_target(caster, 0).unwrap_or(0));
        let (caster, key) = (Character { powers: vec![spell], ..caster.clone() }, ActionKey::power(1));
        let check = Check::of_action(&caster, key.into());
        let (chosen, plan) = (check.chosen(&caster).ok(), check.plan(&caster));
        let defense =
            chosen.as_ref().and_then(|it| it.defense()).map(|it| format!(", or a higher {} defense", it.key()));
        SpellPreview {
            target: format!("target {target}{}", defense.unwrap_or_default()),
            roll: plan.as_ref().ok().map(|plan| (plan.pool_in_words(), plan.chance(&plan.odds()))),
            does: chosen.as_ref().map(|it| check.does_in_words(it)).unwrap_or_default(),
            by_hand: chosen.as_ref().map(|it| it.by_hand()).unwrap_or_default(),
            unknown_secret,
            closed: plan.err().unwrap_or_default().0,
            can_be_kept: true,
            ..bare
        }
    }
}
