//! Tests that every language has all the words.

use std::collections::{BTreeMap, BTreeSet};

use super::Language;
use crate::random::Random;

/// Each message and attribute, with the arguments and other messages that it shows. Which
/// arguments choose between forms is up to the language.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let (mut message, mut key) = ("", String::new());
    let lines = language.sources().iter().flat_map(|source| source.lines());
    for line in lines.filter(|line| !line.starts_with('#') && !line.is_empty()) {
        let name = line.split_whitespace().next().unwrap_or_default();
        if !line.starts_with(' ') {
            (message, key) = (name, name.to_owned());
        } else if name.starts_with('.') && line.contains(" =") {
            key = format!("{message}{name}");
        }
        let shown =
            line.split("{ ").skip(1).filter(|rest| !rest.starts_with('"')).filter_map(|rest| {
                rest.split_once(' ')
                    .filter(|(_, after)| after.starts_with('}'))
                    .map(|(name, _)| name)
            });
        messages.entry(key.clone()).or_default().extend(shown);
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
