//! The forcing techniques, from Nishio up, as settings of the chain engine.

use super::Score;
use super::cycles::SimpleChains;
use crate::logic::forcing::{Closures, Context, Literal, Nested, Prover, Rules};
use crate::solve::Stopped;

/// The score that each technique starts from.
pub(super) const RUNGS: [Score; 8] = [
    Score::NISHIO,
    Score::FORCING_CHAIN,
    Score::NET,
    Score::NET_WITH_PATTERNS,
    Score::NET_WITH_CHAINS,
    Score::NET_WITH_FORCING_CHAINS,
    Score::NET_WITH_NETS,
    Score::NET_WITH_NESTED_NETS,
];

const NISHIO: Prover = Prover::new(Rules::ONE_DIGIT);

/// Quirk: cells with two candidates are passed over, and with them each house whose first place
/// for the digit is such a cell.
const MULTIPLE: Prover = Prover { least_start: 3, ..Prover::new(Rules::CHAINS) };

const DYNAMIC: Prover = Prover::new(Rules::NETS);

const fn with_patterns<'a>(nested: &'a [&'a dyn Nested]) -> Prover<'a> {
    Prover::new(Rules::with_patterns(nested))
}

const LEVEL_2: Prover = with_patterns(&[&SimpleChains]);

pub(super) const PROVERS: [Prover; RUNGS.len()] = [
    NISHIO,
    MULTIPLE,
    DYNAMIC,
    with_patterns(&[]),
    LEVEL_2,
    with_patterns(&[&SimpleChains, &MULTIPLE]),
    with_patterns(&[&DYNAMIC]),
    with_patterns(&[&DYNAMIC, &LEVEL_2]),
];

/// What each technique carries over from one step to the next.
#[derive(Default)]
pub(super) struct Chains {
    closures: [Closures; RUNGS.len()],
}

impl Chains {
    /// The conclusion and the complexity of the best step of one technique.
    pub(super) fn simplest(
        &mut self,
        rung: usize,
        context: &Context,
    ) -> Result<Option<(Literal, u32)>, Stopped> {
        PROVERS[rung].simplest(context, &mut self.closures[rung])
    }
}
