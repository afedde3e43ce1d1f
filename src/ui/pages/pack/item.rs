//! The form for a weapon, armor or gear.

use super::parts::words_field;
use crate::ui::prelude::*;
use crate::ui::woin::{action_list, damage_type_suggestions, perks::perk_list};
use crate::woin::pack::{Item, ItemKind};

pub fn form(item: Place<Item>) -> Vec<View> {
    let of_kind = move |kind: &ItemKind| {
        fields(match kind {
            ItemKind::Weapon => views![
                text_field("Skill", at!(item.skill)).placeholder("swords"),
                choice_field("Reach", at!(item.reach)),
                choice_field("Size", at!(item.size)),
                int_field("Damage d6", at!(item.damage_dice)),
                int_field("Flat damage", at!(item.damage_bonus)),
                text_field("Damage type", at!(item.damage_type)).suggest("damage-types"),
                int_field("Range", at!(item.range)),
                words_field("Traits", at!(item.traits)).placeholder("sidearm, auto"),
            ],
            ItemKind::Armor => views![
                choice_field("Armor", at!(item.armor)),
                int_field("SOAK", at!(item.soak)),
                text_field("Ineffective against", at!(item.ineffective)).suggest("damage-types"),
            ],
            ItemKind::Shield => views![choice_field("Shield", at!(item.shield))],
            ItemKind::Worn | ItemKind::Implant | ItemKind::Mount => views![text_field("Category", at!(item.category))],
            ItemKind::Customization => views![text_field("Fits", at!(item.fits)).placeholder("weapon, ranged")],
            ItemKind::Gear => {
                views![text_field("Category", at!(item.category)), int_field("Stored MP", at!(item.stored_mp))]
            }
        })
    };
    let set_kind = |item: &mut Item, key: String| item.set_kind(ItemKind::named(&key).unwrap_or(item.kind));
    let families: [&[ItemKind]; 2] = [
        &[ItemKind::Armor, ItemKind::Shield, ItemKind::Worn],
        &[ItemKind::Gear, ItemKind::Implant, ItemKind::Mount, ItemKind::Customization],
    ];
    let kind = families.into_iter().find(|it| it.contains(&item.peek().kind)).map_or_else(nothing, |family| {
        let kinds = Live::new(move || family.iter().map(|it| (it.key().into(), it.label().into())).collect());
        select("Kind", item.via(|it| it.kind.key().into(), set_kind), kinds)
    });
    views![
        fields(views![text_field("Name", at!(item.name)), kind, choice_field("Setting", at!(item.era))]),
        fields(views![
            decimal_field("Price", at!(item.cost)),
            decimal_field("Weight, lb", at!(item.weight)),
            text_field("Gist", at!(item.gist))
        ]),
        switch(move || item.get().kind, of_kind),
        when(
            move || !matches!(item.get().kind, ItemKind::Armor | ItemKind::Shield),
            move || group(views![subheading("Actions"), fields(views![action_list(at!(item.actions))])])
        ),
        subheading("Effects"),
        perk_list(at!(item.perks)),
        damage_type_suggestions(),
    ]
}
