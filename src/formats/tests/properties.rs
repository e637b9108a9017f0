use super::*;
use crate::formats::text::{Lines, decode_by_own_tables};
use crate::formats::{Batch, Format, marks};
use crate::random::Random;
use crate::{Cell, Digit, Position, testing};

const TEXTS: [&str; 7] =
    ["Monday", "a, \"b\" & <c>", "=1+1", "123456789", "数独（难）", "[State]", P];

/// Some clues of a full grid, some entries from it, and marks that keep it possible.
fn game(random: &mut Random) -> Record {
    let full = testing::full_grid(random);
    let cells = testing::shuffled_cells(random);
    let (clues, entries) = (random.below(82), random.below(3) * 5);
    let mut game = Position::default();
    for (place, &cell) in cells.iter().enumerate().take(clues + entries) {
        let grid = if place < clues { &mut game.clues } else { &mut game.entries };
        grid.set(cell, full.get(cell));
    }
    let mut marks = game.candidates();
    for _ in 0..random.below(2) * 60 {
        let (cell, digit) =
            (Cell::from_index(random.below(81)), Digit::from_index(random.below(9)));
        if full.get(cell) != Some(digit) {
            marks[cell].remove(digit);
        }
    }
    let mut text = || TEXTS.get(random.below(10)).map(|&text| text.to_owned());
    Record { name: text(), comment: text(), ..marks::with(game, &marks).into() }
}

#[test]
fn what_is_written_reads_back_the_same() {
    let mut random = Random::new(3, 0);
    let games: Vec<_> = (0..300).map(|_| game(&mut random)).collect();
    type Kept = fn(&Record) -> Record;
    let clues: Kept = |game| game.position.clues.into();
    let candidates: Kept =
        |game| Position { marks: Some(game.position.candidates()), ..Position::default() }.into();
    for (format, kept) in [
        (Format::Line, clues),
        (Format::Sdm, clues),
        (Format::Grid, clues),
        (Format::Ss, |game| game.position.into()),
        (Format::Sdk, Record::clone),
        (Format::OpenSudoku, Record::clone),
        (Format::PencilMarks, candidates),
        (Format::Sukaku, candidates),
    ] {
        let found = read_with(format.write_all(None, &games), ReadOptions::default());
        for (game, found) in games.iter().zip(&found) {
            assert_eq!(found.as_ref().map(kept), Ok(kept(game)), "{}", format.write(game));
        }
        assert_eq!(found.len(), games.len(), "{format:?}");
    }
}

/// A line that is mostly plain, and otherwise close to it.
fn nearly_plain_line(random: &mut Random, before: &str) -> String {
    let mut pick = |choices: &[&str]| choices[random.below(choices.len())].to_owned();
    let before = pick(&[before, before, before, before, "", "#,", " ", ",", "\"", "a,b,"]);
    let puzzle = pick(&[P, P, P, SPARSE, SOLUTION, &zeros(P), &P[1..], "", "Title"]);
    let mark = pick(&["", "", ",", ",", ",", " ", ";", ":", "\t", "a", ",\""]);
    let after = pick(&["", "", "7.2", SOLUTION, SPARSE, "（难）", "https://sudokupad.app/scf1"]);
    [before, puzzle, mark, after, pick(&["\n", "\n", "\r\n", "\r"])].concat()
}

#[test]
fn the_short_cut_agrees_with_the_parser() {
    let mut random = Random::new(3, 1);
    for (header, before) in [("", ""), ("puzzle,b\n", ""), ("a,puzzle,b\n", "1,")].repeat(300) {
        let lines: String = (0..12).map(|_| nearly_plain_line(&mut random, before)).collect();
        let text = header.to_owned() + &lines;
        let options = ReadOptions { skip_labels: true, ..ReadOptions::default() };
        let (mut reader, mut batch) =
            (Reader::with_options(text.as_bytes(), options.clone()), Batch::default());
        let ending = reader.read_batch(&mut batch, 100, |_| true).err();
        let show = |found: Result<(&crate::Grid, _), _>| {
            found.map_or_else(ToString::to_string, |(grid, _)| grid.to_string())
        };
        let quick: Vec<_> = batch.iter().chain(ending.iter().map(Err)).map(show).collect();
        let mut parser = crate::formats::parser::Parser::new(options);
        let mut lines = Lines::new(text.as_bytes(), decode_by_own_tables);
        while !lines.has_ended() {
            lines.refill().unwrap();
            while let Some(piece) = lines.next() {
                parser.piece(&piece);
            }
        }
        parser.end();
        let mut slow = summary(parser.found);
        slow.truncate(if ending.is_some() { quick.len() } else { usize::MAX });
        assert_eq!(quick, slow, "{text}");
    }
}
