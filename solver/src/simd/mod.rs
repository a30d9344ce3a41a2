//! The few vector operations that the crate needs, and its only `unsafe` code.
//!
//! A [`Simd`] is proof that the CPU has an instruction set. Hot loops run inside [`Simd::run`],
//! which compiles them once for each set; there the level is a constant and the matches fold away.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[macro_use]
mod vector;
mod shuffle;

pub(crate) use shuffle::{FRESH, Numbers};
pub(crate) use vector::{Vector, WORDS};

/// The bytes that one operation covers.
pub(crate) const BLOCK: usize = 32;

/// An instruction set that this CPU is known to have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Simd(Level);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Level {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Default for Simd {
    /// The best level that this CPU has.
    fn default() -> Self {
        #[cfg(target_arch = "x86_64")]
        if avx2::is_supported() {
            return Self(Level::Avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if neon::is_supported() {
            return Self(Level::Neon);
        }
        Self(Level::Portable)
    }
}

/// Runs an expression with the CPU's instructions enabled in all that is inlined into it.
macro_rules! vectorised {
    ($simd:expr, |$level:pat_param| $work:expr) => {
        $simd.run(
            #[inline(always)]
            |$level| $work,
        )
    };
}

/// Calls a function of the module for a level.
macro_rules! dispatch {
    ($simd:expr, $($call:tt)+) => {
        match $simd.0 {
            Level::Portable => portable::$($call)+,
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this level is made only after `avx2::is_supported` said yes.
            Level::Avx2 => unsafe { avx2::$($call)+ },
            #[cfg(target_arch = "aarch64")]
            // SAFETY: this level is made only after `neon::is_supported` said yes.
            Level::Neon => unsafe { neon::$($call)+ },
        }
    };
}

impl Simd {
    /// Every level that this CPU has, the best last.
    #[cfg(any(test, feature = "internals"))]
    pub fn supported() -> Vec<Self> {
        let mut levels = vec![Self(Level::Portable), Self::default()];
        levels.dedup();
        levels
    }

    /// The level's name in reports.
    #[cfg(feature = "internals")]
    pub fn name(self) -> String {
        format!("{:?}", self.0).to_lowercase()
    }

    /// Runs `work` with this level's instructions enabled in all that is inlined into it.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        dispatch!(self, run(work))
    }

    /// Bit `i` of the result is set if `block[i]` is `byte`.
    #[inline(always)]
    pub(crate) fn find(self, block: &[u8; BLOCK], byte: u8) -> u32 {
        dispatch!(self, find(block, u8::MAX, byte))
    }

    /// Bit `i` of the result is set if `block[i]` has all of `bits`.
    #[inline(always)]
    pub(crate) fn having(self, block: &[u8; BLOCK], bits: u8) -> u32 {
        dispatch!(self, find(block, bits, bits))
    }

    /// A byte for each pair of bytes: how its first differs from `pattern`'s, as their XOR, if that
    /// is below 127 and its second is `pattern`'s. Any other pair gives 127 or more.
    #[inline(always)]
    pub(crate) fn narrow(self, pairs: &[[u8; BLOCK]; 2], pattern: [u8; 2]) -> [u8; BLOCK] {
        dispatch!(self, narrow(pairs, i16::from_le_bytes(pattern)))
    }

    /// Bit `p` of byte `i` of the result is bit `i * STEP` of `planes[p]`. `STEP` is 1 or 2.
    #[inline(always)]
    pub(crate) fn interleave<const STEP: usize>(self, planes: [u64; 4]) -> [u8; BLOCK] {
        dispatch!(self, interleave::<STEP>(planes))
    }
}

/// Like [`std::array::from_fn`], but always inlined, so that it is vectorised at the caller's level.
#[inline(always)]
pub(crate) fn lanes<T: Copy + Default, const COUNT: usize>(
    lane: impl Fn(usize) -> T,
) -> [T; COUNT] {
    let mut vector = [T::default(); COUNT];
    for (index, value) in vector.iter_mut().enumerate() {
        *value = lane(index);
    }
    vector
}

/// For each lane `i`, the byte of a word that holds bit `i * step`; and that bit of the byte.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
const fn bit_places(step: usize) -> [[u8; BLOCK]; 2] {
    let mut bytes = [0; BLOCK];
    let mut bits = [0; BLOCK];
    let mut lane = 0;
    while lane < BLOCK {
        bytes[lane] = (lane * step / 8) as u8;
        bits[lane] = 1 << (lane * step % 8);
        lane += 1;
    }
    [bytes, bits]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn find_tells_every_byte_from_every_other_in_every_lane() {
        for simd in Simd::supported() {
            for (wanted, other) in (0..=255).flat_map(|a| (0..=255).map(move |b| (a, b))) {
                let lane = (usize::from(wanted) + usize::from(other)) % BLOCK;
                let mut block = [other; BLOCK];
                block[lane] = wanted;
                let expected = if wanted == other { u32::MAX } else { 1 << lane };
                assert_eq!(simd.find(&block, wanted), expected, "{simd:?} {wanted} {other}");
                let expected = if other & wanted == wanted { u32::MAX } else { 1 << lane };
                assert_eq!(simd.having(&block, wanted), expected, "{simd:?} {wanted} {other}");
            }
        }
    }

    #[test]
    fn narrow_keeps_only_small_differences_in_the_first_byte() {
        for simd in Simd::supported() {
            for (first, second) in (0..=255).flat_map(|a| (0..=255).map(move |b| (a, b))) {
                let lane = (usize::from(first) + usize::from(second)) % BLOCK;
                let mut text = *b"0 ".repeat(BLOCK).as_chunks().0.first_chunk().unwrap();
                text.as_flattened_mut()[2 * lane..][..2].copy_from_slice(&[first, second]);
                let mut expected = [0; BLOCK];
                expected[lane] = match second {
                    b' ' => (first ^ b'0').min(127),
                    _ => 127,
                };
                assert_eq!(
                    simd.narrow(&text, *b"0 ").map(|byte| byte.min(127)),
                    expected,
                    "{simd:?} {first} {second}"
                );
            }
        }
    }

    #[test]
    fn interleave_moves_each_bit_to_its_own_place() {
        for simd in Simd::supported() {
            for (plane, bit) in (0..4).flat_map(|plane| (0..64).map(move |bit| (plane, bit))) {
                let mut planes = [0; 4];
                planes[plane] = 1 << bit;
                let expected = |step| std::array::from_fn(|i| u8::from(i * step == bit) << plane);
                assert_eq!(simd.interleave::<1>(planes), expected(1), "{simd:?}");
                assert_eq!(simd.interleave::<2>(planes), expected(2), "{simd:?}");
            }
        }
    }
}
