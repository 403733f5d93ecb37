//! The story quality paper's studies learn what is there to be learnt, on a corpus made for it.

mod classifier;
mod corpus;
mod inputs;
mod upvotes;
