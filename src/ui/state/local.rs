use std::{any::Any, ops::Deref};

use leptos::prelude::ArcRwSignal;

use super::lens::{copy_of, gone, typed_mut};
use super::live::{Holder, Node, Shared, typed};
use super::writer::{Root, Writer};
use super::{Data, Intent, Live, Place};

/// A screen's own state, such as the open tab. It is never saved or undone, and it ends with its screen: after that,
/// [`Local::set`] has nothing to set. `*local` is its [`Place`], for a widget.
pub struct Local<T>(Place<T>);

impl<T> Clone for Local<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Local<T> {}

impl<T> Deref for Local<T> {
    type Target = Place<T>;

    fn deref(&self) -> &Place<T> {
        &self.0
    }
}

/// Local state has no undo step to name.
const UNNAMED: Intent = Intent::Command("");

impl<T: Data> Local<T> {
    pub fn new(initial: T) -> Self {
        Self(Place(Live::of(Node::local(Shared::new(initial), |value| typed::<T>(value).map(copy_of)))))
    }

    #[inline(never)]
    pub fn set(self, value: T) {
        let _ = self.write(UNNAMED, value);
    }

    pub fn update(self, mut change: impl FnMut(&mut T)) {
        let _ = self.0.0.0.write(UNNAMED, &mut |value| typed_mut(value).map(&mut change).ok_or_else(gone));
    }
}

impl Node {
    #[inline(never)]
    fn local(initial: Shared, copy: fn(&dyn Any) -> Option<Shared>) -> Self {
        let signal = ArcRwSignal::new(initial);
        Self::held_by(Holder::Signal(signal.clone()), Some(Writer::of(Root::Screen { signal, copy })))
    }
}
