use leptos::prelude::{CollectView, IntoView, Show, component};

use super::Who;
use super::adjustments::{all_adjustments, effects};
use super::equipment::{GearAndMoney, Protection, Weapons};
use super::explain::health_choices;
use super::house_rules::house_rule_fields;
use super::life_path::{life_path, xp_ledger};
use crate::ui::components::*;
use crate::ui::prelude::*;
use crate::ui::sheet::{explained, portrait_controls};
use crate::woin::{
    Attribute, Character, Exploit, KnownSkill, SUGGESTED_SKILLS, Skill, Stat, dice, skill_level, stats_fed_by,
};

pub fn edit(who: Who) -> View {
    let character = who.character;
    view! {
        <div class="stack">
            <Identity who />
            <Attributes character />
            <Card title="Skills"><Skills character /></Card>
            <Card title="Health">{health_choices(character)}</Card>
            <Protection character />
            <Weapons character />
            <GearAndMoney character />
            <Card title="Exploits"><Exploits list=at!(character.exploits) /></Card>
            {life_path(character)}
            {xp_ledger(character)}
            <div class="card"><TextArea label="Notes" place=at!(character.notes) /></div>
            <div class="card">
                <Disclosure summary="Adjustments">
                    <p class="hint">"Named changes to any stat or check."</p>
                    {all_adjustments(character)}
                </Disclosure>
                <Disclosure summary="House rules">{house_rule_fields(at!(character.house_rules))}</Disclosure>
            </div>
            {skill_suggestions()}
        </div>
    }
    .erase()
}

#[component]
pub fn Exploits(list: Place<Vec<Exploit>>) -> impl IntoView {
    row_list(list, "exploit", Exploit::default, |exploit, _| {
        vec![
            view! {
                <TextField label="Exploit name" place=at!(exploit.name) />
                <IntField label="Uses a day" place=at!(exploit.uses_a_day) />
                <TextArea label="What it does" place=at!(exploit.text) class="wide short" />
                {effects(at!(exploit.adjustments), 1)}
            }
            .erase(),
        ]
    })
    .into_render()
}

#[component]
fn Identity(who: Who) -> impl IntoView {
    let character = who.character;
    let grade = character.via(|it| it.explain_grade().value(), Character::set_grade);
    let years = character.via(|it| it.explain_years().value(), Character::set_years);
    let ages = ["young", "old"].map(|word| (word.to_owned(), String::new()));
    view! {
        <Card title="Identity">
            <div class="fields">
                <TextField label="Name" place=at!(character.name) />
                <TextField label="Player" place=at!(character.player) />
            </div>
            <div class="fields">
                <TextField label="Trait" place=at!(character.personal_trait) placeholder="stubborn" />
                <TextField label="Heritage" place=at!(character.heritage) placeholder="human" />
                <TextField label="Career" place=at!(character.career) placeholder="smuggler" />
            </div>
            <div class="fields">
                <TextField label="Hook" place=at!(character.hook) placeholder="collects old locks" />
                <TextField label="Age" place=at!(character.age) class="number" placeholder="adult" suggest="ages" />
                <NumberField label="Years" place=years max=9999 />
            </div>
            <div class="fields">
                <NumberField label="Grade" place=grade max=999 />
                <ChoiceField label="Size" place=at!(character.size) />
                <ChoiceField label="Role" place=at!(character.kind) />
            </div>
            {portrait_controls(who.id)}
            {suggestions("ages", ages.into())}
        </Card>
    }
}

#[component]
fn Score(character: Place<Character>, attribute: Attribute) -> impl IntoView {
    let tally = character.map(move |it| it.explain_score(attribute));
    let label = character.map(move |it| it.attribute_label(attribute));
    let place = character.via(move |it| it.score(attribute), move |it, score| it.set_score(attribute, score));
    let why = move || {
        explained(&format!("{}d6", dice(tally.get().value())), &format!("{} score", label.get()), tally.cloned())
            .into_render()
    };
    view! { <div class="score">{move || view! { <NumberField label=*label.get() place max=999 class="" /> }} {why}</div> }
}

#[component]
fn Attributes(character: Place<Character>) -> impl IntoView {
    view! {
        <Card title="Attributes">
            <div class="scores">{Attribute::ALL.iter().map(|&attribute| view! { <Score character attribute /> }).collect_view()}</div>
            <div class="fields">
                <ChoiceField label="Supernatural attribute" place=at!(character.power) />
                <p class="hint grow">"4 is average for a human, and 12 the usual top."</p>
            </div>
        </Card>
    }
}

fn feeds(stats: &[Stat]) -> String {
    if stats.is_empty() {
        String::new()
    } else {
        format!("feeds {}", stats.iter().map(|stat| stat.label().to_lowercase()).collect::<Vec<_>>().join(", "))
    }
}

fn skill_suggestions() -> View {
    let mut names: Vec<&str> = Vec::new();
    for name in Stat::ALL.iter().flat_map(|stat| stat.skills()).chain(&SUGGESTED_SKILLS) {
        if let Err(at) = names.binary_search(name) {
            names.insert(at, name);
        }
    }
    suggestions("skill-names", names.into_iter().map(|name| (name.into(), feeds(&stats_fed_by(name)))).collect())
}

#[component]
fn Skills(character: Place<Character>) -> impl IntoView {
    let new_skill = || Skill { ranks: 1.into(), ..Skill::default() };
    let basis = character.map(Character::skills_alone);
    let list = row_list(at!(character.skills), "skill", new_skill, move |row, id| {
        let ranks = character.via(move |it| it.row_ranks(id), move |it, ranks| it.set_row_ranks(id, ranks));
        let about = Live::new(move || {
            let (ranks, name) = (*ranks.get(), &row.get().name);
            (
                format!("{}d6", dice(ranks)),
                format!("{} {}", skill_level(ranks), feeds(&basis.get().stats_using(name))),
                name.clone(),
                basis.get().explain_ranks(name),
            )
        });
        let why = move || {
            let (dice, _, name, tally) = &*about.get();
            explained(dice, &format!("ranks in {name}"), tally.clone()).into_render()
        };
        vec![
            view! {
                <TextField label="Skill name" place=at!(row.name) suggest="skill-names" />
                <NumberField label="Skill ranks" place=ranks max=999 />
                <div class="remark">{why}<span class="hint">{move || about.get().1.clone()}</span></div>
            }
            .erase(),
        ]
    });
    let gained = basis.map(Character::skills_from_path_alone);
    let chip = move |skill: &KnownSkill| {
        let name = skill.name.clone();
        let add = move |_| character.edit("add skill", |character| character.add_skill(&name, 0));
        view! { <button type="button" class="button" on:click=add>{format!("{} {}", skill.name, skill.ranks)}</button> }
    };
    view! {
        <Show when=move || !gained.get().is_empty()>
            <p class="hint">"From the life path. Tap one to change its ranks."</p>
            <div class="actions">{move || gained.get().iter().map(chip).collect_view()}</div>
        </Show>
        {list}
    }
}
