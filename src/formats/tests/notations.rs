//! A variant's notation is found wherever a classic puzzle would be.

use super::*;
use crate::formats::Notation;
use crate::variant::{Progress, Sudoku};

const KILLER: &str = "sudoku 6x6 { anti-knight; cage 7 r1c1 r1c2 }";

fn written(notation: Notation, sudoku: &Sudoku) -> String {
    notation.write(sudoku, &Progress::default()).unwrap()
}

#[test]
fn every_notation_is_found_in_every_place() {
    let sudoku: Sudoku = KILLER.parse().unwrap();
    let line = sudoku.to_string();
    for notation in [
        Notation::Rules,
        Notation::RulesBlock,
        Notation::FPuzzles,
        Notation::SudokuPad,
        Notation::Iss,
    ] {
        let text = written(notation, &sudoku);
        let (quoted, string) = (text.replace('"', "\"\""), serde_json::Value::from(&*text));
        let mut files = vec![
            format!("{P}\n{text}\n{P}"),
            format!("id,puzzle\n1,{P}\n2,\"{quoted}\"\n3,{P}"),
            format!("{{\"puzzle\": \"{P}\"}}\n{{\"id\": 2, \"game\": {string}}}\n[\"{P}\"]"),
        ];
        if notation != Notation::RulesBlock {
            files.push(format!("{P}\nMonday: {text} # hard\n{P}"));
            expect(&format!("name\tpuzzle\tsolution\na\t{text}\t{}", "123456".repeat(6)), &[&line]);
        }
        files.iter().for_each(|file| expect(file, &[P, &line, P]));
    }
    let link = written(Notation::SudokuPad, &sudoku);
    expect(&format!("Try [this one]({link}), it is fun."), &[&line]);
    let json: serde_json::Value =
        serde_json::from_str(&written(Notation::FPuzzles, &sudoku)).unwrap();
    expect(&format!("{json}\n{json:#}\n[{json:#}, {json}]\n{{\"puzzle\": {json}}}"), &[&*line; 5]);
    expect(&format!(".Shape~6x6\n.AntiKnight\n.Cage~7~R1C1~R1C2\n\n{P}"), &[&line, P]);
}

#[test]
fn a_classic_puzzle_stays_classic_in_any_notation() {
    let sudoku = Sudoku::from(&P.parse::<crate::Grid>().unwrap());
    for notation in [Notation::Rules, Notation::FPuzzles, Notation::SudokuPad, Notation::Iss] {
        assert_eq!(read_with(written(notation, &sudoku), ReadOptions::default()), [Ok(only(P))]);
    }
}

#[test]
fn no_rule_is_left_out() {
    let ruled = Sudoku::from(&P.parse::<crate::Grid>().unwrap())
        .with_rules(vec![crate::variant::Global::AntiKing.into()])
        .unwrap();
    let link = written(Notation::SudokuPad, &ruled);
    for text in [format!("{P} {link}"), format!(r#"{{"puzzle": "{P}", "url": "{link}"}}"#)] {
        assert_eq!(only(&text).variant.unwrap().rules(), ruled.rules());
        assert!(
            summary(read_with(&text, ReadOptions::default()))[0].contains("has the rule anti-king")
        );
    }
    expect(".Shape~6x6 .Doppelganger .Cage~7~R1C1~R1C2", &["Doppelganger"]);
    expect(
        &format!("{P}\nsudoku 6x6 {{\n  anti-knight\n  sparkle r1c1\n}}\n{P}"),
        &[P, "line 4:", P],
    );
    expect(&format!("{P} from https://sudokupad.app/abc"), &[P]);
    let prose = only(format!(r#"{{"board": "{P}", "rules": "Digits rise along thermometers."}}"#));
    assert!(prose.warnings[0].contains("rules that are not applied"));
}

#[test]
fn keeping_columns_cuts_no_notation() {
    let sudoku: Sudoku = KILLER.parse().unwrap();
    let (line, options) = (sudoku.to_string(), ReadOptions { keep_columns: true, ..any_kind() });
    let notations =
        [Notation::Rules, Notation::RulesBlock, Notation::FPuzzles, Notation::SudokuPad];
    let spaced = ".Shape~6x6 .AntiKnight .Cage~7~R1C1~R1C2".to_owned();
    for text in notations.map(|it| written(it, &sudoku)).into_iter().chain([spaced]) {
        let found = read_with(format!("{text}\n{P}\n{text}\n{P}"), options.clone());
        assert_eq!(summary(found), [&line, P, &line, P], "{text}");
    }
}
