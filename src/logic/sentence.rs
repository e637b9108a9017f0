//! A step in words.

use super::wording::{Argument, Phrase};
use super::{Language, Node, Step};
use crate::{CellSet, Digit, DigitSet};

impl Step {
    /// The step in words, on one line: its name, the reason and the conclusion.
    pub fn text(&self, language: Language) -> String {
        let phrase = Phrase::new("step").with("name", self.name(language));
        phrase.with("reason", step_reason(self)).text(language)
    }

    /// The name of the technique, or of its variety: "Unique rectangle, type 4".
    pub fn name(&self, language: Language) -> String {
        // A variety is the `.name` of the step's message.
        let technique = self.technique.name(language);
        let reason = self.reason.clone().with("technique", technique.as_str());
        reason.format(language, Some("name")).unwrap_or(technique)
    }
}

impl From<Node> for Argument {
    fn from(node: Node) -> Self {
        node.to_string().into()
    }
}

/// A step's message gets its conclusions as `$result`.
pub(crate) fn step_reason(step: &Step) -> Phrase {
    step.reason.clone().with("result", conclusions(step))
}

fn conclusions(step: &Step) -> Argument {
    let effect = step.effect();
    let mut clauses = Vec::new();
    for (id, set) in [("place", effect.placed), ("remove", effect.removed)] {
        let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
        for digit in Digit::all().filter(|&digit| !set[digit].is_empty()) {
            match groups.iter_mut().find(|group| group.1 == set[digit]) {
                Some(group) => group.0.insert(digit),
                None => groups.push((digit.into(), set[digit])),
            }
        }
        clauses.extend(
            groups
                .into_iter()
                .map(|(digits, cells)| Phrase::new(id).with("digits", digits).with("cells", cells)),
        );
    }
    Argument::clauses(clauses)
}
