use std::sync::atomic::{AtomicU32, Ordering};
use std::{any::Any, marker::PhantomData, sync::Arc};

use leptos::prelude::{
    ArcMemo, ArcRwSignal, Effect, Get, GetUntracked, GetValue, Owner, Set, SetValue, StoredValue, untrack,
};
use leptos::reactive::graph::{Observer, Source as _, ToAnySource};

use super::writer::{Root, Writer};

pub trait Data: Clone + Default + PartialEq + Send + Sync + 'static {}
impl<T: Clone + Default + PartialEq + Send + Sync + 'static> Data for T {}

/// A closure with no arguments. A `dyn Fn` would compile two more copies of each one, for `FnMut` and `FnOnce`.
pub trait Thunk<T>: Send + Sync + 'static {
    fn run(&self) -> T;
}

impl<T, F: Fn() -> T + Send + Sync + 'static> Thunk<T> for F {
    fn run(&self) -> T {
        self()
    }
}

/// A value of any type, so that Leptos's signals are compiled once and not once for each type.
#[derive(Clone)]
pub struct Shared {
    pub(super) value: Arc<dyn Any + Send + Sync>,
    same: fn(&dyn Any, &dyn Any) -> bool,
}

impl Shared {
    #[inline(never)]
    pub(super) fn new<T: Data>(value: T) -> Self {
        Self { value: Arc::new(value), same: |one, other| typed::<T>(one) == typed::<T>(other) }
    }
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.value, &other.value) || (self.same)(&*self.value, &*other.value)
    }
}

#[inline(never)]
pub(super) fn typed<T: 'static>(value: &dyn Any) -> Option<&T> {
    value.downcast_ref()
}

/// Works out one value from another. `None` is a row that has gone.
pub(super) trait Derive: Send + Sync + 'static {
    fn derive(&self, from: &dyn Any) -> Option<Shared>;
}

struct Mapping<T, F>(F, PhantomData<fn(&T)>);

impl<T: 'static, U: Data, F: Fn(&T) -> U + Send + Sync + 'static> Derive for Mapping<T, F> {
    fn derive(&self, from: &dyn Any) -> Option<Shared> {
        Some(Shared::new(self.0(typed(from)?)))
    }
}

/// Where a value is kept. Leptos visits everything below a memo each time that it changes, so none is made only to
/// pass a value on.
#[derive(Clone)]
pub(super) enum Holder {
    Signal(ArcRwSignal<Shared>),
    Memo(ArcMemo<Option<Shared>>),
}

impl Holder {
    pub fn get(&self) -> Option<Shared> {
        match self {
            Self::Signal(signal) => signal.try_get(),
            Self::Memo(memo) => memo.try_get()?,
        }
    }
}

pub(super) struct Source {
    pub holder: Holder,
    pub writer: Option<Writer>,
}

/// A live value or a place, without its type. It is one small handle, because every closure copies several.
#[derive(Clone, Copy)]
pub(super) struct Node(StoredValue<Option<Arc<Source>>>);

impl Node {
    /// Leptos can run a memo once more after its row has been deleted, or its screen has closed. It then keeps its
    /// last value, so that nothing is worked out from a blank.
    #[inline(never)]
    pub fn new(derive: Box<dyn Thunk<Option<Shared>>>, writer: Option<Writer>) -> Self {
        let node = Self(StoredValue::new(None));
        let memo = ArcMemo::new(move |last: Option<&Option<Shared>>| {
            node.source().and_then(|_| derive.run()).or_else(|| last.cloned().flatten())
        });
        node.0.set_value(Some(Arc::new(Source { holder: Holder::Memo(memo), writer })));
        node
    }

    #[inline(never)]
    pub fn held_by(holder: Holder, writer: Option<Writer>) -> Self {
        Self(StoredValue::new(Some(Arc::new(Source { holder, writer }))))
    }

    #[inline(never)]
    pub fn then(self, step: Arc<dyn Derive>, writer: Option<Writer>) -> Self {
        Self::new(Box::new(move || step.derive(&*self.read(true)?.value)), writer)
    }

    #[inline(never)]
    fn map(self, step: Box<dyn Derive>) -> Self {
        self.then(step.into(), None)
    }

