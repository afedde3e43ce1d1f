//! Choosing the items that an exploit gives.

use super::question::toggle;
use super::skills::ask_of;
use super::{Asked, ExploitPlace, Offer};
use crate::basics::{Choice, Decimal, counted};
use crate::woin::character::{Character, GivenItem, Quality};
use crate::woin::pack::{Content, ExploitChoice, Item, Topic};

/// Those that it names or stands for. Where the setting has none, as with a modern character's cybernetics, any will do.
fn items_among<'a>(ask: &ExploitChoice, character: &Character, content: &'a Content) -> Vec<&'a Item> {
    let meant = |choice: &String| match choice.strip_prefix('[') {
        Some(words) => content.items().filter(|it| it.is_among(words.trim_end_matches(']'))).collect(),
        None => Vec::from_iter(content.item(choice)),
    };
    let mut all: Vec<&Item> = ask.among.iter().flat_map(meant).collect();
    all.retain(|it| ask.worth.is_none_or(|most| it.cost <= most));
    if all.iter().any(|it| it.era.exists_in(character.setting())) {
        all.retain(|it| it.era.exists_in(character.setting()));
    }
    all
}

pub(super) fn ask_given_items(character: &Character, content: &Content, place: ExploitPlace) -> Option<Asked> {
    let (exploit, ask) = (place.exploit(character)?, ask_of(character, content, place, Topic::Items)?);
    let is_taken = |key: &str| exploit.items.iter().any(|it| it.picked && it.item == key);
    let is_usual =
        |item: &Item| content.concepts().any(|it| it.era.suits(character.setting()) && it.has_item(&item.key));
    let items = items_among(ask, character, content);
    let folds = items.len() > 8 && items.iter().any(|it| is_usual(it));
    let offer = |item: &&Item| Offer {
        key: item.key.clone(),
        name: item.title().into(),
        gist: item.in_words(),
        remark: if ask.paid_for { character.sum_in_words(item.cost) } else { "Free".into() },
        group: if folds && !is_usual(item) { "Others" } else { "" }.into(),
        chosen: is_taken(&item.key),
        ..Offer::default()
    };
    let quality =
        if ask.quality == Quality::Standard { String::new() } else { format!(", {} quality", ask.quality.key()) };
    let title = format!("{}: {}{quality}", exploit.title(), counted(ask.count.get(), "item", "items"));
    Some(Asked { title, wanted: ask.count.get() as usize, offers: items.iter().map(offer).collect(), takes_own: false })
}

pub(super) fn take_given_item(
    character: &mut Character,
    content: &Content,
    place: ExploitPlace,
    key: &str,
) -> Option<()> {
    let ask = ask_of(character, content, place, Topic::Items)?;
    let price = if ask.paid_for { content.item(key)?.cost } else { Decimal::default() };
    let given = GivenItem { id: 0, item: key.into(), quality: ask.quality, price, picked: true };
    let items = &mut place.exploit_mut(character)?.items;
    let mut picked: Vec<GivenItem> = items.extract_if(.., |it| it.picked).collect();
    toggle(&mut picked, ask.count.get() as usize, |it| it.item == key, given);
    items.extend(picked);
    Some(())
}
