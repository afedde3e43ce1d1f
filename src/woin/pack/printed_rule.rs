//! The numbers in an exploit's printed text, and putting them into the action that it gains.

use crate::basics::Choice;
use crate::woin::character::{Action, ActionOutcome, OutcomeKind, SizeLimit, is_damage_type, listed_condition};

/// A longer text is read only this far.
const MOST_WORDS: usize = 400;
/// How many words on either side of a figure say what it is.
const NEARBY: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Pool,
    AttackDice,
    Damage,
    Healing,
}

#[derive(Clone)]
struct Figure {
    role: Role,
    /// As an action has it: "2d6+3", or for dice to hit "4".
    amount: String,
    damage_type: String,
    /// It has a sign, so it adds to another roll.
    is_a_bonus: bool,
}

pub struct PrintedRule {
    /// In lower case. A sentence's end is a word of its own.
    words: Vec<String>,
    figures: Vec<Figure>,
}

/// What came of putting a rule's numbers into some actions.
#[derive(Clone, Copy, Default)]
pub struct Fit {
    /// The actions' own, for which it prints none.
    pub borrowed: usize,
    /// Those that the actions have no place for.
    pub left_over: usize,
}

fn is_plain_amount(text: &str) -> bool {
    let is_a_number = |it: &str| it.parse::<i16>().is_ok_and(|it| it.abs() < 1000);
    text.split_once("d6").map_or(is_a_number(text), |(dice, flat)| {
        is_a_number(dice) && (flat.is_empty() || (flat.starts_with(['+', '-']) && is_a_number(flat)))
    })
}

fn role_of(word: &str) -> Option<Role> {
    match word {
        "attack" | "attacks" | "hit" => Some(Role::Pool),
        "damage" | "deals" | "inflicts" => Some(Role::Damage),
        "health" | "hp" | "healing" | "heals" | "regains" | "regenerates" | "recovers" => Some(Role::Healing),
        _ => None,
    }
}

fn figure_at(words: &[String], at: usize) -> Option<Figure> {
    let word = Some(words[at].as_str()).filter(|it| is_plain_amount(it))?;
    let is_near = |it: &&String| *it != "." && !is_plain_amount(it);
    let after: Vec<&String> = words[at + 1..].iter().take(NEARBY).take_while(is_near).collect();
    let damage_type = after.first().filter(|it| is_damage_type(it)).map_or("", |it| it.as_str());
    let mut before = words[..at].iter().rev().take(NEARBY).take_while(is_near);

    let role = match word.split_once("d6") {
        Some(_) => after
            .iter()
            .find_map(|it| role_of(it))
            .or((!damage_type.is_empty()).then_some(Role::Damage))
            .or_else(|| before.find_map(|it| role_of(it)))?,
        // "regains 5 health" has an amount, and "at 0 health" has none.
        None => role_of(after.get(usize::from(!damage_type.is_empty()))?).filter(|&it| {
            it != Role::Pool && before.next().is_some_and(|verb| role_of(verb) == Some(it) || verb == "takes")
        })?,
    };
    let amount = word.trim_start_matches('+');
    let (role, amount) = match role {
        Role::Pool if word.starts_with(['+', '-']) => (Role::AttackDice, amount.split('d').next()?),
        Role::Pool => (role, amount.split('d').next()?),
        _ => (role, amount),
    };
    Some(Figure { role, amount: amount.into(), damage_type: damage_type.into(), is_a_bonus: word.starts_with('+') })
}

fn role_of_outcome(outcome: &ActionOutcome) -> Option<Role> {
    let role = match outcome.kind {
        OutcomeKind::Damage | OutcomeKind::Hold => Role::Damage,
        OutcomeKind::Healing => Role::Healing,
        OutcomeKind::AttackDice => Role::AttackDice,
        _ => return None,
    };
    is_plain_amount(&outcome.amount).then_some(role)
}

impl PrintedRule {
    pub fn of(text: &str) -> Self {
        let text = text.to_lowercase().replace(['−', '–'], "-").replace("d6 + ", "d6+").replace(['.', ';'], " . ");
        let text = text.replace(['\'', '’'], " ' ");
        let words = text.split(|it: char| !it.is_alphanumeric() && !"+-/.'".contains(it)).filter(|it| !it.is_empty());
        let words: Vec<String> = words.take(MOST_WORDS).map(String::from).collect();
        Self { figures: (0..words.len()).filter_map(|at| figure_at(&words, at)).collect(), words }
    }

