//! A creature in a layout, with what each part of the text says.

use pipsheet::basics::Choice;
use pipsheet::woin::{Attribute, Character, Defense, Reach, Stat, Weapon, dice, lowest_score};

use super::layout::{Case, Defenses, Layout, Names};

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Name(String),
    Size(&'static str),
    Score(Attribute, i32),
    Stat(Stat, i32),
    Skill(String, i32),
    Attack { name: String, pool: i32, defense: &'static str, damage: String, range: i32 },
}

impl Fact {
    pub fn of_attack(sheet: &Character, weapon: &Weapon) -> Self {
        let attack = weapon.attack(sheet, None);
        Self::Attack {
            name: weapon.name.to_lowercase(),
            pool: attack.pool.value(),
            defense: weapon.against.map_or(weapon.reach.key(), Choice::key),
            damage: format!("{} {}", attack.damage(), weapon.damage_type.to_lowercase()),
            range: weapon.range.get(),
        }
    }
}

/// Each with its full, short and private name.
const FIGURES: [(Stat, [&str; 3]); 5] = [
    (Stat::HealthMax, ["Health", "HP", "Wounds"]),
    (Stat::Soak, ["Soak", "SOAK", "DR"]),
    (Stat::Initiative, ["Initiative", "Init", "Ini"]),
    (Stat::Perception, ["Perception", "Perc", "Perception"]),
    (Stat::Speed, ["Speed", "Spd", "Speed"]),
];
const ATTRIBUTES: [&str; 9] =
    ["Strength", "Agility", "Endurance", "Intuition", "Logic", "Willpower", "Charisma", "Luck", "Reputation"];

pub struct Written {
    pub text: String,
    /// Each with the words that say it, as they are without their markup.
    pub facts: Vec<(Fact, String)>,
}

struct Writer<'a> {
    sheet: &'a Character,
    layout: &'a Layout,
    facts: Vec<(Fact, String)>,
}

pub fn write(sheet: &Character, layout: &Layout) -> Written {
    let mut writer = Writer { sheet, layout, facts: Vec::new() };
    let mut lines = vec![writer.header(), writer.scores()];
    let parts = [writer.figures(), writer.defenses(), writer.attacks(), writer.skills()];
    lines.extend(layout.order.iter().map(|&at| parts[at].clone()));

    let dressed = |text: &str, (open, close): (&str, &str)| {
        let text = text.replace('~', layout.dash).replace('⟦', open).replace('⟧', close);
        match layout.case {
            Case::AsWritten => text,
            Case::Lower => text.to_lowercase(),
            Case::Upper => text.to_uppercase(),
        }
    };
    let facts = writer.facts.into_iter().map(|(fact, words)| (fact, dressed(&words, ("", "")))).collect();
    Written { text: dressed(&lines.join("\n"), layout.markup), facts }
}

