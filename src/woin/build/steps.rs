//! Choosing a heritage, an origin or a career, with its increases.

use std::borrow::Cow;

use super::carrying_over::carry_picks_over;
use super::exploits::{insert_exploit, take_exploit};
use super::question::toggle;
use super::{Asked, ExploitList, Offer, Question};
use crate::basics::{Choice, same_name};
use crate::woin::character::{AgeBand, Attribute, Character, Era, Feature, NamedAttribute, Size, Step, StepKind, Swap};
use crate::woin::pack::{Content, ListedStep, PrerequisiteKind};

/// The entry that a step was copied from, or for a typed one a stand-in. `None` until it has been chosen.
pub(crate) fn listing<'a>(character: &Character, content: &'a Content, at: usize) -> Option<Cow<'a, ListedStep>> {
    let step = character.life_path.get(at)?;
    if let Some(listed) = content.source_of(step) {
        return Some(Cow::Borrowed(listed));
    }
    let mut own = ListedStep::own(step.kind, &step.name);
    // Increases that were typed, or came from a pack that has gone, are not asked for again.
    if step.increases.keys().any(|attribute| !step.placed.contains_key(attribute)) {
        own.free_increases.clear();
    }
    (!step.name.trim().is_empty()).then_some(Cow::Owned(own))
}

pub(super) fn heritage_listing<'a>(character: &Character, content: &'a Content) -> Option<&'a ListedStep> {
    let is_named = |it: &&ListedStep| it.kind == StepKind::Heritage && same_name(&it.name, character.shown_heritage());
    let step = character.life_path.iter().find(|step| step.kind == StepKind::Heritage);
    step.and_then(|step| content.source_of(step)).or_else(|| content.steps().find(is_named))
}

/// The character as they were after this many steps.
pub(super) fn after_steps(character: &Character, steps: usize) -> Character {
    let mut then = character.clone();
    then.life_path.truncate(steps);
    if character.draft.is_some() {
        then.exploits.clear();
    }
    then
}

/// Why this character cannot go on to that step. Blank if they can.
fn bar_to(character: &Character, content: &Content, listed: &ListedStep) -> String {
    let lacked = content.needs_in_words(&listed.needs, Some(character));
    let mut powers = character.life_path.iter().filter_map(|step| content.source_of(step)?.power());
    let is_committed = powers.next().is_some() || (character.draft.is_none() && character.has_powers());
    match listed.power() {
        _ if !lacked.is_empty() => format!("Needs {lacked}"),
        Some(power) if is_committed && power != character.power => {
            format!("Raises {}, and this character has {}", power.label(), character.power.label())
        }
        _ => String::new(),
    }
}

/// Every step of one kind, as a next one for this character. The open ones come first.
pub(super) fn step_offers(character: &Character, content: &Content, kind: StepKind) -> Vec<Offer> {
    let mut offers: Vec<Offer> =
        content.steps().filter(|it| it.kind == kind).map(|it| step_offer(character, content, it)).collect();
    offers.sort_by_cached_key(|it| (!it.closed.is_empty(), !has_taken(character, content, &it.key), it.name.clone()));
    offers
}

fn has_taken(character: &Character, content: &Content, key: &str) -> bool {
    character.life_path.iter().any(|step| content.is_source_of(key, step))
}

fn step_offer(character: &Character, content: &Content, listed: &ListedStep) -> Offer {
    let unchecked =
        listed.needs.iter().filter(|need| need.kind == PrerequisiteKind::Other).map(|it| format!("If {}", it.name));
    let mut remarks: Vec<String> = Vec::new();
    remarks.extend(has_taken(character, content, &listed.key).then(|| "Take it again".into()));
    remarks.extend((listed.era != character.setting() && listed.era != Era::Any).then(|| listed.era.label().into()));
    remarks.extend([content.own_pack_of(&listed.key).into()].into_iter().chain(unchecked));
    remarks.retain(|remark| !remark.is_empty());

    Offer {
        key: listed.key.clone(),
        name: listed.title().into(),
        gist: if listed.skills == ["any"] { "any skills".into() } else { listed.skills.join(", ") },
        remark: remarks.join(" · "),
        group: if listed.era.suits(character.setting()) { "" } else { "Other settings" }.into(),

        closed: bar_to(character, content, listed),
        chosen: false,
    }
}

