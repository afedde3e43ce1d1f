//! The one way that play changes a character: as an undo step, with a log entry that says what changed.

use std::sync::Arc;

use super::Actor;
use crate::dice::Generator;
use crate::sheet::LogEntry;
use crate::ui::prelude::*;
use crate::ui::state::Done;
use crate::woin::{Character, Stat};

type Command<'a> = &'a dyn Fn(&mut Character, &mut Generator) -> Result<LogEntry, Refusal>;

impl Actor {
    /// Shows a refusal. Otherwise it returns the entry, with the changes filled in.
    pub fn log(self, label: &str, command: Command) -> Option<LogEntry> {
        let mut logged = None;
        let made = self.character.roll(label, |character, tray| {
            let before = character.clone();
            let mut entry = command(character, tray.rng)?;
            entry.changes = character.changes_since(&before);
            let happened = entry.has_total() || !entry.detail.is_empty() || *character != before;
            tray.rolls.extend(happened.then(|| (self.id, entry.clone())));
            if !happened {
                entry.changes = "nothing changed".into();
            }
            logged = Some(entry);
            Ok(())
        });
        logged.filter(|_| made)
    }

    /// A change with no dice. It closes the dialog, and tells what happened with an Undo.
    pub fn play(self, label: &str, change: &dyn Fn(&mut Character) -> Done) {
        if let Some(entry) = self.play_quietly(label, change) {
            app().close_dialog();
            self.tell(&entry);
        }
    }

    pub fn play_quietly(self, label: &str, change: &dyn Fn(&mut Character) -> Done) -> Option<LogEntry> {
        let mut title = label.to_owned();
        title.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        self.log(label, &|character, _| change(character).map(|()| LogEntry::of_event(&title, String::new())))
    }

    pub fn tell(self, entry: &LogEntry) {
        self.tell_with(entry, &[]);
    }

    /// Each remark is a sentence after it.
    pub fn tell_with(self, entry: &LogEntry, remarks: &[String]) {
        let told = match entry.check() {
            Some(_) => [entry.as_text().as_str(), &entry.changes].join(". ").trim_end_matches(['.', ' ']).into(),
            None if entry.has_total() => entry.as_text(),
            None => or_else(&entry.changes, &entry.title).into(),
        };
        let sentences = [&[self.reword(&told)], remarks].concat();
        app().say_with_undo(&format!("{}: {}.", self.name(), sentences.join(". ")));
    }

    pub fn luck_stepper(self) -> View {
        let pool = self.character.map(|it| (0, it.stat(Stat::LuckPool)));
        let step = move |by: i32| match by {
            ..0 => _ = self.play_quietly("spend a Luck die", &|it| it.spend_luck(1)),
            _ => self.return_luck(),
        };
        let note = text(move || format!("of {}", pool.get().1));
        stepper_with("Luck", note, self.character.map(Character::luck_left), pool, Arc::new(step))
    }

    pub fn return_luck(self) {
        self.play_quietly("return a Luck die", &always(Character::gain_luck));
    }
}

/// For a change that the rules cannot refuse.
pub fn always(change: fn(&mut Character)) -> impl Fn(&mut Character) -> Done {
    move |character| {
        change(character);
        Ok(())
    }
}
