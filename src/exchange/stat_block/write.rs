//! A character as plain text for a forum.

use std::cell::RefCell;

use super::reading::overrides::override_printed;
use super::syntax::labels::{bare_label, word_for};
use super::text::markup::Quotations;
use super::text::words::{is_none, one_line};
use crate::basics::{Choice, or_else};
use crate::exchange::item::Item;
use crate::storage::Body;
use crate::woin::{
    Action, ArmorKind, Attribute, Character, Defense, Exploit, Kind, Protection, ProtectionKind, Reach, ShieldKind,
    Stat, StepKind, Weapon, dice,
};

/// Printed only when reading the block would otherwise give another number.
const RARE: [Stat; 8] = [
    Stat::HealthPool,
    Stat::LuckPool,
    Stat::Encumbrance,
    Stat::ZeroG,
    Stat::HighG,
    Stat::LowG,
    Stat::PowerPoints,
    Stat::Iq,
];

/// All that a block says of a character, for telling whether it reads back the same.
fn substance(it: &Character) -> Vec<String> {
    let mut all: Vec<String> = Stat::ALL.iter().map(|&stat| it.stat(stat).to_string()).collect();
    all.extend(Attribute::ALL.iter().map(|&attribute| it.score(attribute).to_string()));
    all.push(format!("{:?} {:?} {}", it.kind, it.size, it.explain_actions().value()));
    all.extend(
        [
            or_else(&it.name, "Unnamed character"),
            it.shown_heritage(),
            it.shown_career(),
            &it.personal_trait,
            &it.hook,
            &it.age,
        ]
        .map(one_line),
    );
    let writer = Writer { sheet: it, quoting: Quoting::None, is_labelled: false, plain: &[], odd: &RefCell::default() };
    all.extend([writer.soak(), writer.weaknesses()]);
    // Each list's length too, or "a, b" would pass for two.
    for list in [writer.attacks(), writer.skills(), writer.gear(), writer.shield(), writer.careers(), writer.exploits()]
    {
        all.push(list.len().to_string());
        all.extend(list);
    }
    all.extend(
        it.weapons
            .iter()
            .map(|it| one_line(or_else(&it.name, "Weapon")))
            .chain(rules(it).iter().map(|(name, _)| one_line(name))),
    );
    all
}

/// Words that `import` would misread, as it would a name such as "HEALTH 99", are put between « and ».
pub fn write(character: &Character, import: &dyn Fn(&str) -> Vec<Item>) -> String {
    // Printed numbers stand for the creature at rest.
    let sheet = &Character { state: Default::default(), ..character.clone() };
    let wanted = substance(sheet);
    let reads_back = |block: &String| match import(block).as_slice() {
        [only] => matches!(&only.record.body, Body::Woin(read) if substance(read) == wanted),
        _ => false,
    };
    let odd = RefCell::new(Vec::new());
    let written =
        |quoting, is_labelled, plain: &[String]| Writer { sheet, quoting, is_labelled, plain, odd: &odd }.block();
    let mut ways = [Quoting::None, Quoting::Odd].into_iter().flat_map(|quoting| [(quoting, false), (quoting, true)]);
    let Some((quoting, is_labelled)) =
        ways.find(|&(quoting, is_labelled)| reads_back(&written(quoting, is_labelled, &[])))
    else {
        return written(Quoting::All, true, &[]);
    };

    let mut plain = Vec::new();
    for text in odd.take().into_iter().take(MOST_TRIES) {
        plain.push(text);
        if !reads_back(&written(quoting, is_labelled, &plain)) {
            plain.pop();
        }
    }
    written(quoting, is_labelled, &plain)
}

/// How many odd words are tried without their marks. Each try reads the whole block.
const MOST_TRIES: usize = 24;

/// Which of the user's words are quoted.
#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    None,
    Odd,
    All,
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    sheet: &'a Character,
    quoting: Quoting,
    /// The descriptor's parts have lines of their own too.
    is_labelled: bool,
    /// Odd words that turn out to need no marks.
    plain: &'a [String],
    /// Collects the odd words.
    odd: &'a RefCell<Vec<String>>,
}

