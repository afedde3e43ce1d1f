use crate::lucky::{Aspect, Character, Game, Group, Monitor, Organisation, Points, ScaleRules};
use crate::ui::forms::paper::{boxed, print_list, print_text, tick};
use crate::ui::lucky::{Player, scale_strip};
use crate::ui::prelude::*;

/// A blank sheet keeps the game's abilities, skills and scales.
pub fn paper(player: Player, blank: bool) -> Vec<View> {
    let (game, shelf) = (player.game.get(), app().shelf.peek());
    let it = if blank { Character::default() } else { player.character.cloned() };
    let shown = |value: String| if blank { String::new() } else { value };
    let spare = if blank { 3 } else { 1 };
    let image = shelf.get(player.id).filter(|_| !blank).map_or_else(nothing, |record| portrait(&record.portrait));
    let values = |&group: &Group| {
        let value = |id: RowId| format!("{} {}", it.value(&game, id), it.word(&game, id));
        let rows = game
            .traits(group)
            .iter()
            .map(|row| cells![row.name, shown(value(row.id)), tick(it.rating(row.id).used)])
            .collect();
        print_list(&format!("{}: {}", group.label(), game.scale_of(group).name()), &["Name", "Value", "Used"], rows, 0)
    };
    let track = |monitor: &Monitor| {
        let level = |level: i32| {
            format!("{}\u{a0}{level}\u{a0}{}", tick(!blank && level == it.level(monitor)), monitor.label(level))
        };
        let levels = monitor.maximum().map(|top| (0..=top).rev().map(level).collect::<Vec<_>>().join("  "));
        block(
            "boxes track",
            views![boxed(monitor.title(), &levels.unwrap_or_else(|| shown(it.level(monitor).to_string())))],
        )
    };
    let scale = |rules: &ScaleRules| {
        let lucky: Vec<String> = it.lucky_faces(&game, rules).iter().map(|faces| game.lucky.describe(faces)).collect();
        scale_strip(rules, Some(&lucky.join(" or ")))
    };
    let weapon = |it: &crate::lucky::Weapon| {
        cells![
            it.name,
            if it.ranged {
                format!("ranged, damage {}", it.damage.get())
            } else {
                format!("melee {}", signed(it.bonus.get()))
            }
        ]
    };
    let organisations: Vec<&str> =
        it.organisations.iter().filter_map(|&id| shelf.in_use(id)).map(|record| record.name()).collect();
    views![
        block(
            "boxes head",
            views![
                image,
                block("box main", views![span("label", game.title()), span("value", &it.name), hint(&it.concept)]),
                boxed("Player", &it.player)
            ]
        ),
        group(each(game.active_monitors(), track)),
        block("halves", each(game.groups(), values)),
        block(
            "boxes",
            views![
                boxed("Experience", &shown(it.balance(Points::Experience).to_string())),
                boxed("Success points", &shown(it.balance(Points::Success).to_string())),
                boxed("Organisations", &organisations.join(", ")),
            ]
        ),
        block(
            "halves",
            views![
                print_list("Weapons", &["Weapon", "Use"], it.weapons.iter().map(weapon).collect(), spare),
                print_list(
                    "Armor and shields",
                    &["Piece", "Protects", "Wear"],
                    it.armor.iter().map(|it| cells![it.name, it.value.get(), it.wear.get()]).collect(),
                    spare
                ),
            ]
        ),
        print_list(
            "Background skills",
            &["Skill", "In a word"],
            it.backgrounds.iter().map(|it| cells![it.name, it.word]).collect(),
            spare
        ),
        group(each(game.dice_sets(), scale)),
        print_text("Notes", &it.notes),
    ]
}

/// A blank sheet has room for two aspects.
pub fn organisation_paper(organisation: &Organisation, game: &Game, blank: bool) -> Vec<View> {
    let empty = Organisation { aspects: vec![Aspect::default(); 2], ..Organisation::default() };
    let it = if blank { &empty } else { organisation };
    let aspect = |aspect: &Aspect| {
        let abilities = aspect.abilities.iter().map(|it| cells![it.name, it.value.get()]).collect();
        let monitors = aspect.monitors.iter().map(|it| cells![it.name, it.level.get()]).collect();
        let lists = views![
            print_list("Abilities", &["Ability", "Value"], abilities, if blank { 5 } else { 0 }),
            print_list("Monitor values", &["Name", "Level"], monitors, if blank { 3 } else { 1 }),
        ];
        group(views![block("boxes", views![boxed("Aspect", &aspect.name)]), block("halves", lists)])
    };
    let title = views![span("label", &format!("An organisation in {}", game.title())), span("value", &it.name)];
    views![
        block("boxes head", views![block("box main", title)]),
        group(each(&it.aspects, aspect)),
        scale_strip(game.scale_of(game.groups()[0]), None),
        print_text("Notes", &it.notes),
    ]
}
