//! These read a picture back as a person would: by what stands where.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};

use super::palette::colour;
use crate::random::Random;
use crate::render::scene::{Area, Ink, Overlay, needs_candidates};
use crate::testing::minimal;
use crate::{
    Candidate, Cell, Digit, Explainer, Level, LinkKind, Picture, Position, Step, Technique,
};

/// The shapes that have this ink as their `paint`, which is `fill` or `stroke`.
fn painted<'a>(svg: &'a Document, paint: &str, ink: Ink) -> Vec<Node<'a, 'a>> {
    let groups = svg.descendants().filter(|node| node.attribute(paint) == colour(ink));
    groups.flat_map(|group| group.children()).collect()
}

fn numbers(node: Node, attributes: &[&str]) -> Vec<f32> {
    let texts = attributes.iter().filter_map(|&name| node.attribute(name));
    let parts = texts.flat_map(|text| text.split(['M', 'L', 'Q', 'z', ' ']));
    parts.filter(|part| !part.is_empty()).map(|part| part.parse().unwrap()).collect()
}

/// The candidate whose ninth of a cell has this point.
fn candidate_at(point: &[f32]) -> Candidate {
    let [x, y] = [point[0], point[1]].map(|pixels| (pixels / 20.0) as usize);
    let digit = Digit::new((y % 3 * 3 + x % 3 + 1) as u8).unwrap();
    Candidate { cell: Cell::from_index(y / 3 * 9 + x / 3), digit }
}

fn circled(svg: &Document, ink: Ink) -> Vec<Candidate> {
    painted(svg, "fill", ink).iter().map(|&it| candidate_at(&numbers(it, &["cx", "cy"]))).collect()
}

/// Each digit in this ink, with the cell that it is written in.
fn written(svg: &Document, ink: Ink) -> BTreeSet<Candidate> {
    let read = |&text: &Node| Candidate {
        cell: candidate_at(&numbers(text, &["x", "y"])).cell,
        digit: Digit::new(text.text().unwrap().parse().unwrap()).unwrap(),
    };
    painted(svg, "fill", ink).iter().map(read).collect()
}

fn steps() -> Vec<(Position, Step)> {
    let mut steps = Vec::new();
    for index in 0..8 {
        let mut position = Position::from(minimal(&mut Random::new(1, index)));
        for step in Explainer::new().up_to(Level::Expert).explain(position).unwrap().steps {
            steps.push((position, step.clone()));
            step.apply(&mut position);
        }
    }
    steps
}

#[test]
fn every_clue_entry_and_candidate_stands_in_its_cell() {
    let (position, _) = &steps()[10];
    let text = Picture::new(position).to_string();
    let svg = Document::parse(&text).unwrap();
    let listed =
        |grid: crate::Grid| grid.digits().map(|(cell, digit)| Candidate { cell, digit }).collect();
    let clues: BTreeSet<_> = listed(position.clues);
    assert_eq!(written(&svg, Ink::Entry), &listed(position.digits()) - &clues);
    assert_eq!(written(&svg, Ink::Black), clues);
    let open = (!position.digits().filled()).iter();
    let of = |cell| position.candidates()[cell].iter().map(move |digit| Candidate { cell, digit });
    assert_eq!(written(&svg, Ink::Note), open.flat_map(of).collect());
}

#[test]
fn every_conclusion_and_link_is_drawn_on_its_candidates() {
    let mut weak_links = 0;
    for (position, step) in steps() {
        let text = Picture::new(position).step(&step).candidates(true).to_string();
        let svg = Document::parse(&text).unwrap();
        assert_eq!(circled(&svg, Ink::PlacedWash), step.placements);
        assert_eq!(circled(&svg, Ink::RemovedWash), step.eliminations);
        let (curves, heads) =
            (painted(&svg, "stroke", Ink::Link), painted(&svg, "fill", Ink::Link));
        assert_eq!([curves.len(), heads.len()], [step.pattern.links.len(); 2]);
        for ((link, curve), head) in step.pattern.links.iter().zip(curves).zip(heads) {
            for (node, shape) in [(link.from, curve), (link.to, head)] {
                let end = numbers(shape, &["d"]);
                let [column, row] = [node.digit.index() % 3, node.digit.index() / 3];
                let is_touched = |cell: Cell| {
                    let x = (cell.column_index() * 60 + column * 18 + 12) as f32;
                    let y = (cell.row_index() * 60 + row * 18 + 12) as f32;
                    (end[0] - x).hypot(end[1] - y) < 9.2
                };
                assert!(node.cells.iter().any(is_touched), "{node} in {text}");
            }
            let is_dashed = curve.parent().unwrap().has_attribute("stroke-dasharray");
            assert_eq!(is_dashed, link.kind == LinkKind::Weak);
            weak_links += usize::from(is_dashed);
        }
    }
    assert!(weak_links > 0);
}

#[test]
fn candidates_are_left_out_only_for_a_single_that_the_digits_show() {
    let mut seen = BTreeSet::new();
    for (position, step) in steps() {
        let is_single = step.technique <= Technique::NakedSingle;
        let unmarked = Position { marks: None, ..position };
        let is_same = |other: &Step| {
            (&other.placements, &other.pattern.houses) == (&step.placements, &step.pattern.houses)
        };
        let is_evident = is_single
            && Explainer::new().only(step.technique).hints(unmarked).unwrap().iter().any(is_same);
        let text = Picture::new(position).step(&step).to_string();
        let is_shown = !written(&Document::parse(&text).unwrap(), Ink::Note).is_empty();
        assert_eq!(is_shown, needs_candidates(&position, &step));
        assert_eq!(is_shown, !is_evident, "{}", step.text(Default::default()));
        seen.insert((is_single, is_shown));
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn a_step_is_drawn_the_same_from_its_json() {
    for (position, step) in steps() {
        let overlay: Overlay =
            serde_json::from_value(serde_json::to_value(&step).unwrap()).unwrap();
        assert_eq!(overlay, Overlay::from(&step));
        let houses = step.pattern.houses.iter().map(|it| Area::classic(it.role, it.house.cells()));
        assert_eq!(overlay.house_areas(&(&position.clues).into()), houses.collect::<Vec<_>>());
    }
}
