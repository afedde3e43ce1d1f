use std::{any::Any, marker::PhantomData, ops::Deref};

use super::lens::{Change, FieldLens, RowLens, RuleLens, gone, typed_mut};
use super::live::Node;
use super::writer::Root;
use super::{Data, Done, Intent, Live, app};
use crate::basics::{Row, RowId};

/// What a widget reads and writes: all or part of a [`Saved`](super::Saved) record, or of a screen's
/// [`Local`](super::Local) state. A write lands, or says that it did not.
pub struct Place<T>(pub(super) Live<T>);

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
    pub fn is_saved(self) -> bool {
        self.0.0.writer().is_ok_and(|writer| matches!(writer.root, Root::Record(_)))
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
    pub fn write(self, intent: Intent, value: T) -> Done {
        self.0.0.write(intent, &mut |old| typed_mut(old).map(|old| *old = T::clone(&value)).ok_or_else(gone))
    }

    /// A command, which Undo calls `label`. Shows a refusal, and says whether the change was made.
    pub fn try_edit(self, label: &str, mut change: impl FnMut(&mut T) -> Done) -> bool {
        self.0.0.command(label, &mut |value: &mut dyn Any| change(typed_mut(value).ok_or_else(gone)?))
    }

    /// The same, where the rules cannot refuse.
    pub fn edit(self, label: &str, mut change: impl FnMut(&mut T)) {
        self.try_edit(label, move |value| {
            change(value);
            Ok(())
        });
    }
}

impl Node {
    #[inline(never)]
    fn command(self, label: &str, change: Change) -> bool {
        app().report(self.write(Intent::Command(label), change))
    }
}

impl<R: Data + Row> Place<Vec<R>> {
    /// Once the row is deleted it reads as it last was, and refuses writes.
    #[inline(never)]
    pub fn row(self, id: RowId) -> Place<R> {
        let row = self.0.0.narrow(Box::new(RowLens::<R>(id, PhantomData)));
        // Read now, while the row is there.
        row.read(false);
        Place(Live::of(row))
    }
}

/// `at!(character.armor.name)` is the place of that field.
macro_rules! at {
    ($place:ident $(.$field:ident)+) => {
        $place.at(|whole| &whole$(.$field)+, |whole| &mut whole$(.$field)+)
    };
}
pub(crate) use at;
