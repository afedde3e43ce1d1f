use leptos::prelude::{IntoView, Show, component};

use crate::ui::components::*;
use crate::ui::prelude::*;
use crate::woin::{ArmorKind, Attribute, Character, Gear, ShieldKind, Weapon};

#[component]
pub fn Protection(character: Place<Character>) -> impl IntoView {
    let (armor, shield) = (at!(character.armor), at!(character.shield));
    view! {
        <Card title="Protection">
            <div class="fields">
                <ChoiceField label="Armor" place=at!(armor.kind) />
                <Show when=move || armor.get().kind != ArmorKind::None>
                    <TextField label="Kind of armor" place=at!(armor.name) />
                    <IntField label="SOAK" place=at!(armor.soak) />
                    <ChoiceField label="Quality of armor" place=at!(armor.quality) />
                    <DecimalField label="Weight of armor, lb" place=at!(armor.weight) caption="Weight, lb" />
                </Show>
            </div>
            <div class="fields">
                <ChoiceField label="Shield" place=at!(shield.kind) />
                <Show when=move || shield.get().kind != ShieldKind::None>
                    <TextField label="Kind of shield" place=at!(shield.name) />
                    <ChoiceField label="Quality of shield" place=at!(shield.quality) />
                    <DecimalField label="Weight of shield, lb" place=at!(shield.weight) caption="Weight, lb" />
                </Show>
            </div>
        </Card>
    }
}

#[component]
pub fn Weapons(character: Place<Character>) -> impl IntoView {
    let list = row_list(at!(character.weapons), "weapon", Weapon::new, move |weapon, id| {
        let attribute = weapon
            .via(|it| it.attribute.map_or("", Choice::key).to_owned(), |it, key| it.attribute = Attribute::named(&key));
        let attributes = weapon.map(|weapon| {
            let allowed = Attribute::ALL
                .iter()
                .filter(|it| weapon.reach.attributes().contains(it) || weapon.attribute == Some(**it));
            [(String::new(), "The better".to_owned())]
                .into_iter()
                .chain(allowed.map(|it| (it.key().into(), it.label().into())))
                .collect()
        });
        let result = character.map(move |it| {
            it.attack(Some(id))
                .map(|it| format!("Attacks with {} for {} damage.", it.pool.show(), it.damage()))
                .unwrap_or_default()
        });

        vec![
            view! {
                <TextField label="Weapon name" place=at!(weapon.name) />
                <ChoiceField label="Reach" place=at!(weapon.reach) />
                <TextField label="Weapon skill" place=at!(weapon.skill) suggest="skill-names" />
                <IntField label="Damage d6" place=at!(weapon.damage_dice) />
                <IntField label="Flat damage" place=at!(weapon.damage_bonus) />
                <p class="hint remark">{move || result.cloned()}</p>
                <Disclosure summary="Quality, range, weight and overrides">
                    <div class="fields">
                        {select("Attribute", attribute, attributes)}
                        <ChoiceField label="Quality" place=at!(weapon.quality) />
                        <TextField label="Damage type" place=at!(weapon.damage_type) />
                        <IntField label="Range" place=at!(weapon.range) />
                        <DecimalField label="Weight, lb" place=at!(weapon.weight) />
                        {View::from(optional_int_field("Fixed pool", at!(weapon.pool_override)).placeholder("no"))}
                        <Checkbox label="Damage exactly as typed" place=at!(weapon.fixed_damage) />
                        <Checkbox label="Equipped" place=inverse(at!(weapon.stowed)) />
                    </div>
                </Disclosure>
            }
            .erase(),
        ]
    });
    view! { <Card title="Weapons">{list}</Card> }
}

#[component]
pub fn GearAndMoney(character: Place<Character>) -> impl IntoView {
    let list = row_list(
        at!(character.gear),
        "item",
        || Gear::named(""),
        |item, _| {
            vec![
                view! {
                    <TextField label="Item" place=at!(item.name) />
                    <IntField label="Quantity" place=at!(item.quantity) />
                    <DecimalField label="Each, lb" place=at!(item.weight) />
                    <ChoiceField label="Quality" place=at!(item.quality) />
                    <Checkbox label="Carried" place=inverse(at!(item.left_behind)) />
                }
                .erase(),
            ]
        },
    );
    let load = character.map(Character::load);
    view! {
        <Card title="Gear and money">
            {list}
            <p class="hint">{move || format!("Carrying {} lb in all.", load.get())}</p>
            {problem(move || character.get().load_warning())}
            <div class="fields">
                <DecimalField label="Money" place=at!(character.money) class="medium" />
                <TextField label="Currency" place=at!(character.currency) placeholder="credits" />
            </div>
        </Card>
    }
}
