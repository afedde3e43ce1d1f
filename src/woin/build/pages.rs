//! A character who is still in the builder, and the builder's pages.

use rand::Rng;

use super::asking::{questions_from, questions_of_slot, questions_of_step, waits_for_careers};
use super::exploits::ask_exploits;
use super::grants::Grants;
use super::settling::{chooses_band, settle};
use super::starting_money::{money_flags, purchases, starting_money_left};
use super::steps::ask_step_among;
use super::unmet::{all_faults, too_heavy_a_load, unwieldy_weapons};
use super::{Asked, ExploitList, ExploitPlace, Question};
use crate::basics::{Choice, Decimal, Refusal, listed, refuse};
use crate::dice::{Pool, Roll, Typed};
use crate::woin::character::{AgeBand, Character, Draft, Era, HouseRules, LEAST_HEALTH, Slot, Stat, Step, StepKind};
use crate::woin::pack::Content;

pub(crate) const MOST_GRADES: i32 = 30;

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

impl Page {
    /// In their order.
    pub fn all(character: &Character) -> Vec<Self> {
        let last = [Self::FreeExploits, Self::TraitAndAge, Self::Gear, Self::Name];
        [Self::Setting].into_iter().chain((0..character.life_path.len()).map(Self::Step)).chain(last).collect()
    }

    pub(crate) fn title(self, character: &Character) -> String {
        match self {
            Self::Setting => "Setting".into(),
            Self::Step(at) => match character.life_path.get(at).map(|step| step.kind).unwrap_or_default() {
                StepKind::Career => format!("Career {}", at.saturating_sub(1)),
                kind => kind.label().into(),
            },
            Self::FreeExploits => "Free exploits".into(),
            Self::TraitAndAge => "Trait and age".into(),
            Self::Gear => "Gear".into(),
            Self::Name => "Name and hook".into(),
        }
    }

    /// What has been chosen there, in a word or two.
    pub(crate) fn summary(self, character: &Character) -> String {
        let in_slots = |slots: &[Slot]| {
            let held = character.exploits.iter().filter(|it| it.slot.is_some_and(|slot| slots.contains(&slot)));
            held.map(|it| it.name.clone()).collect::<Vec<_>>()
        };
        match self {
            Self::Setting => character.era.map_or("", Choice::label).into(),
            Self::Step(at) => character.life_path.get(at).map(|step| step.name.clone()).unwrap_or_default(),
            Self::FreeExploits => in_slots(&[Slot::Opening, Slot::Free]).join(", "),
            Self::TraitAndAge => in_slots(&[Slot::Trait, Slot::Age]).join(", "),
            Self::Gear => listed(&purchases(character).iter().map(|it| it.name.clone()).collect::<Vec<_>>(), 1),
            Self::Name => character.name.clone(),
        }
    }

    /// The questions that a page asks, as far as its answers so far lead.
    pub fn questions(self, character: &Character, content: &Content) -> Vec<Question> {
        let of_slot = |slot| questions_of_slot(character, content, slot);
        match self {
            Self::Step(at) => {
                let (mut follow, later) =
                    (questions_of_step(character, content, at), heritage_s_late_questions(character, content));
                follow.retain(|question| !later.contains(question));
                [vec![Question::Step(at)], follow].concat()
            }
            Self::FreeExploits => {
                [of_slot(Slot::Opening), of_slot(Slot::Free), heritage_s_late_questions(character, content)].concat()
            }
            Self::TraitAndAge => {
                let has_exploit =
                    character.band() != AgeBand::Adult || !Question::Slot(Slot::Age).answers(character).is_empty();
                let band = chooses_band(character, content).then_some(Question::AgeBand).into_iter().collect();
                [of_slot(Slot::Trait), band, if has_exploit { of_slot(Slot::Age) } else { Vec::new() }].concat()
            }
            Self::Setting | Self::Gear | Self::Name => Vec::new(),
        }
    }

    /// Whether a page has nothing left to choose, and its choices that the rules no longer allow.
    pub fn standing(self, character: &Character, content: &Content) -> (bool, Vec<String>) {
        let (mut is_done, mut flags) = (true, Vec::new());
        for question in self.questions(character, content) {
            let asked = ask_only_chosen(character, content, question);
            is_done &= !asked.is_open();
            flags.extend(unlawful_in(&asked));
        }
        flags.extend(self.outdated(character, content));
        match self {
            Self::Setting => is_done = character.era.is_some(),
            Self::Gear => {
                is_done = !purchases(character).is_empty();
                flags = [money_flags(character), unwieldy_weapons(character), too_heavy_a_load(character)].concat();
            }
            Self::Name => {
                (is_done, flags) = (!character.name.trim().is_empty(), health_flag(character).into_iter().collect())
            }
            _ => {}
        }
        (is_done, flags)
    }

    pub(super) fn unlawful_answers(self, character: &Character, content: &Content) -> Vec<String> {
        let asked = self.questions(character, content).into_iter().map(|it| ask_only_chosen(character, content, it));
        asked.flat_map(|asked| unlawful_in(&asked)).collect()
    }

