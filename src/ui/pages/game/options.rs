use crate::lucky::{Game, InitiativeRule, Ring, TrumpPair};
use crate::ui::lucky::named;
use crate::ui::prelude::*;

pub fn options(game: Place<Game>) -> View {
    let monitors = game
        .map(|game| game.active_monitors().iter().map(|it| (it.id, format!("The higher {}", it.title()))).collect());
    let candidates = game.map(Game::named_candidates);
    let values = game.map(move |game| [candidates.cloned(), named(game, &game.monitor_ids())].concat());
    let attack_value = move |label: &str, ranged: bool| {
        let chosen = game.via(move |game| game.attack_value(ranged), move |game, id| game.set_attack_value(ranged, id));
        optional_id_field(label, chosen, "The likeliest by name", candidates)
    };
    let initiative_value =
        game.via(|it| it.initiative_value.filter(|&id| it.is_in_play(id)), |it, id| it.initiative_value = id);
    let tie_break = game.via(|it| it.active_monitor(it.tie_break).map(|it| it.id), |it, id| it.tie_break = id);
    let named_value = move || optional_id_field("Named value", initiative_value, "Choose", values);
    card(
        "Options",
        views![
            disclosure(
                "Values and defaulting",
                false,
                views![
                    checkbox("Positive/negative variant: a low value is a penalty", at!(game.positive_negative)),
                    checkbox("Zero rule: an ability may be 0", at!(game.zero_rule)),
                    problem(move || game.get().zero_rule_problem()),
                    problem(move || game.get().defaulting_problem()),
                    fields(views![
                        checkbox("Defaulting: an ability can stand in for a missing skill", at!(game.defaulting)),
                        int_field("Its penalty", at!(game.defaulting_penalty))
                    ]),
                ]
            ),
            disclosure(
                "The Lucky Number",
                false,
                views![
                    choice_field("It means", at!(game.lucky.meaning)),
                    checkbox("Each face is tied to a die's colour", inverse(at!(game.lucky.any_order))),
                    checkbox("Several combinations count (never upside down)", at!(game.lucky.several)),
                ]
            ),
            match game.peek().rings.is_empty() {
                true => folded("Trumps", move || trumps(game, candidates)),
                false => disclosure("Trumps", true, trumps(game, candidates)),
            },
            folded("Ties and initiative", move || views![fields(views![
                optional_id_field(
                    "A tie of equal values goes to",
                    tie_break,
                    "A re-roll, nearest the median",
                    monitors
                ),
                choice_field("Initiative", at!(game.initiative)),
                when(move || game.get().initiative == InitiativeRule::Highest, named_value),
                problem(move || game.get().initiative_problem()),
            ])]),
            folded("Combat", move || views![
                fields(views![
                    attack_value("Melee is rolled with", false),
                    attack_value("Ranged attacks are rolled with", true)
                ]),
                hint("A weapon that names a value of its own, or has the same name as one, is rolled with that."),
                fields(views![
                    choice_field("Ranged damage", at!(game.graded_damage)),
                    choice_field("A shield counts", at!(game.shields))
                ]),
                checkbox("Armor never takes damage below 1", at!(game.armor_leaves_one)),
            ]),
            disclosure(
                "Experience",
                false,
                views![
                    choice_field("Raising a value costs", at!(game.cost)),
                    checkbox("Only what was used in play can be raised", at!(game.raise_only_used)),
                    checkbox(
                        "With both abilities and skills, each ability can be raised only once",
                        at!(game.raise_abilities_once)
                    ),
                ]
            ),
        ],
    )
}

fn trumps(game: Place<Game>, candidates: Live<Vec<(RowId, String)>>) -> Vec<View> {
    let rings = row_list(
        at!(game.rings),
        "trump ring",
        || Ring::of(&[]),
        move |ring, _| {
            let members = draw(move || {
                let member = |(id, name): &(RowId, String)| {
                    let id = *id;
                    button(name, move || ring.edit("change a trump ring", |ring| ring.toggle(id)))
                        .pressed(ring.get().members.contains(&id))
                        .into()
                };
                let (all, members) = (candidates.get(), &ring.get().members);
                let order: Vec<&str> =
                    members.iter().filter_map(|id| Some(all.iter().find(|it| it.0 == *id)?.1.as_str())).collect();
                let names: Vec<&str> = order.iter().chain(order.first()).copied().collect();
                let order = if order.len() < 2 {
                    "Tap the members in order. Each trumps the next.".into()
                } else {
                    names.join(" trumps ")
                };
                block("stack wide", views![actions(each(candidates.get().iter(), member)), paragraph("name", &order)])
            });
            views![
                members,
                int_field("Shift when trumped", at!(ring.shift)).class("medium"),
                problem(move || game.get().ring_problem(&ring.get()))
            ]
        },
    );
    let side = move |label: &str, place: Place<RowId>| {
        optional_id_field(
            label,
            place.via(|&id| (id != 0).then_some(id), |id, new| *id = new.unwrap_or(0)),
            "Choose",
            candidates,
        )
    };
    let pairs = row_list(
        at!(game.trump_pairs),
        "pair with its own shift",
        || TrumpPair { shift: (-2).into(), ..TrumpPair::default() },
        move |pair, _| {
            views![
                side("This", at!(pair.trump)),
                side("Trumps this", at!(pair.trumped)),
                int_field("Shift", at!(pair.shift))
            ]
        },
    );
    views![rings, pairs]
}
