//! The logic that both fast solvers share. Each bit position is a separate problem: a digit in
//! the single-puzzle solver, a puzzle in the lanes.
//!
//! Everything here must be inlined, or it loses the caller's vector instructions.

use std::ops::{BitAnd, BitOr, BitXor, Not};

pub(crate) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<T> Bits for T where
    T: Copy + BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T> + Not<Output = T>
{
}

/// Set where two or three of the inputs are.
#[inline(always)]
pub(crate) fn majority<V: Bits>(a: V, b: V, c: V) -> V {
    (a & b) | ((a | b) & c)
}

/// The three row triads of a box: what each row of its nine cells holds.
#[inline(always)]
pub(crate) fn row_triads<V: Bits>(x: &[V; 9]) -> [V; 3] {
    [x[0] | x[1] | x[2], x[3] | x[4] | x[5], x[6] | x[7] | x[8]]
}

/// The three column triads of a box.
#[inline(always)]
pub(crate) fn column_triads<V: Bits>(x: &[V; 9]) -> [V; 3] {
    [x[0] | x[3] | x[6], x[1] | x[4] | x[7], x[2] | x[5] | x[8]]
}

/// Where one or more of the nine inputs is set, and where two or more are.
#[inline(always)]
pub(crate) fn any_and_many<V: Bits>(x: &[V; 9]) -> (V, V) {
    let [a, b, c] = row_triads(x);
    let within =
        majority(x[0], x[1], x[2]) | majority(x[3], x[4], x[5]) | majority(x[6], x[7], x[8]);
    (a | b | c, within | majority(a, b, c))
}

/// The lines of a box in which a digit can stand, given its triads `p` and `q` in the two other
/// boxes on those lines: it can take a line only if they can share out the other two.
///
/// This one rule does the work of row and column elimination, pointing and claiming.
#[inline(always)]
pub(crate) fn free_lines<V: Bits>(p: &[V; 3], q: &[V; 3]) -> [V; 3] {
    [(p[1] & q[2]) | (p[2] & q[1]), (p[2] & q[0]) | (p[0] & q[2]), (p[0] & q[1]) | (p[1] & q[0])]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_and_many_agree_with_counting() {
        for pattern in 0..512_u32 {
            let inputs = std::array::from_fn(|bit| pattern >> bit & 1 == 1);
            assert_eq!(any_and_many(&inputs), (pattern != 0, pattern.count_ones() >= 2));
        }
    }
}
