//! Writes the page's view of the messages, and fails if the file in the repository differs.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::dispatch::{Answer, Request};
use super::messages::Refusal;
use crate::Level;

const FILE: &str = "web/page/js/engine/messages.d.ts";
const UPDATE: &str = "UPDATE_TYPES=1 cargo test --lib game::typescript";

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        if self.by_name.insert(T::name(&self.config), text).is_none() {
            T::visit_dependencies(self);
        }
    }
}

fn declarations() -> String {
    let config = Config::new().with_large_int("number");
    let mut found = Declarations { config, by_name: BTreeMap::new() };
    found.visit::<Request>();
    found.visit::<Answer>();
    found.visit::<Refusal>();
    let head = format!("// Generated from src/game by `{UPDATE}`.\n");
    let levels = Level::ALL.map(|level| format!("\"{level}\"")).join(" | ");
    let parts = [head, format!("export type Level = {levels};\n")];
    let text = parts.into_iter().chain(found.by_name.into_values()).collect::<Vec<_>>().join("\n");
    text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[test]
fn the_page_has_the_current_types() {
    let (path, wanted) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(FILE), declarations());
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(&path, &wanted).unwrap();
    }
    let found = fs::read_to_string(path).unwrap();
    assert!(found.lines().eq(wanted.lines()), "{FILE} is out of date: run `{UPDATE}`");
}
