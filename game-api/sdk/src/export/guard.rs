//! Stops panics inside the library. One that reached the boundary would end the host's process.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use abi_stable::std_types::RVec;
use yanwu_abi::Reply;

thread_local! {
    static LAST_PANIC: Cell<Option<String>> = const { Cell::new(None) };
}

/// Has panics described to [`guarded`] instead of printed. A library has its own copy of the standard
/// library, so this leaves the host's hook alone.
pub fn capture_panics() {
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(|place| format!(" at {place}")).unwrap_or_default();
        let message = panic.payload_as_str().unwrap_or("no message");
        LAST_PANIC.set(Some(format!("panicked{place}: {message}")));
    }));
}

/// Runs an author's code, and turns its error or its panic into a reply.
pub fn guarded<T>(work: impl FnOnce() -> Result<T, String>) -> Reply<T> {
    let result = panic::catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(LAST_PANIC.take().unwrap_or_else(|| "panicked".to_owned())));

    result.map_err(|reason| RVec::from(reason.into_bytes())).into()
}

/// An author's value, whose `Drop` may panic too.
pub struct Guarded<T>(Option<T>);

impl<T> Guarded<T> {
    pub fn new(value: T) -> Self {
        Self(Some(value))
    }

    pub fn get(&mut self) -> &mut T {
        self.0.as_mut().expect("only `drop` takes the value")
    }
}

impl<T> Drop for Guarded<T> {
    fn drop(&mut self) {
        // The table is over by now, so nobody is left to tell.
        let _ = panic::catch_unwind(AssertUnwindSafe(|| drop(self.0.take())));
    }
}
