use std::{any::Any, marker::PhantomData, ops::Deref, sync::Arc};

use leptos::prelude::{ArcRwSignal, Get, GetUntracked, Set};

use super::lens::{FieldLens, Lens, RowLens, RuleLens, copy_of, gone, typed_mut};
use super::live::{Node, Shared, typed};
use super::{Data, Live, app};
use crate::basics::{Refusal, Row, RowId};
use crate::dice::Generator;
use crate::storage::Edit;
use crate::table::Rolls;

pub type Done = Result<(), Refusal>;

/// The dice, and where a change puts the rolls that it makes.
pub struct Tray<'a> {
    pub rng: &'a mut Generator,
    pub rolls: &'a mut Rolls,
}

/// Local state has no tray.
pub(super) type Work<'a> = &'a mut dyn FnMut(&mut dyn Any, Option<&mut Tray>) -> Done;
type Writer = Box<dyn Fn(Edit, Work) -> Done + Send + Sync>;

pub(super) struct Pen {
    write: Writer,
    saved: bool,
}

impl Pen {
    pub fn is_local(&self) -> bool {
        !self.saved
    }
}

/// A player's change to a value of any type.
trait Job {
    fn apply(&mut self, value: &mut dyn Any, tray: Option<&mut Tray>) -> Option<Done>;
}

struct TypedJob<T, F>(F, PhantomData<fn(&T)>);

impl<T: 'static, F: FnMut(&mut T, Option<&mut Tray>) -> Option<Done>> Job for TypedJob<T, F> {
    fn apply(&mut self, value: &mut dyn Any, tray: Option<&mut Tray>) -> Option<Done> {
        self.0(typed_mut(value)?, tray)
    }
}

impl Node {
    fn write(self, edit: Edit, work: Work) -> Done {
        self.source().as_ref().and_then(|source| source.pen.as_ref()).map_or(Ok(()), |pen| (pen.write)(edit, work))
    }

    #[inline(never)]
    fn attempt(self, edit: Edit, job: &mut dyn Job) -> Done {
        self.write(edit, &mut |value, tray| job.apply(value, tray).ok_or_else(gone)?)
    }

    #[inline(never)]
    fn perform(self, label: &str, job: &mut dyn Job) -> bool {
        app().report(self.attempt(label.into(), job))
    }

    fn is_saved(self) -> bool {
        self.source().is_some_and(|source| source.pen.as_ref().is_some_and(|pen| pen.saved))
    }

    #[inline(never)]
    fn local(initial: Shared, copy: fn(&dyn Any) -> Option<Shared>) -> Self {
        let signal = ArcRwSignal::new(initial);
        let reader = signal.clone();
        let write = move |_: Edit, work: Work| {
            let mut shared = signal.try_get_untracked().and_then(|old| copy(&*old.value)).ok_or_else(gone)?;
            work(Arc::get_mut(&mut shared.value).ok_or_else(gone)?, None)?;
            signal.try_set(shared);
            Ok(())
        };
        Self::new(Box::new(move || reader.try_get()), Some(Pen { write: Box::new(write), saved: false }))
    }

    #[inline(never)]
    fn saved(self, write: Writer) -> Self {
        Self::new(Box::new(move || self.read(true)), Some(Pen { write, saved: true }))
    }

    #[inline(never)]
    fn narrow(self, lens: Box<dyn Lens>) -> Self {
        let lens: Arc<dyn Lens> = lens.into();
        let reader = lens.clone();
        let write = move |edit: Edit, work: Work| {
            self.write(edit, &mut |whole, mut tray| {
                lens.change(whole, &mut |part| work(part, tray.as_deref_mut())).ok_or_else(gone)?
            })
        };
        self.then(reader, Some(Pen { write: Box::new(write), saved: self.is_saved() }))
    }
}

/// Something that can be read and changed: a record, one of its fields or rows, or a screen's own state.
/// Every widget takes one, and every change to a record goes through it to the library.
pub struct Place<T>(Live<T>);

impl<T> Clone for Place<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Place<T> {}

impl<T> Deref for Place<T> {
    type Target = Live<T>;

    fn deref(&self) -> &Live<T> {
        &self.0
    }
}

impl<T: Data> Place<T> {
    /// State that is not saved.
    pub fn local(initial: T) -> Self {
        Self(Live::of(Node::local(Shared::new(initial), |value| typed::<T>(value).map(copy_of))))
    }

    pub(super) fn saved(live: Live<T>, write: impl Fn(Edit, Work) -> Done + Send + Sync + 'static) -> Self {
        Self(Live::of(live.0.saved(Box::new(write))))
    }

    pub fn is_saved(self) -> bool {
        self.0.0.is_saved()
    }

    /// A field. See [`at!`].
    pub fn at<U: Data>(
        self,
        field: impl Fn(&T) -> &U + Send + Sync + 'static,
        field_mut: impl Fn(&mut T) -> &mut U + Send + Sync + 'static,
    ) -> Place<U> {
        Place(Live::of(self.0.0.narrow(Box::new(FieldLens(field, field_mut, PhantomData)))))
    }

    /// A value that the rules read and set, such as a final score.
    pub fn via<U: Data>(
        self,
        get: impl Fn(&T) -> U + Send + Sync + 'static,
        set: impl Fn(&mut T, U) + Send + Sync + 'static,
    ) -> Place<U> {
        self.through(get, move |whole, value| {
            set(whole, value);
            Ok(())
        })
    }

    /// The same, where the rules can refuse.
    pub fn through<U: Data>(
        self,
        get: impl Fn(&T) -> U + Send + Sync + 'static,
        set: impl Fn(&mut T, U) -> Done + Send + Sync + 'static,
    ) -> Place<U> {
        Place(Live::of(self.0.0.narrow(Box::new(RuleLens(get, set, PhantomData)))))
    }

    /// Leaves a refusal to the caller.
    #[inline(never)]
    pub fn write(self, edit: Edit, mut value: T) -> Done {
        let swap = |old: &mut T, _: Option<&mut Tray>| {
            std::mem::swap(old, &mut value);
            Some(Ok(()))
        };
        self.0.0.attempt(edit, &mut TypedJob(swap, PhantomData))
    }

    #[inline(never)]
    pub fn set(self, value: T) {
        app().report(self.write("change".into(), value));
    }

    /// `label` is what Undo calls it.
    pub fn edit(self, label: &str, mut change: impl FnMut(&mut T)) {
        self.try_edit(label, move |value| {
            change(value);
            Ok(())
        });
    }

    /// Shows a refusal, and says whether the change was made.
    pub fn try_edit(self, label: &str, mut change: impl FnMut(&mut T) -> Done) -> bool {
        self.run(label, move |value, _| Some(change(value)))
    }

    pub fn roll(self, label: &str, mut change: impl FnMut(&mut T, &mut Tray) -> Done) -> bool {
        self.run(label, move |value, tray| Some(change(value, tray?)))
    }

    fn run(self, label: &str, change: impl FnMut(&mut T, Option<&mut Tray>) -> Option<Done>) -> bool {
        self.0.0.perform(label, &mut TypedJob(change, PhantomData))
    }
}

impl<R: Data + Row> Place<Vec<R>> {
    #[inline(never)]
    pub fn row(self, id: RowId) -> Place<R> {
        Place(Live::of(self.0.0.narrow(Box::new(RowLens::<R>(id, PhantomData)))))
    }
}

/// `at!(character.armor.name)` is the place of that field.
macro_rules! at {
    ($place:ident $(.$field:ident)+) => {
        $place.at(|whole| &whole$(.$field)+, |whole| &mut whole$(.$field)+)
    };
}
pub(crate) use at;
