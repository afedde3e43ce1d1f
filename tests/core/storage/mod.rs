pub mod edits;
mod json;
mod keeping;
mod tabs;
mod undo;
