//! SOAK, vulnerabilities and immunities.

use super::state::Reading;
use crate::basics::Choice;
use crate::exchange::stat_block::syntax::figures::first_number;
use crate::exchange::stat_block::syntax::labels::{Label, label, up_to_next_label};
use crate::exchange::stat_block::text::markup::is_quotation;
use crate::exchange::stat_block::text::tokens::{
    BLANKS, DASHES, DIVIDERS, any_word, brackets, dash, dice, eat, number, skip, starts,
};
use crate::exchange::stat_block::text::words::{has_word, items};
use crate::woin::{
    Armor, ArmorKind, Character, Kind, Protection, ProtectionKind, Shield, ShieldKind, Stat, is_damage_type,
};

const NATURAL: [&str; 14] = [
    "natural",
    "hide",
    "skin",
    "scales",
    "shell",
    "fur",
    "chitin",
    "carapace",
    "bark",
    "incorporeal",
    "visage",
    "plates",
    "back",
    "bones",
];
const AGAINST: [&str; 5] = ["vs.", "vs", "v.", "v", "against"];

/// "vs fire" is fire.
fn against(text: &str) -> Option<&str> {
    let mut rest = text.trim_start();
    any_word(&mut rest, &AGAINST).map(|_| rest.trim())
}

/// A creature's own SOAK, from a field of free text such as "5 (fire), 2 (hide)" or "hide 3".
pub fn natural_protections(text: &str) -> Vec<Protection> {
    let mut reading = Reading { sheet: Character { kind: Kind::Npc, ..Character::default() }, ..Reading::default() };
    reading.take_soak(&mut text.trim_start_matches(|it: char| !it.is_ascii_digit()));
    // Whatever it calls the source, the field says that it is natural.
    let amount = reading.sheet.armor.soak.get();
    if amount > 0 {
        reading.protect(ProtectionKind::Natural, amount, "");
    }
    reading.sheet.protections
}

