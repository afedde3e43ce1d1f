use crate::woin::{Character, Exploit, Slot, StepKind};

/// One of a sheet's lists of exploits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Holder {
    #[default]
    Sheet,
    /// That of the step at this position in the life path.
    Step(usize),
    /// That of the line at this position in the ledger.
    Line(usize),
}

/// Where an exploit is: its list, and its position there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot(pub Holder, pub usize);

/// What a grade is paid for with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Payment {
    #[default]
    Xp,
    Years,
}

/// Something that a player chooses. A `usize` is the position of a step in the life path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Question {
    /// Which heritage, origin or career.
    Step(usize),
    Size(usize),
    /// Where the step's free increases of this amount go.
    Increases(usize, i32),
    Swap(usize),
    Skills(usize),
    StepExploit(usize),
    Slot(Slot),
    #[default]
    AgeBand,

    /// What the exploit at this spot asks in its turn.
    Option(Spot),
    GivenSkills(Spot),
    GivenExploits(Spot),
    GivenSecrets(Spot),

    /// Each of these adds a line to the ledger.
    BuyGrade(Payment),
    BuyAttribute,
    BuySkill,
    BuyExploit,

    /// Each of these adds to a sheet, for nothing.
    AddStep(StepKind),
    AddSkill,
    AddExploit,
}

impl Question {
    /// The exploit that asks it, if one does.
    pub(crate) fn spot(self) -> Option<Spot> {
        match self {
            Self::Option(spot) | Self::GivenSkills(spot) | Self::GivenExploits(spot) | Self::GivenSecrets(spot) => {
                Some(spot)
            }
            _ => None,
        }
    }
}

/// One answer that a question offers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    /// What is passed to [`Character::choose`].
    pub key: String,
    pub name: String,
    pub gist: String,
    /// Such as a price, or the group's pack that it comes from.
    pub remark: String,
    /// Blank for the usual ones. The others are folded away under this name.
    pub group: String,
    /// Why the rules do not allow it. Blank if they do, or if the group has overruled them.
    pub closed: String,
    pub chosen: bool,
}

impl Offer {
    pub(super) fn named(name: &str) -> Self {
        Self { key: name.into(), name: name.into(), ..Self::default() }
    }
}

/// A question as it stands for one character.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Asked {
    pub title: String,
    /// How many answers it takes. 0 is one that can be left.
    pub wanted: usize,
    pub offers: Vec<Offer>,
    /// A name that is not among the offers is an answer too.
    pub takes_own: bool,
}

impl Asked {
    /// The answers so far.
    pub fn chosen(&self) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(|offer| offer.chosen)
    }

    /// Whether it still wants an answer that it can have.
    pub fn is_open(&self) -> bool {
        self.chosen().count() < self.wanted.min(self.offers.len())
    }
}

/// Takes an answer, or puts it back. With `most` already taken, the oldest gives way.
pub(super) fn toggle<T>(taken: &mut Vec<T>, most: usize, is_it: impl Fn(&T) -> bool, answer: T) {
    match taken.iter().position(is_it) {
        Some(at) => _ = taken.remove(at),
        None => {
            taken.push(answer);
            taken.drain(..taken.len().saturating_sub(most.max(1)));
        }
    }
}

impl Character {
    pub(super) fn held(&self, holder: Holder) -> &[Exploit] {
        match holder {
            Holder::Sheet => &self.exploits,
            Holder::Step(at) => self.life_path.get(at).map_or(&[], |step| &step.exploits),
            Holder::Line(at) => self.xp.get(at).map_or(&[], |line| &line.exploits),
        }
    }

    pub(super) fn held_mut(&mut self, holder: Holder) -> Option<&mut Vec<Exploit>> {
        match holder {
            Holder::Sheet => Some(&mut self.exploits),
            Holder::Step(at) => Some(&mut self.life_path.get_mut(at)?.exploits),
            Holder::Line(at) => Some(&mut self.xp.get_mut(at)?.exploits),
        }
    }

    pub(super) fn exploit_at(&self, Spot(holder, at): Spot) -> Option<&Exploit> {
        self.held(holder).get(at)
    }

    pub(super) fn exploit_at_mut(&mut self, Spot(holder, at): Spot) -> Option<&mut Exploit> {
        self.held_mut(holder)?.get_mut(at)
    }

    /// The position that follows an exploit and all that it has given.
    pub(super) fn end_of_gifts(&self, Spot(holder, at): Spot) -> usize {
        let list = self.held(holder);
        let is_given = |&next: &usize| {
            !list[next].granted_by.is_empty() && list[at..next].iter().any(|it| it.source == list[next].granted_by)
        };
        (at + 1..list.len()).find(|next| !is_given(next)).unwrap_or(list.len())
    }
}
