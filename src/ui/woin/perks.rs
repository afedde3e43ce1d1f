//! The figures that an exploit or an item changes, as fields.

use crate::ui::prelude::*;
use crate::woin::Perk;

pub fn perk_list(list: Place<Vec<Perk>>) -> View {
    row_list(
        list,
        "perk",
        || Perk { amount: 1.into(), ..Perk::default() },
        |perk, _| {
            views![
                choice_field("Changes", at!(perk.on)),
                choice_field("How", at!(perk.change)),
                int_field("By", at!(perk.amount)),
                text_field("Of", at!(perk.of)).placeholder("AGI, or heat"),
                text_field("Only when", at!(perk.when)).placeholder("always"),
                draw(move || paragraph("hint wide", &perk.get().in_words())),
            ]
        },
    )
}

/// On a sheet, those that came with something from a pack. They are built only once they are asked for.
pub fn copied_perks(list: Place<Vec<Perk>>) -> View {
    let open = Local::new(false);
    let toggle = draw(move || {
        let words: Vec<String> = list.get().iter().map(Perk::in_words).collect();
        let toggle =
            button(&words.join(", "), move || open.set(!*open.peek())).class("button fold").expanded(*open.get());
        if words.is_empty() { nothing() } else { block("wide", views![toggle]) }
    });
    group(views![toggle, when(move || *open.get(), move || block("nested", views![perk_list(list)]))])
}
