//! The Dice page's address: `roll=5d6%2B2d6!&target=21`, or `scale=lucky-11&shift=-2`.

use crate::basics::read_whole_number;
use crate::browser::address::{decode, encode};
use crate::dice::{Pool, read_notation, read_target};
use crate::lucky::{Base, Dice, ScaleRules};
use crate::ui::prelude::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub roll: String,
    pub target: String,
    pub lucky: bool,
    pub scale: ScaleRules,
    pub shift: Int<-99, 99>,
}

impl Query {
    pub fn read(text: &str) -> Self {
        let mut query = Self { roll: "5d6".into(), target: "16".into(), ..Self::default() };
        let pairs =
            || text.split('&').filter_map(|pair| pair.split_once('=')).map(|(name, value)| (name, decode(value)));
        if pairs().any(|(name, _)| name == "roll") {
            query.target.clear();
        }
        for (name, value) in pairs() {
            match name {
                "roll" => query.roll = value,
                "target" => query.target = value,
                "scale" => (query.lucky, query.scale.base) = (true, Base::named(&value).unwrap_or_default()),
                "shift" => query.shift = read_whole_number(&value, i32::MIN, i32::MAX).unwrap_or(0).into(),
                "dice" => query.scale.dice = Dice::named(&value).unwrap_or_default(),
                "sides" => {
                    query.scale.mixed =
                        value.split(',').filter_map(|sides| sides.parse::<i32>().ok()).map(Int::from).take(3).collect()
                }
                "upside-down" => query.scale.upside_down = value == "1",
                _ => {}
            }
        }
        query
    }

    pub fn write(&self) -> String {
        if !self.lucky {
            let target = if self.target.trim().is_empty() {
                String::new()
            } else {
                format!("&target={}", encode(self.target.trim()))
            };
            return format!("roll={}{target}", encode(&self.roll));
        }
        let mut text = format!("scale={}&shift={}", self.scale.base.key(), self.shift.get());
        if self.scale.dice != Dice::Two {
            text += &format!("&dice={}", self.scale.dice.key());
        }
        if self.scale.dice == Dice::Mixed {
            text += &format!("&sides={}", self.scale.sides().iter().map(i32::to_string).collect::<Vec<_>>().join(","));
        }
        text + if self.scale.upside_down { "&upside-down=1" } else { "" }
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

    pub fn pool(&self) -> Result<(Pool, Option<i32>), Refusal> {
        Ok((read_notation(&self.roll).map_err(|error| error.to_string())?, read_target(&self.target)?))
    }
}