impl Writer<'_> {
    fn say(&mut self, facts: Vec<Fact>, words: String) -> String {
        self.facts.extend(facts.into_iter().map(|fact| (fact, words.clone())));
        words
    }

    fn labelled(&mut self, facts: Vec<Fact>, label: &str, value: &str) -> String {
        self.say(facts, format!("⟦{label}⟧{}{value}", self.layout.after_a_label))
    }

    fn turned(&self, mut parts: Vec<String>) -> String {
        let turn = self.layout.turn % parts.len();
        parts.rotate_left(turn);
        parts.join(self.layout.between)
    }

    fn header(&mut self) -> String {
        let (name, size, pool) = (&self.sheet.name, self.sheet.size.label(), self.sheet.stat(Stat::MaxDicePool));
        let words = self.layout.header.replace("{size}", size).replace("{pool}", &pool.to_string());
        let facts = vec![Fact::Name(name.to_lowercase()), Fact::Size(size), Fact::Stat(Stat::MaxDicePool, pool)];
        self.say(facts, words.replace("{name}", &format!("⟦{name}⟧")))
    }

    fn scores(&mut self) -> String {
        let score = |(&attribute, name): (&Attribute, &str)| {
            let (score, pattern) = (self.sheet.score(attribute), self.layout.score);
            let value = pattern.replace("{score}", &score.to_string()).replace("{dice}", &dice(score).to_string());
            let score = if pattern.contains("{score}") { score } else { lowest_score(dice(score)) };
            let name = if self.layout.names == Names::Full { name } else { attribute.key() };
            self.labelled(vec![Fact::Score(attribute, score)], name, &value)
        };
        let scores = Attribute::ALL.iter().zip(ATTRIBUTES).map(score).collect();
        self.turned(scores)
    }

    fn figures(&mut self) -> String {
        let figure = |(stat, names): (Stat, [&str; 3])| {
            let figure = self.sheet.stat(stat);
            let is_a_pool = matches!(stat, Stat::Initiative | Stat::Perception);
            let value = if is_a_pool { format!("{figure}d6{}", self.layout.flat_bonus) } else { figure.to_string() };
            self.labelled(vec![Fact::Stat(stat, figure)], names[self.layout.names as usize], &value)
        };
        let figures = FIGURES.map(figure).to_vec();
        self.turned(figures)
    }

    fn defenses(&mut self) -> String {
        let figures = Stat::DEFENSES.map(|stat| self.sheet.stat(stat));
        let facts: Vec<Fact> = Stat::DEFENSES.into_iter().zip(figures).map(|(stat, it)| Fact::Stat(stat, it)).collect();
        let (names, slashes) = (self.layout.names, figures.map(|it| it.to_string()).join("/"));
        let label = |at: usize| match names {
            Names::Full => Defense::ALL[at].label().into(),
            Names::Short => format!("{} def", Defense::KEYS[at]),
            Names::Private => format!("{}D", Defense::KEYS[at][..2].to_uppercase()),
        };
        let parts = match self.layout.defenses {
            Defenses::EachLabelled => {
                (0..4).map(|at| self.labelled(vec![facts[at].clone()], &label(at), &figures[at].to_string())).collect()
            }
            Defenses::NumberFirst => {
                let each: Vec<String> = (0..4).map(|at| format!("{} {}", figures[at], Defense::KEYS[at])).collect();
                vec![self.labelled(facts, "Defense", &each.join(", "))]
            }
            Defenses::Slashes => vec![self.labelled(facts, "Defences", &slashes)],
            Defenses::SlashesWithALegend => vec![self.labelled(facts, "Def (melee/ranged/mental/vital)", &slashes)],
            Defenses::Single => {
                let both = vec![facts[0].clone(), Fact::Stat(Stat::RangedDefense, figures[0])];
                let single = self.labelled(both, "Defense", &figures[0].to_string());
                vec![single, self.labelled(vec![facts[2].clone()], &label(2), &figures[2].to_string())]
            }
        };
        self.turned(parts)
    }

    fn attack(&mut self, weapon: &Weapon) -> String {
        let attack = weapon.attack(self.sheet, None);
        let goes_without_saying =
            weapon.against.is_none() && (weapon.reach == Reach::Ranged) == (weapon.range.get() > 0);
        let defense = weapon.against.map_or(weapon.reach.key(), Choice::key);
        let against = if goes_without_saying && !weapon.harmless { String::new() } else { format!("vs {defense}") };
        let range =
            if weapon.range.get() > 0 { format!("{}{}", self.layout.range, weapon.range.get()) } else { String::new() };

        let pattern = if weapon.harmless { "{name} {pool}{ against}{, range}" } else { self.layout.attack };
        let mut words = pattern.replace("{name}", &format!("⟦{}⟧", weapon.name)).replace("{damage}", &attack.damage());
        words = words.replace("{pool}", &format!("{}{}", attack.pool.show(), self.layout.flat_bonus));
        for (part, value) in [("against", &against), ("type", &weapon.damage_type), ("range", &range)] {
            for before in [" ", ", ", "; ", " ~ ", " | ", " / "] {
                let value = if value.is_empty() { String::new() } else { format!("{before}{value}") };
                words = words.replace(&format!("{{{before}{part}}}"), &value);
            }
        }
        self.say(vec![Fact::of_attack(self.sheet, weapon)], words)
    }

    fn attacks(&mut self) -> String {
        // "Spear, melee" is the packs' way to tell two apart, and is not printed.
        let printed = self.sheet.weapons.iter().filter(|it| !it.name.contains(','));
        let attacks: Vec<String> = printed.map(|weapon| self.attack(weapon)).collect();
        match self.layout.attacks_heading {
            heading if heading.is_empty() || attacks.is_empty() => attacks.join("\n"),
            heading => {
                format!("{heading}{}", attacks.join(if self.layout.turn.is_multiple_of(2) { "; " } else { ", " }))
            }
        }
    }

    fn skills(&mut self) -> String {
        let (sheet, between) = (self.sheet, self.layout.between_skills);
        let skill = |(name, ranks): (&String, i32)| {
            let words =
                self.layout.skill.replace("{score}", &ranks.to_string()).replace("{dice}", &dice(ranks).to_string());
            self.say(vec![Fact::Skill(name.to_lowercase(), ranks)], words.replace("{name}", name))
        };
        let skills: Vec<String> = sheet.skills.iter().map(|it| (&it.name, it.ranks.get())).map(skill).collect();
        let gap = if between == "\n" { between } else { " " };
        if skills.is_empty() { String::new() } else { format!("⟦Skills:⟧{gap}{}", skills.join(between)) }
    }
}
