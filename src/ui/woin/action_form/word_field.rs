//! A word that is picked from a list, or else typed, as "Charmed or Angry" must be.

use crate::basics::same_name;
use crate::ui::prelude::*;

const ANOTHER: &str = "Type another…";

/// `blank` is what no word at all means.
pub fn word_field(label: &'static str, word: Place<String>, blank: &'static str, known: Vec<&'static str>) -> View {
    let words = known.iter().chain(&[ANOTHER]).map(|&word| (word.to_owned(), word.to_owned()));
    let options: Options = [(String::new(), blank.to_owned())].into_iter().chain(words).collect();

    // While it is set, the text field stays, even as what is typed passes through a listed word.
    let typing = Local::new(false);
    let picked = word.via(
        move |word| match known.iter().find(|known| same_name(known, word)) {
            _ if *typing.get() => ANOTHER.to_owned(),
            Some(&known) => known.to_owned(),
            None if word.trim().is_empty() => String::new(),
            None => ANOTHER.to_owned(),
        },
        move |word, picked| {
            typing.set(picked == ANOTHER);
            if picked != ANOTHER {
                *word = picked;
            }
        },
    );
    let typed = move || text_field(&format!("{label}, typed"), word).on_start(move || typing.set(true)).into();
    group(views![
        select(label, picked, Live::new(move || options.clone())),
        when(move || *picked.get() == ANOTHER, typed)
    ])
}
