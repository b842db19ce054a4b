//! More ways to shape a model.
