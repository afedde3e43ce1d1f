//! What is wrong with a pack that could be read.

use std::collections::{BTreeSet, HashMap};

use super::circles::circles;
use super::{Content, ExploitChoice, ExploitKind, Pack, Prerequisite, PrerequisiteKind, TermKind, Topic};
use crate::basics::{Choice, listed, not_a_choice, or_else};
use crate::woin::character::{
    Action, ArmorKind, Feature, ItemKind, NamedAttribute, OutcomeKind, Perk, ShieldKind, Size, StepKind,
};
use crate::woin::rolls::POSITIONS;

/// Those that an exploit's choice of skills may use beside the skills' own.
const CATEGORIES_OF_THE_SHEET: [&str; 3] = ["[new]", "[career]", "[degree]"];

struct Checker<'a> {
    /// The pack itself, and any others that are known.
    content: &'a Content,
    /// Without the built-in packs, what may be one of their entries passes.
    has_built_in: bool,
    entry: String,
    problems: Vec<String>,
}

impl Pack {
    /// Each names an entry and a field. `others` are the packs that it may refer to, where they are to hand.
    pub fn problems(&self, others: Option<&Content>) -> Vec<String> {
        let pack = self.with_prefix("");
        let content = others.cloned().unwrap_or_default().with(pack.clone());
        let mut checker =
            Checker { content: &content, has_built_in: others.is_some(), entry: String::new(), problems: Vec::new() };
        checker.names_and_keys(self);
        checker.steps(&pack);
        checker.exploits(&pack);
        checker.items(&pack);
        checker.creatures(&pack);
        checker.concepts(&pack);
        checker.circles(&pack);
        checker.problems
    }
}

