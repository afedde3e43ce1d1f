//! Moving characters in and out: files, links, QR codes, stat blocks and Foundry actors.

mod file;
mod foundry;
mod link;
mod parcel;
mod qr;
mod review;
mod stat_block;
mod text;

pub use file::{backup_file, export_file, file_name};
pub use link::{link_data, read_link};
pub use parcel::{Item, Parcel, TOO_BIG, read_bytes, read_text};
pub use qr::QrCode;
pub use review::{Decision, Review, Standing, delivery, review};
pub use stat_block::write_stat_block;
