//! An action, as a player would say it.

use super::{Action, ActionOutcome, Maneuver, Only, OutcomeKind, SizeLimit, Takes, Targets, When};
use crate::basics::{Choice, counted, listed, or_else};
use crate::woin::character::{Change, Defense, Exploit, Perk, Stage};

/// With a true minus sign.
fn as_typed(amount: &str) -> String {
    or_else(amount, "?").replace(['-', '–'], "−")
}

fn with_sign(amount: &str) -> String {
    let amount = as_typed(amount);
    if amount.starts_with(['−', '+']) { amount } else { format!("+{amount}") }
}

/// Where dice are counted, `2` means `2d6`.
fn as_dice(amount: &str) -> String {
    let amount = with_sign(amount);
    let (count, rest) = amount.split_at(amount.find(" per ").unwrap_or(amount.len()));
    let is_a_number = count.trim_start_matches(['−', '+']).parse::<u32>().is_ok();
    if is_a_number { format!("{count}d6{rest}") } else { amount }
}

fn restores(amount: &str, one: &str, many: &str) -> String {
    let amount = as_typed(amount);
    let (verb, amount) = amount.strip_prefix('−').map_or(("restores", amount.as_str()), |it| ("takes", it));
    format!("{verb} {amount} {}", if amount == "1" { one } else { many })
}

