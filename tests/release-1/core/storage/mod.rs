pub mod edits;
mod keeping;
mod tabs;
mod undo;