impl Writer<'_> {
    fn quoted(self, text: &str, is_odd: impl Fn(&str) -> bool) -> String {
        let text = one_line(text);
        let is_odd = self.quoting == Quoting::Odd && is_odd(&text) && !self.plain.contains(&text);
        if text.is_empty() || !(is_odd || self.quoting == Quoting::All) {
            return text;
        }
        if !self.odd.borrow().iter().take(MOST_TRIES).any(|known| *known == text) {
            self.odd.borrow_mut().push(text.clone());
        }
        Quotations::quote(&text)
    }

    fn name(self, text: &str) -> String {
        self.quoted(text, |text| {
            let is_a_label = bare_label(&mut { text }).is_some() && text.starts_with(char::is_uppercase);
            is_a_label || is_none(text) || !text.chars().all(|it| it.is_alphabetic() || " '’-/".contains(it))
        })
    }

    fn prose(self, text: &str) -> String {
        self.quoted(text, |text| text.contains(['*', '_', '`', '[', '<', '«', '\\', '&']) || !text.ends_with('.'))
    }

    fn block(self) -> String {
        let list = |heading: &str, items: Vec<String>, between: &str| {
            if items.is_empty() { String::new() } else { format!("{heading}{}", items.join(between)) }
        };
        let powers = self.sheet.powers.iter().map(|power| self.name(power.title())).collect();
        let paragraphs = [
            self.header(),
            self.attributes().chunks(3).map(|row| row.join(" ")).collect(),
            self.figures(),
            self.attacks(),
            vec![
                list("Skills ", self.skills(), ", "),
                list("Gear ", self.gear(), ", "),
                list("Shield: ", self.shield(), ""),
                list("Powers: ", powers, ", "),
                list("Careers: ", self.careers(), ", "),
            ],
            vec![list("Exploits:\n", self.exploits(), "\n")],
        ];
        let join = |parts: Vec<String>, between: &str| {
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
        };
        join(paragraphs.into_iter().map(|lines| join(lines, "\n")).collect(), "\n\n") + "\n"
    }

    fn header(self) -> Vec<String> {
        let sheet = self.sheet;
        let descriptor = sheet.descriptor();
        let (article, rest) = descriptor.split_once(' ').unwrap_or_default();
        let (words, pool) = rest.rsplit_once(' ').unwrap_or_default();
        let opening = if sheet.kind == Kind::Npc { sheet.size.label() } else { article };
        let mut lines = vec![
            self.name(or_else(&sheet.name, "Unnamed character")),
            format!("{opening} {} {pool}", self.name(words)),
        ];

        let fields = [
            ("Heritage", sheet.shown_heritage()),
            ("Career", sheet.shown_career()),
            ("Trait", &sheet.personal_trait),
            ("Age", &sheet.age),
            ("Hook", &sheet.hook),
        ];
        let line = |(label, text): (&str, &str)| format!("{label}: {}", or_else(&self.name(text), "-"));
        lines.extend(fields.into_iter().filter(|_| self.is_labelled).map(line));
        lines
    }

    fn attributes(self) -> Vec<String> {
        let printed = |&attribute: &Attribute| {
            let score = self.sheet.score(attribute);
            (attribute != Attribute::Mag || score > 0)
                .then(|| format!("{} {score} ({}d6)", self.sheet.attribute_label(attribute), dice(score)))
        };
        Attribute::ALL.iter().filter_map(printed).collect()
    }

    fn figures(self) -> Vec<String> {
        let sheet = self.sheet;
        let printed = |stat: Stat| {
            let natural =
                (stat == Stat::Climb && sheet.natural_climber) || (stat == Stat::Swim && sheet.natural_swimmer);
            format!("{}{} {}", word_for(stat), if natural { "+" } else { "" }, sheet.derive(stat).tally.show())
        };
        let line = |stats: &[Stat]| stats.iter().map(|&stat| printed(stat)).collect::<Vec<_>>().join("; ");
        let [across, up, lift] = [Stat::JumpHorizontal, Stat::JumpVertical, Stat::MaxLift].map(|stat| sheet.stat(stat));
        vec![
            format!("GRADE {}; SIZE {}", sheet.explain_grade().value(), sheet.size.label()),
            format!("{}; {}", printed(Stat::HealthMax), self.soak()),
            self.weaknesses(),
            line(&Stat::DEFENSES),
            format!("{}; ACTIONS {}", line(&[Stat::Initiative, Stat::Perception]), sheet.explain_actions().value()),
            format!("{}; JUMP {across}'/{up}'", line(&[Stat::Speed, Stat::Climb, Stat::Swim])),
            format!("{}lb (max lift {lift}lb)", printed(Stat::Carry)),
            line(&rare_stats(sheet)),
        ]
    }

    fn protections(self, is_wanted: fn(ProtectionKind) -> bool) -> Vec<Protection> {
        self.sheet
            .all_protections()
            .into_iter()
            .filter(|it| is_wanted(it.kind) && !it.against.trim().is_empty())
            .collect()
    }

    fn soak(self) -> String {
        let (soak, armor) = (self.sheet.stat(Stat::Soak), &self.sheet.armor);
        let name =
            Some(self.name(&armor.name)).filter(|it| !it.is_empty() && armor.kind != ArmorKind::None && soak <= 999);
        let typed = self.protections(|kind| kind <= ProtectionKind::Special).into_iter();
        let typed: String = typed.map(|it| format!(", {} vs {}", it.amount.get(), self.name(&it.against))).collect();
        format!("SOAK {soak}{}{typed}", name.map(|name| format!(" ({name})")).unwrap_or_default())
    }

    fn weaknesses(self) -> String {
        let vulnerable = self.protections(|kind| kind == ProtectionKind::Vulnerable);
        let vulnerable: Vec<_> =
            vulnerable.iter().map(|it| format!("{}d6 {}", it.amount.get(), self.name(&it.against))).collect();
        let immune: Vec<_> =
            self.protections(|kind| kind == ProtectionKind::Immune).iter().map(|it| self.name(&it.against)).collect();
        let lists = [("VULN", vulnerable), ("IMMUNE", immune)].into_iter().filter(|(_, items)| !items.is_empty());
        lists.map(|(label, items)| format!("{label} {}", items.join(", "))).collect::<Vec<_>>().join("\n")
    }

    fn attacks(self) -> Vec<String> {
        let attack = |weapon: &Weapon| {
            let attack = weapon.attack(self.sheet, None);
            let reach = if weapon.reach == Reach::Ranged { Defense::Ranged } else { Defense::Melee };
            let against = if weapon.defense() == reach {
                String::new()
            } else {
                format!(" vs {} defense", weapon.defense().key())
            };
            let flat = Some(attack.damage_bonus.value())
                .filter(|flat| *flat != 0)
                .map(|flat| format!("{flat:+}"))
                .unwrap_or_default();
            let damage = one_line(&format!("{}d6{flat} {} damage", attack.damage_dice, self.name(&weapon.damage_type)));
            let traits = weapon.traits.split(',').map(|it| self.name(it)).filter(|it| !it.is_empty());

            let mut remarks = vec![if weapon.harmless { "no damage".into() } else { damage }];
            remarks.extend(
                (weapon.range.get() > 0).then(|| format!("range {}", weapon.range.get())).into_iter().chain(traits),
            );
            format!(
                "{} {} {}{against} ({})",
                self.name(&attack.name),
                attack.pool.show(),
                reach.key(),
                remarks.join("; ")
            )
        };
        self.sheet.weapons.iter().map(attack).collect()
    }

    fn skills(self) -> Vec<String> {
        self.sheet
            .known_skills()
            .iter()
            .map(|it| format!("{} {} ({}d6)", self.name(or_else(&one_line(&it.name), "skill")), it.ranks, it.dice()))
            .collect()
    }

    fn gear(self) -> Vec<String> {
        let named = self.sheet.gear.iter().map(|gear| (self.name(or_else(&gear.name, "item")), gear.quantity.get()));
        named.map(|(name, quantity)| if quantity == 1 { name } else { format!("{name} ×{quantity}") }).collect()
    }

    fn shield(self) -> Vec<String> {
        let shield = Some(&self.sheet.shield).filter(|it| it.kind != ShieldKind::None);
        shield.map(|it| format!("{} ({})", self.name(&it.name), it.kind.key()).trim().into()).into_iter().collect()
    }

    fn careers(self) -> Vec<String> {
        let steps = self.sheet.life_path.iter().filter(|step| step.kind != StepKind::Heritage);
        steps.map(|step| self.name(&step.name)).filter(|name| !name.is_empty()).collect()
    }

    fn exploits(self) -> Vec<String> {
        let line = |(name, rule): &(&str, String)| format!("{}. {}", self.name(name), self.prose(rule));
        rules(self.sheet).iter().map(|rule| line(rule).trim_end().into()).collect()
    }
}

