//! Making and advancing a character by choosing. Every choice is a [`Question`]: the screens ask them one way, and
//! `surprise` answers them the same way. An answer copies its figures onto the sheet.

mod asking;
mod best_buys;
mod choosing;
mod entries;
mod exploits;
mod figures;
mod grants;
mod ledger;
mod names;
mod pages;
mod preferences;
mod purchases;
mod question;
mod settling;
mod shop;
mod skills;
mod spells;
mod steps;
mod surprise;

pub use asking::{open_questions, questions_from, questions_of_step};
pub use best_buys::suggested_wares;
pub use choosing::without_answers;
pub(crate) use entries::outlook_with;
pub use entries::take_entry;
pub(crate) use exploits::extremes_in_words;
pub use figures::{Difference, Figures};
pub use ledger::{remove_step, take_back};
pub(crate) use pages::MOST_GRADES;
pub use pages::{Page, finish, roll_health, set_setting, set_starting_grade, start_draft, type_health_rolled};
pub use purchases::record_known_step;
pub use question::{Asked, ExploitList, ExploitPlace, Offer, Payment, Question};
pub(crate) use settling::{band_reached, grow_into, set_age_in_years, takes_years};
pub use settling::{roll_years, set_years_rolled, settle, type_years_rolled};
pub use shop::{
    bar_to_item, buy, changes_with_item, explain_starting_money, give_back, purchase_of, purchases, receive_item,
    roll_money, set_money_rolled, type_money_rolled, wares,
};
pub(crate) use shop::{money_dice, money_rolled};
pub use spells::{SpellDesign, SpellPart, SpellPreview, secrets_for};
pub(crate) use steps::{listing, step_flag};
pub(crate) use surprise::{some_hook, some_name};
pub use surprise::{surprise, surprise_on, without_page};
