//! A table as two: what is in play, and what is prepared. A fight changes only the first, so the second is not
//! compared or stored again at each tap. Each part has the originals of its own foes, and can be read alone.

use super::table::Table;
use crate::table::combatants::SheetCopy;

impl Table {
    /// All but its encounters.
    pub(crate) fn part_in_play(&self) -> Self {
        let mut part = Self { encounters: Default::default(), ..self.clone() };
        let mut originals = std::mem::take(&mut part.originals);
        originals.leave_out(self.prepared_foes(), part.copies());
        Self { originals, ..part }
    }

    /// Only its encounters.
    pub(crate) fn prepared_part(&self) -> Self {
        let mut originals = self.originals.clone();
        originals.keep_those_of(self.prepared_foes());
        Self { encounters: self.encounters.clone(), originals, ..Self::default() }
    }

    /// Puts the two parts together again.
    pub(crate) fn with_prepared(mut self, prepared: Self) -> Self {
        self.originals.take_in(prepared.originals);
        Self { encounters: prepared.encounters, ..self }
    }

    /// Whether every difference between the two is also one between their parts in play.
    pub(crate) fn differs_only_in_play(&self, other: &Self) -> bool {
        self.encounters == other.encounters
            && self.originals == other.originals
            && self.part_in_play().originals == other.part_in_play().originals
    }

    fn prepared_foes(&self) -> impl Iterator<Item = &SheetCopy> {
        self.encounters.iter().flat_map(|it| &it.groups).map(|group| &group.foe)
    }
}
