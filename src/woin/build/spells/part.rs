//! One enhancement of a design, as strong as it has been made.

use crate::basics::{Choice, Refusal, refuse, same_name};
use crate::woin::character::{ActionOutcome, Amount, Character, Defense, OutcomeKind, SECRET_OF_SELF, Stage, Stat};
use crate::woin::pack::{Content, EnhancementOption, ListedEnhancement};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SpellPart {
    pub listed: ListedEnhancement,
    /// From 0.
    pub step: i32,
    /// One of its choices, or the key of the creature that it summons.
    pub choice: String,
    /// The name of the option that is taken. Blank for none.
    pub option: String,
}

impl SpellPart {
    pub fn of(listed: &ListedEnhancement) -> Self {
        Self { listed: listed.clone(), choice: listed.choices.first().cloned().unwrap_or_default(), ..Self::default() }
    }

    /// What can be its `choice`, each with its label. Creatures come cheapest first.
    pub fn choices(&self, secret: &str, content: &Content) -> Vec<(String, String)> {
        if !self.listed.summons {
            return self.listed.choices.iter().map(|it| (it.clone(), it.clone())).collect();
        }
        let priced = content.creatures_of(secret).into_iter().map(|it| (self.price_of(&it.sheet), it));
        let mut priced: Vec<_> = priced.collect();
        priced.sort_by_key(|(price, _)| *price);
        let label = |price, it: &Character| format!("{}, {price} MP, defense {}", it.name, it.highest_defense());
        priced.into_iter().map(|(price, it)| (it.key.clone(), label(price, &it.sheet))).collect()
    }

    fn price_of(&self, creature: &Character) -> i32 {
        self.own_points() * creature.stat(Stat::MaxDicePool).clamp(1, 999)
    }

    pub(super) fn creature<'a>(&self, content: &'a Content) -> Option<&'a Character> {
        content.creature(&self.choice).filter(|_| self.listed.summons).map(|it| &it.sheet)
    }

    pub(super) fn taken_option(&self) -> Option<&EnhancementOption> {
        self.listed.options.iter().find(|it| same_name(&it.name, &self.option))
    }

    /// What its amounts count.
    pub(super) fn own_points(&self) -> i32 {
        self.listed.price_at(self.step)
    }

    pub fn price(&self, content: &Content) -> i32 {
        let plain = self.creature(content).map_or(self.own_points(), |it| self.price_of(it)).min(9999);
        self.taken_option().map_or(plain, |it| plain * it.times.get() + it.plus.get())
    }

    pub(super) fn attack(&self) -> Option<Defense> {
        self.taken_option().and_then(|it| it.attack).or(self.listed.attack)
    }

    pub(super) fn means_all_by(&self, secret: &str) -> bool {
        same_name(secret, SECRET_OF_SELF) && !self.listed.with_self.is_empty()
    }

    pub(super) fn level(&self) -> &str {
        self.listed.levels.get(self.step as usize).map_or("", String::as_str)
    }

    /// With their amounts still in points.
    pub(super) fn outcomes(&self, secret: &str, content: &Content) -> Result<Vec<ActionOutcome>, Refusal> {
        let own = if self.means_all_by(secret) { &self.listed.with_self } else { &self.listed.outcomes };
        let (option, has_stages) = (self.taken_option(), !self.listed.levels.is_empty());
        let filled = |listed: &ActionOutcome| {
            let (of, only_while) =
                (self.fill(&listed.of, secret, content)?, self.fill(&listed.only_while, secret, content)?);
            let mut outcome = ActionOutcome { id: 0, of, only_while, ..listed.clone() };
            match outcome.kind {
                OutcomeKind::Condition => {
                    outcome.stage = if has_stages && self.step > 0 { Stage::Severe } else { outcome.stage };
                    outcome.persistent |= option.is_some_and(|it| it.persistent);
                }
                OutcomeKind::EndCondition => outcome.initial_only |= has_stages && self.step == 0,
                _ => {}
            }
            Ok(outcome)
        };
        own.iter().chain(option.into_iter().flat_map(|it| &it.outcomes)).map(filled).collect()
    }

    pub(super) fn by_hand(&self, secret: &str, caster: &Character, content: &Content) -> Result<String, Refusal> {
        let amount = self.listed.amount.parse::<Amount>()?.settle(caster, self.own_points());
        self.fill(&self.listed.by_hand.replace("{amount}", &amount.to_string()), secret, content)
    }

    /// It is refused where the secret lacks what the text asks of it.
    fn fill(&self, text: &str, secret: &str, content: &Content) -> Result<String, Refusal> {
        let term = content.secret(secret);
        let damage = term.map_or(secret, |it| it.damage_type.trim());
        let attribute = term.and_then(|it| it.attribute).map_or("", Choice::key);
        for (blank, value, what) in [("{damage}", damage, "a damage type"), ("{attribute}", attribute, "an attribute")]
        {
            if text.contains(blank) && value.is_empty() {
                return refuse(format!("{} needs a secret that has {what}, and {secret} has none.", self.listed.name));
            }
        }
        let blanks = [
            ("{secret}", secret),
            ("{damage}", damage),
            ("{attribute}", attribute),
            ("{choice}", &self.choice),
            ("{level}", self.level()),
        ];
        Ok(blanks.into_iter().fold(text.into(), |text: String, (blank, value)| text.replace(blank, value)))
    }

    /// What its step gives, such as "3d6 heat". Blank where it has only the one.
    pub fn buys(&self, secret: &str, caster: &Character, content: &Content) -> String {
        let first = self.outcomes(secret, content).unwrap_or_default().into_iter().next();
        let own = self.listed.amount.parse::<Amount>().unwrap_or_default().settle(caster, self.own_points());
        match first.filter(|it| !it.amount.is_empty()).map(|it| it.settled(caster, self.own_points())) {
            Some(it) if it.kind == OutcomeKind::Effect => it.amount,
            Some(it) => it.in_words(),
            None if self.listed.amount.is_empty() => self.level().into(),
            None => own.to_string(),
        }
    }
}
