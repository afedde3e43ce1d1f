use super::organisation::aspects;
use super::phone::phone;
use super::rewards::rewards;
use super::roller::Roller;
use super::tracks::track;
use crate::lucky::{Group, Trait, Weapon};
use crate::ui::checks::{in_progress, open_attack};
use crate::ui::lucky::{Player, wear};
use crate::ui::prelude::*;

pub fn play(player: Player, roller: Roller) -> View {
    let tab = remembered("tab", 0);
    switch(
        || *app().narrow.get(),
        move |&narrow| if narrow { phone(player, roller, tab) } else { wide(player, roller) },
    )
}

fn wide(player: Player, roller: Roller) -> View {
    let Player { id, character, game } = player;
    let monitors = game.map(|game| game.monitor_ids());
    let tab = remembered("pocket", 0);
    let pocket = switch(
        move || *tab.get(),
        move |tab| match tab {
            0 => rewards(player),
            1 => backgrounds(player),
            _ => text_area("Notes", at!(character.notes)).hide_label().into(),
        },
    );
    stack(views![
        block("monitors", views![for_ids(monitors, move |monitor| track(player, monitor, roller))]),
        if_any(player, Group::Abilities, move || draw(move || abilities(player, roller))),
        block(
            "pair lists",
            views![
                if_any(player, Group::Skills, move || card("Skills", views![draw(move || skills(player, roller))])),
                card("Weapons and armor", arms(player)),
            ]
        ),
        organisations(player, roller),
        in_progress(id),
        block("card", views![tabs(&["Rewards", "Background", "Notes"], *tab), pocket]),
    ])
}

pub fn if_any(player: Player, group: Group, view: impl Fn() -> View + Send + Sync + 'static) -> View {
    when(move || !player.game.get().traits(group).is_empty(), view)
}

pub fn backgrounds(player: Player) -> View {
    draw(move || {
        let lines = each(&player.character.get().backgrounds, |it| paragraph("", &format!("{}: {}", it.name, it.word)));
        if lines.is_empty() {
            hint("Background skills have a word and no number. Add some in Edit.")
        } else {
            stack(lines)
        }
    })
}

pub fn arms(player: Player) -> Vec<View> {
    let character = player.character;
    views![draw(move || weapons(player)), rows(at!(character.armor), |armor, _| wear(armor))]
}

pub fn organisations(player: Player, roller: Roller) -> View {
    for_ids(player.character.map(|it| it.organisations.clone()), move |id| {
        when(move || app().shelf.get().organisation(id).is_some(), move || aspects(id, roller))
    })
}

pub fn abilities(player: Player, roller: Roller) -> View {
    let (character, game) = (player.character.get(), player.game.get());
    let tile = |it: &Trait| {
        let (value, word) = (character.value(&game, it.id), character.word(&game, it.id));
        let face = views![
            span("label", &it.name),
            span("figure", &value.to_string()),
            span("hint", or_else(word, if it.magic { "magic" } else { "" }))
        ];
        roller
            .loader(it.id, None)
            .class("attribute")
            .content(face)
            .name(format!("{} {value} {word}", it.name).trim())
            .into()
    };
    block("attributes broad", each(game.traits(Group::Abilities), tile))
}

pub fn skills(player: Player, roller: Roller) -> View {
    let (character, game) = (player.character.get(), player.game.get());
    let line = |it: &Trait| {
        let value = character.value(&game, it.id);
        let remark = or_else(character.word(&game, it.id), if it.magic { "magic" } else { "" });
        list_button(
            &it.name,
            remark,
            &if value == 0 { "–".into() } else { value.to_string() },
            roller.loader(it.id, None),
        )
    };
    block("columns", each(game.traits(Group::Skills), line))
}

fn weapons(player: Player) -> View {
    let attack = move |weapon: Option<RowId>| button("", move || open_attack(player.id, weapon));
    let line = |weapon: &Weapon| {
        let (kind, figure) = match weapon.ranged {
            true => ("ranged, damage", weapon.damage.get().to_string()),
            false => ("melee", signed(weapon.bonus.get())),
        };
        list_button(weapon.title(), kind, &figure, attack(Some(weapon.id)))
    };
    let mut lines = each(&player.character.get().weapons, line);
    lines.push(list_button("Bare hands", "melee", "+0", attack(None)));
    block("lines", lines)
}
