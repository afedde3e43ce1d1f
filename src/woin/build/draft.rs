//! A character who is still in the builder, and the builder's pages.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Holder, Question, Spot};
use crate::basics::{Choice, Decimal, Int, Refusal, RowId, listed, refuse};
use crate::dice::{Pool, Roll};
use crate::woin::pack::{Content, Era, ItemKind};
use crate::woin::{AgeBand, Character, HouseRules, LEAST_HEALTH, Slot, Stat, Step, StepKind};

pub(crate) const MOST_GRADES: i32 = 30;

/// What only the builder needs. The choices themselves are on the sheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Draft {
    /// What the dice for starting money showed, and how many there were.
    pub money_rolled: Option<Int<0, 9999>>,
    pub money_dice: Int<0, 9999>,
    pub bought: Vec<Bought>,
    /// The player has said whether they are young or old.
    pub band_is_said: bool,
    /// The careers that a lower starting grade has left out, in their order.
    pub set_aside: Vec<Step>,
}

/// Something from the shop, which can be taken back until the character is finished.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bought {
    pub id: RowId,
    pub kind: ItemKind,
    pub name: String,
    pub quality: crate::woin::Quality,
    /// Before any exploit lowers it.
    pub price: Decimal,
    /// A weapon's.
    pub skill: String,
    /// The key of the pack's item that it was copied from. Blank for a player's own.
    pub source: String,
}

/// A page of the builder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Setting,
    /// The step at this position in the life path.
    Step(usize),
    FreeExploits,
    TraitAndAge,
    Gear,
    Name,
}

impl Character {
    /// A grade 5 character with nothing chosen.
    pub fn start_draft(house_rules: HouseRules) -> Self {
        let mut character = Self { house_rules, draft: Some(Draft::default()), ..Self::new() };
        character.life_path.extend([StepKind::Heritage, StepKind::Origin].map(|kind| Step { kind, ..Step::default() }));
        character.life_path.resize(6, Step::default());
        character
    }

    /// Adds careers, or sets the last ones aside until the grade is raised again.
    pub fn set_starting_grade(&mut self, content: &Content, grade: i32) {
        let gifts = self.gifts();
        let steps = grade.clamp(1, MOST_GRADES) as usize + 1;
        if let Some(draft) = &mut self.draft {
            self.life_path.append(&mut draft.set_aside);
            draft.set_aside = self.life_path.split_off(steps.min(self.life_path.len()));
            draft.set_aside.retain(|step| !step.name.is_empty());
        }
        self.life_path.resize(steps, Step::default());
        self.follow_gifts(&gifts);
        self.settle(content);
    }

    /// It also names the money.
    pub fn set_setting(&mut self, content: &Content, era: Era) {
        self.era = Some(era);
        self.currency = ["gold", "dollars", "credits", "credits"][era.index()].into();
        self.settle(content);
    }

    /// In their order.
    pub fn pages(&self) -> Vec<Page> {
        let last = [Page::FreeExploits, Page::TraitAndAge, Page::Gear, Page::Name];
        [Page::Setting].into_iter().chain((0..self.life_path.len()).map(Page::Step)).chain(last).collect()
    }

    pub(crate) fn page_title(&self, page: Page) -> String {
        match page {
            Page::Setting => "Setting".into(),
            Page::Step(at) => match self.life_path.get(at).map(|step| step.kind).unwrap_or_default() {
                StepKind::Career => format!("Career {}", at.saturating_sub(1)),
                kind => kind.label().into(),
            },
            Page::FreeExploits => "Free exploits".into(),
            Page::TraitAndAge => "Trait and age".into(),
            Page::Gear => "Gear".into(),
            Page::Name => "Name and hook".into(),
        }
    }

    /// What has been chosen there, in a word or two.
    pub(crate) fn page_summary(&self, page: Page) -> String {
        let in_slots = |slots: &[Slot]| {
            let held = self.exploits.iter().filter(|it| it.slot.is_some_and(|slot| slots.contains(&slot)));
            held.map(|it| it.name.clone()).collect::<Vec<_>>()
        };
        match page {
            Page::Setting => self.era.map_or("", Choice::label).into(),
            Page::Step(at) => self.life_path.get(at).map(|step| step.name.clone()).unwrap_or_default(),
            Page::FreeExploits => in_slots(&[Slot::Opening, Slot::Free]).join(", "),
            Page::TraitAndAge => in_slots(&[Slot::Trait, Slot::Age]).join(", "),
            Page::Gear => listed(&self.bought().iter().map(|it| it.name.clone()).collect::<Vec<_>>(), 1),
            Page::Name => self.name.clone(),
        }
    }

