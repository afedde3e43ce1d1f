//! Words that may have a name in them.

use super::*;

/// Hebrew, Arabic and their neighbours, and the controls that turn text round.
fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(letter, '\u{200f}' | '\u{202b}' | '\u{202e}' | '\u{2067}' | '\u{10800}'..='\u{10fff}')
}

/// Text in which each right-to-left name is set apart. Otherwise it would pull the numbers after it to its other side.
#[inline(never)]
pub fn phrase(words: &str) -> View {
    if !words.contains(is_right_to_left) {
        return words.to_owned().erase();
    }
    let (mut parts, mut rest) = (Vec::new(), words);
    while let Some(start) = rest.find(is_right_to_left) {
        let (before, from_name) = rest.split_at(start);
        let limit = from_name.find(|it: char| it.is_alphanumeric() && !is_right_to_left(it)).unwrap_or(from_name.len());
        let name = from_name[..limit].trim_end_matches(|it| !is_right_to_left(it));
        parts.extend([before.to_owned().erase(), view! { <bdi>{name.to_owned()}</bdi> }.erase()]);
        rest = &from_name[name.len()..];
    }
    parts.push(rest.to_owned().erase());
    view! { <span>{group(parts)}</span> }.erase()
}
