//! Reading a code with the camera, from a photo, or as a pasted link.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::set_timeout;
use leptos::task::spawn_local;
use web_sys::FileList;

use crate::basics::listed;
use crate::browser::scanner::{read_photo, watch_camera};
use crate::exchange::{Gathering, Scanned};
use crate::ui::prelude::*;

/// Is given the data of each whole link.
pub(super) type Arrive = Arc<dyn Fn(String) + Send + Sync>;

/// A player's: what it reads opens as its link would.
pub fn open_scanner() {
    app().open_dialog("Scan", || later!(one_code));
}

fn one_code() -> View {
    let open = |data: String| {
        app().close_dialog();
        Route::Shared(data).open();
    };
    scanner("Point the camera at a code from Share or Hand back.", nothing(), Arc::new(open))
}

#[derive(Clone, Default, PartialEq)]
struct Progress {
    parts: Gathering,
    /// A code stays in view long after it has been read.
    seen: Vec<String>,
    status: String,
    trouble: Option<String>,
}

/// `results` stands between the camera and the other ways in.
pub(super) fn scanner(advice: &'static str, results: View, arrive: Arrive) -> View {
    let (progress, no_camera) = (Local::new(Progress::default()), Local::new(None::<Refusal>));
    let (by_camera, by_photo) = (arrive.clone(), arrive.clone());
    let video = format!("camera-{}", serial());
    let id = video.clone();
    spawn_local(async move {
        let ended = watch_camera(&id, Box::new(move |text| take(progress, &text, true, &by_camera))).await;
        no_camera.set(ended.err());
    });
    let camera = switch(
        move || no_camera.cloned(),
        move |refusal| match refusal {
            Some(refusal) => paragraph("warning", &format!("{refusal} Choose a photo of the code, or paste its link.")),
            None => group(views![
                view! { <video class="camera" id=video.clone() aria-hidden="true" /> }.erase(),
                hint(advice)
            ]),
        },
    );

    let read_photos = move |files: &FileList| {
        let (files, arrive) =
            ((0..files.length()).filter_map(|at| files.get(at)).collect::<Vec<_>>(), by_photo.clone());
        spawn_local(async move {
            for file in files {
                match read_photo(&file).await {
                    Ok(text) => take(progress, &text, false, &arrive),
                    Err(refusal) => progress.update(|it| it.trouble = Some(refusal.0.clone())),
                }
            }
        });
    };
    let status = view! { <p class="name" role="status">{text(move || progress.get().status.clone())}</p> }.erase();
    stack(views![
        camera,
        status,
        problem(move || progress.get().trouble.clone()),
        results,
        fields(views![paste_field(progress, arrive), file_chooser("Choose a photo", true, Box::new(read_photos))]),
    ])
}

/// It empties itself for the next link. What is no link stays, to be mended.
fn paste_field(progress: Local<Progress>, arrive: Arrive) -> View {
    let (pasted, taken) = (Local::new(String::new()), Local::new(0));
    let paste = pasted.via(String::clone, move |kept, text: String| {
        kept.clone_from(&text);
        let arrive = arrive.clone();
        let read = move || {
            if pasted.try_peek().is_some_and(|now| *now == text && !text.trim().is_empty()) {
                take(progress, &text, false, &arrive);
                if progress.try_peek().is_some_and(|it| it.trouble.is_none()) {
                    pasted.set(String::new());
                    taken.update(|count| *count += 1);
                }
            }
        };
        // An on-screen keyboard pastes a piece at a time, so only the text that stays is read.
        set_timeout(read, Duration::from_millis(100));
    });
    switch(move || *taken.get(), move |_| text_field("Paste", paste).placeholder("A link").into())
}

fn take(progress: Local<Progress>, text: &str, is_from_camera: bool, arrive: &Arrive) {
    let Some(mut now) = progress.try_peek().map(|it| Progress::clone(&it)) else { return };
    let scanned = now.parts.take(text);
    let mut whole = None;
    match scanned {
        Ok(Scanned::Whole(data)) if is_from_camera && now.seen.contains(&data) => return,
        Ok(Scanned::Whole(data)) => {
            now.seen.push(data.clone());
            (now.status, now.trouble, whole) = (String::new(), None, Some(data));
        }
        Ok(Scanned::Partly { count, missing }) => {
            let numbers: Vec<String> = missing.iter().map(usize::to_string).collect();
            let status =
                format!("{} of {count} parts read. Still to come: {}.", count - missing.len(), listed(&numbers, 5));
            (now.status, now.trouble) = (status, None);
        }
        Err(refusal) => now.trouble = Some(refusal.0),
    }
    progress.set(now);
    whole.into_iter().for_each(&**arrive);
}
