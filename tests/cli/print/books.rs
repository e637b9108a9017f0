//! Variants in print, and the options that make a book.

use super::{pixels, poppler, print};
use crate::support::{Folder, PUZZLE, shudu};

const SMALL: &str = "1..4.4..2.4....1";
const KILLER: &str = "sudoku 4x4 { givens 1....4..2.4....1; cage 7 r1c3 r1c4 }";

fn pages(folder: &Folder) -> Vec<String> {
    let text = poppler("pdftotext", folder, &["-raw", "-"]);
    text.split_terminator('\x0c').map(|page| page.replace('\n', " ")).collect()
}

/// In points.
fn smallest_type(folder: &Folder) -> f32 {
    let xml = poppler("pdftohtml", folder, &["-xml", "-stdout", "-zoom", "3"]);
    let sizes =
        xml.split(" size=\"").skip(1).map(|rest| rest.split('"').next().unwrap().parse::<u16>());
    f32::from(sizes.map(Result::unwrap).min().unwrap()) / 3.0
}

fn classic(level: &str, count: &str) -> String {
    shudu(&["generate", "--seed=1", "--level", level, "-n", count], "").exits(0).stdout
}

#[test]
fn a_variant_is_printed_with_its_name_and_rules_in_solid_black() {
    let folder = Folder::new();
    let rules = "windoku; whisper 5 r1c1 r1c2; thermo r9c1 r9c2; cage 7 r1c8 r3c8";
    let puzzle = format!("sudoku 9x9 {{ title \"Night owl\"; {rules} }}");
    print(&folder, &[], &puzzle).exits(1).says("several");
    let page = &pages(&folder)[0];
    for words in ["Night owl", "Whisper (zigzag line)", "at least 5", "Cage 7: r1c8 r3c8"] {
        assert!(page.contains(words), "{words} is not in {page}");
    }
    assert!(!page.contains("r9c1"));
    assert!(pixels(&folder).iter().all(|value| [0, 255].contains(value)));

    shudu(&["print", "--svg", &folder.path(""), "--lang=zh", &puzzle], "").exits(1);
    assert!(std::fs::read_to_string(folder.path("puzzle-0001.svg")).unwrap().contains("耳语线"));
}

#[test]
fn the_contents_lead_to_the_sections() {
    let folder = Folder::new();
    let input = format!("{PUZZLE}\n{KILLER}\n{}{KILLER}\n", classic("beginner", "5"));
    let options = ["--front", "--sections", "--solutions", "--gutter=5mm", "--author=A. Setter"];
    print(&folder, &options, &input).exits(0);
    let pages = pages(&folder);
    assert!(pages[0].contains("8 puzzles with solutions") && pages[0].contains("A. Setter"));
    assert!(pages[1].is_empty() && pages[3].contains("Cage (dashed outline)"));
    let topics = [
        ("How to play", "", 4),
        ("Classic Sudoku – Beginner", " (1–5)", 5),
        ("Classic Sudoku – Medium", " (6)", 7),
        ("4×4 Killer Sudoku –", "(7–8)", 8),
        ("Solutions", "", 9),
    ];
    for (heading, puzzles, page) in topics {
        let line = pages[2].split_once(heading).unwrap().1.split_once(puzzles).unwrap().1;
        assert_eq!(line.split_whitespace().next(), Some(&*page.to_string()), "{heading}");
        assert!(pages[page - 1].contains(heading), "{heading}");
    }
    assert_eq!(pages[7].matches("Cage (dashed outline)").count(), 1);
}

#[test]
fn how_to_play_solves_an_example_as_small_as_the_book() {
    let folder = Folder::new();
    for (puzzle, solution) in [(SMALL, "1234341221434321"), (PUZZLE, "382675149")] {
        print(&folder, &["--front"], puzzle).exits(0);
        assert!(pages(&folder)[2].replace(' ', "").contains(solution));
    }
}

#[test]
fn sorting_goes_by_the_time_to_solve() {
    let (folder, input) = (Folder::new(), classic("easy", "4"));
    let times = shudu(&["rate", "--scale=time"], &input).exits(0);
    let times = times.lines().into_iter().map(|line| line.parse::<u32>().unwrap());
    let mut timed: Vec<_> = times.zip(input.lines()).collect();
    assert!(!timed.is_sorted());
    timed.sort();
    print(&folder, &["--sort", "--per-page=1"], &input).exits(0);
    let digits = |text: &str| text.replace(|mark: char| !mark.is_ascii_digit(), "");
    let pages = pages(&folder);
    assert_eq!(pages.len(), 4);
    assert!(
        pages.iter().zip(timed).all(|(page, (_, puzzle))| digits(page).contains(&digits(puzzle)))
    );
}

#[test]
fn no_type_is_too_small() {
    let folder = Folder::new();
    let input = format!("{PUZZLE}\n").repeat(13) + &format!("{KILLER}\n").repeat(6);
    let book = ["--solutions", "--front", "--sections", "--gutter=0.25in"];
    print(&folder, &[&book[..], &["--paper=6x9in"]].concat(), &input).exits(0);
    assert!((7.0..9.0).contains(&smallest_type(&folder)));
    print(&folder, &[&book[..], &["--large", "--per-page=6"]].concat(), &input).exits(0);
    assert!((16.0..17.0).contains(&smallest_type(&folder)));
    print(&folder, &["--large", "--paper=a6"], &input).exits(2).says("puzzle 1").says("16 pt");
}

#[test]
fn a_worksheet_has_blanks_and_rules_and_hides_the_answers() {
    let (folder, input) = (Folder::new(), format!("{SMALL}\n{PUZZLE}\n"));
    print(&folder, &["--worksheet", "--solutions"], &input).exits(0);
    let page = &pages(&folder)[0];
    assert!(
        ["Name", "Class", "Date", "1 to 4", "1 to 9"].iter().all(|it| page.contains(it)),
        "{page}"
    );
    assert!(!page.contains("Solution"));

    let chinese = print(&folder, &["--worksheet", "--solutions", "--lang=zh"], &input);
    if chinese.stderr.contains("no font has") {
        return eprintln!("skipped in Chinese: no font for it is installed");
    }
    let text = pages(&folder).concat();
    assert!(["姓名", "班级", "四宫", "九宫", "答案"].iter().all(|it| text.contains(it)), "{text}");
    assert!(!text.contains(|mark: char| mark.is_ascii_alphabetic()), "{text}");
}
