//! The words around the steps, from `locales/*/terminal.ftl`.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use shudu::Language;

pub struct Words(FluentBundle<FluentResource>);

fn source(language: Language) -> &'static str {
    match language {
        Language::Chinese => include_str!("../../../../../locales/zh/terminal.ftl"),
        _ => include_str!("../../../../../locales/en/terminal.ftl"),
    }
}

impl Words {
    pub fn new(language: Language) -> Self {
        let tag = language.id().parse().expect("the tag is well formed");
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source(language).to_owned());
        bundle.add_resource(resource.expect("the file parses")).expect("ids are distinct");
        Self(bundle)
    }

    pub fn say(&self, id: &str, arguments: &[(&str, FluentValue)]) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let arguments = arguments.iter().cloned().collect();
        let pattern = pattern.expect("every language has every message");
        self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_its_own_words_for_every_message() {
        let ids = |language| {
            let lines = source(language).lines().filter_map(|line| line.split_once(" ="));
            lines.map(|(id, _)| id).collect::<Vec<_>>()
        };
        for &language in &Language::ALL[1..] {
            assert_eq!(ids(language), ids(Language::English));
            assert_ne!(source(language), source(Language::English));
        }
    }
}