    /// The questions that a page asks, as far as its answers so far lead.
    pub fn questions(&self, content: &Content, page: Page) -> Vec<Question> {
        let of_slot = |slot| self.questions_of_slot(content, slot);
        match page {
            Page::Step(at) => {
                let (mut follow, later) =
                    (self.questions_of_step(content, at), self.heritage_s_late_questions(content));
                follow.retain(|question| !later.contains(question));
                [vec![Question::Step(at)], follow].concat()
            }
            Page::FreeExploits => {
                [of_slot(Slot::Opening), of_slot(Slot::Free), self.heritage_s_late_questions(content)].concat()
            }
            Page::TraitAndAge => {
                let has_exploit =
                    self.band() != AgeBand::Adult || !self.answers_to(Question::Slot(Slot::Age)).is_empty();
                let band = self.chooses_band(content).then_some(Question::AgeBand).into_iter().collect();
                [of_slot(Slot::Trait), band, if has_exploit { of_slot(Slot::Age) } else { Vec::new() }].concat()
            }
            Page::Setting | Page::Gear | Page::Name => Vec::new(),
        }
    }

    fn heritage_s_late_questions(&self, content: &Content) -> Vec<Question> {
        let spots = (0..self.held(Holder::Step(0)).len()).map(|at| Spot(Holder::Step(0), at));
        spots
            .filter(|&spot| self.waits_for_careers(content, spot))
            .flat_map(|spot| self.questions_from(content, spot))
            .collect()
    }

    /// Whether a page has nothing left to choose, and its choices that the rules no longer allow.
    pub fn standing(&self, content: &Content, page: Page) -> (bool, Vec<String>) {
        let (mut is_done, mut flags) = (true, Vec::new());
        for question in self.questions(content, page) {
            let asked = self.ask_only_chosen(content, question);
            is_done &= !asked.is_open();
            flags.extend(
                asked.chosen().filter(|it| !it.closed.is_empty()).map(|it| format!("{}: {}.", it.name, it.closed)),
            );
        }
        match page {
            Page::Setting => is_done = self.era.is_some(),
            Page::Gear => (is_done, flags) = (!self.bought().is_empty(), self.money_flags()),
            Page::Name => (is_done, flags) = (!self.name.trim().is_empty(), self.health_flag().into_iter().collect()),
            _ => {}
        }
        (is_done, flags)
    }

    /// Enough to tell whether it is answered, and lawfully. Listing every career for that would be slow.
    fn ask_only_chosen(&self, content: &Content, question: Question) -> super::Asked {
        match question {
            Question::Step(at) => self.ask_step_among(content, at, false).unwrap_or_default(),
            Question::StepExploit(_) | Question::Slot(_) | Question::GivenExploits(_) => {
                self.ask_exploits(content, question, false).unwrap_or_default()
            }
            _ => self.ask(content, question),
        }
    }

    /// What a page has left to choose, such as "Two skills".
    pub(crate) fn left_on(&self, content: &Content, page: Page) -> String {
        let open = self
            .questions(content, page)
            .into_iter()
            .map(|it| self.ask_only_chosen(content, it))
            .filter(|it| it.is_open());
        let titles: Vec<String> = open.map(|asked| asked.title).filter(|title| !title.is_empty()).collect();
        match page {
            Page::Gear => "Nothing has been bought.".into(),
            _ if titles.is_empty() => "Nothing has been chosen.".into(),
            _ => format!("Still to choose: {}.", titles.join("; ")),
        }
    }

    /// Where a draft is taken up again.
    pub fn first_open_page(&self, content: &Content) -> Page {
        self.pages().into_iter().find(|&page| !self.standing(content, page).0).unwrap_or(Page::Name)
    }

    fn health_flag(&self) -> Option<String> {
        let (then, now) = (self.health_dice.get(), self.stat(Stat::HealthPool));
        match self.health?.get() {
            _ if then != now => Some(format!("Health was rolled on {then}d6, and the pool is now {now}d6.")),
            rolled if rolled > LEAST_HEALTH.max(6 * now) => Some(format!("{now}d6 cannot show {rolled}.")),
            _ => None,
        }
    }

    /// Rolls the health pool, and keeps the result.
    pub fn roll_health(&mut self, rng: &mut dyn Rng) -> Result<(), Refusal> {
        self.set_health(Some(Roll::of(&Pool::d6(self.stat(Stat::HealthPool), 0)?, rng).total));
        Ok(())
    }

    /// The draft becomes an ordinary sheet.
    pub fn finish(&mut self) -> Result<(), Refusal> {
        if self.draft.take().is_none() {
            return refuse("That character is finished already.");
        }
        self.all_exploits_mut().flat_map(|it| &mut it.skills).for_each(|gain| gain.up_to = None);
        Ok(())
    }
}