/// What stands under "Exploits", by name. The packs give back their own entries' actions, and any others are said in words.
fn rules(sheet: &Character) -> Vec<(&str, String)> {
    let rule = |it: &Exploit| if it.source.is_empty() { it.rule_in_words() } else { it.text.clone() };
    let exploits = sheet.all_exploits().map(|it| (or_else(&it.name, "Exploit"), rule(it)));
    let weapons = sheet.weapons.iter().map(|it| (or_else(&it.name, "Weapon"), &it.source, &it.actions));
    let gear = sheet.gear.iter().map(|it| (or_else(&it.name, "Item"), &it.source, &it.actions));
    let own_items = weapons.chain(gear).filter(|(_, source, actions)| source.is_empty() && !actions.is_empty());
    exploits.chain(own_items.map(|(name, _, actions)| (name, Action::all_in_words(actions)))).collect()
}

fn rare_stats(character: &Character) -> Vec<Stat> {
    let mut bare = Character { power: character.power, ..Character::new() };
    Attribute::ALL.iter().for_each(|&attribute| bare.set_score(attribute, character.score(attribute)));
    character.known_skills().iter().for_each(|skill| bare.add_skill(&skill.name, skill.ranks));
    override_printed(&mut bare, &RARE.map(|stat| (stat, character.stat(stat))))
}
