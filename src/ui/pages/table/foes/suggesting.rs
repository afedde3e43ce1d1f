//! Encounters that are made up for the party.

use super::adding::{Adding, Destination};
use super::options::options;
use crate::table::{Bestiary, BestiaryFilter, Readiness, SizedFoes, Suggester, Wish, living_players};
use crate::ui::pages::table::forecast::{in_slices, percent};
use crate::ui::prelude::*;
use crate::woin::Difficulty;
use crate::woin::pack::Content;

const OFFERED: [Difficulty; 4] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::ExtremelyHard];

fn first_wish(adding: Adding) -> Wish {
    let (table, shelf) = (adding.table.peek(), app().shelf.peek());
    let players = living_players(table.seats.with(&*shelf));
    let setting = players.iter().find_map(|&id| Some(shelf.woin(id)?.setting())).unwrap_or_default();
    let readiness = if adding.to == Destination::Table { Readiness::AsTheyAre } else { Readiness::Rested };
    let seed = app().with_dice(rand::RngExt::random::<u32>).into();
    Wish { filter: BestiaryFilter { setting, ..BestiaryFilter::default() }, readiness, seed, ..Wish::default() }
}

pub fn suggesting(adding: Adding, content: Live<Content>, done: impl Fn() + Copy + Send + Sync + 'static) -> View {
    if !adding.table.peek().seats.with(&*app().shelf.peek()).all().any(|it| it.stays() && it.woin().is_some()) {
        return hint("Foes are suggested for a party. Add some WOIN characters to it first.");
    }
    let (wish, found, is_busy) = (Local::new(first_wish(adding)), Local::new(Vec::new()), Local::new(true));
    let work = switch(
        move || wish.cloned(),
        move |wish| {
            let mut suggester = Suggester::new(wish, &content.peek(), &adding.table.peek(), &*app().shelf.peek());
            found.set(Vec::new());
            is_busy.set(true);
            in_slices(move || {
                let goes_on = suggester.step();
                if !goes_on || suggester.found.len() > found.peek().len() {
                    found.set(suggester.found.clone());
                    is_busy.set(goes_on);
                }
                goes_on
            })
        },
    );
    let kinds = content.map(|content| super::bestiary::kinds(&Bestiary::of(content, &[], &str::to_owned)));
    let foot = draw(move || match (*is_busy.get(), found.get().is_empty()) {
        (true, _) => hint("Playing some out…"),
        (false, is_empty) => group(views![
            hint(if is_empty {
                "None of those tried is that hard for this party. Try again, or another kind."
            } else {
                ""
            }),
            actions(views![button("Suggest others", move || wish.update(|it| it.seed += 1))]),
        ]),
    });
    let lines = draw(move || group(each(found.get().iter(), |it| suggestion(adding.to, it, done))));
    group(views![
        work,
        options("How hard", at!(wish.difficulty), OFFERED.map(|it| (it, it.in_a_word().into())).into()),
        fields(views![choice_field("Setting", at!(wish.filter.setting)), select("Kind", at!(wish.filter.kind), kinds)]),
        block("pick-list suggestions", views![lines, foot]),
    ])
}

fn suggestion(to: Destination, sized: &SizedFoes, done: impl Fn() + Send + Sync + 'static) -> View {
    let (encounter, title) = (sized.encounter.clone(), sized.encounter.summary());
    let (wins, drops) = (percent(sized.results.party_wins), percent(sized.results.player_drops));
    let words = block(
        "grow",
        views![span("name", &title), hint(&format!("The party wins {wins}. A player drops in {drops}."))],
    );
    let name = format!("Use: {title}");
    let take = move || {
        let replaced = app().change_table("use the suggested foes", |table, draft| {
            table.replace_foes(to.encounter(), &encounter, &draft.shelf, draft.rng)
        });
        if replaced {
            done();
            app().say_with_undo(&format!("The foes are now {title}."));
        }
    };
    block("actions unbroken", views![words, button("Use", take).name(&name)])
}
