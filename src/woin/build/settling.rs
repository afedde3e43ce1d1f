//! What follows from the choices: rolls that are due, and figures that depend on an earlier choice.

use litemap::LiteMap;
use rand::Rng;

use super::Question;
use super::exploits::drop_exploit;
use super::ledger::line_that_bought;
use super::starting_money::settle_purse;
use super::steps::{heritage_listing, listing};
use crate::basics::{Choice, Refusal, same_name};
use crate::dice::{Pool, Roll, Typed};
use crate::woin::character::{AgeBand, Change, Character, Era, Feature, Power, SkillGain, Slot, StepKind};
use crate::woin::pack::Content;

pub(super) fn roll_what_is_due(character: &mut Character, content: &Content, rng: &mut dyn Rng) {
    for at in 0..character.life_path.len() {
        if takes_years(character, content, at)
            && character.life_path[at].years_rolled.is_none()
            && character.life_path[at].years.get() == 0
        {
            // A pack's bad dice are reported on its own page, and the years can be typed.
            let _ = roll_years(character, content, at, rng);
        }
    }
    for perk in character.all_exploits_mut().flat_map(|it| &mut it.perks).filter(|it| it.change == Change::Rolled) {
        let total = Roll::of(&Pool::d6(perk.amount.get(), 0).unwrap_or_default(), rng).total;
        (perk.change, perk.amount) = (Change::Add, (total * if perk.on == Feature::Money { 100 } else { 1 }).into());
    }
}

/// A heritage takes none, and nor does a grade that XP has paid for.
pub(crate) fn takes_years(character: &Character, content: &Content, at: usize) -> bool {
    let is_paid = line_that_bought(character, at).is_some_and(|line| character.xp[line].amount.get() != 0);
    !is_paid && listing(character, content, at).is_some_and(|listed| listed.kind != StepKind::Heritage)
}

/// Rolls the years of the step at this position, or rolls them again.
pub fn roll_years(character: &mut Character, content: &Content, at: usize, rng: &mut dyn Rng) -> Result<(), Refusal> {
    let pool = listing(character, content, at).ok_or("Choose the step first.")?.years_pool()?;
    set_years_rolled(character, content, at, Roll::of(&pool, rng).total);
    Ok(())
}

/// Takes what real dice showed, if they can show it. A step that rolls none takes any number.
pub fn type_years_rolled(character: &mut Character, content: &Content, at: usize, total: i32) -> Result<(), Refusal> {
    if let Some(step) = listing(character, content, at).filter(|step| step.rolls_its_years()) {
        Roll::typed(Typed::total(total), &step.years_pool()?)?;
    }
    set_years_rolled(character, content, at, total);
    Ok(())
}

/// The heritage multiplies it.
pub fn set_years_rolled(character: &mut Character, content: &Content, at: usize, rolled: i32) {
    character.life_path.get_mut(at).into_iter().for_each(|step| step.years_rolled = Some(rolled.into()));
    stretch_years(character, content, at);
    settle(character, content);
}

/// Types the age in years, from which a draft's band follows.
pub(crate) fn set_age_in_years(character: &mut Character, content: &Content, years: i32) {
    character.set_years(years);
    settle(character, content);
}

fn stretch_years(character: &mut Character, content: &Content, at: usize) {
    let heritage = heritage_listing(character, content);
    if let Some((rolled, step)) =
        character.life_path.get_mut(at).and_then(|step| Some((step.years_rolled?.get(), step)))
    {
        step.years = heritage.map_or(rolled, |it| it.stretch(rolled)).into();
    }
}

/// Brings up to date whatever an earlier choice decides. On a finished sheet that is little: it is the player's.
pub fn settle(character: &mut Character, content: &Content) {
    settle_ranks(character);
    if character.draft.is_none() {
        return;
    }
    (0..character.life_path.len()).for_each(|at| stretch_years(character, content, at));
    settle_power(character, content);
    settle_band(character, content);
    let chosen_trait = character.exploits.iter().find(|it| it.slot == Some(Slot::Trait));
    character.personal_trait = chosen_trait.map(|it| it.name.to_lowercase()).unwrap_or_default();
    let unarmed = character.known_skills().into_iter().filter(|it| content.is_in(&it.name, "unarmed fighting"));
    character.unarmed_skill = unarmed.max_by_key(|it| it.ranks).map(|it| it.name).unwrap_or_default();
    settle_purse(character);
}

