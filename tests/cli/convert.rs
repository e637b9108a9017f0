use serde_json::json;

use crate::support::{CLASH, Folder, PUZZLE, SOLUTION, corpus, shudu};

const TARGETS: [&str; 11] = [
    "line",
    "grid",
    "sdk",
    "sdm",
    "ss",
    "opensudoku",
    "pencilmarks",
    "sukaku",
    "csv",
    "json",
    "link",
];

#[test]
fn every_target_reads_back_with_and_without_being_named() {
    let lines = format!("{PUZZLE}\n{SOLUTION}\n{PUZZLE}\n");
    for target in TARGETS {
        let written = shudu(&["convert", "--to", target], &lines).exits(0).stdout;
        assert_eq!(shudu(&["convert"], &written).exits(0).stdout, lines, "{written}");
        assert_eq!(shudu(&["convert", "--from", target], &written).exits(0).stdout, lines);
    }
}

#[test]
fn a_game_in_play_survives_the_formats_that_can_hold_it() {
    let game = format!(
        "#D =Mon, \"day\"\n#C <hard> & 难\n:0000:x:{}:413::",
        PUZZLE.replacen('.', "+8", 1)
    );
    let row = shudu(&["convert", "--to", "json"], &game).exits(0).json().remove(0);
    assert_eq!((&row["name"], &row["comment"]), (&json!("=Mon, \"day\""), &json!("<hard> & 难")));
    assert_eq!(row["entries"], format!(".8{}", ".".repeat(79)));
    assert_eq!(&row["marks"].as_str().unwrap()[18..27], ".2.......");
    for target in ["sdk", "opensudoku", "csv", "json"] {
        let written = shudu(&["convert", "--to", target], &game).stdout;
        assert_eq!(shudu(&["convert", "--to", "json"], &written).json()[0], row, "{written}");
    }
}

#[test]
fn an_unreadable_record_keeps_its_place_in_the_copy() {
    let input = format!("{}\n{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..], &PUZZLE[1..]);
    for target in TARGETS.into_iter().filter(|&target| target != "opensudoku") {
        let written = shudu(&["convert", "--to", target], &input).exits(1).stdout;
        let lines = ["invalid", PUZZLE, "invalid", PUZZLE];
        assert_eq!(shudu(&["convert"], &written).exits(1).lines(), lines, "{written}");
    }
}

#[test]
fn text_from_an_input_stays_text() {
    let input = json!({"name": "=cmd()\u{1b}]0;x\u{7}\u{9b}", "puzzle": CLASH, "@x": ["\u{9b}"]})
        .to_string();
    for options in [
        &["--to", "csv", "--keep-columns"][..],
        &["--to", "json", "--keep-columns"],
        &["--to", "opensudoku"],
        &["--to", "sdk"],
        &["--format", "grid"],
    ] {
        let text = shudu(&[&["convert"], options].concat(), &input).exits(0).stdout;
        assert!(text.contains("=cmd()"), "{text}");
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
        assert!(!text.contains(",=") && !text.contains(",\"=") && !text.contains(",@"), "{text}");
    }
    let message = shudu(&["convert"], PUZZLE[1..].to_owned() + " \u{1b}]0;x\u{7}").stderr;
    assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
}

#[test]
fn a_collection_keeps_its_name() {
    let xml = shudu(&["convert", PUZZLE, "--to", "opensudoku", "--title", "A & B"], "").stdout;
    assert!(xml.contains("<name>A &amp; B</name>"));
    assert_eq!(shudu(&["convert", "--to", "opensudoku"], &xml).stdout, xml);
}

#[test]
fn losing_the_marks_that_are_the_puzzle_is_told() {
    let sukaku = "12.......".to_owned() + &"123456789".repeat(80);
    shudu(&["convert", "--to", "line"], &sukaku).says("pencil marks are left out");
    assert_eq!(shudu(&["convert", "--to", "json"], &sukaku).json()[0]["puzzle"], sukaku);
}

#[test]
fn files_of_other_programs_are_read_or_refused_by_name() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/inputs");
    for row in include_str!("../data/inputs.tsv").lines().skip(1) {
        let [name, refusal, records] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let output = shudu(&["convert", "--to", "line", &format!("{folder}/{name}")], "");
        if refusal == "-" {
            assert_eq!(output.lines().join(" "), records, "{name}: {}", output.stderr);
        } else {
            assert!(
                output.code > 0 && output.lines().iter().all(|&it| it == "invalid"),
                "{output:?}"
            );
            output.says(refusal);
        }
    }
}

#[test]
fn a_workbook_may_come_through_a_pipe() {
    let book = include_bytes!("../data/inputs/sheet.xlsx");
    assert!(shudu(&["convert"], book).exits(0).stdout.starts_with(".4..2..9..6...3.2."));
    shudu(&["convert"], &book[..2000]).exits(2).says("is a zip archive or an office document");
}

#[test]
fn a_picture_without_a_grid_is_one_invalid_record() {
    let folder = Folder::new();
    let picture = folder.path("white.png");
    image::GrayImage::from_pixel(200, 200, [255].into()).save(&picture).unwrap();
    let output = shudu(&["convert", &picture, PUZZLE], "").exits(1).says("no Sudoku grid");
    assert_eq!(output.lines(), ["invalid", PUZZLE]);
}

#[test]
fn the_examples_in_the_docs_are_all_one_puzzle() {
    let page = include_str!("../../docs/formats.md");
    let examples = page.split("```text").skip(1).filter_map(|rest| rest.split("```").next());
    let mut count = 0;
    for example in examples {
        let output = shudu(&["solve"], example).exits(0);
        assert!(!output.stdout.is_empty() && output.lines().iter().all(|&line| line == SOLUTION));
        count += 1;
    }
    assert!(count >= 15, "only {count} examples were found");
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn corpus_files_read_however_they_are_saved() {
    let list = std::fs::read_to_string(corpus("files.tsv")).unwrap();
    let folder = Folder::new();
    for row in list.lines().skip(1) {
        let [name, count, first] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let path = corpus(&format!("files/{name}"));
        let clean = shudu(&["convert", &path], "").exits(0);
        assert_eq!((clean.lines().len().to_string().as_str(), clean.lines()[0]), (count, first));
        let text = String::from_utf8_lossy(&std::fs::read(path).unwrap()).replace("\r\n", "\n");
        let windows = format!("\u{feff}{}", text.replace('\n', " \r\n"));
        let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for saved in [windows.into_bytes(), wide, text.replace('\n', "\r").into_bytes()] {
            assert_eq!(shudu(&["convert", &folder.file(name, saved)], "").stdout, clean.stdout);
        }
    }
}

#[test]
#[ignore = "needs SHUDU_CORPUS"]
fn corpus_of_techniques_reads_in_full() {
    let exemplars =
        shudu(&["convert", &corpus("techniques/exemplars-1.0.txt"), "--to", "json"], "");
    let (plain, in_play): (Vec<_>, Vec<_>) =
        exemplars.exits(0).json().into_iter().partition(|row| row["entries"].is_null());
    assert_eq!((plain.len(), in_play.len()), (669, 1));
    let library = shudu(&["convert", &corpus("techniques/reglib-1.3.txt")], "").exits(0);
    assert_eq!(library.lines().len(), 1112);
}
