//! What a caster brings to a spell: secrets, signature spells and an implement.

use rand::Rng;

use super::{ActionKey, Attribute, Character, Feature, Gear, Holder, KnownPower, Power, Stat};
use crate::basics::{RowId, Rows, same_name, unused_id};

/// Every creature knows it.
pub const SECRET_OF_SELF: &str = "self";

/// A few, so that the damage of one can still be rolled after the next has been invented.
const INVENTED_SPELLS_REMEMBERED: usize = 3;

impl Character {
    pub fn is_a_caster(&self) -> bool {
        self.power == Power::Mag && self.has_powers()
    }

    /// Those that its exploits teach, and those that its player has typed.
    pub(super) fn learned_secrets(&self) -> impl Iterator<Item = &str> {
        let taught = self.all_exploits().flat_map(|it| &it.secrets).map(String::as_str);
        taught.chain(self.other_secrets.split([',', ';'])).map(str::trim).filter(|it| !it.is_empty())
    }

    pub fn knows_secret(&self, secret: &str) -> bool {
        same_name(secret, SECRET_OF_SELF) || self.learned_secrets().any(|known| same_name(known, secret))
    }

    pub fn learn_secret(&mut self, secret: &str) {
        if !self.knows_secret(secret) {
            let earlier = self.other_secrets.trim().trim_end_matches(',');
            self.other_secrets = if earlier.is_empty() { secret.into() } else { format!("{earlier}, {secret}") };
        }
    }

    /// A sheet that was typed with no secrets at all is taken to know those of its typed spells.
    pub fn unknown_secret_in_words(&self, spell: &KnownPower) -> Option<String> {
        let is_judged = spell.action.is_some() || self.learned_secrets().next().is_some();
        let is_unknown =
            self.power == Power::Mag && !spell.secret.trim().is_empty() && !self.knows_secret(&spell.secret);
        (is_judged && is_unknown).then(|| format!("The secret of {} is not known", spell.secret.trim()))
    }

    /// A kept one, or a spell that has been invented.
    pub(crate) fn known_power(&self, row: RowId) -> Option<&KnownPower> {
        self.powers.row(row).or(self.state.invented_spells.row(row))
    }

    pub(crate) fn spell_of(&self, action: ActionKey) -> Option<&KnownPower> {
        self.known_power(action.row).filter(|_| action.holder == Holder::Power && self.power == Power::Mag)
    }

    /// Has a spell ready to cast, without keeping it. It is forgotten overnight.
    pub fn invent_spell(&mut self, spell: KnownPower, rng: &mut dyn Rng) -> ActionKey {
        let id = unused_id(&[&self.powers[..], &self.state.invented_spells].concat(), rng);
        let invented = &mut self.state.invented_spells;
        invented.push(KnownPower { id, ..spell });
        invented.drain(..invented.len().saturating_sub(INVENTED_SPELLS_REMEMBERED));
        ActionKey::power(id)
    }

    fn most_signature_spells(&self) -> usize {
        Feature::SignatureSpells.total(self, 0).min(self.score(Attribute::Log)).max(0) as usize
    }

    /// How many more spells could be made signature spells.
    pub fn spare_signatures(&self) -> usize {
        self.most_signature_spells().saturating_sub(self.powers.iter().filter(|it| it.signature).count())
    }

    /// Of more than its exploits allow, the first count.
    pub fn is_signature(&self, spell: &KnownPower) -> bool {
        let marked = self.powers.iter().filter(|it| it.signature);
        spell.signature && marked.take(self.most_signature_spells()).any(|it| it.id == spell.id)
    }

    pub fn implements(&self) -> impl DoubleEndedIterator<Item = &Gear> {
        self.gear.iter().filter(|it| it.stored_mp.get() > 0 && it.is_in_use() && it.quantity.get() > 0)
    }

    /// The one that is attuned. Until one has been chosen, that is the first.
    pub fn implement(&self) -> Option<&Gear> {
        let chosen = self.gear.iter().find(|it| it.attuned && it.stored_mp.get() > 0);
        self.implements().find(|it| self.power == Power::Mag && chosen.is_none_or(|chosen| chosen.id == it.id))
    }

    pub fn attune(&mut self, implement: RowId) {
        self.gear.iter_mut().for_each(|it| it.attuned = it.id == implement);
    }

    /// What one spell or power may cost.
    pub(crate) fn most_points_at_once(&self) -> i32 {
        Feature::SpellLimit.total(self, self.score(Attribute::Mag))
    }

    /// Their own, and their implement's.
    pub(crate) fn points_for_spells(&self) -> i32 {
        self.power_left() + self.implement().map_or(0, Gear::mp_left)
    }

    pub(crate) fn points_for(&self, action: ActionKey) -> i32 {
        if self.spell_of(action).is_some() { self.points_for_spells() } else { self.power_left() }
    }

    /// What a spell that summons them must beat.
    pub(crate) fn highest_defense(&self) -> i32 {
        Stat::DEFENSES.iter().map(|&stat| self.stat(stat)).max().unwrap_or(0)
    }

    /// Their own go first, since a rest can bring those back and only dawn fills an implement.
    pub(crate) fn spend_points(&mut self, points: i32) {
        let own = points.min(self.power_left());
        self.state.power_spent.shift(own);
        let implement = self.implement().map(|it| it.id).and_then(|id| self.gear.row_mut(id));
        implement.into_iter().for_each(|it| it.mp_spent.shift(points - own));
    }

    pub(super) fn let_dawn_come(&mut self) {
        self.gear.iter_mut().for_each(|it| it.mp_spent = 0.into());
        self.state.invented_spells.clear();
    }
}

impl Gear {
    pub fn mp_left(&self) -> i32 {
        (self.stored_mp.get() - self.mp_spent.get()).max(0)
    }

    pub fn set_mp_left(&mut self, left: i32) {
        self.mp_spent = (self.stored_mp.get() - left).into();
    }
}
