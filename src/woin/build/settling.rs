//! What follows from the choices: rolls that are due, and figures that depend on an earlier choice.

use litemap::LiteMap;
use rand::Rng;

use crate::basics::{Choice, Refusal, same_name};
use crate::dice::{Pool, Roll};
use crate::woin::pack::{Content, Era};
use crate::woin::{AgeBand, Change, Character, Feature, Gain, Power, Slot, StepKind};

impl Character {
    pub(super) fn roll_what_is_due(&mut self, content: &Content, rng: &mut dyn Rng) {
        for at in 0..self.life_path.len() {
            if self.takes_years(content, at)
                && self.life_path[at].years_rolled.is_none()
                && self.life_path[at].years.get() == 0
            {
                // A pack's bad dice are reported on its own page, and the years can be typed.
                let _ = self.roll_years(content, at, rng);
            }
        }
        for perk in self.all_exploits_mut().flat_map(|it| &mut it.perks).filter(|it| it.change == Change::Rolled) {
            let total = Roll::of(&Pool::d6(perk.amount.get(), 0).unwrap_or_default(), rng).total;
            (perk.change, perk.amount) =
                (Change::Add, (total * if perk.on == Feature::Money { 100 } else { 1 }).into());
        }
    }

    /// A heritage takes none, and nor does a grade that XP has paid for.
    pub(crate) fn takes_years(&self, content: &Content, at: usize) -> bool {
        let is_paid = self.line_that_bought(at).is_some_and(|line| self.xp[line].amount.get() != 0);
        !is_paid && self.listing(content, at).is_some_and(|listed| listed.kind != StepKind::Heritage)
    }

    /// Rolls the years of the step at this position, or rolls them again.
    pub fn roll_years(&mut self, content: &Content, at: usize, rng: &mut dyn Rng) -> Result<(), Refusal> {
        let pool = self.listing(content, at).ok_or("Choose the step first.")?.years_pool()?;
        self.set_years_rolled(content, at, Roll::of(&pool, rng).total);
        Ok(())
    }

    /// Takes what real dice showed. The heritage multiplies it.
    pub fn set_years_rolled(&mut self, content: &Content, at: usize, rolled: i32) {
        self.life_path.get_mut(at).into_iter().for_each(|step| step.years_rolled = Some(rolled.into()));
        self.stretch_years(content, at);
        self.settle(content);
    }

    fn stretch_years(&mut self, content: &Content, at: usize) {
        let heritage = self.heritage_listing(content);
        if let Some((rolled, step)) = self.life_path.get_mut(at).and_then(|step| Some((step.years_rolled?.get(), step)))
        {
            step.years = heritage.map_or(rolled, |it| it.stretch(rolled)).into();
        }
    }

    /// Brings up to date whatever an earlier choice decides. On a finished sheet that is little: it is the player's.
    pub fn settle(&mut self, content: &Content) {
        self.settle_ranks();
        if self.draft.is_none() {
            return;
        }
        (0..self.life_path.len()).for_each(|at| self.stretch_years(content, at));
        self.settle_power(content);
        self.settle_band(content);
        let chosen_trait = self.exploits.iter().find(|it| it.slot == Some(Slot::Trait));
        self.personal_trait = chosen_trait.map(|it| it.name.to_lowercase()).unwrap_or_default();
        let unarmed = self.known_skills().into_iter().filter(|it| content.is_in(&it.name, "unarmed fighting"));
        self.unarmed_skill = unarmed.max_by_key(|it| it.ranks).map(|it| it.name).unwrap_or_default();
        self.settle_purse();
    }

    /// "Rises to rank 3" gives whatever is still lacking at that point of the life path.
    fn settle_ranks(&mut self) {
        if self.all_exploits().flat_map(|it| &it.skills).all(|gain| gain.up_to.is_none()) {
            return;
        }
        let mut so_far: LiteMap<String, i32> = LiteMap::new();
        self.skills.iter().for_each(|it| _ = so_far.insert(it.name.trim().to_lowercase(), it.ranks.get().max(0)));
        let is_draft = self.draft.is_some();
        let bought: Vec<String> = self.xp.iter().map(|line| line.skill.clone()).collect();
        let mut count = |gain: &mut Gain| {
            let ranks = so_far.entry(gain.name.trim().to_lowercase()).or_default();
            if let Some(rank) = gain.up_to {
                let bought = bought.iter().filter(|name| same_name(name, &gain.name)).count() as i32;
                gain.ranks = (rank.get() - *ranks - bought).into();
            }
            // On a finished sheet it is worked out once, or ranks that are added later would eat it away.
            gain.up_to = gain.up_to.filter(|_| is_draft);
            *ranks += gain.ranks.get();
        };
        for step in self.life_path.iter_mut().filter(|step| !step.counted) {
            step.skills.iter_mut().chain(step.exploits.iter_mut().flat_map(|it| &mut it.skills)).for_each(&mut count);
        }
        let bought = self.xp.iter_mut().flat_map(|line| &mut line.exploits);
        self.exploits.iter_mut().chain(bought).flat_map(|it| &mut it.skills).for_each(count);
    }

    fn settle_power(&mut self, content: &Content) {
        let mut raised = self.life_path.iter().filter_map(|step| {
            content.source_of(step).and_then(|it| it.power()).or(step.swap.and_then(|swap| swap.to.power()))
        });
        self.power = raised.next().unwrap_or(match self.setting() {
            Era::Modern => Power::Chi,
            Era::Future => Power::Psi,
            Era::Fantasy | Era::Any => Power::Mag,
        });
    }

    pub(super) fn is_ageless(&self) -> bool {
        !self.perks(Feature::Ageless).is_empty()
    }

    /// Whether the player has to say if they are young or old.
    pub(super) fn chooses_band(&self, content: &Content) -> bool {
        !self.is_ageless() && self.heritage_listing(content).is_none_or(|it| !it.knows_its_bands())
    }

    /// The band that the years come to, where the heritage's are known.
    pub(crate) fn band_by_years(&self, content: &Content) -> Option<AgeBand> {
        let heritage = self.heritage_listing(content).filter(|it| it.knows_its_bands())?;
        Some(self.explain_years().value()).filter(|&years| years > 0).map(|years| heritage.band_at(years))
    }

    fn settle_band(&mut self, content: &Content) {
        let is_said = self.chooses_band(content) && self.draft.as_ref().is_some_and(|it| it.band_is_said);
        let is_grown = self.life_path.iter().all(|step| !step.name.is_empty()) && !self.is_ageless();
        let heritage = self.heritage_listing(content).filter(|_| is_grown);
        let band = heritage.map(|it| it.band_at(self.explain_years().value())).unwrap_or_default();
        if !is_said {
            self.move_to_band(band);
        }
    }

    pub(super) fn set_band(&mut self, band: AgeBand) {
        self.draft.iter_mut().for_each(|draft| draft.band_is_said = true);
        self.move_to_band(band);
    }

    /// An age exploit lasts only as long as its band.
    pub(crate) fn grow_into(&mut self, band: AgeBand) {
        self.answers_to(super::Question::Slot(Slot::Age)).into_iter().rev().for_each(|spot| self.drop_exploit(spot));
        self.move_to_band(band);
    }

    fn move_to_band(&mut self, band: AgeBand) {
        if self.band() != band {
            self.age = if band == AgeBand::Adult { "" } else { band.key() }.into();
        }
        self.age_band = Some(band);
    }
}
