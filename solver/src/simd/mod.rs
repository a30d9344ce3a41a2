//! The two vector operations that the crate needs, and its only `unsafe` code.
//!
//! A [`Simd`] is proof that the CPU has an instruction set. Hot loops run inside [`Simd::run`],
//! which compiles them once for each set; there the level is a constant and the matches fold away.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

pub(crate) use portable::even_bits;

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
}

impl Default for Simd {
    /// The best level that this CPU has.
    fn default() -> Self {
        #[cfg(target_arch = "x86_64")]
        if avx2::is_supported() {
            return Self(Level::Avx2);
        }
        Self(Level::Portable)
    }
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
        match self.0 {
            Level::Portable => work(Self(Level::Portable)),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this level is made only after `avx2::is_supported` said yes.
            Level::Avx2 => unsafe { avx2::run(work) },
        }
    }

    /// Bit `i` of the result is set if `block[i]` is `byte`.
    #[inline(always)]
    pub(crate) fn find(self, block: &[u8; BLOCK], byte: u8) -> u32 {
        match self.0 {
            Level::Portable => portable::find(block, byte),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this level is made only after `avx2::is_supported` said yes.
            Level::Avx2 => unsafe { avx2::find(block, byte) },
        }
    }

    /// Bit `p` of byte `i` of the result is bit `i * STEP` of `planes[p]`. `STEP` is 1 or 2.
    #[inline(always)]
    pub(crate) fn interleave<const STEP: usize>(self, planes: [u64; 4]) -> [u8; BLOCK] {
        match self.0 {
            Level::Portable => portable::interleave::<STEP>(planes),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this level is made only after `avx2::is_supported` said yes.
            Level::Avx2 => unsafe { avx2::interleave::<STEP>(planes) },
        }
    }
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
