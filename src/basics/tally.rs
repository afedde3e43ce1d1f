use super::signed;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    #[default]
    Points,
    Dice,
}

impl Unit {
    pub fn show(self, amount: i32) -> String {
        match self {
            Self::Points => amount.to_string(),
            Self::Dice => format!("{amount}d6"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Add(i32),
    Times(i32),
    /// A cap, a floor or a table replaced the running total.
    Becomes,
    /// A typed value stands in for all that came before.
    Overridden,
}

/// One step of a sum, with the running total after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub label: String,
    pub effect: Effect,
    pub total: i32,
    pub unit: Unit,
}

impl Part {
    pub fn change(&self) -> String {
        match self.effect {
            Effect::Add(amount) if self.unit == Unit::Dice => format!("{}d6", signed(amount)),
            Effect::Add(amount) => signed(amount),
            Effect::Times(factor) => format!("×{factor}"),
            Effect::Becomes | Effect::Overridden => String::new(),
        }
    }
}

/// A number with the steps that made it. The steps do the arithmetic, so the two cannot disagree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    parts: Vec<Part>,
    unit: Unit,
}

impl Tally {
    pub fn of_dice() -> Self {
        Self { parts: Vec::new(), unit: Unit::Dice }
    }

    pub fn value(&self) -> i32 {
        self.parts.last().map_or(0, |part| part.total)
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn unit(&self) -> Unit {
        self.unit
    }

    pub fn show(&self) -> String {
        self.unit.show(self.value())
    }

    fn push(&mut self, label: &str, effect: Effect, total: i32) -> &mut Self {
        self.parts.push(Part { label: label.to_owned(), effect, total, unit: self.unit });
        self
    }

    pub fn add(&mut self, label: &str, amount: i32) -> &mut Self {
        self.push(label, Effect::Add(amount), self.value().saturating_add(amount))
    }

    /// Adds, but leaves no step for a zero.
    pub fn add_any(&mut self, label: &str, amount: i32) -> &mut Self {
        if amount == 0 { self } else { self.add(label, amount) }
    }

    pub fn times(&mut self, label: &str, factor: i32) -> &mut Self {
        self.push(label, Effect::Times(factor), self.value().saturating_mul(factor))
    }

    pub fn becomes(&mut self, label: &str, value: i32) -> &mut Self {
        self.push(label, Effect::Becomes, value)
    }

    pub fn override_with(&mut self, value: i32) -> &mut Self {
        self.push("override", Effect::Overridden, value)
    }

    /// Turns dice into a plain number.
    pub fn scores(&mut self, label: &str, value: i32) -> &mut Self {
        self.unit = Unit::Points;
        self.becomes(label, value)
    }

    pub fn at_most(&mut self, label: &str, most: i32) -> &mut Self {
        if self.value() > most { self.becomes(label, most) } else { self }
    }

    pub fn at_least(&mut self, label: &str, least: i32) -> &mut Self {
        if self.value() < least { self.becomes(label, least) } else { self }
    }
}
