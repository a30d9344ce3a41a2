//! Four words as one value. Left to itself, the compiler vectorises these searches badly.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

#[cfg(target_arch = "x86_64")]
use super::{Level, avx2};
use super::{Simd, lanes};

/// The words in a vector.
pub(crate) const WORDS: usize = 4;
const EACH_QUARTER: u64 = 0x0001_0001_0001_0001;

/// Shifts move each word on its own.
#[derive(Clone, Copy)]
pub(crate) struct Vector {
    simd: Simd,
    pub words: [u64; WORDS],
}

/// An AVX2 function's value at that level, and else a plain expression's.
macro_rules! avx2_or {
    ($simd:expr, $function:ident $arguments:tt, $plain:expr) => {
        match $simd.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this level is made only after `avx2::is_supported` said yes.
            Level::Avx2 => unsafe { avx2::$function $arguments },
            _ => $plain,
        }
    };
}

impl Simd {
    /// The first four of these words.
    #[inline(always)]
    pub(crate) fn vector(self, words: &[u64]) -> Vector {
        Vector { simd: self, words: *words.first_chunk().expect("four words") }
    }

    /// The first sixteen of these numbers, four *quarters* to a word.
    #[inline(always)]
    pub(crate) fn quarters(self, quarters: &[u16]) -> Vector {
        let quarters: [u16; 16] = *quarters.first_chunk().expect("sixteen quarters");
        let word = |word: usize| {
            (0..4).fold(0, |all, at| all | u64::from(quarters[4 * word + at]) << (16 * at))
        };
        Vector { simd: self, words: avx2_or!(self, join(quarters), lanes(word)) }
    }

    #[inline(always)]
    pub(crate) fn zeros(self) -> Vector {
        self.vector(&[0; WORDS])
    }
}

impl Vector {
    #[inline(always)]
    pub fn is_zero(self) -> bool {
        avx2_or!(self.simd, is_zero(self.words), self.words == [0; WORDS])
    }

    #[inline(always)]
    pub fn to_quarters(self) -> [u16; 4 * WORDS] {
        let quarter = |at: usize| (self.words[at / 4] >> (at % 4 * 16)) as u16;
        avx2_or!(self.simd, split(self.words), lanes(quarter))
    }

    /// Shifts each quarter on its own.
    #[inline(always)]
    pub fn quarters_left(self, bits: i32) -> Self {
        let word =
            |word: usize| self.words[word] << bits & (EACH_QUARTER * u64::from(u16::MAX << bits));
        Self { words: avx2_or!(self.simd, shl_16(self.words, bits), lanes(word)), ..self }
    }

    #[inline(always)]
    pub fn quarters_right(self, bits: i32) -> Self {
        let word =
            |word: usize| self.words[word] >> bits & (EACH_QUARTER * u64::from(u16::MAX >> bits));
        Self { words: avx2_or!(self.simd, shr_16(self.words, bits), lanes(word)), ..self }
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        let word = |word: usize| self.words[word] & !other.words[word];
        Self { words: avx2_or!(self.simd, without(self.words, other.words), lanes(word)), ..self }
    }

    /// Adds two numbers of 256 bits, and a carry of 0 or 1, which becomes the carry out.
    #[inline(always)]
    pub fn long_add(self, other: Self, carry: &mut u32) -> Self {
        let words = avx2_or!(self.simd, long_add(self.words, other.words, carry), {
            let mut words = self.words;
            for (word, other) in words.iter_mut().zip(other.words) {
                let sum = u128::from(*word) + u128::from(other) + u128::from(*carry);
                *word = sum as u64;
                *carry = (sum >> 64) as u32;
            }
            words
        });
        Self { words, ..self }
    }

    /// All 256 bits rotated by 32, toward the last word.
    #[inline(always)]
    pub fn rotate_up(self) -> Self {
        let word =
            |word: usize| self.words[word] << 32 | self.words[(word + WORDS - 1) % WORDS] >> 32;
        Self { words: avx2_or!(self.simd, rotate(self.words, 7), lanes(word)), ..self }
    }

    /// The same toward the first word.
    #[inline(always)]
    pub fn rotate_down(self) -> Self {
        let word = |word: usize| self.words[word] >> 32 | self.words[(word + 1) % WORDS] << 32;
        Self { words: avx2_or!(self.simd, rotate(self.words, 1), lanes(word)), ..self }
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $right:ty, |$other:ident| $argument:expr, |$word:ident| $operand:expr) => {
        impl $name<$right> for Vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $right) -> Self {
                let words = avx2_or!(
                    self.simd,
                    $method(self.words, $argument),
                    lanes(|$word| self.words[$word].$method($operand))
                );
                Self { words, ..self }
            }
        }
    };
}

operator!(BitAnd, bitand, Vector, |other| other.words, |word| other.words[word]);
operator!(BitOr, bitor, Vector, |other| other.words, |word| other.words[word]);
operator!(BitXor, bitxor, Vector, |other| other.words, |word| other.words[word]);
operator!(Shl, shl, i32, |bits| bits, |_word| bits);
operator!(Shr, shr, i32, |bits| bits, |_word| bits);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_bit_moves_to_its_own_place() {
        let only = |bit: usize| lanes(|word| u64::from(bit / 64 == word) << (bit % 64));
        for (simd, bit) in
            Simd::supported().into_iter().flat_map(|simd| (0..256).map(move |bit| (simd, bit)))
        {
            let vector = simd.vector(&only(bit));
            assert_eq!(vector.rotate_up().words, only((bit + 32) % 256));
            assert_eq!(vector.rotate_down().words, only((bit + 256 - 32) % 256));
            let quarters: [u16; 16] = lanes(|at| u16::from(bit / 16 == at) << (bit % 16));
            assert_eq!(
                (vector.to_quarters(), simd.quarters(&quarters).words),
                (quarters, vector.words)
            );
            for bits in [1, 15] {
                assert_eq!(vector.quarters_left(bits).to_quarters(), quarters.map(|at| at << bits));
                assert_eq!(
                    vector.quarters_right(bits).to_quarters(),
                    quarters.map(|at| at >> bits)
                );
            }
        }
    }

    #[test]
    fn a_carry_runs_through_full_words() {
        const FULL: u64 = u64::MAX;
        for simd in Simd::supported() {
            let add = |left: [u64; 4], right: [u64; 4], mut carry| {
                (simd.vector(&left).long_add(simd.vector(&right), &mut carry).words, carry)
            };
            assert_eq!(add([FULL, FULL, 5, FULL], [1, 0, 0, 0], 0), ([0, 0, 6, FULL], 0));
            assert_eq!(add([FULL; 4], [0; 4], 1), ([0; 4], 1));
            assert_eq!(add([1, FULL, 1, FULL], [2, FULL, 2, 2], 1), ([4, FULL - 1, 4, 1], 1));
        }
    }
}
