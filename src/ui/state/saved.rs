use std::{ops::Deref, sync::Arc};

use super::lens::{gone, typed_mut};
use super::live::Node;
use super::writer::{Root, Work, Writer};
use super::{Data, Done, Intent, Live, Place, app};
use crate::dice::Generator;
use crate::table::Rolls;

/// The dice, and where a change puts the rolls that it makes.
pub struct DiceTray<'a> {
    pub rng: &'a mut Generator,
    pub rolls: &'a mut Rolls,
}

/// A record. Every change to it is saved and can be undone, and only it can roll into a log.
/// `*saved` is its [`Place`], for a widget.
pub struct Saved<T>(Place<T>);

impl<T> Clone for Saved<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Saved<T> {}

impl<T> Deref for Saved<T> {
    type Target = Place<T>;

    fn deref(&self) -> &Place<T> {
        &self.0
    }
}

impl<T: Data> Saved<T> {
    pub(super) fn new(live: Live<T>, write: impl Fn(Intent, Work) -> Done + Send + Sync + 'static) -> Self {
        Self(Place(Live::of(live.0.saved(Root::Record(Arc::new(write))))))
    }

    /// A command that rolls dice. Shows a refusal, and says whether the change was made.
    pub fn roll(self, label: &str, mut change: impl FnMut(&mut T, &mut DiceTray) -> Done) -> bool {
        self.0.0.0.roll(label, &mut |value, tray| change(typed_mut(value).ok_or_else(gone)?, tray))
    }
}

impl Node {
    #[inline(never)]
    fn saved(self, root: Root) -> Self {
        self.source().map_or(self, |source| Self::held_by(source.holder.clone(), Some(Writer::of(root))))
    }

    #[inline(never)]
    fn roll(self, label: &str, work: Work) -> bool {
        app().report(match self.writer() {
            Ok(Writer { root: Root::Record(write), .. }) => write(Intent::Command(label), work),
            _ => Err(gone()),
        })
    }
}
