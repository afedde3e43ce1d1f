use qrcodegen::QrCodeEcc;

const QUIET_ZONE: i32 = 4;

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

    /// Past version 20, which is 97 modules wide, cameras struggle to read one from a screen.
    pub(crate) fn is_hard_to_scan(&self) -> bool {
        self.side > 97 + 2 * QUIET_ZONE
    }
}

#[cfg(test)]
mod tests {
    use super::QrCode;

    #[test]
    fn a_code_past_version_20_is_hard_to_scan() {
        // Version 20 holds 858 bytes at the lowest error correction.
        assert_eq!([858, 859].map(|bytes| QrCode::of(&"a".repeat(bytes)).unwrap().is_hard_to_scan()), [false, true]);
    }
}
