use std::{any::Any, marker::PhantomData, sync::Arc};

use leptos::prelude::{Get, GetUntracked, Memo};

pub trait Data: Clone + Default + PartialEq + Send + Sync + 'static {}
impl<T: Clone + Default + PartialEq + Send + Sync + 'static> Data for T {}

/// A value of any type, so that Leptos's signals are compiled once and not once for each type.
#[derive(Clone)]
pub(super) struct Shared {
    value: Arc<dyn Any + Send + Sync>,
    same: fn(&dyn Any, &dyn Any) -> bool,
}

impl Shared {
    #[inline(never)]
    pub fn new<T: Data>(value: T) -> Self {
        Self { value: Arc::new(value), same: |one, other| one.downcast_ref::<T>() == other.downcast_ref::<T>() }
    }
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.value, &other.value) || (self.same)(&*self.value, &*other.value)
    }
}

/// A derived value that tells its readers only when it has really changed.
pub struct Live<T>(Memo<Shared>, PhantomData<fn() -> T>);

impl<T> Clone for Live<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Live<T> {}

#[inline(never)]
fn memo(derive: Box<dyn Fn() -> Shared + Send + Sync>) -> Memo<Shared> {
    Memo::new(move |_| derive())
}

#[inline(never)]
fn read(memo: Memo<Shared>, tracked: bool) -> Option<Arc<dyn Any + Send + Sync>> {
    if tracked { memo.try_get() } else { memo.try_get_untracked() }.map(|shared| shared.value)
}

impl<T: Data> Live<T> {
    pub fn new(derive: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self::from_shared(Box::new(move || Shared::new(derive())))
    }

    pub(super) fn from_shared(derive: Box<dyn Fn() -> Shared + Send + Sync>) -> Self {
        Self(memo(derive), PhantomData)
    }

    /// A handler can outlive its screen by a moment. It then gets a blank, not a panic.
    #[inline(never)]
    fn read(self, tracked: bool) -> Arc<T> {
        read(self.0, tracked).and_then(|value| value.downcast().ok()).unwrap_or_default()
    }

    pub fn get(self) -> Arc<T> {
        self.read(true)
    }

    /// Without subscribing.
    pub fn peek(self) -> Arc<T> {
        self.read(false)
    }

    pub fn cloned(self) -> T {
        T::clone(&self.get())
    }

    pub fn map<U: Data>(self, derive: impl Fn(&T) -> U + Send + Sync + 'static) -> Live<U> {
        Live::new(move || derive(&self.get()))
    }
}
