//! `IGameManager` for any game and view.

use std::marker::PhantomData;

use abi_stable::sabi_trait::TD_Opaque;
use abi_stable::std_types::{RNone, ROption, RSlice, RSome, RVec};
use yanwu_abi::{GameBox, IGameManager, ManagerBox, Reply, ViewBox};

use super::game::ExportedGame;
use super::guard::{capture_panics, guarded};
use super::view::ExportedView;
use crate::boundary::{Setup, manager_op};
use crate::live::{LiveGame, Thinking};
use crate::view::View;
use crate::{Manifest, Member, Random, codec};

/// No table has this member, so its view is the editor's.
pub const EDITOR: Member = Member(u32::MAX);

type ViewMaker = fn(Member) -> ViewBox;

pub fn view_maker<V: View>() -> ViewMaker {
    |member| ViewBox::from_value(ExportedView::<V>::new(member), TD_Opaque)
}

struct Manager<G, V> {
    manifest: fn() -> Manifest,
    editor: Option<ViewMaker>,
    types: PhantomData<fn() -> (G, V)>,
}

pub fn manager<G, V>(manifest: fn() -> Manifest, editor: Option<ViewMaker>) -> ManagerBox
where
    G: LiveGame,
    V: View<Request = G::Request, Update = G::Update>,
{
    capture_panics();
    ManagerBox::from_value(Manager::<G, V> { manifest, editor, types: PhantomData }, TD_Opaque)
}

impl<G: LiveGame, V: View> IGameManager for Manager<G, V> {
    fn manifest(&self) -> Reply<RVec<u8>> {
        guarded(|| Ok(serde_json::to_vec(&(self.manifest)()).map_err(reason)?.into()))
    }

    fn create_game(&self, setup: RSlice<'_, u8>) -> Reply<GameBox> {
        guarded(|| {
            let setup: Setup = serde_json::from_slice(&setup).map_err(reason)?;
            let settings = if setup.settings.is_empty() {
                G::Settings::default()
            } else {
                serde_path_to_error::deserialize(serde_json::Value::from(setup.settings)).map_err(reason)?
            };
            let game = G::new(settings, Random::from_secret(setup.seed))?;

            Ok(GameBox::from_value(ExportedGame::new(game), TD_Opaque))
        })
    }

    fn create_view(&self, member: u32) -> Reply<ViewBox> {
        guarded(|| match Member(member) {
            EDITOR => Ok(self.editor.ok_or("it exports no `editor`")?(EDITOR)),
            member => Ok(view_maker::<V>()(member)),
        })
    }

    fn think(&self, member: u32, update: RSlice<'_, u8>, seed: u64, budget: u32) -> Reply<ROption<RVec<u8>>> {
        guarded(|| {
            let update = codec::decode(&update).map_err(reason)?;
            let request = G::think(Member(member), &update, &mut Thinking::new(seed, budget));

            Ok(request.map(|request| codec::encode(&request).into()).into())
        })
    }

    fn call(&self, op: u32, bytes: RSlice<'_, u8>) -> ROption<Reply<RVec<u8>>> {
        let operation = match op {
            manager_op::UPDATE_TO_JSON => update_to_json::<G>,
            manager_op::REQUEST_FROM_JSON => request_from_json::<G>,
            _ => return RNone,
        };
        RSome(guarded(|| operation(&bytes).map(RVec::from)))
    }
}

fn update_to_json<G: LiveGame>(update: &[u8]) -> Result<Vec<u8>, String> {
    serde_json::to_vec(&codec::decode::<G::Update>(update).map_err(reason)?).map_err(reason)
}

fn request_from_json<G: LiveGame>(json: &[u8]) -> Result<Vec<u8>, String> {
    Ok(codec::encode(&serde_json::from_slice::<G::Request>(json).map_err(reason)?))
}

fn reason(error: impl ToString) -> String {
    error.to_string()
}
