//! From a paste to plain lines. Forum markup and blank lines go, and the writer's own words stay as they are.

use super::entities::without_entities;
use super::tokens::{any_word, dice, printed_dice};
use super::words::has_word;
use crate::basics::Choice;
use crate::woin::Defense;

const BB_CODE: [&str; 30] = [
    "b", "i", "u", "s", "size", "color", "colour", "font", "spoiler", "sblock", "ispoiler", "quote", "center", "left",
    "right", "indent", "list", "*", "url", "code", "table", "tr", "td", "th", "h1", "h2", "h3", "h4", "heading", "hr",
];

/// The start of a plane of characters that mean nothing outside one program.
pub(super) const STAND_INS: u32 = 0xF_0000;
const MOST_QUOTATIONS: usize = 60_000;

/// Text between « and », which is taken as it stands. Each is one word until it is put back.
#[derive(Default)]
pub struct Quotations(Vec<String>);

impl Quotations {
    /// Marks text that would otherwise be misread.
    pub fn quote(text: &str) -> String {
        format!("«{}»", text.replace('»', "»»"))
    }

    fn take_out(&mut self, line: &str) -> String {
        let (mut kept, mut rest) = (String::new(), line);
        let without_stand_ins = |text: &str| text.replace(|letter| letter as u32 >= STAND_INS, " ");
        while let Some((before, after)) = rest.split_once('«').filter(|_| self.0.len() < MOST_QUOTATIONS) {
            let Some(end) = closing_mark(after) else { break };
            kept += &without_stand_ins(before);
            kept.extend(['Q'].into_iter().chain(char::from_u32(STAND_INS + self.0.len() as u32)));
            self.0.push(after[..end].replace("»»", "»"));
            rest = &after[end + '»'.len_utf8()..];
        }
        kept + &without_stand_ins(rest)
    }

    pub fn put_back(&self, text: &str) -> String {
        let mut whole = String::new();
        for letter in text.chars() {
            match (letter as u32).checked_sub(STAND_INS).and_then(|index| self.0.get(index as usize)) {
                Some(quotation) => {
                    whole.truncate(whole.len() - usize::from(whole.ends_with('Q')));
                    whole += quotation;
                }
                None => whole.push(letter),
            }
        }
        whole
    }
}

/// The first » that is not one of a pair.
fn closing_mark(text: &str) -> Option<usize> {
    let mut marks = text.match_indices('»').map(|(at, _)| at).peekable();
    while let Some(at) = marks.next() {
        if marks.next_if(|&next| next == at + '»'.len_utf8()).is_none() {
            return Some(at);
        }
    }
    None
}

/// Whether it is a quotation and nothing else.
pub fn is_quotation(text: &str) -> bool {
    matches!(text.chars().take(3).collect::<Vec<_>>()[..], ['Q', mark] if mark as u32 >= STAND_INS)
}

pub fn plain_lines(pasted: &str, quotations: &mut Quotations) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for line in pasted.split(['\n', '\r', '\u{2028}', '\u{2029}']).filter(|line| !line.trim().is_empty()) {
        let tagless = without_tags(&without_struck_text(quotations.take_out(line)));
        let plain = tagless.split('\n').map(|line| without_markdown(&without_entities(line)));
        for line in plain.filter(|line| line.contains(char::is_alphanumeric) || is_dashes(line)) {
            match lines.last_mut().and_then(|last| Some((joint(last, &line)?, last))) {
                Some((joint, last)) => {
                    last.truncate(last.len() - usize::from(joint.is_empty()));
                    last.extend([joint, &line]);
                }
                None => lines.push(line),
            }
        }
    }
    lines
}

/// What joins a line to the one before, where a narrow column has broken a figure or, at a hyphen, a word.
fn joint(before: &str, line: &str) -> Option<&'static str> {
    let mut words = before.rsplit(' ');
    // An attack can end with one too: "Roar 4d6 vs mental".
    let ends_with_a_defense = words.next().is_some_and(|last| Defense::named(last).is_some())
        && words.next().is_none_or(|word| !has_word(word, &["vs", "against"]) && dice(&mut { word }).is_none());
    let mut figure = line;
    let is_its_figure = any_word(&mut figure, &["defense", "defence"]).is_some()
        && figure.trim_start_matches([' ', ':']).starts_with(|it: char| it.is_ascii_digit());
    let is_its_dice = before.ends_with(|it: char| it.is_ascii_digit()) && printed_dice(&mut { line }).is_some();
    let is_mid_word = before.strip_suffix('-').is_some_and(|it| it.ends_with(char::is_lowercase))
        && line.starts_with(char::is_lowercase);
    if is_mid_word { Some("") } else { (is_its_dice || (ends_with_a_defense && is_its_figure)).then_some(" ") }
}

