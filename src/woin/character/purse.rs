//! Money, and what is owed.

use super::Character;
use crate::basics::{Decimal, Refusal, refuse};

impl Character {
    /// Takes from the purse, unless there is too little in it.
    pub fn spend_money(&mut self, amount: Decimal) -> Result<(), Refusal> {
        if amount > self.money {
            return refuse(format!("That is more than the {} there is.", self.money));
        }
        self.money = Decimal::of_hundredths(self.money.hundredths() - amount.hundredths());
        Ok(())
    }

    /// Pays off what is owed, and adds the rest to the purse.
    pub fn receive_money(&mut self, amount: Decimal) -> Result<(), Refusal> {
        self.shift_money(amount.hundredths())
    }

    /// What the purse cannot pay is owed.
    pub(crate) fn shift_money(&mut self, hundredths: i64) -> Result<(), Refusal> {
        if hundredths == 0 {
            return Ok(());
        }
        let left = self.money.hundredths() - self.owed.hundredths() + hundredths;
        self.money = Decimal::new(left.max(0) as f64 / 100.0).ok_or("A purse holds at most 1000000000.")?;
        self.owed = Decimal::of_hundredths(-left);
        Ok(())
    }

    /// Such as "190 gold".
    pub fn sum_in_words(&self, sum: Decimal) -> String {
        format!("{sum} {}", self.currency.trim()).trim().into()
    }
}
