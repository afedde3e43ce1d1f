use crate::ui::prelude::*;
use crate::ui::woin::stat_block_fields;
use crate::woin::pack::Creature;

pub fn form(creature: Place<Creature>) -> Vec<View> {
    let sheet = at!(creature.sheet);
    let about = fields(views![
        text_field("Name", at!(sheet.name)),
        choice_field("Size", at!(sheet.size)),
        choice_field("Setting", at!(creature.era)),
        text_field("Kind of creature", at!(creature.group)).placeholder("undead"),
    ]);
    views![about, group(stat_block_fields(sheet))]
}
