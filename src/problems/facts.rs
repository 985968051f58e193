//! What is said of a problem, apart from its input and answer.

use std::time::Duration;

/// puri's own limits, for a problem whose site's limits are not known.
const OWN_LIMITS: (u64, u64) = (2, 512);

pub(crate) struct Facts {
    /// The site and the number, as in `boj-14891`.
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    /// More words to find it by, in English and Korean.
    pub(crate) keywords: &'static str,
    pub(crate) task: &'static str,
    pub(crate) output: &'static str,
    /// The site's seconds and megabytes.
    pub(super) limits: Option<(u64, u64)>,
    /// Languages to which the site gives seconds of their own, in place of an allowance.
    pub(crate) seconds_by_language: &'static [(&'static str, u64)],
    /// Set where the problem asks for a function and not a program.
    pub(crate) function: Option<Function>,
    pub(super) samples: &'static [&'static str],
}

/// A function of one integer.
#[derive(Clone, Copy)]
pub(crate) struct Function {
    pub(crate) name: &'static str,
    /// The class that the site puts it in, in every language that has classes.
    pub(crate) class: Option<&'static str>,
    pub(crate) returns: Returns,
    /// Whether the site supplies the usual includes and imports.
    pub(crate) prelude: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Returns {
    Integer,
    /// A list of pairs of integers.
    Pairs,
}

impl Function {
    pub(super) const fn solution(returns: Returns) -> Option<Self> {
        Some(Self {
            name: "solution",
            class: None,
            returns,
            prelude: false,
        })
    }
}

impl Facts {
    /// What an entry gets for the fields that it leaves out.
    pub(super) const USUAL: Self = Self {
        id: "",
        title: "",
        keywords: "",
        task: "",
        output: "",
        limits: None,
        seconds_by_language: &[],
        function: None,
        samples: &[],
    };

    pub(crate) fn time_limit(&self) -> Duration {
        Duration::from_secs(self.limits.unwrap_or(OWN_LIMITS).0)
    }

    /// In bytes.
    pub(crate) fn memory_limit(&self) -> u64 {
        self.limits.unwrap_or(OWN_LIMITS).1 << 20
    }

    pub(crate) fn has_site_limits(&self) -> bool {
        self.limits.is_some()
    }
}
