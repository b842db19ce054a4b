//! Implements the ABI for a game, behind the [`export!`](crate::export!) macro.

mod game;
mod guard;
mod manager;
mod view;

pub use abi_stable::export_root_module;
use abi_stable::prefix_type::PrefixTypeTrait;
pub use manager::{EDITOR, manager, view_maker};
use yanwu_abi::GameModule;
pub use yanwu_abi::{GameModuleRef, ManagerBox};

pub fn module(manager: extern "C" fn() -> ManagerBox) -> GameModuleRef {
    GameModule { manager }.leak_into_prefix()
}

/// Makes a `cdylib` crate a Yanwu game. Use it once, in `lib.rs`.
///
/// It takes the rules (`table:` for [`Rules`](crate::table::Rules), `live:` for a
/// [`LiveGame`](crate::live::LiveGame)), the [`View`](crate::view::View), and a function that returns
/// the [`Manifest`](crate::Manifest):
///
/// ```text
/// yanwu_sdk::export!(table: Gomoku, view: TableView, manifest: manifest);
/// ```
///
/// A live game that has maps may end with `editor:` and the view through which `yanwu-kit edit` draws them.
#[macro_export]
macro_rules! export {
    (table: $rules:ty, view: $view:ty, manifest: $manifest:expr $(,)?) => {
        $crate::export!(
            live: $crate::table::Referee<$rules>,
            view: $crate::table::WithControls<$rules, $view>,
            manifest: $manifest
        );
    };
    (live: $game:ty, view: $view:ty, manifest: $manifest:expr $(, editor: $editor:ty)? $(,)?) => {
        // The attribute below expands to paths under `::abi_stable::library`. The game's own crate stands in for
        // that one: were the SDK to, the compiler would call it so in every error.
        extern crate self as abi_stable;
        use $crate::library;

        #[$crate::export::export_root_module]
        fn yanwu_root_module() -> $crate::export::GameModuleRef {
            extern "C" fn yanwu_manager() -> $crate::export::ManagerBox {
                let editor = None $(.or(Some($crate::export::view_maker::<$editor>())))?;
                $crate::export::manager::<$game, $view>($manifest, editor)
            }
            $crate::export::module(yanwu_manager)
        }
    };
}
