//! What the compendium says about one entry, with its links to others.

use super::{
    Content, Creature, Entry, Item, ListedExploit, ListedStep, Prerequisite, PrerequisiteKind, Subject, TermKind,
};
use crate::basics::{Choice, or_else, same_name};
use crate::woin::character::{
    Action, Attribute, Perk, Protection, Quality, Stage, Stat, StepKind, listed_condition, stats_fed_by,
};

/// Some words, which may lead to another entry.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mention {
    pub words: String,
    pub gist: String,
    /// The subject and key of the entry that it leads to.
    pub leads_to: Option<(Subject, String)>,
}

/// One labelled part of an article.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fact {
    pub label: &'static str,
    pub mentions: Vec<Mention>,
}

fn plain(words: &str) -> Mention {
    Mention { words: words.into(), ..Mention::default() }
}

fn link(subject: Subject, key: &str, words: &str) -> Mention {
    Mention { leads_to: Some((subject, key.into())), ..plain(words) }
}

fn fact(label: &'static str, mentions: impl IntoIterator<Item = Mention>) -> Fact {
    Fact { label, mentions: mentions.into_iter().filter(|it| !it.words.trim().is_empty()).collect() }
}

fn said(label: &'static str, words: &str) -> Fact {
    fact(label, [plain(words)])
}

fn step_link(step: &ListedStep) -> Mention {
    let era = if step.kind == StepKind::Heritage { String::new() } else { format!(" ({})", step.era.key()) };
    link(Subject::of_step(step.kind), &step.key, &format!("{}{era}", step.title()))
}

fn item_link(item: &Item) -> Mention {
    link(Subject::of_item(item.kind), &item.key, item.title())
}

fn exploit_link(exploit: &ListedExploit) -> Mention {
    Mention { gist: exploit.gist.clone(), ..link(Subject::Exploit, &exploit.key, exploit.title()) }
}

fn perk_mention(perk: &Perk) -> Mention {
    plain(&if perk.when.is_empty() { perk.in_words() } else { format!("{} ({})", perk.in_words(), perk.when) })
}

/// Each under its own name, or else its owner's.
fn action_mentions(owner: &str, actions: &[Action]) -> Vec<Mention> {
    actions.iter().map(|action| Mention { gist: action.in_words(), ..plain(or_else(&action.name, owner)) }).collect()
}

impl Content {
    /// Those that have something to say.
    pub fn facts_about(&self, entry: &Entry) -> Vec<Fact> {
        let key = entry.key.as_str();
        let facts = match entry.subject {
            Subject::Heritage | Subject::Origin | Subject::Career => self.step(key).map(|it| self.about_step(it)),
            Subject::Exploit => self.exploit(key).map(|it| self.about_exploit(it)),
            Subject::Weapon | Subject::Armor | Subject::Gear => self.item(key).map(|it| self.about_item(it)),
            Subject::Creature => self.creature(key).map(|it| self.about_creature(it)),
            Subject::Skill => Some(self.about_skill(key)),
            Subject::Secret => {
                let teaches = |it: &&ListedExploit| it.secrets.iter().any(|secret| same_name(secret, key));
                let taught = fact("Taught by", self.exploits().filter(teaches).map(exploit_link));
                Some(vec![said("Kind", &entry.gist), taught, self.needed_by(key)])
            }
            Subject::WeaponTrait => {
                let armed = self.items().filter(|it| it.traits.iter().any(|known| same_name(term_of(known), key)));
                Some(vec![said("Gist", &entry.gist), fact("Weapons", armed.map(item_link))])
            }
            Subject::Condition => listed_condition(key)
                .map(|it| Stage::LABELS.iter().zip(&it.stages).map(|(label, stage)| said(label, stage.gist)).collect()),
        };
        facts.into_iter().flatten().filter(|fact| !fact.mentions.is_empty()).collect()
    }

    fn skill_link(&self, name: &str) -> Mention {
        self.skill(name).map_or_else(|| plain(name), |term| link(Subject::Skill, &term.name, name))
    }

    fn prerequisites(&self, needs: &[Prerequisite]) -> Fact {
        let named = needs.iter().filter_map(|need| match need.kind {
            PrerequisiteKind::Exploit => self.exploit(&need.name).map(exploit_link),
            PrerequisiteKind::Step => self.step(&need.name).map(step_link),
            _ => None,
        });
        fact("Needs", [plain(&self.needs_in_words(needs, None))].into_iter().chain(named))
    }

    fn needed_by(&self, key: &str) -> Fact {
        let names_it = |needs: &[Prerequisite]| needs.iter().any(|need| same_name(&need.name, key));
        let steps = self.steps().filter(|it| names_it(&it.needs)).map(step_link);
        fact("Leads to", steps.chain(self.exploits().filter(|it| names_it(&it.needs)).map(exploit_link)))
    }

    fn about_step(&self, step: &ListedStep) -> Vec<Fact> {
        let bands = step
            .adult_from
            .zip(step.old_from)
            .map(|(adult, old)| format!("Adult from {}, old from {}", adult.get(), old.get()));
        let stretch = step.years_percent.map(|percent| format!("Careers last {}% as long as a human's", percent.get()));
        vec![
            said("Gist", &step.gist),
            self.prerequisites(&step.needs),
            said("Attributes", &step.increases_in_words()),
            fact("Size", step.sizes.iter().map(|size| plain(size.label()))),
            fact("Years", [Some(step.years.clone()), stretch, bands].into_iter().flatten().map(|it| plain(&it))),
            fact("Skills", step.skills.iter().map(|name| self.skill_link(name))),
            fact("Exploits", step.exploits.iter().filter_map(|key| self.exploit(key)).map(exploit_link)),
            self.needed_by(&step.key),
        ]
    }

