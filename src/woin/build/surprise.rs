//! Surprise me: the open questions are answered at random, leaning to what serves a concept.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::choosing::without_answers;
use super::intent::Intent;
use super::names::{some_hook, some_name};
use super::outfitting::go_shopping;
use super::pages::set_setting;
use super::preferences::{GROWN_UP, Preferences};
use super::settling::roll_years;
use super::shop::give_back;
use super::shortfall::{USELESS, shortfall};
use super::{Offer, Page, Question};
use crate::basics::{Choice, Refusal};
use crate::woin::character::{Character, Era, StepKind};
use crate::woin::pack::{Concept, Content};

/// More than any page needs. It only stops a pack whose exploits give each other without end.
const MOST_ANSWERS: usize = 200;

/// Enough that 2d6+6 all but always reaches adulthood.
const MOST_YEARS_ROLLS: usize = 40;

/// How many lives are tried for one that falls short in nothing, over all the steps that are open.
const MOST_STEPS_TRIED: usize = 180;
/// The same where a player's own choices may rule such a life out.
const FEWER_STEPS_TRIED: usize = 36;
/// The search goes on so many times longer while its best life is of no use for its concept.
const SEARCHES_IF_USELESS: usize = 3;
/// How many lives a heritage is given. If each life had its own, most of those kept would be Human.
const LIVES_OF_A_HERITAGE: usize = 12;
/// The same for a calling and a weapon, or those that are easiest to reach would crowd out the rest.
const LIVES_OF_A_CALLING: usize = 6;

/// Fills in whatever a draft has left, and keeps every choice that has been made.
pub fn surprise(character: &mut Character, content: &Content, rng: &mut dyn Rng) -> Result<(), Refusal> {
    choose_setting(character, content, rng);
    let no_concept = Concept::default();
    let concept = Intent::some_concept(character, content, rng).unwrap_or(&no_concept);
    character.draft.iter_mut().for_each(|draft| draft.concept.clone_from(&concept.key));

    let is_untouched = character.life_path.iter().all(|step| step.name.is_empty());
    let tries = if is_untouched { MOST_STEPS_TRIED } else { FEWER_STEPS_TRIED } / character.life_path.len().max(1);
    let mut best: Option<(i32, Character)> = None;
    let mut born = character.clone();
    let mut intent = Intent::at_random(concept, character, content, rng);
    for nth in 0..SEARCHES_IF_USELESS * tries.max(1) {
        if nth % LIVES_OF_A_CALLING == LIVES_OF_A_CALLING - 1 {
            intent = Intent::at_random(concept, character, content, rng);
        }
        if nth % LIVES_OF_A_HERITAGE == 0 {
            born.clone_from(character);
            answer_once(&mut born, content, Question::Step(0), intent, rng)?;
        }
        let mut life = born.clone();
        Page::all(character).into_iter().try_for_each(|page| fill_page(&mut life, content, page, intent, rng))?;
        let short = shortfall(&life, content, intent);
        best = best.filter(|(least, _)| *least <= short).or(Some((short, life)));
        if short == 0 || (nth + 1 >= tries && best.as_ref().is_some_and(|(least, _)| *least < USELESS)) {
            break;
        }
    }
    best.into_iter().for_each(|(_, life)| *character = life);
    Ok(())
}

/// The same for one page. One with nothing left is chosen afresh.
pub fn surprise_on(character: &mut Character, content: &Content, page: Page, rng: &mut dyn Rng) -> Result<(), Refusal> {
    if page.standing(character, content).0 {
        *character = without_page(character, content, page);
    }
    if page == Page::Setting {
        choose_setting(character, content, rng);
    }
    let no_concept = Concept::default();
    let concept = Intent::some_concept(character, content, rng).unwrap_or(&no_concept);
    fill_page(character, content, page, Intent::at_random(concept, character, content, rng), rng)
}

