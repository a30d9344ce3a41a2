//! Moves of bits within a word, and of numbers within a vector.

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::{BLOCK, Level, Simd, lanes};
use crate::grid::set_bits;

/// A vector of eight numbers.
pub(crate) type Numbers = [u32; 8];

/// Set in a place of [`Simd::spread`] that gets a new number.
pub(crate) const FRESH: u32 = 1 << 31;

impl Simd {
    /// Whether [`extract`](Self::extract) and [`deposit`](Self::deposit) are one quick instruction.
    pub(crate) fn moves_bits_fast(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        if self.0 == Level::Avx2 {
            return avx2::has_fast_pext();
        }
        false
    }

    /// The level for work that is mostly those two: plain code beats slow instructions.
    pub(crate) fn for_moving_bits(self) -> Self {
        if self.moves_bits_fast() { self } else { Self(Level::Portable) }
    }

    /// The bits of `word` that `mask` has, side by side.
    #[inline(always)]
    pub(crate) fn extract(self, word: u64, mask: u64) -> u64 {
        avx2_or!(self, extract(word, mask), extract(word, mask))
    }

    /// The lowest of `bits`, in the places that `mask` has.
    #[inline(always)]
    pub(crate) fn deposit(self, bits: u64, mask: u64) -> u64 {
        avx2_or!(self, deposit(bits, mask), deposit(bits, mask))
    }

    /// Lane `i` of the result is lane `places[i]` of `old`.
    #[inline(always)]
    pub(crate) fn permute(self, old: Numbers, places: &Numbers) -> Numbers {
        avx2_or!(self, permute(old, places), lanes(|lane| old[places[lane] as usize % 8]))
    }

    /// The same, but a place with [`FRESH`] gives `first` plus the rest of that place.
    #[inline(always)]
    pub(crate) fn spread(self, old: Numbers, places: &Numbers, first: u32) -> Numbers {
        let lane = |lane: usize| {
            let place = places[lane];
            let fresh = first.wrapping_add(place & !FRESH);
            std::hint::select_unpredictable(place >= FRESH, fresh, old[place as usize % 8])
        };
        avx2_or!(self, spread(old, places, first), lanes(lane))
    }

    /// Bit `i` of the result is bit `block[i]` of `set`. The bytes must be under 64.
    #[inline(always)]
    pub(crate) fn members(self, block: &[u8; BLOCK], set: u64) -> u32 {
        let add = |found: u32, &byte: &u8| found << 1 | (set >> (byte % 64)) as u32 & 1;
        avx2_or!(self, members(block, set), block.iter().rev().fold(0, add))
    }
}

/// The sweep's masks are nearly full, or else its words are nearly empty. Each has its own loop.
#[inline(always)]
fn extract(word: u64, mask: u64) -> u64 {
    let mut bits = word & mask;
    if bits == 0 {
        return 0;
    }
    if mask.count_zeros() > bits.count_ones() {
        let rank = |place: usize| (mask & ((1 << place) - 1)).count_ones();
        return set_bits(bits).fold(0, |found, place| found | 1 << rank(place));
    }
    for (closed, gap) in set_bits(!mask).enumerate() {
        let below = (1 << (gap - closed)) - 1;
        bits = bits & below | bits >> 1 & !below;
    }
    bits
}

/// Opens the gaps of a mask that is nearly full, and else fills its places one by one.
#[inline(always)]
fn deposit(mut bits: u64, mask: u64) -> u64 {
    let used = u64::MAX.unbounded_shr(mask.count_zeros());
    if bits & used == 0 {
        return 0;
    }
    if bits & used == used {
        return mask;
    }
    if mask.count_ones() <= 32 {
        let places = set_bits(mask).enumerate();
        return places.fold(0, |word, (rank, place)| word | (bits >> rank & 1) << place);
    }
    for gap in set_bits(!mask) {
        let below = (1 << gap) - 1;
        bits = bits & below | (bits & !below) << 1;
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Words that are empty, sparse, mixed, dense and full.
    fn words() -> impl Iterator<Item = u64> + Clone {
        let mixed = |seed: u64| seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(seed as u32);
        (0..40).flat_map(move |seed| {
            let sparse = mixed(seed) & mixed(seed + 100) & mixed(seed + 200);
            [mixed(seed), sparse, !sparse]
        })
    }

    #[test]
    fn bits_move_to_and_from_the_places_of_a_mask() {
        let pairs = words().flat_map(|word| words().map(move |mask| (word, mask)));
        for (word, mask) in pairs {
            let mut extracted = 0;
            let mut deposited = 0;
            for (rank, place) in (0..64).filter(|place| mask >> place & 1 == 1).enumerate() {
                extracted |= (word >> place & 1) << rank;
                deposited |= (word >> rank & 1) << place;
            }
            for simd in Simd::supported() {
                assert_eq!(simd.extract(word, mask), extracted, "{simd:?} {word:x} {mask:x}");
                assert_eq!(simd.deposit(word, mask), deposited, "{simd:?} {word:x} {mask:x}");
            }
        }
    }

    #[test]
    fn fresh_places_get_new_numbers() {
        let old = [10, 11, 12, 13, 14, 15, 16, 17];
        let places = [0, FRESH, FRESH + 1, 1, 2, 7, FRESH + 2, 3];
        for simd in Simd::supported() {
            assert_eq!(simd.spread(old, &places, 50), [10, 50, 51, 11, 12, 17, 52, 13]);
        }
    }

    #[test]
    fn each_byte_finds_its_own_bit_of_a_set() {
        let block = lanes(|lane| 2 * lane as u8 + u8::from(lane % 3 == 0));
        for simd in Simd::supported() {
            for (lane, &byte) in block.iter().enumerate() {
                assert_eq!(simd.members(&block, 1 << byte), 1 << lane, "{simd:?}");
                assert_eq!(simd.members(&block, 1 << (byte ^ 1)), 0, "{simd:?}");
            }
        }
    }
}