impl Checker<'_> {
    fn start(&mut self, kind: &str, name: &str) {
        self.entry = format!("{kind} “{}”", or_else(name, "unnamed").chars().take(60).collect::<String>());
    }

    fn require(&mut self, holds: bool, field: &str, otherwise: &str) {
        if !holds {
            self.problems.push(format!("{}, {field}: {}.", self.entry, otherwise.trim_end_matches('.')));
        }
    }

    fn names_and_keys(&mut self, pack: &Pack) {
        let mut holders = HashMap::new();
        for (_, key, name) in pack.keys() {
            self.start("Entry", name);
            self.require(!name.trim().is_empty(), "name", "it has none");
            if let Some(other) = holders.insert(key.trim().to_lowercase(), name).filter(|_| !key.trim().is_empty()) {
                self.require(false, "key", &format!("“{key}” is there twice: “{other}” has it too. Give each its own"));
            }
        }
    }

    fn circles(&mut self, pack: &Pack) {
        for circle in circles(pack, self.content) {
            self.start("Entry", circle[0]);
            let words = format!("they form a circle, which nobody can enter: {}", circle.join(" needs "));
            self.require(false, "prerequisites", &words);
        }
    }

    fn steps(&mut self, pack: &Pack) {
        for step in &pack.steps {
            self.start(step.kind.label(), &step.name);
            if step.years_pool().is_err() {
                self.require(false, "years", "give dice such as 1d6, or a number from 0 to 999.");
            }
            self.require(
                step.kind != StepKind::Heritage || step.adult_from <= step.old_from,
                "old from",
                "it is before adulthood",
            );
            self.require(!step.skills.is_empty(), "skills", "there are none to choose from");
            step.skills.iter().for_each(|choice| self.category(TermKind::Skill, choice, "skills"));
            step.exploits.iter().for_each(|key| self.exploit(key, "exploits"));
            step.needs.iter().for_each(|need| self.need(need));
        }
    }

    pub(crate) fn exploits(&mut self, pack: &Pack) {
        for exploit in &pack.exploits {
            self.start("Exploit", &exploit.name);
            self.require(
                exploit.kind != ExploitKind::Trait || exploit.trait_of.is_some(),
                "trait of",
                "it has no attribute",
            );
            exploit.needs.iter().for_each(|need| self.need(need));
            exploit.perks.iter().for_each(|perk| self.perk(perk));
            self.actions("", &exploit.actions);
            for ask in &exploit.asks {
                let is_an_option = ask.option.is_empty() || exploit.options.contains(&ask.option);
                self.require(
                    is_an_option,
                    "asks",
                    &format!(
                        "“{}” is not one of its options, which are {}",
                        ask.option,
                        or_else(&listed(&exploit.options, 20), "none")
                    ),
                );
                self.ask(ask);
            }
        }
    }

    fn items(&mut self, pack: &Pack) {
        for item in &pack.items {
            self.start(item.kind.label(), &item.name);
            self.require(item.kind != ItemKind::Armor || item.armor != ArmorKind::None, "armor", "say how heavy it is");
            self.require(
                item.kind != ItemKind::Shield || item.shield != ShieldKind::None,
                "shield",
                "say how large it is",
            );
            self.require(item.kind != ItemKind::Customization || !item.fits.is_empty(), "fits", "say what it is for");
            item.contains.iter().for_each(|key| self.item(key, "contains"));
            item.perks.iter().for_each(|perk| self.perk(perk));
            self.actions("", &item.actions);
        }
    }

    fn item(&mut self, key: &str, field: &str) {
        self.reference(self.content.item(key).is_some(), key, "item", field);
    }

    fn concepts(&mut self, pack: &Pack) {
        for mut concept in pack.concepts.iter().cloned() {
            self.start("Concept", &concept.name);
            self.require(!concept.callings.is_empty(), "callings", "it leads to no career");
            for key in concept.steps_mut() {
                self.reference(self.content.step(key).is_some(), key, "heritage, origin or career", "steps");
            }
            concept.items_mut().for_each(|key| self.item(key, "gear"));
            concept.exploits.iter().for_each(|key| self.exploit(key, "exploits"));
        }
    }

    fn creatures(&mut self, pack: &Pack) {
        for creature in &pack.creatures {
            self.start("Creature", &creature.sheet.name);
            for (owner, actions) in creature.sheet.action_lists() {
                self.actions(&format!(" of “{owner:.60}”"), actions);
            }
        }
    }

    fn actions(&mut self, whose: &str, actions: &[Action]) {
        for (at, action) in actions.iter().enumerate() {
            let field = format!("action {}{whose}", at + 1);
            if let Some(problem) = action.problem() {
                self.require(false, &field, &problem);
            }
            for outcome in action.outcomes.iter().filter(|it| it.kind == OutcomeKind::Position) {
                let keys: Vec<&str> = POSITIONS.iter().map(|it| it.key).collect();
                self.require(keys.contains(&outcome.of.as_str()), &field, &not_a_choice(&outcome.of, &keys));
            }
        }
    }

    fn category(&mut self, kind: TermKind, choice: &str, field: &str) {
        if self.has_built_in && self.content.spell_out(kind, choice).is_empty() {
            let categories = self.content.terms(kind).flat_map(|term| &term.categories);
            let known: BTreeSet<String> = categories.map(|it| format!("[{it}]")).collect();
            self.require(false, field, &not_a_choice(choice, &Vec::from_iter(known)));
        }
    }

    /// Only the built-in packs' keys have a slash.
    fn reference(&mut self, is_known: bool, key: &str, what: &str, field: &str) {
        let may_be_built_in = !self.has_built_in && key.contains('/');
        self.require(is_known || may_be_built_in, field, &format!("there is no {what} “{key}”"));
    }

    pub(crate) fn exploit(&mut self, key: &str, field: &str) {
        self.reference(self.content.exploit(key).is_some(), key, "exploit", field);
    }

    fn need(&mut self, need: &Prerequisite) {
        let (name, field) = (need.name.as_str(), "prerequisites");
        // These are met by name too, so one that is typed need not be a key.
        let is_named = |kind| {
            let mut exploits = self.content.exploits().map(|it| &it.name).filter(|_| kind == PrerequisiteKind::Exploit);
            let mut steps = self.content.steps().map(|it| &it.name).filter(|_| kind == PrerequisiteKind::Step);
            let is_it = |known: &String| crate::basics::same_name(known, self.content.name_of(name));
            !self.has_built_in || exploits.any(is_it) || steps.any(is_it)
        };
        match need.kind {
            PrerequisiteKind::Attribute => self.attribute(name, field),
            PrerequisiteKind::Skill => self.category(TermKind::Skill, name, field),
            PrerequisiteKind::Exploit => self.reference(is_named(need.kind), name, "exploit", field),
            PrerequisiteKind::Step => self.reference(is_named(need.kind), name, "heritage or career", field),
            PrerequisiteKind::Secret | PrerequisiteKind::AgeAtMost | PrerequisiteKind::Other => {}
        }
    }

    fn attribute(&mut self, name: &str, field: &str) {
        self.require(NamedAttribute::named(name).is_some(), field, &not_a_choice(name, NamedAttribute::KEYS));
    }

    fn perk(&mut self, perk: &Perk) {
        match perk.on {
            Feature::Attribute | Feature::Swap | Feature::GrowsWhenOld => self.attribute(&perk.of, "effects"),
            Feature::Checks if !perk.of.is_empty() => self.attribute(&perk.of, "effects"),
            Feature::Size => {
                self.require(Size::named(&perk.of).is_some(), "effects", &not_a_choice(&perk.of, Size::KEYS))
            }
            Feature::Vulnerability | Feature::Immunity => {
                self.require(!perk.of.trim().is_empty(), "effects", &format!("the {} is to nothing", perk.on.label()));
            }
            _ => {}
        }
    }

    pub(crate) fn ask(&mut self, ask: &ExploitChoice) {
        self.require(!ask.among.is_empty(), "asks", "there is nothing to pick from");
        for choice in &ask.among {
            match ask.topic {
                Topic::Skills if CATEGORIES_OF_THE_SHEET.contains(&choice.as_str()) => {}
                Topic::Skills => self.category(TermKind::Skill, choice, "asks"),
                Topic::Secrets => self.category(TermKind::Secret, choice, "asks"),
                Topic::Exploits if ExploitKind::named(choice.trim_matches(['[', ']'])).is_some() => {}
                Topic::Exploits => self.exploit(choice, "asks"),
                Topic::Items if choice.starts_with('[') => {
                    let has_any = self.content.items().any(|it| it.is_among(choice.trim_matches(['[', ']'])));
                    self.require(has_any || !self.has_built_in, "asks", &format!("no item is among {choice}"));
                }
                // Any other word is the name of a piece of plain gear.
                Topic::Items if choice.contains('/') => self.item(choice, "asks"),
                Topic::Items => {}
            }
        }
    }
}
