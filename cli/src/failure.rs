//! How a failure is reported: to a shell as an exit code, and to a program as JSON.

use std::io;
use std::process::ExitCode;

use firstreader::Error;
use serde::Serialize;

/// For `--help`.
pub const EXIT_CODES: &str = "Exit codes:
  0  done, even if some rows or some files of a folder were refused
  1  any other failure
  2  the command line is wrong
  3  the text was refused: too short, too long or not English
  4  a file cannot be read
  5  a model file cannot be used";

/// An error as JSON shows it.
#[derive(Serialize)]
pub struct Failure {
    error: Cause,
}

#[derive(Serialize)]
struct Cause {
    code: &'static str,
    message: String,
}

impl From<&anyhow::Error> for Failure {
    fn from(error: &anyhow::Error) -> Self {
        Self { error: Cause { code: code(error), message: format!("{error:#}") } }
    }
}

/// The context of an error in opening an input.
#[derive(Debug)]
pub struct Unreadable(pub String);

impl std::fmt::Display for Unreadable {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} cannot be read", self.0)
    }
}

fn code(error: &anyhow::Error) -> &'static str {
    match error.downcast_ref::<Error>() {
        Some(error) => error.code(),
        None if error.is::<Unreadable>() => "unreadable_file",
        None if error.is::<serde_json::Error>() => "bad_request",
        None => "failed",
    }
}

/// Prints the error, and gives its exit code.
pub fn report(error: &anyhow::Error) -> ExitCode {
    // Whatever reads the output, such as `head`, has all that it wants.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {}", crate::output::printable(&format!("{error:#}")));
    ExitCode::from(match code(error) {
        "too_short" | "too_long" | "not_english" => 3,
        "unreadable_file" => 4,
        "bad_model" | "newer_model" => 5,
        _ => 1,
    })
}
