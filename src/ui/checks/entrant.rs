//! The fields of one entrant in a Lucky Number challenge.

use super::cast::{Identity, Member, identity};
use crate::lucky::{Attempt, Challenge, ChallengeKind, Character, Entrant, Game};
use crate::storage::{RecordKind, Shelf};
use crate::ui::lucky::{aids, faces_field, using_field};
use crate::ui::prelude::*;
use crate::ui::records::{by_name, players_by_name};
use crate::ui::roller::build_chips;

/// What every entrant's fields need to know of their challenge.
#[derive(Clone, Copy)]
pub struct Contest {
    pub challenge: Place<Challenge>,
    pub kind: ChallengeKind,
    pub game: Live<Game>,
    pub attempts: Live<Vec<Attempt>>,
    pub real_dice: Local<bool>,
    /// The shelf, with the copies at the table.
    pub cast: Live<Shelf>,
    pub characters: Live<Vec<(RecordId, String)>>,
}

pub fn entrant(contest: Contest, &Member { row, id, index }: &Member<Entrant>) -> Vec<View> {
    let Contest { challenge, kind, game, cast, .. } = contest;
    let is_target = kind == ChallengeKind::Ranged && *index.peek() == 1;
    let sheet = row.map(move |row| row.character.and_then(|id| cast.get().lucky(id).cloned()));
    let mut parts = vec![who(contest, row, id, is_target)];
    match kind {
        _ if is_target => {}
        ChallengeKind::Initiative => parts.push(checkbox("Ready", inverse(at!(row.unready)))),
        ChallengeKind::Melee | ChallengeKind::Ranged => {
            parts.extend([using(row, game, sheet), weapon(row, sheet, kind == ChallengeKind::Ranged)]);
        }
        ChallengeKind::FreeForAll => parts.extend([using(row, game, sheet), side(contest, row, id)]),
        _ => parts.push(using(row, game, sheet)),
    }
    parts.push(when(move || challenge.get().throws_dice(*index.get(), &game.get()), move || dice(contest, row, index)));
    parts
}

/// The game's own characters, and then those of other games.
pub fn everyone(shelf: &Shelf, game: RecordId) -> Vec<(RecordId, String)> {
    let others = by_name(shelf.of_kinds(&[RecordKind::Lucky])).into_iter().filter_map(|(id, name)| {
        let theirs = shelf.lucky(id).map(|it| it.game).filter(|&theirs| theirs != game)?;
        Some((id, format!("{name} ({})", shelf.game(theirs)?.title())))
    });
    players_by_name(shelf, game).into_iter().chain(others).collect()
}

fn who(Contest { challenge, cast, characters, .. }: Contest, row: Place<Entrant>, id: RowId, is_target: bool) -> View {
    identity(Identity {
        label: if is_target { "Target" } else { "Who" },
        character: challenge.through(
            move |it| it.entrants.row(id)?.character,
            move |it, character| it.pick(id, character, &*cast.peek()),
        ),
        characters,
        typed: "A typed value",
        name: at!(row.name),
        figure: Box::new(move || if is_target { nothing() } else { int_field("Value", at!(row.using.typed)).into() }),
    })
}

fn using(row: Place<Entrant>, game: Live<Game>, sheet: Live<Option<Character>>) -> View {
    let chosen = Live::new(move || {
        row.get()
            .using
            .chosen_value(&game.get(), sheet.get().as_ref().as_ref(), &*app().shelf.get())
            .unwrap_or_default()
    });
    group(views![using_field(at!(row.using), game, sheet), aids(at!(row.using), chosen, game)])
}

fn weapon(row: Place<Entrant>, sheet: Live<Option<Character>>, ranged: bool) -> View {
    let weapons = sheet.map(move |sheet| {
        let own = sheet.iter().flat_map(|it| &it.weapons).filter(|it| it.ranged == ranged);
        own.map(|it| (it.id, it.title().to_owned())).collect()
    });
    let wielded = row.via(
        move |it| Some(it.weapon_of(Option::as_ref(&sheet.get())?, ranged)?.id),
        move |it, id| it.take_up(Option::as_ref(&sheet.peek()).and_then(|sheet| sheet.weapons.row(id?))),
    );
    let typed = move || int_field(if ranged { "Damage" } else { "Bonus" }, at!(row.weapon_value)).into();
    group(views![
        when(
            move || row.get().character.is_some(),
            move || optional_id_field("Weapon", wielded, "None, or typed", weapons)
        ),
        when(move || wielded.get().is_none(), typed)
    ])
}

fn side(Contest { challenge, cast, .. }: Contest, row: Place<Entrant>, id: RowId) -> View {
    let others = challenge.map(move |it| {
        let others = it.entrants.iter().enumerate().filter(|(_, other)| other.id != id);
        others.map(|(at, other)| (other.id, it.name_of(at, &*cast.get()))).collect()
    });
    let opponent = move || optional_id_field("Takes on", at!(row.opponent), "The next rival", others);
    group(views![
        text_field("Side", at!(row.side)).class("medium"),
        when(move || challenge.get().adversarial, opponent)
    ])
}

/// The field for real dice, and how the roll stands.
fn dice(contest: Contest, row: Place<Entrant>, index: Live<usize>) -> View {
    let shift = draw(move || {
        let attempts = contest.attempts.get();
        let is_plain = contest.kind == ChallengeKind::Initiative || !contest.challenge.get().tied().is_empty();
        let Some(attempt) = attempts.get(*index.get()).filter(|_| !is_plain) else {
            return nothing();
        };
        let chance = format!("{} to pass on {}", attempt.chance(), attempt.scale.dice_name());
        block("remark", views![build_chips(&attempt.shift), span("hint", &chance)])
    });
    let attempt = index.map(move |&at| contest.attempts.get().get(at).cloned().unwrap_or_default());
    let typed =
        move || faces_field(attempt, at!(row.typed_dice), |it| text_field("Real dice", it).class("number"), || ());
    group(views![when(move || *contest.real_dice.get(), typed), shift])
}
