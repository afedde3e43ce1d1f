use crate::woin::character::{Character, Exploit, Slot, StepKind};

/// One of a sheet's lists of exploits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ExploitList {
    #[default]
    Sheet,
    /// That of the step at this position in the life path.
    Step(usize),
    /// That of the line at this position in the ledger.
    Line(usize),
}

/// Where an exploit is: its list, and its position there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ExploitPlace(pub ExploitList, pub usize);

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

    /// What the exploit at this place asks in its turn.
    Option(ExploitPlace),
    GivenSkills(ExploitPlace),
    GivenExploits(ExploitPlace),
    GivenSecrets(ExploitPlace),
    GivenItems(ExploitPlace),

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
    pub(crate) fn place(self) -> Option<ExploitPlace> {
        match self {
            Self::Option(place) | Self::GivenSkills(place) | Self::GivenExploits(place) | Self::GivenSecrets(place) => {
                Some(place)
            }
            Self::GivenItems(place) => Some(place),
            _ => None,
        }
    }
}

/// One answer that a question offers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    /// What is passed to [`Question::choose`].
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
    pub(crate) fn named(name: &str) -> Self {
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

impl ExploitList {
    pub(crate) fn exploits(self, character: &Character) -> &[Exploit] {
        match self {
            Self::Sheet => &character.exploits,
            Self::Step(at) => character.life_path.get(at).map_or(&[], |step| &step.exploits),
            Self::Line(at) => character.xp.get(at).map_or(&[], |line| &line.exploits),
        }
    }

    pub(super) fn exploits_mut(self, character: &mut Character) -> Option<&mut Vec<Exploit>> {
        match self {
            Self::Sheet => Some(&mut character.exploits),
            Self::Step(at) => Some(&mut character.life_path.get_mut(at)?.exploits),
            Self::Line(at) => Some(&mut character.xp.get_mut(at)?.exploits),
        }
    }
}

impl ExploitPlace {
    pub(crate) fn exploit(self, character: &Character) -> Option<&Exploit> {
        let Self(holder, at) = self;
        holder.exploits(character).get(at)
    }

    pub(super) fn exploit_mut(self, character: &mut Character) -> Option<&mut Exploit> {
        let Self(holder, at) = self;
        holder.exploits_mut(character)?.get_mut(at)
    }

    /// The position that follows an exploit and all that it has given.
    pub(super) fn end_of_gifts(self, character: &Character) -> usize {
        let Self(holder, at) = self;
        let list = holder.exploits(character);
        let is_given = |&next: &usize| {
            !list[next].granted_by.is_empty() && list[at..next].iter().any(|it| it.source == list[next].granted_by)
        };
        (at + 1..list.len()).find(|next| !is_given(next)).unwrap_or(list.len())
    }
}
