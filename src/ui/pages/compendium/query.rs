//! The compendium's address: `q`, `kind`, `setting` and `pack` for a search, or `kind` and `entry` for one entry.

use crate::browser::address::{decode, encode};
use crate::ui::prelude::*;
use crate::woin::pack::{Era, Filter, Subject};

#[derive(Clone, Default, PartialEq)]
pub struct Query {
    pub words: String,
    pub filter: Filter,
    pub entry: Option<(Subject, String)>,
}

impl Query {
    pub fn read(query: &str) -> Self {
        let value = |name: &str| {
            let mut pairs = query.split('&').filter_map(|pair| pair.split_once('='));
            pairs
                .find(|(known, _)| *known == name)
                .map(|(_, value)| decode(&value.replace('+', " ")))
                .unwrap_or_default()
        };
        let filter = Filter {
            subject: Subject::named(&value("kind")),
            setting: Era::named(&value("setting")).unwrap_or_default(),
            pack: value("pack"),
        };
        Self {
            words: value("q"),
            entry: filter.subject.zip(Some(value("entry")).filter(|key| !key.is_empty())),
            filter,
        }
    }

    pub fn route(&self) -> Route {
        let Filter { subject, setting, pack } = &self.filter;
        let setting = if *setting == Era::Any { "" } else { setting.key() };
        let pairs = [
            ("q", self.words.as_str()),
            ("kind", subject.map_or("", Choice::key)),
            ("setting", setting),
            ("pack", pack),
        ];
        let given = pairs.into_iter().filter(|(_, value)| !value.is_empty());
        Route::Compendium(given.map(|(name, value)| format!("{name}={}", encode(value))).collect::<Vec<_>>().join("&"))
    }
}
