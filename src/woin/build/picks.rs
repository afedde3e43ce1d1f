//! What a player has picked, so that a change can name whatever goes with it.

use super::Question;
use super::grants::unmatched;
use crate::basics::Choice;
use crate::woin::character::{Character, Exploit, Step, StepKind};
use crate::woin::pack::Content;

/// What was picked for an exploit in its turn.
fn picks_of_exploit(exploit: &Exploit, content: &Content) -> Vec<String> {
    let taught = content.exploit(&exploit.source).map_or(&[][..], |it| &it.secrets);
    let secrets = exploit.secrets.iter().filter(|it| !taught.contains(it)).map(|it| format!("the secret of {it}"));
    let skills = exploit.skills.iter().filter(|it| it.picked).map(|it| it.name.clone());
    let items = exploit.items.iter().filter(|it| it.picked);
    let items = items.map(|it| content.item(&it.item).map_or(it.item.as_str(), |item| item.title()).to_owned());
    skills.chain(secrets).chain(items).collect()
}

fn picks_of_step(step: &Step, character: &Character) -> Vec<String> {
    let placed = step.placed.iter().map(|(&it, by)| format!("+{} {}", by.get(), character.attribute_label(it)));
    let swap = step.swap.map(|it| format!("{} for {}", it.to.label(), character.attribute_label(it.from)));
    // A heritage's own exploits come with it.
    let exploits = step.exploits.iter().filter(|it| step.kind != StepKind::Heritage || !it.granted_by.is_empty());
    let skills = step.skills.iter().map(|gain| gain.name.clone());
    skills.chain(exploits.map(|it| it.title().into())).chain(placed).chain(swap).collect()
}

/// Every pick but the steps themselves, by name.
pub fn picks(character: &Character, content: &Content) -> Vec<String> {
    let of_steps = character.life_path.iter().flat_map(|step| picks_of_step(step, character));
    let own = character.exploits.iter().map(|it| it.title().into());
    of_steps.chain(own).chain(character.all_exploits().flat_map(|it| picks_of_exploit(it, content))).collect()
}

impl Question {
    /// The picks that an answer has taken with it, besides the answer that it replaced.
    pub fn picks_lost(self, before: &Character, after: &Character, content: &Content) -> Vec<String> {
        let replaced = match self {
            Self::Step(_) | Self::AddStep(_) | Self::Option(_) => Vec::new(),
            Self::StepExploit(_) | Self::Slot(_) | Self::GivenExploits(_) => {
                self.answers(before).into_iter().filter_map(|it| Some(it.exploit(before)?.title().into())).collect()
            }
            _ => return Vec::new(),
        };
        unmatched(&unmatched(&picks(before, content), &picks(after, content)), &replaced)
    }
}