    /// What a page has left to choose, such as "Two skills".
    pub(crate) fn left_to_choose(self, character: &Character, content: &Content) -> String {
        let open = self
            .questions(character, content)
            .into_iter()
            .map(|it| ask_only_chosen(character, content, it))
            .filter(|it| it.is_open());
        let titles: Vec<String> = open.map(|asked| asked.title).filter(|title| !title.is_empty()).collect();
        match self {
            Self::Gear => "Nothing has been bought.".into(),
            _ if titles.is_empty() => "Nothing has been chosen.".into(),
            _ => format!("Still to choose: {}.", titles.join("; ")),
        }
    }

    /// Where a draft is taken up again.
    pub fn first_open(character: &Character, content: &Content) -> Self {
        Self::all(character).into_iter().find(|&page| !page.standing(character, content).0).unwrap_or(Self::Name)
    }
}

fn unlawful_in(asked: &Asked) -> Vec<String> {
    asked.chosen().filter(|it| !it.closed.is_empty()).map(|it| format!("{}: {}.", it.name, it.closed)).collect()
}

/// A grade 5 character with nothing chosen.
pub fn start_draft(house_rules: HouseRules) -> Character {
    let mut character = Character { house_rules, draft: Some(Draft::default()), ..Character::new() };
    character.life_path.extend([StepKind::Heritage, StepKind::Origin].map(|kind| Step { kind, ..Step::default() }));
    character.life_path.resize(6, Step::default());
    character
}

/// Adds careers, or sets the last ones aside until the grade is raised again.
pub fn set_starting_grade(character: &mut Character, content: &Content, grade: i32) {
    let grants = Grants::of(character);
    let steps = grade.clamp(1, MOST_GRADES) as usize + 1;
    if let Some(draft) = &mut character.draft {
        character.life_path.append(&mut draft.set_aside);
        draft.set_aside = character.life_path.split_off(steps.min(character.life_path.len()));
        draft.set_aside.retain(|step| !step.name.is_empty());
    }
    character.life_path.resize(steps, Step::default());
    grants.follow(character, content);
    settle(character, content);
}

/// It also names the money.
pub fn set_setting(character: &mut Character, content: &Content, era: Era) {
    character.era = Some(era);
    let is_out_of_place =
        |draft: &&mut Draft| content.concepts().any(|it| it.key == draft.concept && !it.era.suits(era));
    character.draft.iter_mut().filter(is_out_of_place).for_each(|draft| draft.concept.clear());
    character.currency = ["gold", "dollars", "credits", "credits"][era.index()].into();
    settle(character, content);
}

/// A blank leaves it to what is chosen. A concept of another setting brings that with it.
pub fn set_concept(character: &mut Character, content: &Content, key: &str) {
    let era = content.concepts().find(|it| it.key == key).map(|it| it.era);
    if let Some(era) = era.filter(|&era| character.era.is_none_or(|setting| !era.suits(setting))) {
        set_setting(character, content, era);
    }
    character.draft.iter_mut().for_each(|draft| draft.concept = key.into());
}

fn heritage_s_late_questions(character: &Character, content: &Content) -> Vec<Question> {
    let places = (0..ExploitList::Step(0).exploits(character).len()).map(|at| ExploitPlace(ExploitList::Step(0), at));
    places
        .filter(|&place| waits_for_careers(character, content, place))
        .flat_map(|place| questions_from(character, content, place))
        .collect()
}

/// Enough to tell whether it is answered, and lawfully. Listing every career for that would be slow.
fn ask_only_chosen(character: &Character, content: &Content, question: Question) -> Asked {
    match question {
        Question::Step(at) => ask_step_among(character, content, at, false).unwrap_or_default(),
        Question::StepExploit(_) | Question::Slot(_) | Question::GivenExploits(_) => {
            ask_exploits(character, content, question, false).unwrap_or_default()
        }
        _ => question.ask(character, content),
    }
}

fn health_flag(character: &Character) -> Option<String> {
    let (then, now) = (character.health_dice.get(), character.stat(Stat::HealthPool));
    match character.health?.get() {
        _ if then != now => Some(format!("Health was rolled on {then}d6, and the pool is now {now}d6.")),
        rolled if rolled > LEAST_HEALTH.max(6 * now) => Some(format!("{now}d6 cannot show {rolled}.")),
        _ => None,
    }
}

/// Rolls the health pool, and keeps the result.
pub fn roll_health(character: &mut Character, rng: &mut dyn Rng) -> Result<(), Refusal> {
    character.set_health(Some(Roll::of(&Pool::d6(character.stat(Stat::HealthPool), 0)?, rng).total));
    Ok(())
}

/// Takes what real dice showed, if they can show it. `None` is the average.
pub fn type_health_rolled(character: &mut Character, total: Option<i32>) -> Result<(), Refusal> {
    let pool = Pool::d6(character.stat(Stat::HealthPool), 0)?;
    total.map(|total| Roll::typed(Typed::total(total), &pool)).transpose()?;
    character.set_health(total);
    Ok(())
}

/// The draft becomes an ordinary sheet, which keeps what it owes and what is unlawful. A caster gets their first spells.
pub fn finish(character: &mut Character, content: &Content) -> Result<(), Refusal> {
    if character.draft.is_none() {
        return refuse("That character is finished already.");
    }
    character.owed = Decimal::of_hundredths(-starting_money_left(character));
    character.unmet = all_faults(character, content);
    character.draft = None;
    character.all_exploits_mut().flat_map(|it| &mut it.skills).for_each(|gain| gain.up_to = None);
    super::spells::give_first_spells(character, content);
    Ok(())
}