/// With `every` step on offer, or only enough to tell how its own answer stands.
pub(super) fn ask_step_among(character: &Character, content: &Content, at: usize, every: bool) -> Option<Asked> {
    let (step, then) = (character.life_path.get(at)?, after_steps(character, at));
    let one = || {
        content
            .source_of(step)
            .or(content.steps().next().filter(|_| step.name.is_empty()))
            .map(|it| step_offer(&then, content, it))
    };
    let mut offers = if every { step_offers(&then, content, step.kind) } else { one().into_iter().collect() };
    let source = content.source_of(step);
    match offers.iter_mut().find(|offer| source.is_some_and(|it| it.key == offer.key)) {
        Some(offer) if step.overruled => (offer.chosen, offer.closed) = (true, String::new()),
        Some(offer) => offer.chosen = true,
        None if step.name.trim().is_empty() => {}
        None => offers.insert(0, Offer { chosen: true, ..Offer::named(&step.name) }),
    }
    Some(Asked { title: step.kind.label().into(), wanted: 1, offers, takes_own: true })
}

/// The step at this position, if the rules no longer allow it there.
pub(crate) fn step_flag(character: &Character, content: &Content, at: usize) -> Option<Offer> {
    ask_step_among(character, content, at, false)?.chosen().find(|offer| !offer.closed.is_empty()).cloned()
}

pub(super) fn clear_step(character: &mut Character, at: usize) -> Option<()> {
    let step = character.life_path.get_mut(at)?;
    let Step { id, kind, counted, receipt, .. } = *step;
    *step = Step { id, kind, counted, receipt, ..Step::default() };
    Some(())
}

pub(super) fn take_step(
    character: &mut Character,
    content: &Content,
    at: usize,
    key: &str,
    overruled: bool,
) -> Option<()> {
    let old = character.life_path.get(at)?.clone();
    if content.is_source_of(key, &old) || (old.name == key && content.step(key).is_none()) {
        character.life_path[at].overruled |= overruled;
        return Some(());
    }
    clear_step(character, at)?;
    let step = &mut character.life_path[at];
    (step.name, step.overruled) = (content.name_of(key).into(), overruled);
    step.source = content.step(key).map(|listed| listed.key.clone()).unwrap_or_default();
    step.called = content.step(key).map(|listed| listed.called.clone()).unwrap_or_default();

    let listed = listing(character, content, at)?;
    copy_increases(character, content, at)?;
    match &listed.exploits[..] {
        all if old.kind == StepKind::Heritage => {
            character.life_path[at].size = Some(listed.sizes.first().copied().unwrap_or_default());
            all.iter().for_each(|key| _ = insert_exploit(character, content, ExploitList::Step(at), usize::MAX, key));
        }
        [only] if old.kind == StepKind::Origin => {
            _ = take_exploit(character, content, Question::StepExploit(at), only, false)
        }
        _ => {}
    }
    carry_picks_over(character, content, at, &old)
}

/// Works a step's increases out from its entry, the player's placings and any swap.
pub(super) fn copy_increases(character: &mut Character, content: &Content, at: usize) -> Option<()> {
    let (listed, step) = (listing(character, content, at)?, &character.life_path[at]);
    let fixed = listed.increases.iter().map(|(it, by)| (it.attribute(), by.get()));
    let placed = step.placed.iter().map(|(&it, by)| (it, by.get()));
    let swapped = step.swap.into_iter().flat_map(|swap| [(swap.from, -1), (swap.to.attribute(), 1)]);
    let mut increases: Vec<(Attribute, i32)> = fixed.chain(placed).chain(swapped).collect();
    increases.retain(|&(attribute, _)| step.receipt.is_none() || !is_too_old_to_raise(character, attribute));

    let power = listed.power().or(step.swap.and_then(|swap| swap.to.power()));
    character.power = power.filter(|_| !character.has_powers()).unwrap_or(character.power);
    let step = &mut character.life_path[at];
    step.increases.clear();
    increases.into_iter().for_each(|(attribute, by)| step.set_increase(attribute, step.increase(attribute) + by));
    Some(())
}

