//! The netcode, on virtual time.

mod inputs;
mod interest;
mod link;
mod prediction;
mod replica;
mod timing;
