mod challenges;
mod characters;
mod entrants;
mod games;
mod redesigning;
mod rolling;
mod scales;
mod verdicts;

use pipsheet::basics::{RecordId, RowId};
use pipsheet::lucky::*;
use pipsheet::storage::{Body, Record, Shelf};

const GAME: RecordId = RecordId::fixed(100);
const BOXING: RowId = 11;
const QUICKNESS: RowId = 12;
const HEALTH: RowId = 41;

fn traits(first: RowId, count: RowId) -> Vec<Trait> {
    (first..first + count).map(|id| Trait { id, name: format!("value {id}"), ..Trait::default() }).collect()
}

/// Four abilities on Lucky 7 (ids from 1), nine skills on Lucky 11 (from 11), and Health.
fn game() -> Game {
    Game {
        abilities: traits(1, 4),
        skills: traits(11, 9),
        skill_scale: Base::Eleven.rules(),
        monitors: vec![Monitor { id: HEALTH, ..Monitor::health() }],
        ..Game::default()
    }
}

/// With no Lucky Number.
fn person(name: &str, values: &[(RowId, i32)]) -> Character {
    let mut character = Character { name: name.into(), game: GAME, ..Character::default() };
    values.iter().for_each(|&(id, value)| character.rating_mut(id).bought = Some(value.into()));
    character
}

/// The characters have ids from 0.
fn shelf(game: &Game, characters: &[Character]) -> Shelf {
    let mut shelf = Shelf::default();
    shelf.put(Record::new(GAME, Body::Game(game.clone().into())));
    for (character, id) in characters.iter().zip(0..) {
        shelf.put(Record::new(RecordId::fixed(id), Body::Lucky(character.clone().into())));
    }
    shelf
}

fn attempt(game: &Game, character: &Character, using: Using) -> Attempt {
    Test { using, ..Test::default() }.attempt(game, Some(character), &Shelf::default()).unwrap()
}
