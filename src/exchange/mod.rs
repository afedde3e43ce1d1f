//! Moving characters in and out: files, links, QR codes, stat blocks and Foundry actors.

mod differences;
mod file;
mod foundry;
mod intake;
mod link;
mod offer;
mod parcel;
mod play_state;
mod qr;
mod receipt;
mod review;
mod stat_block;
mod text;

pub use file::{backup_file, export_file, file_name};
pub use intake::Intake;
pub use link::{link_data, read_link};
pub use offer::{Keep, Offer};
pub use parcel::{Item, Parcel, TOO_BIG, read_bytes, read_text};
pub use qr::QrCode;
pub use receipt::Receipt;
pub use review::{Decision, Review, Standing, delivery, review};
pub use stat_block::write_stat_block;
