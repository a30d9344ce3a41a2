//! The colours of pictures.

/// Whatever overlaps differs in lightness and in shape too.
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

/// Each ink's red, green and blue. The last four are from Okabe and Ito's colour-blind-safe palette.
pub const PALETTE: [u32; 8] =
    [0xffffff, 0x000000, 0x404040, 0xb8b8b8, 0x56b4e9, 0x0072b2, 0xd55e00, 0xf0e442];