/// Those that are not blank.
fn joined(parts: &[&str], between: &str) -> String {
    parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

fn with_notes(words: &str, notes: &[&str]) -> String {
    let notes = joined(notes, ", ");
    if notes.is_empty() { words.into() } else { format!("{words} ({notes})") }
}

fn said_if(holds: bool, words: &str) -> &str {
    if holds { words } else { "" }
}

/// Such as "Needs: a shield.", or nothing for blank words.
fn sentence(label: &str, words: &str) -> String {
    let words = words.trim().trim_end_matches('.');
    if words.is_empty() { String::new() } else { format!("{label}: {words}.") }
}

impl ActionOutcome {
    /// Such as "2d6 heat", "Slowed (severe)" or "prone on a critical".
    pub fn in_words(&self) -> String {
        let only = match self.only {
            None => "",
            Some(Only::Hit) => "on a hit",
            Some(Only::Critical) => "on a critical",
            Some(Only::Wound) => "if it wounds",
            Some(Only::Vital) => "if it beats vital defense too",
            Some(Only::Miss) => "on a miss",
        };
        let up_to = match self.up_to {
            None => String::new(),
            Some(SizeLimit::OwnSize) => "(up to own size)".into(),
            Some(SizeLimit::Smaller) => "(if smaller)".into(),
            Some(size) => format!("(up to {})", size.key()),
        };
        joined(&[&self.kind_in_words(), said_if(self.on_self, "for oneself"), only, &up_to], " ")
    }

    fn kind_in_words(&self) -> String {
        use OutcomeKind::*;
        let (amount, of) = (as_typed(&self.amount), self.of.trim());
        match self.kind {
            Damage => format!("{amount} {}", or_else(of, "damage")),
            Healing if self.change == Change::AtLeast => format!("heals up to {amount}"),
            Healing => format!("heals {amount}"),
            Condition => {
                let stage = said_if(self.stage != Stage::Initial, self.stage.key());
                let notes = [stage, said_if(self.persistent, "persistent"), said_if(self.stubborn, "ends only on a 6")];
                let is_a_long_list = of.matches(" or ").count() > 5;
                with_notes(if is_a_long_list { "a chosen condition" } else { or_else(of, "a condition") }, &notes)
            }
            EndCondition if of.eq_ignore_ascii_case("all") => "ends all conditions".into(),
            EndCondition => format!("ends {}", or_else(of, "a condition")),
            Prone => "prone".into(),
            Stand => "stands up".into(),
            Hold if self.amount.trim().is_empty() => "held".into(),
            Hold => format!("held ({amount} {} a turn)", or_else(of, "damage")),
            Escape => "escapes a grab".into(),
            Effect => format!("{} {}", with_notes(&self.effect_in_words(), &[&self.only_while]), self.time_in_words()),
            Points => restores(&amount, "point", "points"),
            Luck => restores(&amount, "Luck die", "Luck dice"),
            Stabilise => "halts dying".into(),
            Drop => "drops to 0 health".into(),
            Stance => "holds the stance".into(),

            AttackDice => format!("{} to hit", as_dice(&amount)),
            Position => format!("counts as {}", or_else(of, "a position").replace('-', " ")),
            Defense => format!("{} defense", with_sign(&amount)),
            DamageDice => format!("{} damage", as_dice(&amount)),
            LessDamage => format!("{amount} less damage"),
            DamagePercent => match amount.as_str() {
                "0" => "no damage to its target".into(),
                "50" => "half damage".into(),
                "200" => "double damage".into(),
                _ => format!("{amount}% damage"),
            },
            NoDamage => "no damage".into(),
            AlsoDamage => "damage as well".into(),
            DamageType => format!("damage becomes {}", or_else(of, "untyped")),
            WeaponDamage => format!("damage of the {} in hand", or_else(of, "weapon")),
            Touches => format!("harms what is {}", or_else(of, "not solid")),
            PastSoak => "ignores SOAK".into(),
            Soak if self.change == Change::Percent => format!("SOAK counts as {amount}%"),
            Soak => format!("{} to their SOAK", with_sign(&amount)),
            AlwaysHits => "always hits".into(),
            Money => {
                format!("gains {amount}{} money", self.times.map(|it| format!(" × {}", it.get())).unwrap_or_default())
            }
            PastShield => "ignores shields".into(),
            Stun => "stuns at 0 health".into(),
            Stubborn => "conditions end only on a 6".into(),
            Persistent => "conditions cannot be shaken off".into(),
            CalledShot => "called shot".into(),
            FreeCalledShot => "free called shot".into(),
            TakeTheHit => "takes the hit".into(),
        }
    }

    fn time_in_words(&self) -> String {
        match self.rounds.trim() {
            "" | "1" => self.lasts.label().into(),
            rounds => format!("for {rounds} rounds"),
        }
    }

    fn effect_in_words(&self) -> String {
        let Some(on) = self.on else { return or_else(&self.of, "an effect").into() };
        let perk = Perk { on, of: self.of.clone(), ..Perk::default() };
        let count = or_else(&self.amount, "0").replace(['−', '–'], "-");
        let amount = if on.is_in_dice() { as_dice(&self.amount) } else { with_sign(&self.amount) };
        // An amount such as CHI is not a number until it is used.
        match (count.parse::<i32>(), self.change) {
            (Ok(count), change) => Perk { amount: count.into(), change, ..perk }.in_words(),
            (_, Change::Add | Change::Rolled) => format!("{amount} {}", perk.in_words()),
            (_, change) => {
                format!("{} {} {}", perk.in_words(), change.label().to_lowercase(), amount.trim_start_matches('+'))
            }
        }
    }
}

impl Action {
    /// Its outcomes alone, such as "2d6 heat, Burning". Blank if it has none.
    pub fn does_in_words(&self) -> String {
        let words = self.outcomes.iter().map(|outcome| {
            let adds = self.when.is_rider() && outcome.kind == OutcomeKind::Damage && !outcome.on_self;
            if adds { ActionOutcome { amount: with_sign(&outcome.amount), ..outcome.clone() } } else { outcome.clone() }
                .in_words()
        });
        words.collect::<Vec<_>>().join(", ")
    }

    /// Its whole rule but for its name, such as "An action, ranged MAG attack, 30 ft: 2d6 heat."
    pub fn in_words(&self) -> String {
        let how = [
            &with_notes(&self.when_in_words(), &[&self.with]),
            self.takes_in_words(),
            &self.cost_in_words(),
            &self.roll_in_words(),
            self.targets_in_words(),
            &self.range,
            said_if(self.once_a_round, "once a round"),
            said_if(self.once_each, "once a day on each target"),
            said_if(self.at_will, "at will"),
            said_if(self.alone, "with no other exploit"),
            said_if(self.even_down, "even at 0 health"),
        ];
        let rule = format!("{}.", joined(&[&joined(&how, ", "), &self.does_in_words()], ": "));
        joined(&[&rule, &sentence("Needs", &self.needs), &sentence("By hand", &self.by_hand)], " ")
    }

    fn when_in_words(&self) -> String {
        let attack = self.makes.map_or("attack", |it| if it == Maneuver::Injure { "injury" } else { it.key() });
        match self.when {
            When::Chosen if self.takes() == Takes::Free => "A free action".into(),
            When::Chosen if self.takes() == Takes::Reaction => "A reaction".into(),
            When::Chosen => self.takes().label().into(),
            When::Attacking if attack.starts_with(['a', 'e', 'i']) => format!("On an {attack}"),
            When::Attacking => format!("On a {attack}"),
            When::EveryAttack => format!("On every {attack}"),
            When::Attacked => "When attacked".into(),
            when => when.label().into(),
        }
    }

    fn takes_in_words(&self) -> &'static str {
        match self.takes() {
            _ if self.when == When::Chosen => "",
            Takes::Action => "as an action",
            Takes::TwoActions => "as two actions",
            Takes::WholeTurn => "as the whole turn",
            Takes::Free => "as a free action",
            Takes::Reaction => "as a reaction",
            Takes::Nothing => said_if(self.takes.is_some(), "in no time"),
            Takes::Minutes => "over minutes",
        }
    }

    fn cost_in_words(&self) -> String {
        let costs = [
            (self.dice.get(), "die", "dice"),
            (self.dice_each_time.get(), "die for each use this round", "dice for each use this round"),
            (self.points.get(), "point", "points"),
            (self.luck.get(), "Luck die", "Luck dice"),
        ];
        let costs: Vec<String> = costs
            .iter()
            .filter(|(count, ..)| *count > 0)
            .map(|&(count, one, many)| counted(count, one, many))
            .collect();
        if costs.is_empty() { String::new() } else { format!("costs {}", listed(&costs, usize::MAX)) }
    }

    fn roll_in_words(&self) -> String {
        let attribute = self.attribute.map_or("", |it| it.label());
        let pool = self.pool.map_or(attribute.into(), |dice| format!("{}d6", dice.get()));
        let least = format!("−1d6 under {} {}", or_else(attribute, "a score of"), self.least_score.get());
        let notes = [self.skill.as_str(), said_if(self.least_score.get() > 0, &least)];
        let against = self.check.map(|it| format!("against {}", it.get())).unwrap_or_default();
        let roll = match self.attack {
            _ if self.when.is_rider() => {
                let with = if attribute.is_empty() { String::new() } else { format!("with {attribute}") };
                let defense = self.attack.map(|it| format!("against {} defense", it.key())).unwrap_or_default();
                joined(&[&with, &defense], " ")
            }
            Some(defense) => {
                let is_plain = matches!(defense, Defense::Melee | Defense::Ranged);
                let reach = self.reach.map(Choice::key).filter(|reach| *reach != defense.key());
                let attack = match reach {
                    Some(reach) if is_plain => format!("{reach} {pool} attack on {} defense", defense.key()),
                    reach => format!("{} {} {pool} attack", reach.unwrap_or_default(), defense.key()),
                };
                let attack = attack.split_whitespace().collect::<Vec<_>>().join(" ");
                joined(&[&attack, said_if(self.check.is_some(), "also"), &against], " ")
            }
            None if self.check.is_some() => joined(&[&pool, "check", &against], " "),
            None => return String::new(),
        };
        with_notes(&roll, &notes)
    }

    /// Only what does not go without saying.
    fn targets_in_words(&self) -> &'static str {
        match self.targets {
            None => "",
            Some(Targets::Oneself) => "on oneself",
            Some(Targets::Another) => said_if(self.attack.is_none(), "on another"),
            Some(Targets::Anyone) => "on oneself or another",
            Some(Targets::Several) => "on several",
        }
    }

    /// Each of them whole, after its name if it has one.
    pub(crate) fn all_in_words(actions: &[Self]) -> String {
        let words: Vec<String> = actions.iter().map(|it| joined(&[&it.name, &it.in_words()], " – ")).collect();
        words.join(" ")
    }
}

impl Exploit {
    /// Its text, its actions and what it leaves to the players.
    pub fn rule_in_words(&self) -> String {
        joined(&[&self.text, &Action::all_in_words(&self.actions), &sentence("By hand", &self.by_hand)], " ")
    }
}
