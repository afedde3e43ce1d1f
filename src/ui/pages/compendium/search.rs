//! A search, which the compendium's address holds as `q`, `kind`, `setting` and `pack`.

use crate::ui::prelude::*;
use crate::woin::pack::{Era, Filter, Subject};

#[derive(Clone, Default, PartialEq)]
pub struct Search {
    pub words: String,
    pub filter: Filter,
}

impl Search {
    pub fn of(query: &Query) -> Self {
        let filter = Filter {
            subject: Subject::named(query.get("kind")),
            setting: Era::named(query.get("setting")).unwrap_or_default(),
            pack: query.get("pack").into(),
        };
        Self { words: query.get("q").into(), filter }
    }

    pub fn query(&self) -> Query {
        let Filter { subject, setting, pack } = &self.filter;
        Query::default()
            .with_any("q", &self.words)
            .with_any("kind", subject.map_or("", Choice::key))
            .with_any("setting", if *setting == Era::Any { "" } else { setting.key() })
            .with_any("pack", pack)
    }
}