/// "Rises to rank 3" gives whatever is still lacking at that point of the life path.
fn settle_ranks(character: &mut Character) {
    if character.all_exploits().flat_map(|it| &it.skills).all(|gain| gain.up_to.is_none()) {
        return;
    }
    let mut so_far: LiteMap<String, i32> = LiteMap::new();
    character.skills.iter().for_each(|it| _ = so_far.insert(it.name.trim().to_lowercase(), it.ranks.get().max(0)));
    let is_draft = character.draft.is_some();
    let bought: Vec<String> = character.xp.iter().map(|line| line.skill.clone()).collect();
    let mut count = |gain: &mut SkillGain| {
        let ranks = so_far.entry(gain.name.trim().to_lowercase()).or_default();
        if let Some(rank) = gain.up_to {
            let bought = bought.iter().filter(|name| same_name(name, &gain.name)).count() as i32;
            gain.ranks = (rank.get() - *ranks - bought).into();
        }
        // On a finished sheet it is worked out once, or ranks that are added later would eat it away.
        gain.up_to = gain.up_to.filter(|_| is_draft);
        *ranks += gain.ranks.get();
    };
    for step in character.life_path.iter_mut().filter(|step| !step.counted) {
        step.skills.iter_mut().chain(step.exploits.iter_mut().flat_map(|it| &mut it.skills)).for_each(&mut count);
    }
    let bought = character.xp.iter_mut().flat_map(|line| &mut line.exploits);
    character.exploits.iter_mut().chain(bought).flat_map(|it| &mut it.skills).for_each(count);
}

fn settle_power(character: &mut Character, content: &Content) {
    let mut raised = character.life_path.iter().filter_map(|step| {
        content.source_of(step).and_then(|it| it.power()).or(step.swap.and_then(|swap| swap.to.power()))
    });
    character.power = raised.next().unwrap_or(match character.setting() {
        Era::Modern => Power::Chi,
        Era::Future => Power::Psi,
        Era::Fantasy | Era::Any => Power::Mag,
    });
}

fn is_ageless(character: &Character) -> bool {
    !Feature::Ageless.perks_in_force(character).is_empty()
}

/// Whether the player has to say if they are young or old.
pub(super) fn chooses_band(character: &Character, content: &Content) -> bool {
    !is_ageless(character) && heritage_listing(character, content).is_none_or(|it| !it.knows_its_bands())
}

/// The band that their years have carried them into, where the heritage's are known and it is not theirs yet.
pub(crate) fn band_reached(character: &Character, content: &Content) -> Option<AgeBand> {
    let heritage = heritage_listing(character, content).filter(|it| it.knows_its_bands())?;
    let years = Some(character.explain_years().value()).filter(|&years| years > 0)?;
    Some(heritage.band_at(years)).filter(|&band| character.age_band.is_some_and(|now| now != band))
}

fn settle_band(character: &mut Character, content: &Content) {
    let is_said = chooses_band(character, content) && character.draft.as_ref().is_some_and(|it| it.band_is_said);
    let is_grown = character.life_path.iter().all(|step| !step.name.is_empty()) && !is_ageless(character);
    let heritage = heritage_listing(character, content).filter(|_| is_grown);
    let band = heritage.map(|it| it.band_at(character.explain_years().value())).unwrap_or_default();
    if !is_said {
        move_to_band(character, band);
    }
}

pub(super) fn set_band(character: &mut Character, band: AgeBand) {
    character.draft.iter_mut().for_each(|draft| draft.band_is_said = true);
    move_to_band(character, band);
}

/// An age exploit lasts only as long as its band.
pub(crate) fn grow_into(character: &mut Character, band: AgeBand) {
    Question::Slot(Slot::Age).answers(character).into_iter().rev().for_each(|place| drop_exploit(character, place));
    move_to_band(character, band);
}

fn move_to_band(character: &mut Character, band: AgeBand) {
    if character.band() != band {
        character.age = if band == AgeBand::Adult { "" } else { band.key() }.into();
    }
    character.age_band = Some(band);
}
