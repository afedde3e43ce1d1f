use serde::{Deserialize, Deserializer, de::Error};

/// A closed list of options. Keys are part of the saved format; labels are free to change.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    const KEYS: &'static [&'static str];
    const LABELS: &'static [&'static str];

    fn index(self) -> usize;

    fn key(self) -> &'static str {
        Self::KEYS[self.index()]
    }

    fn label(self) -> &'static str {
        Self::LABELS[self.index()]
    }

    /// The option with this key or label, in any letter case.
    fn named(name: &str) -> Option<Self> {
        let matches = |word: &&str| word.eq_ignore_ascii_case(name.trim());
        let index = Self::KEYS.iter().position(matches).or_else(|| Self::LABELS.iter().position(matches))?;
        Some(Self::ALL[index])
    }
}

/// One reader for every `choice!`: a derive for each would add kilobytes to the wasm.
pub fn choice_index<'de, D: Deserializer<'de>>(from: D, keys: &'static [&'static str]) -> Result<usize, D::Error> {
    let key = String::deserialize(from)?;
    keys.iter().position(|known| *known == key).ok_or_else(|| D::Error::custom(not_a_choice(&key, keys)))
}

/// Says what would have been right.
pub(crate) fn not_a_choice(given: &str, choices: &[impl std::borrow::Borrow<str>]) -> String {
    format!("`{given:.60}` is not one of the choices, which are {}", choices.join(", "))
}

/// Declares an enum that is a [`Choice`], as `Variant = "key" "Label"`.
macro_rules! choice {
    ($(#[$meta:meta])* $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $key:literal $label:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name { $($(#[$variant_meta])* $variant),+ }

        impl $crate::basics::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const KEYS: &'static [&'static str] = &[$($key),+];
            const LABELS: &'static [&'static str] = &[$($label),+];

            fn index(self) -> usize {
                self as usize
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str($crate::basics::Choice::key(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                use $crate::basics::Choice;
                $crate::basics::choice_index(from, Self::KEYS).map(|index| Self::ALL[index])
            }
        }
    };
}
pub(crate) use choice;
