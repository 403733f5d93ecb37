//! The one error type. Each variant has a stable code and a message that says what to do.

/// A result whose error is First Reader's own.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a request was refused or could not be answered.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text has no words at all.
    #[error("There are no words to read yet. Write or paste at least {least}.")]
    Empty {
        /// The fewest words accepted.
        least: usize,
    },
    /// The text has too few words.
    #[error("This text is too short: it has {words} of the {least} words needed. Add some more.")]
    TooShort {
        /// The words found.
        words: usize,
        /// The fewest accepted.
        least: usize,
    },
    /// The text or question is past a limit.
    #[error("This {what} is too long: it has {found} {unit}, and the limit is {most}. Try a part of it.")]
    TooLong {
        /// "text" or "question".
        what: &'static str,
        /// "words" or "characters".
        unit: &'static str,
        /// How many it has.
        found: usize,
        /// The most accepted.
        most: usize,
    },
    /// A text to be scored is not English prose.
    #[error("This text does not read as English, and only English stories can be scored.")]
    NotEnglish,
    /// A text to be compared is in a script without spaces, such as Chinese or Thai.
    #[error(
        "This text is not English, and its script puts no spaces between words, so it cannot be compared."
    )]
    Unspaced,
    /// An audience or reader that does not exist.
    #[error("There is no {what} called \"{name}\". Choose one of: {choices}.")]
    UnknownName {
        /// "audience" or "reader".
        what: &'static str,
        /// The name given.
        name: String,
        /// The names that exist.
        choices: String,
    },
    /// A story file cannot be read.
    #[error("{name} cannot be read: {problem}.")]
    UnreadableFile {
        /// The file's name.
        name: String,
        /// What is wrong with it, and what to do.
        problem: crate::import::FileProblem,
    },
    /// A model file is missing, damaged or of another kind.
    #[error("The model file {name} cannot be used: {cause}. Fetch or train it again.")]
    BadModel {
        /// The file's name.
        name: String,
        /// What is wrong with it.
        cause: String,
    },
    /// A model file was written by a later release.
    #[error(
        "The model file {name} has format {found}, and this release reads up to {known}. Update First Reader."
    )]
    NewerModel {
        /// The file's name.
        name: String,
        /// Its format version.
        found: u32,
        /// The latest version that this release reads.
        known: u32,
    },
    /// The device failed, or gave an answer known to be wrong.
    #[error("The device could not run the model: {0}.")]
    Backend(String),
}

impl Error {
    /// The stable name that programs match on.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Empty { .. } | Self::TooShort { .. } => "too_short",
            Self::TooLong { .. } => "too_long",
            Self::NotEnglish | Self::Unspaced => "not_english",
            Self::UnknownName { .. } => "bad_request",
            Self::UnreadableFile { .. } => "unreadable_file",
            Self::BadModel { .. } => "bad_model",
            Self::NewerModel { .. } => "newer_model",
            Self::Backend(_) => "backend_failed",
        }
    }
}

/// The member of `all` whose name is `name`, in any letter case.
pub(crate) fn by_name<T: Copy>(
    what: &'static str,
    name: &str,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T> {
    let found = all.iter().find(|&&one| name_of(one).eq_ignore_ascii_case(name.trim()));
    found.copied().ok_or_else(|| Error::UnknownName {
        what,
        name: name.chars().take(40).collect(),
        choices: all.iter().map(|&one| name_of(one)).collect::<Vec<_>>().join(", "),
    })
}