impl Reading<'_> {
    pub fn protect(&mut self, kind: ProtectionKind, amount: i32, against: &str) {
        let amount = self
            .within(if kind == ProtectionKind::Vulnerable { "A vulnerability of" } else { "SOAK" }, amount, 999)
            .into();
        self.sheet.protections.push(Protection { id: 0, kind, amount, against: against.into() });
    }

    /// "4", "6 (chainmail)", "5 (fire), 2 (hide)" or "3, 8 vs heat".
    pub fn take_soak(&mut self, rest: &mut &str) {
        let (mut has_general, mut is_first) = (false, true);
        loop {
            let (mut after, before) = (rest.trim_start_matches([' ', ',', ';', '/']), *rest);
            let none = |after: &mut &str| (is_first && dash(after)).then_some(0);
            let Some(amount) = number(&mut after).or_else(|| none(&mut after)) else { return };
            // A bracket that was never closed runs to the next label.
            let source =
                brackets(&mut { after }).filter(|it| up_to_next_label(it) == *it).and_then(|_| brackets(&mut after));
            let tail = up_to_next_label(after).split(DIVIDERS).next().unwrap_or_default();
            let unclosed = tail.trim_start().strip_prefix('(').filter(|_| source.is_none());
            let types = against(tail).or(source.and_then(against)).or(source.filter(|it| is_damage_type(it)));
            if against(tail).or(unclosed).is_some() {
                after = &after[tail.len()..];
            }

            let is_a_type = |it: &str| first_number(it).is_none() && !has_word(it, &["ranged", "melee"]);
            match types.map(|it| it.trim_end_matches(|it: char| it == ' ' || it == '/' || DASHES.contains(&it))) {
                Some(types) if is_a_type(types) => self.protect(ProtectionKind::Special, amount, types),
                None if !has_general
                    || (source.is_some() && self.sheet.armor.kind == ArmorKind::None)
                    || source.is_some_and(|it| has_word(it, &NATURAL)) =>
                {
                    self.take_general_soak(amount, source.or(unclosed).unwrap_or_default().trim())
                }
                _ => self.account.not_understood("SOAK", &before[..before.len() - after.len()]),
            }
            (has_general, is_first) = (has_general || types.is_none(), false);
            *rest = after;
        }
    }

    /// "Kevlar vest (SOAK 5)". Says whether it has a figure.
    pub fn take_armor(&mut self, words: &str) -> bool {
        let soak = starts(words).find_map(|at| {
            let mut rest = &words[at..];
            (label(&mut rest)? == Label::Soak).then(|| number(&mut rest)).flatten().map(|soak| (at, soak, rest))
        });
        let Some((at, soak, rest)) =
            soak.filter(|(at, ..)| self.sheet.armor.name.is_empty() && first_number(&words[..*at]).is_none())
        else {
            return false;
        };
        let (name, soak) = (words[..at].trim_end_matches([' ', '(', '[', ',', '-']), self.within("SOAK", soak, 999));
        self.sheet.armor = Armor { kind: ArmorKind::Light, name: name.into(), soak: soak.into(), ..Armor::default() };
        self.account.not_understood(name, rest.trim_matches([')', ']']));
        true
    }

    /// "Buckler (small)". Says whether it has a size.
    pub fn take_shield(&mut self, words: &str) -> bool {
        let Some(kind) =
            words.rsplit([' ', '(', ')']).find_map(ShieldKind::named).filter(|_| first_number(words).is_none())
        else {
            return false;
        };
        let name = words.strip_suffix(&format!("({})", kind.key())).unwrap_or(words).trim();
        self.sheet.shield = Shield { kind, name: name.into(), ..Shield::default() };
        true
    }

    fn take_general_soak(&mut self, amount: i32, source: &str) {
        let mut more = source;
        let extra = eat(&mut more, &['+'])
            .then(|| number(&mut more))
            .flatten()
            .zip(against(more).filter(|it| first_number(it).is_none()));
        let is_a_thing = !source.contains(|it: char| it.is_ascii_digit() || it == ',')
            && !has_word(source, &["immune", "requires", "only"]);
        let is_natural =
            has_word(source, &NATURAL) && (!has_word(source, &["armor", "armour"]) || has_word(source, &["natural"]));
        let is_worn = if source.is_empty() {
            self.sheet.kind == Kind::Player
        } else {
            is_quotation(source) || (is_a_thing && !is_natural)
        };

        if amount > 999 {
            self.printed.push((Stat::Soak, amount));
        } else if is_worn && (amount > 0 || !source.is_empty()) {
            self.sheet.armor =
                Armor { kind: ArmorKind::Light, name: source.into(), soak: amount.into(), ..Armor::default() };
        } else if amount > 0 {
            self.protect(ProtectionKind::Natural, amount, "");
        }
        match extra {
            Some((extra, types)) => self.protect(ProtectionKind::Special, amount.saturating_add(extra), types),
            None if is_worn || source.is_empty() => {}
            None if is_a_thing => self.noted.push(format!("SOAK {amount} ({source})")),
            None => self.account.not_understood(&format!("SOAK {amount}"), source),
        }
    }

    /// "1d6 cold, 2d6 ion", "electricity (1d6)" or "fire, Sick". The list ends at an item with any other number.
    pub fn take_weaknesses(&mut self, label: Label, rest: &mut &str) {
        let list = up_to_next_label(rest);
        let end = &rest[list.len()..];
        for item in items(list) {
            *rest = &rest[rest.find(item).unwrap_or(0)..];
            let (amount, types) = if label == Label::Immune { (None, item) } else { vulnerability(item) };
            let mut types = types.trim();
            any_word(&mut types, &["to "]);
            if first_number(types).is_some() {
                return;
            } else if label == Label::Immune {
                self.protect(ProtectionKind::Immune, 0, types);
            } else {
                if amount.is_none() {
                    self.warnings.push(format!("No dice are printed for the vulnerability to {types}, so it is 1d6."));
                }
                self.protect(ProtectionKind::Vulnerable, amount.unwrap_or(1), types);
            }
            *rest = &rest[item.len()..];
        }
        *rest = end;
    }
}

/// Its dice, and what it is to.
fn vulnerability(mut item: &str) -> (Option<i32>, &str) {
    let first = dice(&mut item);
    skip(&mut item, &BLANKS);
    let (before, inside) = item.split_once('(').map_or((item, ""), |(before, it)| (before, it.trim_end_matches(')')));
    let only_dice = |mut text: &str| dice(&mut text).filter(|_| text.is_empty());
    match (first, only_dice(inside), item.rsplit_once(' ')) {
        (None, Some(amount), _) => (Some(amount), before),
        (None, None, Some((types, last))) if only_dice(last).is_some() => (only_dice(last), types),
        _ => (first, if before.trim().is_empty() { inside } else { item }),
    }
}
