//! A character is a build, which its player makes, and a play state, which whoever runs the game keeps up.

use crate::basics::{Choice, Int, same_name};
use crate::lucky::Roster;
use crate::storage::{Body, Record, Shelf};
use crate::{lucky, woin};

/// One version's build with the other's play state. `None` unless both are characters of one game.
pub(super) fn combine(build: &Record, play: &Record) -> Option<Record> {
    let mut combined = build.clone();
    match (&mut combined.body, &play.body) {
        (Body::Woin(build), Body::Woin(play)) => carry_over_woin(build, play),
        (Body::Lucky(build), Body::Lucky(play)) => carry_over_lucky(build, play),
        _ => return None,
    }
    combined.file_under(play.folder());
    Some(combined)
}

/// Whether it has no play state worth keeping over that of a newer version.
pub(super) fn is_unplayed(record: &Record, shelf: &Shelf) -> bool {
    match &record.body {
        Body::Woin(it) => it.state == woin::State::default(),
        Body::Lucky(it) => {
            let at_start = |monitor: &lucky::Monitor| {
                it.level(monitor) + it.tracks.get(&monitor.id.to_string()).map_or(0, traded) == monitor.start.get()
            };
            shelf.game(it.game).is_some_and(|game| game.monitors.iter().all(at_start))
                && it.armor.iter().all(|piece| piece.wear.get() == 0)
        }
        _ => true,
    }
}

/// All its scores and ranks together, which grow as a character does.
pub(super) fn advancement(record: &Record) -> i32 {
    match &record.body {
        Body::Woin(it) => {
            let scores = woin::Attribute::ALL.iter().map(|&attribute| it.score(attribute));
            scores.chain(it.known_skills().iter().map(|skill| skill.ranks)).sum()
        }
        Body::Lucky(it) => it.ratings.values().map(|it| it.bought.map_or(0, Int::get) + it.raised.get()).sum(),
        _ => 0,
    }
}

/// Wounds, Luck, conditions and the day's uses of exploits.
fn carry_over_woin(build: &mut woin::Character, play: &woin::Character) {
    build.state = play.state.clone();
    let mut played: Vec<&woin::Exploit> = play.all_exploits().collect();
    for exploit in build.all_exploits_mut() {
        if let Some(at) = played.iter().position(|known| same_name(&known.name, &exploit.name)) {
            let known = played.remove(at);
            (exploit.used, exploit.off) = (known.used, known.off);
            exploit.perks.iter_mut().zip(&known.perks).for_each(|(perk, known)| perk.holds = known.holds);
        }
    }
}

fn traded(track: &lucky::Track) -> i32 {
    track.traded_for_abilities.get() + track.traded_for_skills.get()
}

/// The level of each track, and the wear on armor.
fn carry_over_lucky(build: &mut lucky::Character, play: &lucky::Character) {
    for (monitor, track) in build.tracks.iter_mut() {
        if let Some((level, played)) = play.tracks.get(monitor).and_then(|played| Some((played.level?, played))) {
            // Levels that were exchanged for points are part of the build.
            track.level = Some((level.get() + traded(played) - traded(track)).into());
        }
    }
    let mut played: Vec<&lucky::Armor> = play.armor.iter().collect();
    for piece in &mut build.armor {
        if let Some(at) = played.iter().position(|known| same_name(&known.name, &piece.name)) {
            piece.wear = played.remove(at).wear;
        }
    }
}
