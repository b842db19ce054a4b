//! Counting to five: players take turns to add 1 or 2, and whoever reaches five wins. An update is the count and
//! the member to act, and a request is what to add.
//!
//! It uses no SDK, and spells out each byte as the first release did. Never change it to suit a newer host.

use abi_stable::export_root_module;
use abi_stable::prefix_type::PrefixTypeTrait;
use abi_stable::sabi_trait::TD_Opaque;
use abi_stable::std_types::{RErr, RNone, ROk, ROption, RSlice, RVec};
use frozen_abi::{
    CommunicatorRef, GameBox, GameModule, GameModuleRef, IGame, IGameManager, LogRef, ManagerBox, Reply,
    ViewBox,
};

const MANIFEST: &str = r#"{"id":"elder","version":"1","message_version":1,"seats":{"start":2,"end":2},"pace":"Turns",
    "has_bot":true,"texts":{},"picture":[],"options":[],"has_rematches":true,"full_stake":null}"#;

const STARTED: u8 = 0;
const RECONNECTED: u8 = 4;
const REQUEST: u8 = 7;
const UNCHANGED: u32 = 4;

#[export_root_module]
fn module() -> GameModuleRef {
    extern "C" fn manager() -> ManagerBox {
        ManagerBox::from_value(Manager, TD_Opaque)
    }
    GameModule { manager }.leak_into_prefix()
}

struct Manager;

impl IGameManager for Manager {
    fn manifest(&self) -> Reply<RVec<u8>> {
        ROk(MANIFEST.as_bytes().into())
    }

    fn create_game(&self, _: RSlice<'_, u8>) -> Reply<GameBox> {
        ROk(GameBox::from_value(Counting { count: 0, players: [0; 2] }, TD_Opaque))
    }

    fn create_view(&self, _: u32) -> Reply<ViewBox> {
        RErr(b"it has no view".as_slice().into())
    }

    fn think(&self, member: u32, update: RSlice<'_, u8>, _: u64, _: u32) -> Reply<ROption<RVec<u8>>> {
        ROk((update.last().copied().map(u32::from) == Some(member)).then(|| vec![1].into()).into())
    }

    fn call(&self, _: u32, _: RSlice<'_, u8>) -> ROption<Reply<RVec<u8>>> {
        RNone
    }
}

struct Counting {
    count: u8,
    /// The one to act comes first.
    players: [u8; 2],
}

impl IGame for Counting {
    fn handle(
        &mut self,
        _: u64,
        event: RSlice<'_, u8>,
        mut host: CommunicatorRef<'_>,
        log: LogRef<'_>,
    ) -> Reply<()> {
        match *event.as_slice() {
            // Each player is a member, a seat, a flag and an account, which takes nine bytes unless it is 0.
            [STARTED, 2, first, _, _, 253, _, _, _, _, _, _, _, _, second, ..] => {
                self.players = [first, second]
            }
            [REQUEST, member, 1, step @ 1..=2] if member == self.players[0] => {
                self.count += step;
                self.players.reverse();
            }
            [RECONNECTED, _] => host.call(UNCHANGED, RSlice::EMPTY),
            _ => {
                host.call(UNCHANGED, RSlice::EMPTY);
                return ROk(());
            }
        }
        host.broadcast([self.count, self.players[0]][..].into(), true);

        if self.count >= 5 {
            log.write(3, b"five is reached"[..].into());
            // One winner, and a text with the key `five` and no values.
            host.finish([1, self.players[1], 4, b'f', b'i', b'v', b'e', 0][..].into());
        }
        ROk(())
    }

    fn call(&mut self, _: u32, _: RSlice<'_, u8>) -> ROption<Reply<RVec<u8>>> {
        RNone
    }
}