/// As it would be with nothing chosen on this page.
pub fn without_page(character: &Character, content: &Content, page: Page) -> Character {
    let mut bare = without_answers(character, content, &page.questions(character, content));
    match page {
        Page::Setting => bare.era = None,
        Page::Gear => while give_back(&mut bare, 0).is_ok() {},
        Page::Name => (bare.name, bare.hook) = Default::default(),
        _ => {}
    }
    bare
}

/// That of a step that has been chosen, or else any.
fn choose_setting(character: &mut Character, content: &Content, rng: &mut dyn Rng) {
    if character.era.is_none() {
        let chosen =
            character.life_path.iter().filter_map(|step| content.source_of(step)).find(|it| it.era != Era::Any);
        set_setting(character, content, chosen.map_or_else(|| Era::ALL[rng.random_range(0..3)], |it| it.era));
    }
}

fn fill_page(
    character: &mut Character,
    content: &Content,
    page: Page,
    intent: Intent,
    rng: &mut dyn Rng,
) -> Result<(), Refusal> {
    match page {
        Page::Gear => go_shopping(character, content, intent, rng)?,
        Page::Name => fill_in_name(character, intent.concept, rng),
        _ => answer_at_random(character, content, page, intent, rng)?,
    }
    Ok(())
}

/// Each answer can raise more questions, so they are listed again after each.
fn answer_at_random(
    character: &mut Character,
    content: &Content,
    page: Page,
    intent: Intent,
    rng: &mut dyn Rng,
) -> Result<(), Refusal> {
    let mut answered = 0;
    for _ in 0..MOST_ANSWERS {
        let Some(&question) = page.questions(character, content).get(answered) else { break };
        answered += usize::from(answer_once(character, content, question, intent, rng)?);
    }
    Ok(())
}

/// Makes one pick, and says whether the question is then done with.
fn answer_once(
    character: &mut Character,
    content: &Content,
    question: Question,
    intent: Intent,
    rng: &mut dyn Rng,
) -> Result<bool, Refusal> {
    let (asked, taste) = (question.ask(character, content), Preferences::new(character, content, intent));
    let open = asked.offers.iter().filter(|it| asked.is_open() && !it.chosen && it.closed.is_empty());
    // What is of no use is picked only when nothing else is open.
    let weighed: Vec<(&Offer, f64)> = open.map(|it| (it, taste.liking(question, it).max(1e-12))).collect();
    let Ok((offer, _)) = weighed.choose_weighted(rng, |&(_, weight)| weight) else { return Ok(true) };
    question.choose_as(character, content, &offer.key, false, rng)?;
    // A career that is taken again starts with last time's skills, which may no longer be the ones to raise.
    if let Question::Step(at) = question {
        *character = without_answers(character, content, &[Question::Skills(at)]);
        grow_up(character, content, at, rng)?;
    }
    Ok(asked.chosen().count() + 1 == asked.wanted)
}

/// An origin's years are rolled again, a few times, while they would start a child on a career.
fn grow_up(character: &mut Character, content: &Content, at: usize, rng: &mut dyn Rng) -> Result<(), Refusal> {
    for _ in 0..MOST_YEARS_ROLLS {
        let step = &character.life_path[at];
        if step.kind != StepKind::Origin || step.years_rolled.is_none_or(|years| years.get() >= GROWN_UP) {
            break;
        }
        roll_years(character, content, at, rng)?;
    }
    Ok(())
}

/// Health is left at its pool's average, since nobody keeps a surprise that has rolled badly.
fn fill_in_name(character: &mut Character, concept: &Concept, rng: &mut dyn Rng) {
    if character.name.trim().is_empty() {
        character.name = some_name(character, rng);
    }
    if character.hook.trim().is_empty() {
        let own = concept.hooks.choose(rng).filter(|_| rng.random()).cloned();
        character.hook = own.unwrap_or_else(|| some_hook(rng));
    }
}
