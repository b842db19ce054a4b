//! A library whose root module has Yanwu's name and another layout.
#![allow(unsafe_code, reason = "in the code that abi_stable generates")]

use abi_stable::library::RootModule;
use abi_stable::prefix_type::PrefixTypeTrait;
use abi_stable::sabi_types::VersionStrings;
use abi_stable::{StableAbi, declare_root_module_statics, export_root_module};

#[repr(C)]
#[derive(StableAbi)]
#[sabi(kind(Prefix(prefix_ref = GameModuleRef)))]
pub struct GameModule {
    #[sabi(last_prefix_field)]
    pub manager: u64,
}

impl RootModule for GameModuleRef {
    declare_root_module_statics! {GameModuleRef}
    const BASE_NAME: &'static str = "yanwu_game";
    const NAME: &'static str = "yanwu_game";
    const VERSION_STRINGS: VersionStrings = VersionStrings::new("1.0.0");
}

#[export_root_module]
fn module() -> GameModuleRef {
    GameModule { manager: 0 }.leak_into_prefix()
}
