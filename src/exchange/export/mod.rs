//! The ways out as files: exports, adventures and backups.

mod file;

pub use file::{APP, adventure_file, backup_file, export_file, file_name};
