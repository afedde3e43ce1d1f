//! The steps from a value to a part of it that can be changed: a field, a row, or something that the rules read and set.

use std::{any::Any, marker::PhantomData};

use super::live::{Derive, Shared, typed};
use super::{Data, Done};
use crate::basics::{Refusal, Row, RowId, Rows};

pub(super) type Change<'a> = &'a mut dyn FnMut(&mut dyn Any) -> Done;

pub(super) trait Lens: Derive {
    /// `None` when the part is no longer there.
    fn change(&self, whole: &mut dyn Any, change: Change) -> Option<Done>;
}

#[inline(never)]
pub(super) fn typed_mut<T: 'static>(value: &mut dyn Any) -> Option<&mut T> {
    value.downcast_mut()
}

#[inline(never)]
pub(super) fn copy_of<T: Data>(value: &T) -> Shared {
    Shared::new(value.clone())
}

pub(super) fn gone() -> Refusal {
    "That is no longer there, so nothing was changed.".into()
}

pub(super) struct FieldLens<T, A, B>(pub A, pub B, pub PhantomData<fn(&T)>);

impl<T: 'static, U: Data, A, B> Derive for FieldLens<T, A, B>
where
    A: Fn(&T) -> &U + Send + Sync + 'static,
    B: Send + Sync + 'static,
{
    fn derive(&self, whole: &dyn Any) -> Option<Shared> {
        Some(copy_of(self.0(typed(whole)?)))
    }
}

impl<T: 'static, U: Data, A, B> Lens for FieldLens<T, A, B>
where
    A: Fn(&T) -> &U + Send + Sync + 'static,
    B: Fn(&mut T) -> &mut U + Send + Sync + 'static,
{
    fn change(&self, whole: &mut dyn Any, change: Change) -> Option<Done> {
        Some(change(self.1(typed_mut(whole)?)))
    }
}

pub(super) struct RuleLens<T, A, B>(pub A, pub B, pub PhantomData<fn(&T)>);

impl<T: 'static, U: Data, A, B> Derive for RuleLens<T, A, B>
where
    A: Fn(&T) -> U + Send + Sync + 'static,
    B: Send + Sync + 'static,
{
    fn derive(&self, whole: &dyn Any) -> Option<Shared> {
        Some(Shared::new(self.0(typed(whole)?)))
    }
}

impl<T: 'static, U: Data, A, B> Lens for RuleLens<T, A, B>
where
    A: Fn(&T) -> U + Send + Sync + 'static,
    B: Fn(&mut T, U) -> Done + Send + Sync + 'static,
{
    fn change(&self, whole: &mut dyn Any, change: Change) -> Option<Done> {
        let whole = typed_mut(whole)?;
        let mut value = self.0(whole);
        Some(change(&mut value).and_then(|()| self.1(whole, value)))
    }
}

pub(super) struct RowLens<R>(pub RowId, pub PhantomData<fn(&R)>);

impl<R: Data + Row> Derive for RowLens<R> {
    fn derive(&self, rows: &dyn Any) -> Option<Shared> {
        typed::<Vec<R>>(rows)?.row(self.0).map(copy_of)
    }
}

impl<R: Data + Row> Lens for RowLens<R> {
    fn change(&self, rows: &mut dyn Any, change: Change) -> Option<Done> {
        Some(change(typed_mut::<Vec<R>>(rows)?.row_mut(self.0)?))
    }
}
