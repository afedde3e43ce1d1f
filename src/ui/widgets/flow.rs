//! The parts of a view that change.

use std::sync::Arc;

use leptos::prelude::{For, request_animation_frame, untrack};

use super::*;
use crate::ui::state::watching;

#[inline(never)]
pub fn nothing() -> View {
    ().erase()
}

/// Several views, with no element around them.
#[inline(never)]
pub fn group(views: Vec<View>) -> View {
    views.into_iter().map(View::into_render).collect::<Vec<_>>().erase()
}

/// Redraws in place, so buttons keep the focus. Fields belong outside it: a redraw would move their caret.
pub fn draw(view: impl Fn() -> View + Send + Sync + 'static) -> View {
    #[inline(never)]
    fn boxed(view: Box<dyn Thunk<View>>) -> View {
        (move || watching(|| view.run()).into_render()).erase()
    }
    boxed(Box::new(view))
}

pub fn text(words: impl Fn() -> String + Send + Sync + 'static) -> View {
    #[inline(never)]
    fn boxed(words: Box<dyn Thunk<String>>) -> View {
        draw(move || phrase(&words.run()))
    }
    boxed(Box::new(words))
}

type KeyedView = Arc<dyn Fn(&str) -> View + Send + Sync>;

/// Builds a view once for each key, and keeps it for as long as the key is listed.
pub fn keyed(keys: Live<Vec<String>>, view: impl Fn(&str) -> View + Send + Sync + 'static) -> View {
    #[inline(never)]
    fn boxed(keys: Live<Vec<String>>, view: KeyedView) -> View {
        view! { <For each=move || keys.cloned() key=String::clone children=move |key| untrack(|| view(&key).into_render()) /> }
            .erase()
    }
    boxed(keys, Arc::new(view))
}

/// The same, for rows or records.
pub fn for_ids<I: Data + ToString + std::str::FromStr>(
    ids: Live<Vec<I>>,
    view: impl Fn(I) -> View + Send + Sync + 'static,
) -> View {
    fn keys<I: Data + ToString>(ids: Live<Vec<I>>) -> Live<Vec<String>> {
        ids.map(|ids| ids.iter().map(I::to_string).collect())
    }
    keyed(keys(ids), move |id| view(id.parse().unwrap_or_default()))
}

/// A screenful comes first and the rest follow, so that a long list does not hold up the first paint.
pub fn gradually<T: Data>(all: Live<Vec<T>>, at_a_time: usize) -> Live<Vec<T>> {
    let most = Local::new(at_a_time);
    all.map(move |all| {
        let count = *most.get();
        if all.len() > count {
            // The second frame is the first one after this has been painted.
            request_animation_frame(move || request_animation_frame(move || most.set(count + at_a_time)));
        }
        all.iter().take(count).cloned().collect()
    })
}

/// Builds the view afresh whenever the key changes.
pub fn switch<K: Data>(
    key: impl Fn() -> K + Send + Sync + 'static,
    view: impl Fn(&K) -> View + Send + Sync + 'static,
) -> View {
    #[inline(never)]
    fn boxed(changes: Live<u32>, view: Box<dyn Thunk<View>>) -> View {
        keyed(changes.map(|count| vec![count.to_string()]), move |_| view.run())
    }
    let key = Live::new(key);
    boxed(key.changes(), Box::new(move || view(&key.peek())))
}

pub fn when(shown: impl Fn() -> bool + Send + Sync + 'static, view: impl Fn() -> View + Send + Sync + 'static) -> View {
    #[inline(never)]
    fn boxed(shown: Box<dyn Thunk<bool>>, view: Box<dyn Thunk<View>>) -> View {
        keyed(Live::new(move || vec![String::new(); shown.run().into()]), move |_| view.run())
    }
    boxed(Box::new(shown), Box::new(view))
}

pub fn each<T>(items: impl IntoIterator<Item = T>, mut view: impl FnMut(T) -> View) -> Vec<View> {
    let mut views = Vec::new();
    for item in items {
        views.push(view(item));
    }
    views
}
