//! Making and advancing a character by choosing. Every choice is a [`Question`]: the screens ask them one way, and
//! `surprise` answers them the same way. An answer copies its figures onto the sheet.

mod asking;
mod best_buys;
mod carrying_over;
mod choosing;
mod customizing;
mod entries;
mod exploits;
mod figures;
mod given_items;
mod grants;
mod intent;
mod ledger;
mod names;
mod outdated;
mod outfitting;
mod pages;
mod picks;
mod preferences;
mod purchases;
mod question;
mod raising;
mod settling;
mod shop;
mod shortfall;
mod skills;
mod spells;
mod starting_money;
mod steps;
mod suggesting;
mod surprise;
mod trading;
mod unmet;
mod usefulness;

pub use asking::{open_questions, questions_from, questions_of_step};
pub use best_buys::{suggested_wares, wares};
pub use choosing::without_answers;
pub use customizing::{customization_offers, customization_slots, customize};
pub use entries::{outlook_with, take_entry};
pub(crate) use exploits::extremes_in_words;
pub use figures::{Difference, Figures};
pub use intent::concepts_for;
pub use ledger::{remove_step, take_back};
pub(crate) use names::{some_hook, some_name};
pub(crate) use pages::MOST_GRADES;
pub use pages::{
    Page, finish, roll_health, set_concept, set_setting, set_starting_grade, start_draft, type_health_rolled,
};
pub use picks::picks;
pub use purchases::record_known_step;
pub use question::{Asked, ExploitList, ExploitPlace, Offer, Payment, Question};
pub use raising::{QualityOffer, look_after, quality_offers};
pub(crate) use settling::{band_reached, grow_into, set_age_in_years, takes_years};
pub use settling::{roll_years, set_years_rolled, settle, type_years_rolled};
pub use shop::{Order, give_back};
pub use shortfall::best_attack_pool;
pub use spells::{SpellDesign, SpellPart, SpellPreview, secrets_for};
pub use starting_money::{explain_starting_money, purchases, roll_money, set_money_rolled, type_money_rolled};
pub(crate) use starting_money::{money_dice, money_rolled};
pub(crate) use steps::{listing, step_flag};
pub use surprise::{surprise, surprise_on, without_page};
pub use trading::{receive, receive_loot, sale_price, sell};
pub use usefulness::useless_exploits;
