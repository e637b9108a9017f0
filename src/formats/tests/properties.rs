use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::formats::parser::Parser;
use crate::formats::text::{Lines, decode_by_own_tables};
use crate::formats::{Batch, marks};
use crate::random::Random;
use crate::{Cell, Digit, Position, testing};

const TEXTS: &[&str] =
    &["Monday", "a, \"b\" & <c>", "=1+1", "123456789", "数独（难）", "[State]", P];

prop_compose! {
    /// Some clues of a full grid, some entries from it, and marks that keep it possible.
    fn game()(
        seed in 0..1000u64,
        clues in 0..=81usize,
        entries in select(&[0, 5, 10]),
        ruled_out in prop_oneof![Just(Vec::new()), vec((0..81usize, 0..9usize), 0..60)],
        [name, comment] in [prop::option::of(select(TEXTS)), prop::option::of(select(TEXTS))],
    ) -> Record {
        let mut random = Random::new(seed, 0);
        let (full, cells) = (testing::full_grid(&mut random), testing::shuffled_cells(&mut random));
        let mut game = Position::default();
        for (place, &cell) in cells.iter().enumerate().take(clues + entries) {
            let grid = if place < clues { &mut game.clues } else { &mut game.entries };
            grid.set(cell, full.get(cell));
        }
        let mut marks = game.candidates();
        for (cell, digit) in ruled_out {
            let (cell, digit) = (Cell::from_index(cell), Digit::from_index(digit));
            if full.get(cell) != Some(digit) {
                marks[cell].remove(digit);
            }
        }
        let (name, comment) = (name.map(String::from), comment.map(String::from));
        Record { name, comment, ..marks::with(game, &marks).into() }
    }
}

/// What a format keeps of a game.
fn kept(format: Format, game: &Record) -> Record {
    match format {
        Format::Line | Format::Sdm | Format::Grid | Format::Rows => game.position.clues.into(),
        Format::Ss => game.position.into(),
        Format::Sdk | Format::OpenSudoku | Format::OpenSudokuGames => game.clone(),
        Format::PencilMarks | Format::Sukaku => {
            Position { marks: Some(game.position.candidates()), ..Position::default() }.into()
        }
    }
}

/// One of the texts, of which the first is as likely as all the others.
fn mostly(texts: &[&str]) -> impl Strategy<Value = String> + use<> {
    let texts: Vec<_> = texts.iter().map(|&text| text.to_owned()).collect();
    prop_oneof![3 => Just(texts[0].clone()), 1 => select(texts)]
}

fn joined(parts: impl Strategy<Value = Vec<String>>) -> impl Strategy<Value = String> {
    parts.prop_map(|parts| parts.concat())
}

fn cells() -> impl Strategy<Value = String> + use<> {
    mostly(&[P, SPARSE, SOLUTION, &zeros(P), &P[1..], "", "Title"])
}

/// Lines and table rows that are mostly plain, and otherwise close to it.
fn lines() -> impl Strategy<Value = String> {
    let forms = &[
        ("", "", ""),
        ("puzzle,b\n", "", ""),
        ("a,puzzle,b\n", "1,", ""),
        ("a,puzzle\n", "\"1\",\"", "\""),
    ];
    select(forms).prop_flat_map(|(header, before, after)| {
        let line = (
            mostly(&[before, "", "#,", " ", ",", "\"", "a,b,"]),
            cells(),
            select(&["", "", ",", ",", ",", " ", ";", ":", "\t", "a", ",\""]),
            select(&[
                "",
                "",
                "7.2",
                "413",
                "\"a,b\"",
                SOLUTION,
                SPARSE,
                "（难）",
                "https://sudokupad.app/scf1",
            ]),
            mostly(&["\n", "\r\n", "\r"]),
        );
        let line = line.prop_map(move |(a, b, c, d, e)| [&*a, &b, after, c, d, &e].concat());
        joined(vec(line, 1..12)).prop_map(move |lines| header.to_owned() + &lines)
    })
}

