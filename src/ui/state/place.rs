use std::{any::Any, ops::Deref, sync::Arc};

use leptos::prelude::{Get, GetValue, RwSignal, Set, StoredValue};

use super::live::Shared;
use super::{Data, Live, app};
use crate::basics::{Refusal, Row, RowId, Rows};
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
type Writer = Arc<dyn Fn(Edit, Work) -> Done + Send + Sync>;
type Getter<T, U> = Arc<dyn Fn(&T) -> U + Send + Sync>;
type Setter<T, U> = Box<dyn Fn(&mut T, U) -> Done + Send + Sync>;

#[derive(Clone, Copy)]
struct Pen {
    write: StoredValue<Writer>,
    saved: bool,
}

impl Pen {
    #[inline(never)]
    fn new(write: Writer, saved: bool) -> Self {
        Self { write: StoredValue::new(write), saved }
    }

    #[inline(never)]
    fn write(self, edit: Edit, work: Work) -> Done {
        self.write.try_get_value().map_or(Ok(()), |write| write(edit, work))
    }
}

/// Something that can be read and changed: a record, one of its fields or rows, or a screen's own state.
/// Every widget takes one, and every change to a record goes through it to the library.
pub struct Place<T> {
    live: Live<T>,
    pen: Pen,
}

impl<T> Clone for Place<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Place<T> {}

impl<T> Deref for Place<T> {
    type Target = Live<T>;

    fn deref(&self) -> &Live<T> {
        &self.live
    }
}

fn typed<T: 'static>(value: &mut dyn Any) -> Result<&mut T, Refusal> {
    value.downcast_mut().ok_or_else(gone)
}

fn gone() -> Refusal {
    "That is no longer there, so nothing was changed.".into()
}

impl<T: Data> Place<T> {
    /// State that is not saved.
    pub fn local(initial: T) -> Self {
        let signal = RwSignal::new(Shared::new(initial));
        let live =
            Live::<T>::from_shared(Box::new(move || signal.try_get().unwrap_or_else(|| Shared::new(T::default()))));
        let write = move |_: Edit, work: Work| {
            let mut value = T::clone(&live.peek());
            work(&mut value, None)?;
            signal.try_set(Shared::new(value));
            Ok(())
        };
        Self { live, pen: Pen::new(Arc::new(write), false) }
    }

    pub(super) fn saved(live: Live<T>, write: impl Fn(Edit, Work) -> Done + Send + Sync + 'static) -> Self {
        Self { live, pen: Pen::new(Arc::new(write), true) }
    }

    pub fn is_saved(self) -> bool {
        self.pen.saved
    }

    /// A field. See [`at!`].
    #[inline(never)]
    pub fn at<U: Data>(self, field: fn(&T) -> &U, field_mut: fn(&mut T) -> &mut U) -> Place<U> {
        let write =
            move |edit: Edit, work: Work| self.pen.write(edit, &mut |whole, tray| work(field_mut(typed(whole)?), tray));
        Place { live: self.map(move |whole| field(whole).clone()), pen: Pen::new(Arc::new(write), self.pen.saved) }
    }

    /// A value that the rules read and set, such as a final score.
    pub fn via<U: Data>(
        self,
        get: impl Fn(&T) -> U + Send + Sync + 'static,
        set: impl Fn(&mut T, U) + Send + Sync + 'static,
    ) -> Place<U> {
        self.through(
            Arc::new(get),
            Box::new(move |whole, value| {
                set(whole, value);
                Ok(())
            }),
        )
    }

    /// The same, where the rules can refuse.
    #[inline(never)]
    pub fn through<U: Data>(self, get: Getter<T, U>, set: Setter<T, U>) -> Place<U> {
        let read = get.clone();
        let write = move |edit: Edit, work: Work| {
            self.pen.write(edit, &mut |whole, tray| {
                let whole = typed(whole)?;
                let mut value = get(whole);
                work(&mut value, tray)?;
                set(whole, value)
            })
        };
        Place { live: self.map(move |whole| read(whole)), pen: Pen::new(Arc::new(write), self.pen.saved) }
    }

    /// Leaves a refusal to the caller.
    #[inline(never)]
    pub fn write(self, edit: Edit, value: T) -> Done {
        self.pen.write(edit, &mut |old, _| {
            *typed(old)? = value.clone();
            Ok(())
        })
    }

    pub fn set(self, value: T) {
        app().report(self.write("change".into(), value));
    }

    /// `label` is what Undo calls it.
    pub fn edit(self, label: &str, mut change: impl FnMut(&mut T)) {
        self.run(label, &mut |value, _| {
            change(value);
            Ok(())
        });
    }

    /// Shows a refusal, and says whether the change was made.
    pub fn try_edit(self, label: &str, mut change: impl FnMut(&mut T) -> Done) -> bool {
        self.run(label, &mut |value, _| change(value))
    }

    pub fn roll(self, label: &str, mut change: impl FnMut(&mut T, &mut Tray) -> Done) -> bool {
        self.run(label, &mut |value, tray| change(value, tray.ok_or_else(gone)?))
    }

    #[inline(never)]
    fn run(self, label: &str, change: &mut dyn FnMut(&mut T, Option<&mut Tray>) -> Done) -> bool {
        app().report(self.pen.write(label.into(), &mut |value, tray| change(typed(value)?, tray)))
    }
}

impl<R: Data + Row> Place<Vec<R>> {
    #[inline(never)]
    pub fn row(self, id: RowId) -> Place<R> {
        let write = move |edit: Edit, work: Work| {
            self.pen.write(edit, &mut |rows, tray| work(typed::<Vec<R>>(rows)?.row_mut(id).ok_or_else(gone)?, tray))
        };
        Place {
            live: self.map(move |rows| rows.row(id).cloned().unwrap_or_default()),
            pen: Pen::new(Arc::new(write), self.pen.saved),
        }
    }
}

/// `at!(character.armor.name)` is the place of that field.
macro_rules! at {
    ($place:ident $(.$field:ident)+) => {
        $place.at(|whole| &whole$(.$field)+, |whole| &mut whole$(.$field)+)
    };
}
pub(crate) use at;
