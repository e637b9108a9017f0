//! Shares the assumptions of a nested search among the cores.

use crate::solve::Stopped;

/// Works on each item, in any order.
pub(super) fn each<T: Send>(
    items: &mut [T],
    work: impl Fn(&mut T) -> Result<(), Stopped> + Sync + Send,
) -> Result<(), Stopped> {
    #[cfg(feature = "parallel")]
    if rayon::current_num_threads() > 1 {
        use rayon::prelude::*;
        return items.par_iter_mut().with_max_len(4).try_for_each(work);
    }
    items.iter_mut().try_for_each(work)
}
