//! Surprise me: the open questions are answered at random, leaning to what suits the character.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::best_buys::best_buys;
use super::choosing::without_answers;
use super::names::{HOOKS, NAMES};
use super::pages::{roll_health, set_setting};
use super::preferences::Preferences;
use super::shop::{buy, give_back, money_rolled, roll_money};
use super::{Offer, Page, Question};
use crate::basics::{Choice, Decimal, Refusal};
use crate::woin::character::{ArmorKind, Character, Era, ItemKind, Quality, StepKind};
use crate::woin::pack::{Content, ListedStep};

/// More than any page needs. It only stops a pack whose exploits give each other without end.
const MOST_ANSWERS: usize = 200;

/// Fills in whatever a draft has left, and keeps every choice that has been made.
pub fn surprise(character: &mut Character, content: &Content, rng: &mut dyn Rng) -> Result<(), Refusal> {
    fill_page(character, content, Page::Setting, None, rng)?;
    // Without one, the careers that ask the most would hardly ever be reached.
    let careers: Vec<&ListedStep> =
        content.steps().filter(|it| it.kind == StepKind::Career && it.era.suits(character.setting())).collect();
    let ambition = careers.choose_weighted(rng, |it| 1 + it.needs.len()).ok().copied();
    Page::all(character).into_iter().try_for_each(|page| fill_page(character, content, page, ambition, rng))
}

/// The same for one page. One with nothing left is chosen afresh.
pub fn surprise_on(character: &mut Character, content: &Content, page: Page, rng: &mut dyn Rng) -> Result<(), Refusal> {
    if page.standing(character, content).0 {
        *character = without_page(character, content, page);
    }
    fill_page(character, content, page, None, rng)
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

fn fill_page(
    character: &mut Character,
    content: &Content,
    page: Page,
    ambition: Option<&ListedStep>,
    rng: &mut dyn Rng,
) -> Result<(), Refusal> {
    match page {
        Page::Setting if character.era.is_none() => {
            let chosen =
                character.life_path.iter().filter_map(|step| content.source_of(step)).find(|it| it.era != Era::Any);
            set_setting(character, content, chosen.map_or_else(|| Era::ALL[rng.random_range(0..3)], |it| it.era));
        }
        Page::Gear => go_shopping(character, content, rng)?,
        Page::Name => fill_in_name(character, rng)?,
        _ => answer_at_random(character, content, page, ambition, rng)?,
    }
    Ok(())
}

/// Each answer can raise more questions, so they are listed again after each.
fn answer_at_random(
    character: &mut Character,
    content: &Content,
    page: Page,
    ambition: Option<&ListedStep>,
    rng: &mut dyn Rng,
) -> Result<(), Refusal> {
    let mut answered = 0;
    for _ in 0..MOST_ANSWERS {
        let Some(&question) = page.questions(character, content).get(answered) else { break };
        let (asked, taste) = (question.ask(character, content), Preferences::new(character, content, ambition));
        let is_in_keeping = |it: &Offer| !matches!(question, Question::Step(_)) || it.group.is_empty();
        let open =
            asked.offers.iter().filter(|it| asked.is_open() && !it.chosen && it.closed.is_empty() && is_in_keeping(it));
        let weighed: Vec<(&Offer, i64)> = open.map(|offer| (offer, taste.liking(question, offer))).collect();
        let picked = weighed.choose_weighted(rng, |&(_, weight)| weight).ok();
        answered += usize::from(picked.is_none() || asked.chosen().count() + 1 == asked.wanted);
        if let Some((offer, _)) = picked {
            question.choose_as(character, content, &offer.key, false, rng)?;
        }
    }
    Ok(())
}

fn go_shopping(character: &mut Character, content: &Content, rng: &mut dyn Rng) -> Result<(), Refusal> {
    if money_rolled(character).is_none() {
        roll_money(character, rng)?;
    }
    let wanted = [
        (ItemKind::Weapon, character.weapons.is_empty(), 60),
        (ItemKind::Armor, character.armor.kind == ArmorKind::None, 100),
    ];
    for (kind, _, percent) in wanted.into_iter().filter(|&(_, is_wanted, _)| is_wanted) {
        let budget =
            Decimal::new(character.money.hundredths() as f64 * f64::from(percent) / 10_000.0).unwrap_or_default();
        let mut best = best_buys(character, content, kind, budget);
        let first = best.first().copied();
        best.retain(|it| first.is_some_and(|first| it.skill == first.skill && it.damage_dice == first.damage_dice));
        best.truncate(3);
        if let Some(item) = best.choose(rng) {
            buy(character, content, &item.key, Quality::Standard)?;
        }
    }
    Ok(())
}

fn fill_in_name(character: &mut Character, rng: &mut dyn Rng) -> Result<(), Refusal> {
    if character.name.trim().is_empty() {
        character.name = some_name(character, rng);
    }
    if character.hook.trim().is_empty() {
        character.hook = some_hook(rng);
    }
    if character.health.is_none() { roll_health(character, rng) } else { Ok(()) }
}

pub(crate) fn some_name(character: &Character, rng: &mut dyn Rng) -> String {
    let lists = NAMES.get(character.setting().index()).unwrap_or(&NAMES[1]);
    lists.map(|names| names.choose(rng).copied().unwrap_or_default()).join(" ")
}

pub(crate) fn some_hook(rng: &mut dyn Rng) -> String {
    HOOKS.choose(rng).copied().unwrap_or_default().into()
}
