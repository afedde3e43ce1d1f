//! The ways out: files, backups and QR codes.

mod file;
mod qr;

pub use file::{APP, adventure_file, backup_file, export_file, file_name};
pub use qr::QrCode;
