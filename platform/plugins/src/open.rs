//! Maps a library into this process.
#![allow(unsafe_code, reason = "loading a library runs its code")]

use std::error::Error;
use std::path::Path;

use abi_stable::library::{AbiHeaderRef, ROOT_MODULE_LOADER_NAME_WITH_NUL};
use libloading::Library;
use yanwu_abi::{GameModuleRef, ManagerBox};

use crate::Cause;

/// `RootModule::load_from_file` is no use here: it returns the first plugin for every later path.
pub fn manager(path: &Path) -> Result<ManagerBox, Cause> {
    // SAFETY: this runs the library's initialisers. Whoever configured the plugin vouches for its code.
    let library = unsafe { Library::new(path) }.map_err(|error| {
        let reason = error.source().unwrap_or(&error).to_string();
        Cause::Unopenable(reason.replace(&format!("{}: ", path.display()), ""))
    })?;
    // Never unloaded: abi_stable keeps pointers into it, and so does every object that it makes.
    let library: &'static Library = Box::leak(Box::new(library));

    // SAFETY: abi_stable gives this mangled name only to a static that starts with an `AbiHeader`, and
    // `upgrade` checks that header before it reads any further.
    let header = unsafe { library.get::<AbiHeaderRef>(ROOT_MODULE_LOADER_NAME_WITH_NUL.as_bytes()) };
    let header = *header.map_err(|_| Cause::Foreign)?;

    // The error is left out: a layout mismatch runs to thousands of lines.
    let module = header.upgrade().and_then(|header| header.init_root_module::<GameModuleRef>());
    Ok(module.map_err(|_| Cause::Incompatible)?.manager()())
}
