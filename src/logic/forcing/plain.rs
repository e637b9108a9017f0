//! The plain twin of the prover: it follows every assumption and weighs every split.

use super::cases::{Cases, Split};
use super::lemma::Selection;
use super::marks::{Choice, Literal, Mark, is_pair};
use super::propagate::Linking;
use super::prover::Prover;
use super::sheet::Context;

impl Prover<'_> {
    /// What [`Prover::simplest`] must give.
    pub(crate) fn simplest_plainly(&self, context: &Context) -> Option<(Literal, u32)> {
        let (sheet, linking) = (&context.sheet, self.rules.linking);
        let mut cases = Cases::new(context, self.rules, sheet, Selection::simplest());
        let literals = || sheet.marks.iter().flat_map(|mark| [mark.on(), mark.off()]);
        cases.follow(literals()).expect("nothing stops it");
        literals().for_each(|assumption| cases.offer_clash(assumption));
        let starts = |&choice: &Choice| {
            let first = sheet.members(choice).next();
            linking != Linking::OneDigit
                && first.is_some_and(|mark| sheet.cell_size(mark) >= self.least_start)
        };
        let doubles = |mark: &Mark| {
            linking == Linking::Dynamic && !is_pair(sheet.places(Choice::of_cell(mark.cell())))
        };
        let among = Choice::all().filter(starts).map(Split::Among);
        for split in among.chain(sheet.marks.iter().filter(doubles).map(Split::Both)) {
            self.offer_common(&mut cases, split);
        }
        cases.selection.best().map(|(rank, verdict)| (verdict.conclusion, rank.complexity))
    }
}
