//! Numbers with a letter in them, from a scan or a slip of the finger. None is read, not even in part.

/// What a scan takes 0 and 1 for.
const LIKE_0_OR_1: [char; 4] = ['O', 'o', 'l', 'I'];
const LIKE_OTHER_DIGITS: [char; 3] = ['S', 'B', 'Z'];

/// "1O", "1B", "4q" or "l2", but not "3d6", "2x", "50lb" or the "14RANGED" of a lost line break.
pub fn mistyped(rest: &mut &str) -> bool {
    let is_a_digit = |it: char| it.is_ascii_digit();
    let word = first_word(rest);
    let is_one = if word.starts_with(is_a_digit) {
        let letters = word.trim_start_matches(is_a_digit).split(is_a_digit).next().unwrap_or_default();
        match letters.len() {
            0 => false,
            1 => !letters.starts_with(['d', 'D', 'x', 'X']),
            _ => letters.chars().all(|it| LIKE_0_OR_1.contains(&it) || LIKE_OTHER_DIGITS.contains(&it)),
        }
    } else {
        word.trim_start_matches(LIKE_0_OR_1).starts_with(is_a_digit)
    };
    if is_one {
        *rest = &rest[word.len()..];
    }
    is_one
}

/// "l" or "lO", which has no digit left, and so is a number only where one is due.
pub fn looks_like_a_number(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|it| LIKE_0_OR_1.contains(&it))
}

/// Its letters and digits, as many as a figure could have.
pub fn first_word(text: &str) -> &str {
    &text[..text.bytes().take(24).take_while(u8::is_ascii_alphanumeric).count()]
}
