//! HTML's names for letters, which a page's source leaves in a paste.

const NAMED: [(&str, char); 14] = [
    ("nbsp", ' '),
    ("ensp", ' '),
    ("emsp", ' '),
    ("thinsp", ' '),
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("rsquo", '’'),
    ("ndash", '–'),
    ("mdash", '—'),
    ("minus", '−'),
    ("times", '×'),
];

const LONGEST_NAME: usize = 8;

fn letter(name: &str) -> Option<char> {
    let Some(code) = name.strip_prefix('#') else {
        return NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, letter)| *letter);
    };
    let code = code.strip_prefix(['x', 'X']).map_or_else(|| code.parse(), |hex| u32::from_str_radix(hex, 16));
    char::from_u32(code.ok().filter(|&code| code < super::markup::STAND_INS)?)
}

pub fn without_entities(line: &str) -> String {
    let mut parts = line.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let named = part.split_once(';').filter(|(name, _)| name.len() <= LONGEST_NAME);
        let (letter, rest) = named.and_then(|(name, rest)| Some((letter(name)?, rest))).unwrap_or(('&', part));
        plain.push(letter);
        plain += rest;
    }
    plain
}
