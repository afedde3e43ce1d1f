//! Surprise me: the open questions are answered at random, leaning to what suits the character.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::taste::Taste;
use super::{HOOKS, NAMES, Offer, Page, Question};
use crate::basics::{Choice, Decimal, Refusal};
use crate::woin::pack::{Content, Era, ItemKind, ListedStep};
use crate::woin::{ArmorKind, Character, Quality, StepKind};

/// More than any page needs. It only stops a pack whose exploits give each other without end.
const MOST_ANSWERS: usize = 200;

impl Character {
    /// Fills in whatever a draft has left, and keeps every choice that has been made.
    pub fn surprise(&mut self, content: &Content, rng: &mut dyn Rng) -> Result<(), Refusal> {
        self.fill_page(content, Page::Setting, None, rng)?;
        // Without one, the careers that ask the most would hardly ever be reached.
        let careers: Vec<&ListedStep> =
            content.steps().filter(|it| it.kind == StepKind::Career && it.era.suits(self.setting())).collect();
        let ambition = careers.choose_weighted(rng, |it| 1 + it.needs.len()).ok().copied();
        self.pages().into_iter().try_for_each(|page| self.fill_page(content, page, ambition, rng))
    }

    /// The same for one page. One with nothing left is chosen afresh.
    pub fn surprise_on(&mut self, content: &Content, page: Page, rng: &mut dyn Rng) -> Result<(), Refusal> {
        if self.standing(content, page).0 {
            *self = self.without_page(content, page);
        }
        self.fill_page(content, page, None, rng)
    }

    /// As it would be with nothing chosen on this page.
    pub fn without_page(&self, content: &Content, page: Page) -> Self {
        let mut bare = self.without_answers(content, &self.questions(content, page));
        match page {
            Page::Setting => bare.era = None,
            Page::Gear => while bare.give_back(0).is_ok() {},
            Page::Name => (bare.name, bare.hook) = Default::default(),
            _ => {}
        }
        bare
    }

    fn fill_page(
        &mut self,
        content: &Content,
        page: Page,
        ambition: Option<&ListedStep>,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        match page {
            Page::Setting if self.era.is_none() => {
                let chosen =
                    self.life_path.iter().filter_map(|step| content.source_of(step)).find(|it| it.era != Era::Any);
                self.set_setting(content, chosen.map_or_else(|| Era::ALL[rng.random_range(0..3)], |it| it.era));
            }
            Page::Gear => self.go_shopping(content, rng)?,
            Page::Name => self.fill_in_name(rng)?,
            _ => self.answer_at_random(content, page, ambition, rng)?,
        }
        Ok(())
    }

    /// Each answer can raise more questions, so they are listed again after each.
    fn answer_at_random(
        &mut self,
        content: &Content,
        page: Page,
        ambition: Option<&ListedStep>,
        rng: &mut dyn Rng,
    ) -> Result<(), Refusal> {
        let mut answered = 0;
        for _ in 0..MOST_ANSWERS {
            let Some(&question) = self.questions(content, page).get(answered) else { break };
            let (asked, taste) = (self.ask(content, question), Taste::new(self, content, ambition));
            let is_in_keeping = |it: &Offer| !matches!(question, Question::Step(_)) || it.group.is_empty();
            let open = asked
                .offers
                .iter()
                .filter(|it| asked.is_open() && !it.chosen && it.closed.is_empty() && is_in_keeping(it));
            let weighed: Vec<(&Offer, i64)> = open.map(|offer| (offer, taste.liking(question, offer))).collect();
            let picked = weighed.choose_weighted(rng, |&(_, weight)| weight).ok();
            answered += usize::from(picked.is_none() || asked.chosen().count() + 1 == asked.wanted);
            if let Some((offer, _)) = picked {
                self.choose_as(content, question, &offer.key, false, rng)?;
            }
        }
        Ok(())
    }

    fn go_shopping(&mut self, content: &Content, rng: &mut dyn Rng) -> Result<(), Refusal> {
        if self.money_rolled().is_none() {
            self.roll_money(rng)?;
        }
        let wanted = [
            (ItemKind::Weapon, self.weapons.is_empty(), 60),
            (ItemKind::Armor, self.armor.kind == ArmorKind::None, 100),
        ];
        for (kind, _, percent) in wanted.into_iter().filter(|&(_, is_wanted, _)| is_wanted) {
            let budget =
                Decimal::new(self.money.hundredths() as f64 * f64::from(percent) / 10_000.0).unwrap_or_default();
            let mut best = self.best_buys(content, kind, budget);
            let first = best.first().copied();
            best.retain(|it| first.is_some_and(|first| it.skill == first.skill && it.damage_dice == first.damage_dice));
            best.truncate(3);
            if let Some(item) = best.choose(rng) {
                self.buy(content, &item.key, Quality::Standard)?;
            }
        }
        Ok(())
    }

    fn fill_in_name(&mut self, rng: &mut dyn Rng) -> Result<(), Refusal> {
        if self.name.trim().is_empty() {
            self.name = self.some_name(rng);
        }
        if self.hook.trim().is_empty() {
            self.hook = Self::some_hook(rng);
        }
        if self.health.is_none() { self.roll_health(rng) } else { Ok(()) }
    }

    pub(crate) fn some_name(&self, rng: &mut dyn Rng) -> String {
        let lists = NAMES.get(self.setting().index()).unwrap_or(&NAMES[1]);
        lists.map(|names| names.choose(rng).copied().unwrap_or_default()).join(" ")
    }

    pub(crate) fn some_hook(rng: &mut dyn Rng) -> String {
        HOOKS.choose(rng).copied().unwrap_or_default().into()
    }
}
