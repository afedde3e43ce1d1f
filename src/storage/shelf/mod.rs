//! Every record in memory, and the commands that reach more than one of them. Knows no store.

mod copies;
mod designing;
mod draft;
mod games;
mod renaming;

use std::sync::Arc;

use litemap::LiteMap;

use crate::basics::{RecordId, Refusal, refuse, same_name};
use crate::lucky::{self, Game, Organisation, Roster};
use crate::storage::format::{Body, Record, RecordKind};
use crate::table::{Combatant, Seat, Sheets, Table};
use crate::woin::{self, Power, Step, pack::Pack};
pub use copies::NPC_FOLDER;
pub use designing::Affected;
pub use draft::Draft;
pub use renaming::{Named, Renaming};

/// Every record, as one cheap-to-copy value. An edit works on a copy, so a refused edit leaves no trace.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub(super) records: LiteMap<RecordId, Arc<Record>>,
}

/// By identity, which is all that change detection needs.
impl PartialEq for Shelf {
    fn eq(&self, other: &Self) -> bool {
        self.records.len() == other.records.len()
            && self.all().zip(other.all()).all(|(one, other)| Arc::ptr_eq(one, other))
    }
}

/// A sheet's game, or those of a table's foes.
fn games_needed(record: &Record) -> Vec<RecordId> {
    let mut games: Vec<RecordId> = record.game().into_iter().collect();
    if let Body::Table(table) = &record.body {
        for game in table.games_of_foes() {
            games.extend((!games.contains(&game)).then_some(game));
        }
    }
    games
}

/// Declares the accessors of one kind of record. Those in the trash count as gone.
macro_rules! accessor {
    ($visibility:vis $name:ident, $variant:ident, $body:ty) => {
        $visibility fn $name(&self, id: RecordId) -> Option<&$body> {
            match &self.in_use(id)?.body {
                Body::$variant(body) => Some(body),
                _ => None,
            }
        }
    };
    ($visibility:vis mut $name:ident, $variant:ident, $body:ty) => {
        $visibility fn $name(&mut self, id: RecordId) -> Option<&mut $body> {
            self.in_use(id).filter(|record| record.kind() == RecordKind::$variant)?;
            match &mut self.get_mut(id)?.body {
                Body::$variant(body) => Some(body),
                _ => None,
            }
        }
    };
}

impl Roster for Shelf {
    accessor!(game, Game, Game);
    accessor!(lucky, Lucky, lucky::Character);
    accessor!(organisation, Organisation, Organisation);
}

impl Sheets for Shelf {
    accessor!(woin, Woin, woin::Character);
    accessor!(mut woin_mut, Woin, woin::Character);
    accessor!(mut lucky_mut, Lucky, lucky::Character);
}

impl Shelf {
    accessor!(pub table, Table, Table);
    accessor!(pub mut table_mut, Table, Table);
    accessor!(pub pack, Pack, Pack);
    accessor!(pub mut pack_mut, Pack, Pack);
    accessor!(pub mut game_mut, Game, Game);
    accessor!(pub mut organisation_mut, Organisation, Organisation);

    /// A shelf of the packs alone, which is equal to the last one until a pack changes.
    pub(crate) fn only_packs(&self) -> Self {
        self.only_those(&|record| self.pack(record.id).is_some())
    }

    /// The same for any other records.
    pub(crate) fn only_those(&self, is_wanted: &dyn Fn(&Record) -> bool) -> Self {
        let mut shelf = self.clone();
        shelf.records.retain(|_, record| is_wanted(record));
        shelf
    }

    pub fn get(&self, id: RecordId) -> Option<&Arc<Record>> {
        self.records.get(&id)
    }

    pub fn in_use(&self, id: RecordId) -> Option<&Arc<Record>> {
        self.get(id).filter(|record| !record.trashed)
    }

    pub fn get_mut(&mut self, id: RecordId) -> Option<&mut Record> {
        self.records.get_mut(&id).map(Arc::make_mut)
    }

    pub fn put(&mut self, record: Record) {
        self.records.insert(record.id, Arc::new(record));
    }

    /// Makes a record as it is on another shelf, or removes it if that has none.
    pub(super) fn put_as_in(&mut self, other: &Self, id: RecordId) {
        match other.get(id) {
            Some(record) => self.records.insert(id, record.clone()),
            None => self.records.remove(&id),
        };
    }

    /// A shelf with this record alone, which is equal to the last one until that record changes.
    pub fn only(&self, id: RecordId) -> Self {
        let mut shelf = Self::default();
        shelf.put_as_in(self, id);
        shelf
    }

    /// The same for what a seat goes by: its saved character, and its game.
    pub(crate) fn only_for(&self, seat: &Seat) -> Self {
        let game = Combatant::of(seat, self).lucky().map(|(sheet, _)| sheet.game);
        let mut shelf = Self::default();
        for record in [seat.saved_id(), game].into_iter().flatten().filter_map(|id| self.get(id)) {
            shelf.records.insert(record.id, record.clone());
        }
        shelf
    }

