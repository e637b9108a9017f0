//! `print`, and `explain --svg`. The tests of a book's content read it with poppler's tools.

mod books;

use std::process::Command;

use crate::support::{CLASH, Folder, Output, PUZZLE, SOLUTION, shudu};

fn print(folder: &Folder, options: &[&str], input: &str) -> Output {
    shudu(&[&["print", "-o", &folder.path("book.pdf")], options].concat(), input)
}

fn poppler_bytes(tool: &str, folder: &Folder, options: &[&str]) -> Vec<u8> {
    let output = Command::new(tool).arg(folder.path("book.pdf")).args(options).output();
    let output = output.unwrap_or_else(|error| panic!("{tool}, of poppler-utils: {error}"));
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    output.stdout
}

fn poppler(tool: &str, folder: &Folder, options: &[&str]) -> String {
    String::from_utf8(poppler_bytes(tool, folder, options)).unwrap()
}

/// The red, green and blue of each pixel of the first page, with no smoothing.
fn pixels(folder: &Folder) -> Vec<u8> {
    let options = ["-singlefile", "-r", "144", "-aa", "no", "-aaVector", "no"];
    let picture = poppler_bytes("pdftoppm", folder, &options);
    picture.splitn(4, |&byte| byte == b'\n').last().unwrap().to_vec()
}

fn files(folder: &Folder, name: &str) -> Vec<String> {
    let entries = std::fs::read_dir(folder.path(name)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_book_has_its_puzzles_then_their_solutions() {
    let folder = Folder::new();
    let options = ["--solutions", "--title=Судоку für alle", "--first-page=7", "--paper=letter"];
    print(&folder, &options, &format!("{PUZZLE}\n").repeat(5)).exits(0);
    let text = poppler("pdftotext", &folder, &["-raw", "-"]);
    let pages: Vec<_> = text.split_terminator('\x0c').collect();
    let digits = |page: &str| page.replace(|mark: char| !mark.is_ascii_digit(), "");
    assert_eq!(pages.len(), 3);
    assert!(pages.iter().all(|page| page.starts_with("Судоку für alle")));
    assert_eq!(pages[0].matches("Medium").count(), 4);
    assert_eq!(digits(pages[0]).matches(&digits(PUZZLE)).count(), 4);
    assert!(pages[1].contains("Solution on page 9") && pages[2].contains("Page 8"));
    assert_eq!(digits(pages[2]).matches(SOLUTION).count(), 5);

    assert!(poppler("pdfinfo", &folder, &[]).contains("612 x 792"));
    let fonts = poppler("pdffonts", &folder, &[]);
    assert_eq!(fonts.matches("yes yes yes").count(), 2, "{fonts}");
}

#[test]
fn a_title_is_set_in_full_or_refused() {
    let folder = Folder::new();
    // This character is for ever unassigned.
    print(&folder, &["--title", "a\u{fdd0}"], PUZZLE).exits(2).says("U+FDD0").says("--font");
    print(&folder, &["--title", &"long ".repeat(99)], PUZZLE).exits(2).says("too long");
    print(&folder, &["--font", &folder.file("a.ttf", "text")], PUZZLE).exits(2).says("not a True");
    print(&folder, &["--font", "No Such Family"], PUZZLE).exits(2).says("No Such Family");
    assert_eq!(files(&folder, ""), ["a.ttf"]);

    // This font has only ASCII, so the built-in one supplies the rest.
    let font = concat!(env!("CARGO_MANIFEST_DIR"), "/src/render/pdf/fonts/Inter-Regular.otf");
    print(&folder, &["--font", font, "--title", "Café\nΩ"], PUZZLE).exits(0);
    assert!(poppler("pdftotext", &folder, &["-raw", "-"]).starts_with("Café Ω"));
}

/// The font has two characters. 一 is a bar that is 0.005 em thick at the default weight of 100, and
/// 0.305 at 600. U+F0000 is a red glyph whose own outline is a box.
#[test]
fn a_variable_font_is_semibold_and_a_colour_glyph_is_not_used() {
    let (folder, font) =
        (Folder::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/hairline.ttf"));
    let [blank, bar] = ["", "一"].map(|title| {
        print(&folder, &["--font", font, "--title", title], PUZZLE).exits(0);
        pixels(&folder).iter().filter(|&&value| value == 0).count() / 3
    });
    // The title is 34 pixels to the em.
    assert!((330..450).contains(&(bar - blank)), "{bar} - {blank}");
    assert!(poppler("pdftotext", &folder, &["-raw", "-"]).starts_with('一'));
    print(&folder, &["--font", font, "--title", "\u{f0000}"], PUZZLE).exits(2).says("U+F0000");
}

#[test]
fn an_improper_puzzle_is_printed_with_a_warning() {
    let folder = Folder::new();
    print(&folder, &["--solutions"], &format!("{PUZZLE}\n{CLASH}\n")).exits(1).says("puzzle 2");
    assert!(poppler("pdftotext", &folder, &["-"]).contains("No unique solution"));
}

#[test]
fn wrong_calls_are_refused() {
    let folder = Folder::new();
    shudu(&["print", PUZZLE], "").exits(2).says("--svg");
    print(&folder, &["--paper=b9"], PUZZLE).exits(2).says("6x9in");
    print(&folder, &["--gutter=5"], PUZZLE).exits(2).says("8mm");
    print(&folder, &["--paper=0x0in"], PUZZLE).exits(2).says("25 mm");
    print(&folder, &["--paper=a6", "--gutter=6cm", "--per-page=6"], PUZZLE).exits(2).says("25 mm");
    print(&folder, &[], &format!("{PUZZLE}\n").repeat(10_001)).exits(2).says("10000");
}

#[test]
fn pictures_go_in_a_new_folder() {
    let folder = Folder::new();
    shudu(&["print", "--svg", &folder.path("a/b"), "--solutions", PUZZLE], "").exits(0);
    assert_eq!(files(&folder, "a/b"), ["puzzle-0001.svg", "solution-0001.svg"]);
    let solution = std::fs::read_to_string(folder.path("a/b/solution-0001.svg")).unwrap();
    assert_eq!(solution.matches("<text").count(), 81);

    let steps = shudu(&["explain", "--svg", &folder.path("steps"), PUZZLE], "").exits(0);
    let pictures = files(&folder, "steps");
    assert_eq!(pictures.len(), steps.lines().len());
    assert!(pictures[0].starts_with("puzzle-0001-step-001-"));
    shudu(&["explain", "--svg", &folder.file("taken", ""), PUZZLE], "").exits(2).says("taken");
}
