//! The campaign, tried through the events that its tables are given.
