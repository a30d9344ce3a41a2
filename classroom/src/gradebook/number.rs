//! Numbers as a sheet has them, with a decimal point or a decimal comma.

/// What stands before a number's fraction. The other sign may set its thousands apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Decimal {
    /// 1,000.5
    Point,
    /// 1.000,5
    Comma,
}

impl Decimal {
    pub const BOTH: [Self; 2] = [Self::Point, Self::Comma];

    /// The one style in which a cell is a number, if there is only one.
    pub fn shown_by(cell: &str) -> Option<Self> {
        match Self::BOTH.map(|style| style.read(cell)) {
            [Some(_), None] => Some(Self::Point),
            [None, Some(_)] => Some(Self::Comma),
            _ => None,
        }
    }

    /// The cell's value, if it is a number in this style.
    pub fn read(self, cell: &str) -> Option<f64> {
        let cell = cell.trim();
        let (whole, fraction) = cell.split_once(self.sign()).unwrap_or((cell, "0"));
        let separator = if self == Self::Point { ',' } else { '.' };
        let groups: Vec<&str> = whole.split([separator, ' ', '\u{a0}', '\u{202f}']).collect();
        let is_well_grouped = groups.len() == 1
            || groups[0].len() <= 3
                && !groups[0].starts_with('0')
                && groups[1..].iter().all(|group| group.len() == 3);
        if !is_well_grouped || !groups.iter().copied().chain([fraction]).all(is_digits) {
            return None;
        }
        format!("{}.{fraction}", groups.concat()).parse().ok()
    }

    pub fn write(self, value: f64) -> String {
        value.to_string().replace('.', &self.sign().to_string())
    }

    /// As `--decimal` takes it.
    pub fn name(self) -> &'static str {
        if self == Self::Point { "point" } else { "comma" }
    }

    fn sign(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }
}

pub fn is_number(cell: &str) -> bool {
    Decimal::BOTH.iter().any(|style| style.read(cell).is_some())
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_three_digits_after_the_sign_can_be_read_in_two_ways() {
        let readings = |cell| Decimal::BOTH.map(|style| style.read(cell));
        assert_eq!(readings("1,000"), [Some(1000.0), Some(1.0)]);
        assert_eq!(readings("3.125"), [Some(3.125), Some(3125.0)]);
        assert_eq!(readings("0.125"), [Some(0.125), None]);
        assert_eq!(readings("1.000,50"), [None, Some(1000.5)]);
        assert_eq!(readings("10"), [Some(10.0); 2]);
        assert!(!["EX", "", "1e3", "1.10.2026"].into_iter().any(is_number));
    }
}
