//! Dice, drawn as dice.

use super::icon::drawing;
use super::*;
use crate::dice::{Die, Roll};

const PIPS: [&str; 6] = [
    "M12 12h0",
    "M6 6h0M18 18h0",
    "M6 6h0M12 12h0M18 18h0",
    "M6 6h0M18 6h0M6 18h0M18 18h0",
    "M6 6h0M18 6h0M12 12h0M6 18h0M18 18h0",
    "M7 5h0M17 5h0M7 12h0M17 12h0M7 19h0M17 19h0",
];

pub fn pips(face: i32) -> View {
    drawing("pips", PIPS[face.clamp(1, 6) as usize - 1])
}

/// `kind` is a class: "", "luck", "removed", or a colour.
pub fn die(sides: i32, face: i32, kind: &str) -> View {
    let picture = if sides == 6 { pips(face) } else { face.to_string().erase() };
    let name = format!("{kind} d{sides}: {face}");
    view! { <span class=format!("die {kind}") role="img" aria-label=name.trim().to_owned() data-face=face.to_string()>{picture}</span> }.erase()
}

pub fn rolled_dice(roll: &Roll) -> View {
    let chain = |rolled: &Die| {
        let mut faces = each(rolled.subtracted.then_some("−"), |sign| span("joint", sign));
        for (index, &face) in rolled.faces.iter().enumerate() {
            faces.extend((index > 0).then(|| span("joint", "›")));
            faces.push(die(rolled.sides, face, if rolled.marked { "luck" } else { "" }));
        }
        block("chain", faces)
    };
    let mut dice = each(&roll.dice, chain);
    dice.extend((roll.modifier != 0).then(|| span("joint flat", &signed(roll.modifier))));
    dice.extend(roll.is_typed().then(|| span("hint", "Real dice")));
    block("dice", dice)
}
