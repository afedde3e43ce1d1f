//! What a design costs in MP.

use super::SpellDesign;
use crate::basics::{Choice, Tally};
use crate::woin::character::{Character, Feature};
use crate::woin::pack::{Aspect, Content};

impl SpellDesign {
    pub fn price(&self, caster: &Character, content: &Content) -> Tally {
        let mut price = Tally::default();
        let [range, area, duration, time] =
            [Aspect::Range, Aspect::Area, Aspect::Duration, Aspect::CastingTime].map(|it| self.step_of(it, content));
        for part in &self.parts {
            let for_area = if part.listed.doubles_area { area.mp.get() } else { 0 };
            price.add(&part.listed.name, part.price(content) + for_area);
        }

        // The cheapest sense is taken to be the first, which has no discount.
        let mut senses: Vec<i32> =
            self.parts.iter().filter(|it| it.listed.bundled).map(|it| it.price(content)).collect();
        senses.sort_unstable();
        price.add_any("bundled senses", -(senses.iter().skip(1).filter(|&&mp| mp > 1).count() as i32));

        for step in [&range, &area, &duration] {
            price.add_any(&step.name, step.mp.get());
            let perks = Feature::SpellPrice.perks_in_force(caster);
            if let Some((name, perk)) = perks.iter().find(|(_, it)| Aspect::named(&it.of) == Some(step.aspect)) {
                price.add_any(name, -(step.mp.get() * (100 - perk.amount.get().clamp(0, 100)) / 100));
            }
        }
        if let Some(waits) = self.parts.iter().find(|it| it.listed.halves_duration) {
            price.add_any(&format!("half the duration, by {}", waits.listed.name), -(duration.mp.get() / 2));
        }
        let saved = time.mp.get().min(price.value() / 2);
        price.add_any(&format!("cast over {}", time.name), -saved);
        price
    }
}