pub(super) fn is_too_old_to_raise(character: &Character, attribute: Attribute) -> bool {
    attribute.is_physical()
        && character.band() == AgeBand::Old
        && !Feature::GrowsWhenOld.has_perk_about(character, attribute.key())
}

pub(super) fn ask_size(character: &Character, content: &Content, at: usize) -> Option<Asked> {
    let offer =
        |&size: &Size| Offer { chosen: character.life_path[at].size == Some(size), ..Offer::named(size.label()) };
    let offers = listing(character, content, at)?.sizes.iter().map(offer).collect();
    Some(Asked { title: "Size".into(), wanted: 1, offers, takes_own: false })
}

pub(super) fn ask_increases(character: &Character, content: &Content, at: usize, amount: i32) -> Option<Asked> {
    let wanted = listing(character, content, at)?.free_increases.iter().filter(|it| it.get() == amount).count();
    let offer = |&attribute: &Attribute| {
        let placed = character.life_path[at].placed.get(&attribute).map(|it| it.get());
        let closed = placed.filter(|&it| it != amount).map(|it| format!("Has the +{it}")).unwrap_or_default();
        let name = character.attribute_label(attribute).into();
        Offer { name, closed, chosen: placed == Some(amount), ..Offer::named(attribute.key()) }
    };
    let title = format!("+{amount} to {}", if wanted == 1 { "an attribute" } else { "different attributes" });
    Some(Asked { title, wanted, offers: Attribute::ALL.iter().map(offer).collect(), takes_own: false })
}

pub(super) fn place_increase(
    character: &mut Character,
    content: &Content,
    at: usize,
    amount: i32,
    key: &str,
) -> Option<()> {
    let (attribute, wanted) = (Attribute::named(key)?, ask_increases(character, content, at, amount)?.wanted);
    let placed = &mut character.life_path[at].placed;
    let mut taken: Vec<Attribute> = placed.iter().filter(|(_, it)| it.get() == amount).map(|(&it, _)| it).collect();
    toggle(&mut taken, wanted, |&it| it == attribute, attribute);
    placed.retain(|_, it| it.get() != amount);
    taken.into_iter().for_each(|it| _ = placed.insert(it, amount.into()));
    copy_increases(character, content, at)
}

/// The career's own, and those that an exploit allows where they raise nothing twice.
pub(super) fn swaps_for(character: &Character, listed: &ListedStep) -> Vec<Swap> {
    let raises = |to: &NamedAttribute| listed.increases.keys().any(|it| it.attribute() == to.attribute());
    let perks = Feature::Swap.perks_in_force(character);
    let targets = perks.iter().filter_map(|(_, perk)| NamedAttribute::named(&perk.of));
    let targets = targets.filter(|to| listed.kind != StepKind::Heritage && !raises(to));
    let allowed = targets.flat_map(|to| listed.increases.keys().map(move |from| Swap { from: from.attribute(), to }));
    let own =
        listed.swap.filter(|swap| !character.has_powers() || swap.to.power().is_none_or(|it| it == character.power));
    own.into_iter().chain(allowed).collect()
}

fn swap_key(swap: Swap) -> String {
    format!("{}-{}", swap.from.key(), swap.to.key())
}

pub(super) fn ask_swap(character: &Character, content: &Content, at: usize) -> Option<Asked> {
    let (allowed, taken) = (swaps_for(character, &*listing(character, content, at)?), character.life_path[at].swap);
    let offer = |swap: Swap| Offer {
        group: "Swap an increase".into(),
        closed: if allowed.contains(&swap) { "" } else { "The heritage does not allow it" }.into(),
        chosen: taken == Some(swap),
        name: format!("{} for {}", swap.to.label(), character.attribute_label(swap.from)),
        ..Offer::named(&swap_key(swap))
    };
    let offers = allowed.iter().copied().chain(taken.filter(|it| !allowed.contains(it))).map(offer).collect();
    Some(Asked { offers, ..Asked::default() })
}

pub(super) fn take_swap(character: &mut Character, content: &Content, at: usize, key: &str) -> Option<()> {
    let (allowed, taken) = (swaps_for(character, &*listing(character, content, at)?), character.life_path[at].swap);
    let swap = allowed.into_iter().find(|&swap| swap_key(swap) == key);
    character.life_path[at].swap = swap.filter(|_| swap != taken);
    copy_increases(character, content, at)
}
