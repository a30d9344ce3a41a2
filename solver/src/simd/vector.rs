//! Four words as one value. Left to itself, the compiler vectorises these searches badly.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

#[cfg(target_arch = "x86_64")]
use super::{Level, avx2};
use super::{Simd, lanes};

/// The words in a vector.
pub(crate) const WORDS: usize = 4;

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
    pub fn without(self, other: Self) -> Self {
        self ^ (self & other)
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
