use super::Query;
use crate::basics::RecordId;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Route {
    #[default]
    Home,
    /// A character or an organisation.
    Sheet(RecordId),
    Game(RecordId),
    /// A WOIN character in the builder.
    Build(RecordId),
    /// A group's own content.
    Pack(RecordId),
    Compendium(Query),
    Table,
    Dice(Query),
    Rules,
    Settings,
    About,
    Shared(String),
    Unknown,
}

impl Route {
    pub fn read(fragment: &str) -> Self {
        let address = fragment.trim_start_matches(['#', '/']);
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let path = path.trim_end_matches('/');
        match path.split_once('/').unwrap_or((path, "")) {
            ("", _) => Self::Home,
            ("sheet", id) => id.parse().map_or(Self::Unknown, Self::Sheet),
            ("game", id) => id.parse().map_or(Self::Unknown, Self::Game),
            ("build", id) => id.parse().map_or(Self::Unknown, Self::Build),
            ("pack", id) => id.parse().map_or(Self::Unknown, Self::Pack),
            ("compendium", _) => Self::Compendium(Query::parse(query)),
            ("table", _) => Self::Table,
            ("dice", _) => Self::Dice(Query::parse_with_pluses(query)),
            ("rules", _) => Self::Rules,
            ("settings", _) => Self::Settings,
            ("about", _) => Self::About,
            ("shared", data) => Self::Shared(data.into()),
            _ => Self::Unknown,
        }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home | Self::Unknown => "#/".into(),
            Self::Sheet(id) => format!("#/sheet/{id}"),
            Self::Game(id) => format!("#/game/{id}"),
            Self::Build(id) => format!("#/build/{id}"),
            Self::Pack(id) => format!("#/pack/{id}"),
            Self::Compendium(query) => query.after("#/compendium"),
            Self::Table => "#/table".into(),
            Self::Dice(query) => query.after("#/dice"),
            Self::Rules => "#/rules".into(),
            Self::Settings => "#/settings".into(),
            Self::About => "#/about".into(),
            Self::Shared(data) => format!("#/shared/{data}"),
        }
    }

    /// The record that the page shows.
    pub fn record(&self) -> Option<RecordId> {
        match self {
            Self::Sheet(id) | Self::Game(id) | Self::Build(id) | Self::Pack(id) => Some(*id),
            _ => None,
        }
    }

    pub fn open(&self) {
        crate::browser::address::go(&self.href());
    }
}
