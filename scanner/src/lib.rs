//! The QR decoder, as a wasm file of its own that `shell/scanner.js` calls.
//!
//! A camera gives it whatever is in view. Should that ever make it panic, it costs one frame, and not the app.

use std::cell::RefCell;

use rxing::common::{DetectorRXingResult, HybridBinarizer};
use rxing::qrcode::cpp_port::decoder::Decode;
use rxing::qrcode::cpp_port::detector::{FindFinderPatterns, GenerateFinderPatternSets, SampleQR};
use rxing::{Binarizer, Luma8LuminanceSource};

thread_local! {
    /// The picture on its way in, and then the text on its way out.
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where to write a picture of so many bytes, or to read a text of so many.
#[unsafe(no_mangle)]
pub extern "C" fn bytes(length: usize) -> *mut u8 {
    BYTES.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Reads the picture as RGBA. Leaves what its code says, and returns the length of that: 0 for none.
#[unsafe(no_mangle)]
pub extern "C" fn read(width: u32, height: u32) -> usize {
    BYTES.with_borrow_mut(|bytes| {
        *bytes = code_in(bytes, width, height).unwrap_or_default();
        bytes.len()
    })
}

/// These are the steps of rxing's own reader, which also asks for the time, and so cannot run without wasm-bindgen.
fn code_in(pixels: &[u8], width: u32, height: u32) -> Option<Vec<u8>> {
    // Green is most of brightness, and is the sharpest of a camera's colours.
    let green: Vec<u8> = pixels.iter().skip(1).step_by(4).copied().collect();
    let picture = HybridBinarizer::new(Luma8LuminanceSource::new(green, width, height).ok()?);
    let dark = picture.get_black_matrix().ok()?;
    let corners = GenerateFinderPatternSets(&mut FindFinderPatterns(dark, true, 0));
    let mut codes = corners.iter().filter_map(|corners| Decode(SampleQR(dark, corners).ok()?.getBits()).ok());
    codes.find(|code| code.isValid()).map(|code| code.content().bytes().to_vec())
}
