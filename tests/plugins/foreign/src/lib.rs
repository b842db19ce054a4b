//! A sound dynamic library that exports no game.
