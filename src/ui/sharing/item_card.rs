//! One record in an import's preview, with the choices that it leaves to the player.

use super::update::update;
use crate::basics::Millis;
use crate::browser::device::time_in_words;
use crate::exchange::{Comparison, ImportPreview, Item, Keep, Offer};
use crate::lucky::Group;
use crate::storage::{Body, Shelf};
use crate::ui::prelude::*;
use crate::ui::records::summary;
use crate::woin::{Attribute, Stat};

const DIFFERENCES_SHOWN: usize = 12;

pub fn item_card(preview: Place<ImportPreview>, index: usize, item: &Item, shelf: &Shelf) -> View {
    let record = &item.record;
    let offer = preview.via(
        move |preview| preview.offers.get(index).cloned().unwrap_or_default(),
        move |preview, offer: Offer| preview.offers.get_mut(index).into_iter().for_each(|old| old.clone_from(&offer)),
    );
    if item.foreign && matches!(record.body, Body::Woin(_)) {
        return super::foreign_card::foreign_card(preview, index, offer);
    }
    if let Body::Table(adventure) = &record.body
        && preview.peek().contents().is_an_adventure()
    {
        let head = block("card-head", views![span("name", record.name()), span("chip", "Adventure")]);
        return block(
            "card",
            views![head, listing("Encounters", adventure.encounters.iter().map(|it| it.title().into()).collect())],
        );
    }
    let is_handed_back = item.sent.handed_back_since.is_some();
    let kind = format!("{}{}", record.body.label(), if record.trashed { ", in the trash" } else { "" });
    let mut parts = views![block("card-head", views![span("name", record.name()), span("chip", &kind)])];
    if preview.peek().short_of_room && offer.peek().adds_anything() {
        parts.push(checkbox(&format!("Store {}", record.name()), at!(offer.picked)));
    }
    match &offer.peek().comparison {
        Comparison::New => {}
        _ if is_handed_back && offer.peek().update.is_some() => parts.push(update(preview, index)),
        Comparison::Identical => parts.push(paragraph("warning", "Already here, and identical. It will be skipped.")),
        Comparison::Differs { here_modified, differences } => {
            let all = differences.clone();
            let (mine, theirs) = (*here_modified, record.modified);
            let shown = switch(
                move || offer.get().chosen_update().is_some(),
                move |&merges| {
                    if merges { update(preview, index) } else { group(views![dates(mine, theirs), listed(&all)]) }
                },
            );
            parts.extend([shown, choice(offer)]);
        }
    }
    if is_handed_back {
        return block("card", parts);
    }
    parts.push(hint(&summary(record, shelf)));
    if let Body::Woin(character) = &record.body {
        let scores =
            Attribute::ALL.iter().map(|&it| format!("{}\u{a0}{}", character.attribute_label(it), character.score(it)));
        let counts = [
            format!("Health {}", character.stat(Stat::HealthMax)),
            counted(character.known_skills().len() as i32, "skill", "skills"),
            counted(character.weapons.len() as i32, "attack", "attacks"),
            counted(character.all_exploits().count() as i32, "exploit", "exploits"),
        ];
        parts.extend([paragraph("", &scores.collect::<Vec<_>>().join(" · ")), hint(&counts.join(", "))]);
    }
    if let Body::Game(game) = &record.body {
        let names =
            |&group: &Group| listing(group.label(), game.traits(group).iter().map(|it| it.name.clone()).collect());
        parts.extend(each(game.groups(), names));
    }
    parts.extend(item.warnings.iter().map(|warning| paragraph("warning", warning)));
    block("card", parts)
}

fn dates(mine: Millis, theirs: Millis) -> View {
    let dates = match theirs {
        // A file that was written by hand.
        0 => format!("You have another version. Yours: {}. This one has no date.", time_in_words(mine)),
        _ => format!(
            "You have another version.{} Yours: {}. This one: {}.",
            if theirs < mine { " This one is older." } else { "" },
            time_in_words(mine),
            time_in_words(theirs)
        ),
    };
    paragraph("warning", &dates)
}

fn choice(offer: Place<Offer>) -> View {
    let option = move |&keep: &Keep| {
        let choose = move || offer.edit("choose", |offer| offer.keep = keep);
        button(keep.label(), choose).pressed(offer.get().keep == keep).into()
    };
    let meaning = move || match offer.get().keep {
        Keep::Update => "What each side has done is kept.",
        Keep::Theirs => "It takes the place of yours, which goes into History.",
        Keep::Both => "It is added beside yours, as a copy.",
        Keep::Mine => "Yours stays as it is.",
    };
    let options = draw(move || actions(each(offer.get().choices, option)));
    block("stack decision", views![options, draw(move || hint(meaning()))])
}

fn listed(differences: &[String]) -> View {
    let (first, rest) = differences.split_at(differences.len().min(DIFFERENCES_SHOWN));
    let lines = |lines: &[String]| block("differences", each(lines, |line| paragraph("", line)));
    let more = (!rest.is_empty()).then(|| disclosure(&format!("{} more", rest.len()), false, views![lines(rest)]));
    group(views![lines(first), more.unwrap_or_else(nothing)])
}