    /// The ids of the records that have been removed, and then of those added or written to.
    pub(super) fn differing_from(&self, later: &Self) -> Vec<RecordId> {
        let removed = self.all().filter(|old| later.get(old.id).is_none());
        let written = later.all().filter(|new| self.get(new.id).is_none_or(|old| !Arc::ptr_eq(old, new)));
        removed.chain(written).map(|record| record.id).collect()
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Record>> {
        self.records.values()
    }

    /// Those out of the trash, in order of name.
    pub fn of_kinds(&self, kinds: &[RecordKind]) -> Vec<&Arc<Record>> {
        let wanted = self.all().filter(|it| !it.trashed && kinds.contains(&it.kind()));
        let mut records: Vec<_> = wanted.map(|record| (record.name().to_lowercase(), record)).collect();
        records.sort_unstable_by(|(name, record), (other_name, other)| (name, record.id).cmp(&(other_name, other.id)));
        records.into_iter().map(|(_, record)| record).collect()
    }

    /// The characters and organisations of a game, those in the trash too.
    pub fn players_of(&self, game: RecordId) -> Vec<&Arc<Record>> {
        self.all().filter(|record| record.game() == Some(game)).collect()
    }

    /// A record after what it needs elsewhere: its game and its organisations.
    pub fn with_dependencies(&self, id: RecordId) -> Vec<&Arc<Record>> {
        let Some(record) = self.get(id) else { return Vec::new() };
        let organisations = if let Body::Lucky(character) = &record.body { &character.organisations[..] } else { &[] };
        let needed = games_needed(record).into_iter().chain(organisations.iter().copied());
        needed.filter_map(|id| self.in_use(id)).chain([record]).collect()
    }

    /// Takes back what was done between two moments, in each record that has not been changed again since.
    pub fn take_back(&mut self, first: &Self, last: &Self) {
        for id in first.differing_from(last) {
            let is_as_left = self.get(id).zip(last.get(id)).is_some_and(|(now, left)| now.body == left.body);
            if let Some(was) = first.get(id).filter(|_| is_as_left) {
                self.get_mut(id).into_iter().for_each(|record| record.body = was.body.clone());
            }
        }
    }

    /// The one that the setting names, or else any.
    pub fn open_table(&self, setting: &str) -> Option<RecordId> {
        let chosen = setting.parse().ok().filter(|&id| self.table(id).is_some());
        chosen.or_else(|| self.all().map(|record| record.id).find(|&id| self.table(id).is_some()))
    }

    pub fn trash(&mut self, id: RecordId) -> Result<(), Refusal> {
        let uses_it = |record: &&Arc<Record>| games_needed(record).contains(&id);
        let players: Vec<&str> = self.all().filter(uses_it).take(5).map(|record| record.name()).collect();
        if !players.is_empty() {
            return refuse(format!(
                "This game is in use by {} (the trash counts), so it cannot be deleted.",
                players.join(", ")
            ));
        }
        self.get_mut(id).ok_or("That is already gone.")?.trashed = true;
        Ok(())
    }

    pub fn restore(&mut self, id: RecordId) -> Result<(), Refusal> {
        self.get_mut(id).ok_or("That is no longer in the trash.")?.trashed = false;
        Ok(())
    }

    /// Only those that the player has seen there: another tab may have deleted more since.
    pub fn empty_trash_of(&mut self, seen: &Self) {
        self.records.retain(|id, record| !(record.trashed && seen.get(*id).is_some_and(|it| it.trashed)));
    }

    /// Makes sure that a game is here, if need be from the trash or the ready-made ones.
    pub fn provide_game(&mut self, id: RecordId) -> Result<&Game, Refusal> {
        match self.get(id).map(|record| record.trashed) {
            Some(true) => self.restore(id)?,
            Some(false) => {}
            None => lucky::ready_made_game(id)
                .into_iter()
                .for_each(|game| self.put(Record::new(id, Body::Game(game.into())))),
        }
        self.game(id).ok_or_else(|| "That game is not on this device.".into())
    }

    /// The games that are here, and then the ready-made ones that are not.
    pub fn games_on_offer(&self) -> Vec<(RecordId, String)> {
        let here = self.of_kinds(&[RecordKind::Game]).into_iter().map(|record| (record.id, record.name().to_owned()));
        let absent = lucky::READY_MADE.into_iter().filter(|&id| self.in_use(id).is_none());
        here.chain(absent.filter_map(|id| Some((id, lucky::ready_made_game(id)?.name)))).collect()
    }

    /// Each named life path step on any sheet, once, to be taken again.
    pub fn known_steps(&self) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        for step in self.all().filter_map(|record| self.woin(record.id)).flat_map(|character| &character.life_path) {
            let is_same = |known: &Step| {
                same_name(&known.name, &step.name) && known.summary_for(Power::Mag) == step.summary_for(Power::Mag)
            };
            if !step.name.trim().is_empty() && !steps.iter().any(is_same) {
                steps.push(step.fresh_copy());
            }
        }
        steps
    }
}
