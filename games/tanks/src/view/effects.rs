//! The particle effects in `data/effects`.

use yanwu_sdk::view::{EffectId, Stage};

use crate::wire::Request;

macro_rules! effects {
    ($($name:ident),*) => {
        pub struct Effects {
            $(pub $name: EffectId,)*
        }

        impl Effects {
            pub fn new(stage: &mut Stage<Request>) -> Self {
                Self {$(
                    $name: stage.add_effect(
                        concat!(stringify!($name), ".toml"),
                        include_str!(concat!("../../data/effects/", stringify!($name), ".toml")),
                    ),
                )*}
            }
        }
    };
}

effects!(blast, dust, flames, muzzle, smoke, sparkle, splash, trail, wreck);
