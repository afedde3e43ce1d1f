//! Trying for the ambush turn, before initiative.

use crate::basics::same_name;
use crate::table::{Ambush, AmbushRoll, Combatants, Side};
use crate::ui::pages::table::board::Board;
use crate::ui::pages::table::turns::{start_fight, tell_whose_turn};
use crate::ui::prelude::*;
use crate::ui::woin::Chips;
use crate::woin::Check;

pub fn ambush_button(board: Board) -> View {
    let open = move || app().open_dialog("An ambush", move || form(board));
    when(move || board.read(Ambush::is_possible), move || button("Ambush…", open).into())
}

fn form(board: Board) -> View {
    let ambush = Local::new(Ambush::default());
    let side = move |label: &'static str, side: Side| {
        draw(move || button(label, move || ambush.update(|it| it.by = side)).pressed(ambush.get().by == side).into())
    };
    let skills = ambush.map(move |ambush| board.read(|at| skills_of(ambush, at)));
    let rollers = ambush.map(move |ambush| board.read(|at| ambush.rollers(at)));
    let lookout = ambush.map(move |ambush| Vec::from_iter(board.read(|at| ambush.lookout(at))));
    let chance = draw(move || match board.read(|at| ambush.get().chance(at)) {
        Ok(chance) => block(
            "chance",
            views![stat_value("figure", "ambush-wins", &chance.to_string()), span("", " that the ambush succeeds")],
        ),
        Err(refusal) => alert(&refusal.0),
    });
    let buttons = views![
        button("Grant it with no roll", move || grant(board, &ambush.peek())),
        button("Roll the ambush", move || roll(board, &ambush.peek())).primary()
    ];
    group(views![
        hint("If at least half of them beat the lookout, they have one action each before round 1."),
        block("roll-chips", views![side("By the party", Side::Party), side("By the foes", Side::Foe)]),
        fields(views![choice_field("Attribute", at!(ambush.attribute)), select("Skill", at!(ambush.skill), skills)]),
        for_ids(rollers, move |seat| roller(board, *ambush, seat)),
        subheading("The lookout"),
        for_ids(lookout, move |seat| roller(board, *ambush, seat)),
        chance,
        block("actions commit", buttons),
    ])
}

/// The usual one, and every skill that an ambusher has.
fn skills_of(ambush: &Ambush, at: Combatants) -> Vec<(String, String)> {
    let known = ambush.rollers(at).into_iter().flat_map(|seat| at.woin(seat)).flat_map(|sheet| sheet.known_skills());
    let mut options = vec![(String::new(), "None".to_owned())];
    for name in [Ambush::default().skill, ambush.skill.clone()].into_iter().chain(known.map(|it| it.name)) {
        if options.iter().all(|(listed, _)| !same_name(listed, &name)) {
            options.push((name.clone(), name));
        }
    }
    options
}

fn roller(board: Board, ambush: Place<Ambush>, seat: RowId) -> View {
    let (name, own) = (board.name_of(seat), ambush.via(move |it| it.roll_of(seat), Ambush::set_roll));
    let check = ambush.via(
        move |ambush| board.read(|at| ambush.check_of(seat, at)),
        move |ambush, check: Check| {
            ambush.set_roll(AmbushRoll { situations: check.situations, ..ambush.roll_of(seat) })
        },
    );
    let pool = ambush.map(move |ambush| match board.read(|at| ambush.plan_of(seat, at)) {
        Ok(plan) => format!(" {}: {}", plan.pool_in_words(), plan.sources()),
        Err(_) => " has no dice, and fails".into(),
    });
    let total = text_field(&format!("Total rolled by {name}"), at!(own.total)).hide_label().placeholder("Real dice");
    let chips = Chips { character: **board.who(seat).character, check };
    block(
        "ambusher",
        views![
            block("grow", views![span("name", &name), draw(move || span("hint", &pool.get()))]),
            block("real-dice", views![total.number_pad()]),
            block("roll-chips", views![chips.situations()])
        ],
    )
}

fn roll(board: Board, ambush: &Ambush) {
    let mut told = String::new();
    let has_begun = start_fight("the ambush", &mut |table, draft| {
        told = table.try_ambush(ambush, &mut draft.shelf, draft.rng, &mut draft.rolls)?;
        Ok(())
    });
    has_begun.then(|| go_to_the_fight(board, &told));
}

fn grant(board: Board, ambush: &Ambush) {
    let has_begun = start_fight("the ambush", &mut |table, draft| {
        table.grant_ambush(ambush, &draft.shelf, draft.rng).map(|rolls| draft.rolls = rolls)
    });
    let who = if ambush.by == Side::Foe { "The foes have" } else { "The party has" };
    has_begun.then(|| go_to_the_fight(board, &format!("{who} the ambush turn")));
}

fn go_to_the_fight(board: Board, told: &str) {
    app().close_dialog();
    app().say_with_undo(&format!("{told}."));
    tell_whose_turn(board);
}
