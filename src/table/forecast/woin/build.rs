//! All that one sheet can do in a fight, and what it pays with.

use super::moves::{Move, Price, Purpose, checks_to_try, engulfs, is_at_hand};
use crate::woin::{ActionKey, Answer, Character, Check, ChosenAction, Stat, Stock, When};

/// The places of the stocks that every build has.
pub(super) const ACTIONS: usize = 0;
pub(super) const LUCK: usize = 1;
pub(super) const POINTS: usize = 2;

pub(super) struct Build {
    pub sheet: Character,
    pub health: i32,
    pub actions: i32,
    pub regenerates: bool,
    pub engulfs: bool,
    pub stocks: Vec<Stock>,
    /// What each stock is filled to as a turn starts. `None` is for one that only runs down.
    pub refills: Vec<Option<i32>>,
    pub moves: Vec<Move>,
    pub reactions: Vec<Reaction>,
}

pub(super) struct Reaction {
    pub key: ActionKey,
    pub name: String,
    pub when: When,
    pub price: Price,
    /// What it does to the attack.
    pub answers: Vec<Answer>,
    /// The move that does the rest.
    pub retort: Option<usize>,
    /// It costs more than the reaction, and so is kept for a heavy blow.
    pub is_dear: bool,
}

impl Reaction {
    pub fn shares_a_stock_with(&self, other: &Self) -> bool {
        self.price.iter().any(|(stock, _)| other.price.iter().any(|(theirs, _)| stock == theirs))
    }
}

impl Build {
    pub fn of(sheet: Character) -> Self {
        let mut build = Self {
            health: sheet.stat(Stat::HealthMax),
            actions: sheet.explain_actions().value(),
            regenerates: sheet.heals_while_down(),
            engulfs: engulfs(&sheet),
            stocks: vec![Stock::Actions, Stock::Luck, Stock::Points],
            refills: Vec::new(),
            moves: Vec::new(),
            reactions: Vec::new(),
            sheet: Character::default(),
        };
        for check in checks_to_try(&sheet) {
            build.add_move(check, &sheet);
        }
        for when in [When::Attacked, When::Hit, When::EveryHit, When::AllyHit, When::Missed] {
            for known in sheet.actions_when(when).iter().filter(|it| is_at_hand(it) && it.is_in_reach_of(&sheet)) {
                build.add_reaction(known.key, &sheet);
            }
        }
        build.refills = build.stocks.iter().map(|it| it.comes_back_each_turn().then(|| it.left_to(&sheet))).collect();
        Self { sheet, ..build }
    }

    /// What takes no time and has no limit of its own is still used only once a turn.
    fn price_of(&mut self, chosen: &ChosenAction) -> Price {
        let (mut price, base) = (chosen.price(), chosen.base());
        if base.action.when != When::EveryHit && !price.iter().any(|(stock, _)| stock.comes_back_each_turn()) {
            price.push((Stock::Use(base.key), 1));
        }
        let mut place_of = |stock: Stock| {
            self.stocks.iter().position(|known| *known == stock).unwrap_or_else(|| {
                self.stocks.push(stock);
                self.stocks.len() - 1
            })
        };
        price.into_iter().map(|(stock, amount)| (place_of(stock), amount)).collect()
    }

    fn add_move(&mut self, check: Check, sheet: &Character) -> Option<usize> {
        let chosen = check.chosen(sheet).ok().filter(|it| it.check_cost(0).is_ok())?;
        let (purpose, price) = (Purpose::of(&chosen)?, self.price_of(&chosen));
        self.moves.push(Move::of(check, &chosen, purpose, price));
        Some(self.moves.len() - 1)
    }

    fn add_reaction(&mut self, key: ActionKey, sheet: &Character) -> Option<()> {
        let check = Check::of_action(sheet, key.into());
        let chosen = check.chosen(sheet).ok()?;
        let (action, answers) = (&chosen.base().action, sheet.answer_with(key));
        let does_more = action.attack.is_some() || action.outcomes.iter().any(|it| !it.kind.changes_an_attack());
        let runs_down = chosen.price().iter().any(|(stock, _)| !stock.comes_back_each_turn());
        let reaction = Reaction {
            key,
            name: chosen.title(),
            when: action.when,
            price: self.price_of(&chosen),
            is_dear: runs_down || (action.when == When::Hit && action.outcomes.iter().any(|it| it.on_self)),
            retort: does_more.then(|| self.add_move(check, sheet)).flatten(),
            answers,
        };
        (reaction.retort.is_some() || !reaction.answers.is_empty()).then(|| self.reactions.push(reaction))
    }
}
