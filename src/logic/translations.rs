//! Tests that every language has all the words.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;

use super::Language;
use crate::random::Random;

/// The name and the text of each file in a language's folder.
fn files(language: Language) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language.id());
    let read = |file: fs::DirEntry| {
        let text = fs::read_to_string(file.path()).unwrap();
        assert!(FluentResource::try_new(text.clone()).is_ok(), "{file:?} does not parse");
        (file.file_name().into_string().unwrap(), text)
    };
    fs::read_dir(folder).unwrap().map(|file| read(file.unwrap())).collect()
}

/// Each message and attribute, with the arguments and other messages that it shows. Which
/// arguments choose between forms is up to the language.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    for (file, text) in files(language) {
        let (mut message, mut key) = ("", String::new());
        for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            let name = line.split_whitespace().next().unwrap_or_default();
            if !line.starts_with(' ') {
                (message, key) = (name, format!("{file}: {name}"));
            } else if name.starts_with('.') && line.contains(" =") {
                key = format!("{file}: {message}{name}");
            }
            let gaps = line.split("{ ").skip(1).filter(|rest| !rest.starts_with('"'));
            let shown =
                gaps.filter_map(|rest| rest.split_once(' ')).filter(|it| it.1.starts_with('}'));
            messages.entry(key.clone()).or_default().extend(shown.map(|it| it.0.to_owned()));
        }
    }
    messages
}

#[test]
fn every_message_is_translated_and_shows_the_same_arguments() {
    let english = messages(Language::English);
    for &language in Language::ALL {
        let mut translated = messages(language);
        for (key, arguments) in &english {
            assert_eq!(translated.remove(key).as_ref(), Some(arguments), "{key} in {language}");
        }
        assert!(translated.is_empty(), "only in {language}: {translated:?}");
    }
}

#[test]
fn a_chinese_explanation_has_no_english_in_it() {
    let mut random = Random::new(8, 0);
    for _ in 0..100 {
        for step in crate::explain(crate::testing::minimal(&mut random)).unwrap().steps {
            let text = step.text(Language::Chinese) + &step.details(Language::Chinese).concat();
            let text = text.replace("X-Wing", "");
            let is_word = |letters: &[u8]| letters.iter().all(u8::is_ascii_lowercase);
            assert!(!text.as_bytes().windows(2).any(is_word), "{text}");
        }
    }
}
