//! Choosing from the packs: the questions and the shop that the builder, a sheet and the compendium share.
//! All of it is reached through `later!`, but for the watch that starts with the app.

mod advancing;
mod before_actions;
mod belonging;
mod content;
mod offer;
mod pickers;
mod question;
mod shop;
mod spell_designer;
mod step;

pub use advancing::advancing;
pub use before_actions::{gain_actions, watch_for_sheets_from_before_actions};
pub use belonging::open_item;
pub use content::{content_if_any, credit, run_with_content, with_content};
pub use pickers::{Picker, picker};
pub use spell_designer::invent_spell_button;

use crate::ui::prelude::*;
use crate::ui::state::Done;
use crate::woin::Character;
use crate::woin::pack::Content;

/// A character, with the content that they choose from.
#[derive(Clone, Copy)]
pub struct Chooser {
    pub character: Saved<Character>,
    pub content: Live<Content>,
}

impl Chooser {
    pub fn new(id: RecordId, content: Live<Content>) -> Self {
        Self { character: app().woin(id), content }
    }

    /// Something that is worked out from both.
    pub fn read<T: Data>(self, derive: impl Fn(&Character, &Content) -> T + Send + Sync + 'static) -> Live<T> {
        self.character.map(move |character| derive(character, &self.content.get()))
    }

    /// One command of the core's. Shows a refusal, and says whether the change was made.
    pub fn run(self, label: &str, command: &dyn Fn(&mut Character, &Content, &mut dyn rand::Rng) -> Done) -> bool {
        let content = self.content.peek();
        self.character.roll(label, |character, tray| command(character, &content, tray.rng))
    }
}
