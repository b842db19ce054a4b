//! Bags, names and stalls.
