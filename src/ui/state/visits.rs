//! Going from page to page, and finding each as it was left.

use leptos::prelude::{Effect, UpdateValue, WithValue};
use litemap::LiteMap;

use super::live::{Shared, typed};
use super::{App, Data, Local, Route, app};
use crate::basics::RecordId;
use crate::browser::{address, focus};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Arrived {
    #[default]
    ByLink,
    /// Back or Forward.
    ByHistory,
    /// The same, to another view of the page.
    AtAView,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Visit {
    /// A screen can rewrite its own address, so the same route may be a new visit.
    pub serial: u32,
    pub route: Route,
    pub arrived: Arrived,
}

/// How a page was left.
#[derive(Default)]
pub(super) struct Left {
    scroll: f64,
    editing: Option<RecordId>,
    /// Each with the serial of the visit that it is from.
    state: LiteMap<&'static str, (u32, Shared)>,
}

/// By the page's address.
pub(super) type Memory = LiteMap<String, Left>;

impl App {
    pub fn route(&self) -> Route {
        Option::clone(&self.readdressed.peek()).unwrap_or_else(|| self.visit.peek().route.clone())
    }

    /// Changes the page's address, with no new visit and no new entry in the history.
    pub fn readdress(&self, route: Route) {
        address::rewrite(&route.href());
        self.readdressed.set(Some(route));
    }

    fn note_on_this_page(&self, note: &mut dyn FnMut(&mut Left)) {
        let address = self.route().href();
        self.memory.update_value(|memory| note(memory.entry(address).or_default()));
    }

    pub fn arrive_at(&self, route: Route, arrived: Arrived) {
        let being_edited = |route: &Route| self.editing.peek().filter(|&id| route.record() == Some(id));
        self.note_on_this_page(&mut |left| (left.scroll, left.editing) = (focus::scroll(), self.left_in_edit()));
        let left = self.memory.with_value(|memory| memory.get(&route.href()).map(|it| (it.scroll, it.editing)));
        let (scroll, was_editing) = left.filter(|_| arrived != Arrived::AtAView).unwrap_or_default();
        match arrived {
            Arrived::ByHistory if route.record().is_some() => self.editing.set(was_editing),
            _ if route.record().is_none() => self.editing.set(None),
            _ => {}
        }
        // A sheet's place in Edit means nothing in Play.
        focus::scroll_back_to(if being_edited(&route) == was_editing { scroll } else { 0.0 });
        self.look_at(route.record());
        self.readdressed.set(None);
        self.visit.set(Visit { serial: self.visit.peek().serial + 1, route, arrived });
    }

    fn left_in_edit(&self) -> Option<RecordId> {
        self.editing.peek().filter(|&id| self.route().record() == Some(id))
    }
}

/// A page's own state, such as its search or its open tab, which Back and Forward bring back. It also outlasts its own
/// part of the page, so a tab is as it was after Edit, and a half-typed field after another tab.
pub fn remembered<T: Data>(name: &'static str, initial: T) -> Local<T> {
    let (Visit { serial, arrived, .. }, mut earlier) = (Visit::clone(&app().visit.peek()), None);
    app().note_on_this_page(&mut |left| {
        let kept = left.state.get(name).filter(|(visit, _)| *visit == serial || arrived == Arrived::ByHistory);
        earlier = kept.and_then(|(_, it)| typed(&*it.value)).cloned();
    });
    let local = Local::new(earlier.unwrap_or(initial));
    Effect::new(move || {
        let value = Shared::new(local.cloned());
        app().note_on_this_page(&mut |left| _ = left.state.insert(name, (serial, value.clone())));
    });
    local
}

/// Which part of a page is in view, such as a step of the builder. Each has an entry in the history, so that Back
/// goes to the one before. [`address::view_shown`] then gives its `name`.
pub fn with_history<T: Data>(initial: T, name: impl Fn(&T) -> String + Send + Sync + 'static) -> Local<T> {
    let local = Local::new(initial);
    Effect::new(move || address::show_view(&name(&local.get())));
    local
}
