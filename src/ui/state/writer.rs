//! How a write gets from a field's place to the value that holds it. It has no types, so that it is compiled once.

use std::{any::Any, sync::Arc};

use leptos::prelude::{ArcRwSignal, GetUntracked, Set};

use super::DiceTray;
use super::lens::{Change, Lens, gone};
use super::live::{Node, Shared};
use crate::basics::Refusal;
use crate::storage::Edit;

pub type Done = Result<(), Refusal>;

/// The ways to change a record.
#[derive(Clone, Copy)]
pub enum Intent<'a> {
    /// Works from what is there, such as taking damage, so it runs on the newest stored record. It has a label for Undo.
    Command(&'a str),
    /// A command that can be one undo step with another.
    Part(Edit<'a>),
    /// Puts in a value that the player chose over the one that they saw.
    Edit(Edit<'a>),
    /// The same, but saved once the page has painted.
    Keystroke(Edit<'a>),
}

pub(super) type Work<'a> = &'a mut dyn FnMut(&mut dyn Any, &mut DiceTray) -> Done;

/// What holds a place's value.
#[derive(Clone)]
pub(super) enum Root {
    Screen { signal: ArcRwSignal<Shared>, copy: fn(&dyn Any) -> Option<Shared> },
    Record(Arc<dyn Fn(Intent, Work) -> Done + Send + Sync>),
}

#[derive(Clone)]
pub(super) struct Writer {
    pub root: Root,
    /// From the root to the place.
    pub path: Vec<Arc<dyn Lens>>,
}

impl Writer {
    pub fn of(root: Root) -> Self {
        Self { root, path: Vec::new() }
    }

    /// A refusal changes nothing, because both kinds of root hand out a copy.
    fn write(&self, intent: Intent, change: Change) -> Done {
        match &self.root {
            Root::Record(write) => write(intent, &mut |whole, _| follow(&self.path, whole, change)),
            Root::Screen { signal, copy } => {
                let old = signal.try_get_untracked().ok_or_else(gone)?;
                let mut shared = copy(&*old.value).ok_or_else(gone)?;
                follow(&self.path, Arc::get_mut(&mut shared.value).ok_or_else(gone)?, change)?;
                // Setting it would have Leptos visit everything that is derived from it.
                if shared != old {
                    signal.try_set(shared);
                }
                Ok(())
            }
        }
    }
}

fn follow(path: &[Arc<dyn Lens>], whole: &mut dyn Any, change: Change) -> Done {
    match path.split_first() {
        None => change(whole),
        Some((lens, rest)) => lens.change(whole, &mut |part| follow(rest, part, change)).ok_or_else(gone)?,
    }
}

impl Node {
    /// There is none once its screen has closed.
    pub fn writer(self) -> Result<Writer, Refusal> {
        self.source().and_then(|source| source.writer.clone()).ok_or_else(gone)
    }

    #[inline(never)]
    pub fn write(self, intent: Intent, change: Change) -> Done {
        self.writer()?.write(intent, change)
    }

    #[inline(never)]
    pub fn narrow(self, lens: Box<dyn Lens>) -> Self {
        let lens: Arc<dyn Lens> = lens.into();
        let mut writer = self.writer().ok();
        writer.iter_mut().for_each(|writer| writer.path.push(lens.clone()));
        self.then(lens, writer)
    }
}
