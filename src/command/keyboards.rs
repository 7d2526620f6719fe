//! What other keyboards type for digits, commas and the commands' symbols.

/// The zero of each script's decimal digits in Unicode 16. The other nine follow it.
const ZEROS: [u32; 68] = [
    0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0xDE6,
    0xE50, 0xED0, 0xF20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90, 0x1B50,
    0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0xFF10,
    0x104A0, 0x10D30, 0x10D40, 0x11066, 0x110F0, 0x11136, 0x111D0, 0x112F0, 0x11450, 0x114D0,
    0x11650, 0x116C0, 0x116D0, 0x116DA, 0x11730, 0x118E0, 0x11950, 0x11BF0, 0x11C50, 0x11D50,
    0x11DA0, 0x11F50, 0x16130, 0x16A60, 0x16AC0, 0x16B50, 0x16D70, 0x1E140, 0x1E2F0, 0x1E4F0,
    0x1E5F1, 0x1E950,
];

/// The ASCII character that a key stands for, or else the key itself.
pub fn to_ascii(key: char) -> char {
    let code = u32::from(key);
    if let Some(zero) = ZEROS.into_iter().find(|&zero| (zero..zero + 10).contains(&code)) {
        return char::from(b'0' + (code - zero) as u8);
    }
    match key {
        '！'..='～' => char::from(b'!' + (code - u32::from('！')) as u8),
        // Ideographic in both widths, Arabic, N'Ko and Ethiopic.
        '、' | '､' | '\u{60c}' | '\u{7f8}' | '\u{1363}' => ',',
        // The Arabic question mark.
        '\u{61f}' => '?',
        _ => key,
    }
}
