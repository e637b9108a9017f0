//! The languages, and the Fluent files under `locales/` that hold their words.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

/// A language for names and explanations. Displays and parses as its tag, such as `en`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `zh`: Simplified Chinese
    Chinese,
}

impl Language {
    /// The languages that there are words for.
    pub const ALL: &[Self] = &[Self::English, Self::Chinese];

    /// The language tag.
    pub const fn id(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }
}

/// The [`Catalogue`] of the named files, which every language has in its folder under `locales/`.
#[doc(hidden)]
#[macro_export]
macro_rules! catalogue {
    ($($file:literal),+) => {
        // One line for each of `Language::ALL`, in that order.
        $crate::wording::Catalogue::new([
            $crate::catalogue!(in "en": $($file),+),
            $crate::catalogue!(in "zh": $($file),+),
        ])
    };
    (in $tag:literal: $($file:literal),+) => {
        &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/", $tag, "/", $file, ".ftl"))),+]
    };
}

/// Messages in every language. Those of a language are parsed when one is first needed.
///
/// ```
/// use shudu::Language;
/// use shudu::wording::Catalogue;
///
/// static WORDS: Catalogue = shudu::catalogue!["common"];
/// assert_eq!(WORDS.phrase("row").with("number", 4).text(Language::English), "row 4");
/// ```
pub struct Catalogue {
    sources: [&'static [&'static str]; Language::ALL.len()],
    bundles: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()],
}

impl Catalogue {
    /// For the macro `catalogue!`.
    pub const fn new(sources: [&'static [&'static str]; Language::ALL.len()]) -> Self {
        Self { sources, bundles: [const { OnceLock::new() }; _] }
    }

    pub(super) fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        self.bundles[language as usize].get_or_init(|| {
            let tag = language.id().parse().expect("the tag is well formed");
            let mut bundle = FluentBundle::new_concurrent(vec![tag]);
            // The invisible marks for right-to-left text would end up in terminals and files.
            bundle.set_use_isolating(false);
            for &source in self.sources[language as usize] {
                let resource = FluentResource::try_new(source.to_owned());
                bundle.add_resource(resource.expect("the file parses")).expect("ids are distinct");
            }
            bundle
        })
    }
}

/// Catalogues are statics, so each is equal to itself alone.
impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Catalogue {}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Catalogue").finish_non_exhaustive()
    }
}
