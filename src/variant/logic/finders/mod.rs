//! The techniques, a family to a file. Each has finders, which look at one unit of a stage's scope,
//! and the insights that they offer.

pub(super) mod between;
mod bounds;
pub(super) mod chains;
pub(super) mod fish;
pub(super) mod innies;
pub(super) mod leftovers;
mod links;
pub(super) mod locked;
pub(super) mod marks;
mod matching;
pub(super) mod outside;
pub(super) mod partners;
mod rivals;
pub(super) mod sets;
pub(super) mod singles;
pub(super) mod skyline;
pub(super) mod subsets;
pub(super) mod sums;
mod terms;
pub(super) mod thermo;
mod ways;
pub(super) mod wings;

use crate::variant::digits::ones;

/// Those of `items` whose places are set in `mask`.
fn picked(items: &[usize], mask: u32) -> impl Iterator<Item = usize> + Clone {
    ones(mask).map(|place| items[place])
}

/// Offers each choice of `size` of the `masks` that have `size` bits between them, until `visit`
/// takes one. A choice has a bit for each mask. Masks of under two bits are never chosen.
fn find_tight<T>(masks: &[u32], size: u32, visit: &dyn Fn(u32) -> Option<T>) -> Option<T> {
    fn extend<T>(
        (masks, size): (&[u32], u32),
        mut rest: u32,
        (chosen, union): (u32, u32),
        visit: &dyn Fn(u32) -> Option<T>,
    ) -> Option<T> {
        if chosen.count_ones() == size {
            return visit(chosen);
        }
        ones(rest).find_map(|place| {
            rest &= !(1 << place);
            let grown = (chosen | 1 << place, union | masks[place]);
            (grown.1.count_ones() <= size).then(|| extend((masks, size), rest, grown, visit))?
        })
    }
    let is_small = |&place: &usize| (2..=size).contains(&masks[place].count_ones());
    let small = (0..masks.len()).filter(is_small).fold(0_u32, |all, place| all | 1 << place);
    (small.count_ones() >= size).then(|| extend((masks, size), small, (0, 0), visit))?
}
