//! A forecast as a card, and as a line.

use super::outlook::Outlook;
use crate::basics::with_commas;
use crate::table::{Forecast, Lineup, Results, Tactic};
use crate::ui::prelude::*;

pub fn percent(share: f64) -> String {
    format!("{}%", (share * 100.0).round() as i32)
}

fn word(forecast: &Forecast) -> &'static str {
    forecast.difficulty().map_or("A stalemate", |it| it.in_a_word())
}

/// Such as "62 to 94%", rounded outwards.
fn range_of_wins(forecast: &Forecast) -> String {
    let (least, most) = forecast.range_of_wins();
    format!("{} to {}%", (least * 100.0).floor() as i32, (most * 100.0).ceil() as i32)
}

/// Shown only while there is someone on each side.
fn following(
    lineup: Live<Lineup>,
    class: &'static str,
    show: impl Fn(Outlook) -> View + Send + Sync + 'static,
) -> View {
    let is_a_fight = lineup.map(Lineup::is_a_fight);
    when(
        move || *is_a_fight.get(),
        move || {
            let (outlook, work) = Outlook::of(lineup);
            view! { <div class=class aria-busy=move || outlook.is_busy.get().to_string()>{work} {show(outlook)}</div> }
                .erase()
        },
    )
}

fn once_known(outlook: Outlook, show: impl Fn(&Forecast) -> View + Copy + Send + Sync + 'static) -> View {
    draw(move || Option::as_ref(&outlook.latest.get()).map_or_else(|| hint("Playing it out…"), show))
}

/// `id` is the `data-stat` of the chance of winning, and `more` goes under the figures.
pub fn forecast(lineup: Live<Lineup>, id: &'static str, more: impl Fn() -> View + Send + Sync + 'static) -> View {
    following(lineup, "card forecast", move |outlook| {
        let how = move || views![once_known(outlook, how_it_is_played)];
        let figures = once_known(outlook, move |it| group(views![verdict(it), figures(it, id)]));
        group(views![heading("Forecast"), figures, more(), folded("How it is played", how)])
    })
}

/// In a line.
pub fn brief(lineup: Live<Lineup>) -> View {
    following(lineup, "grow forecast-brief", |outlook| {
        once_known(outlook, |it| {
            let drops = percent(it.under(Tactic::Sensible).player_drops);
            let figures = format!("The party wins {}. A player drops in {drops}.", range_of_wins(it));
            let rest = if it.difficulty().is_some() { &figures } else { "Neither side can finish the other." };
            block("brief", views![span("name", &format!("{}. ", word(it))), span("hint", rest)])
        })
    })
}

fn verdict(forecast: &Forecast) -> View {
    let key = forecast.difficulty().map_or("stalemate", Choice::key);
    let word = view! { <span class="forecast-word" data-difficulty=key>{word(forecast)}</span> }.erase();
    block("forecast-verdict", views![word, span("forecast-reason", &forecast.why)])
}

fn figures(forecast: &Forecast, id: &'static str) -> View {
    let tile = |label: &str, figure: View, note: &str| {
        block("outlook", views![span("hint", label), figure, span("hint", note)])
    };
    let usual = forecast.under(Tactic::Sensible);
    let wins = stat_value("figure", id, &percent(usual.party_wins));
    let rounds = match usual.rounds {
        Some([few, usual, many]) if few < many => {
            tile("Rounds", span("figure", &usual.to_string()), &format!("mostly {few} to {many}"))
        }
        Some([_, usual, _]) => tile("Rounds", span("figure", &usual.to_string()), ""),
        None => tile("Rounds", span("figure", "–"), "it never ends"),
    };
    let (name, drops) = usual
        .most_at_risk
        .map_or(("Nobody".into(), String::new()), |(name, share)| (name, format!("drops in {}", percent(share))));
    let stalemate = match usual.stalemate {
        1.0 => "Neither side can finish the other.".into(),
        0.005.. => format!("In {} of them neither side can finish the other.", percent(usual.stalemate)),
        _ => String::new(),
    };
    let tiles = views![
        tile("The party wins", wins, &format!("{}, by tactics", range_of_wins(forecast))),
        tile("A player drops", span("figure", &percent(usual.player_drops)), ""),
        rounds,
        tile("Most at risk", span("name at-risk", &name), &drops),
    ];
    group(views![block("outlooks", tiles), paragraph("warning", &stalemate)])
}

fn how_it_is_played(forecast: &Forecast) -> View {
    let row = |it: &Results| cells![it.tactic.label(), percent(it.party_wins), percent(it.player_drops)];
    let rows = forecast.by_tactic.iter().map(row).collect();
    let fights: u32 = forecast.by_tactic.iter().map(|it| it.fights).sum();
    let about = format!(
        "The figures above are for a sensible party, and the range covers all three, from {} simulated fights. {}",
        with_commas(fights as usize),
        forecast.assumes
    );
    group(views![
        data_table(
            "By the party's tactics",
            &["Tactics", "Wins", "A player drops"],
            rows,
            Some(Tactic::Sensible.index())
        ),
        group(each(&forecast.by_tactic, |it| listing(it.tactic.label(), vec![it.how.into()]))),
        hint(&about),
        disclosure("One of the fights", false, views![prose("prose story", &forecast.story.join("\n"))]),
    ])
}