fn objects() -> impl Strategy<Value = String> {
    let marks = format!("\"entries\":\"{SOLUTION}\",");
    let (other, linked) = (format!("\"quiz\": \"{SPARSE}\", "), format!("\"a\":\"{SPARSE}\","));
    let parts = (
        mostly(&["{\"id\":1,", "{", "{\"a\":[1],", "{\"a\":\"\\\"\",", " {", "[", "{\"a\":\"b,"]),
        mostly(&["", &marks, &other, &linked]),
        mostly(&["\"puzzle\":\"", "\"Grid\": \"", "\"cells\":\"", "\"solution\":\""]),
        cells(),
        mostly(&["\"}\n", "\"}\r\n", "\",\"ok\":true}\n", "\"\n", "\"},\n", "\"}\n\n"]),
    );
    joined(vec(parts.prop_map(|(a, b, c, d, e)| [a, b, c, d, e].concat()), 1..8))
}

fn grids() -> impl Strategy<Value = String> {
    let styles = &[
        ("#########", None),
        ("###|###|###", Some("-----------")),
        ("### ### ###", Some("")),
        ("| # # # | # # # | # # # |", Some("+-------+")),
    ];
    let between = [
        "\n\n",
        "\n",
        "\nGrid 02\n",
        "\r\n\r\n",
        "\n\nI018\n",
        "\n[State]\n",
        "\n+---+\n\n",
        "\n\n123456789\n",
    ];
    let parts = (select(styles), select(&[P, SPARSE, SOLUTION]), 0..60usize, mostly(&between));
    let grid = parts.prop_map(|((pattern, rule), puzzle, lost, between)| {
        let text =
            rule.map_or_else(|| grid(puzzle, pattern, "."), |it| banded(puzzle, pattern, "0", it));
        let lines = text.lines().enumerate().filter(|&(at, _)| at != lost).map(|(_, line)| line);
        lines.collect::<Vec<_>>().join("\n") + &between
    });
    joined(vec(grid, 1..6))
}

fn read_by_the_parser(text: &str, options: ReadOptions) -> Vec<Found> {
    let (mut parser, mut lines) =
        (Parser::new(options), Lines::new(text.as_bytes(), decode_by_own_tables));
    while !lines.has_ended() {
        lines.refill().unwrap();
        while let Some(piece) = lines.next() {
            parser.piece(&piece);
        }
    }
    parser.end();
    parser.found
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn what_is_written_reads_back_the_same(games in vec(game(), 1..8)) {
        for &format in Format::ALL {
            let found = read_with(format.write_all(None, &games), any_kind());
            let found: Vec<_> = found.iter().map(|it| it.as_ref().map(|it| kept(format, it))).collect();
            let written: Vec<_> = games.iter().map(|game| Ok(kept(format, game))).collect();
            prop_assert_eq!(found, written, "{}", format);
        }
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn the_short_cut_agrees_with_the_parser(text in prop_oneof![lines(), objects(), grids()]) {
        let options = ReadOptions { skip_labels: true, ..any_kind() };
        let (mut reader, mut batch) = (Reader::with_options(text.as_bytes(), options.clone()), Batch::default());
        let ending = reader.read_batch(&mut batch, 100, |_| true).err();
        let position = |(grid, record): (_, Option<&Record>)| record.map_or(Position::from(grid), |it| it.position);
        let quick = batch.iter().map(|found| found.map(position).map_err(Clone::clone));
        let quick: Vec<_> = quick.chain(ending.filter(|it| it.line().is_some()).map(Err)).collect();
        let mut slow = read_by_the_parser(&text, options);
        let fatal = slow.iter().position(|it| it.as_ref().is_err_and(|it| it.is_fatal()));
        slow.truncate(fatal.map_or(usize::MAX, |at| at + 1));
        let slow: Vec<_> = slow.into_iter().map(|found| found.map(|it| it.position)).collect();
        prop_assert_eq!(quick, slow);
    }
}
