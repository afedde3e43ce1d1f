//! The whole party at a glance, and what is done for all of them at once.

use crate::basics::{Decimal, listed, read_whole_number};
use crate::lucky::{self, Game, Points};
use crate::table::{self, Combatant, Table};
use crate::ui::prelude::*;
use crate::ui::woin::short_label;
use crate::woin::{Character, Stat};

pub fn open() {
    app().open_dialog("The party", || {
        let table = **app().table();
        let members = draw(move || {
            let (table, shelf) = (table.get(), app().shelf.get());
            block(
                "party-view",
                each(table.seats.with(&*shelf).all().filter(|it| it.stays() && !it.is_vacant()), member),
            )
        });
        let has_woin =
            move || table.get().seats.with(&*app().shelf.get()).all().any(|it| it.stays() && it.woin().is_some());
        group(views![members, when(has_woin, move || together(table)), super::lucky::party_prize(table)])
    });
}

fn figures(sheet: &Character) -> Vec<(&'static str, String)> {
    let of = |left: i32, stat| format!("{left}/{}", sheet.stat(stat));
    let mut all = vec![("Health", of(sheet.health_left(), Stat::HealthMax))];
    let stats = Stat::DEFENSES.into_iter().chain([Stat::Soak, Stat::Perception]);
    all.extend(stats.map(|stat| (short_label(stat), sheet.derive(stat).tally.show())));
    let points =
        if sheet.stat(Stat::PowerPoints) > 0 { of(sheet.power_left(), Stat::PowerPoints) } else { "–".into() };
    all.extend([("Luck", of(sheet.luck_left(), Stat::LuckPool)), (sheet.power.points(), points)]);
    all.extend([("Money", sheet.money.to_string()), ("XP", sheet.xp_left().to_string())]);
    all
}

fn lucky_figures<'a>(sheet: &lucky::Character, game: &'a Game) -> Vec<(&'a str, String)> {
    let tracks = game.active_monitors().into_iter().map(|it| (it.title(), it.level_in_words(sheet.level(it))));
    let guard = sheet.on_guard(game).using.value.map(|id| (game.name_of(id), sheet.value(game, id).to_string()));
    let points = Points::ALL.iter().map(|&it| (it.label(), sheet.balance(it).to_string()));
    tracks.chain(guard).chain([("Armor", sheet.armor_value().to_string())]).chain(points).collect()
}

fn member(it: Combatant) -> View {
    let conditions = it.woin().into_iter().flat_map(|sheet| sheet.state.active_conditions()).map(|it| it.title());
    let how: Vec<String> = [it.standing_in_words()].into_iter().chain(conditions).filter(|it| !it.is_empty()).collect();
    let figure = |label: &str, value: &str| block("party-figure", views![span("hint", label), span("name", value)]);
    let figures = match (it.woin(), it.lucky()) {
        (Some(sheet), _) => each(figures(sheet), |(label, value)| figure(label, &value)),
        (_, Some((sheet, game))) => each(lucky_figures(sheet, game), |(label, value)| figure(label, &value)),
        _ => Vec::new(),
    };
    let head = block("party-name", views![span("name", &it.title()), paragraph("warning", &how.join(", "))]);
    named_group("party-member", &it.title(), views![head, block("party-figures", figures)])
}

fn together(table: Live<Table>) -> View {
    let (name, xp) = (Local::new(String::new()), Local::new(String::new()));
    let give = move || {
        let mut told = Vec::new();
        let given = app().change_table("give XP", |table, draft| {
            let typed = (!xp.peek().trim().is_empty()).then(|| read_whole_number(&xp.peek(), 1, 9999)).transpose()?;
            draft.rolls = table::give_a_milestone(&name.peek(), typed, &table.seats, &mut draft.shelf)?;
            told = draft
                .rolls
                .iter()
                .filter_map(|(id, it)| Some(format!("{} {}", draft.shelf.get(*id)?.name(), it.title)))
                .collect();
            Ok(())
        });
        given.then(|| app().say_with_undo(&format!("Given: {}.", listed(&told, usize::MAX))));
    };
    let milestone = fields(views![
        text_field("For what", *name).placeholder("A milestone"),
        text_field("XP each", *xp).number_pad().placeholder("Grade"),
        button("Give XP", give),
    ]);
    let time = || actions(views![button("Rest", rest), button("New day", new_day)]);
    group(views![
        when(move || !table.get().is_fighting(), time),
        disclosure("XP for a milestone", false, views![milestone]),
        disclosure("Money for each", false, views![money()])
    ])
}

fn money() -> View {
    let each = Local::new(Decimal::default());
    let give = move || {
        let sum = *each.peek();
        if app().change_table("give money", |table, draft| {
            table::give_money(sum, &table.seats, &mut draft.shelf).map(|rolls| draft.rolls = rolls)
        }) {
            each.set(Decimal::default());
            app().say_with_undo(&format!("Given: {sum} each."));
        }
    };
    fields(views![decimal_field("Money each", *each).on_enter(give), button("Give money", give)])
}

fn rest() {
    let mut lines = Vec::new();
    let rested = app().change_table("rest the party", |table, draft| {
        (draft.rolls, lines) = table::rest(&mut table.seats, &mut draft.shelf, draft.rng)?;
        Ok(())
    });
    rested
        .then(|| app().say_with_undo(&format!("An hour's rest. {}.", or_else(&lines.join(". "), "Nobody needed it"))));
}

pub fn new_day() {
    let dawned = app().change_table("new day for the party", |table, draft| {
        draft.rolls = table::new_day(&mut table.seats, &mut draft.shelf);
        Ok(())
    });
    dawned.then(|| app().say_with_undo("A new day for the whole party."));
}
