/// The text of some HTML, with a line for each block. It is shown as text afterwards, so this only has to be tidy.
pub fn text_of(html: &str) -> String {
    let mut text = String::new();
    let mut hidden = false;
    for (index, piece) in html.split('<').enumerate() {
        let is_tag =
            index > 0 && piece.starts_with(|letter: char| letter.is_ascii_alphabetic() || matches!(letter, '/' | '!'));
        let content = match piece.split_once('>').filter(|_| is_tag) {
            Some((tag, content)) => {
                let name = tag.split([' ', '\n']).next().unwrap_or_default().trim_end_matches('/').to_ascii_lowercase();
                hidden = matches!(name.as_str(), "script" | "style")
                    || (hidden && !matches!(name.as_str(), "/script" | "/style"));
                if matches!(name.as_str(), "br" | "/p" | "/div" | "/li" | "/tr" | "/h1" | "/h2" | "/h3" | "/h4") {
                    text.push('\n');
                }
                content
            }
            None => {
                text.extend((index > 0 && !hidden).then_some('<'));
                piece
            }
        };
        if !hidden {
            push_unescaped(&mut text, content);
        }
    }
    text.trim().into()
}

fn push_unescaped(text: &mut String, escaped: &str) {
    let mut pieces = escaped.split('&');
    text.push_str(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((letter, rest)) => text.extend([letter.to_string().as_str(), rest]),
            None => text.extend(["&", piece]),
        }
    }
}

fn entity(name: &str) -> Option<char> {
    const NAMED: [(&str, char); 13] = [
        ("amp", '&'),
        ("lt", '<'),
        ("gt", '>'),
        ("quot", '"'),
        ("apos", '\''),
        ("nbsp", ' '),
        ("ndash", '–'),
        ("mdash", '—'),
        ("lsquo", '‘'),
        ("rsquo", '’'),
        ("ldquo", '“'),
        ("rdquo", '”'),
        ("hellip", '…'),
    ];
    match name.strip_prefix('#') {
        Some(code) => {
            char::from_u32(code.strip_prefix(['x', 'X']).map_or(code.parse(), |hex| u32::from_str_radix(hex, 16)).ok()?)
        }
        None => NAMED.iter().find(|(known, _)| *known == name).map(|(_, letter)| *letter),
    }
}