    #[inline(never)]
    fn changes(self) -> Self {
        let count = AtomicU32::new(0);
        let next = move || {
            self.read(true);
            Some(Shared::new(count.fetch_add(1, Ordering::Relaxed)))
        };
        Self::new(Box::new(next), None)
    }

    #[inline(never)]
    fn on_cue(self, cue: Self) -> Self {
        let read = move || {
            cue.read(true);
            self.read(false)
        };
        Self::new(Box::new(read), None)
    }

    #[inline(never)]
    fn relayed(self) -> Self {
        let copy = ArcRwSignal::new(self.read(false));
        let reader = copy.clone();
        Effect::new(move || {
            let latest = self.read(true);
            if copy.try_get_untracked().as_ref() != Some(&latest) {
                copy.set(latest);
            }
        });
        Self::new(Box::new(move || reader.try_get()?), None)
    }

    /// A handler can outlive its screen by a moment. It then gets `None`, not a panic.
    pub fn source(self) -> Option<Arc<Source>> {
        self.0.try_get_value()?
    }

    #[inline(never)]
    pub fn read(self, tracked: bool) -> Option<Shared> {
        let source = self.source()?;
        if !tracked {
            return untrack(|| source.holder.get());
        }
        // Leptos keeps a memo's dead readers, and the app's own state outlives thousands of them.
        let is_local = matches!(source.writer, Some(Writer { root: Root::Screen { .. }, .. }));
        let reader = Observer::get().inspect(|reader| super::watching::note_read(reader, &source));
        if let Some(reader) = reader.filter(|_| is_local) {
            let read = match &source.holder {
                Holder::Signal(signal) => signal.to_any_source(),
                Holder::Memo(memo) => memo.to_any_source(),
            };
            Owner::on_cleanup(move || read.remove_subscriber(&reader));
        }
        source.holder.get()
    }
}

/// A panic would cost the player what is on the screen, so the app goes on. Any console error fails a browser test.
#[cold]
fn report_read_of_nothing() {
    const FAULT: &str = "A value was read after its screen closed, or of a row that never was. Use `try_peek` there.";
    if cfg!(test) {
        panic!("{FAULT}");
    }
    leptos::logging::error!("{FAULT}");
}

/// A derived value that tells its readers only when it has really changed. It ends with the view that made it.
pub struct Live<T>(pub(super) Node, PhantomData<fn() -> T>);

impl<T> Clone for Live<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Live<T> {}

impl<T: Data> Live<T> {
    pub fn new(derive: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self::of(Node::new(Box::new(move || Some(Shared::new(derive()))), None))
    }

    pub(super) fn of(node: Node) -> Self {
        Self(node, PhantomData)
    }

    #[inline(never)]
    fn try_read(self, tracked: bool) -> Option<Arc<T>> {
        self.0.read(tracked)?.value.downcast().ok()
    }

    #[inline(never)]
    fn read(self, tracked: bool) -> Arc<T> {
        self.try_read(tracked).unwrap_or_else(|| {
            report_read_of_nothing();
            Arc::default()
        })
    }

    pub fn get(self) -> Arc<T> {
        self.read(true)
    }

    /// Without subscribing.
    pub fn peek(self) -> Arc<T> {
        self.read(false)
    }

    /// For whatever can run after its view has gone: a timer, a future, a blur handler.
    pub fn try_peek(self) -> Option<Arc<T>> {
        self.try_read(false)
    }

    pub fn cloned(self) -> T {
        T::clone(&self.get())
    }

    /// A number that moves on whenever this value changes.
    pub fn changes(self) -> Live<u32> {
        Live::of(self.0.changes())
    }

    /// This value, read afresh only when `cue` changes.
    pub fn on_cue<U>(self, cue: Live<U>) -> Self {
        Self::of(self.0.on_cue(cue.0))
    }

    /// A copy for many views to read, which is set just before they draw. Leptos visits every reader of a value once
    /// for each way in which it may have changed; it visits this one's only when it has.
    pub fn relayed(self) -> Self {
        Self::of(self.0.relayed())
    }

    pub fn map<U: Data>(self, derive: impl Fn(&T) -> U + Send + Sync + 'static) -> Live<U> {
        Live::of(self.0.map(Box::new(Mapping(derive, PhantomData))))
    }
}