    fn about_exploit(&self, exploit: &ListedExploit) -> Vec<Fact> {
        let extreme = if exploit.lowest { "lowest" } else { "highest" };
        let uses = match exploit.uses_a_day.get() {
            0 => String::new(),
            uses => format!("{uses} {}", if exploit.for_good { "ever" } else { "a day" }),
        };
        let given =
            exploit.asks.iter().flat_map(|ask| &ask.among).filter_map(|key| self.exploit(key)).map(exploit_link);
        let secrets = exploit.secrets.iter().map(|secret| link(Subject::Secret, secret, secret));
        vec![
            said("Gist", &exploit.gist),
            said(
                "Kind",
                &exploit
                    .trait_of
                    .map_or(exploit.kind.label().into(), |it| format!("Trait, for the {extreme} {}", it.label())),
            ),
            self.prerequisites(&exploit.needs),
            fact("Actions", action_mentions(exploit.title(), &exploit.actions)),
            said("By hand", &exploit.by_hand),
            fact("On the sheet", exploit.perks.iter().map(perk_mention)),
            fact("Gives", exploit.skills.iter().map(|gain| self.skill_link(&gain.name)).chain(secrets).chain(given)),
            said("Uses", &uses),
            said("Repeatable", if exploit.times.get() > 1 { "Yes" } else { "" }),
            fact("Skill", [self.skill_link(&exploit.skill)]),
            fact("From", self.steps().filter(|step| step.exploits.contains(&exploit.key)).map(step_link)),
            self.needed_by(&exploit.key),
        ]
    }

    fn about_item(&self, item: &Item) -> Vec<Fact> {
        let better = Quality::for_sale().map(|it| format!("{} {}", it.label(), item.price(it)));
        let gist_of =
            |name: &str| self.terms(TermKind::WeaponTrait).find(|it| it.name == name).map(|it| it.gist.clone());
        let trait_link = |name: &String| {
            let term = term_of(name);
            gist_of(term).map_or(plain(name), |gist| Mention { gist, ..link(Subject::WeaponTrait, term, name) })
        };
        vec![
            said("Figures", &item.in_words()),
            fact("Actions", action_mentions(item.title(), &item.actions)),
            said("Price", &better.collect::<Vec<_>>().join(" · ")),
            fact("Skill", [self.skill_link(&item.skill)]),
            fact("Traits", item.traits.iter().map(trait_link)),
        ]
    }

    fn about_skill(&self, name: &str) -> Vec<Fact> {
        let teaches = |step: &&ListedStep| {
            step.skills.iter().any(|it| same_name(it, name) || (it.starts_with('[') && self.is_in(name, it)))
        };
        let raises = |it: &&ListedExploit| it.skills.iter().any(|gain| same_name(&gain.name, name));
        vec![
            said("Categories", &self.skill(name).map(|term| term.categories.join(", ")).unwrap_or_default()),
            said("Feeds", &stats_fed_by(name).iter().map(|it| it.label()).collect::<Vec<_>>().join(", ")),
            fact("Taught by", self.steps().filter(teaches).map(step_link)),
            fact("Raised by", self.exploits().filter(raises).map(exploit_link)),
            self.needed_by(name),
            fact("Weapons", self.items().filter(|it| same_name(&it.skill, name)).map(item_link)),
        ]
    }

    fn about_creature(&self, creature: &Creature) -> Vec<Fact> {
        let sheet = &creature.sheet;
        let stats = |label, stats: &[Stat]| {
            let shown = stats.iter().map(|&it| format!("{} {}", it.label(), sheet.derive(it).tally.show()));
            said(label, &shown.collect::<Vec<_>>().join(" · "))
        };
        let scores = Attribute::ALL.iter().filter(|&&it| it != Attribute::Mag || sheet.has_powers());
        let scores: Vec<String> =
            scores.map(|&it| format!("{} {}", sheet.attribute_label(it), sheet.score(it))).collect();
        let attacks = sheet.weapons.iter().map(|weapon| weapon.attack(sheet, None));
        let by_hand = sheet.exploits.iter().filter(|it| !it.by_hand.trim().is_empty());
        let protection = |it: &Protection| {
            listed_condition(&it.against)
                .map_or(plain(&it.title()), |to| link(Subject::Condition, to.name, &it.title()))
        };
        vec![
            said("Gist", &format!("{}. {}", sheet.size.label(), sheet.notes)),
            said("Attributes", &scores.join(" · ")),
            stats(
                "Stats",
                &[Stat::MaxDicePool, Stat::HealthMax, Stat::Soak, Stat::Initiative, Stat::Perception, Stat::Speed],
            ),
            stats("Defenses", &Stat::DEFENSES),
            fact("Protections", sheet.protections.iter().map(protection)),
            fact(
                "Attacks",
                attacks.map(|it| Mention {
                    gist: format!("{} {}", it.damage(), it.details),
                    ..plain(&format!("{} {}", it.name, it.pool.show()))
                }),
            ),
            fact(
                "Skills",
                sheet
                    .known_skills()
                    .iter()
                    .map(|it| Mention { words: format!("{} {}", it.name, it.ranks), ..self.skill_link(&it.name) }),
            ),
            fact("Exploits", sheet.exploits.iter().map(|it| Mention { gist: it.text.clone(), ..plain(&it.name) })),
            fact("Actions", sheet.action_lists().flat_map(|(owner, actions)| action_mentions(owner, actions))),
            fact("By hand", by_hand.map(|it| Mention { gist: it.by_hand.clone(), ..plain(&it.name) })),
            said("Gear", &sheet.gear.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ")),
        ]
    }
}

/// A weapon trait without its figure, such as "burst" for "burst 2".
fn term_of(weapon_trait: &str) -> &str {
    weapon_trait.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ')
}
