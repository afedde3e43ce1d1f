use super::pickers::picker_button;
use crate::ui::choosing::Picker;
use crate::ui::prelude::*;
use crate::ui::woin::{Actor, action_list, defense_field, perks::copied_perks, protections};
use crate::woin::{ArmorKind, Attack, Attribute, Character, Gear, Kept, MATERIALS, ShieldKind, Weapon};

pub fn armor_and_shield(actor: Actor) -> View {
    let character = *actor.character;
    let (armor, shield) = (at!(character.armor), at!(character.shield));
    let armor_fields = move || {
        group(views![
            text_field("Kind of armor", at!(armor.name)),
            int_field("SOAK", at!(armor.soak)),
            text_field("Ineffective against", at!(armor.ineffective)).suggest("damage-types"),
            choice_field("Quality of armor", at!(armor.quality)),
            decimal_field("Weight of armor, lb", at!(armor.weight)).caption("Weight, lb"),
            copied_perks(at!(armor.perks)),
            when(move || !armor.get().actions.is_empty(), move || action_list(at!(armor.actions))),
        ])
    };
    let shield_fields = move || {
        group(views![
            text_field("Kind of shield", at!(shield.name)),
            choice_field("Quality of shield", at!(shield.quality)),
            decimal_field("Weight of shield, lb", at!(shield.weight)).caption("Weight, lb"),
            copied_perks(at!(shield.perks)),
            when(move || !shield.get().actions.is_empty(), move || action_list(at!(shield.actions))),
        ])
    };
    card(
        "Protection",
        views![
            fields(views![
                choice_field("Armor", at!(armor.kind)),
                when(move || armor.get().kind != ArmorKind::None, armor_fields)
            ]),
            fields(views![
                choice_field("Shield", at!(shield.kind)),
                when(move || shield.get().kind != ShieldKind::None, shield_fields)
            ]),
            protections(character),
        ],
    )
}

fn wield(weapon: &mut Weapon, is_wielded: bool) {
    weapon.kept = if is_wielded { Kept::Ready } else { Kept::Carried };
}

pub fn weapons(actor: Actor) -> View {
    let character = *actor.character;
    card(
        "Weapons",
        views![
            row_list(at!(character.weapons), "weapon", Weapon::new, move |weapon, id| {
                let attribute = weapon.via(
                    |it| it.attribute.map_or("", Choice::key).to_owned(),
                    |it, key| it.attribute = Attribute::named(&key),
                );
                let attributes = weapon.map(|weapon| {
                    let allowed = Attribute::ALL.iter().filter(|it| weapon.may_use(**it));
                    [(String::new(), "The better".to_owned())]
                        .into_iter()
                        .chain(allowed.map(|it| (it.key().into(), it.label().into())))
                        .collect()
                });
                let result =
                    character.map(move |it| Attack::of(it, Some(id)).map(|it| it.in_words()).unwrap_or_default());
                views![
                    text_field("Weapon name", at!(weapon.name)),
                    choice_field("Reach", at!(weapon.reach)),
                    text_field("Weapon skill", at!(weapon.skill)).suggest("skill-names"),
                    int_field("Damage d6", at!(weapon.damage_dice)),
                    int_field("Flat damage", at!(weapon.damage_bonus)),
                    draw(move || paragraph("hint remark", &result.get())),
                    disclosure(
                        "Quality, range, weight and overrides",
                        false,
                        views![fields(views![
                            select("Attribute", attribute, attributes),
                            choice_field("Quality", at!(weapon.quality)),
                            text_field("Damage type", at!(weapon.damage_type)).suggest("damage-types"),
                            text_field("Material", at!(weapon.material)).suggest("materials"),
                            defense_field(at!(weapon.against), "By its reach"),
                            optional_int_field("Ammunition", at!(weapon.ammunition)).placeholder("no"),
                            int_field("Range", at!(weapon.range)),
                            decimal_field("Weight, lb", at!(weapon.weight)),
                            optional_int_field("Fixed pool", at!(weapon.pool_override)).placeholder("no"),
                            checkbox("Damage exactly as typed", at!(weapon.fixed_damage)),
                            checkbox("Deals no damage", at!(weapon.harmless)),
                            checkbox("Equipped", weapon.via(Weapon::is_wielded, wield)),
                            number_field("How many", weapon.via(Weapon::count, Weapon::set_count), 0, 99_999),
                            text_field("Traits", at!(weapon.traits)),
                            copied_perks(at!(weapon.perks)),
                            action_list(at!(weapon.actions)),
                        ])]
                    ),
                ]
            }),
            fields(views![
                text_field("Skill of bare hands", at!(character.unarmed_skill))
                    .placeholder("unarmed combat")
                    .suggest("skill-names"),
                picker_button("Shop", actor.id, Picker::Shop).name("Shop for weapons")
            ]),
            suggestions("materials", MATERIALS.iter().map(|&name| (name.into(), String::new())).collect()),
        ],
    )
}

pub fn gear(actor: Actor) -> View {
    let character = *actor.character;
    let list = row_list(
        at!(character.gear),
        "item",
        || Gear::named(""),
        move |item, _| {
            views![
                text_field("Item", at!(item.name)),
                int_field("Quantity", at!(item.quantity)),
                decimal_field("Each, lb", at!(item.weight)),
                choice_field("Quality", at!(item.quality)),
                optional_int_field("Charges", at!(item.charges)).placeholder("no"),
                when(move || character.get().is_a_caster(), move || int_field("Stored MP", at!(item.stored_mp)).into()),
                checkbox("Carried", item.via(|it| it.kept != Kept::Stowed, Gear::set_carried)),
                copied_perks(at!(item.perks)),
                action_list(at!(item.actions)),
            ]
        },
    );
    let load = character.map(Character::load);
    card(
        "Gear and money",
        views![
            list,
            draw(move || hint(&format!("Carrying {} lb in all.", load.get()))),
            problem(move || character.get().load_warning()),
            fields(views![
                decimal_field("Money", at!(character.money)).class("medium"),
                text_field("Currency", at!(character.currency)).placeholder("credits"),
                picker_button("Shop", actor.id, Picker::Shop)
            ]),
        ],
    )
}
