//! `IGameView` for any view.

use std::time::Duration;

use abi_stable::std_types::{RNone, ROption, RSlice, RVec};
use yanwu_abi::{IGameView, Reply};

use super::guard::{Guarded, guarded};
use crate::boundary::Cue;
use crate::view::{Input, Stage, View};
use crate::{Member, codec};

pub struct ExportedView<V: View> {
    /// It is made once the window has had its chance to describe the reader.
    view: Guarded<Option<V>>,
    stage: Stage<V::Request>,
}

impl<V: View> ExportedView<V> {
    pub fn new(me: Member) -> Self {
        Self { view: Guarded::new(None), stage: Stage::new(me) }
    }
}

impl<V: View> IGameView for ExportedView<V> {
    fn handle(&mut self, now_us: u64, cue: RSlice<'_, u8>) -> Reply<RVec<u8>> {
        guarded(|| {
            let (stage, cue) = (&mut self.stage, codec::decode_within::<_, { codec::STAGE_LIMIT }>(&cue));
            stage.now = Duration::from_micros(now_us);

            if let Ok(Cue::Reader(reader)) = &cue {
                stage.reader = reader.clone();
            }
            let view = self.view.get().get_or_insert_with(|| V::new(stage));

            match cue {
                Ok(Cue::Update(update)) => {
                    view.receive(codec::decode(&update).map_err(|error| error.to_string())?, stage);
                }
                Ok(Cue::Preview(options)) => view.preview(&options, stage),
                Ok(Cue::Map(map)) => view.receive_map(map, stage),
                Ok(Cue::Moved(me)) => {
                    stage.me = me;
                    view.moved(stage);
                }
                Ok(Cue::Input(input)) => {
                    if let Input::Typed { id, text } = &input {
                        stage.note_typing(*id, text);
                    }
                    view.input(input, stage);
                }
                Ok(Cue::Frame { aspect }) => {
                    stage.aspect = aspect;
                    let frame = view.draw(stage);
                    stage.show(frame);
                }
                // What cannot be read is a cue from a newer window.
                Ok(Cue::Reader(_)) | Err(_) => {}
            }
            Ok(codec::encode_list(&stage.take_changes()).into())
        })
    }

    fn call(&mut self, _: u32, _: RSlice<'_, u8>) -> ROption<Reply<RVec<u8>>> {
        RNone
    }
}
