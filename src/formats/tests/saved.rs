//! Games in play: clues, entries and pencil marks stay distinct.

use super::*;
use crate::{Candidates, Cell, Digit, Position};

/// The puzzle with 8 entered in r1c2, and 4 ruled out in r1c3.
fn game() -> Position {
    let mut game = Position::from(P.parse::<crate::Grid>().unwrap());
    game.entries.set(Cell::at(0, 1), Digit::new(8));
    let mut marks = game.candidates();
    assert_eq!(marks[Cell::at(0, 2)].to_string(), "24");
    marks[Cell::at(0, 2)].remove(Digit::new(4).unwrap());
    Position { marks: Some(marks), ..game }
}

fn state() -> String {
    P.replacen('.', "8", 1)
}

#[test]
fn hodoku_lines() {
    assert_eq!(only(format!(":0000:x:{}:413::", P.replacen('.', "+8", 1))).position, game());
    expect(&format!(":0000:x:{P}:4x3::"), &["\"4x3\" is not a digit, a row and a column"]);
}

#[test]
fn sadman_sections() {
    let (clues, state) = (grid(P, "#########", "."), grid(&state(), "#########", "."));
    let marks = format!(",,2,,,,,,\n{}", ",,,,,,,,\n".repeat(8));
    let text = format!(
        "#A Me\n#DMonday\n#C Easy\n[Puzzle]\n{clues}\n[State]\n{state}\n[PencilMarks]\n{marks}[Colours]\n{clues}\n"
    );
    let record = only(&text);
    assert_eq!(record.position, game());
    assert_eq!((record.name.unwrap(), record.comment.unwrap()), ("Monday".into(), "Easy".into()));
    expect(&text.replacen("38.", "48.", 1).repeat(2), &["does not keep the clues"; 2]);
    expect(&(text.replacen(",,2,", ",2,", 1) + &text), &["not nine lists", P]);
}

#[test]
fn simple_sudoku_moves() {
    let text = banded(P, "###|###|###", ".", "-----------") + "\n\nI018\nE02004\n";
    assert_eq!(only(&text).position, game());
    expect(&(text + "I991"), &["line 15: this move is not on the board"]);
}

#[test]
fn simple_sudoku_clipboard() {
    let framed = |puzzle: &str| {
        format!(
            "*-----------*\n{}\n*-----------*\n\n",
            banded(puzzle, "|###|###|###|", ".", "|---+---+---|")
        )
    };
    let marks = Format::PencilMarks.write(&game().into());
    assert_eq!(only(format!("{}{}{marks}", framed(P), framed(&state()))).position, game());
    expect(&format!("{}{}", framed(P), framed(SOLUTION)), &[P, SOLUTION]);
}

#[test]
fn sudocue_games() {
    let game = Position { marks: Some(game().candidates()), ..game() };
    let token = |cell| match (game.clues.get(cell), game.entries.get(cell)) {
        (Some(clue), _) => clue.to_string(),
        (_, Some(entry)) => format!("u{entry}"),
        _ if cell == Cell::at(0, 3) => "26".to_owned(),
        _ => "123456789".to_owned(),
    };
    let tokens: Vec<_> = Cell::all().map(token).collect();
    let read = only(tokens.chunks(9).map(|row| row.join(" ") + "\n").collect::<String>()).position;
    assert_eq!((read.clues, read.entries), (game.clues, game.entries));
    assert_eq!(read.candidates()[Cell::at(0, 3)].to_string(), "26");
}

#[test]
fn forum_grids_with_tags() {
    let text = Format::PencilMarks.write(&game().into());
    let tagged = text
        .replace("| 3 ", "|*3 ")
        .replace(" 26 ", " #2-6 ")
        .replace(" 34 ", " [34]a ")
        .replace('+', ".");
    assert_ne!(tagged, text.replace('+', "."));
    let read = only(&tagged).position;
    assert_eq!(read.candidates(), game().candidates());
    assert_eq!(read.clues.get(Cell::at(0, 2)), None, "a peer still lists the 2");
    expect(&text.replacen("| 3 ", "|", 1), &["line 2: this row has 8 cells"]);
}

#[test]
fn sukaku_needs_no_clues() {
    let text = "12.......".to_owned() + &"123456789".repeat(80);
    let mut marks = Candidates::ALL;
    marks[Cell::at(0, 0)] = (1..=2).filter_map(Digit::new).collect();
    assert_eq!(only(&text).position, Position { marks: Some(marks), ..Position::default() });
    expect(&text.replacen("12", "21", 1), &["r1c1 holds '2' in the place of the mark 1"]);
    expect(&text[1..], &["728 pencil marks"]);
}

#[test]
fn opensudoku_exports() {
    for (version, none, notes) in
        [(1, "-", "2,"), (2, "0|", "2|"), (3, "0", "2"), (4, "0|16", "2|0"), (5, "0|0|3", "2|16|0")]
    {
        let cell = |(at, cell): (usize, char)| match (at, cell) {
            (1, _) => format!("8|{none}|1|"),
            (2, _) => format!("0|{notes}|1|"),
            (_, '.') => format!("0|{none}|1|"),
            _ => format!("{cell}|{none}|0|"),
        };
        let data: String = P.char_indices().map(cell).collect();
        let (note, cells) =
            if version < 5 { ("note", "data") } else { ("user_note", "cells_data") };
        let text = format!(
            "<opensudoku version='2'><folder name='A &amp; B'>\n<!-- <game data='1'/> -->\
             <game {note}='a > b'\n {cells}='version: {version}&#10;{data}'/></folder></opensudoku>"
        );
        let mut reader = Reader::new(text.as_bytes());
        let record = reader.next().unwrap().unwrap();
        assert_eq!((record.position, record.comment.as_deref()), (game(), Some("a > b")));
        assert_eq!((reader.next(), reader.name()), (None, Some("A & B")));
    }
}

#[test]
fn a_damaged_game_costs_no_other() {
    let game = |data: &str| format!("<game data=\"{}\"/>\n", zeros(data));
    let text =
        format!("<?xml version=\"1.0\"?>\n<opensudoku>\n{}<game/>\n{}", game(&P[1..]), game(P));
    let records = ["line 3: this puzzle has 80 cells", "line 4: this game has no data", P];
    expect(&format!("{text}</opensudoku>"), &records);
    expect(&text, &[&records[..], &["cut short"]].concat());
    expect(&format!("<opensudoku>{}", "<a>".repeat(65)), &["nested 64 deep"]);
}

#[test]
fn a_game_in_play_is_written_in_the_form_that_the_app_takes() {
    let (played, fresh) = (Record::from(game()), only(P));
    let export = Format::OpenSudoku.write_all(Some("Mine"), [&fresh, &played]);
    let document = roxmltree::Document::parse(&export).unwrap();
    let (root, folder) =
        (document.root_element(), document.root_element().first_element_child().unwrap());
    assert_eq!((root.attribute("version"), folder.attribute("name")), (Some("2"), Some("Mine")));
    let games: Vec<_> = folder.children().filter(|node| node.has_tag_name("game")).collect();
    assert!(
        games.len() == 2 && games.iter().chain([&folder]).all(|it| it.has_attribute("created"))
    );
    assert!(games[1].attribute("data").unwrap().starts_with("version: 3\n3|0|0|8|0|1|0|2|1|"));
    // In a collection, the apps take nothing but 81 digits.
    let entry = Format::OpenSudoku.write(&played);
    assert!(entry.contains(&format!(" data=\"{}\"", zeros(P))));
    assert_eq!(only(format!("<opensudoku>{entry}</opensudoku>")), played);
}
