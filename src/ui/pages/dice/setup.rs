//! What the Dice page is set to, which its address holds: `roll=5d6%2B2d6!&target=21`, or `scale=lucky-11&shift=-2`.

use crate::basics::read_whole_number;
use crate::dice::{Generator, Pool, Typed, read_notation, read_target};
use crate::lucky::{Base, Dice, ScaleRules};
use crate::sheet::{LogEntry, roll_pool, roll_scale};
use crate::ui::prelude::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub roll: String,
    pub target: String,
    pub lucky: bool,
    pub scale: ScaleRules,
    pub shift: Int<-99, 99>,
}

impl Setup {
    pub fn of(query: &Query) -> Self {
        let sides = query.get("sides").split(',').filter_map(|sides| sides.parse::<i32>().ok());
        let scale = ScaleRules {
            base: Base::named(query.get("scale")).unwrap_or_default(),
            dice: Dice::named(query.get("dice")).unwrap_or_default(),
            mixed: sides.map(Int::from).take(3).collect(),
            upside_down: query.get("upside-down") == "1",
            ..ScaleRules::default()
        };
        Self {
            roll: if query.has("roll") { query.get("roll") } else { "5d6" }.into(),
            target: if query.has("roll") || query.has("target") { query.get("target") } else { "16" }.into(),
            lucky: query.has("scale"),
            scale,
            shift: read_whole_number(query.get("shift"), i32::MIN, i32::MAX).unwrap_or(0).into(),
        }
    }

    pub fn query(&self) -> Query {
        let Self { scale, .. } = self;
        if !self.lucky {
            return Query::default().with("roll", &self.roll).with_any("target", self.target.trim());
        }
        let sides = scale.sides().iter().map(i32::to_string).collect::<Vec<_>>().join(",");
        Query::default()
            .with("scale", scale.base.key())
            .with("shift", &self.shift.get().to_string())
            .with_any("dice", if scale.dice == Dice::Two { "" } else { scale.dice.key() })
            .with_any("sides", if scale.dice == Dice::Mixed { &sides } else { "" })
            .with_any("upside-down", if scale.upside_down { "1" } else { "" })
    }

    /// For a bookmark.
    pub fn title(&self) -> String {
        match self.pool() {
            _ if self.lucky => format!("{}, shift {} · Dice", self.scale.name(), signed(self.shift.get())),
            Ok((pool, Some(target))) => format!("{pool} against {target} · Dice"),
            Ok((pool, None)) => format!("{pool} · Dice"),
            Err(_) => "Dice".into(),
        }
    }

    /// `typed` is blank when the app should roll.
    pub fn roll(&self, typed: &str, three_sixes: bool, rng: &mut Generator) -> Result<LogEntry, Refusal> {
        if self.lucky {
            return roll_scale(&self.scale, self.shift.get(), typed, rng);
        }
        let (pool, target) = self.pool()?;
        roll_pool(&pool, target, Typed::read(typed, three_sixes)?, rng)
    }

    pub fn pool(&self) -> Result<(Pool, Option<i32>), Refusal> {
        Ok((read_notation(&self.roll).map_err(|error| error.to_string())?, read_target(&self.target)?))
    }
}

#[test]
fn each_documented_address_sets_the_page_up() {
    for (address, title) in [
        ("#/dice", "5d6 against 16"),
        ("#/dice?roll=5d6%2B2d6!&target=21", "5d6+2d6! against 21"),
        ("#/dice?roll=2d6+3", "2d6+3"),
        ("#/dice?scale=lucky-11&shift=-2", &format!("Lucky 11 (2d10), shift {}", signed(-2))),
        ("#/dice?scale=lucky-7&shift=+1&dice=bell&upside-down=1", "Lucky 7 (3d4, upside down), shift +1"),
        ("#/dice?scale=lucky-11&shift=1&dice=mixed&sides=8,12", "Lucky 11 (d8 + d12), shift +1"),
    ] {
        let Route::Dice(query) = Route::read(address) else { panic!("{address} is another page") };
        assert_eq!(Setup::of(&query).title(), format!("{title} · Dice"));
    }
}