    /// Whatever its number: "claws" for "Claw".
    pub fn mentions(&self, name: &str) -> bool {
        let last = name.rsplit([' ', '/']).next().unwrap_or_default().to_lowercase();
        self.words.iter().any(|word| word.trim_end_matches('s') == last.trim_end_matches('s'))
    }

    pub fn words_shared_with(&self, text: &str) -> usize {
        Self::of(text).words.iter().filter(|word| word.len() > 3 && self.words.contains(word)).count()
    }

    /// "Once per day", "3/day" or "2 times a day". "On a given victim once per day" limits each target, and not its user.
    pub fn uses_a_day(&self) -> Option<i32> {
        let count = |word: &str| {
            word.parse().ok().or(["once", "twice"].iter().zip(1..).find(|it| *it.0 == word).map(|it| it.1))
        };
        let is_of_a_target = |word: &String| ["given", "same", "benefit", "affected"].contains(&word.as_str());
        let mut sentences = self.words.split(|word| word == ".").filter(|words| !words.iter().any(is_of_a_target));
        sentences.find_map(|words| {
            words.iter().enumerate().find_map(|(at, word)| match word.strip_suffix("/day") {
                Some(times) => count(times),
                None => words[..at].iter().rev().take(NEARBY).filter(|_| word == "day").find_map(|it| count(it)),
            })
        })
    }

    /// "burst 8" or "30 ft". Blank if it gives none.
    pub fn range(&self) -> String {
        let range = |pair: &[String]| match (pair[0].as_str(), pair[1].as_str()) {
            (shape @ ("burst" | "cone" | "line"), size) => {
                size.parse::<u16>().ok().map(|size| format!("{shape} {size}"))
            }
            (feet, "'" | "ft" | "feet") => feet.parse::<u16>().ok().map(|feet| format!("{feet} ft")),
            _ => None,
        };
        self.words.windows(2).find_map(range).unwrap_or_default()
    }

    pub fn size(&self) -> Option<SizeLimit> {
        let mut sizes = self.words.iter().filter_map(|word| SizeLimit::named(word.trim_end_matches("-sized")));
        sizes.find(|size| *size < SizeLimit::OwnSize)
    }

    pub fn conditions(&self) -> Vec<&'static str> {
        self.words.iter().filter_map(|word| Some(listed_condition(word)?.name)).collect()
    }

    /// Each of their pools and amounts stays if it is printed, and otherwise gives way to the next printed one of its kind.
    pub fn put_into(&self, actions: &mut [Action]) -> Fit {
        let pool_of = |action: &Action| action.pool.map(|pool| (Role::Pool, pool.get().to_string()));
        let amount_of = |outcome: &ActionOutcome| Some((role_of_outcome(outcome)?, outcome.amount.clone()));
        let own: Vec<(Role, String)> = actions
            .iter()
            .flat_map(|it| pool_of(it).into_iter().chain(it.outcomes.iter().filter_map(amount_of)))
            .collect();
        let (kept, mut spare): (Vec<Figure>, Vec<Figure>) =
            self.figures.iter().cloned().partition(|it| own.contains(&(it.role, it.amount.clone())));

        let mut borrowed = 0;
        let mut printed_for = |role: Role, amount: Option<String>, is_a_rider: bool| {
            if kept.iter().any(|it| it.role == role && Some(&it.amount) == amount.as_ref()) {
                return None;
            }
            let figure = spare
                .iter()
                .position(|it| it.role == role && (is_a_rider || !it.is_a_bonus || role != Role::Damage))
                .map(|at| spare.remove(at));
            borrowed += usize::from(figure.is_none() && amount.is_some());
            figure
        };
        for action in actions {
            let is_a_rider = action.when.is_rider();
            if action.attack.is_some() && !is_a_rider {
                let printed = printed_for(Role::Pool, pool_of(action).map(|(_, dice)| dice), false);
                action.pool = printed.and_then(|it| it.amount.parse::<i32>().ok()).map(Into::into).or(action.pool);
            }
            for outcome in &mut action.outcomes {
                if let Some(printed) =
                    amount_of(outcome).and_then(|(role, amount)| printed_for(role, Some(amount), is_a_rider))
                {
                    outcome.amount = printed.amount;
                    if printed.role == Role::Damage && !printed.damage_type.is_empty() {
                        outcome.of = printed.damage_type;
                    }
                }
            }
        }
        Fit { borrowed, left_over: spare.len() }
    }
}
