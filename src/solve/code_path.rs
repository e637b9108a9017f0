//! Which vector instructions the solvers use.

use std::fmt;
use std::sync::LazyLock;

use fearless_simd::Level;

/// A set of processor instructions that the solvers are compiled for. All give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CodePath {
    /// 512-bit vectors, on Intel's Ice Lake, AMD's Zen 4 and later.
    Avx512,
    /// 256-bit vectors on x86.
    Avx2,
    /// 128-bit vectors on x86.
    Sse2,
    /// 128-bit vectors on 64-bit Arm.
    Neon,
    /// 128-bit vectors in WebAssembly.
    Simd128,
    /// Plain integers, on any processor.
    Scalar,
}

/// Why the code path that `SHUDU_SIMD` names cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("SHUDU_SIMD is {name:?}, {cause}; this processor has {}", available_names())]
pub struct CodePathError {
    name: String,
    cause: &'static str,
}

static CHOICE: LazyLock<Result<CodePath, CodePathError>> =
    LazyLock::new(|| match std::env::var_os("SHUDU_SIMD").filter(|name| !name.is_empty()) {
        Some(name) => CodePath::named(&name.to_string_lossy()),
        None => Ok(CodePath::fastest()),
    });

impl CodePath {
    const FASTEST_FIRST: [Self; 6] =
        [Self::Avx512, Self::Avx2, Self::Sse2, Self::Neon, Self::Simd128, Self::Scalar];

    /// The code path in use: the one that the environment variable `SHUDU_SIMD` names, or else the
    /// fastest that this processor has.
    ///
    /// # Errors
    /// If `SHUDU_SIMD` names no code path, or one that the processor lacks. The solvers then use
    /// the fastest.
    pub fn current() -> Result<Self, CodePathError> {
        CHOICE.clone()
    }

    pub(crate) fn current_or_fastest() -> Self {
        CHOICE.as_ref().map_or_else(|_| Self::fastest(), |&path| path)
    }

    pub(crate) fn available() -> impl Iterator<Item = Self> {
        Self::FASTEST_FIRST.into_iter().filter(|path| path.is_available())
    }

    fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::Scalar)
    }

    fn named(name: &str) -> Result<Self, CodePathError> {
        let named = |path: &Self| path.to_string().eq_ignore_ascii_case(name);
        let cause = match Self::FASTEST_FIRST.into_iter().find(named) {
            Some(path) if path.is_available() => return Ok(path),
            Some(_) => "which this processor lacks",
            None => "which is not a code path",
        };
        Err(CodePathError { name: name.to_owned(), cause })
    }

    fn is_available(self) -> bool {
        self == Self::Scalar || self.run(Vectorised)
    }

    /// Does `work` with this path's instructions, or with plain integers if they are missing.
    #[inline]
    pub(crate) fn run<W: Work>(self, work: W) -> W::Output {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
        macro_rules! try_path {
            ($path:ident, $token:ident) => {
                if self == Self::$path
                    && let Some(simd) = Level::new().$token()
                {
                    return work.run(simd);
                }
            };
        }
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            try_path!(Avx512, as_avx512);
            try_path!(Avx2, as_avx2);
            try_path!(Sse2, as_sse2);
        }
        #[cfg(target_arch = "aarch64")]
        try_path!(Neon, as_neon);
        // A module with vectors loads only where they work, so it need not carry the plain copy.
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        if let Some(simd) = Level::new().as_wasm_simd128() {
            return work.run(simd);
        }
        work.run(fearless_simd::Fallback::new())
    }
}

/// Work that is written once and compiled for every code path.
pub(crate) trait Work {
    type Output;

    fn run<S: fearless_simd::Simd>(self, simd: S) -> Self::Output;
}

/// Tells whether it was given vectors.
struct Vectorised;

impl Work for Vectorised {
    type Output = bool;

    fn run<S: fearless_simd::Simd>(self, simd: S) -> bool {
        !simd.level().is_fallback()
    }
}

fn available_names() -> String {
    CodePath::available().map(|path| path.to_string()).collect::<Vec<_>>().join(", ")
}

/// The name that `SHUDU_SIMD` takes.
impl fmt::Display for CodePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Sse2 => "sse2",
            Self::Neon => "neon",
            Self::Simd128 => "simd128",
            Self::Scalar => "scalar",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    fn the_vectors_that_every_such_processor_has_are_found() {
        let baseline = if cfg!(target_arch = "aarch64") { CodePath::Neon } else { CodePath::Sse2 };
        assert!(CodePath::available().any(|path| path == baseline));
    }

    #[test]
    fn a_path_is_refused_with_its_cause() {
        assert_eq!(CodePath::named("Scalar"), Ok(CodePath::Scalar));
        let refusal = |name| CodePath::named(name).unwrap_err().to_string();
        assert!(refusal("mmx").starts_with("SHUDU_SIMD is \"mmx\", which is not a code path"));
        let foreign = if cfg!(target_arch = "aarch64") { "avx2" } else { "neon" };
        assert!(refusal(foreign).contains("which this processor lacks"));
    }
}
