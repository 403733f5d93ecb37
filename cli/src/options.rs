//! Options that several commands share.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use firstreader::model::ModelFiles;
use firstreader::readers::ReaderKind;
use firstreader::{Audience, Device, Engine, Request};

/// Which models to run.
#[derive(clap::Args)]
pub struct Models {
    /// Use the model files that training wrote to this folder, in place of the built-in ones
    #[arg(long, value_name = "FOLDER")]
    model: Option<PathBuf>,
}

impl Models {
    /// The engine, with the paper's readers if one is wanted.
    pub fn engine(&self, reader: Option<ReaderKind>) -> Result<Engine> {
        let files = ModelFiles::builtin_with(self.model.as_deref())?;
        let engine = Engine::new(&files, Device::flex())?;
        if reader.is_some() {
            engine.load_readers(&files)?;
        }
        Ok(engine)
    }
}

/// How stories are scored.
#[derive(clap::Args)]
pub struct Scoring {
    /// The question, prompt or title that the story answers
    #[arg(long, value_name = "TEXT")]
    question: Option<String>,
    /// Whose stories to rank it among [default: chosen by its genre]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of::<Audience>(Audience::ALL.map(Audience::name)))]
    audience: Option<Audience>,
    /// Estimate the upvotes with one of the paper's readers
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of::<ReaderKind>(ReaderKind::ALL.map(ReaderKind::name)))]
    reader: Option<ReaderKind>,
    #[command(flatten)]
    models: Models,
}

impl Scoring {
    pub fn engine(&self) -> Result<Engine> {
        self.models.engine(self.reader)
    }

    pub fn request(&self, story: String) -> Request {
        Request { story, question: self.question.clone(), audience: self.audience, reader: self.reader }
    }
}

/// Parses a `T`, and gives its names to the help and the completions.
fn one_of<T>(names: impl Into<PossibleValuesParser>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = firstreader::Error> + Clone + Send + Sync + 'static,
{
    names.into().try_map(|name| name.parse())
}
