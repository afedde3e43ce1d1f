use serde_json::Value;

use super::limits::{check_portrait, check_sizes, check_text};
use crate::basics::{Choice, Millis, RecordId, Refusal, Saved, choice, from_json, or_else};
use crate::table::Table;
use crate::woin::pack::Pack;
use crate::{lucky, woin};

choice! {
    RecordKind {
        #[default]
        Woin = "woin-character" "WOIN",
        Lucky = "lucky-character" "Lucky Number",
        Game = "lucky-game" "Lucky Number game",
        Organisation = "lucky-organisation" "Organisation",
        Table = "table" "Table",
        Pack = "woin-pack" "WOIN pack",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    Woin(Box<woin::Character>),
    Lucky(Box<lucky::Character>),
    Game(Box<lucky::Game>),
    Organisation(Box<lucky::Organisation>),
    Table(Box<Table>),
    Pack(Box<Pack>),
}

impl Default for Body {
    fn default() -> Self {
        Self::Table(Box::default())
    }
}

impl Body {
    /// What the player is told that it is.
    pub(crate) fn label(&self) -> &'static str {
        match self {
            Self::Woin(character) if character.draft.is_some() => "WOIN draft",
            _ => self.kind().label(),
        }
    }

    pub fn kind(&self) -> RecordKind {
        match self {
            Self::Woin(_) => RecordKind::Woin,
            Self::Lucky(_) => RecordKind::Lucky,
            Self::Game(_) => RecordKind::Game,
            Self::Organisation(_) => RecordKind::Organisation,
            Self::Table(_) => RecordKind::Table,
            Self::Pack(_) => RecordKind::Pack,
        }
    }

    pub fn to_json(&self) -> Value {
        match self {
            Self::Woin(character) => character.to_json(),
            Self::Lucky(character) => character.to_json(),
            Self::Game(game) => game.to_json(),
            Self::Organisation(organisation) => organisation.to_json(),
            Self::Table(table) => table.to_json(),
            Self::Pack(pack) => pack.to_json(),
        }
    }

    pub fn from_json(kind: RecordKind, data: &Value) -> Result<Self, Refusal> {
        check_sizes(data)?;
        Ok(match kind {
            RecordKind::Woin => Self::Woin(Box::new(from_json(data)?)),
            RecordKind::Lucky => Self::Lucky(Box::new(from_json(data)?)),
            RecordKind::Game => Self::Game(Box::new(from_json(data)?)),
            RecordKind::Organisation => Self::Organisation(Box::new(from_json(data)?)),
            RecordKind::Table => Self::Table(Box::new(Table::read(data)?)),
            RecordKind::Pack => Self::Pack(Box::new(Pack::read(data)?)),
        })
    }
}

/// Anything that has a key of its own in storage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub id: RecordId,
    pub modified: Millis,
    pub trashed: bool,
    /// A `data:` address, or blank. It is stored under a key of its own.
    pub portrait: String,
    /// A game master's, on a character. They leave this device only in a backup.
    pub private_notes: String,
    /// A random number for the last time that another device's version was taken in, or 0. See docs/handing-over.md.
    pub update: u32,
    pub body: Body,
}

impl Record {
    pub fn new(id: RecordId, body: Body) -> Self {
        Self { id, body, ..Self::default() }
    }

    pub fn is_a_character(&self) -> bool {
        matches!(self.kind(), RecordKind::Woin | RecordKind::Lucky)
    }

    /// Without what is this device's alone.
    pub fn as_sent(&self) -> Self {
        let mut sent = Self { private_notes: String::new(), update: 0, ..self.clone() };
        if let Body::Game(game) = &mut sent.body {
            game.proposed = None;
        }
        sent
    }

    pub fn kind(&self) -> RecordKind {
        self.body.kind()
    }

    pub fn name(&self) -> &str {
        match &self.body {
            Body::Woin(character) => or_else(&character.name, "Unnamed character"),
            Body::Lucky(character) => or_else(&character.name, "Unnamed character"),
            Body::Game(game) => game.title(),
            Body::Organisation(organisation) => or_else(&organisation.name, "Unnamed organisation"),
            Body::Table(table) => or_else(&table.name, "Table"),
            Body::Pack(pack) => pack.title(),
        }
    }

    /// Where the Characters page files a character. Blank for none.
    pub fn folder(&self) -> &str {
        match &self.body {
            Body::Woin(character) => character.folder.trim(),
            Body::Lucky(character) => character.folder.trim(),
            _ => "",
        }
    }

    /// Only a character can be filed.
    pub fn file_under(&mut self, folder: &str) {
        match &mut self.body {
            Body::Woin(character) => character.folder = folder.trim().into(),
            Body::Lucky(character) => character.folder = folder.trim().into(),
            _ => {}
        }
    }

    /// The same record under another id, with a remark after its name.
    pub fn copy_as(&self, id: RecordId, remark: &str) -> Self {
        let mut copy = Self { id, update: 0, ..self.clone() };
        let name = format!("{} ({remark})", self.name().chars().take(200).collect::<String>());
        *match &mut copy.body {
            Body::Woin(character) => &mut character.name,
            Body::Lucky(character) => &mut character.name,
            Body::Game(game) => &mut game.name,
            Body::Organisation(organisation) => &mut organisation.name,
            Body::Table(table) => &mut table.name,
            Body::Pack(pack) => &mut pack.name,
        } = name;
        copy
    }

    /// The game that a Lucky Number character or organisation belongs to.
    pub fn game(&self) -> Option<RecordId> {
        match &self.body {
            Body::Lucky(character) => Some(character.game),
            Body::Organisation(organisation) => Some(organisation.game),
            _ => None,
        }
    }

    /// Everything that an edit can change, for taking differences.
    pub fn content(&self) -> Value {
        self.content_around(self.body.to_json())
    }

    pub(super) fn content_around(&self, data: Value) -> Value {
        let mut content = Value::Null;
        content["kind"] = self.kind().key().into();
        content["trashed"] = self.trashed.into();
        content["portrait"] = self.portrait.as_str().into();
        content["private_notes"] = self.private_notes.as_str().into();
        content["update"] = (self.update != 0).then_some(self.update).into();
        content["data"] = data;
        content
    }

    pub fn from_content(id: RecordId, modified: Millis, content: &Value) -> Result<Self, Refusal> {
        let kind = content["kind"].as_str().and_then(RecordKind::named);
        let kind =
            kind.ok_or_else(|| format!("It does not say what kind of record it is: {}.", RecordKind::KEYS.join(", ")))?;
        if !content["data"].is_object() {
            return Err("It has no data.".into());
        }
        let portrait = content["portrait"].as_str().unwrap_or_default();
        check_portrait(portrait)?;
        let body = Body::from_json(kind, &content["data"])?;
        let private_notes = content["private_notes"].as_str().unwrap_or_default().to_owned();
        check_text(&private_notes)?;
        let (trashed, update) = (content["trashed"] == true, content["update"].as_u64().unwrap_or(0) as u32);
        Ok(Self { id, modified, trashed, portrait: portrait.into(), private_notes, update, body })
    }
}
