//! The binary interface between a Yanwu host and a game library.
//!
//! Authors use `yanwu-sdk`, which implements all of this. Only integers, bytes and the objects below
//! cross the boundary; the SDK defines what the bytes mean.
//!
//! **Once released, nothing here may change**: not a name, a method, a parameter's name, or this
//! crate's name and major version. `abi_stable` compares them all when it loads a library, and refuses
//! an old one even after a defaulted method is appended. Each trait grows through its `call` method
//! instead, where an unknown `op` is ignored or answered with `RNone`.
#![allow(unsafe_code, non_local_definitions, unused_braces, reason = "in the code that abi_stable generates")]

use abi_stable::library::RootModule;
use abi_stable::sabi_types::{RMut, RRef, VersionStrings};
use abi_stable::std_types::{RBox, ROption, RResult, RSlice, RVec};
use abi_stable::{StableAbi, declare_root_module_statics, package_version_strings, sabi_trait};

/// A value, or the UTF-8 reason why the game could not give one, such as a panic that it caught.
pub type Reply<T> = RResult<T, RVec<u8>>;

/// An owned [`IGameManager`].
pub type ManagerBox = IGameManager_TO<'static, RBox<()>>;
/// An owned [`IGame`].
pub type GameBox = IGame_TO<'static, RBox<()>>;
/// An owned [`IGameView`].
pub type ViewBox = IGameView_TO<'static, RBox<()>>;
/// An [`ICommunicator`], lent for one call.
pub type CommunicatorRef<'a> = ICommunicator_TO<'a, RMut<'a, ()>>;
/// An [`ILog`], lent for one call.
pub type LogRef<'a> = ILog_TO<'a, RRef<'a, ()>>;

/// One game: what it is, and the factory for its tables and views.
#[sabi_trait]
pub trait IGameManager: Send + Sync {
    /// The game's manifest, as JSON.
    fn manifest(&self) -> Reply<RVec<u8>>;

    /// Makes the game for one table from a JSON setup.
    fn create_game(&self, setup: RSlice<'_, u8>) -> Reply<GameBox>;

    /// Makes the view that `member` sees.
    fn create_view(&self, member: u32) -> Reply<ViewBox>;

    /// A bot's answer, if it has one, to an update that was sent to `member`.
    fn think(&self, member: u32, update: RSlice<'_, u8>, seed: u64, budget: u32) -> Reply<ROption<RVec<u8>>>;

    /// Any other operation.
    #[sabi(last_prefix_field)]
    fn call(&self, op: u32, bytes: RSlice<'_, u8>) -> ROption<Reply<RVec<u8>>>;
}

/// One running table. It never blocks: events go in, and effects come out.
#[sabi_trait]
pub trait IGame: Send {
    /// Handles one event, `now_ms` after the game began. An error ends the table.
    fn handle(
        &mut self,
        now_ms: u64,
        event: RSlice<'_, u8>,
        communicator: CommunicatorRef<'_>,
        log: LogRef<'_>,
    ) -> Reply<()>;

    /// Any other operation.
    #[sabi(last_prefix_field)]
    fn call(&mut self, op: u32, bytes: RSlice<'_, u8>) -> ROption<Reply<RVec<u8>>>;
}

/// What one member sees and hears of a table.
#[sabi_trait]
pub trait IGameView {
    /// Takes a server message, an input or a frame, and returns a list of changes to the stage.
    fn handle(&mut self, now_us: u64, cue: RSlice<'_, u8>) -> Reply<RVec<u8>>;

    /// Any other operation.
    #[sabi(last_prefix_field)]
    fn call(&mut self, op: u32, bytes: RSlice<'_, u8>) -> ROption<Reply<RVec<u8>>>;
}

/// The host's queue of a table's effects. It is discarded if the event fails.
#[sabi_trait]
pub trait ICommunicator {
    /// Sends an update to some members. An unreliable one may be skipped for a member who lags.
    fn send(&mut self, members: RSlice<'_, u32>, update: RSlice<'_, u8>, reliable: bool);

    /// Sends an update to every player and spectator.
    fn broadcast(&mut self, update: RSlice<'_, u8>, reliable: bool);

    /// Asks for a timer event, replacing any pending one with that id.
    fn set_timer(&mut self, id: u32, delay_ms: u64);

    /// Forgets a pending timer.
    fn cancel_timer(&mut self, id: u32);

    /// Ends the game with an outcome.
    fn finish(&mut self, outcome: RSlice<'_, u8>);

    /// Any other effect.
    #[sabi(last_prefix_field)]
    fn call(&mut self, op: u32, bytes: RSlice<'_, u8>);
}

/// The host's log, which tags each line with the game and the table.
#[sabi_trait]
pub trait ILog {
    /// Writes one UTF-8 line. Levels run from 1, an error, to 4, a detail for debugging.
    fn write(&self, level: u8, line: RSlice<'_, u8>);

    /// Any other operation.
    #[sabi(last_prefix_field)]
    fn call(&self, op: u32, bytes: RSlice<'_, u8>);
}

/// The one symbol that a game library exports.
#[repr(C)]
#[derive(StableAbi)]
#[sabi(kind(Prefix(prefix_ref = GameModuleRef)))]
pub struct GameModule {
    /// Makes the library's manager.
    #[sabi(last_prefix_field)]
    pub manager: extern "C" fn() -> ManagerBox,
}

impl RootModule for GameModuleRef {
    declare_root_module_statics! {GameModuleRef}
    const BASE_NAME: &'static str = "yanwu_game";
    const NAME: &'static str = "yanwu_game";
    const VERSION_STRINGS: VersionStrings = package_version_strings!();
}
