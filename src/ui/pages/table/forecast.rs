//! The forecast, worked out between taps.

use std::time::Duration;

use leptos::prelude::set_timeout;

use crate::basics::with_commas;
use crate::table::{FIGHTS, Forecast, Forecaster, Lineup};
use crate::ui::prelude::*;

/// The longest that a tap waits for it, in milliseconds.
const SLICE: f64 = 10.0;

/// The change that called for a new forecast is painted first.
const PAUSE: Duration = Duration::from_millis(50);

/// The latest forecast, and whether a newer one is on its way.
#[derive(Clone, Copy)]
struct Outlook {
    latest: Local<Option<Forecast>>,
    is_busy: Local<bool>,
}

/// Shown only while there is someone on each side.
fn following(
    lineup: Live<Lineup>,
    class: &'static str,
    show: impl Fn(&Forecast) -> View + Copy + Send + Sync + 'static,
) -> View {
    let is_a_fight = lineup.map(Lineup::is_a_fight);
    when(
        move || *is_a_fight.get(),
        move || {
            let (outlook, changes) =
                (Outlook { latest: Local::new(None), is_busy: Local::new(true) }, lineup.changes());
            let start = switch(move || *changes.get(), move |_| start(&lineup.peek(), outlook));
            let figures =
                draw(move || Option::as_ref(&outlook.latest.get()).map_or_else(|| hint("Playing it out…"), show));
            view! { <div class=class aria-busy=move || outlook.is_busy.get().to_string()>{start} {figures}</div> }
                .erase()
        },
    )
}

/// `id` is the `data-stat` of the chance of winning.
pub fn forecast(lineup: Live<Lineup>, id: &'static str) -> View {
    following(lineup, "card forecast", move |forecast| {
        let about = format!("From {} simulated fights. {}", with_commas(forecast.fights as usize), forecast.tactics);
        group(views![heading("Forecast"), figures(forecast, id), hint(&about)])
    })
}

/// In a line.
pub fn brief(lineup: Live<Lineup>) -> View {
    following(lineup, "grow forecast-brief", |it| {
        let words = format!(
            "The party wins {} ± {}. A player drops in {}.",
            percent(it.party_wins),
            tenths(it.margin * 100.0),
            percent(it.player_drops)
        );
        hint(if it.rounds.is_some() { &words } else { "A stalemate: neither side can finish the other." })
    })
}

/// The work ends when the view that this returns does.
fn start(lineup: &Lineup, outlook: Outlook) -> View {
    let (forecaster, is_wanted) = (Forecaster::new(lineup.clone(), FIGHTS, 0), Local::new(()));
    outlook.is_busy.set(true);
    set_timeout(move || work(forecaster, is_wanted, outlook), PAUSE);
    nothing()
}

fn work(mut forecaster: Forecaster, is_wanted: Local<()>, outlook: Outlook) {
    if is_wanted.try_peek().is_none() {
        return;
    }
    let until = js_sys::Date::now() + SLICE;
    while js_sys::Date::now() < until {
        if let Some(forecast) = forecaster.step() {
            outlook.latest.set(Some(forecast));
            return outlook.is_busy.set(false);
        }
    }
    set_timeout(move || work(forecaster, is_wanted, outlook), Duration::ZERO);
}

fn percent(share: f64) -> String {
    format!("{}%", (share * 100.0).round() as i32)
}

fn figures(forecast: &Forecast, id: &'static str) -> View {
    let tile = |label: &str, figure: View, note: &str| {
        block("outlook", views![span("hint", label), figure, span("hint", note)])
    };
    let wins = stat_value("figure", id, &percent(forecast.party_wins));
    let rounds = match forecast.rounds {
        Some([few, usual, many]) if few < many => {
            tile("Rounds", span("figure", &usual.to_string()), &format!("mostly {few} to {many}"))
        }
        Some([_, usual, _]) => tile("Rounds", span("figure", &usual.to_string()), ""),
        None => tile("Rounds", span("figure", "–"), "it never ends"),
    };
    let (name, drops) = forecast
        .most_at_risk
        .clone()
        .map_or(("Nobody".into(), String::new()), |(name, share)| (name, format!("drops in {}", percent(share))));
    let stalemate = match forecast.stalemate {
        1.0 => "A stalemate: neither side can finish the other.".into(),
        0.005.. => {
            format!("A stalemate in {} of them: neither side can finish the other.", percent(forecast.stalemate))
        }
        _ => String::new(),
    };
    let tiles = views![
        tile("The party wins", wins, &format!("± {} points", tenths(forecast.margin * 100.0))),
        tile("A player drops", span("figure", &percent(forecast.player_drops)), ""),
        rounds,
        tile("Most at risk", span("name at-risk", &name), &drops),
    ];
    group(views![block("outlooks", tiles), paragraph("warning", &stalemate)])
}