/// A figure that has been struck out is not the creature's.
fn without_struck_text(mut line: String) -> String {
    for (open, close) in [("[s]", "[/s]"), ("[S]", "[/S]"), ("<s>", "</s>"), ("~~", "~~")] {
        let (mut kept, mut rest) = (String::new(), line.as_str());
        while let Some((before, (_, after))) =
            rest.split_once(open).and_then(|(before, it)| Some((before, it.split_once(close)?)))
        {
            kept += before;
            rest = after.trim_start();
        }
        line = kept + rest;
    }
    line
}

/// A table's row of blanks, as against a rule across the page.
fn is_dashes(line: &str) -> bool {
    line.contains('\t') && line.split('\t').all(|cell| cell.trim().chars().count() == 1)
}

/// BBCode, and the HTML that has the same names. A table's cells are left apart by tabs.
fn without_tags(line: &str) -> String {
    let (mut kept, mut rest) = (String::new(), line);
    while let Some(open) = rest.find(['[', '<']) {
        kept += &rest[..open];
        let closer = if rest[open..].starts_with('[') { ']' } else { '>' };
        let inside = rest[open + 1..]
            .char_indices()
            .take(300)
            .find(|&(_, it)| it == closer || it == '[')
            .map(|(end, _)| &rest[open + 1..][..end]);
        let name =
            inside.map(|it| it.split(['=', ' ']).next().unwrap_or_default().to_ascii_lowercase()).unwrap_or_default();
        let is_tag = rest[open + 1 + inside.map_or(0, str::len)..].starts_with(closer)
            && (BB_CODE.contains(&name.trim_matches('/'))
                || ["br", "p", "strong", "em"].contains(&name.trim_matches('/')));
        kept += match name.as_str() {
            _ if !is_tag => &rest[open..=open],
            "/td" | "/th" => "\t",
            "/tr" | "*" | "br" | "br/" | "/p" => "\n",
            _ => "",
        };
        rest = &rest[open + 1 + if is_tag { inside.map_or(0, str::len) + 1 } else { 0 }..];
    }
    kept + rest
}

fn without_markdown(line: &str) -> String {
    let line = line.trim_start_matches(|letter: char| letter.is_whitespace() || matches!(letter, '>' | '#')).trim_end();
    let line = ["- ", "+ ", "• ", "· "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line);
    let is_a_row = line.starts_with('|') && line.ends_with('|');

    let letters: Vec<char> = without_links(line).chars().collect();
    let is_in_a_word = |at: usize| {
        at > 0 && letters[at - 1].is_alphanumeric() && letters.get(at + 1).is_some_and(|it| it.is_alphanumeric())
    };
    let plain = |(at, &letter): (usize, &char)| match letter {
        '*' | '`' | '\u{ad}' | '\u{200b}' | '\u{feff}' => None,
        '\\' if letters.get(at + 1).is_some_and(char::is_ascii_punctuation) => None,
        '_' if !is_in_a_word(at) => None,
        '|' if is_a_row => Some('\t'),
        '\t' => Some('\t'),
        _ if letter.is_whitespace() || letter.is_control() => Some(' '),
        _ => Some(letter),
    };
    letters.iter().enumerate().filter_map(plain).collect::<String>().trim().into()
}

/// `[words](address)` is its words.
fn without_links(line: &str) -> String {
    let (mut kept, mut rest) = (String::new(), line);
    while let Some((before, after)) = rest.split_once("](") {
        let link = before.rsplit_once('[').filter(|_| after.starts_with(['/', '#']) || after.starts_with("http"));
        let Some(((start, words), (_, end))) = link.and_then(|link| Some((link, after.split_once(')')?))) else {
            break;
        };
        kept.extend([start, words]);
        rest = end;
    }
    kept + rest
}
