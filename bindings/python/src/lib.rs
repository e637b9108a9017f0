//! `shudu._engine`, the private half of the Python package.
//!
//! It deals in strings, tuples and flat arrays. The classes, the defaults and the documentation
//! that users see are in `python/shudu`.

mod batch;
mod errors;
mod logic;
mod make;
mod position;
mod rate;
mod read;
mod solve;
mod study;
mod variant;
mod work;
mod write;

#[pyo3::pymodule]
mod _engine {
    use pyo3::exceptions::PyImportError;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::batch::{pack, to_numpy, to_strings};
    #[pymodule_export]
    use crate::logic::{draw, explain, explain_batch, hints};
    #[pymodule_export]
    use crate::make::{
        canonical, canonical_batch, generate, generate_variant, mend, minimize, shuffle,
        shuffle_batch,
    };
    #[pymodule_export]
    use crate::position::{clues, digits, parse, rows};
    #[pymodule_export]
    use crate::rate::{level, rate, rate_batch, solving_time};
    #[pymodule_export]
    use crate::read::{read, read_batch};
    #[pymodule_export]
    use crate::solve::{check, check_batch, count, count_batch, solutions, solve, solve_batch};
    #[pymodule_export]
    use crate::study::{guesses, judge, score, trace};
    #[pymodule_export]
    use crate::write::{to_pdf, write};

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        shudu::CodePath::current().map_err(|error| PyImportError::new_err(error.to_string()))?;
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("LEVELS", shudu::Level::ALL.map(shudu::Level::id))?;
        let of_variants = shudu::variant::Technique::ALL.iter().map(|it| it.id());
        module.add("VARIANT_TECHNIQUES", Vec::from_iter(of_variants))?;
        module.add("TECHNIQUES", Vec::from_iter(shudu::Technique::ALL.iter().map(|it| it.id())))
    }
}
