//! A link as QR codes: one, or several parts that are shown in turn and gathered in any order.

use std::collections::BTreeMap;

use qrcodegen::QrCodeEcc;

use super::link::find_data;
use super::packing::checksum;
use crate::basics::{Refusal, refuse};

const QUIET_ZONE: i32 = 4;

/// What version 20 holds, which is 97 modules wide. Cameras struggle to read a finer one from a screen.
const MOST_IN_ONE: usize = 858;
/// Each part is on show only briefly, so it is coarser still.
const MOST_IN_A_PART: usize = 470;
const MOST_PARTS: usize = 40;

/// What a part's data starts with, in the place of a dictionary's letter.
const PART: char = '9';

/// A QR code as an SVG path, one unit a module.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct QrCode {
    pub side: i32,
    pub path: String,
}

impl QrCode {
    /// `None` when the text is too long for one.
    pub fn of(text: &str) -> Option<Self> {
        let code = qrcodegen::QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y)) {
                let run = (x..).take_while(|&x| code.get_module(x, y)).count();
                path += &format!("M{} {}h{run}v1h-{run}z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
        Some(Self { side: code.size() + 2 * QUIET_ZONE, path })
    }
}

/// What each code says. Every one is an address, so that a phone's own camera leads to the app. None if there are too many.
pub fn code_texts(site: &str, data: &str) -> Vec<String> {
    let link = |data: &str| format!("{site}#/shared/{data}");
    let count = data.len().div_ceil(MOST_IN_A_PART);
    if link(data).len() <= MOST_IN_ONE || count < 2 {
        return vec![link(data)];
    }
    let (whole, pieces) = (checksum(data), data.as_bytes().chunks(data.len().div_ceil(count)));
    let part = |(index, piece): (usize, &[u8])| {
        link(&format!("{PART}{}.{count}.{whole}.{}", index + 1, String::from_utf8_lossy(piece)))
    };
    if count > MOST_PARTS { Vec::new() } else { pieces.enumerate().map(part).collect() }
}

pub(super) struct Part<'a> {
    number: usize,
    count: usize,
    whole: u32,
    piece: &'a str,
}

impl<'a> Part<'a> {
    pub fn read(data: &'a str) -> Option<Self> {
        let mut fields = data.strip_prefix(PART)?.split('.');
        let (number, count) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let part = Self { number, count, whole: fields.next()?.parse().ok()?, piece: fields.next()? };
        ((1..=count).contains(&number) && count <= MOST_PARTS).then_some(part)
    }
}

/// What a code, or one part of it, has come to.
#[derive(Clone, Debug, PartialEq)]
pub enum Scanned {
    /// The data of a link.
    Whole(String),
    /// `missing` has the parts' numbers.
    Partly { count: usize, missing: Vec<usize> },
}

/// The parts that have been read so far. Two phones can be in view by turns, so each code has its own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gathering(BTreeMap<u32, BTreeMap<usize, String>>);

impl Gathering {
    pub fn take(&mut self, text: &str) -> Result<Scanned, Refusal> {
        let data = find_data(text).ok_or("That is not one of Pipsheet's codes or links.")?;
        let Some(Part { number, count, whole, piece }) = Part::read(&data) else { return Ok(Scanned::Whole(data)) };
        let pieces = self.0.entry(whole).or_default();
        pieces.insert(number, piece.into());
        let missing: Vec<usize> = (1..=count).filter(|number| !pieces.contains_key(number)).collect();
        if !missing.is_empty() {
            return Ok(Scanned::Partly { count, missing });
        }
        let data: String = pieces.values().map(String::as_str).collect();
        if checksum(&data) != whole {
            self.0.remove(&whole);
            return refuse("The parts of that code do not fit together. Scan it again.");
        }
        Ok(Scanned::Whole(data))
    }
}
