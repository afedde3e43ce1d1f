//! Getting hold of the packs.

use std::sync::Arc;

use crate::basics::Refusal;
use crate::browser::parts::fetch_part;
use crate::storage::Shelf;
use crate::ui::prelude::*;
use crate::ui::state::Done;
use crate::woin::Character;
use crate::woin::pack::{Content, Pack};

/// Each has a link in `shell/index.html`. The largest is read first, and the others reuse the memory that it took.
const BUILT_IN: [&str; 3] = ["creatures", "characters", "equipment"];

pub(super) async fn fetch_pack(name: &str) -> Option<Pack> {
    let json = fetch_part(name, |bytes| serde_json::from_slice(bytes).ok()).await?;
    Pack::read(&json).ok().filter(|pack| pack.entries() > 0)
}

/// They are fetched the first time.
pub(super) async fn built_in() -> Result<Content, Refusal> {
    if let Some(content) = Option::clone(&app().built_in.peek()) {
        return Ok(content);
    }
    let mut content = Content::default();
    for name in BUILT_IN {
        let pack = fetch_pack(name).await;
        content = content.with(pack.ok_or_else(|| format!("The pack of WOIN {name} could not be loaded."))?);
    }
    app().built_in.set(Some(content.clone()));
    Ok(content)
}

/// The built-in packs and the group's own, which it follows as they change.
fn content() -> Live<Content> {
    app().shelf.map(Shelf::only_packs).map(with_own_packs).relayed()
}

fn with_own_packs(shelf: &Shelf) -> Content {
    let own = shelf.all().filter_map(|record| Some((record.id, shelf.pack(record.id)?)));
    own.fold(Option::clone(&app().built_in.peek()).unwrap_or_default(), |content, (id, pack)| {
        content.with_own(id, pack)
    })
}

/// Draws a screen once the packs are here.
pub fn with_content(screen: impl Fn(Live<Content>) -> View + Send + Sync + 'static) -> View {
    once_loaded(Arc::new(move || screen(content())))
}

/// The packs as they are now, fetched if need be. `None` if they cannot be had.
pub async fn content_if_any() -> Option<Content> {
    built_in().await.ok()?;
    Some(with_own_packs(&app().shelf.peek()))
}

/// One command on a saved character, from a screen that has not needed the packs until now.
pub fn run_with_content(id: RecordId, label: &str, command: impl Fn(&mut Character, &Content) -> Done + 'static) {
    let label = label.to_owned();
    leptos::task::spawn_local(async move {
        let content = content_if_any().await;
        let done = app().change(&label, |draft| {
            let content = content
                .as_ref()
                .ok_or("The packs could not be loaded, so nothing was changed. Check the connection.")?;
            command(
                draft.shelf.woin_mut(id).ok_or("That character has been deleted, so nothing was changed.")?,
                content,
            )
        });
        if done {
            app().offer_undo();
        }
    });
}

#[inline(never)]
fn once_loaded(screen: Screen) -> View {
    awaited(Box::new(move || -> Arrival {
        let screen = screen.clone();
        Box::pin(async { built_in().await.map(|_| screen) })
    }))
}

/// The licence's notice, which goes wherever the content is shown.
pub fn credit() -> View {
    let words = "The gists of exploits and items are short model-written reminders, and the book decides. The material is abridged and changed.";
    block("credit", views![hint(words), disclosure("Licence", false, views![hint(crate::woin::CREDIT)])])
}
