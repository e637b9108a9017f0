//! docs/techniques.md, whose sections are the library's lessons and steps. Each names its puzzle;
//! run these tests with `SHUDU_BLESS=1` to write the rest.

mod rules;

use std::sync::LazyLock;

use shudu::{Explainer, Grid, Language, Level, Picture, Position, Step, Technique};

use crate::checker;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/techniques.md");

/// The first use of a technique in the explanation of its puzzle.
pub struct Example {
    pub number: usize,
    pub position: Position,
    pub step: Step,
}

/// One for each technique.
pub static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
    let page = page();
    Technique::ALL.iter().map(|&technique| example(&page, technique)).collect()
});

fn page() -> String {
    std::fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n")
}

fn example(page: &str, technique: Technique) -> Example {
    let (_, section) = page.split_once(&format!("(`{technique}`)\n")).expect("a heading");
    let puzzle: Grid = section.split('`').find_map(|code| code.parse().ok()).expect("a puzzle");
    let mut position = Position::from(puzzle);
    let explain =
        if technique.is_opening() { Explainer::explain_short } else { Explainer::explain };
    for (number, step) in (1..).zip(explain(&Explainer::new(), puzzle).unwrap().steps) {
        if step.technique == technique {
            return Example { number, position, step };
        }
        step.apply(&mut position);
    }
    panic!("{puzzle} no longer needs {technique}: get one from `shudu generate --technique`");
}

fn section(Example { number, position, step }: &Example) -> String {
    let (technique, language) = (step.technique, Language::English);
    let (name, lesson) = (technique.name(language), technique.lesson(language));
    let mut text = format!("\n### {name} (`{technique}`)\n\n{lesson}\n\n");
    let option = if technique.is_opening() { " with `--short`" } else { "" };
    text +=
        &format!("Step {number} of `{}`{option}:\n\n> {}\n", position.clues, step.text(language));
    text += &format!(
        "\n<img src=\"images/techniques/{technique}.svg\" alt=\"{name}\" width=\"460\">\n"
    );
    let details = step.details(language);
    if !details.is_empty() {
        text += &format!("\n```text\n{}\n```\n", details.join("\n"));
    }
    text
}

#[test]
fn the_page_shows_what_the_library_says() {
    let mut sections = String::new();
    for level in Level::ALL {
        sections += &format!("\n## {}\n", level.name(Language::English));
        sections
            .extend(EXAMPLES.iter().filter(|it| it.step.technique.level() == level).map(section));
    }
    let page = page();
    let (introduction, written) = page.split_at(page.find("\n## Beginner").unwrap());
    if std::env::var_os("SHUDU_BLESS").is_some() {
        std::fs::write(PAGE, introduction.to_owned() + &sections).unwrap();
    } else {
        assert!(written == sections, "{PAGE} is out of date: run this test with SHUDU_BLESS=1");
    }
}

/// Compares a picture with the file of this name in docs/images, or writes it.
fn expect_current(name: &str, picture: Picture) {
    let path = std::path::Path::new(PAGE).with_file_name(format!("images/{name}.svg"));
    let picture = picture.to_string();
    if std::env::var_os("SHUDU_BLESS").is_some() {
        std::fs::write(path, picture).unwrap();
    } else {
        let is_current =
            std::fs::read_to_string(&path).is_ok_and(|it| it.lines().eq(picture.lines()));
        assert!(is_current, "{} is out of date: run this test with SHUDU_BLESS=1", path.display());
    }
}

#[test]
fn the_pictures_show_the_examples() {
    for Example { position, step, .. } in EXAMPLES.iter() {
        expect_current(
            &format!("techniques/{}", step.technique),
            Picture::new(*position).step(step),
        );
    }
}

#[test]
fn every_example_follows_from_its_pattern() {
    EXAMPLES.iter().for_each(|it| checker::expect_valid(&it.position, &it.step));
}
