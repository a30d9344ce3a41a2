//! The colours of pictures.

/// From Okabe and Ito's colour-blind-safe palette. Whatever overlaps differs in lightness and in
/// shape too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Paper,
    Text,
    Wall,
    Faint,
    Broad,
    Arrow,
    Thin,
    Mark,
}

impl Ink {
    pub const ALL: [Self; 8] = [
        Self::Paper,
        Self::Text,
        Self::Wall,
        Self::Faint,
        Self::Broad,
        Self::Arrow,
        Self::Thin,
        Self::Mark,
    ];

    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Paper => [0xff, 0xff, 0xff],
            Self::Text => [0x00, 0x00, 0x00],
            Self::Wall => [0x40, 0x40, 0x40],
            Self::Faint => [0xb8, 0xb8, 0xb8],
            Self::Broad => [0x56, 0xb4, 0xe9],
            Self::Arrow => [0x00, 0x72, 0xb2],
            Self::Thin => [0xd5, 0x5e, 0x00],
            Self::Mark => [0xf0, 0xe4, 0x42],
        }
    }
}
