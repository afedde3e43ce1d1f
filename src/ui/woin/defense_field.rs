use crate::ui::prelude::*;
use crate::woin::Defense;

/// What an attack has to beat, or `none`.
pub fn defense_field(place: Place<Option<Defense>>, none: &'static str) -> View {
    let key = place.via(|it| it.map_or("", Choice::key).to_owned(), |it, key| *it = Defense::named(&key));
    let options = Defense::ALL.iter().map(|it| (it.key().into(), it.label().into()));
    select(
        "Against",
        key,
        Live::new(move || [(String::new(), none.into())].into_iter().chain(options.clone()).collect()),
    )
}
